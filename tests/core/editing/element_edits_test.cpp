#include "core/author/editing/element_edits.h"
#include "core/author/shape_edits.h"
#include "core/collision/polygon_edits.h"
#include "core/level/collision_edits.h"
#include "core/optimise/lods.h"
#include "tests/core/cutters/cut_level.h"
#include "tests/core/editing/edited_mesh.h"
#include "tests/core/mesh/faces.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_mesh_edits.h"
#include "tests/support/suite.h"

namespace psy::test {

class ElementEditsTest : public QObject {
    Q_OBJECT
    using enum ElementType;

    Level m_level;
    NodeId m_id = noNode;

    const Node& node() const { return m_level[m_id]; }
    Geometry drawn() const { return joinedGeometry(node().mesh()->fragments); }
    Topology topology() const { return topologyOf(MeshFaces(node())); }
    MeshSelection within(ElementType type, const Vec3& low, const Vec3& high) const {
        return converted(topology(), elementsIn(topology().mesh(), Vertex, low, high), type);
    }
    MeshSelection top(ElementType type = Face) const { return within(type, {-100, 200, -100}, {100, 200, 100}); }
    EditedElements edit(const MeshSelection& selection, const MeshOperation& operation, bool drawnOnly = false) {
        const Level before = m_level;
        EditedElements edited = editElements(m_level, {m_id, selection, drawnOnly}, operation);
        settle(before, m_level);
        return edited;
    }
    void startWith(ShapeKind kind) {
        m_level = Level();
        m_id = addShape(m_level, rootNode, {.kind = kind, .sides = 7, .steps = 3, .thickness = 30}, {});
        settle(Level(), m_level);
    }
    /// It has no source, and smooth normals, paint and UVs of its own.
    void startWithImported(Geometry geometry) {
        geometry.normals = smoothNormals(geometry);
        geometry.uvSets.assign(1, {});
        for (const Vec3& point : geometry.positions) {
            geometry.uvSets[0].emplace_back(point.x() / 300, (point.y() + point.z()) / 300);
            geometry.colours.push_back({static_cast<u8>(std::abs(point.y()) / 2), 90, 20, 255});
        }
        m_level = Level();
        m_id = addMesh(m_level, "imported", geometry);
    }
    static std::vector<std::array<float, 9>> solidTriangles(const std::vector<Triangle>& triangles) {
        std::vector<std::array<float, 9>> all;
        for (const auto& [a, b, c] : triangles) {
            if (hasArea({a, b, c})) {
                all.push_back({a.x(), a.y(), a.z(), b.x(), b.y(), b.z(), c.x(), c.y(), c.z()});
            }
        }
        return sortedSet(std::move(all));
    }

    /// Vertices may come to lie at one place, and an edge between them is no gap.
    bool isClosed() const {
        const Geometry geometry = drawn();
        std::vector<u32> faces;
        for (u32 face = 0; face < geometry.triangleCount(); ++face) {
            if (const auto [a, b, c] = geometry.triangle(face); a != b && b != c && c != a) {
                faces.push_back(face);
            }
        }
        return openEdgeCount(pickFaces(geometry, faces)) == 0;
    }

