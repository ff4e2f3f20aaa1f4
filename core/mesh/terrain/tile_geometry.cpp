#include "core/mesh/terrain/tile_geometry.h"

#include "core/geometry/fragments.h"
#include "core/mesh/cutting/mending.h"
#include "core/mesh/derivation.h"
#include "core/mesh/terrain/stitching.h"
#include "core/octree/coverage.h"

namespace psy {
namespace {

/// The slots of a tile's solid. Those of the cutters follow.
enum SolidSlot : u32 { groundSlot, hiddenSlot, firstSkirtSlot, firstCutterSlot = firstSkirtSlot + 4 };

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

/// A tile's sides, in the direction in which its triangles run along them.
std::array<GridPoint, 4> sideSteps() {
    return {GridPoint(1, 0), GridPoint(0, 1), GridPoint(-1, 0), GridPoint(0, -1)};
}

/// Each vertex, and the side that leaves it.
std::vector<std::pair<u32, u32>> rimOf(const GridBox& points) {
    std::vector<std::pair<u32, u32>> rim;
    GridPoint at = points.min();
    for (u32 side = 0; side < 4; ++side) {
        for (const GridPoint step = sideSteps()[side]; points.contains(at + step); at += step) {
            rim.emplace_back(vertexInTile(points, at), side);
        }
    }
    return rim;
}

/// The tile, closed by a skirt at each side and a bottom. That and its holes are in the hidden slot.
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
    const auto rim = rimOf(points);
    const u32 middle = addBelow((field.positionOf(points.min()) + field.positionOf(points.max())) / 2);
    std::vector<u32> feet(rim.size());
    std::ranges::transform(rim, feet.begin(),
                           [&](const auto& each) { return addBelow((*solid.positions)[each.first]); });
    for (std::size_t at = 0; at < rim.size(); ++at) {
        const std::size_t next = (at + 1) % rim.size();
        add(firstSkirtSlot + rim[at].second, std::array{rim[next].first, rim[at].first, feet[at], feet[next]});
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

/// The sides of a tile that have another beyond them.
std::vector<TileSeam> seamsOf(const HeightField& field, const GridBox& points, std::span<const PolyMesh> cutters) {
    std::vector<TileSeam> seams;
    GridPoint start = points.min();
    for (u32 side = 0; side < 4; ++side) {
        const GridPoint step = sideSteps()[side], end = start + step.cwiseProduct(points.sizes());
        if (field.allPoints().contains(GridPoint(start + GridPoint(step.y(), -step.x())))) {
            seams.push_back({SeamPoints(field, GridBox(start).extend(end), cutters),
                             [side](const Face& face) { return face.slot == firstSkirtSlot + side; }});
        }
        start = end;
    }
    return seams;
}

/// A cutter that takes nothing from a tile may still leave points on a seam, from its other side.
std::optional<PolyMesh> cutSolid(const HeightField& field, const GridBox& points, std::span<const Operand> operands,
                                 const Progress& progress) {
    constexpr double tolerance = 0.02;
    float lowest = field.heightRange(points)[0];
    std::vector<PolyMesh> cutters;
    for (const Operand& operand : operands) {
        lowest = std::min(lowest, boundsOf(*cutters.emplace_back(operand.mesh).positions).min().y());
    }
    const PolyMesh solid = tileSolid(field, points, lowest - unitsPerMetre);
    std::optional<PolyMesh> left = subtracted(solid, operands, progress);
    std::optional<PolyMesh> joined = stitched(left ? *left : solid, seamsOf(field, points, cutters));
    if (!joined) {
        return left;
    }
    const auto isLoose = [&](const Face& face) {
        return face.id >= solid.nextFaceId && (face.slot < firstSkirtSlot || face.slot >= firstCutterSlot);
    };
    return csg::mended(std::move(*joined), isLoose, static_cast<VertexId>(solid.positions->size()), tolerance,
                       progress);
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

Box3 columnOfTile(const HeightField& field, std::size_t tile) {
    const GridBox points = field.pointsOfTile(tile);
    Box3 column(field.positionOf(points.min()), field.positionOf(points.max()));
    column.min().y() = -HeightField::maxHeight;
    column.max().y() = HeightField::maxHeight;
    return grownBox(column, 2 * seamClearance);
}

std::optional<CutTile> cutTile(const HeightField& field, std::size_t tile, std::span<const PolyMesh> cutters,
                               const Progress& progress) {
    std::vector<Operand> operands;
    u32 nextSlot = firstCutterSlot;
    for (const PolyMesh& cutter : cutters) {
        Operand& operand =
            operands.emplace_back(Operand{movedOffSeams(cutter, field), std::vector<u32>(cutter.wedges.size())});
        std::ranges::generate(operand.slots, [&] { return nextSlot++; });
    }
    const auto left = cutSolid(field, field.pointsOfTile(tile), operands, progress);
    if (!left) {
        return {};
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
