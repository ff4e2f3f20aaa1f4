#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/level/structure_edits.h"
#include "editor/tools/move_tool.h"
#include "editor/tools/rotate_tool.h"
#include "editor/tools/scale_tool.h"
#include "tests/editor/driver.h"

#include <QLineEdit>

namespace psy::test {

/// CTest also runs this at display scales 1.5 and 2.
class ManipulatorTest : public QObject {
    Q_OBJECT

    /// Far from its origin, as retail meshes are.
    const Box3 m_box{Vec3(900, 100, 400), Vec3(1100, 200, 700)};
    std::unique_ptr<Driver> m_driver;
    NodeId m_id = noNode;

    Driver& driver() { return *m_driver; }
    const Camera& camera() { return driver().views().camera(); }

    void show(const Level& level, const NodeIds& selection) {
        driver().reset(level);
        driver().document().select(selection);
        m_id = selection.back();
        driver().views().rig().jumpTo(
            {.pivot = worldBounds(level, selection).center() + Vec3(60, -40, 30), .halfHeight = 700});
    }

    void showBox() {
        Level level;
        const NodeId id = addMesh(level, "box", boxGeometry(m_box));
        show(level, {id});
    }

    /// The box under a parent that is turned and scaled unevenly, and itself turned.
    Affine showUnderAParent() {
        Level level;
        const NodeId parent = addMesh(level, "parent", boxGeometry({Vec3::Zero(), Vec3::Ones()}));
        const NodeId id = addMesh(level, "box", boxGeometry(m_box), parent);
        const Level before = level;
        level.edit(parent).mesh()->rotation = {0, 0.5F, 0};
        level.edit(parent).mesh()->scale = {1.5F, 1, 0.7F};
        level.edit(id).mesh()->rotation = {0.3F, 0, 0};
        settle(before, level);
        show(level, {id});
        return Affine(Eigen::AngleAxisf(0.5F, Vec3::UnitY()) * Eigen::Scaling(1.5F, 1.0F, 0.7F) *
                      Eigen::AngleAxisf(0.3F, Vec3::UnitX()));
    }

    /// Runs `check` from an angle and from all six sides, each in both projections, and undoes what it did.
    void inEveryView(const std::function<void()>& check) {
        const Camera start = camera();
        for (const QString side : {"", "top", "bottom", "front", "back", "side", "left"}) {
            driver().views().rig().jumpTo(start);
            if (!side.isEmpty()) {
                driver().trigger("view." + side);
            }
            for (int projection = 0; projection < 2 && !QTest::currentTestFailed(); ++projection) {
                check();
                driver().document().goToStep(0);
                driver().views().rig().toggleProjection();
                driver().views().rig().finishAnimation();
            }
        }
    }

    std::optional<Handle> handle(int id) {
        for (const Handle& found : static_cast<Manipulator&>(driver().views().tool()).handles(camera())) {
            if (found.id == id) {
                return found;
            }
        }
        return {};
    }

    /// Checks that every corner of the box has gone where `expected` takes it.
    void compareCorners(const Affine& expected, float tolerance = 0.1F) {
        const Affine world = worldTransform(driver().level(), m_id);
        for (int corner = 0; corner < 8; ++corner) {
            const Vec3 wanted = expected * m_box.corner(static_cast<Box3::CornerType>(corner));
            const std::vector<Vec3>& vertices = driver().level()[m_id].collision()->vertices;
            const auto nearer = [&](const Vec3& a, const Vec3& b) {
                return (world * a - wanted).norm() < (world * b - wanted).norm();
            };
            PSY_COMPARE_NEAR(world * *std::min_element(vertices.begin(), vertices.end(), nearer), wanted, tolerance);
        }
    }

    static Affine around(const Vec3& pivot, const auto& linear) {
        return Eigen::Translation3f(pivot) * Affine(linear) * Eigen::Translation3f(-pivot);
    }
    static Affine shift(const Vec3& movement) { return Affine(Eigen::Translation3f(movement)); }
    Vec3 onArm(const Vec3& origin, const Vec3& direction, float share = 0.8F) {
        return origin + direction * share * armLengthPixels * camera().unitsPerPixel(origin);
    }
    void dragPoint(const Vec3& from, const Vec3& to, Qt::KeyboardModifiers modifiers = {}) {
        driver().drag(driver().pixelOf(from), driver().pixelOf(to), modifiers);
    }
    std::size_t steps() { return driver().document().history().position(); }

private Q_SLOTS:
    void initTestCase() { m_driver = std::make_unique<Driver>(); }
    void cleanupTestCase() { m_driver.reset(); }
    void init() {
        driver().views().toolOptions() = {.snap = false};
        driver().trigger("tool.move");
        showBox();
    }

