#pragma once

#include "core/level/level.h"

#include <QMap>
#include <unordered_map>

namespace psy {

/// From 0 to 1, by the shape's name. The fragments of a mesh share their shapes by name.
using BlendWeights = QMap<QString, float>;

/// What moves a skinned vertex, with the faults of a file taken out: both slots exist, and the weights sum to 1.
struct BoneShares {
    std::array<u16, 2> bones;
    float ofSecond;
};
/// One for each vertex, or none if the fragment has no skin that can be used.
std::vector<BoneShares> boneSharesOf(const plb::Fragment& fragment);

/// One fragment as a pose has it, in its mesh's space.
class FragmentPose {
public:
    /// The rows of an affine matrix, as the shader takes them.
    using Bone = Eigen::Matrix<float, 3, 4, Eigen::RowMajor>;
    /// A vertex names a bone in one byte.
    static constexpr std::size_t maxBones = 256;

    /// By slot. Empty unless it is skinned.
    std::vector<Bone> bones;
    /// With the blend shapes and before the skin. Empty if no shape moves them.
    std::vector<plb::Vertex> shaped;
    /// Holds every posed vertex, with some room to spare.
    Box3 bounds;

    /// The positions that the GPU draws, for picking. Worked out on first use.
    const std::vector<plb::Vertex>& vertices() const;

private:
    friend class MeshPose;

    Shared<plb::Fragment> m_source;
    mutable std::vector<plb::Vertex> m_skinned;
};

/// How a mesh's joints and blend shapes stand at one moment. It is only looked at, and on one thread.
class MeshPose {
public:
    /// Takes a vertex from where the mesh has it to where that joint now holds it.
    using SkinOf = std::function<Affine(u16 jointId)>;
    /// What stays the same from pose to pose: for each fragment, the box around the vertices of each bone.
    using BoneBoxes = std::unordered_map<const plb::Fragment*, std::pair<Shared<plb::Fragment>, std::vector<Box3>>>;

    /// With no `skinOf`, the joints rest. Give all poses of a mesh the same `boxes`.
    MeshPose(SkinOf skinOf, BlendWeights weights, std::shared_ptr<BoneBoxes> boxes = std::make_shared<BoneBoxes>())
        : m_skinOf(std::move(skinOf)), m_weights(std::move(weights)), m_boxes(std::move(boxes)) {}

    Affine skinOf(u16 jointId) const { return m_skinOf ? m_skinOf(jointId) : Affine::Identity(); }
    const BlendWeights& weights() const { return m_weights; }
    /// Lasts as long as this.
    const FragmentPose& of(const Shared<plb::Fragment>& fragment) const;
    Box3 boundsOf(const Fragments& fragments) const;

private:
    SkinOf m_skinOf;
    BlendWeights m_weights;
    std::shared_ptr<BoneBoxes> m_boxes;
    mutable std::unordered_map<const plb::Fragment*, FragmentPose> m_fragments;
};

/// `pose` may be null.
inline const std::vector<plb::Vertex>& posedVertices(const plb::Fragment& fragment, const FragmentPose* pose) {
    return pose ? pose->vertices() : fragment.vertices;
}

} // namespace psy
