#pragma once

#include "core/base/math.h"

namespace psy {

/// The size of a texture on a shape at a tiling of 1.
inline constexpr float unitsPerRepeat = 200;

/// Lays a texture through space, so that a face which has one can be stretched without stretching its texture.
struct TextureFrame {
    /// Only a plain frame follows the world. The others stay on their face, and a fitted one stretches with its shape.
    enum class Laying : u32 { Plain, ByHand, Fitted };

    /// How much U and V grow for a unit along each axis.
    Vec3 u = Vec3::Zero(), v = Vec3::Zero();
    Vec2 offset = Vec2::Zero();
    Laying laying = Laying::Plain;

    bool isByHand() const { return laying != Laying::Plain; }
    Vec2 change(const Vec3& step) const { return {u.dot(step), v.dot(step)}; }
    Vec2 uvAt(const Vec3& position) const { return change(position) + offset; }
    /// The frame that gives each point the UV that this one gives `transform * point`.
    TextureFrame after(const Affine& transform) const;
    /// The frame that keeps the texture on points that are transformed.
    TextureFrame carriedBy(const Affine& transform) const { return after(transform.inverse()); }

    bool operator==(const TextureFrame&) const = default;
};

/// For a surface that faces `normal`: unstretched at any slope, and upright on a wall.
TextureFrame worldFrame(const Vec3& normal, float repeatsPerUnit = 1 / unitsPerRepeat);

/// The frame that gives a triangle these UVs and is constant along its normal. Nothing if it has no area.
std::optional<TextureFrame> frameThrough(const Triangle& corners, const std::array<Vec2, 3>& uvs);

/// The frame of a shape's face after a change of parameters. It had `old` and lay like `was`, and now lies like `is`
/// and would by itself get `made`. `stretch` takes the shape's old box to the new one.
std::optional<TextureFrame> inheritedFrame(const std::optional<TextureFrame>& made,
                                           const std::optional<TextureFrame>& old, const Triangle& was,
                                           const Triangle& is, const Affine& stretch);

/// Takes one box to another. It does not scale along an axis on which either is flat.
Affine stretchBetween(const Box3& from, const Box3& to);

} // namespace psy
