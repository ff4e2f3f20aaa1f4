#include "render/mesh_pose.h"

#include "core/geometry/shape_deltas.h"

namespace psy {
namespace {

std::size_t usableBoneCount(const plb::Fragment& fragment) {
    const bool isSkinned =
        fragment.material.has(plb::material_flag::skinned) && fragment.skin.weights.size() == fragment.vertices.size();
    return isSkinned ? std::min(fragment.skin.jointIds.size(), FragmentPose::maxBones) : 0;
}

std::vector<plb::Vertex> shapedVertices(const plb::Fragment& fragment, const BlendWeights& weights) {
    std::vector<plb::Vertex> shaped;
    std::vector<Vec3> normalChanges;
    for (const plb::BlendShape& shape : fragment.blendShapes) {
        const float weight = weights.value(shape.name.text);
        if (weight == 0) {
            continue;
        }
        if (shaped.empty()) {
            shaped = fragment.vertices;
            normalChanges.assign(shaped.size(), Vec3::Zero());
        }
        forEachShapeDelta(shape, shaped.size(), [&](std::size_t vertex, const Vec3& offset, const Vec3& normal) {
            shaped[vertex].position += weight * offset;
            normalChanges[vertex] += weight * normal;
        });
    }
    for (std::size_t vertex = 0; vertex < shaped.size(); ++vertex) {
        if (u32& normal = shaped[vertex].packedNormal; !normalChanges[vertex].isZero()) {
            normal = packVector((unpackVector(normal) + normalChanges[vertex]).normalized());
        }
    }
    return shaped;
}

/// With no bones, the one box around them all.
std::vector<Box3> boxesOfBones(const plb::Fragment& fragment, const std::vector<plb::Vertex>& vertices) {
    const std::vector<BoneShares> shares = boneSharesOf(fragment);
    if (shares.empty()) {
        return {boundsOf(vertices)};
    }
    std::vector<Box3> boxes(usableBoneCount(fragment));
    for (std::size_t vertex = 0; vertex < vertices.size(); ++vertex) {
        if (const Vec3& position = vertices[vertex].position; position.allFinite()) {
            boxes[shares[vertex].bones[0]].extend(position);
            boxes[shares[vertex].bones[1]].extend(position);
        }
    }
    return boxes;
}

} // namespace

std::vector<BoneShares> boneSharesOf(const plb::Fragment& fragment) {
    const std::size_t count = usableBoneCount(fragment);
    std::vector<BoneShares> shares(count == 0 ? 0 : fragment.vertices.size());
    for (std::size_t vertex = 0; vertex < shares.size(); ++vertex) {
        const auto& [packed, weights] = fragment.skin.weights[vertex];
        const auto slot = [count](u32 bits) { return static_cast<u16>((bits & 0xFF) < count ? bits & 0xFF : 0); };
        const float ofSecond = weights[1] / (weights[0] + weights[1]);
        const bool isBlended = ofSecond > 0;
        shares[vertex] = {{slot(packed >> 16), slot(packed >> (isBlended ? 8 : 16))},
                          isBlended ? std::min(ofSecond, 1.0F) : 0};
    }
    return shares;
}

const std::vector<plb::Vertex>& FragmentPose::vertices() const {
    const std::vector<plb::Vertex>& unskinned = shaped.empty() ? m_source->vertices : shaped;
    if (bones.empty()) {
        return unskinned;
    }
    if (m_skinned.empty()) {
        m_skinned = unskinned;
        const std::vector<BoneShares> shares = boneSharesOf(*m_source);
        for (std::size_t vertex = 0; vertex < shares.size(); ++vertex) {
            const auto& [slot, ofSecond] = shares[vertex];
            const Vec4 rest = unskinned[vertex].position.homogeneous();
            m_skinned[vertex].position = (1 - ofSecond) * (bones[slot[0]] * rest) + ofSecond * (bones[slot[1]] * rest);
        }
    }
    return m_skinned;
}

const FragmentPose& MeshPose::of(const Shared<plb::Fragment>& fragment) const {
    const auto [entry, isNew] = m_fragments.try_emplace(fragment.identity());
    FragmentPose& pose = entry->second;
    if (!isNew) {
        return pose;
    }
    pose.m_source = fragment;
    pose.shaped = shapedVertices(*fragment, m_weights);
    auto& [kept, restingBoxes] = (*m_boxes)[fragment.identity()];
    if (restingBoxes.empty()) {
        kept = fragment;
        restingBoxes = boxesOfBones(*fragment, fragment->vertices);
    }
    const std::vector<Box3> boxes = pose.shaped.empty() ? restingBoxes : boxesOfBones(*fragment, pose.shaped);
    const bool isSkinned = m_skinOf && usableBoneCount(*fragment) > 0;
    // A vertex lies between the places to which its two bones take it, so within the box around both.
    for (std::size_t slot = 0; slot < boxes.size(); ++slot) {
        const Affine skin = isSkinned ? m_skinOf(fragment->skin.jointIds[slot]) : Affine::Identity();
        if (isSkinned) {
            pose.bones.emplace_back(skin.affine());
        }
        if (skin.matrix().allFinite()) {
            pose.bounds.extend(transformedBox(skin, boxes[slot]));
        }
    }
    return pose;
}

Box3 MeshPose::boundsOf(const Fragments& fragments) const {
    Box3 bounds;
    for (const auto& fragment : fragments) {
        bounds.extend(of(fragment).bounds);
    }
    return bounds;
}

} // namespace psy
