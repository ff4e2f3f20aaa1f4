#pragma once

#include "editor/document/playhead.h"
#include "editor/shell/timeline/timeline_painter.h"
#include "editor/shell/timeline/timeline_snapper.h"

#include <QTimer>
#include <QWidget>

namespace psy {

/// A timeline's ruler and tracks. It changes no item itself: it reports drags, and is given the tracks again.
class TimelineCanvas : public QWidget {
    Q_OBJECT

public:
    explicit TimelineCanvas(Playhead& playhead);

    void setTracks(std::vector<TimelineTrack> tracks);
    /// Otherwise nothing is selected or dragged, and a press anywhere scrubs.
    void setEditable(bool editable) { m_isEditable = editable; }
    /// Asked at each step of a drag. Ctrl turns it round.
    void setSnapping(std::function<bool()> snaps) { m_snaps = std::move(snaps); }
    /// Emits nothing.
    void setSelection(TimelineIds ids);
    const TimelineIds& selection() const { return m_marks.selected; }
    /// The one that was last clicked in, or -1.
    int currentTrack() const { return m_marks.currentTrack; }
    void setCurrentTrack(int track);

    const TimelineLayout& places() const { return m_layout; }
    void showRange(double first, double last);
    void showAll();
    void setScroll(int pixels);
    /// Scrolls until an item or key shows.
    void reveal(u32 id);
    /// Where the pointer is, snapped, if it is over the canvas.
    std::optional<TimelineSpot> spotUnderPointer() const;
    bool isDragging() const { return m_mode == Mode::Drag; }
    /// Ends any gesture without its effect.
    void interrupt();

Q_SIGNALS:
    /// The range, the scroll, the size or the tracks.
    void placesChanged();
    void selected(const psy::TimelineIds& ids);
    /// An item or key was pressed and let go.
    void clicked(psy::u32 id);
    void trackClicked(int track);
    void itemDoubleClicked(psy::u32 id, double seconds);
    void spotDoubleClicked(const psy::TimelineSpot& spot, const QPoint& onScreen);
    /// An item under the pointer has been selected by then.
    void menuRequested(const psy::TimelineSpot& spot, const QPoint& onScreen);
    /// Each drag ends in `dragFinished` or `dragCancelled`.
    void dragged(const psy::TimelineDrag& drag);
    void dragFinished(const psy::TimelineDrag& drag);
    void dragCancelled();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Mode { None, Scrub, Pan, Band, Pressed, Drag };
    struct Press {
        Qt::MouseButton button = Qt::NoButton;
        Qt::KeyboardModifiers modifiers;
        QPointF position;
        double seconds = 0;
        int scroll = 0;
        TimelineIds selected;
        /// The times that move with a drag, the grabbed one first.
        std::vector<double> times;
        /// The other end of a block that is resized.
        double fixedEnd = 0;
        double earliest = 0;
        /// As they were, since a drag may add lanes.
        std::vector<int> rowBottoms;
        bool hasMoved = false;
    };

    // In timeline_canvas.cpp.
    void followPlayhead();
    std::function<void()> commandFor(const QKeyEvent& key);
    void scrollTo(const QRect& rect);
    void showSelection();
    void goToEdge(bool forward);
    void zoom(double steps, double aboutSeconds);
    QString toolTipAt(const QPointF& point) const;

    // In timeline_pointer.cpp.
    bool snaps(Qt::KeyboardModifiers modifiers) const;
    TimelineSpot spotAt(const QPointF& point) const;
    void select(TimelineIds ids);
    void hover(const QPointF& point);
    void pressItem(const TimelineLayout::Hit& hit);
    void follow(const QPointF& point, Qt::KeyboardModifiers modifiers);
    void followDrag(const QPointF& point, Qt::KeyboardModifiers modifiers);
    void scrollAtTheEnds();
    Mode endGesture();

    Playhead& m_playhead;
    TimelineLayout m_layout;
    TimelineMarks m_marks;
    bool m_isEditable = false;
    std::function<bool()> m_snaps;
    Mode m_mode = Mode::None;
    Press m_press;
    TimelineDrag m_drag;
    std::optional<TimelineSnapper> m_snapper;
    std::optional<QPointF> m_pointer;
    Qt::KeyboardModifiers m_modifiers;
    QTimer m_endTimer;
};

} // namespace psy
