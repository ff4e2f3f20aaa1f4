#include "editor/tools/view_saving.h"

#include <cmath>

namespace psy {

SavedView::Pose savedPose(const Camera& camera) {
    return {camera.pivot, camera.yawRadians, camera.pitchRadians, camera.halfHeight, camera.perspective > 0};
}

std::optional<Camera> cameraOf(const SavedView::Pose& pose) {
    if (!(pose.pivot.norm() < 1e9F && std::isfinite(pose.yawRadians) && std::abs(pose.pitchRadians) < pi &&
          pose.halfHeight > 1e-3F && pose.halfHeight < 1e9F)) {
        return {};
    }
    return Camera{pose.pivot, pose.yawRadians, pose.pitchRadians, pose.halfHeight, pose.perspective ? 1.0F : 0.0F};
}

SavedView::Cut savedSection(const Section& section) {
    return {section.height,
            section.box ? std::vector<Vec3>{section.box->min(), section.box->max()} : std::vector<Vec3>()};
}

Section sectionOf(const SavedView::Cut& cut) {
    const auto isInRange = [](const Vec3& corner) { return (corner.array().abs() <= Section::farthest).all(); };
    Section section;
    if (cut.height && std::abs(*cut.height) <= Section::farthest) {
        section.height = cut.height;
    }
    if (cut.box.size() == 2 && std::ranges::all_of(cut.box, isInRange)) {
        section.box = Box3(cut.box[0]).extend(cut.box[1]);
    }
    return section;
}

} // namespace psy
