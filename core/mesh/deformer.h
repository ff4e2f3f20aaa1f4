#pragma once

#include "core/base/fields.h"
#include "core/base/math.h"

namespace psy {

/// Where the space in which a deformer acts lies in the mesh's own.
struct DeformerSpace {
    Vec3 x = Vec3::UnitX(), y = Vec3::UnitY(), z = Vec3::UnitZ(), origin = Vec3::Zero();

    Affine transform() const;
    void fields(auto&& field) {
        field("x", x);
        field("y", y);
        field("z", z);
        field("origin", origin);
    }
    bool operator==(const DeformerSpace&) const = default;
};

/// A change of a whole mesh that stays adjustable. It is measured against the box round the mesh as it finds it.
struct Deformer {
    enum class Kind { Bend, Taper, Twist, Roughen, Lean };
    static constexpr int kindCount = 5;

    Kind kind = Kind::Bend;
    /// Degrees of a bend, twist or lean, the percentage that a taper takes away, or the units that roughening moves by.
    float amount = 0;
    /// Along which it grows: 0 for X, 1 for Y, 2 for Z.
    int axis = 1;
    /// Of a bend or lean, in degrees about the axis. With none it goes towards Y, or towards X if the axis is Y.
    float direction = 0;
    /// Whether it is the middle that stays as it was, and not the low end.
    bool isCentred = false;
    /// From one bump of roughening to the next.
    float size = 200;
    int seed = 1;
    /// Only once a transform has been baked into the mesh.
    std::optional<DeformerSpace> space;

    /// Keeps the result the same, for a mesh whose vertices are transformed.
    void follow(const Affine& change);
    void fields(auto&& field) {
        field("kind", kind);
        field("amount", amount);
        field("axis", axis);
        field("direction", direction);
        field("centred", isCentred);
        field("size", size);
        field("seed", seed);
        field("space", space);
    }
    bool operator==(const Deformer&) const = default;
};

/// The lowest and the highest amount that it can have.
std::array<float, 2> amountRange(const Deformer& deformer);
/// The nearest whose parameters are all in range.
Deformer validDeformer(Deformer deformer);

} // namespace psy
