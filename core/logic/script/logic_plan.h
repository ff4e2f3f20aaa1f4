#pragma once

#include "core/logic/rules.h"

#include <QHash>

namespace psy {

class Staging;

/// Something that the game cannot be made to do, and which stops an export or a playtest.
struct LogicRefusal {
    NodeId node;
    QString message;
};

/// What a level's logic needs of its mod. It is made from the edited level, whose ids a game build keeps. Each list is
/// in the order of the hierarchy.
struct LogicPlan {
    /// What is an entity in the game, and is acted on or watched.
    struct Thing {
        NodeId node;
        /// The nearest actor above it, with which it moves, hides and goes.
        NodeId carrier = noNode;
        /// A mesh that leaves the level for a model of its own.
        bool isActor = false;
        Affine frame = Affine::Identity();
        bool isSpawned = false;
        /// It is spawned, or what it is on starts absent.
        bool startsAbsent = false;
        /// It or something above it is a mover, or is cast.
        bool moves = false;
        bool isPickup = false, isEnemy = false;
        /// A cutscene moves or turns it.
        bool isCast = false;
    };
    struct Zone {
        NodeId trigger;
        NodeId carrier = noNode;
        /// Spheres on the carrier take its place, since a box of the PLB cannot move.
        bool moves = false;
    };
    struct Place {
        NodeId node;
        NodeId carrier = noNode;
        /// Upright, and facing along +Z.
        Vec3 position;
        float headingRadians = 0;
        /// For a checkpoint, the name of an entity that stands there. Unless it is the node's own, it is a new one.
        QString marker;
    };
    struct PlannedRule {
        RulePlace place;
        /// Only with subjects, targets and actions that can work, with numbers in range and text that the game can
        /// hold. A Throw has a second target, which is where it begins.
        Rule rule;
    };

    struct Cue {
        float seconds;
        /// As in a PlannedRule. Each clip that a cutscene plays is one.
        Action action;
        /// A message is a line if it has one. Raz is noNode.
        std::optional<NodeId> speaker;
    };
    struct PlannedCutscene {
        NodeId node;
        std::shared_ptr<const Staging> staging;
        /// In the order of time.
        std::vector<Cue> cues;
        /// For each part that moves or turns, the thing that stands for it. Raz is noNode in both.
        std::vector<std::pair<NodeId, NodeId>> actors;
    };

    bool isEmpty() const { return rules.empty() && things.empty(); }
    /// Those of the rules and of the cutscenes.
    void forEachAction(const auto& visit) { visitActions(*this, visit); }
    void forEachAction(const auto& visit) const { visitActions(*this, visit); }

    std::vector<Thing> things;
    std::vector<Zone> zones;
    std::vector<Place> places;
    NodeIds timers, counters;
    std::vector<PlannedRule> rules;
    std::vector<PlannedCutscene> cutscenes;
    /// For each node above. No two are alike but for case, and no other entity or trigger has one of them.
    QHash<NodeId, QString> names;
    std::vector<LogicRefusal> refusals;

private:
    static void visitActions(auto& plan, const auto& visit) {
        for (auto& planned : plan.rules) {
            std::ranges::for_each(planned.rule.actions, visit);
        }
        for (auto& scene : plan.cutscenes) {
            std::ranges::for_each(scene.cues, visit, &Cue::action);
        }
    }
};

LogicPlan planLogic(const Level& level);

/// For the checks.
std::vector<LogicRefusal> logicRefusals(const Level& level);

/// For a message: what a rule says, and where it is.
QString aboutRule(const Level& level, RulePlace place, const QString& message);
QString aboutCutscene(const Level& level, NodeId id, const QString& message);

} // namespace psy
