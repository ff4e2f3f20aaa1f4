#include "core/base/error.h"
#include "core/mesh/derivation.h"
#include "core/mesh/face_finding.h"
#include "core/mesh/poly_edits.h"
#include "core/mesh/poly_mesh_bytes.h"
#include "core/mesh/shape.h"
#include "core/mesh/vertex_moves.h"
#include "tests/support/fixtures.h"
#include "tests/support/solids.h"
#include "tests/support/suite.h"

#include <random>

namespace psy::test {

class PolyMeshTest : public QObject {
    Q_OBJECT

    /// Flat squares of 100, one for each '#'.
    static Geometry tiles(const QStringList& rows) {
        Geometry geometry;
        for (int z = 0; z < rows.size(); ++z) {
            for (int x = 0; x < rows[z].size(); ++x) {
                const Vec3 at(100 * x, 0, 100 * z);
                if (rows[z][x] == '#') {
                    append(geometry,
                           {.positions = {at, at + Vec3(100, 0, 0), at + Vec3(100, 0, 100), at + Vec3(0, 0, 100)},
                            .normals = std::vector<Vec3>(4, Vec3::UnitY()),
                            .indices = {0, 1, 2, 0, 2, 3}});
                }
            }
        }
        return geometry;
    }
    static void checkTriangulation(const std::vector<Vec3>& corners, const Vec3& normal, double area) {
        const std::vector<CornerTriple> triangles = triangulate(corners);
        QCOMPARE(triangles.size(), corners.size() - 2);
        double sum = 0;
        for (const auto& [a, b, c] : triangles) {
            const float twice = frontNormal({corners[a], corners[b], corners[c]}).dot(normal);
            QVERIFY(twice > 0.1F);
            sum += twice / 2;
        }
        QVERIFY(std::abs(sum / area - 1) < 1e-4);
    }

private Q_SLOTS:
    void aConcavePolygonIsCoveredOnce() {
        std::mt19937 random(3);
        for (int round = 0; round < 200; ++round) {
            // A skyline of bars, with a corner at each step and wherever an edge runs straight on.
            std::vector<Vec3> corners;
            double area = 0;
            const int bars = 1 + round % 12;
            for (int bar = 0; bar <= bars; ++bar) {
                corners.emplace_back(100 * bar, 0, 0);
            }
            for (int bar = bars; bar > 0; --bar) {
                const auto height = static_cast<float>(100 + 100 * (random() % 3));
                if (corners.back() != Vec3(100 * bar, 0, height)) {
                    corners.emplace_back(100 * bar, 0, height);
                }
                corners.emplace_back(100 * (bar - 1), 0, height);
                area += 100 * height;
            }
            std::rotate(corners.begin(), corners.begin() + random() % corners.size(), corners.end());
            const Mat3 turn = round % 2 == 0 ? Mat3::Identity() : rotationFromEuler(Vec3(1, 2, 3) * round);
            for (Vec3& corner : corners) {
                corner = turn * corner;
            }
            checkTriangulation(corners, turn.col(1), area);
        }
    }

    void trianglesJoinIntoFacesWithNoHoleOrInnerVertex() {
        QCOMPARE(polyMeshOf({boxGeometry(Shape().box())}).faceCount(), 6U);
        QCOMPARE(polyMeshOf({boxGeometry(Shape().box())}).positions->size(), 8U);
        const PolyMesh ell = polyMeshOf({tiles({"#..", "#..", "###"})});
        QCOMPARE(ell.faceCount(), 1U);
        QCOMPARE(ell[0].cornerCount, 12U);
        const PolyMesh ring = polyMeshOf({tiles({"###..#", "#.#...", "###..."})});
        QCOMPARE(ring.faceCount(), 9U);
        QCOMPARE(flatPatch(ring, anySlot, {0, 0}).size(), 8U);
        QCOMPARE(flatPatch(ring, anySlot, {0, 0}, 5).size(), 1U);
        QCOMPARE(polyMeshOf({tiles({"##", "##"})}).faceCount(), 4U);

        Geometry sheet = tiles({"#"}), back = sheet;
        back.normals.assign(4, -Vec3::UnitY());
        append(sheet, back);
        sheet.indices = {0, 1, 2, 4, 6, 5, 0, 2, 3, 4, 7, 6};
        QCOMPARE(polyMeshOf({sheet}).faceCount(), 2U);

        Geometry seam = tiles({"##"});
        seam.colours.assign(8, neutralColour);
        std::fill_n(seam.colours.begin(), 4, plb::Bgra{0, 0, 255, 255});
        QCOMPARE(polyMeshOf({seam}).faceCount(), 2U);
    }

    void aTriangleKeepsItsIdWhenItIsSplitOff() {
        PolyMesh mesh = shapeMesh({});
        const FaceIds half{mesh[2].triangleId(1)}, later{mesh[4].id};
        const auto halfPlace = placesOf(mesh, trianglesNamed(mesh, half));
        const auto laterPlace = placesOf(mesh, trianglesNamed(mesh, later));
        QCOMPARE(halfPlace.size(), 1U);
        QCOMPARE(isolateFaces(mesh, trianglesNamed(mesh, half)), FaceIndices{3});
        QCOMPARE(mesh.faceCount(), 7U);
        QCOMPARE(mesh[3].id, half[0]);
        QVERIFY(placesOf(mesh, trianglesNamed(mesh, half)) == halfPlace);
        QVERIFY(placesOf(mesh, trianglesNamed(mesh, later)) == laterPlace);
    }

