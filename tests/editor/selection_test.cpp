#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "tests/editor/driver.h"

namespace psy::test {

class SelectionTest : public QObject {
    Q_OBJECT

    /// Seen from the front, "near" covers "far", and "aside" stands to their right.
    static Level threeBoxes() {
        Level level;
        addMesh(level, "near", boxGeometry({Vec3(0, 0, 200), Vec3(200, 200, 400)}));
        addMesh(level, "far", boxGeometry({Vec3(50, 50, -400), Vec3(150, 150, -200)}));
        addMesh(level, "aside", boxGeometry({Vec3(500, 0, 0), Vec3(700, 200, 200)}));
        addNode(level, rootNode, plb::Entity{.name = "start"}, Affine(Eigen::Translation3f(350, 400, 0)));
        return level;
    }
    static QStringList selected(Driver& driver) {
        QStringList names;
        for (const NodeId id : driver.document().selection()) {
            names.append(driver.level()[id].name());
        }
        return names;
    }

private Q_SLOTS:
    void clickAddToggleRectangleAndCycle() {
        Driver driver(threeBoxes());
        driver.trigger("tool.select");
        driver.trigger("view.front");
        for (int projection = 0; projection < 2; ++projection) {
            const Vec2 stacked = driver.pixelOf({100, 100, -200});
            const Vec2 aside = driver.pixelOf({600, 100, 200});
            for (const char* name : {"near", "far", "near"}) {
                driver.click(stacked);
                QCOMPARE(selected(driver), QStringList{name});
            }
            driver.click(aside, Qt::ShiftModifier);
            QCOMPARE(selected(driver), (QStringList{"near", "aside"}));
            driver.click(stacked, Qt::ControlModifier);
            QCOMPARE(selected(driver), QStringList{"aside"});
            driver.click(driver.pixelOf({350, 400, 0}) + Vec2(4, 0));
            QCOMPARE(selected(driver), QStringList{"start"});
            driver.drag(stacked - Vec2(6, 6), stacked + Vec2(6, 6));
            QCOMPARE(selected(driver), (QStringList{"near", "far"}));
            driver.click({5, 5});
            QCOMPARE(selected(driver), QStringList());
            driver.trigger("view.projection");
        }
    }

    void hiddenLockedAndSetAsideObjectsAreNotPicked() {
        Driver driver(threeBoxes());
        driver.trigger("tool.select");
        driver.trigger("view.front");
        const Vec2 stacked = driver.pixelOf({100, 100, 0});
        for (const char* command : {"object.hide", "object.lock"}) {
            driver.document().select({nodeNamed(driver.level(), "near")});
            driver.trigger(command);
            driver.click(stacked);
            QCOMPARE(selected(driver), QStringList{"far"});
            driver.drag(stacked - Vec2(6, 6), stacked + Vec2(6, 6));
            QCOMPARE(selected(driver), QStringList{"far"});
            driver.trigger("edit.undo");
        }
        driver.document().select({nodeNamed(driver.level(), "aside")});
        driver.trigger("view.isolate");
        driver.click(stacked);
        QCOMPARE(selected(driver), QStringList());
        driver.trigger("view.isolate");
        driver.click(stacked);
        QCOMPARE(selected(driver), QStringList{"near"});
    }

    void aLargeMeshIsHitWhereTheRayMeetsIt() {
        Level level;
        const Geometry terrain = terrainGeometry(200);
        const NodeId id = addMesh(level, "terrain", terrain);
        const PlacedScene scene(level);
        const Picker picker(scene);
        for (std::size_t face = 0; face < terrain.triangleCount(); face += 7919) {
            const Triangle corners = terrain.triangle(face);
            const Vec3 middle = (corners[0] + corners[1] + corners[2]) / 3;
            const auto hit = picker.surface({middle + Vec3(0, 5000, 0), -Vec3::UnitY()});
            QVERIFY(hit && hit->node == id);
            PSY_COMPARE_NEAR(hit->point, middle, 0.01F);
            QVERIFY(!picker.surface({middle - Vec3(0, 5000, 0), Vec3::UnitY()}));
        }
    }
};

PSY_TEST_SUITE(SelectionTest)

} // namespace psy::test

#include "selection_test.moc"
