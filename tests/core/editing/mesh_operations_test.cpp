#include "core/mesh/face_finding.h"
#include "tests/core/editing/edited_mesh.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace psy::test {

/// Mostly on a cube of 200 units, whose volume is 8e6.
class MeshOperationsTest : public QObject {
    Q_OBJECT
    using enum ElementType;

    static EditedMesh topAndSide() { return EditedMesh().chooseTop().chooseToo({100, -100, -100}, {100, 100, 100}); }
    static EditedMesh oneEdge() { return EditedMesh().choose(Edge, {-100, 100, 100}, {100, 100, 100}); }
    static EditedMesh oneCorner() { return EditedMesh().choose(Vertex, {100, 100, 100}, {100, 100, 100}); }
    static EditedMesh twoLids() {
        EditedMesh cube;
        cube.selection =
            faceLoop(Topology(cube.mesh), cube.choose(Edge, {100, -100, 100}, {100, 100, 100}).selection.ids.at(0));
        return cube.apply(mesh_op::Delete{});
    }
    static EditedMesh knifed(const std::vector<Vec3>& points, const Vec3& view = Vec3::Zero()) {
        mesh_op::Knife knife;
        for (const Vec3& point : points) {
            knife.points.push_back({point, view});
        }
        return EditedMesh().apply(knife);
    }

private Q_SLOTS:
    void extrudes() {
        EditedMesh cube = EditedMesh().chooseTop();
        const MeshSelection top = cube.selection;
        QCOMPARE(cube.apply(mesh_op::Extrude{{0, 50, 0}}).summary(), "12 20 10");
        QCOMPARE(cube.selection, top);
        PSY_COMPARE_MEASURE(cube.volume(), 1e7);
        cube = topAndSide().apply(mesh_op::Extrude{.alongNormals = 10});
        QCOMPARE(cube.summary(), "14 24 12");
        PSY_COMPARE_MEASURE(cube.volume(), 210.0 * 210 * 200);
        cube = topAndSide().apply(mesh_op::Extrude{.alongNormals = 10, .eachFace = true});
        QCOMPARE(cube.summary(), "16 28 14");
        PSY_COMPARE_MEASURE(cube.volume(), 8.8e6);
        PSY_COMPARE_MEASURE(EditedMesh().chooseAll().apply(mesh_op::Extrude{.alongNormals = 10}).volume(),
                            220.0 * 220 * 220);
    }

    void extrudesOpenEdges() {
        QVERIFY(oneEdge().refusal(mesh_op::Extrude{{0, 1, 0}}).contains("just one side"));
        EditedMesh cup = EditedMesh().chooseTop().apply(mesh_op::Delete{}).chooseTop(Edge);
        QCOMPARE(cup.apply(mesh_op::Extrude{{0, 50, 0}}).summary(), "12 20 9 open");
        QCOMPARE(cup.selectedBox().min().y(), 150);
        QCOMPARE(cup.apply(mesh_op::Fill{}).summary(), "12 20 10");
        PSY_COMPARE_MEASURE(cup.volume(), 1e7);
    }

    void insets() {
        EditedMesh cube = EditedMesh().chooseTop().apply(mesh_op::Inset{20});
        QCOMPARE(cube.summary(), "12 20 10");
        PSY_COMPARE_MEASURE(cube.selectedArea(), 160.0 * 160);
        PSY_COMPARE_MEASURE(cube.area(), 240000.0);
        PSY_COMPARE_MEASURE(EditedMesh().chooseTop().apply(mesh_op::Inset{20, -30}).volume(),
                            8e6 - 10 * (40000 + 25600 + 32000));
        PSY_COMPARE_MEASURE(topAndSide().apply(mesh_op::Inset{20}).selectedArea(), 2.0 * 160 * 180);
        PSY_COMPARE_MEASURE(topAndSide().apply(mesh_op::Inset{20, 0, true}).selectedArea(), 2.0 * 160 * 160);
        cube = EditedMesh().chooseTop().apply(mesh_op::Inset{5000});
        PSY_COMPARE_NEAR(cube.selectedBox().sizes(), Vec3(2, 0, 2), 1e-3);
        QVERIFY(EditedMesh().chooseAll().refusal(mesh_op::Inset{}).contains("no border"));
    }

