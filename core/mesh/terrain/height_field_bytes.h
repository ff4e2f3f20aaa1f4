#pragma once

#include "core/mesh/terrain/height_field.h"

namespace psy {

/// Every point, exactly and compressed.
QByteArray writeGroundPoints(const HeightField& field);
/// Into a field with the grid that they were written from. False if they are not such points.
[[nodiscard]] bool readGroundPoints(const QByteArray& bytes, HeightField& field);

} // namespace psy
