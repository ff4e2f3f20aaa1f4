#pragma once

#include "core/author/prefabs/part_changes.h"
#include "core/level/box_pairs.h"
#include "core/level/node_names.h"

#include <map>

namespace psy {

/// Carries changes into copies, which then share what they were given with its source.
class PartCarrier {
public:
    /// Whether to find out if a change, given by its number, replaces a value that differs.
    using Watch = std::function<bool(std::size_t)>;

    /// The changes name nodes of `source`, which is the level or one made from it.
    PartCarrier(Level& level, Level source) : m_level(level), m_source(std::move(source)) {}

    /// The changes are in the order of their aspects. Returns whether one that was watched replaced something.
    bool carry(const PartChanges& changes, NodeId copy, const Watch& isWatched);
    /// Removes the parts that `model` lacks, and returns whether there were any.
    bool removeExtraParts(NodeId copy, NodeId model);
    /// Call it last.
    void finish();

private:
    PartIndex& indexOf(NodeId copy);
    /// What a node that a part of `from` refers to is for the same part of the copy in hand.
    NodeId counterpartOf(NodeId id, NodeId from);

    /// These return whether they replaced something that differs, which need only be right if it is watched.
    bool carryPlace(const PartChange& change);
    bool carryToPart(const PartChange& change, NodeId part, bool isWatched);
    bool carrySettings(const PartChange& change, NodeId part);
    bool carryGeometry(const PartChange& change, NodeId part, bool isWatched);
    bool carryLook(const PartChange& change, NodeId part);
    bool carryVariables(const PartChange& change, NodeId part);
    bool carryComponent(const PartChange& change, NodeId part, const ComponentType& type);
    void carryOrder(const PartChange& change, NodeId part);

    NodeId addPart(const PartChange& change, NodeId parent);
    void nameParts();
    NodeId partNamed(NodeId copy, const QString& name);

    Level& m_level;
    const Level m_source;
    /// The copy in hand.
    NodeId m_copy = noNode;
    std::map<NodeId, PartIndex> m_indices;
    std::vector<std::pair<NodeId, const PartChange*>> m_unnamed;
    NodeIds m_doomed;
    std::size_t m_added = 0;

    std::optional<NodeNames> m_names;
    std::optional<BoxPairs> m_pairs;
    std::map<NodeId, QHash<QString, NodeId>> m_partsByName;
    /// By the mesh that gives the geometry, and the fragments that give the look.
    std::map<std::pair<NodeId, std::vector<const void*>>, Node> m_repainted;
};

} // namespace psy