    void anInsetNarrowsWhereItHasNoWayIn() {
        EditedMesh stairs{shapeMesh({.kind = ShapeKind::Stairs, .steps = 2})};
        stairs.choose(Face, {-100, 100, 0}, {100, 100, 100}).chooseToo({100, 0, -100}, {100, 200, 100});
        QCOMPARE(stairs.apply(mesh_op::Inset{10}).summary(), "19 33 16");
        PSY_COMPARE_MEASURE(stairs.area(), 220000.0);
    }

    void bevelsWhereOneTwoAndThreeEdgesMeet() {
        const mesh_op::Bevel bevel{20};
        const double prism = 20.0 * 20 / 2 * 200, overlap = 20.0 * 20 * 20 / 3;
        EditedMesh cube = oneEdge().apply(bevel);
        QCOMPARE(cube.summary(), "10 15 7");
        PSY_COMPARE_MEASURE(cube.volume(), 8e6 - prism);
        PSY_COMPARE_MEASURE(cube.selectedArea(), 200 * std::sqrt(800.0));
        cube = oneEdge().chooseToo({100, 100, -100}, {100, 100, 100}).apply(bevel);
        QCOMPARE(cube.summary(), "11 17 8");
        PSY_COMPARE_MEASURE(cube.volume(), 8e6 - 2 * prism + overlap);
        PSY_COMPARE_MEASURE(EditedMesh().chooseTop().apply(bevel).volume(), 8e6 - 4 * prism + 4 * overlap);
        cube = EditedMesh().chooseAll(Edge).apply(bevel);
        QCOMPARE(cube.summary(), "24 48 26");
        PSY_COMPARE_MEASURE(cube.volume(), 160.0 * 160 * (160 + 6 * 20) + 12 * 160 * 200 + 8 * 8000.0 / 6);
    }

    void bevelsWhereMoreEdgesMeet() {
        EditedMesh pyramid = EditedMesh().chooseTop().apply(mesh_op::Weld{});
        pyramid.selection = touching(Topology(pyramid.mesh), pyramid.selection, Edge);
        QCOMPARE(EditedMesh(pyramid).apply(mesh_op::Bevel{10}).summary(), "12 20 10");
        const double volume = pyramid.apply(mesh_op::Bevel{10, 4}).volume();
        QVERIFY(volume < 8e6 / 3 && volume > 8e6 / 3 - 4 * 50 * 245);
        // Its 5 faces, 4 strips of 4, and a cap of 2 rings of 16.
        QCOMPARE(pyramid.summary(), "53 104 53");
    }

    void aBevelEndsClosedAtAVertexOfTwoEdges() {
        EditedMesh cube = knifed({{-100, 100, 0}, {0, 100, 0}, {0, 100, 100}});
        cube.choose(Edge, {-100, 100, 0}, {0, 100, 0}).apply(mesh_op::Bevel{10, 3});
        QCOMPARE(openEdgeCount(cube.geometry()), 0);
    }

    void aBevelWithSegmentsIsRound() {
        EditedMesh cube = oneEdge().apply(mesh_op::Bevel{20, 4});
        QCOMPARE(cube.summary(), "16 24 10");
        PSY_COMPARE_MEASURE(cube.volume(), 8e6 - 200 * (400 - 2 * 400 * std::sin(pi / 8)));
        cube = EditedMesh().chooseAll(Edge).apply(mesh_op::Bevel{20, 5});
        QCOMPARE(openEdgeCount(cube.geometry()), 0);
        for (const Vec3& point : cube.geometry().positions) {
            QVERIFY(std::abs(Box3(Vec3::Constant(-80), Vec3::Constant(80)).exteriorDistance(point) - 20) < 0.01F);
        }
    }

