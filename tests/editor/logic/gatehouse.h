#pragma once

#include "core/author/place_edits.h"
#include "core/level/settle.h"
#include "core/level/structure_edits.h"
#include "core/logic/mover_edits.h"
#include "core/logic/rule_kinds.h"
#include "tests/support/fixtures.h"

namespace psy::test {

/// A floor with a trigger, a sliding door that has a knob, and a plain crate.
struct Gatehouse {
    Gatehouse() {
        addMesh(level, "floor", boxGeometry({Vec3(-900, -10, -900), Vec3(900, 0, 900)}));
        door = addMesh(level, "door", boxGeometry({Vec3(-100, 0, -520), Vec3(100, 300, -480)}));
        addMesh(level, "knob", boxGeometry({Vec3(-40, 300, -540), Vec3(40, 380, -460)}), door);
        crate = addMesh(level, "crate", boxGeometry({Vec3(400, 0, 0), Vec3(600, 200, 200)}));
        const Level before = level;
        plate = addTrigger(level, rootNode, {Vec3(-500, 0, 200), Vec3(-300, 100, 400)});
        renameNode(level, plate, "plate");
        makeMover(level, door, Mover::Kind::SlidingDoor);
        settle(before, level);
    }

    /// Raz enters the plate.
    Rule entering(std::vector<Action> actions) const {
        return {.event = Event::Enters, .subjects = {{plate}}, .actions = std::move(actions)};
    }
    static Action saying(const QString& text) { return {.text = text}; }
    static QStringList sentencesOf(const Level& level) {
        QStringList sentences;
        forEachRule(level, [&](RulePlace, const Rule& rule) { sentences.append(describeRule(level, rule)); });
        return sentences;
    }

    Level level;
    NodeId plate = noNode, door = noNode, crate = noNode;
    Vec3 onPlate{-400, 50, 300}, onKnob{0, 380, -500}, onCrate{500, 200, 100};
};

} // namespace psy::test
