#include "core/base/tr.h"
#include "core/exchange/lit_export.h"
#include "core/lighting/bake_settings.h"
#include "core/lighting/distance_fog.h"
#include "core/lighting/lightmap_form.h"
#include "core/mod/light_presets.h"
#include "editor/features/components/component_rows.h"
#include "editor/features/features.h"
#include "editor/features/lighting/atmosphere_display.h"
#include "editor/features/lighting/bake_keeper.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/inspector.h"
#include "editor/shell/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDockWidget>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStatusBar>
#include <QToolButton>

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

/// What the lightmaps cost, and what their bake had to say.
QString lightmapSummary(const LightBake* bake) {
    if (!bake || bake->isDraft()) {
        return {};
    }
    int sheets = 0;
    qint64 bytes = 0;
    for (const LevelTexture& texture :
         std::span(*bake->textures).subspan(std::min<std::size_t>(bake->firstAdded, bake->textures->size()))) {
        if (const Texture::Frame& frame = texture.image->frames.front(); isLightmapSheet(frame)) {
            ++sheets;
            bytes += frame.pixels.size();
        }
    }
    constexpr int mostNotes = 3;
    const QString cost = Tr::tr("Lightmaps: %1, in %2 MB.")
                             .arg(sheets)
                             .arg(QLocale().toString(static_cast<double>(bytes) / (1 << 20), 'f', 1));
    return (QStringList(sheets > 0 ? 1 : 0, cost) + bake->notes.mid(0, mostNotes)).join(' ');
}

QWidget* presetButtons(Workspace& workspace) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (int index = 0; index < lightPresetCount; ++index) {
        const auto preset = static_cast<LightPreset>(index);
        const QString id = "light.preset." + QString::number(index);
        QAction* action = workspace.actions().add(
            {.id = id, .text = lightPresetName(preset), .menu = Menu::Game, .submenu = Tr::tr("Light Preset")},
            [&workspace, preset] {
                Document& document = workspace.document();
                document.edit(
                    Tr::tr("Light Preset"), [preset](Edit& edit) { applyLightPreset(edit.level, preset); },
                    Document::Repeatable::No, [&document] { document.state<BakeKeeper>().bake(); });
            });
        auto* button = new QToolButton;
        button->setObjectName(id);
        button->setDefaultAction(action);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(button);
    }
    return holder;
}

void chooseAndExportLit(Workspace& workspace) {
    workspace.commitTyping();
    const QString title = Tr::tr("Export Lit glTF");
    const auto exportTo = [title, &workspace](const QString& path) {
        const auto work = [path, derived = workspace.state<DerivedData>()](const Level& level,
                                                                           const Progress& progress) {
            Notes notes{Tr::tr("Exported %1").arg(QDir::toNativeSeparators(path))};
            if (!level.components.get<Lighting>().enabled) {
                notes.append(Tr::tr("Baked light is off, so it has only the light that its meshes came with."));
            }
            exportLitGltf(derived.withBakedLight(level, progress.part(0, 0.5F)), path, notes, progress.part(0.5F, 1));
            return notes;
        };
        workspace.document().read(title, work, [&workspace](const Notes& notes) { workspace.notify(notes); });
    };
    askWhereToSave(workspace, title, Tr::tr("glTF (*.glb *.gltf)"), workspace.document().name() + "_lit.glb", exportTo);
}

/// The view of texels shows the bake's own, so it needs one.
void bakeForTexelView(Workspace& workspace) {
    auto& keeper = workspace.state<BakeKeeper>();
    if (workspace.views().options().mode == ViewMode::TexelDensity && keeper.state() == BakeKeeper::State::NotShown) {
        keeper.bake();
    }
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
    for (QWidget* widget : std::initializer_list<QWidget*>{button, state, follows, presetButtons(workspace)}) {
        form->addRow({}, widget, [] { return true; });
    }
    addComponentRows(workspace, *form, componentType<Lighting>());
    addComponentRows(workspace, *form, componentType<DistanceFog>());
    auto* scroller = new QScrollArea;
    scroller->setWidget(form);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    QDockWidget* dock =
        workspace.addPanel({"lighting", Tr::tr("Lighting"), "lighting.md", Qt::RightDockWidgetArea, true}, scroller);

    const auto showState = [=, &workspace] {
        const auto& keeper = workspace.state<BakeKeeper>();
        state->setText((bakeStateText(keeper.state()) + ' ' + lightmapSummary(keeper.shownBake().get())).trimmed());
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
    workspace.actions().add({"file.exportLitGltf", Tr::tr("Export Lit glTF…"), Menu::File, 2},
                            [&workspace] { chooseAndExportLit(workspace); });
    workspace.follow(&Views::optionsChanged, bake, [&workspace] { bakeForTexelView(workspace); });
    installAtmosphereDisplay(workspace);
    addLightingPanel(workspace, bake);
    addBakeProgress(workspace);
    addLightingRows(workspace);
}

} // namespace psy
