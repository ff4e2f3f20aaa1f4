#include "core/author/place_edits.h"
#include "tests/editor/views/house_driver.h"

#include <QApplication>
#include <QMenu>
#include <QToolButton>

namespace psy::test {

class ViewModesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<HouseDriver> m_driver;
    HouseDriver& driver() { return *m_driver; }

    static bool isLight(const QColor& pixel) { return pixel.red() > 110 && pixel.green() > 110 && pixel.blue() > 110; }
    static bool isDark(const QColor& pixel) { return pixel.value() < 110; }
    QString nameOf(int pane) { return driver().widget<QToolButton>(QString("viewName%1").arg(pane)).text(); }

private Q_SLOTS:
    void initTestCase() { m_driver = std::make_unique<HouseDriver>(); }
    void cleanupTestCase() { m_driver.reset(); }
    void init() { driver().start(driver().house()); }

    void aWireframeShowsRealEdgesAndPicksWhatIsInside() {
        driver().trigger("view.mode.wireframe");
        QVERIFY(driver().countNear({200, 150, -50}, isLight) > 0);
        QCOMPARE(driver().countNear({250, 150, -50}, isLight), 0);
        QCOMPARE(driver().clicked({200, 150, -50}), NodeIds{driver().lowerCrate});
        QCOMPARE(driver().clicked({-250, 550, -50}), NodeIds{driver().upperCrate});
        QCOMPARE(driver().clicked({0, 0, 200}), NodeIds{driver().upper});
        driver().click(driver().pixelOf({450, 0, 200}));
        QCOMPARE(driver().document().selection(), NodeIds{driver().upper});
        driver().click(driver().pixelOf({450, 0, 200}));
        QCOMPARE(driver().document().selection(), NodeIds{driver().lower});
        QVERIFY(driver().hasNear({-450, 0, 200}, selectionColour));

        driver().trigger("view.mode.triangles");
        QVERIFY(driver().countNear({250, 150, -50}, isLight) > 0);
    }

    void fineGroundDrownsNothingThatStandsOnIt() {
        Level level;
        addMesh(level, "ground", terrainGeometry(150, 4));
        const NodeId crate = addMesh(level, "crate", boxGeometry({Vec3(200, -900, 200), Vec3(400, -800, 400)}));
        driver().start(level);
        driver().trigger("view.mode.wireframe");
        QVERIFY(driver().countNear({100, 0, 100}, isLight) < 15);
        QVERIFY(driver().countNear({200, 0, 300}, isLight) >= 9);
        QCOMPARE(driver().clicked({300, 0, 300}), NodeIds{crate});
    }

    void solidModesHaveTheEdgesThatAreInSight() {
        driver().lookFrom(0.6F, 0.5F, 1);
        const Vec3 eaves(100, 800, 400), diagonal(0, 800, 0), hidden(200, 100, 0);
        QCOMPARE(driver().countNear(eaves, isDark), 0);
        for (const char* mode : {"view.mode.solid", "view.mode.litEdges"}) {
            driver().trigger(mode);
            QVERIFY(driver().countNear(eaves, isDark) > 0);
            QCOMPARE(driver().countNear(diagonal, isDark) + driver().countNear(hidden, isDark), 0);
        }
        driver().trigger("view.mode.lit");
        driver().lookFrom(0.6F, 0.5F);
        QVERIFY(driver().countNear(eaves, isDark) > 0);
    }

    void anXRayShowsAndPicksThroughWalls() {
        const Vec3 crate(250, 150, -50);
        QCOMPARE(driver().colourAt(crate).red(), 0);
        driver().key(Qt::Key_Z, Qt::AltModifier);
        QVERIFY(driver().colourAt(crate).red() > driver().colourAt({0, 0, 200}).red() + 15);
        QCOMPARE(driver().clicked(crate), NodeIds{driver().lowerCrate});
        driver().key(Qt::Key_Z, Qt::AltModifier);
        QCOMPARE(driver().clicked(crate), NodeIds{driver().upper});
    }