    void aBevelFillsAnInnerEdgeAndStopsAtWhatFits() {
        EditedMesh step = topAndSide().apply(mesh_op::Extrude{.alongNormals = 50, .eachFace = true});
        step.choose(Edge, {100, 100, -100}, {100, 100, 100}).apply(mesh_op::Bevel{20});
        QCOMPARE(openEdgeCount(step.geometry()), 0);
        QVERIFY(step.volume() > 1.2e7);
        EditedMesh stairs{shapeMesh({.kind = ShapeKind::Stairs, .steps = 2})};
        PSY_COMPARE_MEASURE(stairs.choose(Edge, {-100, 100, 0}, {100, 100, 0}).apply(mesh_op::Bevel{20}).volume(),
                            6e6 + 40000);
        PSY_COMPARE_MEASURE(oneEdge().apply(mesh_op::Bevel{5000}).volume(), 8e6 - 198.0 * 198 / 2 * 200);
    }

    void bevelsVertices() {
        const EditedMesh cube = oneCorner().apply(mesh_op::Bevel{60});
        QCOMPARE(cube.summary(), "10 15 7");
        PSY_COMPARE_MEASURE(cube.volume(), 8e6 - 36000);
        // The dome rises half way to the old corner.
        PSY_COMPARE_MEASURE(oneCorner().apply(mesh_op::Bevel{60, 2}).volume(), 8e6 - 18000);
    }

    void cutsLoops() {
        EditedMesh cube = oneEdge();
        const Topology topology(cube.mesh);
        const EdgeName edge = cube.selection.ids.at(0);
        QCOMPARE(EditedMesh(cube).apply(mesh_op::LoopCut{edge, 3}).summary(), "20 36 18");
        const float towards = topology.position(topology.ends(edge).second).x();
        const std::vector<Segment> lines = loopCutLines(topology, {edge, 1, 0.5F});
        QCOMPARE(lines.size(), 4U);
        for (const auto& [from, to] : lines) {
            QVERIFY(from.x() == towards / 2 && to.x() == towards / 2);
        }
        QCOMPARE(cube.apply(mesh_op::LoopCut{edge, 1, 0.5F}).selectedLength(), 800);
        QCOMPARE(cube.selectedBox().center().x(), towards / 2);
        PSY_COMPARE_MEASURE(cube.volume(), 8e6);
        QVERIFY(cube.chooseAll().apply(mesh_op::Triangulate{}).refusal(mesh_op::LoopCut{}).contains("four corners"));
    }

    void theKnifeCuts() {
        const auto check = [](const EditedMesh& cube, const QString& summary, double length) {
            QCOMPARE(cube.summary(), summary);
            PSY_COMPARE_MEASURE(cube.selectedLength(), length);
            PSY_COMPARE_MEASURE(cube.area(), 240000.0);
        };
        check(knifed({{-100, 100, -100}, {100, 100, 100}}), "8 13 7", std::sqrt(80000.0));
        check(knifed({{-100, 100, 0}, {0, 100, 0}, {0, 100, 100}}), "11 16 7", 200);
        // Over the top, from the foot of one side to the middle of the other, where one edge ties it.
        check(knifed({{-100, -100, 0}, {0, 100, 0}, {100, 0, 0}}, {-1, -1, 0}), "13 20 9", 500);
        check(knifed({{0, 100, 0}, {30, 100, 0}, {0, 100, 40}, {0, 100, 0}}), "11 17 8", 120);
        // It crosses itself.
        check(knifed({{-100, 100, 0}, {100, 100, 0}, {0, 100, 100}, {0, 100, -100}}), "13 21 10",
              400 + std::sqrt(20000.0));
        const mesh_op::Knife alongAnEdge{{{{-100, 100, 100}}, {{100, 100, 100}}}};
        QVERIFY(EditedMesh().refusal(alongAnEdge).contains("nothing to cut"));
        const mesh_op::Knife inTheAir{{{{0, 100, 0}}, {{0, 300, 0}}}};
        QVERIFY(EditedMesh().refusal(inTheAir).contains("on the mesh"));
        QVERIFY(knifeLines(Topology(cubeMesh()), inTheAir).empty());
        QCOMPARE(knifeLines(Topology(cubeMesh()), {{{{0, 100, 0}}, {{100, 0, 0}}}}).size(), 2U);
    }

