#pragma once

#include "core/author/texturing/face_textures.h"

/// Laying the textures of faces by hand. Each side of the target, or each curve with no seam, is treated on its own.
/// The faces keep their fragments, their collision and a shape's parameters. Points are in the world.
namespace psy {

enum class Fit { Both, Width, Height };
/// Makes the texture span each side `repeats` times, square to its edges. One way only, the image keeps its
/// proportions. It is upright and not mirrored, unless it was turned or flipped by hand.
void fitTextures(Level& level, const LookTarget& target, Fit fit, const Vec2& repeats = Vec2::Ones());

/// These two leave the `pivot` in its place, or else the middle of each side. A negative factor flips the texture.
void turnTextures(Level& level, const LookTarget& target, float degreesAnticlockwise,
                  const std::optional<Vec3>& pivot = {});
void scaleTextures(Level& level, const LookTarget& target, const Vec2& factors, const std::optional<Vec3>& pivot = {});
/// Moves the image towards its own right and bottom.
void shiftTextures(Level& level, const LookTarget& target, const Vec2& repeats);

enum class Justify { Left, Right, Top, Bottom, Centre };
void justifyTextures(Level& level, const LookTarget& target, Justify to);

/// Stands the image on an edge of a side's outline, with a corner at its left end. Sides that do not have the edge in
/// their plane are left alone. With none, each side takes its next edge anticlockwise.
void alignTextures(Level& level, const LookTarget& target, const std::optional<Segment>& edge = {});

/// Lays the texture in the world again, and wraps it round a round shape.
void resetTextures(Level& level, const LookTarget& target);

} // namespace psy
