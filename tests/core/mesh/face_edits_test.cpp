#include "core/author/face_edits.h"
#include "core/author/material_edits.h"
#include "core/author/shape_edits.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/geometry/fragments.h"
#include "core/level/collision_edits.h"
#include "core/level/settle.h"
#include "core/texture/texture.h"
#include "tests/core/mesh/faces.h"
#include "tests/support/fixtures.h"
#include "tests/support/solids.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace psy::test {

class FaceEditsTest : public QObject {
    Q_OBJECT

    /// A cube of 200 on the origin.
    Level m_level;
    NodeId m_cube = noNode;

    const Fragments& fragments() const { return m_level[m_cube].mesh()->fragments; }
    FaceIds side(const Vec3& normal) const { return sideFacing(m_level[m_cube], normal); }
    void checkClosed(double volume) {
        for (const Geometry& geometry : {joinedGeometry(fragments()), collisionGeometry(m_level[m_cube])}) {
            QCOMPARE(openEdgeCount(geometry), 0);
            QVERIFY2(std::abs(volumeOf(geometry) / volume - 1) < 1e-5, qPrintable(QString::number(volumeOf(geometry))));
        }
    }
    static void checkUnitsPerRepeat(const plb::Fragment& fragment, float units, float proportions = 1) {
        const Geometry geometry = unpackFragment(fragment);
        for (std::size_t corner = 0; corner < geometry.indices.size(); ++corner) {
            const u32 a = geometry.indices[corner], b = geometry.indices[corner / 3 * 3 + (corner + 1) % 3];
            const float length = (geometry.positions[a] - geometry.positions[b]).norm();
            const Vec2 step = geometry.uvSets[0][a] - geometry.uvSets[0][b];
            QVERIFY(std::abs(std::hypot(step.x(), step.y() / proportions) * units - length) < 0.1F);
        }
    }
    static void paintRed(Look& look) { look.material.colour = {1, 0, 0, 1}; }

private Q_SLOTS:
    void init() {
        m_level = Level();
        m_cube = addShape(m_level, rootNode, {}, {});
    }

    void movingAFaceStretchesItsNeighboursButNotTheirTexture() {
        QCOMPARE(side(Vec3::UnitY()).size(), 1U);
        QCOMPARE(trianglesOf(m_level[m_cube], side(Vec3::UnitY())).size(), 2U);
        moveFaces(m_level, {m_cube, side(Vec3::UnitY())}, {0, 150, 0});
        checkClosed(200.0 * 200 * 350);
        checkUnitsPerRepeat(*fragments()[0], 200);
        QVERIFY(!shapeOf(m_level[m_cube]));
    }

    void aWallThatIsLaidFlatKeepsItsTexturesSize() {
        const FaceIds top = side(Vec3::UnitY());
        extrudeFaces(m_level, {m_cube, top}, {0, 10, 0});
        transformFaces(m_level, {m_cube, top}, Affine(Eigen::Scaling(0.5F, 1.0F, 0.5F)));
        checkClosed(200.0 * 200 * 200 + 10 * (200 * 200 + 100 * 100 + 200 * 100) / 3.0);
        checkUnitsPerRepeat(*fragments()[0], 200);
    }

    void extrudingAddsWallsWithTheFacesGround() {
        for (plb::Polygon& polygon : m_level.edit(m_cube).mesh()->collision->edit().polygons) {
            polygon.surface = 5 << 24;
        }
        const FaceIds faces = side(Vec3::UnitX());
        extrudeFaces(m_level, {m_cube, faces}, {100, 50, 0});
        checkClosed(300.0 * 200 * 200);
        checkUnitsPerRepeat(*fragments()[0], 200);
        QCOMPARE(m_level[m_cube].collision()->polygons.size(), 20U);
        QCOMPARE(m_level[m_cube].collision()->polygons.back().surface, 5U << 24);
        QCOMPARE(trianglesOf(m_level[m_cube], faces).size(), 2U);
        QCOMPARE(boxAround(m_level[m_cube], faces).min(), Vec3(200, 50, -100));
        settle(Level(), m_level);
        QCOMPARE(faultsIn(plbcheck(m_level)), "");
    }

