#pragma once

#include "core/level/level.h"

#include <QHash>

/// An entity and its box are paired by their names alone, as in the game, so a bare PLB has its pairs too. The box
/// follows the entity as a child would, and can be moved and resized alone. Copying, renaming or deleting either does
/// the same to the other.
namespace psy {

/// Assumed: the entity named N uses the trigger named tv_N, whatever the case of the letters.
QString boxNameFor(const QString& entityName);
/// The way back. A name with no such start stays as it is.
QString entityNameFor(const QString& boxName);

/// Whether the node is a named entity whose class needs a box, or is not in entity_classes.json and so might.
bool mayOwnBox(const Node& node);

/// The pairs of one state of a level. Making it walks the level, so ask one of these about many nodes.
class BoxPairs {
public:
    explicit BoxPairs(const Level& level);

    /// The first trigger that has the name of this entity's box, or noNode.
    NodeId boxOf(const Node& entity) const;
    /// An entity's box or a box's entity. noNode if there is none, or if two entities or two boxes share the name.
    NodeId partnerOf(const Node& node) const;

private:
    struct Namesakes {
        NodeIds entities, boxes;
    };
    const Namesakes* namesakesOf(const Node& node) const;

    /// By the box's name in lower case.
    QHash<QString, Namesakes> m_byName;
};

NodeId boxOf(const Level& level, NodeId entity);

/// The boxes of the entities that are among the nodes or under them.
NodeIds boxesOf(const Level& level, std::span<const NodeId> ids);
/// Those, and the entity of each box that is among `ids` itself.
NodeIds partnersOf(const Level& level, std::span<const NodeId> ids);
/// As `withLinked`, with their boxes: all that moves when they do.
NodeIds withBoxes(const Level& level, std::span<const NodeId> ids);

} // namespace psy