    void moveFollowsAxesPlanesAndTheView() {
        inEveryView([&] {
            int usable = 0;
            for (int axis = 0; axis < 3; ++axis) {
                const Vec3 u = Vec3::Unit((axis + 1) % 3);
                const Vec3 v = Vec3::Unit((axis + 2) % 3);
                const std::array<std::tuple<int, Vec3, Vec3>, 2> drags{
                    {{axis, onArm(m_box.center(), Vec3::Unit(axis)), Vec3::Unit(axis) * 170},
                     {MoveTool::firstPlane + axis, onArm(m_box.center(), u + v, 0.39F), u * 90 - v * 130}}};
                for (const auto& [id, grip, movement] : drags) {
                    if (handle(id)) {
                        ++usable;
                        dragPoint(grip, grip + movement);
                        compareCorners(shift(movement));
                        QCOMPARE(steps(), 1U);
                        driver().document().undo();
                    }
                }
            }
            QVERIFY(usable >= 3);
            const Vec3 across = camera().axes() * Vec3(120, -80, 0);
            dragPoint(m_box.center(), m_box.center() + across);
            compareCorners(shift(across));
        });
    }

    void rotateFollowsThePointerThroughManyTurns() {
        driver().trigger("tool.rotate");
        inEveryView([&] {
            for (int axis = 0; axis < 3; ++axis) {
                const Vec3 normal = Vec3::Unit(axis);
                const Vec3 sight = camera().directionTo(m_box.center());
                const Vec3 towardsViewer = (normal * normal.dot(sight) - sight).normalized();
                const bool faceOn = std::abs(normal.dot(sight)) > 0.97F;
                const Vec3 spoke =
                    Eigen::AngleAxisf(0.6F, normal) * (faceOn ? Vec3::Unit((axis + 1) % 3) : towardsViewer);
                const Vec3 grip = onArm(m_box.center(), spoke, 0.9F);
                driver().press(driver().pixelOf(grip));
                if (std::abs(normal.dot(sight)) < 0.2F) {
                    // Edge-on, a drag of the ring's radius along it is one radian.
                    const Vec2 along = (driver().pixelOf(m_box.center() + normal.cross(towardsViewer)) -
                                        driver().pixelOf(m_box.center()))
                                           .normalized();
                    driver().release(driver().pixelOf(grip) + along * 0.9F * armLengthPixels * 8);
                    compareCorners(around(m_box.center(), Eigen::AngleAxisf(8, normal)), 1.5F);
                } else {
                    for (int degrees = 40; degrees <= 760; degrees += 40) {
                        driver().hover(driver().pixelOf(
                            around(m_box.center(), Eigen::AngleAxisf(toRadians(degrees), normal)) * grip));
                    }
                    driver().release(
                        driver().pixelOf(around(m_box.center(), Eigen::AngleAxisf(toRadians(770), normal)) * grip));
                    compareCorners(around(m_box.center(), Eigen::AngleAxisf(toRadians(50), normal)));
                }
                driver().document().undo();
            }
            const Vec2 centre = driver().pixelOf(m_box.center());
            const Vec2 spoke = handle(RotateTool::viewRing)->pixels[8] - centre;
            driver().drag(centre + spoke, centre + Vec2(spoke.y(), -spoke.x()));
            compareCorners(around(m_box.center(), Eigen::AngleAxisf(pi / 2, -camera().forward())));
        });
    }

    void theTrackballRollsAndAnglesSnap() {
        driver().trigger("tool.rotate");
        driver().trigger("view.front");
        const Vec2 inside = driver().pixelOf(m_box.center()) + Vec2(30, 30);
        driver().drag(inside, inside + Vec2(0.9F * armLengthPixels * toRadians(86), 0), Qt::ControlModifier);
        compareCorners(around(m_box.center(), Eigen::AngleAxisf(pi / 2, Vec3::UnitY())), 1e-3F);
        PSY_COMPARE_NEAR(driver().level()[m_id].mesh()->rotation, Vec3(0, pi / 2, 0), 1e-6F);
    }

