#pragma once

#include "editor/tools/manipulator.h"

namespace psy {

/// Three rings, a view ring and a trackball.
class RotateTool : public Manipulator {
public:
    /// The handles after the three axes.
    static constexpr int viewRing = 3, trackball = 4;

    using Manipulator::Manipulator;
    std::vector<Handle> handles(const Camera& camera) const override;

protected:
    std::unique_ptr<Gesture> begin(int handle, const Pointer& press) const override;
    QString idleHint() const override;
};

} // namespace psy
