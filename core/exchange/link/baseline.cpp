#include "core/exchange/link/baseline.h"

#include "core/exchange/model/properties.h"
#include "core/geometry/fragments.h"
#include "core/level/collision_edits.h"
#include "core/level/copy_edits.h"
#include "core/level/settings.h"
#include "core/level/texture_edits.h"
#include "core/optimise/merge.h"
#include "core/plb/serializer.h"
#include "core/texture/texture.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace psy {
namespace {

/// Unlike qHash, the same on every machine and in every version, so that it can be saved.
class StableHash {
public:
    StableHash& addBytes(const void* data, std::size_t size) {
        m_value = XXH3_64bits_withSeed(data, size, m_value);
        return *this;
    }
    template <class Values>
    StableHash& add(const Values& values) {
        return addBytes(values.data(), static_cast<std::size_t>(values.size()) * sizeof *values.data());
    }

    u32 word() const { return static_cast<u32>(m_value >> 32); }
    QString text() const { return QString::number(m_value >> 16, 36); }

private:
    quint64 m_value = 0;
};

QString placeHash(Node::Record record) {
    if (const auto* mesh = std::get_if<plb::MeshBody>(&record)) {
        return StableHash().add(mesh->position).add(mesh->rotation).add(mesh->scale).text();
    }
    if (std::holds_alternative<plb::DomainBody>(record)) {
        return {};
    }
    std::visit([](auto& held) { held.name = {}; }, record);
    return StableHash().add(plb::write(property::sceneOf(record))).text();
}

void addDrawn(StableHash& hash, const plb::Fragment& fragment) {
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

std::optional<Baseline> Baseline::of(const Node& node) {
    const QStringList parts = node.settings[key].toString().split('\t');
    if (parts.size() != 9) {
        return {};
    }
    return Baseline{parts[0], parts[1], parts[2], parts[3], parts[4], parts[5], parts[6], parts[7].toInt(), parts[8]};
}

void Baseline::store(QJsonObject& settings) const {
    settings.insert(
        key, QStringList{link, object, parent, place, drawn, outline, collision, QString::number(polygons), looks}.join(
                 '\t'));
}

NodeHasher::NodeHasher(Level level) : m_level(std::move(level)) {
    for (const LevelTexture& texture : *m_level.textures) {
        const bool isOwn = texture.image && texture.origin != LevelTexture::Origin::Game;
        const QByteArray content =
            isOwn ? texture.image->frames.front().pixels : textureKey(texture.ref.path.text).toUtf8();
        m_textureHashes.push_back(StableHash().add(content).word());
    }
}

QString NodeHasher::hashOf(plb::Material material) const {

    plb::forEachTextureIndex(material,
                             [&](u32& index) { index = index < m_textureHashes.size() ? m_textureHashes[index] : 0; });
    return StableHash().add(materialKey(std::move(material))).text();
}

Baseline NodeHasher::baselineOf(NodeId id, const QStringList& materialNames) const {
    Baseline baseline{.place = placeHash(m_level[id].record)};
    const plb::MeshBody* mesh = m_level[id].mesh();
    if (!mesh) {
        return baseline;
    }
    StableHash drawn;
    Box3 bounds;
    std::size_t triangles = 0;
    QStringList looks;
    for (qsizetype index = 0; index < std::ssize(mesh->fragments); ++index) {
        const plb::Fragment& fragment = *mesh->fragments[index];
        addDrawn(drawn, fragment);
        bounds.extend(fragment.bounds);
        triangles += fragment.indices.size() / 3;
        if (fragment.isNearestLod()) {
            looks.append(hashOf(fragment.material) + ' ' + materialNames.value(index).simplified());
        }
    }
    plb::MeshBody rig;
    rig.skeletons = mesh->skeletons;
    baseline.drawn = (rig.skeletons.empty() ? drawn : drawn.add(plb::write(property::sceneOf(rig)))).text();
    baseline.outline = StableHash().add(bounds.min()).add(bounds.max()).add(std::array{quint64{triangles}}).text();
    baseline.looks = looks.join('\n');
    StableHash solid;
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
    baseline.collision = solid.text();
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

void storeLink(Level& level, const ImportLink& link) {
    QJsonObject entry;
    writeSetting(entry, link);
    level.settings[link.id] = entry;
}

void linkToFile(Assembly& assembly, ImportLink link) {
    Level& level = assembly.level;
    link.id = importLinkPrefix + StableHash().add(link.file).add(std::array{link.scale}).text();
    NodeIds ids;
    QStringList objects;
    for (const auto& [id, source] : assembly.sources) {
        if (!isCollisionPart(level[id]) || !level[level[id].parent].mesh()) {
            ids.push_back(id);
            objects.append(source.key);
        }
    }
    std::vector<QJsonObject> settings(ids.size());
    {
        const NodeHasher hasher(level);
        parallelFor(ids.size(), [&](std::size_t index) {
            const Node& node = level[ids[index]];
            const NodeSource& source = assembly.sources.at(node.id);
            Baseline baseline = hasher.baselineOf(node.id, source.materialNames);
            baseline.link = link.id;
            baseline.object = source.key;
            baseline.parent = assembly.sources.contains(node.parent) ? assembly.sources.at(node.parent).key : QString();
            baseline.store(settings[index] = node.settings);
        });
    }
    for (std::size_t index = 0; index < ids.size(); ++index) {
        level.edit(ids[index]).settings = std::move(settings[index]);
    }
    link.objects = objects.join('\n');
    storeLink(level, link);
}

} // namespace psy
