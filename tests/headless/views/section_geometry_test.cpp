#include "core/author/mesh_source.h"
#include "render/cross_section.h"
#include "render/fragment_edges.h"
#include "render/section_cuts.h"
#include "tests/support/suite.h"
#include "tests/support/two_storeys.h"

#include <random>

namespace psy::test {

class SectionGeometryTest : public QObject {
    Q_OBJECT

    static float filledArea(const Geometry& geometry, int axis, float position) {
        std::vector<CutSegment> segments;
        for (std::size_t face = 0; face < geometry.triangleCount(); ++face) {
            if (const auto segment = cutAcross(geometry.triangle(face), axis, position)) {
                segments.push_back(*segment);
            }
        }
        float area = 0;
        for (const auto& [a, b, c] : solidWithin(segments)) {
            area += ((b - a).x() * (c - a).y() - (b - a).y() * (c - a).x()) / 2;
        }
        return area;
    }
    static Geometry insideOut(Geometry geometry) {
        std::ranges::reverse(geometry.indices);
        return geometry;
    }
    static Geometry cubeOf(float half) { return boxGeometry({Vec3::Constant(-half), Vec3::Constant(half)}); }
    static std::size_t edgeCount(const Geometry& geometry) {
        return drawnEdges(*packFragments(geometry, {}).at(0), nullptr).size();
    }
    static Vec3 cutArea(const SectionCuts& cuts) {
        Vec3 sum = Vec3::Zero();
        for (const OverlayItem& item : cuts.overlay()) {
            const auto& corners = item.mesh->triangles;
            for (std::size_t at = 0; at < corners.size(); at += 3) {
                sum += frontNormal({corners[at].position, corners[at + 1].position, corners[at + 2].position}) / 2;
            }
        }
        return sum;
    }

private Q_SLOTS:
    void aCutFillsSolidsButNotTheirHollows() {
        Geometry hollow = cubeOf(100);
        append(hollow, insideOut(cubeOf(80)));
        Geometry withPillar = hollow;
        append(withPillar, cubeOf(10));
        for (int axis = 0; axis < 3; ++axis) {
            QCOMPARE(filledArea(cubeOf(100), axis, 7), 200.0F * 200);
            QCOMPARE(filledArea(hollow, axis, 7), 200.0F * 200 - 160 * 160);
            QCOMPARE(filledArea(withPillar, axis, 7), 200.0F * 200 - 160 * 160 + 20 * 20);
            QCOMPARE(filledArea(hollow, axis, 90), 200.0F * 200);
        }
    }

    void wallsWithOneSideFillNothing() {
        QCOMPARE(filledArea(insideOut(cubeOf(100)), 1, 0), 0.0F);
        for (std::ptrdiff_t face = 0; face < 6; ++face) {
            Geometry open = cubeOf(100);
            const bool isLevel = frontNormal(open.triangle(2 * face)).y() != 0;
            open.indices.erase(open.indices.begin() + 6 * face, open.indices.begin() + 6 * face + 6);
            QCOMPARE(filledArea(open, 1, 0), isLevel ? 200.0F * 200 : 0);
        }
    }

    void theCutsOfATurnedHollowAddUpToItsVolume() {
        std::mt19937 random(17);
        std::uniform_real_distribution<float> angle(-3, 3);
        for (int round = 0; round < 6; ++round) {
            Geometry hollow = cubeOf(100);
            append(hollow, insideOut(cubeOf(60)));
            const Mat3 turn = rotationFromEuler({angle(random), angle(random), angle(random)});
            for (Vec3& position : hollow.positions) {
                position = turn * position + Vec3(3000, 0, -2000);
            }
            double volume = 0;
            for (int slice = -180; slice < 180; ++slice) {
                volume += filledArea(hollow, 1, slice + 0.5F);
            }
            QVERIFY2(std::abs(volume / (200.0 * 200 * 200 - 120 * 120 * 120) - 1) < 0.005,
                     qPrintable(QString::number(volume)));
        }
    }

    void cutsFollowEditsAndLookOutOfWhatIsLeft() {
        TwoStoreys house;
        PlacedScene scene(house.level);
        SectionCuts cuts(scene);
        QVERIFY(!cuts.follow({house.lower}) && cuts.overlay().empty());
        cuts.setSection({.height = 100});
        constexpr float walls = 1000 * 800 - 900 * 700;
        PSY_COMPARE_NEAR(cutArea(cuts), Vec3(0, walls + 100 * 100, 0), 1);

        house.level.edit(house.lowerCrate).hidden = true;
        QVERIFY(cuts.follow(scene.update(house.level)));
        PSY_COMPARE_NEAR(cutArea(cuts), Vec3(0, walls, 0), 1);

        cuts.setSection({.box = Box3(Vec3(0, -10, -900), Vec3(900, 900, 900))});
        PSY_COMPARE_NEAR(cutArea(cuts), Vec3(-2 * (800 * 400 - 700 * 300), 0, 0), 1);
    }

    void edgesAreThoseOfPolygons() {
        QCOMPARE(edgeCount(cubeOf(100)), 12U);
        Geometry ground = terrainGeometry(8);
        for (Vec3& position : ground.positions) {
            position.y() =
                (position.x() * position.x() + position.z() * position.z() + position.x() * position.z()) / 9000;
        }
        QCOMPARE(edgeCount(ground), 2U * 8 * 9);
        for (Vec3& position : ground.positions) {
            position.y() = 0;
        }
        QCOMPARE(edgeCount(ground), 4U * 8);

        TwoStoreys house;
        const Node& room = house.level[house.lower];
        float length = 0;
        for (const plb::Fragment& walls = *room.mesh()->fragments.at(0);
             const auto& [from, to] : drawnEdges(walls, &room)) {
            length += (walls.vertices[from].position - walls.vertices[to].position).norm();
        }
        QCOMPARE(length, 4.0F * (1000 + 400 + 800) + 4 * (900 + 300 + 700));
        const Node& sphere =
            house.level[house.addSolid(ShapeKind::Sphere, {0, 900, 0}, {300, 1100, 500}, {1, 1, 1, 1})];
        // Each edge of a closed surface is a side of two faces.
        QCOMPARE(drawnEdges(*sphere.mesh()->fragments.at(0), &sphere).size(),
                 sourceOf(sphere).mesh.corners->size() / 2);
    }
};

PSY_TEST_SUITE(SectionGeometryTest)

} // namespace psy::test

#include "section_geometry_test.moc"
