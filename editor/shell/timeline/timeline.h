#pragma once

#include "editor/shell/timeline/timeline_canvas.h"

class QBoxLayout;
class QToolButton;

namespace psy {

/// The one timeline: a bar that plays, the ruler and tracks, and a zoom bar. It knows nothing of what it shows.
class Timeline : public QWidget {
public:
    /// The playhead must outlive it.
    explicit Timeline(Playhead& playhead);

    TimelineCanvas& canvas() { return *m_canvas; }
    /// The row with the buttons that play, which takes the owner's widgets before and after them.
    QBoxLayout& bar() { return *m_bar; }

private:
    void addTransport(Playhead& playhead);

    TimelineCanvas* m_canvas;
    QBoxLayout* m_bar;
};

/// A flat button of the size that the bar has.
QToolButton* timelineButton(const QString& name, const QString& iconName, const QString& toolTip);

} // namespace psy
