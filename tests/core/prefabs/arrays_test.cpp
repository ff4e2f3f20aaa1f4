#include "core/author/prefabs/array_edits.h"
#include "core/base/error.h"
#include "core/level/structure_edits.h"
#include "core/project/level_file.h"
#include "tests/support/prefab_level.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace psy::test {

class ArraysTest : public QObject, PrefabLevel {
    Q_OBJECT

    NodeId m_array = noNode;

    NodeId item(std::size_t number) const { return itemsOf(level, m_array).at(number); }
    void adjust(const std::function<void(ObjectArray&)>& change) {
        ObjectArray array = *arrayOf(&level[m_array]);
        change(array);
        edit([&] { setArray(level, m_array, array); });
    }

private Q_SLOTS:
    /// Three planks, whose long side lies along Z.
    void init() {
        static_cast<PrefabLevel&>(*this) = {};
        const NodeId plank = addBox({Vec3(-5, 0, 900), Vec3(5, 100, 1100)});
        edit([&] { m_array = makeArray(level, std::array{plank}, {.count = 3, .offset = {100, 0, 0}}); });
    }

    void itStaysAdjustableAfterReopening() {
        const QTemporaryDir folder;
        Notes notes;
        saveLevelFile(level, folder.filePath("a.plb"));
        level = readLevelFile(folder.filePath("a.plb"), notes);
        const NodeId second = item(1);
        adjust([](ObjectArray& array) {
            array.count = 5;
            array.step = {0, 50, 0};
            array.turnDegrees = 90;
            array.pivot = {-300, 0, 0};
        });
        QCOMPARE(item(1), second);
        PSY_COMPARE_NEAR(positionOf(item(1)), Vec3(-300, 50, 700), 0.01);
        PSY_COMPARE_NEAR(positionOf(item(4)), Vec3(0, 200, 1000), 0.01);
        adjust([](ObjectArray& array) { array.count = 2; });
        QCOMPARE(level[m_array].children->size(), 2U);
    }

    void editingOneItemChangesAllUntilItIsMadePlain() {
        edit([&] { setHeight(level, item(2), 250); });
        transform(item(1), moveBy({0, 10, 0}));
        PSY_COMPARE_NEAR(boundsOf(item(0)).max(), Vec3(5, 260, 1100), 0.01);
        transform(m_array, Affine(Eigen::Scaling(-1.0F, 1.0F, 1.0F)));
        adjust([](ObjectArray& array) { array.count = 4; });
        PSY_COMPARE_NEAR(positionOf(item(3)), Vec3(-300, 10, 1000), 0.01);
        const NodeIds items = itemsOf(level, m_array);
        edit([&] { makeArrayPlain(level, m_array); });
        edit([&] { setHeight(level, items[0], 50); });
        QCOMPARE(boundsOf(items[1]).max().y(), 260);
    }

    void aDeletedItemLeavesAGap() {
        edit([&] { removeNodes(level, std::array{item(0)}); });
        adjust([](ObjectArray& array) { array.count = 4; });
        QVERIFY(item(0) == noNode && item(3) != noNode);
        edit([&] { setArray(level, m_array, *arrayOf(&level[m_array]), true); });
        PSY_COMPARE_NEAR(positionOf(item(0)), Vec3(0, 0, 1000), 0.01);
    }

    void itFollowsAPathBySpacingOrCount() {
        edit([&] {
            layAlongPath(level, m_array, std::array{Vec3(0, 0, 0), Vec3(500, 0, 0), Vec3(500, 0, 500)}, false);
        });
        adjust([](ObjectArray& array) { array.isSmooth = false; });
        QCOMPARE(itemsOf(level, m_array).size(), 6U);
        PSY_COMPARE_NEAR(boundsOf(item(1)).min(), Vec3(100, 0, -5), 0.01);
        PSY_COMPARE_NEAR(boundsOf(item(4)).min(), Vec3(495, 0, 200), 0.01);
        adjust([](ObjectArray& array) {
            array.isSpaced = false;
            array.count = 3;
            array.heading = ObjectArray::Heading::Fixed;
        });
        PSY_COMPARE_NEAR(boundsOf(item(2)).min(), Vec3(400, 0, 495), 0.01);
    }

    void anArrayOfEntitiesTurnsWithItsOrigin() {
        edit([&] {
            const NodeId entity = addEntity(level, rootNode, playerStartClass, moveBy({100, 0, 0}));
            m_array = makeArray(level, std::array{entity}, {.count = 2, .offset = {100, 0, 0}});
        });
        transform(m_array, Affine(Eigen::AngleAxisf(pi / 2, Vec3::UnitY())));
        adjust([](ObjectArray& array) { array.count = 3; });
        PSY_COMPARE_NEAR(positionOf(nodesOfKind(level, NodeKind::Entity).at(2)), Vec3(0, 0, -300), 0.01);
    }

    void anArrayInAPrefabIsAdjustedInEveryCopy() {
        const NodeId head = part(2, Head);
        edit([&] { m_array = makeArray(level, std::array{part(0, Head)}, {.count = 2, .offset = {0, -50, 0}}); });
        adjust([](ObjectArray& array) { array.count = 4; });
        m_array = level[head].parent;
        QCOMPARE(item(0), head);
        PSY_COMPARE_NEAR(positionOf(item(3)), Vec3(2050, 130, 0), 0.01);
    }

    void itsNumbersAreBounded() {
        QVERIFY_THROWS_EXCEPTION(Error, adjust([](ObjectArray& array) { array.count = 2'000'000'000; }));
        QVERIFY_THROWS_EXCEPTION(Error, adjust([](ObjectArray& array) {
                                     array.path = {Vec3(0, 0, 0), Vec3(1e30F, 0, 0)};
                                     array.spacing = -1;
                                 }));
        adjust([](ObjectArray& array) {
            array.count = -5;
            array.path = {Vec3(0, 0, 0), Vec3(0, 0, 0), Vec3::Constant(std::nanf(""))};
            array.item.x = Vec3::Zero();
        });
        QCOMPARE(level[m_array].children->size(), 1U);
        PSY_COMPARE_NEAR(positionOf(item(0)), Vec3(0, 0, 1000), 0.01);
    }
};

PSY_TEST_SUITE(ArraysTest)

} // namespace psy::test

#include "arrays_test.moc"
