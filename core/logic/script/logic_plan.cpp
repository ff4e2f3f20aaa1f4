#include "core/logic/script/logic_plan.h"

#include "core/author/place_edits.h"
#include "core/base/names.h"
#include "core/level/entity_data.h"
#include "core/level/queries.h"
#include "core/logic/mover.h"
#include "core/logic/rule_kinds.h"
#include "core/logic/script/planned_cutscenes.h"

#include <cmath>

namespace psy {
namespace {

/// Whether the game knows the node by its name.
bool hasGameName(const Node& node) {
    return node.kind() == NodeKind::Trigger || scriptOf(node).has_value();
}

/// Whether the entity stays where it is for good.
bool isLocator(const Node& node) {
    const auto* entity = node.as<plb::Entity>();
    return entity && (entity->scriptClass.text.compare("dummy", Qt::CaseInsensitive) == 0 ||
                      entity->scriptClass.text.startsWith("GEN_", Qt::CaseInsensitive));
}

/// The game may ignore case when it looks a name up.
class GameNames {
public:
    void reserve(const QString& name) { m_taken.insert(name.toLower()); }

    bool claimExactly(const QString& name) {
        const bool isFree = !m_taken.contains(name.toLower());
        reserve(name);
        return isFree;
    }

    QString claim(const QString& wanted) {
        const QString stem = wanted.isEmpty() ? QStringLiteral("unnamed") : wanted;
        QString name = stem;
        for (int& number = m_lastNumbers[stem.toLower()]; !claimExactly(name);) {
            name = stem + '_' + QString::number(++number + 1);
        }
        return name;
    }

private:
    QSet<QString> m_taken{"", "dart", "global", "levelscript", "psyeditrules"};
    QHash<QString, int> m_lastNumbers;
};

class LogicPlanner {
public:
    explicit LogicPlanner(const Level& level)
        : m_level(level), m_entities(entitiesOfMeshes(level)), m_actors(actorMeshes(level)) {}

    LogicPlan plan() {
        planRules(m_level, m_entities, m_plan);
        planCutscenes(m_level, m_entities, m_plan);
        noteUses();
        visit(m_level[rootNode], {noNode});
        giveNames();
        return std::move(m_plan);
    }

private:
    struct Use {
        bool isThing = false, isSpawned = false, isPickup = false, isEnemy = false, isCast = false;
        bool isZone = false, isPlace = false, isCheckpoint = false, isTimer = false, isCounter = false;
    };

    Use& noteUse(NodeId id, Role role) {
        Use& use = m_uses[id];
        use.isThing |= role == Role::Thing || role == Role::Pickup || role == Role::Enemy;
        use.isPickup |= role == Role::Pickup;
        use.isEnemy |= role == Role::Enemy;
        use.isZone |= role == Role::Trigger;
        use.isPlace |= role == Role::Place;
        use.isTimer |= role == Role::Timer || (role == Role::MoverOrTimer && suits(m_level[id], Role::Timer));
        use.isCounter |= role == Role::Counter;
        return use;
    }

    void noteUses() {
        for (const LogicPlan::PlannedRule& planned : m_plan.rules) {
            for (const NodeRef subject : planned.rule.subjects) {
                noteUse(subject.id, kindOf(planned.rule.event).role);
            }
        }
        m_plan.forEachAction([&](const Action& action) {
            for (const NodeRef target : action.targets) {
                Use& use = noteUse(target.id, kindOf(action.verb).role);
                use.isSpawned |= action.verb == Verb::Spawn;
                use.isCheckpoint |= action.verb == Verb::Checkpoint;
            }
        });
        for (const LogicPlan::PlannedCutscene& scene : m_plan.cutscenes) {
            noteUse(scene.node, Role::Cutscene);
            for (const auto& [part, thing] : scene.actors) {
                noteUse(thing, Role::Thing).isCast = true;
            }
            for (const LogicPlan::Cue& cue : scene.cues) {
                noteUse(cue.speaker.value_or(noNode), Role::Thing);
            }
        }
    }

    void refuse(const Node& node, const QString& pattern) {
        m_plan.refusals.push_back({node.id, pattern.arg(node.name())});
    }