    void editAtRandom(int seed) {
        using enum ShapeKind;
        const int sort = seed % 8;
        if (sort < 6) {
            startWith(std::array{Box, Stairs, Cylinder, Cone, Arch, Room}[sort]);
        } else {
            startWithImported(sort == 6 ? EditedMesh().chooseAll().apply(mesh_op::Subdivide{2, true}).geometry()
                                        : terrainGeometry(5));
        }
        const bool mayOpen = sort == 7 || seed % 3 == 2;
        RandomMeshEdits edits(seed);
        std::set<FaceId> gone;
        int applied = 0;
        for (int round = 0; round < 30 && topology().mesh().faceCount() > 0 && drawn().triangleCount() < 3000;
             ++round) {
            const Topology before = topology();
            const auto [selection, operation] = edits.next(before, mayOpen);
            const QByteArray where =
                QString("seed %1, round %2, edit %3").arg(seed).arg(round).arg(operation.index()).toLatin1();
            EditedElements edited;
            try {
                edited = edit(selection, operation);
            } catch (const Error& error) {
                QVERIFY2(error.message().startsWith(node().name()), error.what());
                continue;
            }
            ++applied;
            const Topology after = topology();
            QVERIFY2(flawIn(after.mesh()).isEmpty(), where + flawIn(after.mesh()).toLatin1());
            QVERIFY2(edited.notes.isEmpty() &&
                         converted(after, edited.selection, edited.selection.type) == edited.selection,
                     where);
            QVERIFY2(mayOpen || isClosed(), where);
            QVERIFY2(std::ranges::all_of(placesOf(after.mesh(), trianglesIn(after.mesh(), anySlot)), hasArea), where);
            QVERIFY2(solidTriangles(placesOf(drawnSoup(*node().mesh()))) ==
                         solidTriangles(placesOf(collisionSoup(m_level, m_id))),
                     where);
            const FaceIds now = selectAll(after, Face).ids;
            QVERIFY2(std::none_of(now.begin(), now.end(), [&](FaceId id) { return gone.contains(id); }), where);
            std::ranges::set_difference(selectAll(before, Face).ids, now, std::inserter(gone, gone.end()));
        }
        QVERIFY(applied > 0);
        Notes notes;
        const Level reopened = savedAndReopened(m_level, notes);
        QCOMPARE(notes, Notes());
        const Node& again = reopened[nodeNamed(reopened, node().name())];
        QVERIFY(node().mesh()->fragments.empty() ||
                (currentSource(again) && *currentSource(again) == sourceOf(node())));
        QCOMPARE(faultsIn(seed % 5 == 1 ? plbcheck(m_level) : QJsonObject()), "");
    }

private Q_SLOTS:
    void collisionFollowsExceptInAPreview() {
        startWith(ShapeKind::Box);
        const Level box = m_level;
        edit(top(Edge), mesh_op::Bevel{30}, true);
        QVERIFY(node().collision() == box[m_id].collision() && volumeOf(drawn()) < 8e6);
        m_level = box;
        QVERIFY(edit(top(Vertex), mesh_op::Weld{}).notes.isEmpty() && !shapeOf(node()));
        PSY_COMPARE_MEASURE(volumeOf(collisionGeometry(node())), 8e6 / 3);
    }

    void collisionOfItsOwnFollowsWhereItHasTheSameShape() {
        startWith(ShapeKind::Box);
        edit(top(), mesh_op::Subdivide{});
        makeBoxCollision(m_level, std::array{m_id});
        const Level boxed = m_level;
        QVERIFY(edit(top(), mesh_op::Inset{20, -30}).notes.isEmpty());
        QCOMPARE(openEdgeCount(drawn()), 0);
        PSY_COMPARE_MEASURE(volumeOf(collisionGeometry(node())), 8e6 - 10 * (40000 + 25600 + 32000));
        m_level = boxed;
        const mesh_op::Transform lift{Affine(Eigen::Translation3f(0, 50, 0))};
        QVERIFY(edit(top(Vertex), lift).notes.isEmpty());
        PSY_COMPARE_MEASURE(volumeOf(collisionGeometry(node())), 1e7);
        for (const MeshOperation& operation : std::vector<MeshOperation>{lift, mesh_op::Bevel{}, mesh_op::Delete{}}) {
            m_level = boxed;
            const MeshSelection middle = within(Vertex, {0, 200, 0}, {0, 200, 0});
            const bool coversTheTop = !std::holds_alternative<mesh_op::Transform>(operation);
            QCOMPARE(edit(middle, operation).notes.join("").contains("has not followed"), !coversTheTop);
        }
        m_level = boxed;
        QVERIFY(edit(within(Face, {0, 200, 0}, {100, 200, 100}), mesh_op::Inset{20, 5})
                    .notes.join("")
                    .contains("has not followed"));
        QVERIFY(node().collision() == boxed[m_id].collision());
    }

