#include "core/mesh/shape_builder.h"

#include "core/mesh/matching.h"

#include <cmath>

namespace psy {

ShapeBuilder::ShapeBuilder(const Shape& shape, const Vec3& scale) : m_shape(shape), m_scale(scale) {
    size = shape.box().sizes();
    if (shape.quarterTurns % 2 != 0) {
        std::swap(size.x(), size.z());
    }
    m_wedges.uvSets.resize(1);
}

void ShapeBuilder::polygon(const std::vector<Vec3>& corners, const std::vector<Vec3>& normals,
                           const std::vector<Vec2>& uvs) {
    const Vec3 flat = polygonNormal(corners);
    Face& face = m_faces.emplace_back(Face{.firstCorner = static_cast<u32>(m_wedges.positions.size()),
                                           .cornerCount = static_cast<u32>(corners.size())});
    if (uvs.empty()) {
        face.frame = worldFrame(turned(flat).cwiseQuotient(m_scale).normalized())
                         .after(Eigen::Translation3f(m_shape.textureOrigin) * Eigen::Scaling(m_scale));
    }
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const Vec3 position = placed(corners[corner]);
        m_wedges.positions.push_back(position);
        m_wedges.normals.push_back(turned(normals.empty() ? flat : normals[corner]).normalized());
        m_wedges.uvSets[0].push_back(face.frame ? face.frame->uvAt(position) : uvs[corner]);
    }
}

void ShapeBuilder::sweep(const std::vector<Vec2>& outline) {
    const auto at = [&](float x, std::size_t index) {
        const Vec2& point = outline[index % outline.size()];
        // Turned over, a ramp or stairs are the space above them.
        return m_shape.isOpenSpace ? Vec3(x, size.y() - point.y(), size.z() - point.x())
                                   : Vec3(x, point.y(), point.x());
    };
    std::vector<Vec3> left, right;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        left.push_back(at(0, index));
        right.push_back(at(size.x(), outline.size() - index));
        polygon({at(0, index), at(size.x(), index), at(size.x(), index + 1), at(0, index + 1)});
    }
    polygon(left);
    polygon(right);
}

PolyMesh ShapeBuilder::finish() {
    PolyMesh mesh;
    const std::vector<VertexId> vertices = numberPoints(m_wedges.positions);
    for (Face face : m_faces) {
        std::vector<Corner> corners;
        for (u32 wedge = face.firstCorner; corners.size() < face.cornerCount; ++wedge) {
            if (vertices[wedge] == mesh.positions->size()) {
                mesh.addVertex(m_wedges.positions[wedge]);
            }
            corners.push_back({vertices[wedge], wedge});
        }
        face.id = mesh.nextFaceId;
        mesh.addFace(face, corners);
    }
    mesh.wedges.emplace_back(std::move(m_wedges));
    return mesh;
}

Vec3 ShapeBuilder::turned(Vec3 direction) const {
    for (int turn = 0; turn < m_shape.quarterTurns; ++turn) {
        direction = Vec3(direction.z(), direction.y(), -direction.x());
    }
    return direction;
}

Vec3 ShapeBuilder::placed(const Vec3& point) const {
    return hasPath(m_shape.kind) ? point : Vec3(turned(point) - turned(size).cwiseMin(0) + m_shape.min);
}

std::vector<float> repeatsOver(int count, bool isLoop, const std::function<float(int)>& lengthOf) {
    std::vector<float> repeats{0};
    for (int at = 0; at < count; ++at) {
        repeats.push_back(repeats.back() + lengthOf(at) / unitsPerRepeat);
    }
    const float fit = isLoop ? std::max(1.0F, std::round(repeats.back())) / repeats.back() : 1;
    for (float& each : repeats) {
        each *= fit;
    }
    return repeats;
}

Vec2 archCorner(int corner, int sides) {
    const int highestCorner = sides / 2;
    const float angle = pi * corner / sides;
    return {std::cos(angle), corner == sides ? 0 : std::sin(angle) / std::sin(pi * highestCorner / sides)};
}

} // namespace psy
