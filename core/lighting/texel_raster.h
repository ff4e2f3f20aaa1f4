#pragma once

#include "core/base/math.h"

namespace psy {

/// A triangle on a sheet, in texels.
class SheetTriangle {
public:
    struct Nearest {
        Vec2 point;
        /// Of the second and third corners.
        Vec2 weights;
    };

    explicit SheetTriangle(const std::array<Vec2, 3>& corners);

    /// What a step across and down does to the weights. Zero if it has no area.
    const Eigen::Matrix2f& toWeights() const { return m_toWeights; }
    /// The first and last row, or column of a row, that filtering reads for it. They may be off the sheet.
    std::array<int, 2> rows() const;
    std::array<int, 2> columnsOf(int row) const;
    Nearest nearestTo(const Vec2& point) const;

private:
    std::array<Vec2, 3> m_corners;
    Eigen::Matrix2f m_toWeights = Eigen::Matrix2f::Zero();
    bool m_hasArea = false;
};

} // namespace psy
