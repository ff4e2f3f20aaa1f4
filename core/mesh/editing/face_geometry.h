#pragma once

#include "core/mesh/editing/topology.h"

/// Measuring within the faces of a mesh. Faces are given by index, and sides by their corners.
namespace psy {

/// A point as seen from straight in front of a face.
struct FacePoint {
    /// That which it is in, or least outside.
    u32 triangle = 0;
    /// Of that triangle's corners. One is negative if the point is outside the face.
    Vec3 weights = Vec3::UnitX();
};
FacePoint locateInFace(const PolyMesh& mesh, u32 face, const Vec3& point);

/// These have unit length, or are zero.
Vec3 unitNormal(const PolyMesh& mesh, u32 face);
Vec3 directionOf(const Topology& topology, u32 side);
/// From a side into its face.
Vec3 inwardOf(const Topology& topology, u32 side);

/// The step that goes one unit along each of two directions, with a limit where they are nearly opposed.
Vec3 mitreOf(const Vec3& first, const Vec3& second);
Vec3 meanOf(std::span<const Vec3> points);
/// Whether its normals differ from corner to corner.
bool isShadedSmooth(const PolyMesh& mesh, u32 face);

struct MovingPoint {
    Vec3 start, velocity;
};
/// How far, up to `wanted`, the corners of a polygon can move before a side vanishes or it runs into itself.
float safeTravel(std::span<const MovingPoint> polygon, float wanted);

} // namespace psy
