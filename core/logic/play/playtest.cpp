#include "core/logic/play/playtest.h"

#include "core/base/files.h"
#include "core/logic/play/stage.h"

#include <QDeadlineTimer>

namespace psy {
namespace {

/// Each builds on those before it.
constexpr std::array standInFiles{"stand_in",         "stand_in_objects",  "stand_in_states", "stand_in_entities",
                                  "stand_in_paths",   "stand_in_triggers", "stand_in_screen", "stand_in_saves",
                                  "stand_in_cameras", "stand_in_raz",      "stand_in_retail", "stand_in_level"};

} // namespace

struct Playtest::Running {
    Running(Playable level, const Setup& setup) : stage(std::move(level), setup) {}

    bool isOver() const { return stage.status == Status::Left || stage.status == Status::Failed; }

    template <class Work>
    void runScripts(const Work& work) {
        try {
            work();
        } catch (const LuaError& error) {
            stage.log.addError(error, stage.level);
            stage.status = Status::Failed;
        }
        stage.moveWorld();
    }

    void begin() {
        defineNatives(machine, stage);
        runScripts([&] {
            for (const char* file : standInFiles) {
                machine.runHost(file, readFile(QString(":/lua/%1.lua").arg(file)));
            }
            machine.call("beginLevel", {stage.level.name.toLatin1(), 1.0 / framesPerSecond});
        });
    }

    std::optional<PlayedEntities::Id> enemyInReach() const {
        const bool canAttack = stage.status == Status::Playing && stage.control > 0;
        return canAttack ? stage.entities.enemyInReachOf(stage.raz.feet()) : std::nullopt;
    }

    void runFrame(const Walker::Input& walk) {
        const double seconds = static_cast<double>(++frames) / framesPerSecond;
        stage.seconds = seconds;
        stage.log.setSeconds(seconds);
        const bool jumps = std::exchange(isJumpOwed, false) || walk.jump;
        if (stage.status == Status::Playing) {
            stage.raz.advance({walk.move * stage.control, jumps && stage.control > 0}, 1.0F / framesPerSecond);
            stage.followRaz();
        }
        stage.sweepTriggers();
        const auto beaten = std::exchange(isAttackOwed, false) ? enemyInReach() : std::nullopt;
        runScripts([&] {
            machine.call("runFrame", {seconds, beaten ? LuaValue(static_cast<double>(*beaten)) : LuaValue(),
                                      stage.raz.isLost() ? LuaValue(1.0) : LuaValue(),
                                      std::exchange(isSkipOwed, false) ? LuaValue(1.0) : LuaValue()});
        });
    }

    void publish() {
        things = stage.entities.things(stage.seconds);
        const auto enemy = enemyInReach();
        inReach = enemy ? std::optional(stage.entities[*enemy].thing) : std::nullopt;
    }

    PlayStage stage;
    LuaMachine machine;
    qint64 frames = 0;
    double framesOwed = 0;
    /// A press between two frames counts in the second.
    bool isJumpOwed = false, isAttackOwed = false, isSkipOwed = false;
    bool wasJumpHeld = false;
    std::vector<Thing> things;
    std::optional<Thing> inReach;
};

Playtest::Playtest(Playable level, const Setup& setup) : m_running(std::make_unique<Running>(std::move(level), setup)) {
    m_running->begin();
    m_running->publish();
}

Playtest::~Playtest() = default;

void Playtest::advance(const Input& input, float seconds) {
    Running& run = *m_running;
    if (run.isOver() || !(seconds >= 0 && std::isfinite(seconds))) {
        return;
    }
    run.isJumpOwed = (!std::exchange(run.wasJumpHeld, input.walk.jump) && input.walk.jump) || run.isJumpOwed;
    run.isAttackOwed = run.isAttackOwed || input.attack;
    run.isSkipOwed = run.isSkipOwed || input.skip;
    run.stage.chaseCamera = input.chaseCamera;
    const Walker::Input walk{input.walk.move.allFinite() ? input.walk.move : Vec3::Zero(), input.walk.jump};

    constexpr double rounding = 1e-3;
    const QDeadlineTimer patience(1000 + qRound64(4000 * std::min(seconds, 3600.0F)));
    for (run.framesOwed += double{seconds} * framesPerSecond; run.framesOwed > 1 - rounding && !run.isOver();) {
        run.runFrame(walk);
        run.framesOwed = patience.hasExpired() ? std::fmod(run.framesOwed - 1, 1) : run.framesOwed - 1;
    }
    run.publish();
}

Playtest::Status Playtest::status() const {
    return m_running->stage.status;
}

QString Playtest::nextLevel() const {
    return m_running->stage.nextLevel;
}

const Playable& Playtest::level() const {
    return m_running->stage.level;
}

const Walker& Playtest::raz() const {
    return m_running->stage.raz;
}

PlayingClips Playtest::razClips() const {
    const PlayStage& stage = m_running->stage;
    return stage.entities[stage.razId].clipsAt(stage.seconds);
}

int Playtest::placings() const {
    return m_running->stage.placings;
}

CollisionWorld& Playtest::world() {
    return m_running->stage.world;
}

const std::vector<Playtest::Thing>& Playtest::things() const {
    return m_running->things;
}

const Playtest::Thing* Playtest::enemyInReach() const {
    return m_running->inReach ? &*m_running->inReach : nullptr;
}

const Playtest::Screen& Playtest::screen() const {
    return m_running->stage.screen;
}

QMap<QByteArray, QByteArray> Playtest::savedGame() {
    return m_running->stage.saved;
}

std::vector<Playtest::LogEntry> Playtest::takeLog() {
    return m_running->stage.log.take();
}

} // namespace psy
