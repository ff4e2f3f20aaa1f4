#include "render/rigged_model.h"

#include "core/level/queries.h"

namespace psy {
namespace {

/// Long loops would lose their precision as floats.
float secondsWithin(const ClipTime& time) {
    const double length = time.clip->seconds();
    return static_cast<float>(time.loops && length > 0 ? std::fmod(time.seconds, length) : time.seconds);
}

RigPose poseOfClips(const Rig& rig, std::span<const ClipTime> clips) {
    RigPose pose = rig.bindPose();
    for (const ClipTime& time : clips) {
        if (const auto binding = time.clip ? time.clip->bindTo(rig) : std::nullopt) {
            time.clip->applyTo(pose, *binding, secondsWithin(time), time.loops);
        }
    }
    return pose;
}

float weightInClips(const QString& shape, std::span<const ClipTime> clips, float weight) {
    for (const ClipTime& time : clips) {
        if (time.clip) {
            weight = time.clip->shapeWeight(shape, static_cast<float>(time.seconds), time.loops).value_or(weight);
        }
    }
    return weight;
}

} // namespace

QStringList blendShapeNames(const plb::MeshBody& mesh) {
    QStringList names;
    for (const auto& fragment : mesh.fragments) {
        for (const plb::BlendShape& shape : fragment->blendShapes) {
            names.append(shape.name.text);
        }
    }
    names.removeDuplicates();
    return names;
}

bool canBePosed(const plb::MeshBody& mesh) {
    return isRigged(mesh) ||
           std::ranges::any_of(mesh.fragments, [](const auto& fragment) { return !fragment->blendShapes.empty(); });
}

NodeId rigTopOf(const Level& level, NodeId id) {
    const Node* node = level.find(id);
    const Node* own = node && !node->mesh() ? level.find(node->linkedMesh) : node;
    if (!own || !own->mesh()) {
        return noNode;
    }
    for (const Node* above = own; canBePosed(*own->mesh()) && above->mesh(); above = &level[above->parent]) {
        if (!above->mesh()->skeletons.empty()) {
            return above->id;
        }
    }
    return own->id;
}

RiggedModel::RiggedModel(Level scene, NodeId top, const RiggedModel* earlier) : m_scene(std::move(scene)) {
    add(top, -1, Affine::Identity(), earlier);
}

void RiggedModel::add(NodeId id, int rig, const Affine& toRig, const RiggedModel* earlier) {
    const Node& node = m_scene[id];
    m_nodes.push_back(&node);
    const plb::MeshBody* mesh = node.mesh();
    const bool holdsRig = mesh && !mesh->skeletons.empty();
    if (holdsRig) {
        rig = static_cast<int>(m_rigs->size());
        m_rigs->emplace_back(mesh->skeletons);
    }
    const Affine own = holdsRig ? Affine::Identity() : toRig * localTransform(node);
    if (mesh && canBePosed(*mesh)) {
        const std::size_t index = m_meshes.size();
        const Mesh* was = earlier && index < earlier->m_meshes.size() ? &earlier->m_meshes[index] : nullptr;
        const bool looksTheSame = was && earlier->m_scene[was->id].mesh()->fragments == mesh->fragments;
        m_meshes.push_back({id, rig, holdsRig ? std::nullopt : std::optional(own), blendShapeNames(*mesh),
                            looksTheSame ? was->boxes : std::make_shared<MeshPose::BoneBoxes>()});
    }
    for (const NodeId child : *node.children) {
        add(child, rig, own, earlier);
    }
}

bool RiggedModel::isOf(const Level& scene, NodeId top) const {
    return m_nodes.front()->id == top &&
           std::ranges::all_of(m_nodes, [&](const Node* node) { return scene.find(node->id) == node; });
}

QStringList RiggedModel::shapeNames() const {
    QStringList names;
    for (const Mesh& mesh : m_meshes) {
        names += mesh.shapes;
    }
    names.removeDuplicates();
    return names;
}

NodeIds RiggedModel::meshes() const {
    NodeIds ids(m_meshes.size());
    std::ranges::transform(m_meshes, ids.begin(), &Mesh::id);
    return ids;
}

bool RiggedModel::fits(const Clip& clip) const {
    if (clip.tracks().empty()) {
        return std::ranges::any_of(shapeNames(),
                                   [&](const QString& shape) { return clip.shapeWeight(shape, 0, false).has_value(); });
    }
    return std::ranges::any_of(rigs(), [&](const Rig& rig) { return clip.bindTo(rig).has_value(); });
}

MeshPoses RiggedModel::pose(const RigPlay& play, const QHash<NodeId, BlendWeights>& resting) const {
    const float back = play.blend < 1 ? 1 - std::max(play.blend, 0.0F) : 0;
    const std::span before(&play.before, 1);
    auto skins = std::make_shared<std::vector<std::vector<Affine>>>();
    for (const Rig& rig : rigs()) {
        RigPose joints = poseOfClips(rig, play.clips);
        if (back > 0) {
            blendPose(joints, poseOfClips(rig, before), back);
        }
        skins->push_back(rig.skinMatrices(joints));
    }
    MeshPoses poses;
    for (const Mesh& mesh : m_meshes) {
        BlendWeights weights = resting.value(mesh.id);
        for (const QString& shape : mesh.shapes) {
            float& weight = weights[shape];
            weight = std::lerp(weightInClips(shape, play.clips, weight), weightInClips(shape, before, weight), back);
        }
        const auto skinOf = [rigs = m_rigs, skins, rig = mesh.rig, toRig = mesh.toRig](u16 jointId) {
            const int joint = (*rigs)[rig].indexOfId(jointId);
            const Affine skin = joint < 0 ? Affine::Identity() : (*skins)[rig][joint];
            return toRig ? Affine(toRig->inverse() * skin * *toRig) : skin;
        };
        poses.insert(mesh.id, std::make_shared<MeshPose>(mesh.rig < 0 ? MeshPose::SkinOf() : skinOf, std::move(weights),
                                                         mesh.boxes));
    }
    return poses;
}

} // namespace psy
