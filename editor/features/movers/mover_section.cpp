#include "editor/features/movers/mover_section.h"

#include "core/author/cutter.h"
#include "core/base/tr.h"
#include "core/logic/mover_wiring.h"
#include "editor/features/collision/controls.h"
#include "editor/features/movers/mover_figure.h"
#include "editor/features/movers/mover_preview.h"
#include "editor/features/movers/mover_rows.h"
#include "editor/shell/context_menu.h"
#include "editor/shell/inspector.h"
#include "editor/shell/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QStyle>
#include <QToolButton>

namespace psy {
namespace {

/// Jumps to where it is pressed, and keeps Home and End from the window's shortcuts.
class TimeSlider : public QSlider {
public:
    using QSlider::QSlider;

    bool event(QEvent* event) override {
        const int key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key == Qt::Key_Home || key == Qt::Key_End) {
            event->accept();
            return true;
        }
        return QSlider::event(event);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        const int knob = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->position().toPoint().x() - knob / 2,
                                                 width() - knob));
        QSlider::mousePressEvent(event);
    }
};

/// Null unless the active node is a mover itself.
const Mover* moverOfActiveNode(Workspace& workspace) {
    const Node* node = workspace.document().activeNode();
    return node && node->mesh() ? node->components.find<Mover>() : nullptr;
}

void addMakeRows(Workspace& workspace, PropertyForm& form) {
    const auto carrier = [&workspace] {
        const Document& document = workspace.document();
        return moverOfActiveNode(workspace) ? noNode : activeMover(document.level(), document.selection());
    };
    auto* carried = plainLabel();
    form.addRow({}, carried, [=, &workspace] {
        if (carrier() != noNode) {
            carried->setText(Tr::tr("It moves with '%1'.").arg(workspace.document().level()[carrier()].name()));
        }
        return carrier() != noNode;
    });
    auto* select = new QPushButton(Tr::tr("Select That Mover"));
    select->setObjectName("selectMover");
    QObject::connect(select, &QPushButton::clicked, select,
                     [=, &workspace] { workspace.document().select({carrier()}); });
    form.addRow({}, select, [=] { return carrier() != noNode; });

    auto* make = new QPushButton(icon("mover"), Tr::tr("Make Mover"));
    make->setObjectName("makeMover");
    form.addRow({}, make, [=, &workspace] {
        if (!make->menu()) {
            make->setMenu(submenuOf(workspace, "mover.remove"));
        }
        const Node* node = workspace.document().activeNode();
        return node && node->mesh() && !isCutter(node) && !moverOfActiveNode(workspace) && carrier() == noNode &&
               workspace.document().elements().empty();
    });
}

void addWiringRows(Workspace& workspace, PropertyForm& form) {
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins(0, 2, 0, 4);
    column->setSpacing(3);
    QLabel* warning = plainLabel(Tr::tr("Nothing starts it yet. Let it start by itself, start it with a rule, or:"));
    warning->setStyleSheet("color: #f0c060");
    QAbstractButton* near = commandButton(workspace, "mover.startWhenNear");
    QAbstractButton* steppedOn = commandButton(workspace, "mover.startWhenSteppedOn");
    column->addWidget(warning);
    column->addWidget(near);
    column->addWidget(steppedOn);
    holder->setObjectName("moverWiring");
    form.addRow({}, holder, [=, &workspace] {
        const Mover* mover = moverOfActiveNode(workspace);
        const Document& document = workspace.document();
        if (!mover || mover->startsRunning || isStartedByRule(document.level(), document.selection().back())) {
            return false;
        }
        const bool isDoor = ofMoverKinds({Mover::Kind::SlidingDoor, Mover::Kind::SwingingDoor})(*mover);
        near->setText(isDoor ? Tr::tr("Open When Raz Comes Near") : Tr::tr("Start When Raz Comes Near"));
        near->setVisible(isDoor || mover->kind == Mover::Kind::Spinner);
        steppedOn->setVisible(!isDoor);
        return true;
    });
}

void addPreviewRow(Workspace& workspace, PropertyForm& form) {
    constexpr int sliderSteps = 1000;
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(3);
    for (const char* id : {"mover.preview", "mover.endPreview"}) {
        auto* button = new QToolButton;
        button->setObjectName(id + QString(".button"));
        button->setDefaultAction(workspace.actions().find(id));
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    auto* slider = new TimeSlider(Qt::Horizontal);
    slider->setObjectName("moverTime");
    slider->setAccessibleName(Tr::tr("Preview"));
    slider->setRange(0, sliderSteps);
    slider->setSingleStep(10);
    slider->setPageStep(100);
    auto* time = new QLabel;
    time->setMinimumWidth(time->fontMetrics().horizontalAdvance("00.0 s"));
    time->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row->addWidget(slider, 1);
    row->addWidget(time);
    QObject::connect(slider, &QSlider::valueChanged, slider, [&workspace](int value) {
        workspace.state<MoverPreview>().scrub(static_cast<double>(value) / sliderSteps);
    });
    const auto showTime = [=, &workspace] {
        const MoverPreview& preview = workspace.state<MoverPreview>();
        const double seconds = std::min(preview.seconds(), preview.duration());
        const QSignalBlocker quiet(slider);
        slider->setValue(preview.isShown() ? qRound(seconds / preview.duration() * sliderSteps) : 0);
        time->setText(Tr::tr("%1 s").arg(QLocale().toString(seconds, 'f', 1)));
    };
    workspace.follow(&MoverPreview::changed, slider, showTime);
    showTime();
    form.addRow({}, holder, [&workspace] {
        return activeMover(workspace.document().level(), workspace.document().selection()) != noNode;
    });
}

} // namespace

void addMoverSection(Workspace& workspace) {
    PropertyForm& form = workspace.inspector().addSection(Tr::tr("Mover"), 15);
    addMakeRows(workspace, form);
    form.addChoice(
        Tr::tr("Kind of mover"), moverKindLabels(),
        moverProperty<int>([](const Mover&) { return true; }, [](Mover& mover) -> Mover::Kind& { return mover.kind; })
            .get,
        [](Level& level, NodeId id, int kind) { makeMover(level, id, static_cast<Mover::Kind>(kind)); });
    addPreviewRow(workspace, form);
    addWiringRows(workspace, form);
    addMoverWayRows(form);
    addMoverTimingRows(form);
    addStopRows(workspace, form);
    form.addRow({}, commandButton(workspace, "mover.remove"),
                [&workspace] { return moverOfActiveNode(workspace) != nullptr; });
    addSubmenuToContextMenu(workspace, "mover.remove", isAboutWholeMesh);
}

} // namespace psy
