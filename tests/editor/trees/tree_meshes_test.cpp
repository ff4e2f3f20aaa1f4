#include "editor/features/collision/palette.h"
#include "editor/features/collision/tree_meshes.h"
#include "tests/core/collision/random_collision.h"
#include "tests/support/suite.h"

#include <QTest>

namespace psy::test {

class TreeMeshesTest : public QObject {
    Q_OBJECT

    /// A flat floor that is 6,400 wide.
    static plb::Collision floorOf(int side) {
        CollisionSoup soup;
        addFloor(soup, Vec3::Zero(), side, 6400.0F / static_cast<float>(side));
        return *buildCollisions(soup, {}).front();
    }

    static ViewDetail fromAbove(float pixelsPerUnit) {
        const Camera camera{.pivot = {3200, 0, 3200},
                            .pitchRadians = pi / 2,
                            .halfHeight = 4000,
                            .perspective = 0,
                            .size = Vec2::Constant(8000 * pixelsPerUnit)};
        return ViewDetail(std::span(&camera, 1));
    }

    /// Seen from above, so what faces down counts against it.
    static double areaOf(const OverlayMesh& mesh) {
        double area = 0;
        for (std::size_t at = 0; at < mesh.triangles.size(); at += 3) {
            const auto* corner = &mesh.triangles[at];
            area += frontNormal({corner[0].position, corner[1].position, corner[2].position}).y() / 2;
        }
        return area;
    }

private Q_SLOTS:
    void tilesCoverThePolygonsOnceAndEachHasItsLeafsDepth() {
        CollisionSoup soup;
        addFloor(soup, Vec3::Zero(), 4, 1000);
        addFloor(soup, {300, 700, 300}, 20, 30);
        const plb::Collision collision = *buildCollisions(soup, {}).front();
        const TreeMeshes meshes = treeMeshes(collision, {}, {}, fromAbove(1));
        QVERIFY(!meshes.isCoarsened);
        QVERIFY(std::abs(areaOf(*meshes.surfaces) - (4000 * 4000 + 600 * 600)) < 100);
        const OctreeView view(collision.octree, {});
        const auto& corners = meshes.surfaces->triangles;
        for (std::size_t at = 0; at < corners.size(); at += 3) {
            const Triangle tile{corners[at].position, corners[at + 1].position, corners[at + 2].position};
            if (frontNormal(tile).norm() > 10) {
                QCOMPARE(corners[at].colour.a, view.leafAt((tile[0] + tile[1] + tile[2]) / 3)->depth);
            }
        }
    }

    void fromAfarEachCellIsOneRectangle() {
        // The cube is 320 pixels wide, so the cells of depth 4 have 20 and those of depth 5 too few.
        const TreeMeshes meshes = treeMeshes(floorOf(128), {}, {.mergesSmallPolygons = true}, fromAbove(0.05F));
        QVERIFY(meshes.isCoarsened && meshes.hasMergedPolygons);
        QCOMPARE(meshes.surfaces->triangles.size(), 16U * 16 * 6);
        QVERIFY(std::abs(areaOf(*meshes.surfaces) - 6400 * 6400) < 2000);
    }

    void aPolygonThatNoLeafListsHasNoTile() {
        plb::Collision collision = floorOf(8);
        std::ranges::replace(collision.octree.primitives, 5U, 1U << 30);
        QVERIFY(std::abs(areaOf(*treeMeshes(collision, {}, {}, fromAbove(1)).surfaces) - 127 * 320'000) < 500);
    }

    void aCubeThatIsNoNumberDrawsNothing() {
        plb::Collision collision = floorOf(8);
        collision.octree.length = std::numeric_limits<float>::quiet_NaN();
        QVERIFY(treeMeshes(collision, {}, {}, fromAbove(1)).surfaces->triangles.empty());
    }

    void aPictureServesUntilTheViewHasChangedMuch() {
        const Box3 box(Vec3::Zero(), Vec3(6400, 0, 6400));
        QVERIFY(fromAbove(0.1F).servesAs(fromAbove(0.11F), box, 10));
        QVERIFY(!fromAbove(0.1F).servesAs(fromAbove(0.2F), box, 10));
        QVERIFY(fromAbove(0.1F).servesAs(fromAbove(0.2F), box, 0.05F));
    }
};

PSY_TEST_SUITE(TreeMeshesTest)

} // namespace psy::test

#include "tree_meshes_test.moc"
