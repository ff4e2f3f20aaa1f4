#include "core/level/queries.h"
#include "core/level/transform_edits.h"
#include "core/logic/mover_edits.h"
#include "editor/document/clock.h"
#include "editor/document/selection_edits.h"
#include "editor/features/movers/add_stops_tool.h"
#include "editor/features/movers/mover_handles.h"
#include "editor/features/movers/mover_overlays.h"
#include "editor/features/movers/mover_preview.h"
#include "editor/features/movers/stop_elements.h"
#include "editor/tools/view_input.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace psy::test {

/// With no window, on a slab of 200 × 100 × 20 about the origin that is seen from above, one unit to a pixel.
class MoverHandlesTest : public QObject {
    Q_OBJECT

    using Kind = Mover::Kind;

    struct SteeringTool : Tool {
        bool steersCamera() const override { return true; }
        QString hint() const override { return {}; }
    };

    Views& views() { return m_document->state<Views>(); }
    ViewInput& input() { return m_document->state<ViewInput>(); }
    MoverPreview& preview() { return m_document->state<MoverPreview>(); }
    Vec2 pixelOf(const Vec3& point) { return views().camera().project(point).value(); }
    Mover mover() { return m_document->level()[m_slab].components.get<Mover>(); }
    Vec3 shownPlace() { return worldTransform(m_document->level(), m_slab).translation(); }
    void make(Kind kind) {
        m_document->edit("", [kind, id = m_slab](Edit& edit) { makeMover(edit.level, id, kind); });
    }
    void hold(const Vec3& from, const Vec3& to, Qt::KeyboardModifiers modifiers = {}) {
        input().press(Qt::LeftButton, pixelOf(from), modifiers);
        input().move(pixelOf(to), modifiers);
    }
    void drag(const Vec3& from, const Vec3& to, Qt::KeyboardModifiers modifiers = {}) {
        hold(from, to, modifiers);
        input().release(Qt::LeftButton, pixelOf(to), modifiers);
    }
    std::size_t ghostTriangles() {
        std::size_t count = 0;
        const auto& overlays = views().content().overlays;
        for (const OverlayItem& item : overlays.contains("movers") ? overlays.at("movers") : Overlay()) {
            count += item.mesh->triangles.size() / 3;
        }
        return count;
    }

    SteeringTool m_steering;
    std::optional<Document> m_document;
    NodeId m_slab = noNode;

private Q_SLOTS:
    void init() {
        Tasks::moment = std::chrono::minutes(1);
        Level level;
        m_slab = addMesh(level, "slab", boxGeometry({Vec3(-100, -50, -10), Vec3(100, 50, 10)}));
        m_document.emplace(level);
        m_document->select({m_slab});
        m_document->state<MoverHandles>();
        m_document->state<MoverOverlays>();
        m_document->state<Clock>().hold();
        views().toolOptions().snap = false;
        views().rig().jumpTo({.yawRadians = 0, .pitchRadians = 0, .halfHeight = 360, .perspective = 0});
        views().rig().lookFrom(1, true);
        views().rig().finishAnimation();
    }

    void aDoorsStopStaysOnItsLineAndTakesATypedAmount() {
        make(Kind::SlidingDoor);
        drag({200, 0, 0}, {263, 0, 80});
        PSY_COMPARE_NEAR(mover().stops[0].offset, Vec3(263, 0, 0), 0.1);
        drag({263, 0, 0}, {340, 0, 0}, Qt::ControlModifier);
        PSY_COMPARE_NEAR(mover().stops[0].offset, Vec3(350, 0, 0), 0.01);
        hold({350, 0, 0}, {360, 0, 0});
        for (const KeyInput& key : {KeyInput{Qt::Key_Minus, "-"}, KeyInput{Qt::Key_7, "7"}, KeyInput{Qt::Key_Return}}) {
            input().keyPressed(key);
        }
        PSY_COMPARE_NEAR(mover().stops[0].offset, Vec3(343, 0, 0), 0.01);
        hold({343, 0, 0}, {100, 0, 0});
        input().keyPressed({Qt::Key_Escape});
        PSY_COMPARE_NEAR(mover().stops[0].offset, Vec3(343, 0, 0), 0.01);
        QCOMPARE(shownPlace(), Vec3::Zero());
    }

    void aSwingIsDraggedRoundAndItsHingeClingsToAnEdge() {
        make(Kind::SwingingDoor);
        drag({-100, 0, -200}, {0, 0, -105}, Qt::ControlModifier);
        QCOMPARE(mover().stops[0].turnDegrees, 45.F);
        drag({-100, 0, 0}, {95, 0, 13});
        PSY_COMPARE_NEAR(mover().hinge, Vec3(100, 0, 10), 0.01);
        m_document->edit("", transformSelection(Affine(Eigen::AngleAxisf(pi / 2, Vec3::UnitX()))));
        PSY_COMPARE_NEAR(mover().axis, Vec3(0, 0, 1), 0.001);
    }

