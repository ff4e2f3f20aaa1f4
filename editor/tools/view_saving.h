#pragma once

#include "core/project/saved_view.h"
#include "render/camera.h"

/// Cameras and sections, to and from the form in which a side file holds them.
namespace psy {

SavedView::Pose savedPose(const Camera& camera);
/// Nothing if no camera can stand so.
std::optional<Camera> cameraOf(const SavedView::Pose& pose);

SavedView::Cut savedSection(const Section& section);
/// Without any part that is out of range.
Section sectionOf(const SavedView::Cut& cut);

} // namespace psy
