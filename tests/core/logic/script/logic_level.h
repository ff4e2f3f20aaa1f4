#pragma once

#include "core/author/place_edits.h"
#include "core/level/settle.h"
#include "core/level/structure_edits.h"
#include "core/level/transform_edits.h"
#include "core/logic/mover.h"
#include "core/logic/rule_kinds.h"
#include "tests/support/fixtures.h"

namespace psy::test {

/// A floor at height 0 with a start at the origin, and short ways to put logic on it.
struct LogicLevel {
    LogicLevel() {
        addMesh(level, "floor", boxGeometry({Vec3(-5000, -50, -5000), Vec3(5000, 0, 5000)}));
        entity("start", playerStartClass, Vec3::Zero());
    }

    static Affine at(const Vec3& position, float headingDegrees = 0) {
        return composeTransform(position, {0, toRadians(headingDegrees), 0}, Vec3::Ones());
    }
    static Action says(const QString& text, Verb verb = Verb::Message) { return {.verb = verb, .text = text}; }
    static Action takes(float seconds, Verb verb = Verb::Wait) { return {.verb = verb, .seconds = seconds}; }

    /// With its origin in the middle of its top.
    NodeId box(const QString& name, const Vec3& top, const Vec3& size = {200, 20, 200}, NodeId parent = rootNode) {
        const Vec3 corner(size.x() / 2, 0, size.z() / 2);
        const NodeId id = addMesh(level, name, boxGeometry({-corner - Vec3(0, size.y(), 0), corner}), parent);
        place(id, at(top));
        return id;
    }
    NodeId mover(const QString& name, const Vec3& top, const Mover& mover, NodeId parent = rootNode) {
        return give(box(name, top, {200, 20, 200}, parent), mover);
    }
    NodeId trigger(const QString& name, const Vec3& centre, NodeId parent = rootNode,
                   const Vec3& size = Vec3::Constant(200)) {
        return addNode(level, parent, plb::Trigger{.name = name, .extent = {-size / 2, size / 2}}, at(centre));
    }
    NodeId entity(const QString& name, const QString& scriptClass, const Vec3& position, NodeId domain = rootNode) {
        return addNode(level, domain, plb::Entity{.name = name, .scriptClass = scriptClass}, at(position));
    }
    NodeId helper(const QString& name, const Affine& world = Affine::Identity(), NodeId parent = rootNode) {
        return addNode(level, parent, Helper{name}, world);
    }
    NodeId give(NodeId id, auto component) {
        level.edit(id).components.set(std::move(component));
        return id;
    }
    void place(NodeId id, const Affine& world) {
        const Level before = level;
        setWorldTransform(level, id, world);
        settle(before, level);
    }

    RulePlace when(Event event, const NodeIds& subjects, std::vector<Action> actions, Rule rule = {},
                   NodeId owner = rootNode) {
        rule.event = event;
        rule.subjects = refsTo(subjects);
        rule.actions = std::move(actions);
        return addRule(level, owner, std::move(rule));
    }
    RulePlace atStart(std::vector<Action> actions) { return when(Event::LevelStarts, {}, std::move(actions)); }

    Level level;
};

} // namespace psy::test