    void eachOfFourViewsHasItsNameAndMode() {
        driver().reset(driver().house());
        driver().trigger("view.four");
        QCOMPARE(nameOf(0), "Perspective · Lit ▾");
        QCOMPARE(nameOf(1), "Top · Wireframe ▾");
        QCOMPARE(nameOf(2), "Front · Wireframe ▾");
        driver().widget<QToolButton>("viewName3").click();
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu && driver().isChecked("view.mode.wireframe"));
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(0)).center());
        driver().settle();
        QCOMPARE(nameOf(3), "Right · Lit ▾");
        QCOMPARE(nameOf(1), "Top · Wireframe ▾");
        QCOMPARE(driver().colourAt({500, 650, 200}), QColor(0, 0, 255));
        driver().views().setActivePane(2);
        QVERIFY(isDark(driver().colourAt({200, 650, 400})));
        driver().trigger("view.four");
    }

    void anOrthographicViewMeasuresTheSelection() {
        const auto belowHouse = [&] {
            const QPoint under = toPoint(driver().pixelOf({0, 0, 400})).toPoint();
            return driver().workspace().viewport().grab(QRect(under + QPoint(-30, 8), QSize(60, 30))).toImage();
        };
        const QImage plain = belowHouse();
        driver().document().select({driver().upper});
        QVERIFY(belowHouse() != plain);
        driver().trigger("show.sizes");
        QCOMPARE(belowHouse(), plain);
        driver().trigger("show.sizes");
    }

    void aBillboardFacesEachCameraAndIsPickedSo() {
        Level level;
        const Vec3 middle(100, 400, 50);
        const NodeId sign = addBillboard(level, middle);
        driver().start(level);
        for (const auto& [yaw, pitch] : {std::pair(0.0F, pi / 2), std::pair(0.0F, 0.0F), std::pair(-2.0F, 0.7F)}) {
            driver().lookFrom(yaw, pitch, yaw == 0 ? 0 : 1);
            const auto onScreen = [&](float x, float y) -> Vec3 {
                return middle + driver().views().camera().axes() * Vec3(x, y, 0);
            };
            for (const Vec3& corner : {onScreen(85, 85), onScreen(-85, -85)}) {
                QCOMPARE(driver().colourAt(corner), QColor(255, 0, 0));
                QCOMPARE(driver().clicked(corner), NodeIds{sign});
            }
            QVERIFY(driver().clicked(onScreen(115, 0)).empty());
            QCOMPARE(driver().inRectangle(onScreen(200, 200), onScreen(90, 90)), NodeIds{sign});
            QVERIFY(driver().inRectangle(onScreen(200, 200), onScreen(110, 60)).empty());
            driver().document().select({sign});
            QVERIFY(driver().hasNear(onScreen(100, 50), selectionColour));
            driver().document().select({});
        }
    }

    void anEntityIsPickedAndOutlinedByItsModel() {
        Level level, arch;
        const NodeId entity = addEntity(level, rootNode, "Made.Up", Affine(Eigen::Translation3f(0, 0, 0)));
        addMesh(arch, "left", boxGeometry({Vec3(-300, 0, -50), Vec3(-200, 600, 50)}));
        addMesh(arch, "right", boxGeometry({Vec3(200, 0, -50), Vec3(300, 600, 50)}));
        const NodeId wall = addMesh(level, "wall", boxGeometry({Vec3(-100, 200, -300), Vec3(600, 500, -200)}));
        driver().start(level);
        driver().views().setProps({{arch, entity}});
        driver().lookFrom(0, 0);
        QCOMPARE(driver().clicked({250, 400, 50}), NodeIds{entity});
        QCOMPARE(driver().clicked({0, 400, 50}), NodeIds{wall});
        QCOMPARE(driver().inRectangle({-400, 700, 0}, {-250, 550, 0}), NodeIds{entity});
        QVERIFY(driver().inRectangle({-150, 700, 0}, {150, 550, 0}).empty());
        driver().document().select({entity});
        QVERIFY(driver().hasNear({-250, 600, 0}, selectionColour));
        driver().lookFrom(pi, 0);
        QCOMPARE(driver().clicked({250, 400, 50}), NodeIds{wall});
    }

    void aStandInIsPickedAndOutlinedByItsShape() {
        Level level;
        const NodeId start = addEntity(level, rootNode, playerStartClass, Affine(Eigen::Scaling(4.0F)));
        driver().start(level);
        driver().lookFrom(0, 0);
        const NodeIds only{start};
        const DrawSource& source = driver().views().content().source;
        const Box3 box = source.boundsOf(source.collect(driver().views().camera(), {}, &only).at(0));
        const Vec3 chest(0, box.max().y() / 2, 0), besideHead(box.max().x() * 0.9F, box.max().y() * 0.98F, 0);
        QCOMPARE(driver().clicked(chest), only);
        QVERIFY(driver().clicked(besideHead).empty());
        QCOMPARE(driver().inRectangle(chest + Vec3(500, 40, 0), chest), only);
        driver().document().select(only);
        QVERIFY(driver().hasNear({0, box.max().y(), 0}, selectionColour));
    }
};

PSY_TEST_SUITE(ViewModesTest)

} // namespace psy::test

#include "view_modes_test.moc"
