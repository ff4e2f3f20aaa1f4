#include "core/base/platform.h"
#include "core/base/tr.h"
#include "core/octree/coverage.h"
#include "editor/features/collision/controls.h"
#include "editor/features/collision/workbench.h"
#include "editor/shell/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>
#include <bit>

namespace psy {
namespace {

/// Cuts at a share of the way through the level along an axis, or nowhere if that is negative.
Section planeSection(const Box3& levelBounds, int axis, float share, bool keepsHighSide) {
    if (axis < 0) {
        return {};
    }
    Box3 kept = grownBox(levelBounds, 1);
    const float position = std::lerp(kept.min()[axis], kept.max()[axis], share);
    if (axis == 1 && !keepsHighSide) {
        return {.height = position};
    }
    (keepsHighSide ? kept.min() : kept.max())[axis] = position;
    return {.box = kept};
}

/// The controls of the overlays, with the tools and edits that the Collision menu also has.
class CollisionPanel : public QWidget {
public:
    explicit CollisionPanel(Workspace& workspace) : m_workspace(workspace), m_form(new QFormLayout(this)) {
        m_form->setContentsMargins(6, 6, 6, 6);
        m_form->setVerticalSpacing(4);
        m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        addDisplayRows();
        addSectionRow();
        addInspectRows();
        addEditRows();
        addWalkRows();
    }

private:
    static constexpr int sliderSteps = 1000;

    CollisionState& state() { return m_workspace.state<CollisionState>(); }
    QWidget* button(const char* id, const QString& text = {}) { return commandButton(m_workspace, id, text); }
    QWidget* check(const char* id) { return commandCheck(m_workspace, id); }

    /// Calls `show` now and whenever the display changes. The widget is silent meanwhile.
    void follow(QWidget* widget, const std::function<void(const CollisionDisplay&)>& show) {
        const auto update = [this, widget, show] {
            const QSignalBlocker blocker(widget);
            show(state().display());
        };
        m_workspace.follow(&CollisionState::displayChanged, widget, update);
        update();
    }

    void addDisplayRows() {
        m_form->addRow(headingLabel(Tr::tr("Show")));
        m_form->addRow(
            rowOf({button("show.collision"), button("show.octree"), button("show.cube", Tr::tr("SSECube"))}));
        m_form->addRow(Tr::tr("Trees"), rowOf({commandRadio(m_workspace, "collision.asBuilt", Tr::tr("As built")),
                                               commandRadio(m_workspace, "collision.asStored", Tr::tr("As stored"))}));
        auto* colouring = new QComboBox;
        colouring->addItems({Tr::tr("Slope"), Tr::tr("Ground material"), Tr::tr("Facing")});
        follow(colouring, [colouring](const CollisionDisplay& display) {
            colouring->setCurrentIndex(static_cast<int>(display.colouring));
        });
        connect(colouring, &QComboBox::currentIndexChanged, this, [this](int index) {
            state().changeDisplay([&](CollisionDisplay& display) {
                display.colouring = static_cast<CollisionDisplay::Colouring>(index);
            });
        });
        m_form->addRow(Tr::tr("Colour by"), colouring);
        m_form->addRow(rowOf({check("collision.wireframe"), check("collision.normals"), check("collision.heatMap")}));
        m_form->addRow(rowOf({check("show.level"), check("collision.selectedOnly")}));
        m_form->addRow(check("collision.cellBoxes"));

        // The lowest value of the second box stands for no limit.
        QSpinBox* least = wholeNumberBox("minDepth", 0, OctreeView::maxDepth - 1, 0);
        QSpinBox* most = wholeNumberBox("maxDepth", -1, OctreeView::maxDepth - 1, -1);
        least->setPrefix(Tr::tr("from "));
        most->setPrefix(Tr::tr("to "));
        most->setSpecialValueText(Tr::tr("to the end"));
        follow(least, [least](const CollisionDisplay& display) { least->setValue(display.minDepth); });
        follow(most, [most](const CollisionDisplay& display) {
            most->setValue(display.maxDepth == OctreeView::maxDepth ? -1 : display.maxDepth);
        });
        connect(least, &QSpinBox::valueChanged, this,
                [this](int depth) { setDepths(depth, std::max(depth, state().display().maxDepth)); });
        connect(most, &QSpinBox::valueChanged, this, [this](int value) {
            const int depth = value < 0 ? OctreeView::maxDepth : value;
            setDepths(std::min(depth, state().display().minDepth), depth);
        });
        m_form->addRow(Tr::tr("Cell depth"), rowOf({least, most}));
    }

    void setDepths(int least, int most) {
        state().changeDisplay([&](CollisionDisplay& display) {
            display.minDepth = least;
            display.maxDepth = most;
            display.octree = true;
        });
    }

