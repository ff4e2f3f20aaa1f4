#include "core/mesh/face_finding.h"
#include "tests/core/editing/edited_mesh.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace psy::test {

class MeshSelectionTest : public QObject {
    Q_OBJECT
    using enum ElementType;

    /// 8 by 8 squares of 25 units, from -100 to 100 at a height of 100.
    static EditedMesh grid() {
        EditedMesh sheet;
        sheet.choose(Vertex, {-100, -100, -100}, {100, -100, 100}).apply(mesh_op::Delete{});
        return sheet.chooseAll().apply(mesh_op::Subdivide{3});
    }

private Q_SLOTS:
    void aCubeJoinsUp() {
        const PolyMesh cube = cubeMesh();
        const Topology topology(cube);
        QCOMPARE(EditedMesh().summary(), "8 12 6");
        for (const VertexId vertex : selectAll(topology, Vertex).ids) {
            QCOMPARE(topology.edgesAt(vertex).size(), 3U);
            QCOMPARE(topology.fanAt(topology.cornersAt(vertex)[0]).size(), 3U);
        }
        const std::vector<EdgeName> edges = selectAll(topology, Edge).ids;
        for (const EdgeName edge : edges) {
            const auto [from, to] = topology.ends(edge);
            QCOMPARE(topology.ends(topology.opposite(edge)), EdgeId(to, from));
            QCOMPARE(topology.edgeBetween(to, from), edge);
        }
        QCOMPARE(namesOfEdges(cube, anySlot, endsOfEdges(cube, edges)), edges);
        QVERIFY(selectAll(Topology(cube, [](u32) { return false; }), Edge).ids.empty());
    }

    void selectionsConvertAndLoseWhatIsNotThere() {
        const EditedMesh top = EditedMesh().chooseTop();
        const Topology topology(top.mesh);
        QCOMPARE(converted(topology, top.selection, Vertex).ids.size(), 4U);
        MeshSelection edges = converted(topology, top.selection, Edge);
        QCOMPARE(edges.ids.size(), 4U);
        QCOMPARE(converted(topology, edges, Face), top.selection);
        edges.ids.back() = 99999;
        QVERIFY(converted(topology, edges, Face).ids.empty());
        QCOMPARE(converted(topology, edges, Edge).ids.size(), 3U);
        QCOMPARE(touching(topology, top.selection, Face).ids.size(), 5U);
        PSY_COMPARE_NEAR(meanNormal(topology, top.selection), Vec3::UnitY(), 1e-6);
    }

    void edgesAreFollowedAcrossAnEdit() {
        EditedMesh cube;
        const Topology before(cube.mesh);
        const MeshSelection edges = cube.choose(Edge, {-100, -100, -100}, {100, -100, 100}).selection;
        cube.chooseTop().apply(mesh_op::Subdivide{});
        cube.selection = followed(before, Topology(cube.mesh), edges);
        QCOMPARE(cube.selectedLength(), 800);
        QCOMPARE(cube.selectedBox().max().y(), -100);
    }

    void loopsAndRingsCrossAGrid() {
        EditedMesh sheet = grid();
        const Topology topology(sheet.mesh);
        const EdgeName edge = sheet.choose(Edge, {0, 100, 25}, {25, 100, 25}).selection.ids.at(0);
        QCOMPARE(edgeLoop(topology, edge), elementsIn(sheet.mesh, Edge, {-100, 100, 25}, {100, 100, 25}));
        QCOMPARE(faceLoop(topology, edge), elementsIn(sheet.mesh, Face, {0, 100, -100}, {25, 100, 100}));
        QCOMPARE(edgeRing(topology, edge).ids.size(), 9U);
        QCOMPARE(edgeLoop(topology, sheet.choose(Edge, {0, 100, 100}, {25, 100, 100}).selection.ids.at(0)).ids.size(),
                 32U);
    }

    void aLoopGoesRoundTheCapOfACylinder() {
        EditedMesh tube{shapeMesh({.kind = ShapeKind::Cylinder, .sides = 12})};
        tube.choose(Face, {-100, 200, -100}, {100, 200, 100}).apply(mesh_op::Dissolve{});
        const MeshSelection rim = tube.choose(Edge, {-100, 200, -100}, {100, 200, 100}).selection;
        QCOMPARE(rim.ids.size(), 12U);
        QCOMPARE(edgeLoop(Topology(tube.mesh), rim.ids[5]), rim);
    }

