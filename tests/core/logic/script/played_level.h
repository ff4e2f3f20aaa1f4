#pragma once

#include "core/base/error.h"
#include "core/logic/play/playtest.h"
#include "core/mod/playtest_build.h"
#include "tests/core/logic/script/logic_level.h"

namespace psy::test {

/// Plays the level's scripts. A Lua error is thrown, and so fails the test.
struct PlayedLevel : LogicLevel {
    static constexpr float frame = 1.0F / 60;

    void reset() {
        level = LogicLevel().level;
        levelPath.clear();
    }
    void play(const Playtest::Setup& setup = {}) {
        notes.clear();
        log.clear();
        game.emplace(buildForPlaytest(level, levelPath, nullptr, notes), setup);
        step({});
    }
    void step(const Playtest::Input& input) {
        game->advance(input, frame);
        for (const Playtest::LogEntry& entry : game->takeLog()) {
            if (entry.kind == Playtest::LogEntry::Kind::Error) {
                throw Error(entry.file + ':' + QString::number(entry.line), entry.text);
            }
            log.push_back(entry);
        }
    }
    void wait(float seconds) {
        for (long left = std::lround(seconds / frame); left > 0; --left) {
            step({});
        }
    }
    /// Until he is there, or is put somewhere, or has tried for long enough. Then he stands for a few frames.
    void runTo(float x, float z, float mostSeconds = 5) {
        const int placings = game->placings();
        for (long left = std::lround(mostSeconds / frame); left > 0 && game->placings() == placings; --left) {
            const Vec3 way(x - feet().x(), 0, z - feet().z());
            if (way.norm() < 10 || game->status() != Playtest::Status::Playing) {
                break;
            }
            step({.walk = {way.normalized() * std::min(way.norm() / 60, 1.0F)}});
        }
        wait(4 * frame);
    }

    const Vec3& feet() const { return game->raz().feet(); }
    const Playtest::Thing* thing(NodeId id) const {
        const auto found = std::ranges::find(game->things(), id, &Playtest::Thing::source);
        return found == game->things().end() ? nullptr : &*found;
    }
    Affine pose(NodeId id) const {
        if (!thing(id)) {
            throw Error(level[id].name() + " is not there");
        }
        return thing(id)->pose;
    }
    Vec3 position(NodeId id) const { return pose(id).translation(); }

    /// Those since the last call, with spaces between them.
    QString heard(Playtest::LogEntry::Kind kind = Playtest::LogEntry::Kind::Message) {
        QStringList texts;
        for (const Playtest::LogEntry& entry : std::exchange(log, {})) {
            if (entry.kind == kind) {
                texts.append(entry.text);
            }
        }
        return texts.join(' ');
    }

    QString levelPath;
    Notes notes;
    std::optional<Playtest> game;
    std::vector<Playtest::LogEntry> log;
};

} // namespace psy::test
