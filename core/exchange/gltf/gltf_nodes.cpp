#include "core/exchange/gltf/gltf_nodes.h"

#include "core/base/tr.h"
#include "core/exchange/model/colours.h"
#include "core/exchange/model/derived_data.h"
#include "core/exchange/model/lamps.h"
#include "core/exchange/model/object_names.h"
#include "core/exchange/model/properties.h"
#include "core/exchange/model/rigs.h"
#include "core/geometry/fragments.h"
#include "core/level/entity_data.h"
#include "core/level/queries.h"
#include "core/level/scene_conversion.h"

#include <bit>

namespace psy::gltf {
namespace {

using naming::blenderName;
using property::Kind;

struct OutNode {
    OutNode(Kind kind, const QString& name) : name(name) { extras.insert(property::kind, property::nameOf(kind)); }

    void place(const Vec3& position, const Mat3& rotation, const Vec3& scale = Vec3::Ones()) {
        if (!position.isZero(0)) {
            json.insert(QLatin1StringView("translation"), jsonNumbers(toMetres(position)));
        }
        if (rotation.allFinite() && !rotation.isIdentity(0)) {
            json.insert(QLatin1StringView("rotation"), jsonNumbers(Quat(rotation).normalized().coeffs()));
        }
        if (!scale.isOnes(0)) {
            json.insert(QLatin1StringView("scale"), jsonNumbers(scale));
        }
    }

    QString name;
    /// With its mark, or empty.
    QString tag;
    QJsonObject json;
    QJsonObject extras;
    QJsonArray children;
};

/// That of a light is for its marker.
QString tagOf(const Node& node) {
    if (node.kind() == NodeKind::Domain) {
        return naming::tagMark + QString(node.id == rootNode ? naming::levelTag : naming::domainTag);
    }
    if (const auto* light = node.as<plb::Light>()) {
        return naming::tagMark + naming::lampTag(property::lookOf(*light), lampSettingsOf(node));
    }
    const plb::MeshBody* mesh = node.mesh();
    if (!scriptClassOf(node) ||
        (mesh && (mesh->fragments.empty() || (mesh->flags & plb::MeshBody::hasScriptFlag) == 0))) {
        return {};
    }
    constexpr qsizetype longestClass = 48;
    const QString& scriptClass = *scriptClassOf(node);
    const bool fits = scriptClass.toUtf8().size() <= longestClass && !scriptClass.contains(naming::tagMark);
    return naming::tagMark + (fits ? scriptClass : QString());
}

class NodeWriter {
public:
    NodeWriter(const Level& level, Writer& writer, MeshWriter& meshes, ClipWriter& clips, Report& report)
        : m_level(level), m_writer(writer), m_meshes(meshes), m_clips(clips), m_report(report),
          m_navigationMeshes(navigationMeshes(level)) {}

    QJsonObject write() {
        const int top = writeNode(m_level[rootNode], {});
        QJsonObject root{{"asset", QJsonObject{{"version", "2.0"}, {"generator", "PsyEdit " PSYEDIT_VERSION}}},
                         {"scene", 0},
                         {"scenes", QJsonArray{QJsonObject{{"nodes", QJsonArray{top}}}}}};
        if (!m_lights.isEmpty()) {
            root["extensionsUsed"] = QJsonArray{"KHR_lights_punctual"};
            root["extensions"] = QJsonObject{{"KHR_lights_punctual", QJsonObject{{"lights", m_lights}}}};
        }
        return root;
    }

private:
    /// The joints of the nearest mesh that has any.
    struct Joints {
        NodeId mesh = noNode;
        QJsonArray nodes;
        std::vector<Affine> worlds;
        QHash<u16, u16> slotsById;
    };

    int finish(OutNode node) {
        node.json.insert(QLatin1StringView("name"), node.name + node.tag);
        if (!node.tag.isEmpty()) {
            node.extras.insert(property::tagged, 1);
        }
        node.json.insert(QLatin1StringView("extras"), node.extras);
        if (!node.children.isEmpty()) {
            node.json.insert(QLatin1StringView("children"), node.children);
        }
        return m_writer.add(QStringLiteral("nodes"), node.json);
    }

