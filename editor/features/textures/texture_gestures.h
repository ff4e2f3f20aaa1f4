#pragma once

#include "core/author/texturing/face_textures.h"
#include "editor/tools/manipulator.h"

/// Drags of the textures of the selected faces. They are measured on the plane of `laid`, about its point.
namespace psy {

/// While it snaps, the image's borders catch on the ends of the `outline`.
std::unique_ptr<Gesture> textureShiftGesture(const ToolContext& context, const LaidTexture& laid,
                                             const std::vector<Segment>& outline, const Pointer& press);
std::unique_ptr<Gesture> textureTurnGesture(const ToolContext& context, const LaidTexture& laid, const Pointer& press);
/// `axes` has a 1 for each of U and V that is scaled, and the pointer is followed along `direction`.
std::unique_ptr<Gesture> textureScaleGesture(const ToolContext& context, const LaidTexture& laid, const Vec2& axes,
                                             const Vec3& direction, const Pointer& press);

} // namespace psy
