#include "core/logic/script/stage.h"

#include "core/author/edit_vars.h"
#include "core/level/collision_edits.h"
#include "core/level/queries.h"
#include "core/level/spreading.h"
#include "core/level/structure_edits.h"
#include "core/level/transform_edits.h"
#include "core/logic/script/runtime.h"

#include <cmath>
#include <map>

namespace psy {
namespace {

/// A mesh with only the components that say how its collision is built.
Node modelMesh(const Node& source) {
    Node node{source.record};
    if (const auto* settings = source.components.find<OctreeSettings>()) {
        node.components.set(*settings);
    }
    if (source.components.has<CollisionPart>()) {
        node.components.set(CollisionPart());
    }
    return node;
}

class Stager {
public:
    Stager(const Level& level, const LogicPlan& plan) : m_level(level), m_plan(plan), m_stage{level} {
        for (const LogicPlan::Thing& thing : plan.things) {
            if (thing.isActor) {
                m_actors.insert(thing.node);
            }
        }
        for (const LogicPlan::Zone& zone : plan.zones) {
            if (zone.moves) {
                m_movingTriggers.insert(zone.trigger);
            }
        }
    }

    Stage stage(const QString& modelFolder, Notes& notes, const Progress& progress) {
        Level& scene = m_stage.scene;
        for (const auto& [id, name] : m_plan.names.asKeyValueRange()) {
            if (scene.find(id) && scene[id].name() != name) {
                scene.edit(id).setName(name);
            }
        }
        NodeIds leaving;
        for (const LogicPlan::Thing& thing : m_plan.things) {
            progress.report(static_cast<float>(m_stage.scripts.size()) / static_cast<float>(m_plan.things.size()));
            const Script script = thing.isActor ? addModel(thing, modelFolder) : scriptOf(m_level[thing.node]).value();
            m_stage.scripts.insert(thing.node, script);
            if (thing.isActor && !thing.startsAbsent) {
                addEntityAt(domainOf(m_level, thing.node), m_plan.names.value(thing.node), script, thing.frame);
            }
            if (thing.isActor && thing.carrier == noNode) {
                keepTriggersAndLights(thing.node);
            }
            if (thing.isActor || thing.startsAbsent) {
                leaving.push_back(thing.node);
            }
            if (const auto* entity = m_level[thing.node].as<plb::Entity>();
                entity && thing.startsAbsent && !entity->scale.isApproxToConstant(1, 1e-3F)) {
                notes.append(Tr::tr("'%1' is spawned, so the game ignores its scale.").arg(entity->name.text));
            }
        }
        for (const LogicPlan::Place& place : m_plan.places) {
            if (!place.marker.isEmpty() && place.marker != m_plan.names.value(place.node)) {
                addEntityAt(rootNode, place.marker, {"dummy"},
                            composeTransform(place.position, {0, place.headingRadians, 0}, Vec3::Ones()));
            }
        }
        removeNodes(scene, leaving);
        notes += settleAlone(m_level, scene);
        return std::move(m_stage);
    }

private:
    void addEntityAt(NodeId domain, const QString& name, const Script& script, const Affine& frame) {
        plb::Entity entity;
        entity.name = name;
        entity.scriptClass = script.scriptClass;
        setEditVars(m_stage.scene, addNode(m_stage.scene, domain, entity, frame), script.editVars);
    }

    NodeId copyMeshes(Level& model, NodeId id, NodeId parent) const {
        const NodeId copy = model.add(parent, modelMesh(m_level[id]));
        forgetNavigation(model, copy);
        for (const NodeId child : *m_level[id].children) {
            if (m_level[child].mesh() && !m_actors.contains(child)) {
                copyMeshes(model, child, copy);
            }
        }
        return copy;
    }

    /// A group that only holds other actors, or triggers, needs no model.
    Script addModel(const LogicPlan::Thing& actor, const QString& folder) {
        Level model;
        model.scene.version = m_level.scene.version;
        model.conventions = m_level.conventions;
        model.textures = m_level.textures;
        const NodeId top = copyMeshes(model, actor.node, rootNode);
        bool isDrawn = false;
        model.forEach([&](const Node& node) { isDrawn |= node.mesh() && !node.mesh()->fragments.empty(); });
        const bool hasCollision = !collisionsOf(model).empty();
        const Mat3 scale = actor.frame.linear().transpose() * worldTransform(m_level, actor.node).linear();
        if (!(isDrawn || hasCollision) || !std::isnormal(scale.determinant())) {
            return {"dummy"};
        }
        plb::MeshBody& mesh = *model.edit(top).mesh();
        mesh.position = mesh.rotation = Vec3::Zero();
        setLocalTransform(model, top, Affine(scale));
        settle(Level(), model);

        const QString path = folder + "actor" + QString::number(m_stage.models.size() + 1) + ".plb";
        m_stage.models.insert(path, model);
        const bool isSolid = hasCollision && !actor.isPickup;
        if (isSolid) {
            m_stage.solidActors.insert(actor.node);
        }
        EditVars variables;
        variables.set("meshName", luaString(path));
        variables.set("startCollidee", isSolid ? "1" : "0");
        return {actorRuntime().name, variables.source()};
    }

    /// They stay where they are in the world, on an empty mesh of their domain.
    void keepTriggersAndLights(NodeId actor) {
        Level& scene = m_stage.scene;
        const auto keep = [&](const Node& node, Affine world) {
            if (node.mesh() || m_movingTriggers.contains(node.id) || !std::isnormal(world.linear().determinant())) {
                return;
            }
            const NodeId domain = domainOf(m_level, actor);
            if (!m_holders.contains(domain)) {
                plb::MeshBody holder;
                holder.name = m_level[domain].name() + "_triggers";
                m_holders[domain] = scene.add(domain, {holder});
            }
            const Decomposition parts = decompose(world.linear());
            world.linear() = parts.rotation * parts.scale.asDiagonal();
            scene.relink(std::array{node.id}, m_holders[domain]);
            setLocalTransform(scene, node.id, world);
        };
        forEachPlaced(m_level, keep, actor);
    }

    const Level& m_level;
    const LogicPlan& m_plan;
    Stage m_stage;
    QSet<NodeId> m_actors, m_movingTriggers;
    /// By domain.
    std::map<NodeId, NodeId> m_holders;
};

} // namespace

Stage stageLogic(const Level& level, const LogicPlan& plan, const QString& modelFolder, Notes& notes,
                 const Progress& progress) {
    return plan.isEmpty() ? Stage{level} : Stager(level, plan).stage(modelFolder, notes, progress);
}

} // namespace psy
