#include "core/animation/rig.h"

namespace psy {

Affine jointTransform(const plb::Joint& joint) {
    const bool unturned = joint.rotationDegrees == Vec3::Constant(-1);
    return composeTransform(joint.position, joint.rotationDegrees * (unturned ? 0 : toRadians(1)), Vec3::Ones());
}

void blendPose(RigPose& pose, const RigPose& other, float share) {
    for (std::size_t index = 0; index < pose.size(); ++index) {
        JointPose& joint = pose[index];
        joint.translation += share * (other[index].translation - joint.translation);
        joint.rotation = joint.rotation.slerp(share, other[index].rotation).normalized();
        joint.scale += share * (other[index].scale - joint.scale);
    }
}

Rig::Rig(std::span<const plb::Skeleton> skeletons) {
    for (const plb::Skeleton& skeleton : skeletons) {
        add(skeleton.root, -1);
    }
    m_inverseBinds = worlds(m_bindPose);
    for (Affine& bind : m_inverseBinds) {
        bind = bind.inverse(Eigen::Isometry);
    }
}

void Rig::add(const plb::Joint& joint, int parent) {
    const int index = static_cast<int>(m_joints.size());
    m_joints.push_back({joint.name.text, joint.id, parent});
    m_bindPose.push_back({joint.position, Quat(jointTransform(joint).linear()).normalized()});
    m_indices.emplace(joint.id, index);
    for (const plb::Joint& child : joint.children) {
        add(child, index);
    }
    m_joints[index].end = static_cast<int>(m_joints.size());
}

int Rig::indexOfId(u16 id) const {
    const auto found = m_indices.find(id);
    return found == m_indices.end() ? -1 : found->second;
}

std::vector<Affine> Rig::worlds(const RigPose& pose) const {
    // Without the joints' own scales at first, so that a scale of 0 need not be undone for the children.
    std::vector<Affine> places(m_joints.size(), Affine::Identity());
    for (std::size_t index = 0; index < places.size(); ++index) {
        Affine& place = places[index];
        place.linear() = pose[index].rotation.toRotationMatrix();
        place.translation() = pose[index].translation;
        if (const int parent = m_joints[index].parent; parent >= 0) {
            place.translation().array() *= pose[parent].scale.array();
            place = places[parent] * place;
        }
    }
    for (std::size_t index = 0; index < places.size(); ++index) {
        places[index].scale(pose[index].scale);
    }
    return places;
}

std::vector<Affine> Rig::skinMatrices(const RigPose& pose) const {
    std::vector<Affine> matrices = worlds(pose);
    for (std::size_t index = 0; index < matrices.size(); ++index) {
        matrices[index] = matrices[index] * m_inverseBinds[index];
    }
    return matrices;
}

} // namespace psy
