#include "core/mesh/derivation.h"
#include "core/mesh/poly_edits.h"
#include "core/mesh/poly_mesh_bytes.h"
#include "tests/core/cutting/mesh_checks.h"
#include "tests/core/cutting/random_solids.h"
#include "tests/support/fixtures.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <cmath>

namespace psy::test::cuts {

class BooleanTest : public QObject {
    Q_OBJECT

    using Plane = Eigen::Hyperplane<float, 3>;

    static PolyMesh wall() { return boxMesh({0, 0, 0}, {1000, 400, 20}); }

    static std::vector<Operand> inSlot(u32 slot, const std::vector<PolyMesh>& meshes) {
        std::vector<Operand> operands(meshes.size());
        std::ranges::transform(meshes, operands.begin(), [&](const PolyMesh& mesh) { return Operand{mesh, {slot}}; });
        return operands;
    }

    static PolyMesh cut(const PolyMesh& mesh, const std::vector<PolyMesh>& cutters) {
        return subtracted(mesh, inSlot(1, cutters)).value();
    }

    static std::vector<Affine> placings() {
        const Affine turn(Eigen::AngleAxisf(0.7F, Vec3(1, 2, 3).normalized()));
        return {Affine::Identity(), Affine(Eigen::AngleAxisf(0.3F, Vec3::UnitY())), turn,
                Eigen::Translation3f(50000, -3000, 41000) * turn};
    }

    static PolyMesh ball(u32 rings, u32 sides) {
        return tubeMesh(rings, sides, [=](u32 ring, u32 side) -> Vec3 {
            const float round = 2 * pi * side / sides, along = pi * (ring + 0.5F) / rings;
            return 500 * Vec3(std::cos(round) * std::sin(along), std::sin(round) * std::sin(along), -std::cos(along));
        });
    }

private Q_SLOTS:
    void everyShapeButAPlaneIsClosed() {
        for (const ShapeKind kind : {ShapeKind::Box, ShapeKind::Ramp, ShapeKind::Stairs, ShapeKind::Cylinder,
                                     ShapeKind::Cone, ShapeKind::Arch, ShapeKind::Room, ShapeKind::Plane}) {
            PolyMesh mesh = shapeMesh({.kind = kind});
            QCOMPARE(isClosed(mesh), kind != ShapeKind::Plane);
            removeFaces(mesh, {0});
            QCOMPARE(isClosed(mesh), mesh.faceCount() == 0);
        }
    }

    void aFlushDoorwayLeavesTenFaces() {
        for (const Affine& place : placings()) {
            const PolyMesh result =
                cut(carriedMesh(wall(), place), {carriedMesh(boxMesh({400, 0, 0}, {600, 250, 20}), place)});
            QCOMPARE(flawOf(result, 1), "");
            QCOMPARE(result.faceCount(), 10U);
            QCOMPARE(result.triangles->size(), 28U);
            QCOMPARE(facesOf(trianglesIn(result, [](u32 slot) { return slot == 1; })).size(), 3U);
            QVERIFY(std::abs(volumeInside(result) / 7e6 - 1) < 1e-3);
        }
    }

    void cuttersSideBySideOrOverlappingMakeOneHole() {
        for (const Affine& place : placings()) {
            for (const float start : {300.0F, 250.0F, 100.0F}) {
                const PolyMesh result =
                    cut(carriedMesh(wall(), place), {carriedMesh(boxMesh({100, 100, 0}, {300, 300, 20}), place),
                                                     carriedMesh(boxMesh({start, 100, -50}, {500, 300, 20}), place)});
                QCOMPARE(flawOf(result, 1), "");
                QCOMPARE(result.triangles->size(), 32U);
                QVERIFY(std::abs(volumeInside(result) / 6.4e6 - 1) < 1e-3);
            }
        }
    }

    void aCutterThatOnlyTouchesTakesNothing() {
        for (const Affine& place : placings()) {
            for (const Box3& box :
                 {Box3(Vec3(100, 100, 20), Vec3(300, 300, 90)), Box3(Vec3(0, 0, 20), Vec3(1000, 400, 90)),
                  Box3(Vec3(-90, -90, -90), Vec3(0, 900, 90)), Box3(Vec3(900, 400, 20), Vec3(1100, 500, 90)),
                  Box3(Vec3(1000, 400, 20), Vec3(1100, 500, 90)), Box3(Vec3(0, 0, 50), Vec3(9, 9, 90))}) {
                QVERIFY(!subtracted(carriedMesh(wall(), place),
                                    inSlot(1, {carriedMesh(boxMesh(box.min(), box.max()), place)})));
            }
        }
    }

