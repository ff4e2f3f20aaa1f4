#pragma once

#include "core/mod/game_build.h"

#include <map>

namespace psy {

/// Where the polygons of one tree of a game build came from, in the level that was built.
struct TreeOrigin {
    struct Polygon {
        NodeId mesh;
        u32 number;
    };

    /// In rising order.
    NodeIds meshes;
    /// One for each of the tree's.
    std::vector<Polygon> polygons;
};

/// The collision and trees that a level's game build has, and what went into each.
class GameCollision {
public:
    /// Takes over the trees of `earlier` that the same meshes would give again. It may be null.
    GameCollision(const Level& source, const Conventions& conventions, const GameCollision* earlier = nullptr,
                  const Progress& progress = {});

    const Level& source() const { return m_source; }
    /// See `buildCollisionForGame`.
    const Level& level() const { return m_level; }
    /// By the meshes of `level` that have polygons.
    const std::map<NodeId, Shared<TreeOrigin>>& origins() const { return m_origins; }

private:
    struct Joined {
        std::vector<PlacedCollision> pieces;
        OctreeSettings settings;
        std::vector<Shared<plb::Collision>> trees;
        std::vector<Shared<TreeOrigin>> origins;

        void build(const Conventions& conventions, const Progress& progress);
        bool hasSameInput(const Joined& other) const;
    };

    Level m_source, m_level;
    std::map<NodeId, Shared<TreeOrigin>> m_origins;
    /// By the mesh of the first piece.
    std::map<NodeId, std::shared_ptr<const Joined>> m_joined;
};

} // namespace psy
