#pragma once

#include "core/plb/records.h"

#include <QJsonObject>
#include <map>

namespace psy {

/// The usual values of the fields whose meaning is unknown or only likely. It keeps flags, counts and classes of value,
/// and never a name or a position.
class FieldSurvey {
public:
    void add(const plb::Scene& scene);
    void add(const FieldSurvey& other);

    /// For each field, its `total`, its number of `distinct` values, and the `usual` ones with their counts.
    QJsonObject toJson() const;

private:
    void count(const char* field, const QString& value, qint64 times = 1) { m_counts[field][value] += times; }
    void addDomain(const plb::Domain& domain);
    void addMesh(const plb::Mesh& mesh);
    void addTrigger(const plb::Trigger& trigger);
    void addFragment(const plb::Fragment& fragment);
    void addCollision(const plb::Collision& collision);

    std::map<std::string_view, std::map<QString, qint64>> m_counts;
};

} // namespace psy
