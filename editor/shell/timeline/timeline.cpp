#include "editor/shell/timeline/timeline.h"

#include "core/base/tr.h"
#include "editor/shell/bound_number.h"
#include "editor/shell/number_field.h"
#include "editor/shell/theme.h"
#include "editor/shell/timeline/zoom_bar.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>

namespace psy {

QToolButton* timelineButton(const QString& name, const QString& iconName, const QString& toolTip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon(iconName));
    button->setIconSize({16, 16});
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(toolTip);
    button->setAccessibleName(toolTip);
    return button;
}

Timeline::Timeline(Playhead& playhead) : m_canvas(new TimelineCanvas(playhead)), m_bar(new QHBoxLayout) {
    setObjectName("timeline");
    setFocusProxy(m_canvas);
    m_bar->setContentsMargins(4, 2, 4, 2);
    m_bar->setSpacing(2);
    addTransport(playhead);

    auto* zoomBar = new ZoomBar;
    auto* scrollBar = new QScrollBar(Qt::Vertical);
    scrollBar->setSingleStep(TimelineLayout::laneHeight);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addLayout(m_bar, 0, 0, 1, 2);
    grid->addWidget(m_canvas, 1, 0);
    grid->addWidget(scrollBar, 1, 1);
    grid->addWidget(zoomBar, 2, 0, 1, 2);
    grid->setRowStretch(1, 1);
    scrollBar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);

    const auto showPlaces = [this, zoomBar, scrollBar, &playhead] {
        const TimelineLayout& places = m_canvas->places();
        zoomBar->showRange(places.first, places.last, std::min(playhead.duration() * 1.25, playhead.reach()));
        const int room = m_canvas->height() - TimelineLayout::rulerHeight;
        const QSignalBlocker quiet(scrollBar);
        scrollBar->setRange(0, std::max(places.contentHeight() - room, 0));
        scrollBar->setPageStep(room);
        scrollBar->setValue(places.scroll);
        scrollBar->setVisible(scrollBar->maximum() > 0);
    };
    showPlaces();
    connect(m_canvas, &TimelineCanvas::placesChanged, this, showPlaces);
    connect(&playhead, &Playhead::changed, this, showPlaces);
    connect(scrollBar, &QScrollBar::valueChanged, m_canvas, &TimelineCanvas::setScroll);
    connect(zoomBar, &ZoomBar::rangeAsked, m_canvas, &TimelineCanvas::showRange);
    connect(zoomBar, &ZoomBar::wholeAsked, m_canvas, &TimelineCanvas::showAll);
}

void Timeline::addTransport(Playhead& playhead) {
    QToolButton* rewind = timelineButton("timelineStart", "timeline-start", Tr::tr("Go to the start (Shift+Left)"));
    QToolButton* play = timelineButton("timelinePlay", "preview-play", Tr::tr("Play or pause (Space)"));
    QToolButton* loop = timelineButton("timelineLoop", "timeline-loop", Tr::tr("Loop"));
    loop->setCheckable(true);
    auto* time = new NumberField(1 / Playhead::framesPerSecond);
    time->setObjectName("timelineSeconds");
    time->setToolTip(Tr::tr("The playhead, in seconds"));
    time->setAccessibleName(time->toolTip());
    time->setFixedWidth(fontMetrics().horizontalAdvance("0000.00") + 4);
    auto* duration = new QLabel;
    duration->setContentsMargins(2, 0, 6, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{rewind, play, loop, time, duration}) {
        m_bar->addWidget(widget);
    }
    m_bar->addStretch();

    const auto shownSeconds = [&playhead] { return std::round(playhead.seconds() * 100) / 100; };
    bindNumber(*time, shownSeconds, [&playhead](double seconds) { playhead.seek(seconds); });
    const auto showState = [=, &playhead] {
        play->setIcon(icon(playhead.isPlaying() ? "preview-pause" : "preview-play"));
        loop->setChecked(playhead.loops());
        duration->setText("/ " + timeText(playhead.duration()));
    };
    showState();
    connect(&playhead, &Playhead::changed, this, showState);
    connect(&playhead, &Playhead::moved, this, [=] { time->showValue(shownSeconds()); });
    connect(rewind, &QToolButton::clicked, this, [&playhead] { playhead.seek(0); });
    connect(play, &QToolButton::clicked, this, [&playhead] { playhead.setPlaying(!playhead.isPlaying()); });
    connect(loop, &QToolButton::clicked, &playhead, &Playhead::setLoops);
}

} // namespace psy
