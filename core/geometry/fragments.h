#pragma once

#include "core/plb/records.h"

#include <span>

/// Reading and changing fragments in their stored form.
namespace psy {

u32 packVector(const Vec3& vector);
Vec3 unpackVector(u32 packed);

inline Vec2 uvAt(const plb::Fragment& fragment, std::size_t vertex, u32 set) {
    const auto& stored = fragment.uvs[vertex * fragment.uvSets + set];
    return Vec2(stored[0], stored[1]) * (fragment.uvScale / 32767);
}

/// Calls `visit(a, b, c)` with the clockwise vertex indices of each triangle of a list or strip. Leaves out triangles
/// with a repeated index or one out of range. A face's number is its position among these calls.
template <class Visit>
void forEachTriangle(const plb::Fragment& fragment, Visit&& visit) {
    const std::vector<u16>& indices = fragment.indices;
    const bool strip = fragment.material.has(plb::material_flag::strip);
    for (std::size_t at = 0; at + 2 < indices.size(); at += strip ? 1 : 3) {
        const std::size_t swap = strip ? at % 2 : 0;
        const u16 a = indices[at + swap];
        const u16 b = indices[at + 1 - swap];
        const u16 c = indices[at + 2];
        if (a != b && b != c && a != c && std::max({a, b, c}) < fragment.vertices.size()) {
            visit(a, b, c);
        }
    }
}

std::size_t triangleCount(const plb::Fragment& fragment);

/// The box around the finite positions.
Box3 boundsOf(std::span<const plb::Vertex> vertices);
Box3 boundsOf(std::span<const Vec3> positions);
/// The box around what a mesh draws and collides with, whatever its stored bounds say.
Box3 boundsOf(const plb::MeshBody& mesh);

/// Turns the basis of a vertex whose normal was `normal`. Assumed, as Ray1Map reads it: a basis is three packed
/// directions in the mesh's space. Their order is not known, so one along the normal turns as a normal, and the others
/// as tangents.
void transformBasis(std::array<u32, 3>& basis, const Vec3& normal, const Mat3& linear);

/// Moves positions, normals, the basis and blend shapes, refits the bounds, and keeps a mirrored fragment right side
/// out.
void transformFragment(plb::Fragment& fragment, const Affine& transform);

} // namespace psy
