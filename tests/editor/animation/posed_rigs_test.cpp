#include "core/author/place_edits.h"
#include "core/base/files.h"
#include "editor/features/animation/clip_library.h"
#include "editor/features/animation/posed_rigs.h"
#include "editor/features/game/content_overlays.h"
#include "render/renderer.h"
#include "tests/editor/animation/arm.h"
#include "tests/editor/driver.h"

#include <QTemporaryDir>

namespace psy::test {

class PosedRigsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> m_driver;
    NodeId m_arm = noNode;
    /// On the forearm: as it rests, and with the elbow bent.
    const Vec3 m_straight{350, 0, 30}, m_bent{200, 150, 30};

    void look(const Vec3& pivot = {200, 0, 0}) {
        m_driver->views().setOptions({.grid = false, .shadeUnlit = false, .orthographicEdges = false});
        m_driver->views().rig().jumpTo({.pivot = pivot, .yawRadians = 0, .pitchRadians = 0, .halfHeight = 500});
        m_driver->views().cameraMoved();
    }
    void show(Level level) {
        arm::giveClips(level);
        m_driver->reset(level);
        look();
    }
    ClipTime at(const QString& name, double seconds) {
        return {m_driver->document().state<ClipLibrary>().find("Anims/arm/" + name), seconds};
    }
    void pose(NodeId id, const RigPlay& play) { m_driver->document().state<PosedRigs>().show("test", {{id, play}}); }
    bool isRed(const Vec3& point) { return m_driver->colourAt(point) == QColor(255, 0, 0); }
    NodeIds pick(const Vec3& point) {
        return m_driver->views().picker().nodesAt(m_driver->views().camera(), m_driver->pixelOf(point));
    }
    NodeIds pickAround(const Vec3& point) {
        const Vec2 pixel = m_driver->pixelOf(point);
        return m_driver->views().picker().nodesIn(m_driver->views().camera(), pixel - Vec2(3, 3), pixel + Vec2(3, 3));
    }
    /// Whether any pixel on a line is about the colour of the selection.
    bool crossesOutline(const Vec3& from, const Vec3& to) {
        const QImage picture = m_driver->workspace().viewport().grabFramebuffer();
        for (int step = 0; step <= 200; ++step) {
            const Vec3 point = from + (to - from) * (static_cast<float>(step) / 200);
            const QColor seen =
                picture.pixelColor((toPoint(m_driver->pixelOf(point)) * picture.devicePixelRatio()).toPoint());
            if (seen.red() > 200 && std::abs(seen.green() - selectionColour.g) < 40 && seen.blue() < 100) {
                return true;
            }
        }
        return false;
    }

private Q_SLOTS:
    void initTestCase() { m_driver = std::make_unique<Driver>(); }
    void cleanupTestCase() { m_driver.reset(); }
    void init() {
        Level level;
        m_arm = arm::add(level, arm::mesh());
        show(level);
    }

    void aMeshIsDrawnAndPickedWhereItIsPosed() {
        QVERIFY(isRed(m_straight) && !isRed(m_bent));
        pose(m_arm, {{at("Bend.jan", 1)}});
        QVERIFY(!isRed(m_straight) && isRed(m_bent));
        QVERIFY(pick(m_bent) == NodeIds{m_arm} && pick(m_straight).empty());
        QVERIFY(pickAround(m_bent) == NodeIds{m_arm} && pickAround(m_straight).empty());
        m_driver->views().setOption(&ViewOptions::mode, ViewMode::Wireframe);
        QVERIFY(pick(m_bent) == NodeIds{m_arm} && pick(m_straight).empty());
        look();
        m_driver->document().state<PosedRigs>().show("test", {});
        QVERIFY(isRed(m_straight) && !isRed(m_bent));
        QVERIFY(!m_driver->document().isModified());
    }

    void outlinesEdgesAndTheSkeletonFollow() {
        m_driver->document().select({m_arm});
        m_driver->trigger("show.skeletons");
        pose(m_arm, {{at("Raise.jan", 1)}});
        const auto& joints = m_driver->views().content().overlays.at("show.skeletons").front().mesh->points;
        PSY_COMPARE_NEAR(joints.at(1).position, Vec3(0, 200, 0), 0.2);
        m_driver->trigger("show.skeletons");
        for (const ViewMode mode : {ViewMode::Lit, ViewMode::Wireframe}) {
            m_driver->views().setOption(&ViewOptions::mode, mode);
            QVERIFY(crossesOutline({-100, 350, 0}, {100, 350, 0}));
            QVERIFY(!crossesOutline({350, -100, 0}, {350, 100, 0}));
        }
    }