    void collisionFollowsThoughItIsDividedDifferently() {
        setCollision(m_level, std::array{m_cube}, [](const Node&) {
            Geometry box = boxGeometry(Shape().box());
            for (u32 quad = 0; quad < 6; ++quad) {
                std::ranges::copy(
                    std::array{4 * quad + 1, 4 * quad + 2, 4 * quad + 3, 4 * quad + 1, 4 * quad + 3, 4 * quad},
                    box.indices.begin() + 6 * quad);
            }
            CollisionSoup soup;
            soup.add(*packFragments(box, {})[0]);
            return soup;
        });
        for (int axis = 0; axis < 3; ++axis) {
            extrudeFaces(m_level, {m_cube, side(-Vec3::Unit(axis))}, -100 * Vec3::Unit(axis));
        }
        checkClosed(300.0 * 300 * 300);
    }

    void deletingAndDetachingTakeTheCollisionAlong() {
        deleteFaces(m_level, {m_cube, side(Vec3::UnitZ())});
        const NodeId lid = detachFaces(m_level, {m_cube, side(Vec3::UnitY())});
        QCOMPARE(joinedGeometry(fragments()).triangleCount(), 8U);
        QCOMPARE(m_level[m_cube].collision()->polygons.size(), 8U);
        QCOMPARE(joinedGeometry(m_level[lid].mesh()->fragments).triangleCount(), 2U);
        QCOMPARE(m_level[lid].collision()->bounds.min(), Vec3(-100, 200, -100));
    }

    void aMeshWithoutCollisionGainsNone() {
        attachCollision(m_level, m_cube, {});
        extrudeFaces(m_level, {m_cube, side(Vec3::UnitY())}, {0, 10, 0});
        QVERIFY(!m_level[m_cube].collision());
    }

    void aFacesMaterialAndTilingSurviveResizing() {
        editLooks(m_level, {m_cube, side(Vec3::UnitY())}, [](Look& look) {
            paintRed(look);
            look.mapping.tiling = {4, 4};
        });
        checkUnitsPerRepeat(*fragments()[1], 50);
        QVERIFY(resizeShape(m_level, m_cube, Box3(Vec3(0, 0, 0), Vec3(900, 20, 500))));
        QCOMPARE(fragments().size(), 2U);
        QCOMPARE(fragments()[1]->material.colour[1], 0);
        QCOMPARE(fragments()[1]->bounds.min(), Vec3(0, 20, 0));
        checkUnitsPerRepeat(*fragments()[0], 200);
        checkUnitsPerRepeat(*fragments()[1], 50);
        editLooks(m_level, {m_cube}, [](Look& look) { look.mapping.tiling = {0.5F, 0.5F}; });
        checkUnitsPerRepeat(*fragments()[1], 400);
    }

    void facesThatLookAlikeShareAFragment() {
        editLooks(m_level, {m_cube, side(Vec3::UnitY())}, paintRed);
        editLooks(m_level, {m_cube, side(Vec3::UnitX())}, paintRed);
        QCOMPARE(fragments().size(), 2U);
        QCOMPARE(triangleCount(*fragments()[1]), 4U);
        QCOMPARE(lookOf(m_level, {m_cube, side(Vec3::UnitX())})->material.colour[2], 0);
        checkClosed(200.0 * 200 * 200);
    }

    void anImageOfAnySizeTexturesAMeshWithNoUvs() {
        const QTemporaryDir folder;
        Image image{37, 5, std::vector<Rgba>(37 * 5, {10, 200, 30, 255})};
        std::fill_n(image.pixels.begin(), 74, Rgba{0, 0, 0, 0});
        writeFile(folder.filePath("Fougère.PNG"), encodePng(image));
        writeFile(folder.filePath("bad.png"), "no image");
        QVERIFY_THROWS_EXCEPTION(Error, addImageFile(m_level, folder.filePath("bad.png")));

        Geometry bare = boxGeometry(Shape().box());
        bare.uvSets.clear();
        m_cube = addMesh(m_level, "bare", bare);
        const u32 texture = addImageFile(m_level, folder.filePath("Fougère.PNG"));
        editLooks(m_level, {m_cube}, textureSetter(m_level, texture));
        QCOMPARE(fragments()[0]->material.textures, std::vector{texture});
        QVERIFY(blendingOf(fragments()[0]->material) != Blending::Opaque);
        checkUnitsPerRepeat(*fragments()[0], 200, 37.0F / 5);
    }
};

PSY_TEST_SUITE(FaceEditsTest)

} // namespace psy::test

#include "face_edits_test.moc"
