#include "core/author/cutter.h"
#include "core/author/shape_edits.h"
#include "core/base/error.h"
#include "core/geometry/fragments.h"
#include "core/mesh/derivation.h"
#include "core/project/new_level.h"
#include "tests/core/mesh/faces.h"
#include "tests/support/fixtures.h"
#include "tests/support/solids.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace psy::test {

class PathShapesTest : public QObject {
    Q_OBJECT
    using Profile = ShapePath::Profile;

    static Geometry drawn(const Shape& shape) { return slotGeometry(shapeMesh(shape), 0); }
    static bool isSolidOf(const Shape& shape, double volume, double share = 1e-4) {
        const Geometry geometry = drawn(shape);
        return openEdgeCount(geometry) == 0 && std::abs(volumeOf(geometry) / volume - 1) < share;
    }
    static Shape outline(const std::vector<Vec3>& corners) { return {.kind = ShapeKind::Outline, .path = {corners}}; }
    static Shape sweep(Profile profile, const std::vector<Vec3>& points, bool isSmooth = false) {
        return {.kind = ShapeKind::Sweep, .sides = 32, .thickness = 20, .path = {points, profile, 200, 300, isSmooth}};
    }
    static std::vector<Vec3> letterL() {
        return {{0, 0, 0}, {300, 0, 0}, {300, 0, 100}, {100, 0, 100}, {100, 0, 400}, {0, 0, 400}};
    }
    static std::vector<Vec3> climbingCorner() { return {{0, 0, 0}, {1000, 200, 0}, {1000, 500, 800}}; }

private Q_SLOTS:
    void aSphereHasTheVolumeOfAnEllipsoid() {
        QVERIFY(isSolidOf({.kind = ShapeKind::Sphere, .max = {500, 300, 100}, .sides = 128}, pi / 6 * 600 * 300 * 200,
                          2e-3));
    }

    void openSpacesAreWhatTheShapesLeaveOrEnclose() {
        const auto open = [](ShapeKind kind) {
            return Shape{.kind = kind, .max = {100, 400, 100}, .sides = 128, .isOpenSpace = true};
        };
        const double box = 200.0 * 400 * 200;
        QVERIFY(isSolidOf(open(ShapeKind::Room), box));
        QVERIFY(isSolidOf(open(ShapeKind::Arch), 200 * (200 * 300 + pi / 2 * 100 * 100), 1e-3));
        QVERIFY(isSolidOf(open(ShapeKind::Stairs), box * 9 / 16));
        // The deepest step of a stairwell is at its front.
        for (const Vec3& corner : drawn(open(ShapeKind::Stairs)).positions) {
            QVERIFY(corner.y() > 0 || corner.z() >= 75);
        }
    }

    void anOutlineMayBeConcaveAndRunEitherWay() {
        Shape shape = outline(letterL());
        QVERIFY(isSolidOf(shape, 200.0 * (300 * 100 + 100 * 300)));
        QCOMPARE(validShape(shape).max, Vec3(300, 200, 400));
        std::ranges::reverse(shape.path.points);
        QVERIFY(isSolidOf(shape, 200.0 * (300 * 100 + 100 * 300)));
    }

    void pathsThatMakeNoSolidAreRefused() {
        Level level;
        for (const Shape& shape : {outline({{0, 0, 0}, {100, 0, 100}, {100, 0, 0}, {0, 0, 100}}),
                                   outline({{0, 0, 0}, {100, 0, 0}, {200, 0, 0}}), outline({{0, 0, 0}, {100, 0, 0}}),
                                   outline({{0, 0, 0}, {200, 0, 0}, {200, 0, 100}, {100, 0, 0}, {0, 0, 100}}),
                                   sweep(Profile::Road, {{0, 0, 0}}), sweep(Profile::Road, {{0, 0, 0}, {0, 500, 0}}),
                                   sweep(Profile::Pipe, {{0, 0, 0}, {0, 0, 0}}, true),
                                   sweep(Profile::Tunnel, {{0, 0, 0}, {900, 0, 0}, {900, 0, 100}, {0, 0, 100}})}) {
            QVERIFY_THROWS_EXCEPTION(Error, addShape(level, rootNode, shape, {}));
            QVERIFY(isSolidOf(shape, 200.0 * 200 * 200));
        }
    }

    void sweepsHaveTheVolumeOfTheirProfileTimesTheirLength() {
        QVERIFY(isSolidOf(sweep(Profile::Road, climbingCorner()), 200.0 * 20 * 1800));
        const double inside = 200 * 200 + pi / 2 * 100 * 100, outside = 240 * 220 + pi / 2 * 120 * 120;
        Shape tunnel = sweep(Profile::Tunnel, {{0, 0, 0}, {1000, 0, 0}, {1000, 0, 400}, {1000, 500, 800}});
        QVERIFY(isSolidOf(tunnel, (outside - inside) * 1800, 2e-3));
        tunnel.isOpenSpace = true;
        QVERIFY(isSolidOf(tunnel, inside * 1800, 2e-3));
        PSY_COMPARE_NEAR(validShape(tunnel).min, Vec3(0, 0, -100), 0.01F);
        PSY_COMPARE_NEAR(validShape(tunnel).max, Vec3(1100, 800, 800), 0.01F);
        QVERIFY(isSolidOf(sweep(Profile::Pipe, {{0, 0, 0}, {0, 900, 0}, {700, 900, 0}, {700, 900, 600}}),
                          pi * (120 * 170 - 100 * 150) * 2200, 0.01));
    }

