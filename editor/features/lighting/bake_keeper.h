#pragma once

#include "editor/document/document.h"

#include <QElapsedTimer>
#include <QTimer>

namespace psy {

/// Bakes the document's light in the background: on request, after opening a level that has it, and after each change.
class BakeKeeper : public QObject {
    Q_OBJECT

public:
    enum class State { Off, NotShown, Baking, UpToDate, OutOfDate };

    BakeKeeper(Document& document, QObject* parent);

    State state() const { return m_state; }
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
    void adopt(Level baked);
    void setState(State state);

    Document& m_document;
    BackgroundJob m_job;
    QTimer m_pause;
    QElapsedTimer m_clock;
    State m_state = State::NotShown;
    /// Whether a bake was asked for and has not yet been delivered or cancelled.
    bool m_requested = false;
    /// Whether this level has been shown baked, so that edits should keep it so.
    bool m_shown = false;
    bool m_followsEdits = true;
    bool m_adopting = false;
};

} // namespace psy