    void scaleStretchesAndMirrors() {
        driver().trigger("tool.scale");
        inEveryView([&] {
            for (int axis = 0; axis < 3; ++axis) {
                for (const float factor : {1.7F, -0.5F}) {
                    if (handle(axis)) {
                        dragPoint(onArm(m_box.center(), Vec3::Unit(axis)),
                                  onArm(m_box.center(), Vec3::Unit(axis), 0.8F * factor));
                        compareCorners(around(m_box.center(),
                                              Eigen::Scaling((Vec3::Ones() + Vec3::Unit(axis) * (factor - 1)).eval())));
                        QVERIFY(driver().level()[m_id].mesh()->scale.minCoeff() > 0);
                        driver().document().undo();
                    }
                }
            }
            const Vec2 centre = driver().pixelOf(m_box.center());
            driver().drag(centre, centre + Vec2(armLengthPixels, 0));
            compareCorners(around(m_box.center(), Eigen::Scaling(2.0F, 2.0F, 2.0F)));
        });
        for (const float share : {-0.8F, 0.0F}) {
            dragPoint(onArm(m_box.center(), Vec3::UnitY()), onArm(m_box.center(), Vec3::UnitY(), share));
            const QJsonObject summary = plbcheck(driver().level());
            QCOMPARE(faultsIn(summary), "");
            QVERIFY(summary["collision_volume"].toDouble() > 0);
        }
    }

    void aBoxFaceMovesWhileTheOppositeStays() {
        driver().trigger("tool.resize");
        const Affine world = showUnderAParent();
        inEveryView([&] {
            for (int face = 0; face < 6; ++face) {
                const Vec3 outwards = Vec3::Unit(face / 2) * (face % 2 == 1 ? 1 : -1);
                const Vec3 half = outwards * m_box.sizes()[face / 2] / 2;
                const bool symmetric = face == 3;
                const auto others = static_cast<Manipulator&>(driver().views().tool()).handles(camera());
                if (handle(face) && handleAt(others, handle(face)->pixels[0]) == face) {
                    dragPoint(world * (m_box.center() + half), world * (m_box.center() + half * 2),
                              symmetric ? Qt::ShiftModifier : Qt::NoModifier);
                    const Vec3 factors = Vec3::Ones() + outwards.cwiseAbs() * (symmetric ? 1 : 0.5F);
                    compareCorners(world * around(m_box.center() - (symmetric ? 0 : 1) * half, Eigen::Scaling(factors)),
                                   0.2F);
                    driver().document().undo();
                }
            }
        });
    }

    void aTriggersBoxResizes() {
        driver().trigger("tool.resize");
        Level level;
        const Affine world = Eigen::Translation3f(50, 0, 0) * Affine(Eigen::AngleAxisf(0.4F, Vec3::UnitY()));
        const NodeId id = addNode(
            level, rootNode, plb::Trigger{.name = "tv", .extent = {Vec3::Constant(-100), Vec3::Constant(100)}}, world);
        show(level, {id});
        dragPoint(world * Vec3(100, 0, 0), world * Vec3(260, 0, 0));
        PSY_COMPARE_NEAR(localBounds(driver().level()[id]).max(), Vec3(260, 100, 100), 0.05F);
        QCOMPARE(localBounds(driver().level()[id]).min(), Vec3::Constant(-100));
    }

    void turningUnderAnUnevenParentKeepsTheShape() {
        const Affine world = showUnderAParent();
        const Vec3 centre = world * m_box.center();
        driver().trigger("tool.rotate");
        driver().press(handle(2)->pixels[8]);
        driver().type("90");
        driver().key(Qt::Key_Return);
        driver().release({0, 0});
        compareCorners(around(centre, Eigen::AngleAxisf(pi / 2, Vec3::UnitZ())) * world);
        QCOMPARE(faultsIn(plbcheck(driver().level())), "");
    }

    void localAxesAndTheOriginPivot() {
        const Affine world = showUnderAParent();
        driver().views().rig().jumpTo({.halfHeight = 2000});
        driver().views().toolOptions() = {.localAxes = true, .pivotAtOrigin = true, .snap = false};
        const Vec3 localX = world.linear().col(0).normalized();
        dragPoint(onArm(Vec3::Zero(), localX), onArm(Vec3::Zero(), localX) + localX * 300);
        compareCorners(shift(localX * 300) * world, 0.2F);
    }

