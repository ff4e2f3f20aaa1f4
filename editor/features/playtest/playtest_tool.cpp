#include "editor/features/playtest/playtest_tool.h"

#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/mod/playtest_build.h"
#include "editor/features/animation/clip_library.h"
#include "editor/features/collision/collision_state.h"
#include "editor/features/collision/walk_tool.h"
#include "editor/features/lighting/figure_light.h"
#include "editor/features/mod/own_script_window.h"
#include "editor/shell/workspace.h"

#include <spdlog/spdlog.h>

#include <QPointer>

namespace psy {
namespace {

bool isAttackKey(const KeyInput& key) {
    return key.steer == Steer::None && (key.key == Qt::Key_F || key.key == Qt::Key_Return || key.key == Qt::Key_Enter);
}

} // namespace

struct PlaytestTool::Launch {
    /// Null if the level's Lua could not be built.
    std::unique_ptr<Playtest> playtest;
    Notes notes;
    ScriptFault fault;
};

PlaytestTool::PlaytestTool(Document& document, Workspace& workspace)
    : RazTool(document), m_workspace(workspace), m_log(document.state<PlaytestLog>()) {
    // Textures that turn up later change the level too, but are no step.
    connect(&document, &Document::committedChanged, this, [this, &document] {
        if (isRunning() && document.history().current().serial != m_playedSerial) {
            m_views.leaveTool();
        }
    });
    connect(&document, &Document::currentChanged, this, [this] { ++m_launches; });
}

void PlaytestTool::begin(From from) {
    const Document& document = m_views.document();
    const Level& level = document.committed();
    const bool usesOwnStart = from == From::Start && !firstPlayerStart(level, document.selection()) &&
                              firstPlayerStart(level, nodesOfKind(level, NodeKind::Entity));
    m_from = from;
    m_start = usesOwnStart ? std::nullopt : std::optional(findStart(from));
    launch({});
}

void PlaytestTool::restart(SavedGame saved) {
    launch(saved == SavedGame::Kept ? m_playtest->savedGame() : QMap<QByteArray, QByteArray>());
}

void PlaytestTool::launch(QMap<QByteArray, QByteArray> saved) {
    const Playtest::Setup setup{m_views.document().state<CollisionState>().walk, m_start, std::move(saved)};
    withOwnScriptSaved(m_workspace, [tool = QPointer(this), setup, number = ++m_launches] {
        if (tool && tool->m_launches == number) {
            tool->build(setup);
        }
    });
}

void PlaytestTool::build(const Playtest::Setup& setup) {
    Document& document = m_views.document();
    document.read(
        Tr::tr("Playtest"),
        [setup, path = document.source(), game = m_workspace.game()](const Level& level, const Progress& progress) {
            Launch launched;
            try {
                launched.playtest = std::make_unique<Playtest>(
                    buildForPlaytest(level, path, gameOrNull(game), launched.notes, progress), setup);
            } catch (const Error& error) {
                launched.fault = faultOf(error, path);
            }
            progress.report(1);
            return launched;
        },
        [this, number = m_launches](Launch launched) {
            if (number == m_launches) {
                launched.playtest ? play(std::move(launched)) : reportUnbuilt(launched);
            }
        });
}

void PlaytestTool::reportUnbuilt(const Launch& launched) {
    if (isRunning()) {
        m_views.leaveTool();
    }
    m_log.startOver({});
    m_log.append(launched.fault, 0);
    Q_EMIT logWanted(true);
    if (launched.fault.ownLine > 0) {
        m_workspace.reportFailure(launched.fault.message);
        return;
    }
    m_workspace.reportFailure(
        Tr::tr("The level's Lua cannot be built, so this is only a walk. %1").arg(launched.fault.message));
    m_views.document().state<WalkTool>().toggle(m_from);
}

void PlaytestTool::play(Launch launched) {
    Document& document = m_views.document();
    m_playtest = std::move(launched.playtest);
    m_playedSerial = document.history().current().serial;
    m_placings = m_playtest->placings();
    m_attackWasPressed = m_skipWasPressed = false;
    m_shownFeet.reset();
    m_hud = {};
    m_log.startOver(document.committed());
    for (const QString& note : launched.notes) {
        m_log.append(
            std::array{Playtest::LogEntry{.kind = Playtest::LogEntry::Kind::Game, .text = note, .isWarning = true}});
    }
    if (isRunning()) {
        catchUp();
    } else {
        m_scene.emplace(document.committed(), m_playtest->level());
        // First, since the editor's camera that is put aside is that of the view which stays.
        m_views.setPlayerView(m_scene->view());
        takeOver();
    }
    showFrame();
    m_views.resketch();
    if (m_log.hasNews() || !m_playtest->level().rules.empty()) {
        Q_EMIT logWanted(false);
    }
}

void PlaytestTool::end() {
    ++m_launches;
    m_playtest.reset();
    m_scene.reset();
    m_views.document().state<FigureLight>().stop();
    m_views.setPlayerView({});
    if (m_log.hasNews()) {
        Q_EMIT logWanted(false);
    }
}

bool PlaytestTool::step(const Walker::Input& input, float seconds) {
    const int deaths = m_playtest->screen().deaths;
    Affine chase(chaseCamera().axes());
    chase.translation() = chaseCamera().eye();
    m_playtest->advance(
        {input, std::exchange(m_attackWasPressed, false), std::exchange(m_skipWasPressed, false), chase}, seconds);
    if (m_playtest->screen().deaths != deaths) {
        m_trail.markFall();
    }
    if (std::exchange(m_placings, m_playtest->placings()) != m_playtest->placings()) {
        catchUp();
    } else if (m_playtest->status() == Playtest::Status::Playing) {
        m_trail.extend(m_playtest->raz());
    }
    return true;
}

void PlaytestTool::takeLog() {
    std::vector<Playtest::LogEntry> entries = m_playtest->takeLog();
    if (entries.empty() || m_playtest->status() != Playtest::Status::Failed) {
        m_log.append(entries);
        return;
    }
    m_hud.fault = faultOf(entries.back(), m_playtest->level());
    m_log.append(std::span(entries).first(entries.size() - 1));
    m_log.append(m_hud.fault, entries.back().seconds);
    spdlog::error("{}", m_hud.fault.message.toStdString());
    Q_EMIT logWanted(true);
}

void PlaytestTool::showFrame() {
    takeLog();
    const Vec3& feet = m_playtest->raz().feet();
    auto& light = m_views.document().state<FigureLight>();
    if (light.follow()) {
        m_shownFeet.reset();
    }
    if (m_scene->follow(*m_playtest, m_views.document().state<ClipLibrary>()) || !m_shownFeet ||
        (feet - *m_shownFeet).norm() > 0.01F || m_playtest->raz().heading() != m_shownHeading) {
        m_shownFeet = feet;
        m_shownHeading = m_playtest->raz().heading();
        PlayerView view = m_scene->view();
        view.overlays["playtest.2.raz"] = light.lit(figure());
        m_views.setPlayerView(std::move(view));
    }
    const Playtest::Screen& screen = m_playtest->screen();
    const Playtest::Thing* enemy = m_playtest->enemyInReach();
    const Hud hud{.status = m_playtest->status(),
                  .showing = screen.showing,
                  .messages = screen.messages,
                  .fade = screen.fade,
                  .music = screen.music,
                  .health = screen.health,
                  .fullHealth = screen.fullHealth,
                  .deaths = screen.deaths,
                  .enemy = enemy ? std::optional(m_scene->topOf(*enemy, m_playtest->level())) : std::nullopt,
                  .nextLevel = m_playtest->nextLevel(),
                  .fault = m_hud.fault};
    if (std::exchange(m_hud, hud) != hud) {
        m_views.resketch();
    }
}

bool PlaytestTool::lookThroughScript(Camera& camera) const {
    const auto& scripted = m_playtest->screen().camera;
    if (scripted) {
        camera.lookThrough(scripted->pose.translation(), scripted->pose.linear(), toRadians(scripted->fieldOfView));
    }
    return scripted.has_value();
}

bool PlaytestTool::wantsKey(const KeyInput& key) const {
    return RazTool::wantsKey(key) || (isAttackKey(key) && !key.modifiers.testFlag(Qt::ControlModifier));
}

void PlaytestTool::command(const KeyInput& key) {
    m_attackWasPressed = m_attackWasPressed || isAttackKey(key);
    m_skipWasPressed = m_skipWasPressed || key.key == Qt::Key_Return || key.key == Qt::Key_Enter;
    if (isRestartKey(key)) {
        restart(key.modifiers.testFlag(Qt::ShiftModifier) ? SavedGame::Kept : SavedGame::Fresh);
    }
}

QString PlaytestTool::hint() const {
    return Tr::tr(
        "Keys at W A S D, or arrows: run · Space: jump · F: defeat · Shift: slowly · Drag, or Q and E: look · "
        "R: restart, with Shift: keep the saved game · Escape: stop");
}

} // namespace psy