    void subdivides() {
        EditedMesh cube = EditedMesh().chooseAll().apply(mesh_op::Subdivide{2});
        QCOMPARE(cube.summary(), "98 192 96");
        PSY_COMPARE_MEASURE(cube.selectedArea(), 240000.0);
        QCOMPARE(cube.geometry().positions.size(), 6U * 25);
        QCOMPARE(EditedMesh().chooseTop().apply(mesh_op::Subdivide{}).summary(), "13 20 9");
        cube = EditedMesh().chooseAll().apply(mesh_op::Subdivide{1, true});
        QCOMPARE(elementsIn(cube.mesh, Vertex, Vec3::Constant(500.0F / 9), Vec3::Constant(500.0F / 9)).ids.size(), 1U);
        QCOMPARE(elementsIn(cube.mesh, Vertex, {75, 75, 0}, {75, 75, 0}).ids.size(), 1U);
        EditedMesh stairs{shapeMesh({.kind = ShapeKind::Stairs})};
        const double area = stairs.area();
        PSY_COMPARE_MEASURE(stairs.chooseAll().apply(mesh_op::Subdivide{}).area(), area);
        QVERIFY(cube.chooseAll().apply(mesh_op::Subdivide{3}).refusal(mesh_op::Subdivide{6}).contains("4 million"));
    }

    void welds() {
        EditedMesh cube = EditedMesh().chooseTop().apply(mesh_op::Weld{});
        QCOMPARE(cube.summary(), "5 8 5");
        PSY_COMPARE_MEASURE(cube.volume(), 8e6 / 3);
        QCOMPARE(cube.selectedBox().center(), Vec3(0, 100, 0));
        cube = EditedMesh().chooseTop().apply(mesh_op::Extrude{{0, 1, 0}}).chooseAll(Vertex);
        QVERIFY(cube.refusal(mesh_op::WeldByDistance{0.5F}).contains("close together"));
        QCOMPARE(cube.apply(mesh_op::WeldByDistance{2}).summary(), "8 12 6");
        PSY_COMPARE_MEASURE(cube.volume(), 200.0 * 200 * 200.5);
        QVERIFY(cube.refusal(mesh_op::Weld{}).contains("Nothing would be left"));
    }

    void bridgesATunnel() {
        EditedMesh cube = EditedMesh().chooseTop().chooseToo({-100, -100, -100}, {100, -100, 100});
        QVERIFY(cube.refusal(mesh_op::Bridge{}).contains("inset"));
        QCOMPARE(cube.apply(mesh_op::Inset{50}).apply(mesh_op::Bridge{}).summary(), "16 32 16");
        PSY_COMPARE_MEASURE(cube.volume(), 6e6);
        PSY_COMPARE_MEASURE(cube.selectedArea(), 80000.0);
        QVERIFY(topAndSide().refusal(mesh_op::Bridge{}).contains("two patches"));
    }

    void bridgesLoopsAndRowsOfEdges() {
        QCOMPARE(twoLids().chooseAll(Edge).apply(mesh_op::Bridge{}).summary(), "8 12 6");
        EditedMesh lids = twoLids().chooseTop().apply(mesh_op::Subdivide{2}).chooseAll(Edge).apply(mesh_op::Bridge{});
        QCOMPARE(lids.summary(), "29 60 33");
        lids = twoLids().choose(Edge, {-100, -100, 100}, {100, 100, 100}).apply(mesh_op::Bridge{});
        QCOMPARE(lids.summary(), "8 10 3 open");
        PSY_COMPARE_MEASURE(lids.selectedArea(), 40000.0);
    }

