#include "core/author/edit_vars.h"
#include "core/author/entity_classes.h"
#include "core/author/entity_edits.h"
#include "core/author/place_edits.h"
#include "core/author/props.h"
#include "core/base/error.h"
#include "core/check/validators.h"
#include "core/level/queries.h"
#include "core/logic/cutscenes/cutscene_faults.h"
#include "core/logic/own_script.h"
#include "core/logic/rule_faults.h"
#include "core/logic/rule_kinds.h"
#include "core/logic/rule_loops.h"
#include "core/logic/script/logic_plan.h"

namespace psy {
namespace {

class LogicCheck {
public:
    LogicCheck(const Level& level, const Surroundings& surroundings, Problems& problems)
        : m_level(level), m_surroundings(surroundings), m_problems(problems) {}

    void run() {
        readScript();
        forEachRule(m_level, [&](RulePlace, const Rule& rule) {
            for (const Action& action : rule.isOn ? std::span(rule.actions) : std::span<const Action>()) {
                note(action, rule.event == Event::LevelStarts);
            }
        });
        const NodeIds scenes = cutscenesOf(m_level);
        for (const NodeId id : scenes) {
            forEachActionOf(id, [&](const Block& block) { note(block.action, false); });
        }
        forEachRule(m_level, [&](RulePlace place, const Rule& rule) { checkRule(place, rule); });
        std::ranges::for_each(scenes, [&](NodeId id) { checkCutscene(id); });
        for (const RulePlace place : endlessLoops(m_level)) {
            if (place.index == wholeCutscene) {
                report(ProblemKind::EndlessLoop, place.owner,
                       Tr::tr("It leads to itself again for ever, so the player never gets control back."));
            } else {
                reportRule(
                    ProblemKind::EndlessLoop, place,
                    Tr::tr("It sets itself off again for ever, and never waits. Add a Wait, or make it fire once."));
            }
        }
        for (const auto& [node, message] : logicRefusals(m_level)) {
            report(ProblemKind::LogicRefused, node, message);
        }
        const BoxPairs pairs(m_level);
        for (const NodeId id : nodesOfKind(m_level, NodeKind::Entity)) {
            checkEntity(m_level[id], pairs);
        }
    }

private:
    void report(ProblemKind kind, NodeId id, const QString& message, const QString& fix = {}) {
        const Node& node = m_level[id];
        const Box3 own = plb::storedBox(localBounds(node));
        m_problems.push_back(
            {kind, id, message, fix,
             node.kind() == NodeKind::Domain ? Box3() : transformedBox(worldTransform(m_level, id), own)});
    }

    void reportRule(ProblemKind kind, RulePlace place, const QString& message) {
        report(kind, place.owner, Tr::tr("Rule %1: %2").arg(QString::number(place.index + 1), message));
    }

    void readScript() {
        try {
            m_functions = readOwnScript(m_surroundings.levelPath).value_or(OwnScript()).functions;
        } catch (const Error& error) {
            report(ProblemKind::LogicRefused, rootNode, error.message());
        }
    }

    void forEachActionOf(NodeId scene, const std::function<void(const Block&)>& visit) const {
        m_level[scene].components.find<Cutscene>()->forEachBlock([&](const Track&, const Block& block) {
            if (block.kind == BlockKind::Action) {
                visit(block);
            }
        });
    }

    void note(const Action& action, bool isAtStart) {
        if (action.verb == Verb::SetFlag) {
            m_setFlags.insert(flagKey(action.text));
        } else if (action.verb == Verb::PlayCutscene) {
            for (const NodeId id : resolve(m_level, action.targets, Role::Cutscene)) {
                m_isPlayedLater[id] |= !isAtStart;
            }
        }
    }

    void checkNames(const Action& action, const std::function<void(ProblemKind, const QString&)>& say) const {
        const QString name = action.text.trimmed();
        if (action.verb == Verb::LoadLevel && isUnknownLevel(name)) {
            say(ProblemKind::UnknownLevel, noSuchLevel(name));
        } else if (action.verb == Verb::Call && !name.isEmpty() && m_functions && !m_functions->contains(name)) {
            say(ProblemKind::UnknownFunction, Tr::tr("Your script has no function '%1'.").arg(name));
        }
    }

