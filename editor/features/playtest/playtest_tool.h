#pragma once

#include "editor/features/collision/raz_tool.h"
#include "editor/features/playtest/hud.h"
#include "editor/features/playtest/played_scene.h"
#include "editor/features/playtest/playtest_log.h"

namespace psy {

class Workspace;

/// Plays the level's Lua in the view. Any edit, undo or redo ends it.
class PlaytestTool : public RazTool {
    Q_OBJECT

public:
    enum class SavedGame { Fresh, Kept };

    PlaytestTool(Document& document, Workspace& workspace);

    /// Null unless it is running. A restart makes another.
    const Playtest* playtest() const { return m_playtest.get(); }
    const Walker* walker() const override { return m_playtest ? &m_playtest->raz() : nullptr; }
    const Hud& hud() const { return m_hud; }
    /// Builds the Lua again, so that changes to the designer's own script count.
    void restart(SavedGame saved);

    bool wantsKey(const KeyInput& key) const override;
    void sketch(Sketch& sketch) const override { sketchHud(sketch, m_hud); }
    QString hint() const override;

Q_SIGNALS:
    /// The log has, or is about to have, something to show. It never comes in the middle of a run.
    void logWanted(bool hasError);

private:
    struct Launch;

    void begin(From from) override;
    CollisionWorld& world() override { return m_playtest->world(); }
    bool step(const Walker::Input& input, float seconds) override;
    void showFrame() override;
    void command(const KeyInput& key) override;
    bool lookThroughScript(Camera& camera) const override;
    void end() override;

    void launch(QMap<QByteArray, QByteArray> saved);
    void build(const Playtest::Setup& setup);
    void play(Launch launched);
    void reportUnbuilt(const Launch& launched);
    void takeLog();

    Workspace& m_workspace;
    PlaytestLog& m_log;
    From m_from = From::Start;
    /// Nothing for the level's own.
    std::optional<Affine> m_start;
    /// Rises when what is being launched is no longer wanted.
    int m_launches = 0;
    quint64 m_playedSerial = 0;
    std::unique_ptr<Playtest> m_playtest;
    std::optional<PlayedScene> m_scene;
    Hud m_hud;
    int m_placings = 0;
    bool m_attackWasPressed = false, m_skipWasPressed = false;
    /// Nothing if the view has yet to be shown.
    std::optional<Vec3> m_shownFeet;
    Vec3 m_shownHeading = Vec3::Zero();
};

} // namespace psy
