#include "core/base/tr.h"
#include "core/lighting/bake_settings.h"
#include "editor/features/components/component_rows.h"
#include "editor/features/features.h"
#include "editor/features/lighting/bake_keeper.h"
#include "editor/shell/inspector.h"
#include "editor/shell/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDockWidget>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStatusBar>

namespace psy {
namespace {

void addLightingRows(Workspace& workspace) {
    PropertyForm& form = workspace.inspector().addSection(Tr::tr("Baked light"), 50);
    addComponentRows(workspace, form, componentType<LampSettings>(),
                     [](const Node& node) { return node.kind() == NodeKind::Light; });
    const auto coneAngle = [](int index) {
        return PropertyForm::eachNode(
            [index](const Level&, const Node& node) {
                const auto* light = node.as<plb::Light>();
                return light && light->type == plb::Light::spot ? std::optional(toDegrees(light->coneAngles[index]))
                                                                : std::nullopt;
            },
            [index](Level& level, NodeId id, float degrees) {
                level.edit(id).as<plb::Light>()->coneAngles[index] = toRadians(std::clamp(degrees, 0.0F, 90.0F));
            });
    };
    form.addNumbers(Tr::tr("Cone"), {coneAngle(0), coneAngle(1)}, 0.2);

    addComponentRows(workspace, form, componentType<MeshLighting>(),
                     [](const Node& node) { return node.mesh() && !node.mesh()->fragments.empty(); });
}

QString bakeStateText(BakeKeeper::State state) {
    const std::array texts{Tr::tr("Baked light is off, so the game will show meshes that have none of their own flat."),
                           Tr::tr("Bake to see the light. Exporting to the game bakes it in any case."),
                           Tr::tr("Baking…"), Tr::tr("The light is up to date."),
                           Tr::tr("The level has changed since it was baked.")};
    return texts[static_cast<int>(state)];
}

void addLightingPanel(Workspace& workspace, QAction* bake) {
    auto* form = new PropertyForm(workspace);
    form->showRoot();
    auto* button = new QPushButton(bake->icon(), bake->iconText());
    auto* follows = new QCheckBox(Tr::tr("Bake again after each change"));
    QLabel* state = plainLabel();
    button->setObjectName("bake");
    state->setObjectName("bakeState");
    state->setMinimumHeight(2 * state->fontMetrics().lineSpacing());
    for (QWidget* widget : std::initializer_list<QWidget*>{button, state, follows}) {
        form->addRow({}, widget, [] { return true; });
    }
    addComponentRows(workspace, *form, componentType<Lighting>());
    auto* scroller = new QScrollArea;
    scroller->setWidget(form);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    QDockWidget* dock = workspace.addPanel(
        {"lighting", Tr::tr("Lighting"), "tutorial.md#light", Qt::RightDockWidgetArea, true}, scroller);

    const auto showState = [=, &workspace] {
        const auto& keeper = workspace.state<BakeKeeper>();
        state->setText(bakeStateText(keeper.state()));
        follows->setChecked(keeper.followsEdits());
    };
    const auto refresh = [form] {
        if (form->isVisible()) {
            form->refresh();
        }
    };
    showState();
    form->refresh();
    QObject::connect(dock, &QDockWidget::visibilityChanged, form, refresh);
    workspace.follow(&BakeKeeper::changed, form, showState);
    workspace.follow(&Document::levelChanged, form, refresh);
    QObject::connect(&workspace, &Workspace::busyChanged, form,
                     [form, &workspace] { form->setEnabled(!workspace.document().isBusy()); });
    QObject::connect(button, &QPushButton::clicked, bake, &QAction::trigger);
    QObject::connect(follows, &QCheckBox::clicked, form,
                     [&workspace](bool on) { workspace.state<BakeKeeper>().setFollowsEdits(on); });
}

/// In the status bar, where it shows whichever panel is in front.
void addBakeProgress(Workspace& workspace) {
    auto* holder = new QWidget;
    auto* bar = new QProgressBar;
    auto* cancel = new QPushButton(Tr::tr("Cancel"));
    auto* ticker = new QTimer(holder);
    cancel->setObjectName("cancelBake");
    bar->setFormat(Tr::tr("Baking light"));
    bar->setFixedSize(160, bar->fontMetrics().height() + 2);
    cancel->setFixedHeight(bar->height());
    cancel->setStyleSheet("padding: 0 8px; min-height: 0");
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->addWidget(bar);
    row->addWidget(cancel);
    workspace.statusBar()->addPermanentWidget(holder);
    holder->hide();
    QObject::connect(cancel, &QPushButton::clicked, holder, [&workspace] { workspace.state<BakeKeeper>().cancel(); });
    QObject::connect(ticker, &QTimer::timeout, holder, [=, &workspace] {
        bar->setValue(static_cast<int>(100 * workspace.state<BakeKeeper>().fraction()));
        holder->show();
    });
    workspace.follow(&BakeKeeper::changed, holder, [=, &workspace] {
        if (workspace.state<BakeKeeper>().state() == BakeKeeper::State::Baking) {
            ticker->start(120);
        } else {
            ticker->stop();
            holder->hide();
        }
    });
}

} // namespace

void installLighting(Workspace& workspace) {
    workspace.documents().forEach(&workspace, [&workspace](Document& document) {
        QObject::connect(&document.state<BakeKeeper>(), &BakeKeeper::failed, &workspace, &Workspace::reportFailure);
    });
    QAction* bake =
        workspace.actions().add({"light.bake", Tr::tr("Bake Light"), Menu::Game, 0, "Ctrl+B", "bake", Toolbar::Main},
                                [&workspace] { workspace.state<BakeKeeper>().bake(); });
    addLightingPanel(workspace, bake);
    addBakeProgress(workspace);
    addLightingRows(workspace);
}

} // namespace psy