    void checkCutscene(NodeId id) {
        QStringList faults = cutsceneFaults(m_level, id);
        if (!m_isPlayedLater.contains(id)) {
            faults.append(Tr::tr("No rule plays this cutscene."));
        } else if (const QString guess = guessAboutRaz(m_level, id); m_isPlayedLater[id] && !guess.isEmpty()) {
            faults.append(guess);
        }
        for (const QString& fault : faults) {
            report(ProblemKind::IncompleteCutscene, id, fault);
        }
        forEachActionOf(id, [&](const Block& block) {
            checkNames(block.action,
                       [&](ProblemKind kind, const QString& message) { report(kind, id, aboutBlock(block, message)); });
        });
    }

    void checkRule(RulePlace place, const Rule& rule) {
        if (!rule.isOn) {
            return;
        }
        for (const QString& fault : ruleFaults(m_level, rule)) {
            reportRule(ProblemKind::IncompleteRule, place, fault);
        }
        if (const QString key = flagKey(rule.flag);
            rule.condition != Condition::Always && !key.isEmpty() && !m_setFlags.contains(key)) {
            reportRule(ProblemKind::FlagNeverSet, place, Tr::tr("No rule sets the flag '%1'.").arg(rule.flag));
        }
        for (const Action& action : rule.actions) {
            checkNames(action, [&](ProblemKind kind, const QString& message) { reportRule(kind, place, message); });
        }
    }

    void checkEntity(const Node& node, const BoxPairs& pairs) {
        const Script script = scriptOf(node).value();
        const EntityClass* known = classOf(node);
        if (!known) {
            checkClass(node.id, script.scriptClass);
            return;
        }
        if (known->needsBox && pairs.boxOf(node) == noNode) {
            report(ProblemKind::NoBox, node.id,
                   Tr::tr("It does nothing without a trigger named '%1'.").arg(boxNameFor(node.name())),
                   Tr::tr("Add Box"));
        }
        if (known->name == propClass && node.linkedMesh == noNode && propModelKey(node).isEmpty()) {
            report(ProblemKind::NoModel, node.id, Tr::tr("It has no model to show. Choose one in the inspector."));
        }
        if (const QString name = EditVars(script.editVars).text("destLevel").value_or(QString());
            isUnknownLevel(name)) {
            report(ProblemKind::UnknownLevel, node.id, noSuchLevel(name));
        }
    }

    /// Only the first entity of a class is reported.
    void checkClass(NodeId id, const QString& name) {
        if (m_surroundings.hasClass && !m_seenClasses.contains(name.toLower())) {
            m_seenClasses.insert(name.toLower());
            if (!m_surroundings.hasClass(name)) {
                report(ProblemKind::UnknownClass, id,
                       Tr::tr("The class '%1' is not in Place, and was not found in the game or its mods.").arg(name));
            }
        }
    }

    bool isUnknownLevel(const QString& name) const {
        return !name.isEmpty() && m_surroundings.hasLevel && !m_surroundings.hasLevel(name);
    }

    static QString noSuchLevel(const QString& name) {
        return Tr::tr("The level '%1' is not in the game, among its mods or beside this one.").arg(name);
    }

    const Level& m_level;
    const Surroundings& m_surroundings;
    Problems& m_problems;
    /// Nothing if the script cannot be read.
    std::optional<QStringList> m_functions;
    QSet<QString> m_setFlags, m_seenClasses;
    /// For each cutscene that is played, whether that may be when Raz has left the start.
    QHash<NodeId, bool> m_isPlayedLater;
};

} // namespace

void checkLogic(const Level& level, const Surroundings& surroundings, Problems& problems) {
    LogicCheck(level, surroundings, problems).run();
}

} // namespace psy