    void aSolidTakesAllOfItself() {
        for (const Affine& place : placings()) {
            for (const PolyMesh& solid :
                 {wall(), ball(12, 24), shapeMesh({.kind = ShapeKind::Cylinder, .sides = 64})}) {
                const PolyMesh rounded =
                    carriedMesh(carriedMesh(solid, place), place.cast<double>().inverse().cast<float>());
                QCOMPARE(cut(solid, {rounded}).faceCount(), 0U);
            }
        }
    }

    void windowsGiveFewPlumpTrianglesAndExactCorners() {
        std::vector<PolyMesh> windows;
        for (int at = 0; at < 30; ++at) {
            const int row = at / 10;
            const Vec3 corner(25.1F + at % 10 * 100, 50 + row * 100, -7);
            windows.push_back(boxMesh(corner, corner + Vec3(50, 50, 70)));
        }
        const PolyMesh result = cut(wall(), windows);
        QCOMPARE(flawOf(result, 3), "");
        QCOMPARE(result.triangles->size(), 12U + 30 * 20);
        QCOMPARE_LE(std::abs(volumeInside(result) - (8e6 - 30 * 50 * 50 * 20)), 5);
        QVERIFY(std::ranges::count(*result.positions, Vec3(25.1F, 50, 0)) == 1);
        QCOMPARE(writePolyMesh(cut(wall(), windows)), writePolyMesh(result));
        QCOMPARE(readPolyMesh(writePolyMesh(result)).faceCount(), result.faceCount());
    }

    void cuttingAgainLeavesNoOldSplits() {
        const PolyMesh once = cut(wall(), {boxMesh({100, 100, -5}, {200, 200, 25})});
        const PolyMesh twice = cut(once, {boxMesh({50, 50, -5}, {900, 300, 25})});
        QCOMPARE(flawOf(twice, 1), "");
        QCOMPARE(twice.triangles->size(), 32U);
    }

    void untouchedFacesStayAsTheyAre() {
        const PolyMesh mesh = ball(40, 40);
        const PolyMesh result = cut(mesh, {boxMesh({450, -30, -30}, {600, 30, 30})});
        QCOMPARE(flawOf(result), "");
        u32 kept = 0;
        for (const Face& face : *mesh.faces) {
            if (result[kept].id == face.id) {
                QVERIFY(result.outline(result[kept++]) == mesh.outline(face));
            } else {
                QVERIFY((mesh.outline(face)[0] - Vec3(500, 0, 0)).norm() < 150);
            }
        }
        QVERIFY(result[kept].id >= mesh.nextFaceId);
    }

    void looksAreCarriedOverAndNotMirrored() {
        PolyMesh painted = wall();
        Geometry& wedges = painted.wedges[0].edit();
        wedges.uvSets.emplace_back();
        for (const Vec3& position : wedges.positions) {
            wedges.colours.push_back({static_cast<u8>(position.x() / 4), 0, 0, 255});
            wedges.uvSets[1].emplace_back(position.x(), position.y());
        }
        PolyMesh cutter = boxMesh({400, 100, -50}, {600, 300, 50});
        for (Face& face : cutter.faces.edit()) {
            face.surface = 7;
        }
        const PolyMesh result = subtracted(painted, inSlot(0, {cutter})).value();
        for (const Face& face : *result.faces) {
            const Vec3 normal = result.normalOf(face).normalized();
            PSY_COMPARE_NEAR(face.frame->u, worldFrame(normal).u, 1e-6);
            PSY_COMPARE_NEAR(face.frame->v, worldFrame(normal).v, 1e-6);
            const Box3 hole(Vec3(400, 100, 0), Vec3(600, 300, 20));
            const bool isInHole =
                std::ranges::all_of(result.outline(face), [&](const Vec3& at) { return hole.contains(at); });
            QCOMPARE(face.surface, isInHole ? 7U : 0U);
            for (const Corner& corner : result.cornersOf(face)) {
                const Geometry& made = *result.wedges[0];
                const Vec3& at = result.positionOf(corner);
                PSY_COMPARE_NEAR(made.normals[corner.wedge], normal, 1e-5);
                QCOMPARE(int{made.colours.at(corner.wedge).b}, isInHole ? 127 : static_cast<int>(at.x() / 4));
                QVERIFY(isInHole || (made.uvSets[1].at(corner.wedge) - at.head<2>()).norm() < 1e-3);
            }
        }
    }

