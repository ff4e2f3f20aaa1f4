#include "core/mesh/cutting/soup.h"

#include "core/geometry/vertex_picker.h"
#include "core/mesh/cutting/shells.h"
#include "core/mesh/matching.h"

#include <algorithm>

namespace psy::csg {
namespace {

float farthestIn(const Box3& box) {
    return box.isEmpty() ? 0 : box.min().cwiseAbs().cwiseMax(box.max().cwiseAbs()).maxCoeff();
}

float toleranceFor(std::span<const Shells> parts, bool isUnion) {
    // A mesh's own numbers do not show the rounding that its cutters met far out in the level, so there is a floor.
    constexpr float roundingInLevel = 0.02F, roundingOfFloats = 1e-6F;
    Box3 bounds;
    for (const Shells& part : isUnion ? parts : parts.first(1)) {
        bounds.extend(part.bounds);
    }
    const float size = bounds.isEmpty() ? 1 : bounds.sizes().maxCoeff();
    float tolerance = std::min(roundingInLevel, size / 1000);
    for (const Shells& part : parts) {
        tolerance = std::max(tolerance, std::min(farthestIn(part.bounds) * roundingOfFloats / 4, size / 200));
    }
    return std::max({tolerance, farthestIn(bounds) * roundingOfFloats, 1e-12F});
}

/// Empty if a corner is out of reach.
Box3 boxOfFace(const PolyMesh& mesh, const Face& face) {
    Box3 box;
    for (const Corner& corner : mesh.cornersOf(face)) {
        if (!isInReach(mesh.positionOf(corner))) {
            return {};
        }
        box.extend(mesh.positionOf(corner));
    }
    return box;
}

Vec3d unitNormal(const Triangle3d& corners) {
    const Vec3d normal = areaNormal(corners);
    if (normal.squaredNorm() > 0) {
        return normal.normalized();
    }
    const Vec3d along = corners[corners[1] == corners[0] ? 2 : 1] - corners[0];
    return along.squaredNorm() > 0 ? along.unitOrthogonal() : Vec3d::UnitY();
}

/// `describe(facet, box)` fills in what a face's facets have in common, and says whether the face is wanted.
void addPart(Soup& soup, const PolyMesh& mesh, std::span<const u32> slots, const auto& describe) {
    const auto part = static_cast<u32>(soup.parts.size());
    const auto firstFacet = static_cast<u32>(soup.facets.size());
    VertexPicker picker(mesh.positions->size());
    for (u32 index = 0; index < mesh.faceCount(); ++index) {
        Facet facet{.part = part, .face = index, .number = 0, .isActive = true, .weight = 1, .normal = Vec3d::Zero()};
        if (const Box3 box = boxOfFace(mesh, mesh[index]); box.isEmpty() || !describe(facet, box)) {
            continue;
        }
        for (; facet.number < mesh[index].triangleCount(); ++facet.number) {
            const auto [a, b, c] = mesh.triangleCorners(mesh[index], facet.number);
            facet.corners = {picker.pick(a.vertex), picker.pick(b.vertex), picker.pick(c.vertex)};
            soup.facets.push_back(facet);
        }
    }

    std::vector<Vec3> places(picker.picked().size());
    std::ranges::transform(picker.picked(), places.begin(), [&](VertexId id) { return (*mesh.positions)[id]; });
    const std::vector<u32> numbers = numberPoints(places);
    const auto firstVertex = static_cast<u32>(soup.positions.size());
    for (std::size_t at = 0; at < places.size(); ++at) {
        if (firstVertex + numbers[at] == soup.positions.size()) {
            soup.positions.push_back(places[at]);
            if (part == 0) {
                soup.meshVertices.push_back(picker.picked()[at]);
            }
        }
    }
    BoxTree& tree = soup.parts.emplace_back(Part{&mesh, slots, {}}).tree;
    for (u32 index = firstFacet; index < soup.facets.size(); ++index) {
        Facet& facet = soup.facets[index];
        for (u32& corner : facet.corners) {
            corner = firstVertex + numbers[corner];
        }
        facet.normal = unitNormal(soup.triangle(index));
        if (facet.isCollapsed()) {
            facet.weight = 0;
        } else {
            tree.add(soup.boxOf(index), index);
        }
    }
    tree.build();
    if (!tree.items().empty()) {
        soup.partTree.add(tree.bounds(), part);
    }
}

void addStock(Soup& soup, const PolyMesh& mesh, std::span<const Shells> shells) {
    // Whether a point of a cutter is inside is told by what lies above it.
    BoxTree columns;
    for (u32 part = 1; part < shells.size(); ++part) {
        if (!shells[part].bounds.isEmpty()) {
            Box3 column = widened(shells[part].bounds, 2 * soup.reach());
            column.max().y() = std::max(column.max().y(), shells[0].bounds.max().y());
            columns.add(column, part);
        }
    }
    columns.build();
    addPart(soup, mesh, {}, [&](Facet& facet, const Box3& box) {
        facet.role = shells[0].isClosed[facet.face] && shells[0].volume >= 0 ? Role::Stock : Role::Surface;
        facet.isActive = false;
        bool isAbove = false;
        columns.forEachIn(box, [&](u32 part) {
            isAbove = true;
            facet.isActive = facet.isActive || box.min().y() <= shells[part].bounds.max().y() + 2 * soup.reach();
        });
        return facet.isActive || (isAbove && facet.role == Role::Stock);
    });
}

std::vector<u32> twinsOf(std::span<const Facet> facets, std::size_t vertexCount) {
    const auto endOf = [&](u32 side) { return facets[side / 3].corners[nextSide(side) % 3]; };
    const auto startOf = [&](u32 side) { return facets[side / 3].corners[side % 3]; };
    Lists<std::uint64_t> byLowerEnd(vertexCount, [&](const auto& add) {
        for (u32 side = 0; side < 3 * facets.size(); ++side) {
            if (facets[side / 3].weight != 0) {
                add(std::min(startOf(side), endOf(side)), paired(std::max(startOf(side), endOf(side)), side));
            }
        }
    });
    std::vector<u32> twins(3 * facets.size(), none);
    for (u32 vertex = 0; vertex < vertexCount; ++vertex) {
        const std::span sides = byLowerEnd[vertex];
        std::sort(sides.begin(), sides.end());
        for (std::size_t first = 0, end = 0; first < sides.size(); first = end) {
            while (end < sides.size() && sides[end] >> 32 == sides[first] >> 32) {
                ++end;
            }
            const auto one = static_cast<u32>(sides[first]), other = static_cast<u32>(sides[end - 1]);
            if (end == first + 2 && startOf(one) == endOf(other)) {
                twins[one] = other;
                twins[other] = one;
            }
        }
    }
    return twins;
}

} // namespace

Soup::Soup(const PolyMesh& mesh, std::span<const Operand> operands, Operation operation, const Progress& progress)
    : isUnion(operation == Operation::Unite) {
    std::vector<Shells> shells{shellsOf(mesh)};
    for (const Operand& operand : operands) {
        progress.report(0);
        shells.push_back(shellsOf(operand.mesh));
    }
    tolerance = toleranceFor(shells, isUnion);
    const Box3 around = widened(shells[0].bounds, 2 * reach());
    const auto describeTool = [&](Facet& facet, const Box3& box) {
        const Shells& own = shells[facet.part];
        const bool isClosed = own.isClosed[facet.face];
        facet.role = isClosed ? Role::Tool : Role::Surface;
        facet.isActive = isUnion || overlap(box, around);
        facet.weight = isClosed && own.volume < 0 && operation != Operation::SubtractAsWound ? -1 : 1;
        return isUnion || (isClosed && overlap(own.bounds, around));
    };
    if (isUnion) {
        addPart(*this, mesh, {}, describeTool);
    } else {
        addStock(*this, mesh, shells);
    }
    for (const Operand& operand : operands) {
        progress.report(static_cast<float>(parts.size()) / static_cast<float>(shells.size()));
        addPart(*this, operand.mesh, operand.slots, describeTool);
    }
    partTree.build();
    twins = twinsOf(facets, positions.size());
}

Box3 Soup::boxOf(u32 facet) const {
    const auto [a, b, c] = facets[facet].corners;
    return widened(Box3(positions[a]).extend(positions[b]).extend(positions[c]), reach() / 2);
}

} // namespace psy::csg
