#pragma once

#include "core/plb/records.h"

#include <span>
#include <unordered_map>

namespace psy {

/// A joint's place in its parent, as a clip gives it.
struct JointPose {
    Vec3 translation = Vec3::Zero();
    Quat rotation = Quat::Identity();
    Vec3 scale = Vec3::Ones();
};

/// One for each joint of a Rig.
using RigPose = std::vector<JointPose>;

/// A joint's bound place in its parent.
Affine jointTransform(const plb::Joint& joint);

/// Moves `pose` by `share` of the way to `other`.
void blendPose(RigPose& pose, const RigPose& other, float share);

/// A mesh's skeletons as one list of joints, each skeleton depth first.
class Rig {
public:
    struct Joint {
        QString name;
        u16 id = 0;
        /// -1 for a skeleton's root.
        int parent = -1;
        /// The joints below this one run up to, and not including, this index.
        int end = 0;
    };

    Rig() = default;
    explicit Rig(std::span<const plb::Skeleton> skeletons);

    const std::vector<Joint>& joints() const { return m_joints; }
    /// The joint that a skin calls by this id, or -1.
    int indexOfId(u16 id) const;
    const RigPose& bindPose() const { return m_bindPose; }

    /// Each joint's place in the mesh. Open assumption: a joint's scale moves its children, but does not resize them.
    std::vector<Affine> worlds(const RigPose& pose) const;
    /// For each joint, what takes a vertex that follows it from the bound mesh to the posed one.
    std::vector<Affine> skinMatrices(const RigPose& pose) const;

private:
    void add(const plb::Joint& joint, int parent);

    std::vector<Joint> m_joints;
    RigPose m_bindPose;
    std::vector<Affine> m_inverseBinds;
    std::unordered_map<u16, int> m_indices;
};

} // namespace psy
