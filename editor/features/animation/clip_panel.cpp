#include "editor/features/animation/clip_panel.h"

#include "core/base/tr.h"
#include "editor/features/animation/clip_library.h"
#include "editor/features/animation/clip_list.h"
#include "editor/features/collision/controls.h"
#include "editor/shell/theme.h"
#include "editor/shell/timeline/timeline.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace psy {
namespace {

/// Appends a track for a clip's joints, one for its shapes, and one for each channel of its events.
void addClipTracks(std::vector<TimelineTrack>& tracks, const QString& path, const Clip& clip, const RiggedModel& model,
                   u32& lastId) {
    if (!clip.tracks().empty()) {
        tracks.push_back(
            {.title = Tr::tr("Joints"),
             .items = {{.id = ++lastId,
                        .length = clip.seconds(),
                        .label = clipName(path),
                        .fault = model.fits(clip) ? QString() : Tr::tr("It does not fit this skeleton.")}}});
    }
    QStringList shapes = model.shapeNames();
    shapes.removeIf([&](const QString& shape) { return !clip.shapeWeight(shape, 0, false); });
    if (!shapes.isEmpty()) {
        tracks.push_back(
            {.title = Tr::tr("Blend Shapes"),
             .items = {
                 {.id = ++lastId, .length = clip.seconds(), .label = shapes.join(", "), .colour = QColor(0x9a72d0)}}});
    }
    constexpr int mostChannels = 16;
    std::map<int, TimelineTrack> channels;
    for (const Clip::Event& event : clip.events()) {
        TimelineTrack& track = channels[std::min(event.channel, mostChannels - 1)];
        track.title = Tr::tr("Events");
        track.items.push_back(
            {.id = ++lastId, .start = event.seconds, .label = event.name, .colour = QColor(0xd9a441)});
    }
    for (auto& [channel, track] : channels) {
        tracks.push_back(std::move(track));
    }
}

} // namespace

ClipPanel::ClipPanel(Document& document, Workspace& workspace)
    : m_document(document), m_library(document.state<ClipLibrary>()), m_preview(document.state<ClipPreview>()),
      m_timeline(new Timeline(m_preview.playhead())) {
    setObjectName("clipPanel");
    setMinimumHeight(170);
    setChildrenCollapsible(false);
    addWidget(makeList());
    addWidget(m_timeline);
    setSizes({450, 550});
    addButtons(workspace);
    connect(&m_preview, &ClipPreview::rigsChanged, this, &ClipPanel::showList);
    connect(&m_preview, &ClipPreview::chosenChanged, this, &ClipPanel::showChosen);
    connect(&m_library, &ClipLibrary::listed, this, &ClipPanel::showList);
    connect(&m_library, &ClipLibrary::changed, this, &ClipPanel::showList);
    showList();
    showChosen();
}

QWidget* ClipPanel::makeList() {
    m_search = new QLineEdit;
    m_search->setObjectName("clipSearch");
    m_search->setPlaceholderText(Tr::tr("Search clips"));
    m_search->setClearButtonEnabled(true);
    m_search->installEventFilter(this);
    QToolButton* again = timelineButton("clipRefresh", "reimport", Tr::tr("Look for clips again"));
    m_list = new ClipList;
    m_remark = plainLabel();
    m_remark->setObjectName("clipRemark");
    connect(again, &QToolButton::clicked, &m_library, &ClipLibrary::refresh);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& words) {
        m_list->setSearch(words);
        showList();
    });
    connect(m_list, &ClipList::chosen, &m_preview, &ClipPreview::choose);
    connect(m_list, &ClipList::playAsked, &m_preview, &ClipPreview::playOrPause);

    auto* holder = new QWidget;
    auto* grid = new QGridLayout(holder);
    grid->setContentsMargins(3, 2, 0, 2);
    grid->setSpacing(2);
    grid->addWidget(m_search, 0, 0);
    grid->addWidget(again, 0, 1);
    grid->addWidget(m_list, 1, 0, 1, 2);
    grid->addWidget(m_remark, 2, 0, 1, 2);
    return holder;
}

void ClipPanel::addButtons(Workspace& workspace) {
    m_rest = timelineButton("clipRest", "preview-end", Tr::tr("Put all rigs back at rest"));
    connect(m_rest, &QToolButton::clicked, &m_preview, &ClipPreview::restAll);
    m_timeline->bar().insertWidget(0, m_rest);
    for (const auto& [id, text] :
         {std::pair("clips.import", Tr::tr("Import…")), std::pair("clips.export", Tr::tr("Export…"))}) {
        if (workspace.actions().find(id)) {
            m_timeline->bar().addWidget(commandButton(workspace, id, text));
        }
    }
}

/// Down and Enter lead from the search to what it found.
bool ClipPanel::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Down || key == Qt::Key_Return || key == Qt::Key_Enter) {
        // A path that is not listed, such as that of a line of speech, is tried all the same.
        if (const QString path = tidyClipPath(m_search->text());
            m_list->model()->rowCount() == 0 && path.contains('/')) {
            m_preview.choose({path});
            return true;
        }
        m_list->setFocus();
        m_list->selectionModel()->setCurrentIndex(m_list->model()->index(0, 0),
                                                  QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        return true;
    }
    return QSplitter::eventFilter(watched, event);
}

void ClipPanel::showList() {
    const auto fitting = m_preview.model() ? m_library.fitting(m_preview.model()) : nullptr;
    m_list->setClips(fitting);
    m_remark->setText(remark(fitting.get()));
    m_remark->setToolTip(fitting && !fitting->faults.isEmpty() ? plainToolTip(fitting->faults.mid(0, 20).join('\n'))
                                                               : QString());
}

QString ClipPanel::remark(const FittingClips* fitting) const {
    const Node* rig = m_preview.rigs().empty() ? nullptr : m_document.committed().find(m_preview.rigs().back());
    if (!rig) {
        return Tr::tr("Select a mesh or an entity that has a skeleton or blend shapes.");
    }
    if (!fitting) {
        return Tr::tr("Looking for clips that fit '%1'…").arg(rig->name());
    }
    const int count = static_cast<int>(fitting->clips.size());
    QStringList sentences{count == 0 ? Tr::tr("No clip fits '%1'.").arg(rig->name())
                                     : Tr::tr("Clips that fit '%1': %2.").arg(rig->name(), QLocale().toString(count))};
    if (count > 0 && m_list->model()->rowCount() == 0) {
        sentences << Tr::tr("None has those words.");
    }
    if (!fitting->faults.isEmpty()) {
        sentences << Tr::tr("Unreadable: %1.").arg(fitting->faults.size());
    }
    return sentences.join(' ');
}

void ClipPanel::showChosen() {
    std::vector<TimelineTrack> tracks;
    u32 lastId = 0;
    for (const QString& path : m_preview.chosen()) {
        if (const auto clip = m_library.find(path); clip && m_preview.model()) {
            addClipTracks(tracks, path, *clip, *m_preview.model(), lastId);
        } else {
            tracks.push_back({.title = clipName(path), .hint = m_library.faultOf(path)});
        }
    }
    if (tracks.empty()) {
        tracks.push_back({.hint = Tr::tr("Click a clip to play it. Ctrl+click lays another over it.")});
    }
    m_list->setChosen(m_preview.chosen());
    m_rest->setEnabled(m_preview.isPosing());
    m_timeline->canvas().setTracks(std::move(tracks));
    if (const double duration = m_preview.playhead().duration(); std::exchange(m_shownDuration, duration) != duration) {
        m_timeline->canvas().showAll();
    }
}

} // namespace psy
