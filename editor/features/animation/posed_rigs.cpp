#include "editor/features/animation/posed_rigs.h"

#include "editor/features/game/entity_models.h"
#include "editor/tools/views.h"

namespace psy {

PosedRigs::PosedRigs(Document& document) : m_document(document) {
    // After the views have followed the level.
    connect(&document.state<Views>(), &Views::nodesChanged, this, &PosedRigs::update);
    connect(&document.state<LoadedProps>(), &LoadedProps::changed, this, [this] {
        update();
        Q_EMIT modelsChanged();
    });
    connect(&document, &Document::committedChanged, this, [this] {
        m_models.removeIf([this](const auto& model) { return !m_document.committed().find(model.key()); });
    });
}

void PosedRigs::show(const QString& feature, QHash<NodeId, RigPlay> plays) {
    const auto isOwn = [&](const auto& shown) { return shown.first == feature; };
    if (plays.isEmpty() ? std::ranges::none_of(m_shown, isOwn)
                        : !m_shown.empty() && isOwn(m_shown.back()) && m_shown.back().second == plays) {
        return;
    }
    std::erase_if(m_shown, isOwn);
    if (!plays.isEmpty()) {
        m_shown.emplace_back(feature, std::move(plays));
    }
    update();
}

std::shared_ptr<const RiggedModel> PosedRigs::modelOf(NodeId id) {
    const Level* scene = &m_document.level();
    NodeId top = rigTopOf(*scene, id);
    if (top == noNode) {
        const PropModels& props = m_document.state<LoadedProps>().models;
        const auto prop = scene->find(id) ? props.constFind(shownModelKey((*scene)[id])) : props.cend();
        if (prop == props.cend() || !*prop) {
            return nullptr;
        }
        scene = &**prop;
        top = rootNode;
    }
    std::shared_ptr<const RiggedModel> model = m_models.value(id);
    if (!model || !model->isOf(*scene, top)) {
        model = std::make_shared<RiggedModel>(*scene, top, model.get());
    }
    if (model->isEmpty()) {
        m_models.remove(id);
        return nullptr;
    }
    return m_models[id] = model;
}

void PosedRigs::setRestingWeight(NodeId mesh, const QString& shape, float weight) {
    BlendWeights& weights = m_resting[mesh];
    weights[shape] = weight;
    if (std::ranges::all_of(std::as_const(weights), [](float each) { return each == 0; })) {
        m_resting.remove(mesh);
    }
    update();
}

void PosedRigs::update() {
    ShownPoses poses;
    for (const auto& [mesh, weights] : m_resting.asKeyValueRange()) {
        poses.meshes.insert(mesh, std::make_shared<MeshPose>(nullptr, weights));
    }
    for (const auto& [feature, plays] : m_shown) {
        for (const auto& [id, play] : plays.asKeyValueRange()) {
            const auto model = modelOf(id);
            if (model && rigTopOf(m_document.level(), id) == noNode) {
                poses.models.insert(id, model->pose(play));
            } else if (model) {
                poses.meshes.insert(model->pose(play, m_resting));
            }
        }
    }
    const bool isPosing = !poses.meshes.isEmpty() || !poses.models.isEmpty();
    if (std::exchange(m_isPosing, isPosing) || isPosing) {
        m_document.state<Views>().setPoses(std::move(poses));
    }
}

} // namespace psy
