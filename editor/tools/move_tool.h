#pragma once

#include "editor/tools/manipulator.h"

namespace psy {

/// Arrows along the axes, squares for the planes, and a ring for the view plane.
class MoveTool : public Manipulator {
public:
    /// The handles after the three axes. A plane is numbered by its normal.
    static constexpr int firstPlane = 3, viewPlane = 6;
    /// No handle: the plane of two axes that faces the view best, which snapping to a vertex or a surface may leave.
    static constexpr int facingPlane = 7;

    using Manipulator::Manipulator;
    std::vector<Handle> handles(const Camera& camera) const override;

protected:
    std::unique_ptr<Gesture> begin(int handle, const Pointer& press) const override;
    QString idleHint() const override;
};

} // namespace psy