    void aStopIsAnElementAlsoUnderAScaledParent() {
        m_document->edit("", [id = m_slab](Edit& edit) {
            const NodeId group = edit.level.add(rootNode, {plb::MeshBody()});
            edit.level.relink(std::array{id}, group);
            setLocalTransform(edit.level, group, composeTransform({0, 0, 0}, {0, pi / 2, 0}, Vec3::Constant(0.25F)));
        });
        make(Kind::Platform);
        views().rig().pan({0, 200}, Vec3::Zero());
        drag({0, 0, -400}, {0, 0, -400});
        PSY_COMPARE_NEAR(m_document->elements().points(m_document->level()).at(0), Vec3(0, 0, -400), 0.01);
        m_document->edit("", transformSelection(Eigen::Translation3f(0, 70, 0) *
                                                about({0, 0, -400}, rotationFromEuler({0, pi / 6, 0}))));
        PSY_COMPARE_NEAR(m_document->elements().points(m_document->level()).at(0), Vec3(0, 70, -400), 0.01);
        QVERIFY(std::abs(mover().stops[0].turnDegrees - 30) < 0.01F);
    }

    void stopsAreInsertedAddedAndDeletedWithThePointer() {
        make(Kind::Platform);
        drag({200, 0, 0}, {210, 0, 140}, Qt::ControlModifier);
        PSY_COMPARE_NEAR(mover().stops[0].offset, Vec3(200, 0, 150), 0.01);
        drag({300, 0, 75}, {300, 0, 75});
        PSY_COMPARE_NEAR(mover().stops[1].offset, Vec3(300, 0, 75), 0.01);
        m_document->edit("", deleteSelection);
        QCOMPARE(mover().stops.size(), 2U);
        views().useTool("add", toolOf<AddStopsTool>());
        drag({400, 0, -200}, {400, 0, -200});
        input().keyPressed({Qt::Key_Escape});
        QCOMPARE(&views().tool(), &views().selectTool());
        PSY_COMPARE_NEAR(mover().stops.at(2).offset, Vec3(400, 0, -200), 0.1);
        QVERIFY(mover().stops[1].pauseSeconds == 0 && mover().stops[2].pauseSeconds == 1);
        m_document->undo();
        QCOMPARE(mover().stops.size(), 2U);
    }

    void aPreviewChangesNothingAndEndsWithAnythingElse() {
        make(Kind::Platform);
        const Level before = m_document->committed();
        const auto goesHalfWay = [&] {
            preview().play();
            m_document->state<Clock>().step(1.5F);
            return (shownPlace() - Vec3(200, 0, 0)).norm() <= 1;
        };
        const std::array<std::function<void()>, 5> endings{[&] { m_document->select({}); },
                                                           [&] { views().setTool(m_steering); },
                                                           [&] { m_document->setCurrent(true); },
                                                           [&] {
                                                               drag({0, 0, 5}, {0, 0, 5});
                                                           },
                                                           [&] { m_document->edit("", [](Edit&) {}); }};
        for (const auto& ending : endings) {
            views().setTool(views().selectTool());
            m_document->select({m_slab});
            QVERIFY(goesHalfWay());
            ending();
            m_document->state<Clock>().step(1);
            QVERIFY(!preview().isShown() && m_document->level().isSameAs(before));
        }
        drag({400, 0, 0}, {400, 0, 0});
        QCOMPARE(m_document->elements().count(), 1U);
        preview().scrub(3.5 / 8);
        QVERIFY(m_document->elements().empty());
        PSY_COMPARE_NEAR(shownPlace(), Vec3(400, 0, 0), 0.01);
        m_document->undo();
        QVERIFY(!preview().isShown() && shownPlace() == Vec3::Zero());
    }

    void ghostsAreBoundedAndGoWhileTheCameraIsSteered() {
        make(Kind::Lift);
        QCOMPARE(ghostTriangles(), 12U);
        views().setTool(m_steering);
        QVERIFY(!views().content().overlays.contains("movers"));
        views().leaveTool();
        m_document->edit("", [id = m_slab](Edit& edit) { addMesh(edit.level, "rock", terrainGeometry(10), id); });
        QCOMPARE(ghostTriangles(), 212U);
        m_document->edit("", [id = m_slab](Edit& edit) { addMesh(edit.level, "hill", terrainGeometry(101), id); });
        QCOMPARE(ghostTriangles(), 12U);
        m_document->edit("", deleteSelection);
        QVERIFY(!views().content().overlays.contains("movers"));
    }
};

PSY_TEST_SUITE(MoverHandlesTest)

} // namespace psy::test

#include "mover_handles_test.moc"