    int writeNode(const Node& node, Joints joints) {
        constexpr std::array kinds{Kind::Domain, Kind::Mesh, Kind::Entity, Kind::Trigger, Kind::Light, Kind::Helper};
        const QString tag = tagOf(node);
        OutNode out(node.id == rootNode ? Kind::Level : kinds[node.record.index()],
                    blenderName(m_names, node.name(), {}, tag));
        out.tag = tag;
        out.extras.insert(property::id, qint64{node.id});
        property::addComponents(out.extras, node.id == rootNode ? m_level.components : node.components);
        if (out.name != node.name()) {
            out.extras[property::alias] = out.name;
        }
        if (const auto record = recordFor(node, out.name != node.name())) {
            out.extras[property::record] = property::encode(*record);
        }
        if (node.id == rootNode) {
            out.extras[property::version] = 2;
            addFingerprints(out.extras, m_level);
        } else if (node.mesh()) {
            describeMesh(out, node, joints);
        } else if (const auto* entity = node.as<plb::Entity>()) {
            describeEntity(out, *entity, node.linkedMesh);
        } else if (const auto* trigger = node.as<plb::Trigger>()) {
            out.place(trigger->position, rotationFromEuler(trigger->rotation));
            if (!trigger->extent.isEmpty() && std::isnormal(trigger->extent.sizes().norm())) {
                out.json["mesh"] = m_meshes.add(out.name, trigger->extent);
            }
        } else if (node.kind() == NodeKind::Light) {
            describeLight(out, node);
        } else if (const auto* helper = node.as<Helper>()) {
            out.place(helper->position, rotationFromEuler(helper->rotation), helper->scale);
        }
        for (const NodeId child : *node.children) {
            out.children.append(writeNode(m_level[child], joints));
        }
        return finish(std::move(out));
    }

    /// Nothing for a plain mesh, which glTF describes in full.
    std::optional<plb::Scene> recordFor(const Node& node, bool renamed) const {
        const plb::MeshBody* mesh = node.mesh();
        const bool navigated = m_navigationMeshes.contains(node.id);
        if (node.kind() == NodeKind::Helper) {
            return {};
        }
        if (mesh && !renamed && !navigated && mesh->flags == 0 && mesh->skeletons.empty() && mesh->affectors.empty()) {
            return {};
        }
        plb::Scene record = sceneOf(node.record);
        if (node.id == rootNode) {
            static_cast<plb::SceneBody&>(record) = m_level.scene;
        } else if (mesh) {
            record.root.meshes[0].fragments.clear();
            record.root.meshes[0].collision = navigated ? mesh->collision : std::nullopt;
        } else if (const plb::EntityData* data = entityDataOf(m_level, node.id)) {
            record.root.entityData = {*data};
        }
        return record;
    }

    void describeEntity(OutNode& out, const plb::Entity& entity, NodeId linkedMesh) const {
        out.place(entity.position, rotationFromEuler(entity.rotation), entity.scale);
        out.extras[property::scriptClass] = entity.scriptClass.text;
        if (entity.editVars) {
            out.extras[property::vars] = entity.editVars->text;
        }
        if (linkedMesh != noNode) {
            out.extras[property::mesh] = qint64{linkedMesh};
        }
    }

