#pragma once

#include "editor/features/cutscenes/open_cutscene.h"
#include "editor/tools/sketch.h"

/// A cutscene's paths and cameras, as they lie in the world.
namespace psy {

struct BlockFigure {
    Block block;
    bool isSelected = false;
    /// Empty for a block that goes nowhere.
    std::vector<Vec3> path;
    /// One for each of the block's.
    std::vector<Stance> keys;
};

/// The first of the selected blocks that have keys, and then the others that are nearest to the playhead.
std::vector<BlockFigure> blockFigures(OpenCutscene& open);
/// The stretches that are in front of the eye.
std::vector<std::vector<Vec2>> projectPath(const Camera& camera, std::span<const Vec3> path);
/// What is at the eye would fill the view, as just after a key was set from it.
bool isAtTheEye(const Camera& camera, const Vec3& point);

/// A camera's pyramid, at a size that stays the same on the screen.
struct FrustumFigure {
    FrustumFigure(const Camera& view, const Stance& camera, float lengthPixels = 90);

    Vec3 apex, centre;
    /// From the centre of its base to the sides.
    Vec3 right, up;

    /// The tip of the triangle that says which way is up.
    Vec3 crest() const { return centre + up + up.normalized() * (centre - apex).norm() * 0.3F; }
    void sketch(Sketch& sketch, const QColor& colour, const QColor& fill = Qt::transparent) const;
};

} // namespace psy