    void fills() {
        EditedMesh cup = EditedMesh().chooseTop().apply(mesh_op::Delete{});
        QCOMPARE(EditedMesh(cup).choose(Edge, {-100, 100, 100}, {100, 100, 100}).apply(mesh_op::Fill{}).summary(),
                 "8 12 6");
        cup.chooseTop(Vertex).selection.ids.pop_back();
        PSY_COMPARE_MEASURE(cup.apply(mesh_op::Fill{}).selectedArea(), 20000.0);
        QCOMPARE(cup.chooseAll(Edge).apply(mesh_op::Fill{}).summary(), "8 13 7");
        EditedMesh lids = twoLids().choose(Vertex, {-100, -100, 100}, {100, 100, 100}).apply(mesh_op::Fill{});
        PSY_COMPARE_NEAR(meanNormal(Topology(lids.mesh), lids.selection), Vec3::UnitZ(), 1e-6);
        QCOMPARE(oneCorner().chooseToo({-100, 100, -100}, {-100, 100, -100}).apply(mesh_op::Fill{}).summary(),
                 "8 13 7");
        QVERIFY(EditedMesh().chooseTop().refusal(mesh_op::Fill{}).contains("nothing to fill"));
    }

    void flipsAndShades() {
        const auto normalsAre = [](const EditedMesh& cube, float alongPosition) {
            const Geometry drawn = cube.geometry();
            return std::equal(
                drawn.normals.begin(), drawn.normals.end(), drawn.positions.begin(),
                [&](const Vec3& normal, const Vec3& at) { return std::abs(normal.dot(at) - alongPosition) < 0.01F; });
        };
        EditedMesh cube = EditedMesh().chooseAll().apply(mesh_op::Flip{});
        PSY_COMPARE_MEASURE(cube.volume(), -8e6);
        QVERIFY(normalsAre(cube, -100));
        QVERIFY(normalsAre(cube.apply(mesh_op::Flip{}).apply(mesh_op::Shade{}), std::sqrt(30000.0F)));
        QVERIFY(normalsAre(EditedMesh(cube).apply(mesh_op::Shade{true, 80}), 100));
        QVERIFY(normalsAre(cube.apply(mesh_op::Shade{false}), 100));
        QCOMPARE(cube.selection, EditedMesh().chooseAll().selection);
    }

    void deletesAndDissolves() {
        QCOMPARE(oneCorner().apply(mesh_op::Delete{}).summary(), "7 9 3 open");
        QCOMPARE(oneEdge().apply(mesh_op::Delete{}).summary(), "8 11 4 open");
        const EdgeName edge = oneEdge().selection.ids.at(0);
        QCOMPARE(EditedMesh().apply(mesh_op::LoopCut{edge, 2}).apply(mesh_op::Dissolve{}).summary(), "8 12 6");
        const EditedMesh divided = EditedMesh().chooseTop().apply(mesh_op::Subdivide{});
        QCOMPARE(EditedMesh(divided).apply(mesh_op::Dissolve{}).summary(), "8 12 6");
        EditedMesh cube = EditedMesh(divided).choose(Vertex, {0, 100, 0}, {0, 100, 0}).apply(mesh_op::Dissolve{});
        QCOMPARE(cube.summary(), "12 16 6");
        QCOMPARE(cube.choose(Vertex, {0, 100, -100}, {0, 100, 100}).apply(mesh_op::Dissolve{}).summary(), "10 14 6");
        PSY_COMPARE_MEASURE(cube.volume(), 8e6);
        QVERIFY(cube.chooseAll().refusal(mesh_op::Dissolve{}).contains("no border"));
    }

