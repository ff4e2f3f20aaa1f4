#pragma once

#include "core/logic/mover_track.h"
#include "editor/document/document.h"

namespace psy {

/// Shows the active mover on its way, as a preview of the document, of which this is a state. Anything else that
/// happens to the level, the selection, the tool or the tab ends it.
class MoverPreview : public QObject {
    Q_OBJECT

public:
    explicit MoverPreview(Document& document);

    void play();
    void pause();
    /// Pauses at a share of `duration`.
    void scrub(double share);
    /// Puts the mover back.
    void end();

    bool isShown() const { return m_run.has_value(); }
    bool isPlaying() const { return m_listener.has_value(); }
    /// Whether the change of the level that is being announced is this preview's.
    bool isPosing() const { return m_isPosing; }
    /// Both are 0 unless it is shown.
    double seconds() const { return m_run ? m_run->seconds : 0; }
    double duration() const { return m_run ? m_run->duration : 0; }

Q_SIGNALS:
    void changed();

private:
    struct Run {
        NodeId mover;
        Affine frame;
        MoverTrack track;
        double duration;
        double seconds = 0;
    };

    bool begin();
    void showAt(double seconds);
    void forget();

    Document& m_document;
    std::optional<Run> m_run;
    /// Listens to the clock.
    std::optional<QObject> m_listener;
    bool m_isPosing = false;
};

} // namespace psy
