#include "core/mesh/deformation.h"

#include "core/mesh/deformer_field.h"
#include "core/mesh/derivation.h"
#include "core/mesh/face_queries.h"
#include "core/mesh/slicing.h"

#include <algorithm>

namespace psy {
namespace {

/// Writes what the faces' frames give into their wedges, so that the texture goes where the vertices do.
void pinTextures(PolyMesh& mesh) {
    if (std::ranges::none_of(*mesh.faces, [](const Face& face) { return face.frame.has_value(); })) {
        return;
    }
    std::vector<Geometry> slots;
    slots.reserve(mesh.wedges.size());
    for (u32 slot = 0; slot < mesh.wedges.size(); ++slot) {
        slots.push_back(slotGeometry(mesh, slot));
    }
    std::vector<std::size_t> next(slots.size());
    std::vector<Corner>& corners = mesh.corners.edit();
    for (Face& face : mesh.faces.edit()) {
        face.frame.reset();
        for (const CornerTriple& triple : mesh.trianglesOf(face)) {
            for (const u32 corner : triple) {
                corners[face.firstCorner + corner].wedge = slots[face.slot].indices[next[face.slot]++];
            }
        }
    }
    for (u32 slot = 0; slot < slots.size(); ++slot) {
        slots[slot].indices = {};
        mesh.wedges[slot] = std::move(slots[slot]);
    }
}

struct NeededSlices {
    Eigen::Vector3d normal;
    int count;
};

std::vector<NeededSlices> slicesFor(const PolyMesh& mesh, std::span<const Deformer> deformers) {
    const std::vector<Vec3> vertices = positionsOf(mesh, verticesOf(mesh, trianglesIn(mesh, anySlot)));
    std::vector<NeededSlices> needs;
    for (const Deformer& deformer : deformers) {
        const DeformerField field(deformer, vertices);
        for (int axis = 0; axis < 3; ++axis) {
            const NeededSlices need{field.planeNormal(axis), field.slicesAlong(axis)};
            const auto same = std::ranges::find_if(
                needs, [&](const NeededSlices& other) { return std::abs(other.normal.dot(need.normal)) > 0.999; });
            if (same == needs.end()) {
                needs.push_back(need);
            } else {
                same->count = std::max(same->count, need.count);
            }
        }
    }
    return needs;
}

/// All the dividing is done first, while the faces are flat and give whole quads.
PolyMesh dividedFor(const PolyMesh& mesh, std::span<const Deformer> deformers, const Progress& progress) {
    const std::size_t most = mesh.triangles->size() + mostTrianglesAddedByDeformers;
    for (std::vector<NeededSlices> needs = slicesFor(mesh, deformers);;) {
        std::optional<PolyMesh> divided = mesh;
        for (auto& [normal, count] : needs) {
            progress.report(0);
            if (divided && count > 1) {
                divided = slicedEvenly(*divided, normal, count, most);
            }
            count = count * 2 / 3;
        }
        if (divided) {
            return std::move(*divided);
        }
    }
}

void applyDeformer(PolyMesh& mesh, const Deformer& deformer) {
    const std::vector<VertexId> used = verticesOf(mesh, trianglesIn(mesh, anySlot));
    const DeformerField field(deformer, positionsOf(mesh, used));
    std::vector<Vec3>& positions = mesh.positions.edit();
    // A normal turns as the surface does at its vertex, so those that differed there still do, and no others.
    std::vector<Mat3> normalTurns(positions.size());
    for (const VertexId vertex : used) {
        const Eigen::Vector3d point = positions[vertex].cast<double>();
        const Eigen::Matrix3d slope = field.slopeAt(point);
        for (int axis = 0; axis < 3; ++axis) {
            normalTurns[vertex].col(axis) = slope.col((axis + 1) % 3).cross(slope.col((axis + 2) % 3)).cast<float>();
        }
        positions[vertex] = field(point).cwiseMax(-1e7).cwiseMin(1e7).cast<float>();
    }
    const std::vector<Shared<Geometry>> before = mesh.wedges;
    for (const Face& face : *mesh.faces) {
        if (std::vector<Vec3>& normals = mesh.wedges[face.slot].edit().normals; !normals.empty()) {
            for (const auto& [vertex, wedge] : mesh.cornersOf(face)) {
                normals[wedge] = (normalTurns[vertex] * before[face.slot]->normals[wedge]).normalized();
            }
        }
    }
}

} // namespace

PolyMesh deformed(const PolyMesh& mesh, std::span<const Deformer> deformers, const Progress& progress) {
    std::vector<Deformer> acting;
    for (const Deformer& deformer : deformers.first(std::min(deformers.size(), mostDeformers))) {
        if (const Deformer valid = validDeformer(deformer); valid.amount != 0) {
            acting.push_back(valid);
        }
    }
    PolyMesh result = mesh;
    if (acting.empty() || mesh.faceCount() == 0) {
        return result;
    }
    pinTextures(result);
    result = dividedFor(result, acting, progress);
    for (std::size_t at = 0; at < acting.size(); ++at) {
        progress.report(static_cast<float>(at) / static_cast<float>(acting.size()));
        applyDeformer(result, acting[at]);
    }
    return result;
}

} // namespace psy