    void describeLight(OutNode& out, const Node& node) {
        const plb::Light& light = *node.as<plb::Light>();
        const plb::Light look = property::lookOf(light);
        const Vec3 linear = look.colour.unaryExpr(&linearFromSrgb).cwiseMin(1);
        const bool isSun = light.type == plb::Light::directional;
        const LampPower power = lampPowerOf(lampSettingsOf(node), isSun);
        QJsonObject json{{"name", out.name},
                         {"type", isSun ? "directional" : "point"},
                         {"color", jsonNumbers(linear)},
                         {"intensity", power.intensity}};
        if (!isSun) {
            json["range"] = power.rangeMetres;
        }
        if (light.type == plb::Light::spot) {
            json["type"] = "spot";
            json["spot"] = QJsonObject{{"innerConeAngle", look.coneAngles[0]}, {"outerConeAngle", look.coneAngles[1]}};
        }
        // Unless it is asked for lights, Blender leaves them out but keeps their children. This one is too small to
        // see.
        OutNode marker = out;
        marker.place(Vec3::Zero(), Mat3::Identity(), Vec3::Constant(0.01F));
        out.children.append(finish(std::move(marker)));
        out.tag.clear();
        out.extras[property::intensity] = power.intensity;
        out.place(light.position, rotationBetween(-Vec3::UnitZ(), light.direction));
        out.json["extensions"] = QJsonObject{{"KHR_lights_punctual", QJsonObject{{"light", m_lights.size()}}}};
        m_lights.append(json);
    }

    void describeMesh(OutNode& out, const Node& node, Joints& joints) {
        const plb::MeshBody& mesh = *node.mesh();
        out.place(mesh.position, rotationFromEuler(mesh.rotation), mesh.scale);
        if ((mesh.flags & plb::MeshBody::hasScriptFlag) != 0) {
            out.extras[property::scriptClass] = mesh.scriptClass.text;
            out.extras[property::vars] = mesh.editVars.text;
        }
        if (!mesh.skeletons.empty()) {
            joints = {node.id};
            OutNode rig(Kind::Rig, blenderName(m_names, node.name(), ".rig"));
            UniqueNames jointNames;
            for (const plb::Skeleton& skeleton : mesh.skeletons) {
                rig.children.append(writeJoint(skeleton.root, worldTransform(m_level, node.id), joints, jointNames));
            }
            out.children.append(finish(std::move(rig)));
        }
        writeParts(out, node, joints);
        const plb::Collision* collision = node.collision();
        if (collision && std::ranges::any_of(collision->polygons,
                                             [&](const auto& polygon) { return isExportable(*collision, polygon); })) {
            OutNode solid(Kind::Collision, blenderName(m_names, node.name(), QStringLiteral("-colonly")));
            solid.json.insert(QLatin1StringView("mesh"), m_meshes.add(solid.name, *collision));
            out.children.append(finish(std::move(solid)));
        }
    }

    int writeJoint(const plb::Joint& joint, const Affine& parentWorld, Joints& joints, UniqueNames& names) {
        OutNode out(Kind::Joint, blenderName(names, joint.name.text));
        const Affine local = jointTransform(joint);
        const auto slot = static_cast<int>(joints.nodes.size());
        out.place(local.translation(), local.linear());
        out.extras[property::id] = slot;
        if (out.name != joint.name.text) {
            out.extras[property::alias] = out.name;
        }
        joints.nodes.append(0);
        joints.worlds.push_back(parentWorld * local);
        joints.slotsById.insert(joint.id, static_cast<u16>(slot));
        for (const plb::Joint& child : joint.children) {
            out.children.append(writeJoint(child, parentWorld * local, joints, names));
        }
        int unscaler = -1;
        if (m_clips.needsUnscaler(joints.mesh, slot)) {
            OutNode between(Kind::Joint, blenderName(names, joint.name.text, naming::unscalerEnding));
            between.children = out.children;
            unscaler = finish(std::move(between));
            out.children = QJsonArray{unscaler};
        }
        const int index = finish(std::move(out));
        joints.nodes[slot] = index;
        m_clips.noteJoint(joints.mesh, slot, index, unscaler);
        return index;
    }