    void newFacesKeepTheTextureSizeAndGround() {
        EditedMesh cube;
        for (psy::Face& face : cube.mesh.faces.edit()) {
            face.surface = 7;
        }
        cube.chooseTop().chooseToo({-100, -100, -100}, {100, -100, 100}).apply(mesh_op::Inset{30, 10});
        cube.apply(mesh_op::Extrude{.alongNormals = 20}).apply(mesh_op::Inset{10}).apply(mesh_op::Bridge{});
        const Geometry drawn = cube.chooseAll().apply(mesh_op::Bevel{3}).geometry();
        for (std::size_t at = 0; at < drawn.indices.size(); at += 3) {
            const u32 from = drawn.indices[at], to = drawn.indices[at + 1];
            const float repeat = (drawn.positions[to] - drawn.positions[from]).norm() /
                                 (drawn.uvSets[0][to] - drawn.uvSets[0][from]).norm();
            QVERIFY2(std::abs(repeat - unitsPerRepeat) < 4, qPrintable(QString::number(repeat)));
        }
        QVERIFY(std::ranges::all_of(*cube.mesh.faces, [](const psy::Face& face) { return face.surface == 7; }));
    }

    void cornersAreBlended() {
        Geometry square{.positions = {{0, 0, 0}, {100, 0, 0}, {0, 0, 100}, {100, 0, 100}},
                        .indices = {0, 1, 2, 1, 3, 2}};
        square.uvSets.resize(2);
        for (const Vec3& point : square.positions) {
            square.normals.emplace_back(Vec3::UnitY());
            square.colours.push_back({static_cast<u8>(2 * point.x()), static_cast<u8>(point.z()), 0, 255});
            square.uvSets[0].emplace_back(point.x() / 50, point.z() / 25);
            square.uvSets[1].emplace_back(point.z() / 100, 0.5F);
        }
        EditedMesh sheet{polyMeshOf({square})};
        sheet.chooseAll().apply(mesh_op::Inset{20}).apply(mesh_op::Subdivide{}).apply(mesh_op::LoopCut{0, 2});
        const Geometry drawn = sheet.apply(mesh_op::Knife{{{{5, 0, 13}}, {{71, 0, 64}}}}).geometry();
        QCOMPARE(drawn.positions.size(), sheet.chooseAll(Vertex).selection.ids.size());
        for (std::size_t at = 0; at < drawn.positions.size(); ++at) {
            const Vec3& point = drawn.positions[at];
            PSY_COMPARE_NEAR(
                Vec3(drawn.uvSets[0][at].x() * 50, drawn.uvSets[1][at].x() * 100, drawn.uvSets[0][at].y() * 25),
                Vec3(point.x(), point.z(), point.z()), 1e-3);
            PSY_COMPARE_NEAR(Vec3(drawn.colours[at].b / 2.0F, 0, drawn.colours[at].g), point, 1.5);
        }
    }

    void refusesNumbersThatAreNone() {
        const float none = std::numeric_limits<float>::quiet_NaN();
        const EditedMesh top = EditedMesh().chooseTop();
        for (const MeshOperation& operation : std::vector<MeshOperation>{
                 mesh_op::Transform{Affine(Eigen::Translation3f(none, 0, 0))}, mesh_op::Extrude{{0, 1e20F, 0}},
                 mesh_op::Extrude{.alongNormals = none}, mesh_op::Inset{none}, mesh_op::Inset{1, none},
                 mesh_op::Bevel{none}, mesh_op::LoopCut{99999}, mesh_op::Knife{{{{none, 0, 0}}, {}}},
                 mesh_op::WeldByDistance{none}}) {
            QVERIFY2(!top.refusal(operation).isEmpty(), qPrintable(QString::number(operation.index())));
        }
    }
};

PSY_TEST_SUITE(MeshOperationsTest)

} // namespace psy::test

#include "mesh_operations_test.moc"
