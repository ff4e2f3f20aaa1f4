#include "core/exchange/model/assembly.h"

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/exchange/model/clip_making.h"
#include "core/exchange/model/derived_data.h"
#include "core/exchange/model/lamps.h"
#include "core/exchange/model/mesh_loading.h"
#include "core/exchange/model/object_names.h"
#include "core/exchange/model/own_clip_targets.h"
#include "core/exchange/model/properties.h"
#include "core/exchange/model/recognition.h"
#include "core/exchange/model/records.h"
#include "core/exchange/model/rigs.h"
#include "core/level/collision_edits.h"
#include "core/level/entity_data.h"
#include "core/level/migration.h"
#include "core/level/node_names.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/level/texture_edits.h"
#include "core/level/transform_edits.h"

#include <QFileInfo>

namespace psy {
namespace {

using property::Kind;

class Assembler {
public:
    Assembler(const Model& model, const ImportOptions& options, Report& report)
        : m_model(model), m_options(options), m_report(report), m_rigs(model), m_level(m_result.level) {
        m_level.conventions = options.conventions;
    }

    Assembly assemble(const Progress& progress) {
        const float clipsBegin = m_model.clips.empty() ? 0.95F : 0.6F;
        const auto materials = importMaterials(m_model, m_level, m_report, progress.part(0, 0.2F));
        for (const ImportedMaterial& material : materials) {
            if (!material.partialTexture.isEmpty()) {
                m_result.partialTextures.append(material.partialTexture);
            }
        }
        for (int index = 0; index < std::ssize(m_model.nodes); ++index) {
            const ModelNode& node = m_model.nodes[index];
            Place place = node.parent < 0 ? Place() : m_places[node.parent];
            place.transform = place.transform * node.local;
            if (!(place.transform.matrix().array().abs() <= 1e9F).all()) {
                throw Error(Tr::tr("'%1' cannot be placed there: the numbers are too large.").arg(node.name));
            }
            m_places.push_back(add(index, place));
        }
        addRigs();
        linkEntities();
        attach(loadMeshes(m_model, m_orders, materials, m_options, m_report, progress.part(0.2F, clipsBegin)));
        if (m_ourTop < 0 && isVoid()) {
            throw Error(
                Tr::tr("It has no triangles to import. Points, lines and curves must be made into faces first."));
        }
        addClips(progress.part(clipsBegin, 0.95F));
        removeUnusedTextures(m_level);
        m_level.remapReferences([&](NodeId id) {
            const auto found = m_nodesByExportedId.find(static_cast<int>(id));
            return found == m_nodesByExportedId.end() ? noNode : found->second;
        });
        if (m_ourTop >= 0 && !m_model.nodes[m_ourTop].properties.contains(property::version)) {
            migration::markCollisionParts(m_level);
        }
        Level empty;
        empty.scene.version = m_level.scene.version;
        settle(empty, m_level, progress.part(0.95F, 1));
        fitDomainBounds(m_level);
        if (m_ourTop >= 0) {
            restoreDerivedData(m_level, m_model.nodes[m_ourTop].properties, m_exportedCollision, m_report);
        }
        return std::move(m_result);
    }

private:
    /// Where the children of a model's node go.
    struct Place {
        NodeId id = rootNode;
        /// From the model node's space to that of `id`.
        Affine transform = Affine::Identity();
        /// Whether a skeleton or blend shapes move it, so that it gets no collision.
        bool deforms = false;
    };

    /// A file of only empties has its uses, unlike one whose meshes came to nothing.
    bool isVoid() const {
        bool hasContent = m_orders.empty() && m_level.idLimit() > rootNode + 1;
        m_level.forEach([&](const Node& node) {
            hasContent =
                hasContent || (node.mesh() ? node.collision() || !node.mesh()->fragments.empty() : node.id != rootNode);
        });
        return !hasContent;
    }

