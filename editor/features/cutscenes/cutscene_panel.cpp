#include "editor/features/cutscenes/cutscene_panel.h"

#include "core/logic/cutscenes/cutscene_wiring.h"
#include "core/logic/rule_kinds.h"
#include "editor/features/animation/clip_library.h"
#include "editor/features/cutscenes/block_card.h"
#include "editor/features/cutscenes/scene_commands.h"
#include "editor/features/cutscenes/scene_menus.h"
#include "editor/features/cutscenes/scene_tracks.h"
#include "editor/features/logic/rule_widgets.h"
#include "editor/shell/property_form.h"
#include "editor/shell/theme.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QStackedLayout>
#include <QToolButton>

namespace psy {

CutscenePanel::CutscenePanel(Document& document, Workspace& workspace)
    : m_document(document), m_workspace(workspace), m_open(document.state<OpenCutscene>()),
      m_timeline(new Timeline(m_open.playhead())), m_pages(new QStackedLayout(this)), m_choice(new QComboBox) {
    setObjectName("cutscenePanel");
    setMinimumWidth(240);
    m_pages->addWidget(makeInvitation());
    m_pages->addWidget(m_timeline);
    fillBar();
    connectCanvas();
    connect(&m_open, &OpenCutscene::changed, this, &CutscenePanel::showScene);
    connect(&document.state<ClipLibrary>(), &ClipLibrary::changed, this, [this] {
        m_shown.reset();
        showScene();
    });
    showScene();
}

QWidget* CutscenePanel::makeInvitation() {
    auto* page = new QWidget;
    QLabel* words = plainLabel(Tr::tr("This level has no cutscene. A new one takes the selected objects as its actors, "
                                      "and is started by the selected trigger."));
    words->setAlignment(Qt::AlignCenter);
    QPushButton* make = plusButton("firstCutscene", Tr::tr("New Cutscene"));
    connect(make, &QPushButton::clicked, m_workspace.actions().find("add.cutscene"), &QAction::trigger);
    auto* column = new QVBoxLayout(page);
    column->addStretch();
    column->addWidget(words);
    column->addWidget(make, 0, Qt::AlignHCenter);
    column->addStretch();
    return page;
}

void CutscenePanel::fillBar() {
    QBoxLayout& bar = m_timeline->bar();
    const auto menuButton = [this](const QString& name, const QString& iconName, const QString& text,
                                   QMenu* (*make)(Workspace&, QWidget&)) {
        QToolButton* button = timelineButton(name, iconName, text);
        button->setText(text);
        connect(button, &QToolButton::clicked, this,
                [=, this] { dropMenu(m_workspace, *button, make(m_workspace, *button)); });
        return button;
    };
    m_choice->setObjectName("cutsceneChoice");
    m_choice->setAccessibleName(Tr::tr("Cutscene"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(9);
    fitIntoPanel(*m_choice);
    connect(m_choice, &QComboBox::activated, this, [this](int index) {
        m_document.select({m_choice->itemData(index).toUInt()});
        canvas().setFocus();
    });
    QToolButton* make = timelineButton("newCutscene", "new", Tr::tr("New Cutscene"));
    connect(make, &QToolButton::clicked, m_workspace.actions().find("add.cutscene"), &QAction::trigger);
    bar.insertWidget(0, m_choice);
    bar.insertWidget(1, make);
    bar.insertWidget(2, menuButton("cutsceneMore", "more", Tr::tr("Rename, duplicate or delete"), cutsceneMenu));
    bar.insertSpacing(3, 8);

    m_start = menuButton("cutsceneStart", "kind-logic", {}, startMenu);
    QToolButton* track = menuButton("addTrack", "add", Tr::tr("Track"), trackMenu);
    track->setToolTip(Tr::tr("Add Track"));
    for (QToolButton* button : {m_start, track}) {
        button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        button->setMinimumWidth(28);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        bar.addWidget(button);
    }
    for (const char* id : {"cutscene.split", "cutscene.setKey", "cutscene.look"}) {
        QToolButton* button = timelineButton(id, "add", {});
        button->setDefaultAction(m_workspace.actions().find(id));
        bar.addWidget(button);
    }
}

void CutscenePanel::connectCanvas() {
    TimelineCanvas* tracks = &canvas();
    tracks->setEditable(true);
    tracks->setSnapping([this] { return m_document.state<Views>().toolOptions().snap; });
    tracks->installEventFilter(this);
    tracks->setStatusTip(Tr::tr("Drag a block: move it, with Shift a copy · Drag its end: resize · Double-click: add a "
                                "block or a key · Wheel: zoom · Middle drag: pan"));
    connect(tracks, &TimelineCanvas::selected, this, [this](const TimelineIds& ids) {
        // Other objects stay selected, since the next block may be about them.
        if (!ids.empty() || m_document.isSelected(m_open.id())) {
            selectInScene(m_document, m_open.id(), ids);
        }
    });
    connect(tracks, &TimelineCanvas::trackClicked, this,
            [this](int track) { selectInScene(m_document, m_open.id(), {trackElement(track)}); });
    connect(tracks, &TimelineCanvas::clicked, this, [this](u32 id) {
        for (const KeyPlace& place : SceneParts(ElementIds{id}).keys) {
            const Block& block = *findBlock(m_open.scene(), place.block);
            m_open.playhead().seek(block.timeOf(block.keys[place.key].at));
        }
    });
    connect(tracks, &TimelineCanvas::itemDoubleClicked, this, [this](u32 id, double seconds) {
        const Block* block = findBlock(m_open.scene(), SceneParts(ElementIds{id}).blocksConcerned().front());
        takesKeys(*block) ? addKeyAt(m_workspace, block->id, std::clamp<double>(seconds, block->start, block->end()))
                          : showSelectedBlock(m_workspace, true);
    });
    connect(tracks, &TimelineCanvas::spotDoubleClicked, this, [this](const TimelineSpot& spot, const QPoint& onScreen) {
        const Track* track = spot.track < 0 ? nullptr : &m_open.scene().tracks[spot.track];
        if (track && track->kind != TrackKind::Action && blockChoices(*track).size() == 1) {
            addBlockAt(m_workspace, spot, usualBlock(*track));
        } else {
            popUp(track ? blockMenu(m_workspace, *this, spot) : trackMenu(m_workspace, *this), onScreen);
        }
    });
    connect(tracks, &TimelineCanvas::menuRequested, this, [this](const TimelineSpot& spot, const QPoint& onScreen) {
        popUp(spotMenu(m_workspace, *this, spot, blockAt(onScreen)), onScreen);
    });
    connect(tracks, &TimelineCanvas::dragged, this,
            [this](const TimelineDrag& drag) { m_document.preview(dragEdit(m_open.id(), drag)); });
    connect(tracks, &TimelineCanvas::dragFinished, this,
            [this](const TimelineDrag& drag) { m_document.edit(dragLabel(drag), dragEdit(m_open.id(), drag)); });
    connect(tracks, &TimelineCanvas::dragCancelled, &m_document, &Document::cancelPreview);
    connect(&m_document, &Document::committedChanged, tracks, &TimelineCanvas::interrupt);
}

u32 CutscenePanel::blockAt(const QPoint& onScreen) {
    const auto hit = canvas().places().hitAt(canvas().mapFromGlobal(onScreen));
    return hit ? SceneParts(ElementIds{hit->item->id}).blocks.front() : 0;
}

void CutscenePanel::popUp(QMenu* menu, const QPoint& onScreen) {
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(onScreen);
}

void CutscenePanel::showScene() {
    m_pages->setCurrentIndex(m_open.id() == noNode ? 0 : 1);
    if (!m_open.isShown()) {
        m_shown.reset();
        m_listed.reset();
        canvas().setTracks({});
        return;
    }
    const Level& level = m_document.level();
    const bool isAnother = !m_shown || m_shown->second != m_open.id();
    if (isAnother || !m_shown->first.isSameAs(level)) {
        m_shown = {level, m_open.id()};
        const QKeySequence addKey = m_workspace.actions().find("cutscene.addBlock")->shortcut();
        canvas().setTracks(timelineTracks(m_document, m_open.scene(), addKey.toString(QKeySequence::NativeText)));
    }
    if (std::exchange(m_framed, m_open.id()) != m_open.id()) {
        canvas().setCurrentTrack(-1);
        canvas().showAll();
    }
    const ElementsByNode& selected = m_document.shownSelection().elements.of(sceneElements());
    canvas().setSelection(selected.contains(m_open.id()) ? selected.at(m_open.id()) : ElementIds());
    if (const std::vector<int> tracks = m_open.selectedParts().tracks; !tracks.empty()) {
        canvas().setCurrentTrack(tracks.front());
    }
    showChoices();
}

void CutscenePanel::showChoices() {
    const Level& level = m_document.committed();
    if (m_listed && m_listed->first.isSameAs(level) && m_listed->second == m_open.id()) {
        return;
    }
    m_listed = {level, m_open.id()};
    m_choice->clear();
    for (const NodeId id : cutscenesOf(level)) {
        m_choice->addItem(level[id].name(), id);
    }
    m_choice->setCurrentIndex(m_choice->findData(m_open.id()));
    const std::vector<RulePlace> rules = rulesPlaying(level, m_open.id());
    const QString when =
        rules.empty() ? Tr::tr("Nothing starts it") : describeEvent(level, *findRule(level, rules.front()));
    m_start->setIcon(icon(rules.empty() ? "problem-warning" : "kind-logic"));
    m_start->setText(fontMetrics().elidedText(when, Qt::ElideRight, 130).replace('&', "&&"));
    m_start->setToolTip(plainToolTip(when + '\n' + Tr::tr("Click to choose when it plays")));
}

std::function<void()> CutscenePanel::editingFor(const QKeyEvent& key) {
    const auto isFor = [&](const QString& id) {
        return m_workspace.actions().find(id)->shortcuts().contains(QKeySequence(key.keyCombination()));
    };
    for (const QString name : {"cut", "copy", "paste", "duplicate"}) {
        if (isFor("edit." + name)) {
            return [action = m_workspace.actions().find("cutscene." + name)] { action->trigger(); };
        }
    }
    if (isFor("select.all")) {
        return [this] {
            selectInScene(m_document, m_open.id(), sceneElements().all(m_document.committed()[m_open.id()]));
        };
    }
    // One press too many must not delete the whole cutscene, or an object in the view.
    return isFor("edit.delete") && canvas().selection().empty() ? [] {} : std::function<void()>();
}

bool CutscenePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) || !m_open.isShown() ||
        canvas().isDragging()) {
        return false;
    }
    const auto editing = editingFor(*static_cast<QKeyEvent*>(event));
    if (editing) {
        event->type() == QEvent::KeyPress ? editing() : event->accept();
    }
    return editing != nullptr;
}

} // namespace psy
