#pragma once

#include "core/plb/records.h"

#include <bit>
#include <set>

namespace psy {

/// Triangles of one mesh, named by their corners in its own space. Unlike face numbers, these stay good when the
/// fragments are split, joined or brought back by undo.
class FaceSet {
public:
    void insert(const Triangle& corners) { m_keys.insert(keyOf(corners)); }
    void erase(const Triangle& corners) { m_keys.erase(keyOf(corners)); }
    bool contains(const Triangle& corners) const { return m_keys.contains(keyOf(corners)); }
    bool empty() const { return m_keys.empty(); }
    std::size_t size() const { return m_keys.size(); }

    std::vector<Triangle> triangles() const;
    Box3 bounds() const;
    /// The way that they face on the whole, or +Y if they cancel out.
    Vec3 normal() const;
    FaceSet movedBy(const Vec3& offset) const;

    bool operator==(const FaceSet&) const = default;

    /// A position as a key: equal for 0 and -0, and in order even with NaN.
    using Point = std::array<u32, 3>;
    static Point pointOf(const Vec3& position) {
        const auto bits = [](float value) { return std::bit_cast<u32>(value + 0.0F); };
        return {bits(position.x()), bits(position.y()), bits(position.z())};
    }

private:
    using Key = std::array<Point, 3>;
    static Key keyOf(const Triangle& corners) {
        return {pointOf(corners[0]), pointOf(corners[1]), pointOf(corners[2])};
    }

    std::set<Key> m_keys;
};

/// In the order in which forEachTriangle numbers them.
std::vector<Triangle> trianglesOf(const plb::Fragment& fragment);

/// Those of the faces that a mesh still has.
FaceSet facesStillIn(const plb::MeshBody& mesh, const FaceSet& faces);

/// What a user sees as one face: a triangle of the mesh, and all that join it edge to edge in its plane. If that plane
/// has more than `mostInPlane` triangles, it is only the one.
FaceSet flatPatch(const plb::MeshBody& mesh, const Triangle& seed, std::size_t mostInPlane = SIZE_MAX);

/// The edges of the triangles that no other of them runs back along, each as 3 × triangle + its first corner.
std::vector<u32> outlineOf(const std::vector<Triangle>& triangles);

} // namespace psy