    void growsAndShrinksByARow() {
        EditedMesh sheet = grid();
        const Topology topology(sheet.mesh);
        for (const ElementType type : {Vertex, Edge, Face}) {
            const MeshSelection inner = elementsIn(sheet.mesh, type, {0, 100, 0}, {25, 100, 25});
            const MeshSelection outer = elementsIn(sheet.mesh, type, {-25, 100, -25}, {50, 100, 50});
            QCOMPARE(grown(topology, inner), outer);
            QCOMPARE(shrunk(topology, outer), inner);
        }
    }

    void findsWhatIsConnectedOrLooksTheSame() {
        const auto box = [](float x) { return boxGeometry({Vec3(x, 0, 0), Vec3(x + 1, 1, 1)}); };
        Geometry two = box(0);
        append(two, box(2));
        const PolyMesh mesh = polyMeshOf({two, box(4)});
        const Topology topology(mesh);
        const MeshSelection one = elementsIn(mesh, Face, {0, 0, 0}, {0, 1, 1});
        QCOMPARE(connectedTo(topology, one), elementsIn(mesh, Face, {0, 0, 0}, {1, 1, 1}));
        QCOMPARE(connectedTo(topology, converted(topology, one, Edge)).ids.size(), 12U);
        QCOMPARE(sameMaterial(topology, one), elementsIn(mesh, Face, {0, 0, 0}, {3, 1, 1}));
        QCOMPARE(sameMaterial(topology, one, [](u32) { return 0U; }).ids.size(), 18U);
    }

    void aSoftMoveFallsOffWithDistance() {
        for (const bool connectedOnly : {false, true}) {
            EditedMesh sheet = grid();
            const Falloff falloff{50, Falloff::Curve::Linear, connectedOnly};
            sheet.choose(Vertex, {0, 100, 0}, {0, 100, 0});
            QCOMPARE(falloffWeights(Topology(sheet.mesh), sheet.selection.ids, falloff).size(), 9U);
            sheet.apply(mesh_op::Transform{Affine(Eigen::Translation3f(0, 40, 0)), falloff});
            QCOMPARE(sheet.selectedBox().max().y(), 140);
            PSY_COMPARE_NEAR(sheet.choose(Vertex, {25, 0, 0}, {25, 200, 0}).selectedBox().max(), Vec3(25, 120, 0),
                             1e-3);
            PSY_COMPARE_NEAR(sheet.choose(Vertex, {25, 0, 25}, {25, 200, 25}).selectedBox().max(),
                             Vec3(25, 111.716F, 25), 1e-3);
        }
    }

    void aSoftTurnGoesRoundItsPivot() {
        EditedMesh sheet = grid();
        const VertexId near = sheet.choose(Vertex, {50, 100, 0}, {50, 100, 0}).selection.ids.at(0);
        const Eigen::Translation3f pivot(25, 100, 0);
        sheet.choose(Vertex, {25, 100, 0}, {25, 100, 0});
        sheet.apply(mesh_op::Transform{pivot * Eigen::AngleAxisf(pi / 2, Vec3::UnitZ()) * pivot.inverse(),
                                       {50, Falloff::Curve::Linear}});
        PSY_COMPARE_NEAR((*sheet.mesh.positions)[near], Vec3(42.678F, 117.678F, 0), 1e-2);
    }

    void joinedTrianglesHaveLoops() {
        Geometry hills = terrainGeometry(10);
        hills.normals = smoothNormals(hills);
        EditedMesh ground{polyMeshOf({hills})};
        QVERIFY(ground.mesh.faceCount() > 150);
        const double area = ground.area();
        QCOMPARE(ground.chooseAll().apply(mesh_op::JoinTriangles{}).summary(), "121 220 100 open");
        QCOMPARE(ground.selection.ids.size(), 100U);
        PSY_COMPARE_MEASURE(ground.area(), area);
        const EdgeName edge = ground.choose(Edge, {300, -999, 400}, {400, 999, 400}).selection.ids.at(0);
        QCOMPARE(edgeLoop(Topology(ground.mesh), edge).ids.size(), 10U);
    }
};

PSY_TEST_SUITE(MeshSelectionTest)

} // namespace psy::test

#include "mesh_selection_test.moc"