    void severalObjectsTurnAboutTheirCommonCentre() {
        Level level;
        const NodeId other = addMesh(level, "other", boxGeometry(m_box.translated(Vec3(-600, 0, 0))));
        const NodeId id = addMesh(level, "box", boxGeometry(m_box));
        show(level, {other, id});
        driver().trigger("tool.rotate");
        driver().press(handle(1)->pixels[8]);
        driver().type("360/2");
        driver().release({5, 5});
        compareCorners(shift({-600, 0, 0}));
        QCOMPARE(steps(), 1U);
    }

    void aDragCanBeCancelledOrComeToNothing() {
        const Vec2 grip = driver().pixelOf(onArm(m_box.center(), Vec3::UnitX()));
        const std::vector<std::function<void()>> ways{
            [&] { driver().key(Qt::Key_Escape); }, [&] { driver().key(Qt::Key_Z, Qt::ControlModifier); },
            [&] { driver().widget<QLineEdit>("hierarchySearch").setFocus(); }};
        for (const auto& cancel : ways) {
            driver().press(grip);
            driver().hover(grip + Vec2(80, 0));
            QVERIFY(driver().level()[m_id].mesh()->position.x() > 10);
            cancel();
            driver().release(grip + Vec2(90, 0));
            compareCorners(Affine::Identity(), 0);
            QCOMPARE(driver().document().selection(), NodeIds{m_id});
        }
        driver().press(grip);
        driver().hover(grip + Vec2(80, 0));
        driver().release(grip);
        QCOMPARE(steps(), 0U);
    }

    void aTypedNumberSetsTheAmountAndCanBeRepeated() {
        driver().press(driver().pixelOf(onArm(m_box.center(), Vec3::UnitZ())), Qt::ShiftModifier);
        driver().type("-312,5");
        driver().key(Qt::Key_Return);
        driver().release({5, 5});
        driver().trigger("edit.repeat");
        QCOMPARE(nodesOfKind(driver().level(), NodeKind::Mesh).size(), 3U);
        QCOMPARE(driver().level()[m_id].mesh()->position, Vec3::Zero());
        QCOMPARE(driver().document().activeNode()->mesh()->position, Vec3(0, 0, -625));
    }

    void movesSnapToTheGridSurfacesAndVertices() {
        const Vec3 grip = onArm(m_box.center(), Vec3::UnitX());
        dragPoint(grip, grip + Vec3(137, 0, 0), Qt::ControlModifier);
        compareCorners(shift({150, 0, 0}), 0);

        Level level;
        addMesh(level, "floor", boxGeometry({Vec3(300, -90, 0), Vec3(1500, -33, 1100)}));
        const NodeId id = addMesh(level, "box", boxGeometry(m_box));
        show(level, {id});
        driver().views().toolOptions() = {.snap = true, .snapTo = ToolOptions::SnapTo::Surface};
        dragPoint(m_box.center(), {1300, -33, 900});
        compareCorners(shift({300, -133, 350}));
        driver().document().undo();
        driver().views().toolOptions().snapTo = ToolOptions::SnapTo::Vertex;
        dragPoint(m_box.center(), {1470, -33, 30});
        compareCorners(shift(Vec3(1500, -33, 0) - Vec3(1100, 100, 400)), 1e-3F);
        driver().document().undo();
        driver().trigger("object.drop");
        compareCorners(shift({0, -133, 0}), 1e-3F);
    }

    void itWorksInEachOfFourViews() {
        driver().trigger("view.four");
        driver().trigger("view.frameSelection");
        for (std::size_t pane = 0; pane < 4; ++pane) {
            driver().views().setActivePane(pane);
            const Vec3 direction = Vec3::Unit(pane == 3 ? 2 : 0);
            dragPoint(onArm(m_box.center(), direction), onArm(m_box.center(), direction) - direction * 40);
            compareCorners(shift(-direction * 40));
            driver().document().undo();
        }
        driver().trigger("view.four");
    }
};

PSY_TEST_SUITE(ManipulatorTest)

} // namespace psy::test

#include "manipulator_test.moc"