    void aSmoothLoopIsNearlyARing() {
        Shape ring = sweep(Profile::Road, {}, true);
        ring.path.isLoop = true;
        for (int point = 0; point < 8; ++point) {
            ring.path.points.emplace_back(1000 * std::cos(point * pi / 4), 0, 1000 * std::sin(point * pi / 4));
        }
        QVERIFY(isSolidOf(ring, 200 * 20 * 2000 * pi, 5e-3));
    }

    void aRoadIsLevelAcrossAndItsTextureRunsAlongIt() {
        const PolyMesh road = shapeMesh(sweep(Profile::Road, climbingCorner(), true));
        const std::vector<Vec2>& uvs = road.wedges[0]->uvSets[0];
        float length = 0;
        for (const Face& face : *road.faces) {
            if (road.normalOf(face).normalized().y() > 0.5F) {
                const std::vector<Vec3> at = road.outline(face);
                QCOMPARE(at[0].y(), at[1].y());
                QVERIFY((uvs[road.cornersOf(face)[0].wedge] - Vec2(1, -length / unitsPerRepeat)).norm() < 1e-3F);
                length += (at[2] + at[3] - at[0] - at[1]).norm() / 2;
            }
        }
        QVERIFY(length > 1874 && length < 2000);
    }

    void aSmoothPathIsRefusedNoSoonerThanASharpOne() {
        QRandomGenerator random(15);
        int made = 0;
        for (int round = 0; round < 200; ++round) {
            Shape shape = sweep(static_cast<Profile>(round % 3), {Vec3::Zero()});
            for (int point = random.bounded(1, 6); point > 0; --point) {
                const Vec3 step(random.bounded(-900, 900), random.bounded(-200, 200), random.bounded(-900, 900));
                shape.path.points.emplace_back(shape.path.points.back() + step);
            }
            shape.sides = random.bounded(3, 14);
            shape.path.isLoop = round % 4 == 0;
            shape.isOpenSpace = round % 5 == 0;
            const bool isRefusedSharp = !shapeProblem(shape).isEmpty();
            shape.path.isSmooth = true;
            if (!shapeProblem(shape).isEmpty()) {
                QVERIFY2(isRefusedSharp, qPrintable(QString::number(round)));
                continue;
            }
            ++made;
            const Geometry geometry = drawn(shape);
            QCOMPARE(openEdgeCount(geometry), 0);
            QVERIFY(volumeOf(geometry) > 0);
            PSY_COMPARE_NEAR(boundsOf(geometry.positions).max(), validShape(shape).max, 0.01F);
        }
        QVERIFY(made > 100);
    }

    void randomStarsHaveTheAreaOfTheirSlices() {
        QRandomGenerator random(16);
        for (int round = 0; round < 60; ++round) {
            std::vector<float> radii(random.bounded(3, 40));
            std::ranges::generate(radii, [&] { return static_cast<float>(random.bounded(50, 900)); });
            const float angle = 2 * pi / static_cast<float>(radii.size());
            Shape star = outline({});
            double area = 0;
            for (std::size_t at = 0; at < radii.size(); ++at) {
                star.path.points.emplace_back(radii[at] * std::cos(angle * at), 0, radii[at] * std::sin(angle * at));
                area += radii[at] * radii[(at + 1) % radii.size()] * std::sin(angle) / 2;
            }
            QVERIFY(isSolidOf(star, area * 200));
            const Geometry geometry = drawn(star);
            for (std::size_t face = 0; face < geometry.triangleCount(); ++face) {
                QVERIFY(frontNormal(geometry.triangle(face)).dot(geometry.normals[geometry.indices[3 * face]]) > 0);
            }
        }
    }

    void pathsAreResizedSavedAndKeptOutOfModels() {
        Level level = newLevel();
        const NodeId slab = addShape(level, rootNode, outline(letterL()), {});
        const NodeId tunnel = addShape(level, rootNode, sweep(Profile::Tunnel, {{0, 0, 0}, {1000, 0, 0}}), {});
        const Box3 box(Vec3(-300, -20, -200), Vec3(900, 500, 600));
        for (const NodeId id : {slab, tunnel}) {
            QVERIFY(resizeShape(level, id, box));
            PSY_COMPARE_NEAR(boundsOf(*level[id].mesh()).min(), box.min(), 0.01F);
            PSY_COMPARE_NEAR(boundsOf(*level[id].mesh()).max(), box.max(), 0.01F);
        }
        QCOMPARE(shapeOf(level[tunnel])->path.width, 760);
        Notes notes;
        const Level reopened = savedAndReopened(level, notes);
        QCOMPARE(notes, Notes());
        QVERIFY(shapeOf(reopened[slab]).value() == shapeOf(level[slab]));
        QVERIFY(shapeOf(reopened[tunnel]).value() == shapeOf(level[tunnel]));
        Components exported = level[tunnel].components;
        exported.removeAll(&ComponentType::staysOutOfModels);
        QVERIFY(!exported.has<ShapePath>() && exported.get<Shape>().path.points.empty());
    }

    void aTunnelIsFilledForAsLongAsItIsACutter() {
        Level level;
        const NodeId id = addShape(level, rootNode, sweep(Profile::Tunnel, climbingCorner()), {});
        settle(Level(), level);
        const Level hollow = level;
        level.edit(id).components.set(Cutter());
        settle(hollow, level);
        QVERIFY(shapeOf(level[id]).value().isOpenSpace);
        const Level filled = level;
        level.edit(id).components.remove<Cutter>();
        settle(filled, level);
        QVERIFY(shapeOf(level[id]) == shapeOf(hollow[id]));
    }
};

PSY_TEST_SUITE(PathShapesTest)

} // namespace psy::test

#include "path_shapes_test.moc"
