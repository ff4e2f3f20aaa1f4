#include "core/logic/pieces.h"

#include "core/author/place_edits.h"
#include "core/author/shape_edits.h"
#include "core/level/collision_edits.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "core/logic/mover.h"
#include "core/logic/rule_kinds.h"

namespace psy {
namespace {

/// Where the game sends Raz when he leaves a mind, so every install has it.
constexpr QLatin1StringView defaultExitLevel("CASA");

/// Adds the parts of one piece. Positions are in the piece's own space.
class PieceMaker {
public:
    PieceMaker(Level& level, NodeId near, const Affine& place)
        : m_level(level), m_domain(domainOf(level, near)), m_place(place) {}

    /// A box of that size, which stands on `base`.
    static Box3 standing(const Vec3& size, const Vec3& base = Vec3::Zero()) {
        const Vec3 corner = base - Vec3(size.x() / 2, 0, size.z() / 2);
        return {corner, corner + size};
    }

    NodeId group(const QString& name) { return named(addNode(m_level, m_domain, plb::MeshBody(), m_place), name); }
    NodeId domain(const QString& name) { return named(addNode(m_level, m_domain, plb::DomainBody(), m_place), name); }

    NodeId shape(const QString& name, ShapeKind kind, const Box3& box, const Vec3& colour, NodeId parent = noNode) {
        const Shape shape{.kind = kind, .min = box.min(), .max = box.max(), .thickness = 40};
        const plb::Material material{.colour = {colour.x(), colour.y(), colour.z(), 1}};
        return under(named(addShape(m_level, m_domain, shape, material, m_place), name), parent);
    }

    NodeId trigger(const QString& name, const Box3& box, NodeId parent = noNode) {
        const plb::Trigger trigger{.extent = {-box.sizes() / 2, box.sizes() / 2}};
        return named(addNode(m_level, parent == noNode ? m_domain : parent, trigger, at(box.center())), name);
    }

    /// A place for Raz, who faces on along the player's way there.
    NodeId spot(const QString& name, const Vec3& position, NodeId parent) {
        return named(addNode(m_level, parent, Helper(), at(position) * Eigen::AngleAxisf(pi, Vec3::UnitY())), name);
    }

    NodeId entity(const QString& scriptClass, const Vec3& position, NodeId domain) {
        return addEntity(m_level, domain, scriptClass, at(position));
    }

    /// A disc on the ground, and the trigger over it.
    std::pair<NodeId, NodeId> pad(const QString& name, const Vec3& colour, const Vec3& base = Vec3::Zero()) {
        const NodeId disc = shape(name, ShapeKind::Cylinder, standing({180, padHeight, 180}, base), colour);
        return {disc, trigger(name + "_trigger", standing({130, 60, 130}, base), disc)};
    }

    void when(NodeId owner, Event event, NodeId subject, std::vector<Action> actions, Rule rule = {}) {
        rule.event = event;
        rule.subjects = {{subject}};
        rule.actions = std::move(actions);
        addRule(m_level, owner, std::move(rule));
    }

    void give(NodeId id, auto component) { m_level.edit(id).components.set(std::move(component)); }
    void takeCollision(NodeId id) { attachCollision(m_level, id, {}); }

    static constexpr float padHeight = 8;

private:
    Affine at(const Vec3& position) const { return m_place * Eigen::Translation3f(position); }

    NodeId named(NodeId id, const QString& name) {
        renameNode(m_level, id, {});
        renameNode(m_level, id, freeName(m_level, name));
        return id;
    }

    NodeId under(NodeId id, NodeId parent) {
        if (parent != noNode) {
            reparentNodes(m_level, std::array{id}, parent);
        }
        return id;
    }

