#include "core/mesh/terrain/tile_geometry.h"

#include "core/geometry/fragments.h"
#include "core/mesh/derivation.h"

namespace psy {
namespace {

/// The slots of a tile's solid. Those of the cutters follow.
enum SolidSlot : u32 { groundSlot, hiddenSlot, firstCutterSlot };

u32 vertexInTile(const GridBox& points, const GridPoint& at) {
    return (at.y() - points.min().y()) * (points.sizes().x() + 1) + at.x() - points.min().x();
}

/// Calls `visit(vertices, isHole)`.
void forEachTileTriangle(const HeightField& field, const GridBox& points, const auto& visit) {
    const auto& triangles = HeightField::cellTriangles();
    forEachIn({points.min(), points.max() - GridPoint::Ones()}, [&](const GridPoint& cell) {
        for (const auto& [a, b, c] : triangles) {
            visit(std::array{vertexInTile(points, cell + a), vertexInTile(points, cell + b),
                             vertexInTile(points, cell + c)},
                  field[cell].isHole);
        }
    });
}

/// In the direction in which the triangles run along it.
std::vector<u32> rimOf(const GridBox& points) {
    std::vector<u32> rim;
    GridPoint at = points.min();
    for (const GridPoint& step : {GridPoint(1, 0), GridPoint(0, 1), GridPoint(-1, 0), GridPoint(0, -1)}) {
        for (; points.contains(at + step); at += step) {
            rim.push_back(vertexInTile(points, at));
        }
    }
    return rim;
}

/// The tile, closed by skirts and a bottom. Those and its holes are in the hidden slot.
PolyMesh tileSolid(const HeightField& field, const GridBox& points, float bottom) {
    PolyMesh solid;
    forEachIn(points, [&](const GridPoint& at) { solid.addVertex(field.positionOf(at)); });
    const auto add = [&](u32 slot, const auto& vertices) {
        std::vector<Corner> corners;
        corners.reserve(vertices.size());
        for (const u32 vertex : vertices) {
            corners.push_back({vertex, vertex});
        }
        static constexpr std::array<CornerTriple, 2> fan{{{0, 1, 2}, {0, 2, 3}}};
        // Faces with different surfaces are not merged, so paint keeps its points along a cut in level ground.
        const u32 surface = slot == groundSlot ? solid.nextFaceId : 0;
        solid.addFace({.id = solid.nextFaceId, .slot = slot, .surface = surface}, corners,
                      std::span(fan).first(vertices.size() - 2));
    };
    forEachTileTriangle(field, points,
                        [&](const auto& vertices, bool isHole) { add(isHole ? hiddenSlot : groundSlot, vertices); });

    const auto addBelow = [&](const Vec3& position) { return solid.addVertex({position.x(), bottom, position.z()}); };
    const std::vector<u32> rim = rimOf(points);
    const u32 middle = addBelow((field.positionOf(points.min()) + field.positionOf(points.max())) / 2);
    std::vector<u32> feet(rim.size());
    std::ranges::transform(rim, feet.begin(), [&](u32 vertex) { return addBelow((*solid.positions)[vertex]); });
    for (std::size_t at = 0; at < rim.size(); ++at) {
        const std::size_t next = (at + 1) % rim.size();
        add(hiddenSlot, std::array{rim[next], rim[at], feet[at], feet[next]});
        add(hiddenSlot, std::array{feet[next], feet[at], middle});
    }
    const Geometry wedges{.positions = *solid.positions,
                          .normals = std::vector<Vec3>(solid.positions->size(), Vec3::UnitY())};
    solid.wedges.assign(firstCutterSlot, wedges);
    return solid;
}

/// A wall that stood just between two tiles would only touch the one behind it, and so belong to neither.
PolyMesh movedOffSeams(PolyMesh cutter, const HeightField& field) {
    for (Vec3& position : cutter.positions.edit()) {
        const GridPoint seams = field.pointsOfTile(field.tileAt(position + Vec3::Constant(seamClearance))).min();
        const Vec3 corner = field.positionOf(seams);
        for (const int axis : {0, 2}) {
            if (seams[axis / 2] > 0 && std::abs(position[axis] - corner[axis]) < seamClearance) {
                position[axis] = corner[axis] + seamClearance;
            }
        }
    }
    return cutter;
}

/// The next tile works out the same points of their common edge, but rounds them in its own way.
void roundOnRim(std::span<Vec3> positions, const Box3& tile) {
    constexpr float step = 1.0F / 128;
    for (Vec3& position : positions) {
        Vec3 rounded = (position / step).array().round() * step + 0.0F;
        bool isOnRim = false;
        for (const int axis : {0, 2}) {
            for (const float edge : {tile.min()[axis], tile.max()[axis]}) {
                if (std::abs(position[axis] - edge) < step / 2) {
                    rounded[axis] = edge;
                    isOnRim = true;
                }
            }
        }
        position = isOnRim ? rounded : position;
    }
}

/// The point of the grid that a vertex is, if it is one.
std::optional<GridPoint> gridPointAt(const HeightField& field, const Vec3& position) {
    const GridPoint nearest = field.clamped(field.gridPlaceOf(position).array().round().cast<int>());
    return (field.positionOf(nearest) - position).norm() < 0.01F ? std::optional(nearest) : std::nullopt;
}

void addGroundVertex(TileGround& ground, const Vec3& position, const Vec3& normal, const GroundPoint& point) {
    ground.geometry.positions.push_back(position);
    ground.geometry.normals.push_back(normal);
    ground.geometry.colours.push_back(point.colour);
    ground.covers.push_back(point.covers);
}

} // namespace

TileGround tileGround(const HeightField& field, std::size_t tile) {
    const GridBox points = field.pointsOfTile(tile);
    TileGround ground;
    forEachIn(points, [&](const GridPoint& at) {
        addGroundVertex(ground, field.positionOf(at), field.normalAt(at), field[at]);
    });
    std::vector<u32>& indices = ground.geometry.indices;
    forEachTileTriangle(field, points, [&](const auto& vertices, bool isHole) {
        if (!isHole) {
            indices.insert(indices.end(), vertices.begin(), vertices.end());
        }
    });
    return ground;
}

LayeredGround::LayeredGround(const TileGround& ground) {
    const Geometry& all = ground.geometry;
    std::array<std::vector<u32>, terrainLayerCount> opaqueFaces, blendFaces;
    for (u32 face = 0; face < all.triangleCount(); ++face) {
        int layer = terrainLayerCount - 1;
        for (; layer > 0; --layer) {
            const auto cover = [&](int corner) { return ground.covers[all.indices[3 * face + corner]][layer - 1]; };
            const auto [least, most] = std::minmax({cover(0), cover(1), cover(2)});
            if (least == 255) {
                break;
            }
            if (most > 0) {
                blendFaces[layer].push_back(face);
            }
        }
        opaqueFaces[layer].push_back(face);
    }
    for (int layer = 0; layer < terrainLayerCount; ++layer) {
        if (!opaqueFaces[layer].empty()) {
            opaque[layer] = pickFaces(all, opaqueFaces[layer]);
        }
        if (!blendFaces[layer].empty()) {
            Geometry faded = all;
            for (std::size_t vertex = 0; vertex < faded.colours.size(); ++vertex) {
                u8& alpha = faded.colours[vertex].a;
                alpha = static_cast<u8>(alpha * ground.covers[vertex][layer - 1] / neutralColour.a);
            }
            blends[layer] = pickFaces(faded, blendFaces[layer]);
        }
    }
}

std::optional<CutTile> cutTile(const HeightField& field, std::size_t tile, std::span<const PolyMesh> cutters,
                               const Progress& progress) {
    const GridBox points = field.pointsOfTile(tile);
    float lowest = field.heightRange(points)[0];
    std::vector<Operand> operands;
    u32 nextSlot = firstCutterSlot;
    for (const PolyMesh& cutter : cutters) {
        lowest = std::min(lowest, boundsOf(*cutter.positions).min().y());
        Operand& operand =
            operands.emplace_back(Operand{movedOffSeams(cutter, field), std::vector<u32>(cutter.wedges.size())});
        std::ranges::generate(operand.slots, [&] { return nextSlot++; });
    }
    auto left = subtracted(tileSolid(field, points, lowest - unitsPerMetre), operands, progress);
    if (!left) {
        return {};
    }
    std::vector<Vec3>& positions = left->positions.edit();
    roundOnRim(positions, {field.positionOf(points.min()), field.positionOf(points.max())});
    for (Vec3& position : positions) {
        if (const auto point = gridPointAt(field, position)) {
            position = field.positionOf(*point);
        }
    }
    const auto geometryOf = [&](u32 slot) {
        return slot < left->wedges.size() ? slotGeometry(*left, slot) : Geometry();
    };
    CutTile cut;
    Geometry top = geometryOf(groundSlot);
    for (const Vec3& position : top.positions) {
        // A point of the grid must be shaded to the last bit as the next tile shades it.
        const auto point = gridPointAt(field, position);
        addGroundVertex(cut.ground, position, point ? field.normalAt(*point) : field.normalAbove(position),
                        point ? field[*point] : field.groundAt(position));
    }
    cut.ground.geometry.indices = std::move(top.indices);
    for (const Operand& operand : operands) {
        std::ranges::transform(operand.slots, std::back_inserter(cut.sides.emplace_back()), geometryOf);
    }
    return cut;
}

} // namespace psy