    void aPoseFarFromTheBoundMeshIsNotCulled() {
        pose(m_arm, {{at("Leave.jan", 1)}});
        look({50'000, 200, 0});
        QVERIFY(isRed({50'000, 300, 30}));
        QVERIFY(pick({50'000, 300, 30}) == NodeIds{m_arm});
        look();
        m_driver->document().select({m_arm});
        m_driver->trigger("view.frameSelection");
        m_driver->settle();
        QVERIFY(Frustum(m_driver->views().camera()).contains(Box3(Vec3(50'000, 300, 0))));
    }

    void playingDoesNotDrawTheStillLayerAgain() {
        const auto drawn = [&](double seconds) {
            pose(m_arm, {{at("Bend.jan", seconds)}});
            m_driver->waitUntilDrawn();
            return m_driver->workspace().viewport().renderer()->counters();
        };
        const Renderer::Counters first = drawn(0.1), later = drawn(0.2);
        QVERIFY(later.frames > first.frames);
        QCOMPARE(later.fullFrames, first.fullFrames);
    }

    void shapesComeBeforeTheSkinAndPartsLieOverTheWhole() {
        pose(m_arm, {{at("Raise.jan", 1), at("Flex.jan", 1), at("Swell.pba", 1)}});
        for (const Vec3& point : {Vec3(-150, 80, 30), Vec3(-150, 200, 30)}) {
            QVERIFY(isRed(point) && pick(point) == NodeIds{m_arm});
        }
        QVERIFY(!isRed({0, 80, 30}));
        pose(m_arm, {{at("Raise.jan", 1)}});
        QVERIFY(isRed({0, 80, 30}));
    }

    void aClipBlendsInFromTheOneBefore() {
        pose(m_arm, {{at("Bend.jan", 0)}, at("Raise.jan", 1), 2.0F / 3});
        const std::vector<PlacedJoint> joints = placedJoints(m_driver->views().content().source, m_arm);
        PSY_COMPARE_NEAR(joints.at(1).position, Vec3(100 * std::sqrt(3.0F), 100, 0), 0.2);
    }

    void aSkinFollowsTheSkeletonAboveItAndTheSecondOfTwo() {
        plb::Skeleton first = arm::skeleton(), second = arm::skeleton();
        first.root.name = "hip";
        second.root.id = 0x1000;
        second.root.children[0].id = 0x1001;
        Level level;
        const NodeId holder = arm::add(level, {.position = {-100, 0, 0}, .skeletons = {first, second}});
        const NodeId skin =
            arm::add(level,
                     {.position = {300, 0, 0},
                      .fragments = packFragments(arm::limb(-100, 100, 0x1001), {.colour = {1, 0, 0, 1}})},
                     holder);
        show(level);
        pose(skin, {{at("Bend.jan", 1)}});
        QVERIFY(isRed({100, 150, 30}) && !isRed({250, 0, 30}));
    }

    void theLastOf255JointsAndTwoWeightsMoveAVertex() {
        plb::Skeleton fan{"fan", 255, {.name = "root"}};
        Geometry geometry;
        for (u16 joint = 1; joint < 255; ++joint) {
            fan.root.children.push_back({.id = joint, .name = QString("ray%1").arg(joint)});
            append(geometry, arm::limb(300, 400, joint));
        }
        // The last box is shared between a joint that turns a quarter and one that does not.
        std::fill_n(geometry.influences.rbegin(), 24, Influence{{254, 1}, {0.75F, 0.25F}});
        Level level;
        const NodeId id =
            arm::add(level, {.skeletons = {fan}, .fragments = packFragments(geometry, {.colour = {1, 0, 0, 1}})});
        show(level);
        pose(id, {{{std::make_shared<Clip>(ClipFiles{arm::turn(0, 254, Vec3::Zero(), fan)}), 1}}});
        const Vec3 between(0.25F * 350, 0.75F * 350, 30);
        QVERIFY(isRed(between) && pick(between) == NodeIds{id});
    }

    void aSkinWithWrongSlotsAndWeightsStaysWhole() {
        plb::MeshBody mesh = arm::mesh();
        for (plb::SkinWeight& weight : mesh.fragments[0].edit().skin.weights) {
            weight = {0xFFFFFFFF, {0, std::numeric_limits<float>::quiet_NaN()}};
        }
        Level level;
        const NodeId id = arm::add(level, mesh);
        show(level);
        pose(id, {{at("Raise.jan", 1)}});
        QVERIFY(isRed({0, 350, 30}) && pick({0, 350, 30}) == NodeIds{id});
    }

    void eachEntityPosesItsModelOnItsOwn() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("arm.plb"), bytesOf(m_driver->level()));
        Level level;
        const NodeId bent = addProp(level, rootNode, "arm.plb", Affine::Identity());
        addProp(level, rootNode, "arm.plb", Affine(Eigen::Translation3f(0, -250, 0)));
        arm::giveClips(level);
        m_driver->documents().add(level, {.source = folder.filePath("level.plb")}, &m_driver->document());
        look();
        pose(bent, {{at("Bend.jan", 1)}});
        QTRY_VERIFY(isRed(m_bent));
        QVERIFY(!isRed(m_straight) && isRed({350, -250, 30}));
        QVERIFY(pick(m_bent) == NodeIds{bent} && pick(m_straight).empty());
    }

    void aPoseFollowsAMoveAndOutlastsADeletion() {
        pose(m_arm, {{at("Bend.jan", 1)}});
        m_driver->document().edit("Move",
                                  [id = m_arm](Edit& edit) { edit.level.edit(id).mesh()->position.x() = -200; });
        QVERIFY(isRed({0, 150, 30}) && !isRed(m_bent));
        m_driver->document().select({m_arm});
        m_driver->trigger("edit.delete");
        QVERIFY(!isRed({0, 150, 30}));
        m_driver->document().undo();
        QVERIFY(isRed({0, 150, 30}));
    }
};

PSY_TEST_SUITE(PosedRigsTest)

} // namespace psy::test

#include "posed_rigs_test.moc"