    void aRoundHoleIsSmoothAndItsTextureReads() {
        const Shape shaft{.kind = ShapeKind::Cylinder, .min = {-50, -500, -50}, .max = {50, 500, 50}, .sides = 16};
        const Geometry hole = slotGeometry(cut(boxMesh({-200, 0, -200}, {200, 30, 200}), {shapeMesh(shaft)}), 1);
        QCOMPARE(hole.triangleCount(), 32U);
        for (std::size_t at = 0; at < hole.triangleCount(); ++at) {
            const auto uv = [&](int corner) { return hole.uvSets[0][hole.indices[3 * at + corner]]; };
            const TextureFrame frame = frameThrough(hole.triangle(at), {uv(0), uv(1), uv(2)}).value();
            const TextureFrame upright = worldFrame(frontNormal(hole.triangle(at)).normalized());
            QVERIFY(frame.u.dot(upright.u) > 0 && frame.v.dot(upright.v) > 0);
        }
        for (std::size_t at = 0; at < hole.positions.size(); ++at) {
            PSY_COMPARE_NEAR(hole.normals[at], Vec3(-hole.positions[at].cwiseProduct(Vec3(1, 0, 1)).normalized()),
                             1e-3);
        }
    }

    void anOpenSurfaceLosesWhatIsPushedThroughIt() {
        const PolyMesh floor = shapeMesh({.kind = ShapeKind::Plane, .min = {0, 0, 0}, .max = {1000, 0, 1000}});
        for (const Affine& place : placings()) {
            const auto cutBy = [&](const Vec3& min, const Vec3& max) {
                return subtracted(carriedMesh(floor, place), inSlot(1, {carriedMesh(boxMesh(min, max), place)}));
            };
            for (const float top : {0.0F, 50.0F}) {
                const PolyMesh pit = cutBy({100, -80, 100}, {300, top, 400}).value();
                QCOMPARE_LE(std::abs(areaOfMesh(pit) - (1e6 - 200 * 300)), 30);
                QCOMPARE(pit.triangles->size(), 8U);
                QCOMPARE(cutBy({0, -80, 0}, {300, top, 1000}).value().triangles->size(), 2U);
            }
            QVERIFY(!cutBy({100, 0, 100}, {300, 50, 400}));
        }
    }

    void overlappingShellsAreEachCutAndLooseFacesGainNoSides() {
        const PolyMesh pair = sideBySide(wall(), boxMesh({500, 0, 10}, {1500, 400, 30}));
        const PolyMesh cutter = boxMesh({700, 100, -50}, {800, 200, 90});
        const PolyMesh result = cut(pair, {cutter});
        QVERIFY(isClosed(result));
        QCOMPARE_LE(std::abs(volumeInside(result) - (2 * (8e6 - 100 * 100 * 20))), 1);

        const PolyMesh shelf = shapeMesh({.kind = ShapeKind::Plane, .min = {600, 150, 40}, .max = {900, 150, 60}});
        QCOMPARE_LE(std::abs(areaOfMesh(cut(sideBySide(wall(), shelf), {cutter})) -
                             (areaOfMesh(wall()) - 2 * 100 * 100 + 4 * 100 * 20 + 200 * 20)),
                    1);
    }

    void aMirroredCutterCutsTheSame() {
        PolyMesh cutter = boxMesh({-600, 100, -50}, {-400, 300, 50});
        for (Vec3& position : cutter.positions.edit()) {
            position.x() = -position.x();
        }
        QCOMPARE(volumeInside(cut(wall(), {cutter})), 8e6 - 200 * 200 * 20);
    }

