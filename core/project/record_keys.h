#pragma once

#include "core/level/level.h"

#include <QSet>

namespace psy {

/// Finds a node again in a PLB that another program has changed.
struct RecordKey {
    NodeId id = noNode;
    /// The names from the root.
    QString path;
    /// Of the record as a file holds it, without the nodes under it.
    QString hash;
    /// How many nodes before it have the same path and hash.
    int repeat = 0;

    bool operator==(const RecordKey&) const = default;
    QString text() const { return hash + ' ' + QString::number(repeat) + path; }
};

/// By node id.
std::vector<QString> recordPaths(const Level& level);
/// The keys of the records at the wanted paths, in file order. `knownHash` gives a hash that need not be worked out, or
/// an empty one.
std::vector<RecordKey> recordKeys(const Level& level, const std::vector<QString>& paths, const QSet<QString>& wanted,
                                  const std::function<QString(NodeId)>& knownHash = {});

} // namespace psy
