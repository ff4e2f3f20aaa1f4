#pragma once

#include "core/logic/block_kinds.h"
#include "core/logic/cutscenes/staging.h"
#include "tests/core/logic/script/played_level.h"

#include <random>

namespace psy::test {

inline constexpr Who theRaz{.isRaz = true};

/// A level with one cutscene at the origin, and short ways to fill it.
struct SceneLevel : PlayedLevel {
    /// Its keys are evenly spread, and it has no easing and no blend.
    static Block block(BlockKind kind, float start, float seconds, const std::vector<Stance>& keys = {}) {
        Block made{.kind = kind, .start = start, .seconds = seconds, .easing = Mover::Easing::None};
        for (const Stance& stance : keys) {
            made.keys.push_back({static_cast<float>(made.keys.size()) / std::max<float>(keys.size() - 1, 1), stance});
        }
        return made;
    }
    static Block doing(float start, const Action& action) {
        return {.kind = BlockKind::Action, .start = start, .seconds = 0.25F, .action = action};
    }
    static Block withText(Block made, const QString& text) {
        made.text = text;
        return made;
    }

    /// On a track of its own.
    void add(const Block& made, const Who& actor = {}, NodeId to = noNode) {
        to = to == noNode ? scene : to;
        auto cutscene = level[to].components.get<Cutscene>();
        cutscene.tracks.push_back({traitsOf(made.kind).track, actor, {}, true, {made}});
        give(to, cutscene);
    }
    void change(const std::function<void(Cutscene&)>& edit) {
        auto cutscene = level[scene].components.get<Cutscene>();
        edit(cutscene);
        give(scene, cutscene);
    }
    Action plays(NodeId id = noNode) const { return newAction(Verb::PlayCutscene, {id == noNode ? scene : id}); }
    Staging staging() const { return {level, scene}; }
    bool isInScene() const { return game->screen().showing != Playtest::Showing::Game; }

    NodeId scene = give(helper("scene"), Cutscene());
};

inline float degreesBetween(const Affine& a, const Affine& b) {
    return toDegrees(Quat(a.linear()).angularDistance(Quat(b.linear())));
}

/// Fills a cutscene with blocks of every kind, some of which overlap, leave gaps or are trimmed.
class SceneDice {
public:
    explicit SceneDice(unsigned seed) : m_random(seed) {}

    float between(float low, float high) { return low + (high - low) * static_cast<float>(m_random() % 10'000) / 1e4F; }
    bool oneIn(unsigned count) { return m_random() % count == 0; }
    template <class T>
    T among(const std::vector<T>& items) {
        return items[m_random() % items.size()];
    }

    void addShots(SceneLevel& made, float seconds, const std::vector<Who>& targets) {
        for (float time = oneIn(3) ? 0.4F : 0; time < seconds;) {
            Block shot = timed(static_cast<BlockKind>(m_random() % 6), time);
            addKeys(shot, [&] {
                return Stance{{between(-2000, 2000), between(200, 900), between(-2000, 2000)},
                              between(-400, 400),
                              oneIn(6) ? -90 : between(-80, 80),
                              oneIn(2) ? 0 : between(-60, 60),
                              between(15, 100),
                              oneIn(4) ? between(0, 3) : 0};
            });
            shot.target = oneIn(2) ? Who() : among(targets);
            shot.blendSeconds = oneIn(2) ? 0 : between(0.3F, 3);
            shot.degrees = between(-500, 500);
            shot.distance = between(-600, 600);
            shot.shakeRate = between(1, 12);
            made.add(shot);
            time = next(shot);
        }
    }

    void addActing(SceneLevel& made, float seconds, const Who& actor, const std::vector<Who>& targets) {
        for (float time = between(0, 1); time < seconds;) {
            Block act =
                timed(among<BlockKind>({BlockKind::Place, BlockKind::Move, BlockKind::Move, BlockKind::Turn}), time);
            addKeys(act, [&] { return Stance{{between(-900, 900), 0, between(-900, 900)}, between(-180, 180)}; });
            act.target = act.kind == BlockKind::Turn && oneIn(2) ? among(targets) : Who();
            act.blendSeconds = oneIn(2) ? 0 : 0.3F;
            made.add(act, actor);
            time = next(act);
        }
    }

private:
    Block timed(BlockKind kind, float start) {
        Block made = SceneLevel::block(kind, start, between(1, 6));
        made.easing = static_cast<Mover::Easing>(m_random() % 4);
        made.isCurved = !oneIn(4);
        made.turnsAlong = !oneIn(3);
        if (oneIn(5)) {
            made.from = between(-0.3F, 0.3F);
            made.to = between(0.7F, 1.3F);
        }
        return made;
    }
    void addKeys(Block& made, const std::function<Stance()>& stance) {
        std::vector<Stance> keys(1 + m_random() % 4);
        std::ranges::generate(keys, stance);
        made.keys = SceneLevel::block(made.kind, 0, 1, keys).keys;
    }
    float next(const Block& last) { return last.start + last.seconds + (oneIn(3) ? between(-0.5F, 1) : 0); }

    std::mt19937 m_random;
};

} // namespace psy::test
