#include "core/exchange/model/cleaning.h"

#include "core/base/error.h"
#include "core/geometry/fragments.h"
#include "core/optimise/welding.h"

#include <cmath>

namespace psy {
namespace {

/// Beyond this, floats are more than half a unit apart.
constexpr float maxCoordinate = 1e7F;

bool mostlyFacesAwayFromNormals(const Geometry& geometry) {
    std::size_t opposed = 0;
    for (std::size_t face = 0; face < geometry.triangleCount(); ++face) {
        opposed += frontNormal(geometry.triangle(face)).dot(geometry.normals[geometry.indices[3 * face]]) < 0 ? 1 : 0;
    }
    return 2 * opposed > geometry.triangleCount();
}

void mendNormals(Geometry& geometry) {
    std::vector<Vec3> smooth;
    for (std::size_t vertex = 0; vertex < geometry.normals.size(); ++vertex) {
        Vec3& normal = geometry.normals[vertex];
        if (const float squared = normal.squaredNorm(); !std::isnormal(squared)) {
            if (smooth.empty()) {
                smooth = smoothNormals(geometry);
            }
            normal = smooth[vertex];
        } else if (std::abs(squared - 1) > 5e-3F) {
            normal.normalize();
        }
    }
}

} // namespace

void InfluencePicker::add(u16 joint, float weight) {
    if (!std::isnormal(weight) || weight < 0) {
        return;
    }
    for (int slot = 0; slot < 2; ++slot) {
        if (weight > m_best.weights[slot]) {
            std::swap(weight, m_best.weights[slot]);
            std::swap(joint, m_best.joints[slot]);
        }
    }
    m_lost += weight;
}

Influence InfluencePicker::influence() const {
    if (m_best.weights[1] == 0) {
        return {{m_best.joints[0], m_best.joints[0]}, {1, 0}};
    }
    const float first = m_best.weights[0] / (m_best.weights[0] + m_best.weights[1]);
    return {m_best.joints, {first, 1 - first}};
}

void setInfluences(Geometry& geometry, std::span<const InfluencePicker> vertices, const QString& name, Report& report) {
    for (const InfluencePicker& vertex : vertices) {
        geometry.influences.push_back(vertex.influence());
    }
    if (std::ranges::any_of(vertices, &InfluencePicker::lostWeight)) {
        report.add(Tr::tr("Only the two strongest weights of each vertex were kept in %1."), name);
    }
}

void transformGeometry(Geometry& geometry, const Affine& transform) {
    if (transform.matrix() == Mat4::Identity()) {
        return;
    }
    const Mat3 linear = transform.linear();
    const bool mirrors = linear.determinant() < 0;
    // Cofactors turn normals as the inverse transpose does, and exist for a flattening transform too.
    Mat3 normalTurn;
    for (int axis = 0; axis < 3; ++axis) {
        normalTurn.col(axis) = linear.col((axis + 1) % 3).cross(linear.col((axis + 2) % 3)) * (mirrors ? -1 : 1);
    }
    for (Morph& morph : geometry.morphs) {
        for (Vec3& offset : morph.offsets) {
            offset = linear * offset;
        }
        for (Vec3& normal : morph.normals) {
            normal = (normalTurn * normal).normalized() * normal.norm();
        }
    }
    for (Vec3& position : geometry.positions) {
        position = transform * position;
    }
    for (Vec3& normal : geometry.normals) {
        normal = (normalTurn * normal).normalized();
    }
    for (std::size_t at = 0; mirrors && at + 2 < geometry.indices.size(); at += 3) {
        std::swap(geometry.indices[at + 1], geometry.indices[at + 2]);
    }
}

void poseShapes(Geometry& geometry, std::span<const float> weights) {
    for (std::size_t shape = 0; shape < std::min(weights.size(), geometry.morphs.size()); ++shape) {
        const auto pose = [weight = weights[shape]](std::vector<Vec3>& base, std::vector<Vec3>& changes) {
            for (std::size_t vertex = 0; vertex < base.size() && std::abs(weight) > 1e-6F; ++vertex) {
                base[vertex] += weight * changes[vertex];
                changes[vertex] *= 1 - weight;
            }
        };
        pose(geometry.positions, geometry.morphs[shape].offsets);
        pose(geometry.normals, geometry.morphs[shape].normals);
    }
}

void dropBadTriangles(Geometry& geometry, const QString& name, Report& report) {
    std::vector<u32>& indices = geometry.indices;
    if (!indices.empty() && *std::ranges::max_element(indices) >= geometry.positions.size()) {
        throw Error(Tr::tr("A face of '%1' names a vertex that does not exist.").arg(name));
    }
    const auto isUsable = [](const Vec3& position) { return (position.array().abs() <= maxCoordinate).all(); };
    const bool allUsable = std::ranges::all_of(geometry.positions, isUsable);
    const auto isFinite = [&](u32 index) {
        const Vec3& position = geometry.positions[index];
        if (!position.allFinite()) {
            report.add(Tr::tr("Triangles with a corner that is not a number were left out of %1."), name);
        } else if (!isUsable(position)) {
            throw Error(
                Tr::tr("'%1' reaches more than 100 km from its origin. Import it at a smaller scale.").arg(name));
        }
        return position.allFinite();
    };
    std::size_t kept = 0;
    for (std::size_t at = 0; at + 2 < indices.size(); at += 3) {
        const std::array corners{indices[at], indices[at + 1], indices[at + 2]};
        if (corners[0] != corners[1] && corners[1] != corners[2] && corners[0] != corners[2] &&
            (allUsable || std::ranges::all_of(corners, isFinite))) {
            std::ranges::copy(corners, &indices[kept]);
            kept += 3;
        }
    }
    indices.resize(kept);
}

void shadeAndWeld(Geometry& geometry, const QString& name, Report& report) {
    if (geometry.indices.empty()) {
        return;
    }
    mendNormals(geometry);
    if (!geometry.normals.empty() && mostlyFacesAwayFromNormals(geometry)) {
        report.add(Tr::tr("The normals of %1 pointed against the faces, and were worked out again."), name);
        geometry.normals.clear();
    }
    const bool unshaded = geometry.normals.empty();
    if (unshaded) {
        addCreasedNormals(geometry);
    }
    // Flat quads have two vertices for three corners. Fewer means that the file has shared them already.
    if (3 * geometry.positions.size() >= 2 * geometry.indices.size() || unshaded) {
        weldVertices(geometry);
    }
}

} // namespace psy
