#pragma once

#include "core/mesh/poly_mesh.h"
#include "core/mesh/shape_path.h"

namespace psy {

enum class ShapeKind { Box, Ramp, Stairs, Cylinder, Cone, Arch, Plane, Room, Sphere, Outline, Sweep };
/// Of the first kinds, which a box describes. The rest follow a path.
inline constexpr int shapeKindCount = 9;

constexpr bool hasPath(ShapeKind kind) {
    return static_cast<int>(kind) >= shapeKindCount;
}

/// The parameters from which a mesh was made. A component of that mesh.
struct Shape {
    static constexpr const char* key = "shape";
    static constexpr int minSides = 3, maxSides = 128, maxSteps = 100;

    ShapeKind kind = ShapeKind::Box;
    /// The box that it fills, in the mesh's own space. A path decides it, apart from an outline's height.
    Vec3 min = Vec3(-100, 0, -100);
    Vec3 max = Vec3(100, 200, 100);
    /// About Y. With none, a ramp or stairs rise towards -Z, and an arch or doorway opens along Z.
    int quarterTurns = 0;
    /// Of a cylinder, cone, sphere or pipe, or of the curve of an arch or tunnel.
    int sides = 16;
    int steps = 8;
    /// Of an arch or road, or of the walls of a room, tunnel or pipe.
    float thickness = 50;
    bool ceiling = false;
    bool doorway = true;
    /// Where the mesh's origin lies in the space of its texture, so that shapes drawn side by side line up.
    Vec3 textureOrigin = Vec3::Zero();
    /// Makes it the space in which one would stand, as a cutter needs: an arch or room filled, the inside of a tunnel
    /// or pipe, and what is above a road, a ramp or stairs.
    bool isOpenSpace = false;
    /// Saved as a component of its own.
    ShapePath path;

    Box3 box() const { return {min, max}; }
    void fields(auto&& field) {
        field("kind", kind);
        field("min", min);
        field("max", max);
        field("quarterTurns", quarterTurns);
        field("sides", sides);
        field("steps", steps);
        field("thickness", thickness);
        field("ceiling", ceiling);
        field("doorway", doorway);
        field("textureOrigin", textureOrigin);
        field("openSpace", isOpenSpace);
    }
    bool operator==(const Shape&) const = default;
};

/// In English and lower case, for naming meshes and commands.
QString shapeName(ShapeKind kind);
QString shapeLabel(ShapeKind kind);

/// Why its path makes no solid, for the user. Empty if it does.
QString shapeProblem(const Shape& shape);
/// The nearest shape whose parameters are all in range. One that has a problem becomes a box.
Shape validShape(Shape shape);

/// Closed and facing outwards, except for a plane, and all in one slot. UVs are world-sized for a mesh that has the
/// given scale.
PolyMesh shapeMesh(const Shape& shape, const Vec3& scale = Vec3::Ones());

} // namespace psy
