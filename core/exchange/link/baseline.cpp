#include "core/exchange/link/baseline.h"

#include "core/base/hash.h"
#include "core/geometry/fragments.h"
#include "core/level/collision_edits.h"
#include "core/level/component_type.h"
#include "core/level/scene_conversion.h"
#include "core/level/texture_edits.h"
#include "core/lighting/bake_settings.h"
#include "core/optimise/merge.h"
#include "core/plb/serializer.h"
#include "core/texture/texture.h"

namespace psy {
namespace {

QString shortText(const Hash& hash) {
    return QString::number(hash.value() >> 16, 36);
}

void addDrawn(Hash& hash, const plb::Fragment& fragment) {
    hash.add(fragment.vertices).add(fragment.indices).add(fragment.uvs).add(fragment.skin.weights);
    hash.add(std::array{fragment.uvSets > 0 ? fragment.uvScale : 0, static_cast<float>(fragment.lod)});
    if (fragment.colours) {
        hash.add(*fragment.colours);
    }
    for (const plb::BlendShape& shape : fragment.blendShapes) {
        hash.add(shape.name.text).add(shape.deltas).add(std::array{shape.scale});
    }
}

} // namespace

PSY_COMPONENT(Baseline);

QString placeHash(const Node::Record& record) {
    if (const auto* mesh = std::get_if<plb::MeshBody>(&record)) {
        return shortText(Hash().add(mesh->position).add(mesh->rotation).add(mesh->scale));
    }
    if (std::holds_alternative<plb::DomainBody>(record)) {
        return {};
    }
    if (const auto* helper = std::get_if<Helper>(&record)) {
        return shortText(Hash().add(helper->position).add(helper->rotation).add(helper->scale));
    }
    Node unnamed{record};
    unnamed.setName({});
    return shortText(Hash().add(plb::write(sceneOf(unnamed.record))));
}

NodeHasher::NodeHasher(Level level) : m_level(std::move(level)) {
    for (const LevelTexture& texture : *m_level.textures) {
        const bool isOwn = texture.image && texture.origin != LevelTexture::Origin::Game;
        const QByteArray content =
            isOwn ? texture.image->frames.front().pixels : textureKey(texture.ref.path.text).toUtf8();
        m_textureHashes.push_back(static_cast<u32>(Hash().add(content).value() >> 32));
    }
}

NodeHasher NodeHasher::carriedTo(Level level) const {
    NodeHasher other = *this;
    other.m_level = std::move(level);
    return other;
}

QString NodeHasher::hashOf(plb::Material material) const {
    plb::forEachTextureIndex(material,
                             [&](u32& index) { index = index < m_textureHashes.size() ? m_textureHashes[index] : 0; });
    return shortText(Hash().add(materialKey(std::move(material))));
}

Baseline NodeHasher::baselineOf(NodeId id, const QStringList& materialNames) const {
    Baseline baseline{.place = placeHash(m_level[id].record)};
    if (const auto* lamp = m_level[id].components.find<LampSettings>()) {
        baseline.drawn = shortText(Hash().add(std::array{lamp->strength, lamp->range}));
    }
    const plb::MeshBody* mesh = m_level[id].mesh();
    if (!mesh) {
        return baseline;
    }
    Hash drawn;
    Box3 bounds;
    std::size_t triangles = 0;
    for (qsizetype index = 0; index < std::ssize(mesh->fragments); ++index) {
        const plb::Fragment& fragment = *mesh->fragments[index];
        addDrawn(drawn, fragment);
        bounds.extend(fragment.bounds);
        triangles += fragment.indices.size() / 3;
        if (fragment.isNearestLod()) {
            baseline.looks.push_back({hashOf(fragment.material), materialNames.value(index).simplified()});
        }
    }
    plb::MeshBody rig;
    rig.skeletons = mesh->skeletons;
    baseline.drawn = shortText((rig.skeletons.empty() ? drawn : drawn.add(plb::write(sceneOf(rig)))));
    baseline.outline = shortText(Hash().add(bounds.min()).add(bounds.max()).add(std::array{quint64{triangles}}));
    Hash solid;
    for (const auto& piece : collisionPieces(m_level, id)) {
        solid.add(piece->vertices);
        std::vector<plb::Polygon> polygons = piece->polygons;
        for (plb::Polygon& polygon : polygons) {
            polygon.factor = 0;
            polygon.navigation = 0;
        }
        solid.add(polygons);
        baseline.polygons += static_cast<int>(piece->polygons.size());
    }
    baseline.collision = shortText(solid);
    return baseline;
}

std::vector<Shared<plb::Collision>> collisionPieces(const Level& level, NodeId mesh) {
    std::vector<Shared<plb::Collision>> pieces;
    if (const auto& own = level[mesh].mesh()->collision) {
        pieces.push_back(*own);
    }
    for (const NodeId child : *level[mesh].children) {
        if (isCollisionPart(level[child])) {
            pieces.push_back(*level[child].mesh()->collision);
        }
    }
    return pieces;
}

void linkToFile(Assembly& assembly, ImportLink link) {
    Level& level = assembly.level;
    link.id = shortText(Hash().add(link.file.path).add(std::array{link.scale}));
    NodeIds ids;
    QStringList objects;
    for (const auto& [id, source] : assembly.sources) {
        if (!isCollisionPart(level[id]) || !level[level[id].parent].mesh()) {
            ids.push_back(id);
            objects.append(source.key);
        }
    }
    std::vector<Baseline> baselines(ids.size());
    {
        const NodeHasher hasher(level);
        parallelFor(ids.size(), [&](std::size_t index) {
            const Node& node = level[ids[index]];
            const NodeSource& source = assembly.sources.at(node.id);
            Baseline baseline = hasher.baselineOf(node.id, source.materialNames);
            baseline.link = link.id;
            baseline.object = source.key;
            baseline.parent = assembly.sources.contains(node.parent) ? assembly.sources.at(node.parent).key : QString();
            baselines[index] = std::move(baseline);
        });
    }
    for (std::size_t index = 0; index < ids.size(); ++index) {
        level.edit(ids[index]).components.set(std::move(baselines[index]));
    }
    link.objects = objects;
    link.partialTextures = assembly.partialTextures;
    level.components.set(ImportLinks{{link}});
}

} // namespace psy