    void addSectionRow() {
        auto* axis = new QComboBox;
        axis->setObjectName("sectionAxis");
        axis->addItems({Tr::tr("Off"), "X", "Y", "Z"});
        axis->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        auto* place = new QSlider(Qt::Horizontal);
        place->setObjectName("sectionPlace");
        place->setRange(0, sliderSteps);
        place->setValue(sliderSteps / 2);
        place->setPageStep(sliderSteps / 20);
        auto* flip = new QCheckBox(Tr::tr("Flip"));
        flip->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        const auto apply = [this, axis, place, flip] {
            Views& views = m_workspace.views();
            m_planeSection = planeSection(plb::storedBox(views.scene().playableBounds()), axis->currentIndex() - 1,
                                          static_cast<float>(place->value()) / sliderSteps, flip->isChecked());
            views.setSection(m_planeSection);
        };
        connect(axis, &QComboBox::currentIndexChanged, this, apply);
        connect(place, &QSlider::valueChanged, this, apply);
        connect(flip, &QCheckBox::toggled, this, apply);
        // A section that was set in another way is no longer this row's.
        const auto show = [this, axis, place, flip] {
            const QSignalBlocker blocker(axis);
            const bool isOurs = m_planeSection.cuts() && m_workspace.views().section() == m_planeSection;
            axis->setCurrentIndex(isOurs ? axis->currentIndex() : 0);
            place->setEnabled(isOurs);
            flip->setEnabled(isOurs);
        };
        m_workspace.follow(&Views::sectionChanged, this, show);
        connect(axis, &QComboBox::currentIndexChanged, this, show);
        show();
        m_form->addRow(Tr::tr("Section"), rowOf({axis, place, flip}));
    }

    void addInspectRows() {
        m_form->addRow(headingLabel(Tr::tr("Inspect")));
        m_form->addRow(rowOf({button("tool.cells", Tr::tr("Cells")), button("tool.rayProbe", Tr::tr("Ray")),
                              button("tool.sphereProbe", Tr::tr("Sphere"))}));
        QSpinBox* radius = wholeNumberBox("probeRadius", 1, 5000, qRound(state().display().probeRadius));
        connect(radius, &QSpinBox::valueChanged, this, [this](int value) {
            state().changeDisplay([&](CollisionDisplay& display) { display.probeRadius = static_cast<float>(value); });
        });
        m_form->addRow(Tr::tr("Sphere radius"), radius);
    }

    void addEditRows() {
        m_form->addRow(headingLabel(Tr::tr("Selected meshes")));
        m_form->addRow(
            rowOf({button("collision.generate", Tr::tr("Generate")), button("collision.box", Tr::tr("Box")),
                   button("collision.simplify", Tr::tr("Simplify…")), button("collision.remove", Tr::tr("Remove"))}));
        m_form->addRow(rowOf({button("tool.cube", Tr::tr("SSECube")), button("tool.bounds", Tr::tr("Bounds")),
                              button("collision.fit", Tr::tr("Fit Both"))}));

        m_form->addRow(headingLabel(Tr::tr("Polygons")));
        m_form->addRow(rowOf({button("tool.polygons", Tr::tr("Pick")), button("collision.flip", Tr::tr("Flip")),
                              button("collision.deletePolygons", Tr::tr("Delete"))}));
        QComboBox* material = materialBox();
        const auto showPicked = [this, material] {
            const Level& level = m_workspace.document().committed();
            u32 used = 0;
            for (const auto& [mesh, polygons] : state().polygons()) {
                for (const u32 polygon : polygons) {
                    used |= 1U << groundMaterialOf(level[mesh].collision()->polygons[polygon].surface);
                }
            }
            material->setEnabled(used != 0);
            material->setPlaceholderText(used == 0 ? Tr::tr("Pick polygons first") : Tr::tr("Several"));
            material->setCurrentIndex(std::has_single_bit(used) ? std::countr_zero(used) : -1);
        };
        m_workspace.follow(&CollisionState::pickChanged, this, showPicked);
        m_workspace.follow(&Document::committedChanged, this, showPicked);
        connect(material, &QComboBox::activated, this, [this](int index) { setPickedMaterial(state(), index); });
        showPicked();
        m_form->addRow(Tr::tr("Ground"), material);
    }

    void addWalkRows() {
        m_form->addRow(headingLabel(Tr::tr("Walk")));
        m_form->addRow(rowOf({button("walk.fromStart", Tr::tr("Walk")), button("walk.clearTrail")}));
        const auto addEstimate = [this](const QString& label, const QString& key, float WalkSettings::*member,
                                        int least, int most) {
            float& value = state().walk.*member;
            QSpinBox* box = wholeNumberBox(key, least, most, userSettings().value(key, qRound(value)).toInt());
            value = static_cast<float>(box->value());
            connect(box, &QSpinBox::valueChanged, this, [this, key, member](int typed) {
                state().walk.*member = static_cast<float>(typed);
                userSettings().setValue(key, typed);
            });
            m_form->addRow(label, box);
        };
        addEstimate(Tr::tr("Run speed"), "walk/runSpeed", &WalkSettings::runSpeed, 50, 3000);
        addEstimate(Tr::tr("Jump height"), "walk/jumpHeight", &WalkSettings::jumpHeight, 0, 2000);
        addEstimate(Tr::tr("Step height"), "walk/stepHeight", &WalkSettings::stepHeight, 0, 100);
        auto* doubleJump = new QCheckBox(Tr::tr("Double jump"));
        state().walk.doubleJump = userSettings().value("walk/doubleJump", state().walk.doubleJump).toBool();
        doubleJump->setChecked(state().walk.doubleJump);
        connect(doubleJump, &QCheckBox::toggled, this, [this](bool on) {
            state().walk.doubleJump = on;
            userSettings().setValue("walk/doubleJump", on);
        });
        m_form->addRow(doubleJump);
        QLabel* note = plainLabel(Tr::tr("These are estimates: the game's own values are not public."));
        note->setEnabled(false);
        m_form->addRow(note);
    }

    Workspace& m_workspace;
    Section m_planeSection;
    QFormLayout* m_form;
};

} // namespace

void addCollisionPanel(Workspace& workspace) {
    workspace.addPanel({"collision", Tr::tr("Collision"), "collision.md", Qt::RightDockWidgetArea, true, "Shift+C"},
                       scrolling(new CollisionPanel(workspace)));
}

} // namespace psy
