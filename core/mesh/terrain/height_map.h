#pragma once

#include "core/mesh/terrain/height_field.h"

/// Height maps: images, with -Z at the top, and RAW files as Unity has them: little-endian, with no header, and from
/// the bottom row up. These throw an Error that names the file.
namespace psy {

/// The heights of black and of white.
using HeightRange = std::array<float, 2>;

/// The field with the heights of a file, on a grid of as many points as that has pixels, within the limit. A PNG that
/// was written here brings its own range. Any other map gets the field's, or on flat ground a sixth of its width.
HeightField withHeightMap(const HeightField& field, const QString& path);

/// In sixteen bits, from the lowest point to the highest. It is RAW if the name says so, and else a PNG.
HeightRange writeHeightMap(const HeightField& field, const QString& path);

} // namespace psy