    void boxesInARowJoinIntoOne() {
        for (const Affine& place : placings()) {
            const PolyMesh result = united(carriedMesh(wall(), place),
                                           inSlot(0, {carriedMesh(boxMesh({1000, 0, 0}, {1300, 400, 20}), place),
                                                      carriedMesh(boxMesh({-200, 0, 0}, {500, 400, 20}), place)}));
            QCOMPARE(flawOf(result, 1), "");
            QCOMPARE(result.faceCount(), 6U);
            QCOMPARE(result.triangles->size(), 12U);
        }
    }

    void whereJoinedFacesCoincideTheEarlierIsKept() {
        const PolyMesh result = united(wall(), inSlot(1, {boxMesh({800, 0, 0}, {1200, 400, 20})}));
        QCOMPARE(volumeInside(result), 1200.0 * 400 * 20);
        for (const Vec3& position : slotGeometry(result, 1).positions) {
            QVERIFY(position.x() >= 1000);
        }
    }

    void clippingClosesTheCut() {
        const PolyMesh cube = boxMesh({0, 0, 0}, {600, 600, 600});
        const PolyMesh corner = clipped(cube, Plane(Vec3::Ones().normalized(), Vec3(600, 0, 0)));
        QCOMPARE(flawOf(corner, 1), "");
        QCOMPARE(corner.faceCount(), 4U);
        QCOMPARE_LE(std::abs(volumeInside(corner) - (600.0 * 600 * 600 / 6)), 1);
        for (const Face& face : *corner.faces) {
            PSY_COMPARE_NEAR(face.frame->u, worldFrame(corner.normalOf(face).normalized()).u, 1e-6);
        }
        QVERIFY(clipped(cube, Plane(Vec3::UnitX(), -600)) == cube);
        QVERIFY(clipped(cube, Plane(Vec3::UnitX(), -1e30F)) == cube);
        QVERIFY(clipped(cube, Plane(Vec3::Zero(), 0)) == cube);
        QCOMPARE(clipped(cube, Plane(Vec3::UnitX(), 0)).faceCount(), 0U);
    }

    void hollowingLeavesWallsOfTheThickness() {
        const PolyMesh room = hollowed(boxMesh({0, 0, 0}, {600, 300, 400}), 20);
        QCOMPARE(room.faceCount(), 12U);
        QCOMPARE_LE(std::abs(volumeInside(room) - (600.0 * 300 * 400 - 560.0 * 260 * 360)), 1);

        // The wing is too slight to have an inside.
        const PolyMesh winged =
            united(boxMesh({0, 0, 0}, {600, 300, 400}), inSlot(0, {boxMesh({600, 0, 0}, {900, 30, 400})}));
        const PolyMesh result = hollowed(winged, 20);
        QCOMPARE(flawOf(result), "");
        QCOMPARE_LE(std::abs(volumeInside(winged) - volumeInside(result) - (560.0 * 260 * 360)), 20 * 10 * 360);

        QVERIFY(errorFrom([] { hollowed(wall(), 10); }).contains("no room"));
        QVERIFY(errorFrom([] { hollowed(wall(), NAN); }).contains("no room"));
        QVERIFY(
            errorFrom([] { hollowed(shapeMesh({.kind = ShapeKind::Arch, .thickness = 20}), 30); }).contains("no room"));
        QVERIFY(errorFrom([] { hollowed(shapeMesh({.kind = ShapeKind::Plane}), 1); }).contains("closed"));
    }

    void aCutterThatIsOpenOrOutOfRangeIsIgnored() {
        for (const float bad : {NAN, INFINITY, 1e30F}) {
            PolyMesh cutter = boxMesh({100, 100, -50}, {200, 200, 50});
            cutter.positions.edit()[0].x() = bad;
            QVERIFY(!subtracted(wall(), inSlot(1, {cutter, shapeMesh({.kind = ShapeKind::Plane}), PolyMesh()})));
            QVERIFY(subtracted(cutter, inSlot(1, {wall()})).value_or(cutter).faceCount() >= 6);
        }
        QVERIFY(!subtracted(PolyMesh(), inSlot(0, {wall()})));
        QCOMPARE(volumeInside(united(PolyMesh(), inSlot(0, {wall()}))), 8e6);
    }

    void itCanBeCancelled() {
        const Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, subtracted(wall(), inSlot(0, {wall()}), progress));
    }
};

PSY_TEST_SUITE(BooleanTest)

} // namespace psy::test::cuts

#include "boolean_test.moc"