    Place add(int index, Place place) {
        const ModelNode& node = m_model.nodes[index];
        const Kind kind = property::kindOf(node.properties);
        // What has been put under an editor-only node goes beside it.
        while (kind != Kind::Helper && m_level[place.id].kind() == NodeKind::Helper) {
            place.transform = localTransform(m_level[place.id]) * place.transform;
            place.id = m_level[place.id].parent;
        }
        const bool inMesh = m_level[place.id].mesh() != nullptr;
        const bool isEmpty = node.mesh < 0;
        if (const int holder = m_rigs.holderFor(index); holder >= 0 && holder != index) {
            return place;
        }
        if (isEmpty && !node.light && (m_rigs.isJoint(index) || kind == Kind::Rig || kind == Kind::Joint)) {
            place.deforms = true;
        } else if (node.leftOut) {
            return place;
        } else if (kind == Kind::Helper) {
            return addHelper(index, place);
        } else if (isEmpty && !inMesh && (kind == Kind::Level || kind == Kind::Domain)) {
            place.id = addDomain(index, place);
        } else if (!isEmpty && inMesh && kind == Kind::Part) {
            order(index, place);
        } else if (!isEmpty && inMesh && kind == Kind::Collision && !m_solidMeshes.contains(place.id)) {
            m_solidMeshes.insert(place.id);
            MeshOrder& made = order(index, place);
            made.drawn = false;
            made.solid = true;
        } else if (isEmpty && kind != Kind::Mesh &&
                   (kind == Kind::Entity || node.properties.contains(property::scriptClass))) {
            addEntity(index, place);
        } else if (isEmpty && (kind == Kind::Light || (node.light && kind == Kind::Foreign))) {
            addLight(index, holderFor(place.id, "lights"), place.transform);
        } else if (!addTrigger(index, place)) {
            return addMesh(index, place);
        }
        return place;
    }

    NodeId addRecord(int index, NodeId parent, Node::Record record) {
        const ModelNode& node = m_model.nodes[index];
        const QString name = node.name.isEmpty() ? QFileInfo(m_model.path).completeBaseName() : node.name;
        if (node.properties[property::alias] != node.name) {
            const QString stored = m_names.keepOrNumber(static_cast<NodeKind>(record.index()), storableName(name));
            std::visit([&](auto& held) { held.name = stored; }, record);
        }
        const NodeId id = m_level.add(parent, {.record = std::move(record), .components = componentsOf(node)});
        m_nodesByExportedId.emplace(node.properties[property::id].toInt(), id);
        m_result.sources[id].key = m_keys.claim(name.simplified());
        return id;
    }

    Components componentsOf(const ModelNode& node) {
        QStringList problems;
        Components components = property::componentsOf(node.properties, problems);
        if (!problems.isEmpty()) {
            m_report.add(Tr::tr("Some editor settings of these could not be read: %1."), node.name);
        }
        return components;
    }

    Place addHelper(int index, const Place& place) {
        const NodeId id = addRecord(index, place.id, Helper{storableName(m_model.nodes[index].name)});
        const Decomposition parts = decompose(place.transform.linear());
        setLocalTransform(
            m_level, id,
            composeTransform(place.transform.translation(), eulerFromRotation(parts.rotation), parts.scale));
        return {id};
    }

    NodeId holderFor(NodeId parent, const char* name) {
        if (m_level[parent].mesh()) {
            return parent;
        }
        NodeId& holder = m_holders[{parent, name}];
        if (holder == noNode) {
            plb::MeshBody mesh;
            mesh.name = name;
            holder = m_level.add(parent, {mesh});
            m_result.sources[holder].key = m_keys.claim(QString('/') + name);
        }
        return holder;
    }

    NodeId addDomain(int index, const Place& place) {
        const ModelNode& node = m_model.nodes[index];
        if (m_ourTop >= 0 || place.id != rootNode || property::kindOf(node.properties) != Kind::Level) {
            return addRecord(index, place.id, importedDomain(node));
        }
        m_ourTop = index;
        m_level.components = componentsOf(node);
        m_nodesByExportedId.emplace(node.properties[property::id].toInt(), rootNode);
        if (const auto scene = property::decode(node.properties)) {
            m_level.scene.version = scene->version;
            m_level.edit(rootNode).record = importedDomain(node);
        }
        return rootNode;
    }

    void addEntity(int index, const Place& place) {
        const ModelNode& node = m_model.nodes[index];
        const Affine world = worldTransform(m_level, place.id) * place.transform;
        const NodeId id = addRecord(index, domainOf(m_level, place.id), importedEntity(m_model, node, world, m_report));
        m_entities.emplace_back(id, index);
        // Its own copy of its data counts, since it may have gone to another domain.
        const auto exported = property::decode(node.properties);
        const plb::EntityData* found = entityDataOf(m_level, id);
        if (!exported || exported->root.entityData.empty()) {
            m_level.edit(id).as<plb::Entity>()->data = plb::noIndex;
        } else if (const auto& data = exported->root.entityData[0];
                   !found || found->tag != data.tag || found->bytes != data.bytes) {
            giveEntityData(m_level, id, data);
        }
    }

