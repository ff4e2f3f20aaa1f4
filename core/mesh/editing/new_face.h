#pragma once

#include "core/mesh/editing/topology.h"

/// Faces that an edit is about to add, described by the faces and corners of the mesh as it was.
namespace psy {

/// What a corner holds, as a blend of what old corners of one slot do. The weights sum to 1.
struct CornerMix {
    std::array<u32, 4> corners{};
    std::array<float, 4> weights{1, 0, 0, 0};

    static CornerMix of(u32 corner) { return {{corner, corner, corner, corner}}; }
    static CornerMix between(u32 from, u32 to, float share) { return {{from, to, to, to}, {1 - share, share, 0, 0}}; }
    /// What a face has at a point, which may lie outside it.
    static CornerMix inFace(const PolyMesh& mesh, u32 face, const Vec3& point);
};

struct NewCorner {
    VertexId vertex;
    CornerMix mix;
};
using CornerLoop = std::vector<NewCorner>;

inline NewCorner keptCorner(const Topology& topology, u32 corner) {
    return {topology.vertexOf(corner), CornerMix::of(corner)};
}
CornerLoop keptCorners(const Topology& topology, u32 face);

struct NewFace {
    enum class Normals { Mixed, Reversed, Flat, Smooth };

    /// The old face whose slot and ground surface it has.
    u32 model = 0;
    CornerLoop loop;
    std::optional<TextureFrame> frame;
    /// Smooth ones are smooth with each other only.
    Normals normals = Normals::Mixed;
    /// Its unit normal, which it needs for Flat and Smooth even if it has no area.
    Vec3 facing = Vec3::UnitY();
    /// If there are none, it is triangulated.
    std::vector<CornerTriple> triangles;
    /// Whether it has its model's id, if it has as many corners. Only one face may ask, and the model must be removed.
    bool takesId = false;
    bool isSelected = false;
};

/// The loops in which no vertex comes twice that together have the edges of this one, less those that cancel out.
std::vector<CornerLoop> simpleLoops(CornerLoop loop);

/// Adds the wedges that the faces need to `mesh`, which has their vertices, and returns their corners in turn. Corners
/// that come out alike share a wedge. Smooth faces are so across edges at which they turn by no more than the angle.
std::vector<Corner> makeCorners(const Topology& before, std::span<const NewFace> faces, float smoothDegrees,
                                PolyMesh& mesh);

} // namespace psy
