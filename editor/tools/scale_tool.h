#pragma once

#include "editor/tools/manipulator.h"

namespace psy {

/// Arms along the axes, and a middle for all three.
class ScaleTool : public Manipulator {
public:
    /// The handle after the three axes.
    static constexpr int uniform = 3;

    using Manipulator::Manipulator;
    std::vector<Handle> handles(const Camera& camera) const override;

protected:
    std::unique_ptr<Gesture> begin(int handle, const Pointer& press) const override;
    QString idleHint() const override;
};

} // namespace psy