    void addLight(int index, NodeId mesh, const Affine& transform) {
        const ModelNode& node = m_model.nodes[index];
        importLampSettings(m_model, node, m_level.edit(addRecord(index, mesh, importedLight(node, transform))));
    }

    bool addTrigger(int index, const Place& place) {
        const ModelNode& node = m_model.nodes[index];
        const Kind kind = property::kindOf(node.properties);
        if (kind != Kind::Trigger && (kind != Kind::Foreign || !naming::isTrigger(node.name))) {
            return false;
        }
        const auto trigger =
            m_rigs.holderFor(index) < 0 ? importedTrigger(m_model, node, place.transform) : std::nullopt;
        if (trigger) {
            addRecord(index, holderFor(place.id, "triggers"), *trigger);
        } else {
            m_report.add(Tr::tr("Only a box can be a trigger, so these became meshes: %1."), node.name);
        }
        return trigger.has_value();
    }

    Place addMesh(int index, const Place& parent) {
        const ModelNode& node = m_model.nodes[index];
        const Kind kind = property::kindOf(node.properties);
        const bool skinned = m_rigs.holderFor(index) >= 0;
        // Joints have no scale, so a rig is simplest at its real size.
        const ScaleUse scaleUse = skinned                 ? ScaleUse::Bake
                                  : m_model.hasUnitScales ? ScaleUse::BakeUnits
                                                          : ScaleUse::Keep;
        auto [mesh, remainder] = importedMesh(node, parent.transform, scaleUse, m_report);
        const auto exportedCollision = std::exchange(mesh.collision, std::nullopt);
        Place place{addRecord(index, parent.id, std::move(mesh)), remainder,
                    parent.deforms || skinned || (node.mesh >= 0 && m_model.meshes[node.mesh].hasMorphs)};
        if (exportedCollision) {
            m_exportedCollision.emplace(place.id, *exportedCollision);
        }
        if (kind == Kind::Mesh) {
            m_meshesByExportedId.emplace(node.properties[property::id].toInt(), place.id);
        }
        if (node.light) {
            addLight(index, place.id, remainder);
        }
        if (node.mesh >= 0 && !skinned) {
            const bool onlySolid =
                kind == Kind::Collision || (kind == Kind::Foreign && naming::isCollisionOnly(node.name));
            MeshOrder& made = order(index, place);
            made.drawn = !onlySolid;
            made.solid = onlySolid || (kind == Kind::Foreign && !place.deforms && !naming::hasNoCollision(node.name));
            if (made.solid) {
                m_solidMeshes.insert(place.id);
            }
        }
        if (node.mesh >= 0 && !skinned && node.parent >= 0 && m_rigs.isJoint(node.parent)) {
            m_report.add(Tr::tr("These hang from a joint without being skinned to it, and will not follow it: %1."),
                         node.name);
        }
        return place;
    }

    MeshOrder& order(int index, const Place& place) {
        const ModelNode& node = m_model.nodes[index];
        m_orderedFor.push_back(place.id);
        const auto octree = m_level[place.id].components.get<OctreeSettings>();
        return m_orders.emplace_back(MeshOrder{.mesh = node.mesh,
                                               .name = node.name,
                                               .transform = place.transform,
                                               .world = worldTransform(m_level, place.id) * place.transform,
                                               .shapeWeights = node.shapeWeights,
                                               .lod = static_cast<u8>(node.properties[property::lod].toInt()),
                                               .surface = property::surfaceOf(node.properties).value_or(0),
                                               .octree = octree,
                                               .properties = node.properties});
    }

    /// Of the meshes that were exported under this id, which Blender's copies share, the first for which `fits` holds.
    NodeId exportedMesh(const QJsonValue& id, const std::function<bool(NodeId)>& fits) const {
        const auto [first, last] = m_meshesByExportedId.equal_range(id.toInt(-1));
        const auto found = std::find_if(first, last, [&](const auto& entry) { return fits(entry.second); });
        return found == last ? noNode : found->second;
    }

