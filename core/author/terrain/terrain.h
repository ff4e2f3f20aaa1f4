#pragma once

#include "core/level/level.h"
#include "core/mesh/terrain/height_field.h"

/// This folder includes nothing else of core/author, so all of that may include it. The edits are in `editing`.
namespace psy {

/// A height field as a member of a component.
struct SavedHeightField : HeightField {
    SavedHeightField(HeightField field = HeightField()) : HeightField(std::move(field)) {}
    QJsonValue toJson() const;
    static SavedHeightField fromJson(const QJsonValue& json);
};

/// Makes a mesh a terrain, whose fragments and collision are made from a height field, a tile at a time.
///
/// The mesh's first fragments have no vertices, and hold the materials of the layers. Those of each tile follow in
/// turn. An edit that changes their geometry in any other way leaves a plain mesh.
struct Terrain {
    static constexpr const char* key = "terrain";
    static constexpr bool staysOutOfModels = true;

    /// One of the textures that are painted on it. Settling draws the tiles again when a layer or its material changes.
    struct Layer {
        /// As in a UvMapping.
        Vec2 tiling = Vec2::Constant(0.5F);
        Vec2 offset = Vec2::Zero();
        /// The ground material of the collision where it shows most.
        u32 ground = 0;

        void fields(auto&& field) {
            field("tiling", tiling);
            field("offset", offset);
            field("ground", ground);
        }
        bool operator==(const Layer&) const = default;
    };

    /// What was last made of a tile.
    struct Tile {
        /// How many fragments it has of each sort, in this order: the ground, the sides of cuts, and blends, which lie
        /// on the ground.
        u16 grounds = 0, sides = 0, blends = 0;
        /// Hashes of those fragments, of the cutters that reached it, and of its collision's triangles.
        u32 drawn = 0, cutters = 0, collision = 0;

        std::size_t fragmentCount() const { return std::size_t{grounds} + sides + blends; }
        void fields(auto&& field) {
            field("grounds", grounds);
            field("sides", sides);
            field("blends", blends);
            field("drawn", drawn);
            field("cutters", cutters);
            field("collision", collision);
        }
        bool operator==(const Tile&) const = default;
    };

    SavedHeightField ground;
    std::vector<Layer> layers = std::vector<Layer>(terrainLayerCount);
    /// The layer that lines what cutters dig.
    u32 sideLayer = terrainLayerCount - 1;
    std::vector<Tile> tiles;

    /// Whether its lists have the lengths that the field and the mesh call for. It is quick.
    bool addsUp(const plb::MeshBody& body) const;
    /// The fragments of each tile. It must add up.
    std::vector<std::span<const Shared<plb::Fragment>>> fragmentsByTile(const plb::MeshBody& body) const;
    bool fits(const plb::MeshBody& body) const;
    void fields(auto&& field) {
        field("ground", ground);
        field("layers", layers);
        field("sideLayer", sideLayer);
        field("tiles", tiles);
    }
    bool operator==(const Terrain&) const = default;
};

/// Of all in a tile's fragments but their materials.
u32 tileHash(std::span<const Shared<plb::Fragment>> fragments);

/// Null unless the node is a terrain that adds up.
const Terrain* terrainOf(const Node& node);

} // namespace psy
