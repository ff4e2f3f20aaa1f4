#pragma once

#include "core/geometry/dab.h"
#include "core/mesh/terrain/height_field.h"

#include <functional>

/// What brushes do to a height field. Each costs the area under it.
namespace psy {

/// A dab as a height field meets it. Only level distances count.
struct GroundDab {
    /// From a dab in the world, and the field's place there.
    GroundDab(const Dab& inWorld, const Affine& world = Affine::Identity());

    /// Its centre is in the field's space, and its radius is still the world's.
    Dab dab;
    /// The length in the world of a unit along each axis.
    Vec3 scale;
};

/// How far a dab at full strength raises its middle, in radii.
inline constexpr float riseInRadii = 0.05F;

/// A `direction` of -1 lowers.
void raiseGround(HeightField& field, const GroundDab& dab, float direction = 1);
void smoothGround(HeightField& field, const GroundDab& dab);
void flattenGround(HeightField& field, const GroundDab& dab, float height);
/// Adds bumps about half as wide as the brush. Another dab at the same place makes the same ones higher.
void roughenGround(HeightField& field, const GroundDab& dab);
/// An even slope from `from` to the dab's centre, as wide as the dab, whatever its strength.
void rampGround(HeightField& field, const Vec3& from, const GroundDab& to);
/// The cells whose middles lie under the dab, and at least the one at its centre.
void setHoles(HeightField& field, const GroundDab& dab, bool isHole);

/// `start` is the field as it was when the stroke began. See Dab::painted.
void paintLayer(HeightField& field, const HeightField& start, const GroundDab& dab, int layer);
/// The same for the vertex colour. `target` gives the colour that a point is led towards, from the one that it began
/// with.
void paintGroundColour(HeightField& field, const HeightField& start, const GroundDab& dab,
                       const std::function<plb::Bgra(plb::Bgra)>& target);

/// Stretches the heights, from the lowest upwards, until the highest is this far above it. Flat ground stays so.
void setRelief(HeightField& field, float relief);

} // namespace psy