    /// The game's own script runs such a mesh, so it can be neither given to ours nor made later.
    void refuseWhatIsTheGames(const Node& node, const Use& use, bool isScripted, NodeId carrier) {
        if (isScripted && node.components.has<Mover>()) {
            refuse(node, Tr::tr("'%1' has a script class or an entity of its own, so it cannot be a mover."));
        } else if (isScripted && carrier != noNode) {
            refuse(node, Tr::tr("'%1' has a script class, so it cannot lie under a mesh that moves or that rules act "
                                "on. Move it out of there."));
        } else if (use.isSpawned && (isScripted || node.linkedMesh != noNode || entityDataOf(m_level, node.id))) {
            refuse(node, Tr::tr("'%1' cannot be spawned, since it needs a mesh or data of the level's file. Hide and "
                                "show it instead."));
        }
    }

    /// `above` is the nearest actor above the node.
    void visit(const Node& node, LogicPlan::Thing above) {
        const Use use = m_uses.value(node.id);
        const bool isScripted = node.mesh() && (scriptOf(node) || m_entities.contains(node.id));
        const bool isActor = m_actors.contains(node.id) && !isScripted;
        refuseWhatIsTheGames(node, use, isScripted, above.node);
        if (isActor || use.isThing) {
            m_plan.things.push_back({node.id, above.node, isActor, moverFrame(m_level, node.id), use.isSpawned,
                                     use.isSpawned || above.startsAbsent,
                                     above.moves || use.isCast || (isActor && node.components.has<Mover>()),
                                     use.isPickup, use.isEnemy, use.isCast});
        }
        if (isActor) {
            above = m_plan.things.back();
        }
        if (use.isZone) {
            m_plan.zones.push_back({node.id, above.node, above.moves});
        }
        if (use.isPlace) {
            const Affine frame = moverFrame(m_level, node.id);
            m_plan.places.push_back({node.id, above.moves ? above.node : noNode, frame.translation(),
                                     std::atan2(frame(0, 2), frame(2, 2))});
        }
        if (use.isTimer) {
            m_plan.timers.push_back(node.id);
        }
        if (use.isCounter) {
            m_plan.counters.push_back(node.id);
        }
        if (isActor || m_uses.contains(node.id)) {
            m_named.push_back(node.id);
        } else if (hasGameName(node)) {
            m_names.reserve(node.name());
        }
        for (const NodeId child : *node.children) {
            visit(m_level[child], above);
        }
    }

    /// A name that is the only one of its kind stays, since the designer's script and paired boxes rely on it.
    void giveNames() {
        std::ranges::stable_partition(m_named, [&](NodeId id) { return hasGameName(m_level[id]); });
        for (const NodeId id : m_named) {
            if (const QString name = storableName(m_level[id].name()); m_names.claimExactly(name)) {
                m_plan.names.insert(id, name);
            }
        }
        for (const NodeId id : m_named) {
            if (!m_plan.names.contains(id)) {
                m_plan.names.insert(id, m_names.claim(storableName(m_level[id].name())));
            }
        }
        for (LogicPlan::Place& place : m_plan.places) {
            if (const Use use = m_uses.value(place.node); use.isCheckpoint) {
                const QString name = m_plan.names.value(place.node);
                place.marker = isLocator(m_level[place.node]) && !use.isThing ? name : m_names.claim(name + "_marker");
            }
        }
    }

    const Level& m_level;
    const MeshEntities m_entities;
    const QSet<NodeId> m_actors;
    QHash<NodeId, Use> m_uses;
    NodeIds m_named;
    GameNames m_names;
    LogicPlan m_plan;
};

} // namespace

LogicPlan planLogic(const Level& level) {
    return LogicPlanner(level).plan();
}

std::vector<LogicRefusal> logicRefusals(const Level& level) {
    return planLogic(level).refusals;
}

QString aboutRule(const Level& level, RulePlace place, const QString& message) {
    return Tr::tr("Rule %1 of '%2' (%3): %4")
        .arg(QString::number(place.index + 1), level[place.owner].name(), describeEvent(level, *findRule(level, place)),
             message);
}

QString aboutCutscene(const Level& level, NodeId id, const QString& message) {
    return Tr::tr("Cutscene '%1': %2").arg(level[id].name(), message);
}

} // namespace psy
