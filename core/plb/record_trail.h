#pragma once

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/plb/records.h"

#include <bit>

namespace psy::plb {

// Plain values are copied as they lie in memory.
static_assert(std::endian::native == std::endian::little);
static_assert(sizeof(Vertex) == 16 && sizeof(Box3) == 24 && sizeof(Polygon) == 20 && sizeof(NavPolygon) == 32);
static_assert(sizeof(SkinWeight) == 12 && sizeof(SparseShapeDelta) == 10 && sizeof(OctreeNode) == 24);

/// A kind of file that is described as layout.h describes a PLB.
struct RecordFormat {
    const char* name;
    std::size_t nesting = limits::nesting;
};
inline constexpr RecordFormat sceneFormat{"PLB"};

/// The records that the reader or writer is inside, for messages such as "root > mesh 'ground' > fragment 2: …".
class RecordTrail {
public:
    explicit RecordTrail(const RecordFormat& format) : m_format(format) {}

    const RecordFormat& format() const { return m_format; }
    void enter(const char* label, int index, qsizetype offset) {
        constexpr int framesBesideNesting = 4;
        if (m_steps.size() > m_format.nesting + framesBesideNesting) {
            m_steps.resize(1);
            fail(Tr::tr("records are nested more than %1 deep").arg(m_format.nesting), offset);
        }
        m_steps.push_back({label, index, {}});
    }
    void leave() { m_steps.pop_back(); }
    void setName(const QString& name) { m_steps.back().name = name; }
    const QString& name() const { return m_steps.back().name; }
    int depth() const { return static_cast<int>(m_steps.size()); }

    [[noreturn]] void fail(const QString& cause, qsizetype offset) const {
        QStringList steps;
        for (const Step& step : m_steps) {
            const QString label = QLatin1StringView(step.label);
            if (step.index < 0) {
                steps.append(label);
            } else {
                steps.append(label + ' ' +
                             (step.name.isEmpty() ? QString::number(step.index) : "'" + step.name.left(80) + "'"));
            }
        }
        throw Error(Tr::tr("%1: %2 (at offset %3)")
                        .arg(steps.isEmpty() ? m_format.name : steps.join(" > "), cause, QString::number(offset)));
    }

private:
    struct Step {
        const char* label;
        int index;
        QString name;
    };
    RecordFormat m_format;
    std::vector<Step> m_steps;
};

} // namespace psy::plb