    void aFaceThatTurnsConcaveIsTriangulatedAgain() {
        PolyMesh mesh = polyMeshOf({tiles({"#"})});
        moveVertices(mesh, std::array{1U}, Affine(Eigen::Translation3f(-70, 0, 70)));
        for (const Triangle& corners : placesOf(mesh, trianglesIn(mesh, anySlot))) {
            QVERIFY(frontNormal(corners).y() > 0);
        }
    }

    void aSmoothSurfaceStaysSmoothWhenItBends() {
        PolyMesh mesh = shapeMesh({.kind = ShapeKind::Cylinder});
        std::vector<VertexId> top;
        for (VertexId vertex = 0; vertex < mesh.positions->size(); ++vertex) {
            if ((*mesh.positions)[vertex].y() > 0) {
                top.push_back(vertex);
            }
        }
        moveVertices(mesh, top, Affine(Eigen::Translation3f(200, 0, 0)));
        const Geometry geometry = slotGeometry(mesh, 0);
        const Vec3 axis = Vec3(1, 1, 0).normalized();
        for (std::size_t at = 0; at < geometry.positions.size(); ++at) {
            const Vec3& normal = geometry.normals[at];
            const auto isTwin = [&](std::size_t other) {
                return geometry.positions[other] == geometry.positions[at] &&
                       (geometry.normals[other] - normal).norm() < 1e-4F;
            };
            int twins = 0;
            for (std::size_t other = 0; other < geometry.positions.size(); ++other) {
                twins += isTwin(other) ? 1 : 0;
            }
            QVERIFY(twins >= 2);
            QVERIFY(std::abs(normal.y()) > 0.999F || std::abs(normal.dot(axis)) < 0.01F);
        }
    }

    void theSavedFormIsExact() {
        PolyMesh mesh = shapeMesh({.kind = ShapeKind::Cone, .min = {0.1F, 1e-7F, -1 / 3.0F}});
        extrudeFaces(mesh, {1}, {0.7F, 0.3F, 0.1F}, [](u32) { return 0U; });
        const PolyMesh read = readPolyMesh(writePolyMesh(mesh));
        const Geometry was = slotGeometry(mesh, 0), is = slotGeometry(read, 0);
        QVERIFY(is.positions == was.positions && is.normals == was.normals && is.uvSets == was.uvSets);
        QCOMPARE(is.indices, was.indices);
        QCOMPARE(idsOf(read, trianglesIn(read, anySlot)), idsOf(mesh, trianglesIn(mesh, anySlot)));
        QCOMPARE(read.nextFaceId, mesh.nextFaceId);
    }

    void everyIndexOfTheSavedFormIsChecked() {
        const std::function<void(PolyMesh&)> faults[] = {
            [](PolyMesh& mesh) { mesh.corners.edit()[5].vertex = 8; },
            [](PolyMesh& mesh) { mesh.corners.edit()[5].wedge = 24; },
            [](PolyMesh& mesh) { mesh.corners.edit().pop_back(); },
            [](PolyMesh& mesh) { mesh.triangles.edit()[3][1] = 4; },
            [](PolyMesh& mesh) { mesh.triangles.edit().pop_back(); },
            [](PolyMesh& mesh) { mesh.faces.edit()[1].slot = 1; },
            [](PolyMesh& mesh) { mesh.faces.edit()[1].cornerCount = 2; },
            [](PolyMesh& mesh) { mesh.faces.edit()[1].cornerCount = 0xFFFFFFFF; },
            [](PolyMesh& mesh) { mesh.faces.edit()[1].id = 2; },
            [](PolyMesh& mesh) { mesh.faces.edit()[5].id = 0xFFFFFFFF; },
            [](PolyMesh& mesh) { --mesh.nextFaceId; },
            [](PolyMesh& mesh) { mesh.nextFaceId = 0xFFFFFFFF; },
            [](PolyMesh& mesh) { mesh.wedges[0].edit().uvSets[0].pop_back(); },
            [](PolyMesh& mesh) { mesh.wedges[0].edit().colours.resize(3); }};
        for (const auto& fault : faults) {
            PolyMesh mesh = shapeMesh({});
            fault(mesh);
            QVERIFY_THROWS_EXCEPTION(Error, readPolyMesh(writePolyMesh(mesh)));
        }
    }

    void damagedBytesAreRefusedOrSafeToEdit() {
        const QByteArray whole = writePolyMesh(shapeMesh({.kind = ShapeKind::Ramp}));
        int read = 0;
        for (qsizetype at = 0; at < whole.size(); ++at) {
            QVERIFY_THROWS_EXCEPTION(Error, readPolyMesh(whole.left(at)));
            QByteArray bytes = whole;
            bytes[at] = static_cast<char>(~bytes[at]);
            try {
                PolyMesh mesh = readPolyMesh(bytes);
                moveVertices(mesh, std::array{0U}, Affine(Eigen::Translation3f(5, 6, 7)));
                extrudeFaces(mesh, {0}, Vec3::Ones(), [](u32) { return 0U; });
                QVERIFY(slotGeometry(mesh, 0).triangleCount() >= 8);
                ++read;
            } catch (const Error& error) {
                QVERIFY(error.message().contains("damaged"));
            }
        }
        QVERIFY(read > 0 && read < whole.size());
    }
};

PSY_TEST_SUITE(PolyMeshTest)

} // namespace psy::test

#include "poly_mesh_test.moc"
