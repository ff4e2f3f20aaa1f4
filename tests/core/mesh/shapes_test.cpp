#include "core/author/place_edits.h"
#include "core/author/prefabs/array_edits.h"
#include "core/author/shape_edits.h"
#include "core/geometry/fragments.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/level/transform_edits.h"
#include "core/mesh/derivation.h"
#include "core/project/level_file.h"
#include "core/project/new_level.h"
#include "tests/support/fixtures.h"
#include "tests/support/solids.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace psy::test {

class ShapesTest : public QObject {
    Q_OBJECT

    static Geometry shapeGeometry(const Shape& shape) { return slotGeometry(shapeMesh(shape), 0); }
    static Shape sized(ShapeKind kind) { return {.kind = kind, .min = {10, 20, 30}, .max = {610, 520, 430}}; }

private Q_SLOTS:
    void everyShapeIsClosedAndFillsItsBox() {
        for (int variant = 0; variant < shapeKindCount * 4; ++variant) {
            Shape shape = sized(static_cast<ShapeKind>(variant / 4));
            shape.quarterTurns = variant % 4;
            shape.sides = std::array{16, 3, 7, 128}[variant % 4];
            shape.ceiling = variant % 2 == 0;
            shape.doorway = variant % 4 < 2;
            const Geometry geometry = shapeGeometry(shape);
            PSY_COMPARE_NEAR(boundsOf(geometry.positions).min(), shape.min, 0.01F);
            PSY_COMPARE_NEAR(boundsOf(geometry.positions).max(), validShape(shape).max, 0.01F);
            QCOMPARE(openEdgeCount(geometry), shape.kind == ShapeKind::Plane ? 4 : 0);
            for (std::size_t corner = 0; corner < geometry.indices.size(); ++corner) {
                const Vec3 facing = frontNormal(geometry.triangle(corner / 3)).normalized();
                QVERIFY2(facing.dot(geometry.normals[geometry.indices[corner]]) > 0.9F,
                         qPrintable(shapeLabel(shape.kind)));
            }
        }
        QVERIFY(shapeGeometry(sized(ShapeKind::Plane)).normals[0].y() > 0.99F);
    }

    void volumesAreThoseOfTheFormulas() {
        const double box = 600.0 * 500 * 400;
        const auto volume = [](Shape shape) {
            shape.sides = 128;
            shape.doorway = false;
            return volumeOf(shapeGeometry(shape));
        };
        const std::pair<ShapeKind, double> expected[] = {
            {ShapeKind::Box, box},
            {ShapeKind::Ramp, box / 2},
            {ShapeKind::Stairs, box * 9 / 16},
            {ShapeKind::Cylinder, box * pi / 4},
            {ShapeKind::Cone, box * pi / 12},
            {ShapeKind::Arch, 400 * (pi / 2 * (300 * 300 - 250 * 250) + 2 * 50 * 200)},
            {ShapeKind::Room, box - 500.0 * 450 * 300}};
        for (const auto& [kind, value] : expected) {
            QVERIFY2(std::abs(volume(sized(kind)) / value - 1) < 2e-3, qPrintable(shapeLabel(kind)));
        }
    }

    void resizingKeepsTheTexturesSizeAndMovesTheCollision() {
        Level level = newLevel();
        const NodeId ramp = addShape(level, rootNode, sized(ShapeKind::Ramp), checkMaterial(level));
        const Level before = level;
        QVERIFY(resizeShape(level, ramp, Box3(Vec3(-300, 0, -200), Vec3(900, 130, 1000))));
        settle(Level(), level);
        const Geometry geometry = unpackFragment(*level[ramp].mesh()->fragments.at(0));
        for (std::size_t corner = 0; corner < geometry.indices.size(); corner += 3) {
            const u32 a = geometry.indices[corner], b = geometry.indices[corner + 1];
            const float units = (geometry.positions[a] - geometry.positions[b]).norm();
            QVERIFY(std::abs((geometry.uvSets[0][a] - geometry.uvSets[0][b]).norm() * 200 - units) < 0.2F);
        }
        QCOMPARE(level[ramp].collision()->bounds.max(), Vec3(900, 130, 1000));
        QCOMPARE(level.textures->size(), 1U);
        QCOMPARE(faultsIn(plbcheck(level)), "");
        QVERIFY(!resizeShape(level, nodeNamed(level, "start", NodeKind::Entity), Box3()));
    }

    void parametersSurviveSaving() {
        Level level = newLevel();
        Shape stairs = sized(ShapeKind::Stairs);
        stairs.steps = 13;
        const Shape made = *shapeOf(level[addShape(level, rootNode, stairs, {})]);
        settle(Level(), level);
        const QTemporaryDir folder;
        saveLevelFile(level, folder.filePath("é.plb"));
        Notes notes;
        const Level reopened = readLevelFile(folder.filePath("é.plb"), notes);
        QVERIFY(shapeOf(reopened[nodeNamed(reopened, "stairs")]) == made);
        QCOMPARE(made.steps, 13);
    }

    void aMirroredRampIsNoLongerAShape() {
        Level level = newLevel();
        const NodeId ramp = addShape(level, rootNode, sized(ShapeKind::Ramp), {});
        transformContents(level, ramp, Affine(Eigen::Scaling(1.0F, 1.0F, -1.0F)));
        QVERIFY(!shapeOf(level[ramp]));
    }

    void anArrayStepsAndTurns() {
        Level level;
        const NodeId box = addShape(level, rootNode, {.min = {400, 0, -50}, .max = {600, 20, 50}}, {});
        const NodeId array = makeArray(level, std::array{box}, {.count = 3, .offset = {0, 40, 0}, .turnDegrees = 90});
        const NodeIds copies = itemsOf(level, array);
        QCOMPARE(copies.size(), 3U);
        PSY_COMPARE_NEAR(worldTransform(level, copies[1]).translation(), Vec3(0, 40, -500), 0.01F);
        PSY_COMPARE_NEAR(worldTransform(level, copies[2]).translation(), Vec3(-500, 80, 0), 0.01F);
        QVERIFY(shapeOf(level[copies[1]]));
        QVERIFY(level[copies[0]].name() != level[copies[1]].name());
    }
};

PSY_TEST_SUITE(ShapesTest)

} // namespace psy::test

#include "shapes_test.moc"