    int writeSkin(const Joints& joints, NodeId mesh) {
        std::vector<Mat4> matrices;
        for (const Affine& world : joints.worlds) {
            Affine inverseBind = world.inverse() * worldTransform(m_level, mesh);
            inverseBind.translation() = toMetres(inverseBind.translation());
            matrices.push_back(inverseBind.matrix().allFinite() ? inverseBind.matrix() : Mat4::Identity());
        }
        Stream stream = streamOf<Mat4>(matrices, Float, QLatin1StringView("MAT4"));
        stream.stride = Stream::matrices;
        return m_writer.add("skins", {{"joints", joints.nodes}, {"inverseBindMatrices", m_writer.addAccessor(stream)}});
    }

    /// A glTF mesh is skinned or not, has one list of shapes, and has no levels of detail. So fragments that are plain
    /// go on the mesh's node, and each other kind on a child.
    void writeParts(OutNode& out, const Node& node, const Joints& joints) {
        std::map<std::tuple<u8, bool, QStringList>, std::vector<const plb::Fragment*>> parts;
        for (const auto& fragment : node.mesh()->fragments) {
            const bool skinned = fragment->material.has(plb::material_flag::skinned);
            if (skinned && joints.nodes.isEmpty()) {
                m_report.add(Tr::tr("There is no skeleton on or above %1, so the weights were left out."), node.name());
            }
            if (triangleCount(*fragment) > 0) {
                parts[{fragment->lod, skinned && !joints.nodes.isEmpty(), shapeNames(*fragment)}].push_back(&*fragment);
            }
        }
        // Blender makes an armature only of joints that a skin names.
        int skin = node.mesh()->skeletons.empty() ? -1 : writeSkin(joints, node.id);
        for (const auto& [key, fragments] : parts) {
            const auto& [lod, skinned, shapes] = key;
            if (lod == 0 && !skinned && shapes.isEmpty()) {
                out.json.insert(QLatin1StringView("mesh"), m_meshes.add(naming::meshDataName(out.name), fragments));
                continue;
            }
            const QString ending = lod != 0  ? "_LOD" + QString::number(std::countr_zero(lod))
                                   : skinned ? ".skin"
                                             : ".shapes";
            OutNode part(Kind::Part, blenderName(m_names, node.name(), ending));
            const auto before = static_cast<std::size_t>(std::countr_zero(lod)) - 1;
            const std::vector<float>& distances = node.mesh()->lodDistances;
            const QString dataName =
                naming::meshDataName(part.name, {lod, before < distances.size() ? distances[before] : 0});
            part.json["mesh"] = m_meshes.add(dataName, fragments, skinned ? joints.slotsById : QHash<u16, u16>());
            part.extras[property::lod] = lod;
            if (!shapes.isEmpty()) {
                part.extras[property::shapes] = shapes.join('\n');
            }
            if (skinned) {
                part.json["skin"] = skin = skin < 0 ? writeSkin(joints, node.id) : skin;
                part.extras[property::mesh] = qint64{node.id};
                part.extras[property::record] = property::encode(bonesOf(fragments));
            }
            const int index = finish(std::move(part));
            out.children.append(index);
            m_clips.noteShapes(node.id, index, shapes);
        }
    }

    /// The skins without their weights.
    static plb::Scene bonesOf(std::span<const plb::Fragment* const> fragments) {
        plb::MeshBody mesh;
        for (const plb::Fragment* fragment : fragments) {
            plb::Fragment bones{.material = {.flags = plb::material_flag::skinned}, .skin = fragment->skin};
            bones.skin.weights.clear();
            mesh.fragments.emplace_back(std::move(bones));
        }
        return sceneOf(mesh);
    }

    const Level& m_level;
    Writer& m_writer;
    MeshWriter& m_meshes;
    ClipWriter& m_clips;
    Report& m_report;
    QSet<NodeId> m_navigationMeshes;
    UniqueNames m_names;
    QJsonArray m_lights;
};

} // namespace

QJsonObject writeNodes(const Level& level, Writer& writer, MeshWriter& meshes, ClipWriter& clips, Report& report) {
    return NodeWriter(level, writer, meshes, clips, report).write();
}

} // namespace psy::gltf
