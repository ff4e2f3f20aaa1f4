#pragma once

#include "core/level/level.h"

#include <QHash>

namespace psy {

class FragmentPose;
class MeshPose;

/// By the id that each mesh has in its own scene.
using MeshPoses = QHash<NodeId, std::shared_ptr<const MeshPose>>;

/// The meshes that are drawn otherwise than they rest.
struct ShownPoses {
    /// The level's own.
    MeshPoses meshes;
    /// Those of a prop's model, by the entity that shows it.
    QHash<NodeId, MeshPoses> models;
};

} // namespace psy