    void addRigs() {
        for (int index = 0; index < std::ssize(m_model.nodes); ++index) {
            const ModelNode& node = m_model.nodes[index];
            if (const NodeId id = m_places[index].id; m_rigs.holdsSkeletons(index) && m_level[id].mesh()) {
                auto skeletons = m_rigs.skeletons(index, worldTransform(m_level, id), m_level[id].mesh()->skeletons);
                m_level.edit(id).mesh()->skeletons = std::move(skeletons);
            }
            const int holder = m_rigs.holderFor(index);
            if (holder < 0 || !m_level[m_places[holder].id].mesh()) {
                continue;
            }
            const NodeId top = m_places[holder].id;
            const NodeId ours =
                exportedMesh(node.properties[property::mesh], [&](NodeId id) { return isWithin(m_level, id, top); });
            if (ours == noNode && holder != index) {
                m_report.add(Tr::tr("These share a skeleton with another mesh, and were joined to it: %1."), node.name);
            }
            const NodeId id = ours == noNode ? top : ours;
            const Affine transform = worldTransform(m_level, id).inverse() * m_rigs.placement(index);
            const bool isRounding = transform.linear().isIdentity(1e-5F) && transform.translation().isZero(0.01F);
            order(index, {id, isRounding ? Affine::Identity() : transform}).jointIds = m_rigs.jointIds(index);
        }
    }

    void addClips(const Progress& progress) {
        if (!m_model.clips.empty()) {
            NodeIds made(m_places.size());
            std::ranges::transform(m_places, made.begin(), &Place::id);
            const std::vector<ClipTarget> targets = ownClipTargets(m_model, m_rigs, m_level, made);
            addOwnClips(m_level, makeClips(m_model, targets, m_options.clips, m_report, progress));
        }
    }

    void linkEntities() {
        QSet<NodeId> taken;
        for (const auto& entry : m_entities) {
            const NodeId entity = entry.first;
            const QJsonValue id = m_model.nodes[entry.second].properties[property::mesh];
            const auto isBeside = [&](NodeId mesh) { return m_level[mesh].parent == m_level[entity].parent; };
            NodeId mesh = exportedMesh(id, [&](NodeId other) { return isBeside(other) && !taken.contains(other); });
            mesh = mesh == noNode ? exportedMesh(id, isBeside) : mesh;
            taken.insert(m_level.edit(entity).linkedMesh = mesh);
            if (mesh == noNode && !id.isUndefined()) {
                m_report.add(Tr::tr("The mesh that %1 pointed at is no longer beside it."), m_level[entity].name());
            }
        }
    }

    void attach(const std::vector<std::shared_ptr<const LoadedMesh>>& loaded) {
        for (std::size_t index = 0; index < loaded.size(); ++index) {
            const NodeId id = m_orderedFor[index];
            Fragments& fragments = m_level.edit(id).mesh()->fragments;
            fragments.insert(fragments.end(), loaded[index]->fragments.begin(), loaded[index]->fragments.end());
            m_result.sources[id].materialNames += loaded[index]->materialNames;
            if (!loaded[index]->collision.empty()) {
                addCollision(id, loaded[index]->collision);
            }
        }
    }

    /// attachCollision would remove the parts of a collision that we exported, which are meshes of their own.
    void addCollision(NodeId id, const std::vector<Shared<plb::Collision>>& pieces) {
        if (pieces.size() == 1) {
            m_level.edit(id).mesh()->collision = pieces[0];
        } else {
            attachCollision(m_level, id, pieces);
        }
    }

    const Model& m_model;
    const ImportOptions& m_options;
    Report& m_report;
    Rigs m_rigs;
    Assembly m_result;
    Level& m_level;
    std::vector<Place> m_places;
    /// The node that stands for the root of a level that we exported.
    int m_ourTop = -1;
    NodeNames m_names;
    UniqueNames m_keys;
    std::map<std::pair<NodeId, QString>, NodeId> m_holders;
    std::multimap<int, NodeId> m_meshesByExportedId;
    /// The first of Blender's copies, which share an id.
    std::map<int, NodeId> m_nodesByExportedId;
    std::map<NodeId, Shared<plb::Collision>> m_exportedCollision;
    std::vector<std::pair<NodeId, int>> m_entities;
    QSet<NodeId> m_solidMeshes;
    std::vector<MeshOrder> m_orders;
    NodeIds m_orderedFor;
};

} // namespace

Assembly assembleLevel(Model model, const ImportOptions& options, Report& report, const Progress& progress) {
    recogniseOurExport(model, report);
    leaveOutHidden(model, report);
    unposeAnimatedShapes(model);
    return Assembler(model, options, report).assemble(progress);
}

} // namespace psy
