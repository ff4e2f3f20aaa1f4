#include "core/geometry/fragments.h"

#include <cmath>

namespace psy {
namespace {

/// The box around the finite ones of `count` positions that lie `stride` floats apart.
Box3 finiteBounds(const float* values, std::size_t count, std::size_t stride) {
    Eigen::Array4f low = Eigen::Array4f::Constant(std::numeric_limits<float>::max());
    Eigen::Array4f high = -low;
    for (std::size_t index = 0; index < count; ++index, values += stride) {
        if (std::isfinite(values[0] + values[1] + values[2])) {
            const Eigen::Array4f point(values[0], values[1], values[2], 0);
            low = low.min(point);
            high = high.max(point);
        }
    }
    return {low.head<3>().matrix(), high.head<3>().matrix()};
}

void reverseWinding(plb::Fragment& fragment) {
    std::vector<u16>& indices = fragment.indices;
    if (fragment.material.has(plb::material_flag::strip)) {
        indices.insert(indices.begin(), u16{indices.front()});
        ++fragment.degenerate;
        return;
    }
    for (std::size_t at = 0; at + 2 < indices.size(); at += 3) {
        std::swap(indices[at + 1], indices[at + 2]);
    }
}

void transformShape(plb::BlendShape& shape, const Mat3& linear, const Mat3& normalTurn) {
    const auto forEachDelta = [&](auto&& visit) {
        std::for_each(shape.deltas.begin(), shape.deltas.end(), visit);
        std::for_each(shape.sparseDeltas.begin(), shape.sparseDeltas.end(), visit);
    };
    float largest = 0;
    forEachDelta([&](auto& delta) {
        largest = std::max(largest, (linear * unpackVector(delta.packedOffset)).cwiseAbs().maxCoeff());
    });
    largest = largest > 0 ? largest : 1;
    forEachDelta([&](auto& delta) {
        delta.packedOffset = packVector(linear * unpackVector(delta.packedOffset) / largest);
        const Vec3 normal = unpackVector(delta.packedNormal);
        delta.packedNormal = packVector((normalTurn * normal).normalized() * normal.norm());
    });
    shape.scale *= largest;
}

} // namespace

u32 packVector(const Vec3& vector) {
    const auto field = [](float value, float range, u32 mask) {
        const float scaled = (value >= -1 ? std::min(value, 1.0F) : (value < -1 ? -1 : 0)) * range;
        return static_cast<u32>(static_cast<i32>(scaled + std::copysign(0.5F, scaled))) & mask;
    };
    return field(vector.x(), 1023, 0x7FF) | field(vector.y(), 1023, 0x7FF) << 11 | field(vector.z(), 511, 0x3FF) << 22;
}

Vec3 unpackVector(u32 packed) {
    return {static_cast<float>(static_cast<i32>(packed << 21) >> 21) / 1023,
            static_cast<float>(static_cast<i32>(packed << 10) >> 21) / 1023,
            static_cast<float>(static_cast<i32>(packed) >> 22) / 511};
}

std::size_t triangleCount(const plb::Fragment& fragment) {
    std::size_t count = 0;
    forEachTriangle(fragment, [&](u16, u16, u16) { ++count; });
    return count;
}

Box3 boundsOf(std::span<const plb::Vertex> vertices) {
    return vertices.empty() ? Box3() : finiteBounds(vertices[0].position.data(), vertices.size(), 4);
}

Box3 boundsOf(std::span<const Vec3> positions) {
    return positions.empty() ? Box3() : finiteBounds(positions[0].data(), positions.size(), 3);
}

Box3 boundsOf(const plb::MeshBody& mesh) {
    Box3 bounds = mesh.collision ? boundsOf((*mesh.collision)->vertices) : Box3();
    for (const auto& fragment : mesh.fragments) {
        bounds.extend(boundsOf(fragment->vertices));
    }
    return bounds;
}

void transformBasis(std::array<u32, 3>& basis, const Vec3& normal, const Mat3& linear) {
    const Mat3 normalTurn = linear.inverse().transpose();
    for (u32& packed : basis) {
        const Vec3 direction = unpackVector(packed);
        const bool isNormal = std::abs(direction.dot(normal)) > 0.7F * direction.norm();
        packed = packVector(((isNormal ? normalTurn : linear) * direction).normalized() * direction.norm());
    }
}

void transformFragment(plb::Fragment& fragment, const Affine& transform) {
    const Mat3 linear = transform.linear();
    for (plb::Vertex& vertex : fragment.vertices) {
        vertex.position = transform * vertex.position;
    }
    fragment.bounds = plb::storedBox(boundsOf(fragment.vertices));
    if (linear == Mat3::Identity()) {
        return;
    }
    const Mat3 normalTurn = linear.inverse().transpose();
    for (std::size_t index = 0; index < fragment.vertices.size(); ++index) {
        const Vec3 normal = unpackVector(fragment.vertices[index].packedNormal);
        fragment.vertices[index].packedNormal = packVector((normalTurn * normal).normalized());
        if (fragment.basis) {
            transformBasis((*fragment.basis)[index], normal, linear);
        }
    }
    for (plb::BlendShape& shape : fragment.blendShapes) {
        transformShape(shape, linear, normalTurn);
    }
    if (linear.determinant() < 0) {
        reverseWinding(fragment);
    }
}

} // namespace psy