    Level& m_level;
    const NodeId m_domain;
    const Affine m_place;
};

Action textAction(Verb verb, const QString& text) {
    return {.verb = verb, .text = text};
}

NodeIds checkpointPiece(PieceMaker& make) {
    const NodeId pad =
        make.shape("checkpoint", ShapeKind::Cylinder, make.standing({180, make.padHeight, 180}), {0.3F, 0.85F, 0.45F});
    const NodeId trigger = make.trigger("checkpoint_trigger", make.standing({300, 300, 300}), pad);
    const NodeId spot = make.spot("checkpoint_place", {0, make.padHeight, 0}, pad);
    make.when(pad, Event::Enters, trigger, {newAction(Verb::Checkpoint, {spot})});
    make.when(pad, Event::Enters, trigger,
              {textAction(Verb::Message, Tr::tr("Checkpoint")), textAction(Verb::Sound, "ShieldReady")},
              {.once = true});
    return {pad};
}

NodeIds killPiece(PieceMaker& make) {
    const NodeId trigger = make.trigger("kill_volume", make.standing({500, 100, 500}));
    make.when(trigger, Event::Enters, trigger, {newAction(Verb::Kill)});
    return {trigger};
}

NodeIds damagePiece(PieceMaker& make) {
    const NodeId trigger = make.trigger("damage_volume", make.standing({400, 150, 400}));
    make.give(trigger, Timer{.seconds = 1.5F, .startsRunning = false});
    make.when(trigger, Event::Enters, trigger, {newAction(Verb::Hurt), newAction(Verb::Start, {trigger})});
    make.when(trigger, Event::TimerFires, trigger, {newAction(Verb::Hurt)});
    make.when(trigger, Event::Leaves, trigger, {newAction(Verb::Stop, {trigger})});
    return {trigger};
}

NodeIds teleportersPiece(PieceMaker& make) {
    struct End {
        NodeId pad, trigger, arrival;
    };
    const auto addEnd = [&](float x) {
        const auto [pad, trigger] = make.pad("teleporter", {0.65F, 0.4F, 1}, {x, 0, 0});
        // Beside the trigger, which would send him straight back.
        return End{pad, trigger, make.spot("teleporter_arrival", {x, 0, -170}, pad)};
    };
    const std::array ends{addEnd(0), addEnd(600)};
    for (const int from : {0, 1}) {
        make.when(ends[from].pad, Event::Enters, ends[from].trigger,
                  {newAction(Verb::Teleport, {ends[1 - from].arrival}), textAction(Verb::Sound, "Psi_invisable")});
    }
    return {ends[1].pad, ends[0].pad};
}

NodeIds exitPiece(PieceMaker& make) {
    const NodeId arch = make.shape("exit", ShapeKind::Arch, make.standing({320, 340, 60}), {1, 0.8F, 0.3F});
    const NodeId trigger = make.trigger("exit_trigger", make.standing({240, 280, 60}), arch);
    make.when(arch, Event::Enters, trigger,
              {textAction(Verb::Sound, "YouWin"), textAction(Verb::LoadLevel, defaultExitLevel)}, {.once = true});
    return {arch};
}

NodeIds platePiece(PieceMaker& make) {
    const NodeId door =
        make.shape("door", ShapeKind::Box, make.standing({300, 300, 30}, {0, 0, -500}), {0.6F, 0.4F, 0.25F});
    make.give(door, Mover{.kind = Mover::Kind::SlidingDoor, .stops = {{{300, 0, 0}}}, .seconds = 1.2F});
    const auto [plate, trigger] = make.pad("plate", {0.9F, 0.35F, 0.3F});
    make.when(plate, Event::Enters, trigger,
              {newAction(Verb::Start, {door}), textAction(Verb::Sound, "MeleeAir_LandBoom")}, {.once = true});
    return {door, plate};
}

NodeIds platformPiece(PieceMaker& make) {
    const NodeId platform = make.shape("platform", ShapeKind::Box, make.standing({300, 30, 300}), {0.35F, 0.6F, 0.95F});
    make.give(platform, Mover{.kind = Mover::Kind::Platform,
                              .stops = {{.offset = {0, 0, -800}, .pauseSeconds = 1.5F}},
                              .seconds = 3,
                              .pauseSeconds = 1.5F,
                              .repeat = Mover::Repeat::BackAndForth,
                              .startsRunning = true});
    return {platform};
}

NodeIds ambushPiece(PieceMaker& make) {
    // The rules name the domain, so an enemy that is copied in it joins the ambush.
    const NodeId enemies = make.domain("ambush_enemies");
    for (const Vec3& position : {Vec3(-300, 0, -350), Vec3(0, 0, -450), Vec3(300, 0, -350)}) {
        make.entity("Global.Enemies.CensorSuicide", position, enemies);
    }
    const NodeId trigger = make.trigger("ambush", make.standing({600, 300, 200}));
    make.when(trigger, Event::Enters, trigger,
              {newAction(Verb::Spawn, {enemies}), textAction(Verb::Sound, "ConfusionGrenadeExplosion")},
              {.once = true});
    make.when(trigger, Event::EnemiesDead, enemies, {textAction(Verb::Message, Tr::tr("All clear!"))});
    return {enemies, trigger};
}

NodeIds hintPiece(PieceMaker& make) {
    const NodeId board =
        make.shape("hint_sign", ShapeKind::Box, make.standing({140, 80, 12}, {0, 90, 0}), {0.9F, 0.78F, 0.5F});
    make.shape("hint_post", ShapeKind::Box, make.standing({14, 90, 12}), {0.5F, 0.35F, 0.2F}, board);
    const NodeId trigger = make.trigger("hint_trigger", make.standing({300, 200, 240}, {0, 0, 100}), board);
    make.when(board, Event::Enters, trigger, {textAction(Verb::Message, Tr::tr("Press jump twice to go higher."))});
    return {board};
}

NodeIds jumpPiece(PieceMaker& make) {
    const auto [pad, trigger] = make.pad("jump_pad", {1, 0.6F, 0.15F});
    Action throwRaz = newAction(Verb::Throw, {make.spot("jump_landing", {0, 0, -800}, pad)});
    throwRaz.seconds = 1.2F;
    make.when(pad, Event::Enters, trigger, {throwRaz, newAction(Verb::Sound)});
    return {pad};
}

NodeIds collectPiece(PieceMaker& make) {
    constexpr int count = 5;
    const NodeId counter = make.group("gems");
    make.give(counter, Counter());
    for (int index = 0; index < count; ++index) {
        const Vec3 base(0, 40, -200.0F * static_cast<float>(index));
        const NodeId gem =
            make.shape("gem", ShapeKind::Cone, make.standing({50, 70, 50}, base), {0.2F, 0.95F, 0.95F}, counter);
        make.takeCollision(gem);
        make.when(gem, Event::PickupTaken, gem, {newAction(Verb::Count, {counter}), newAction(Verb::Sound)});
    }
    make.when(counter, Event::CounterReaches, counter,
              {textAction(Verb::Message, Tr::tr("You found them all!")), textAction(Verb::Sound, "YouWin")},
              {.number = count});
    return {counter};
}

NodeIds musicPiece(PieceMaker& make) {
    const NodeId trigger = make.trigger("music_zone", make.standing({1000, 500, 1000}));
    make.when(trigger, Event::Enters, trigger, {textAction(Verb::Music, "Nightmare")});
    make.when(trigger, Event::Leaves, trigger, {textAction(Verb::Music, {})});
    return {trigger};
}

Piece piece(const char* id, const QString& label, const QString& description, NodeIds (*build)(PieceMaker&)) {
    return {id, label, description, [build](Level& level, NodeId near, const Affine& place) {
                PieceMaker maker(level, near, place);
                return build(maker);
            }};
}

} // namespace

std::span<const Piece> pieces() {
    static const std::array all{
        piece("checkpoint", Tr::tr("Checkpoint"), Tr::tr("Where Raz returns if he dies"), checkpointPiece),
        piece("kill", Tr::tr("Kill volume"), Tr::tr("Kills Raz, as in a pit"), killPiece),
        piece("damage", Tr::tr("Damage volume"), Tr::tr("Hurts Raz while he is in it"), damagePiece),
        piece("teleporters", Tr::tr("Teleporter pair"), Tr::tr("Each pad sends Raz to the other"), teleportersPiece),
        piece("exit", Tr::tr("Level exit"), Tr::tr("An arch to another level"), exitPiece),
        piece("plate", Tr::tr("Pressure plate with door"), Tr::tr("Step on it to open the door"), platePiece),
        piece("platform", Tr::tr("Moving platform"), Tr::tr("Carries Raz back and forth"), platformPiece),
        piece("ambush", Tr::tr("Enemy ambush"), Tr::tr("Censors appear as Raz enters"), ambushPiece),
        piece("hint", Tr::tr("Hint sign"), Tr::tr("A message when Raz is near"), hintPiece),
        piece("jump", Tr::tr("Jump pad"), Tr::tr("Throws Raz to its landing place"), jumpPiece),
        piece("collect", Tr::tr("Collect them all"), Tr::tr("Five gems, then a reward"), collectPiece),
        piece("music", Tr::tr("Music zone"), Tr::tr("Other music while Raz is in it"), musicPiece)};
    return all;
}

} // namespace psy
