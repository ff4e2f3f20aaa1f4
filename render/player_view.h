#pragma once

#include "render/overlay.h"
#include "render/placed_scene.h"
#include "render/shown_poses.h"
#include "render/view_options.h"

#include <map>

namespace psy {

/// The level as a player sees it: also what the editor hides, and none of the editor's own marks. It only places what
/// the GPU has already, so it may change in every frame.
struct PlayerView {
    struct MovedMesh {
        NodeId id;
        /// In the world, from where the level has it.
        Affine shift;
    };
    struct Model {
        std::shared_ptr<const PlacedScene> scene;
        Affine pose;
        MeshPoses meshPoses;
    };

    /// The level's meshes that are drawn only as `moved` says. This must not change while the view is shown.
    QSet<NodeId> governed;
    std::vector<MovedMesh> moved;
    /// Of meshes among `moved`.
    MeshPoses meshPoses;
    /// In place of the editor's props, and of its overlays.
    std::vector<Model> models;
    std::map<QString, Overlay> overlays;
    std::optional<Fog> fog;
};

} // namespace psy
