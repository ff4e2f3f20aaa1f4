#pragma once

#include "core/lighting/bake_settings.h"
#include "editor/document/derived_data.h"

#include <QElapsedTimer>
#include <QTimer>

namespace psy {

/// Bakes the document's light in the background: on request, after opening a level that has it, and after each change.
class BakeKeeper : public QObject {
    Q_OBJECT

public:
    enum class State { Off, NotShown, Baking, UpToDate, OutOfDate };

    explicit BakeKeeper(Document& document);

    State state() const { return m_state; }
    /// What the views show, or null.
    const std::shared_ptr<const LightBake>& shownBake() const { return m_bake; }
    float fraction() const { return m_job.fraction(); }
    bool followsEdits() const { return m_followsEdits; }
    void setFollowsEdits(bool follows);

    /// Turns the level's baked light on if it is off, which is an undo step.
    void bake();
    void cancel();

Q_SIGNALS:
    void changed();
    void failed(const QString& message);

private:
    void followLevel();
    void update();
    void followTab();
    /// A finished bake if there is one. Otherwise perhaps a draft, and then the bake.
    void beginBake(const Level& level);
    void deliver(const std::shared_ptr<const LightBake>& bake);
    void show(const std::shared_ptr<const LightBake>& bake);
    void setState(State state);

    Document& m_document;
    DerivedData m_derived;
    std::shared_ptr<const LightBake> m_bake;
    BackgroundJob m_job;
    QTimer m_pause;
    QElapsedTimer m_clock;
    /// Or how long one ran until an edit stopped it, if that is longer.
    qint64 m_lastBakeMs = 0;
    /// Those of the last finished bake that was shown.
    Lighting m_bakedSettings;
    State m_state = State::NotShown;
    /// Whether a bake was asked for and has not yet been delivered or cancelled.
    bool m_requested = false;
    /// Whether this level has been shown baked, so that edits should keep it so.
    bool m_shown = false;
    bool m_followsEdits = true;
    /// Whether it was the user who asked, so that the bake goes on while the tab is in the background.
    bool m_wasAskedByUser = false;
};

} // namespace psy