    void distantLevelsFollowOrGo() {
        startWithImported(terrainGeometry(16));
        Notes notes;
        generateLods(m_level, std::array{m_id}, {}, notes);
        const Level detailed = m_level;
        const auto levels = [&] { return node().mesh()->lodCount; };
        QCOMPARE(levels(), 3);
        QVERIFY(edit(selectAll(topology(), Vertex), mesh_op::Transform{Affine(Eigen::Translation3f(5000, 0, 0))})
                    .notes.isEmpty());
        QVERIFY(levels() == 3 && boundsOf(drawn().positions).min().x() == 5000);
        m_level = detailed;
        const MeshSelection patch = within(Face, {400, -999, 400}, {600, 999, 600});
        QVERIFY(edit(patch, mesh_op::Subdivide{}).notes.isEmpty() && levels() == 3);
        for (const MeshOperation& operation :
             std::vector<MeshOperation>{mesh_op::Extrude{{0, 99, 0}}, mesh_op::Inset{9, 99}}) {
            m_level = detailed;
            QVERIFY(edit(patch, operation).notes.join("").contains("levels of detail"));
            QVERIFY(levels() == 0 && node().mesh()->fragments.size() == 1 && currentSource(node()));
        }
        m_level = detailed;
        const MeshSelection edges =
            edit(within(Edge, {0, -999, 0}, {200, 999, 0}), mesh_op::Extrude{{0, 0, -50}}).selection;
        QCOMPARE(edges, within(Edge, {0, -999, -50}, {200, 999, -50}));
        QCOMPARE(faultsIn(plbcheck(m_level)), "");
    }

    void aCutWallAndItsCutterAreEditedByTheirPlainFaces() {
        CutLevel room;
        const NodeId door = room.addCutter(CutLevel::doorwayAt(0));
        const auto bevelTop = [&](NodeId id, float height) {
            // The two edges that run across the wall.
            const PolyMesh mesh = MeshFaces(room.level[id]).mesh();
            const Box3 box = boundsOf(*mesh.positions);
            const auto across = [&](float z) { return elementsIn(mesh, Edge, {-50, height, z}, {50, height, z}); };
            room.edit([&] {
                editElements(room.level, {id, together(across(box.min().z()), across(box.max().z()))},
                             mesh_op::Bevel{60});
            });
        };
        const double corners = 60.0 * 60 * 50;
        bevelTop(door, 250);
        QCOMPARE(room.faultOf(room.wall, CutLevel::wallVolume - CutLevel::doorwayVolume + corners), "");
        bevelTop(room.wall, 400);
        QCOMPARE(room.faultOf(room.wall, CutLevel::wallVolume - CutLevel::doorwayVolume), "");
        QCOMPARE(MeshFaces(room.level[room.wall]).mesh().faceCount(), 8U);
        QVERIFY(!room.level[door].collision());
    }

    void extrudingAlongAnEdgeLeavesNoWallWithoutArea() {
        startWith(ShapeKind::Box);
        const EditedElements edited = edit(top(), mesh_op::Extrude{{50, 0, 0}});
        const Topology after = topology();
        QVERIFY(std::ranges::all_of(placesOf(after.mesh(), trianglesIn(after.mesh(), anySlot)), hasArea) && isClosed());
        const Box3 selected = boundsOf(positionsOf(after.mesh(), chosenVertices(after.mesh(), edited.selection)));
        QVERIFY(selected.isApprox(Box3(Vec3(-50, 200, -100), Vec3(150, 200, 100))));
        PSY_COMPARE_MEASURE(volumeOf(drawn()), 8e6);
    }

    /// PSYEDIT_SEEDS asks for more.
    void randomEditsKeepAMeshSound() {
        for (int seed = 0; seed < std::max(16, qEnvironmentVariableIntValue("PSYEDIT_SEEDS")); ++seed) {
            editAtRandom(seed);
        }
    }
};

PSY_TEST_SUITE(ElementEditsTest)

} // namespace psy::test

#include "element_edits_test.moc"
