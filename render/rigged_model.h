#pragma once

#include "core/animation/clip.h"
#include "render/mesh_pose.h"
#include "render/shown_poses.h"

namespace psy {

/// A clip at one moment. With no clip, it moves nothing.
struct ClipTime {
    std::shared_ptr<const Clip> clip;
    double seconds = 0;
    bool loops = false;

    bool operator==(const ClipTime&) const = default;
};

/// What a model plays at one moment.
struct RigPlay {
    /// Each is laid over those before it, as a wave over a walk. One that does not fit does nothing.
    std::vector<ClipTime> clips;
    /// What they take over from, and how far they have: 1 is all the way.
    ClipTime before;
    float blend = 1;

    bool operator==(const RigPlay&) const = default;
};

QStringList blendShapeNames(const plb::MeshBody& mesh);
/// Whether it has anything for a clip to move.
bool canBePosed(const plb::MeshBody& mesh);

/// The meshes at and under one node of a scene that clips can move. A skin follows the skeletons of its own mesh, or
/// else of the nearest above it.
class RiggedModel {
public:
    /// `earlier` may be null. It only saves time, as after the model has moved.
    RiggedModel(Level scene, NodeId top, const RiggedModel* earlier = nullptr);

    /// Whether it would be the same if it were made now.
    bool isOf(const Level& scene, NodeId top) const;
    bool isEmpty() const { return m_meshes.empty(); }
    const std::vector<Rig>& rigs() const { return *m_rigs; }
    QStringList shapeNames() const;
    NodeIds meshes() const;

    /// Whether a clip moves any of its joints or, if it has no tracks, any of its shapes.
    bool fits(const Clip& clip) const;
    /// `resting` has, by mesh, the weights of the shapes that no clip moves. For one thread at a time.
    MeshPoses pose(const RigPlay& play, const QHash<NodeId, BlendWeights>& resting = {}) const;

private:
    struct Mesh {
        NodeId id;
        /// -1 if it has shapes alone.
        int rig;
        /// To the space of the mesh that holds the rig, unless it is that mesh.
        std::optional<Affine> toRig;
        QStringList shapes;
        std::shared_ptr<MeshPose::BoneBoxes> boxes;
    };

    void add(NodeId id, int rig, const Affine& toRig, const RiggedModel* earlier);

    /// Keeps `m_nodes` alive.
    Level m_scene;
    std::vector<const Node*> m_nodes;
    /// Poses keep them too.
    std::shared_ptr<std::vector<Rig>> m_rigs = std::make_shared<std::vector<Rig>>();
    std::vector<Mesh> m_meshes;
};

/// The mesh that stands for a node of a level in RiggedModel: its own or its entity's, or the one above that whose
/// skeletons move it. noNode for a node with no mesh.
NodeId rigTopOf(const Level& level, NodeId id);

} // namespace psy
