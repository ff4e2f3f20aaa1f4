#pragma once

#include "core/exchange/model/clip_target.h"

namespace psy {

/// The nodes that a target's joints follow, with all that are above them, parents first.
std::vector<int> nodesThatMove(const Model& model, const ClipTarget& target);

/// Gives the poses, as a JAN holds them, that move a target's skin as a clip moves the model's.
class PoseSampler {
public:
    /// `nodes` are the `nodesThatMove` it, and `motions` those of the clip's that concern them.
    PoseSampler(const Model& model, const ClipTarget& target, std::span<const int> nodes,
                std::span<const NodeMotion* const> motions, bool packsRotations);

    /// Ask for the times in order.
    const RigPose& poseAt(double seconds);
    /// Whether a pose so far had shear, which a JAN cannot hold.
    bool wasSheared() const { return m_wasSheared; }

private:
    using Place = Eigen::Affine3d;
    using Turn = Eigen::Quaterniond;

    struct Node {
        /// Among these nodes, as are those of the joints. -1 is the model's world.
        int parent;
        Place local;
        const NodeMotion* motion = nullptr;
    };
    struct Joint {
        int node = -1;
        Place inNode;
        /// How far it is bound from where the model's joint is, in its parent.
        Eigen::Vector3d offset = Eigen::Vector3d::Zero();
    };
    /// A joint in the mesh.
    struct Frame {
        Eigen::Vector3d position = Eigen::Vector3d::Zero(), scale = Eigen::Vector3d::Ones();
        Turn turn = Turn::Identity();
    };

    const Place& worldOf(int node) const { return node < 0 ? m_toMesh : m_worlds[node]; }
    Frame frameOf(const Place& place, const Turn& expected, const Eigen::Vector3d& lastScale);
    void poseJoint(int index);

    const Rig& m_rig;
    const bool m_packsRotations;
    Place m_toMesh;
    std::vector<Node> m_nodes;
    std::vector<Joint> m_joints;
    std::vector<Place> m_worlds;
    /// Where each joint is meant to be, and where the keys put it.
    std::vector<Frame> m_wanted, m_reached;
    RigPose m_pose;
    bool m_wasSheared = false;
};

} // namespace psy
