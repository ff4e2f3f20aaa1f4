#pragma once

#include "core/level/level.h"

#include <QHash>
#include <QSet>

namespace psy {

/// A name without its number: "box" of "box_2", and of the "box.001" that Blender and older versions give.
QString nameStem(const QString& name);
/// Only ASCII letters, digits and underscores, and no digit first, so that a script can use it anywhere.
QString scriptName(const QString& name);

/// The one scheme for new names: box, box_2, box_3. A numbered name differs from all others whatever the case of the
/// letters, and pairs no entity with a box by chance. Keep one for a whole job: each name then costs the same.
class NodeNames {
public:
    NodeNames() = default;
    explicit NodeNames(const Level& level);

    void reserve(NodeKind kind, const QString& name);

    /// The name itself if no node has it.
    QString claim(NodeKind kind, const QString& name);
    /// For a node that comes with its name, and keeps it unless one of its own kind has just that.
    QString keepOrNumber(NodeKind kind, const QString& name);
    bool isTaken(NodeKind kind, const QString& name) const;
    /// The next free one after the name's own number. That of an entity or a trigger is a `scriptName`.
    QString numbered(NodeKind kind, const QString& name);

private:
    bool isFree(const QString& name) const;

    std::array<QSet<QString>, nodeKindCount> m_ofKind;
    /// These two are in lower case.
    QSet<QString> m_taken;
    QHash<QString, int> m_lastNumbers;
};

} // namespace psy
