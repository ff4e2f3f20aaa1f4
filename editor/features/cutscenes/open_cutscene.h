#pragma once

#include "editor/document/playhead.h"
#include "editor/features/cutscenes/scene_elements.h"

namespace psy {

/// The cutscene that the timeline has, and its playhead. Selecting one opens it. This is a state of the document.
class OpenCutscene : public QObject {
    Q_OBJECT

public:
    explicit OpenCutscene(Document& document);

    /// `noNode` if there is none.
    NodeId id() const { return m_id; }
    Playhead& playhead() { return m_playhead; }
    double seconds() const { return m_playhead.seconds(); }
    /// These three are of the level as it is shown, and there must be a cutscene.
    const Cutscene& scene() { return *known().scene; }
    const Staging& staging() { return known().staging; }
    SceneParts selectedParts() const { return {m_document.shownSelection().elements, m_id}; }

    /// Whether it is in the timeline, and that is in front.
    bool isShown() const { return m_isPanelShown && m_id != noNode; }
    void setPanelShown(bool shown);
    /// Whether the views show the level as it is at the playhead. Selecting anything else ends that, so that it is
    /// edited where it really is, until the playhead moves.
    bool isStaged() const;
    /// Keeps it staged whatever is selected.
    void setWatched(bool watched);
    bool isWatched() const { return m_isWatched; }

    /// An edit that gets the cutscene's id.
    void edit(const QString& label, const std::function<void(Edit&, NodeId)>& apply, std::function<void()> then = {});

Q_SIGNALS:
    /// It is another one.
    void opened();
    /// Anything but the time.
    void changed();

private:
    struct Known {
        Level level;
        Shared<Cutscene> scene;
        Staging staging;
    };

    const Known& known();
    void follow();

    Document& m_document;
    Playhead m_playhead;
    NodeId m_id = noNode;
    std::optional<Known> m_known;
    bool m_isPanelShown = false, m_isWatched = false, m_wasScrubbed = false;
};

} // namespace psy
