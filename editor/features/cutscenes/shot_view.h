#pragma once

#include "core/logic/cutscenes/new_blocks.h"
#include "editor/features/cutscenes/open_cutscene.h"
#include "editor/tools/views.h"

namespace psy {

/// The width of the game's picture over its height, on a wide screen.
inline constexpr float shotAspect = 16.0F / 9;

/// Looks through the open cutscene's camera, in the first view. The designer may fly away from there to find a better
/// shot, until the playhead moves. This is a state of the document.
class ShotView : public QObject {
    Q_OBJECT

public:
    explicit ShotView(Document& document);

    bool isOn() const { return m_isOn; }
    /// Off, the view is put back where it was.
    void setOn(bool on);
    bool showsIn(const Camera& camera) const { return m_isApplied && camera == rig().shown(); }
    /// What is drawn in the shot besides the frame, fades and lines.
    void setExtras(std::function<void(Sketch&)> sketcher) { m_extras = std::move(sketcher); }

    /// What the designer sees and has selected.
    BlockCues cues() const;

Q_SIGNALS:
    void toggled();

private:
    CameraRig& rig() const { return m_views.panes().front().rig; }
    void apply(bool applied);
    void aim();
    bool hasStrayed() const;
    void sketch(Sketch& sketch) const;

    Views& m_views;
    OpenCutscene& m_open;
    /// It is not applied while a tool steers the camera.
    bool m_isOn = false, m_isApplied = false;
    Camera m_editing, m_aimed;
    std::function<void(Sketch&)> m_extras;
};

} // namespace psy
