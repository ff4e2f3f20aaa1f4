#pragma once

#include "core/level/level.h"
#include "core/texture/texture.h"

#include <QImage>

/// Small square pictures, made on any thread and without OpenGL.
namespace psy {

/// The first frame over a chequerboard. `proportions` is a width over a height to show it at, in place of its own.
QImage textureThumbnail(const Texture& texture, int side, std::optional<float> proportions = {});
/// The nearest level of detail, seen from above a corner, with each fragment's first texture.
/// It frames `bounds`, or else the part that can be played in.
QImage sceneThumbnail(const Level& level, int side, const std::optional<Box3>& bounds = {});

} // namespace psy
