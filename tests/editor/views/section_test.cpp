#include "core/author/place_edits.h"
#include "core/level/queries.h"
#include "core/project/saved_view.h"
#include "editor/features/views/section_handles.h"
#include "editor/shell/number_field.h"
#include "tests/editor/views/house_driver.h"

#include <QTemporaryDir>

namespace psy::test {

class SectionTest : public QObject {
    Q_OBJECT

    std::unique_ptr<HouseDriver> m_driver;
    HouseDriver& driver() { return *m_driver; }
    Section section() { return driver().views().section(); }
    float floorOf(NodeId id) { return worldBounds(driver().level(), std::array{id}).min().y(); }

    Vec2 gripOf(int limit) {
        const auto handles = driver().document().state<SectionHandles>().handles(driver().views().camera());
        const auto found = std::ranges::find(handles, limit, &Handle::id);
        return found == handles.end() ? throw std::runtime_error("it has no handle") : found->pixels.back();
    }
    void typeLimit(int limit, const QString& text) {
        auto& field = driver().widget<NumberField>(QString("sectionLimit%1").arg(limit));
        field.setFocus();
        field.selectAll();
        driver().type(text);
        driver().key(Qt::Key_Return);
    }

    const Vec3 m_onLowerCrate{250, 150, -50}, m_onUpperCrate{-250, 550, -50}, m_onWall{475, 340, 200},
        m_onFloor{0, 50, 200};

private Q_SLOTS:
    void initTestCase() { m_driver = std::make_unique<HouseDriver>(); }
    void cleanupTestCase() { m_driver.reset(); }
    void init() { driver().start(driver().house()); }

    void itStartsUnderTheCeilingThatIsMeant() {
        const auto firstFor = [&](const NodeIds& selection) {
            driver().views().setSection({});
            driver().document().select(selection);
            driver().trigger("view.cutUnderCeiling");
            return section().height.value();
        };
        QCOMPARE(firstFor({}), 740);
        QCOMPARE(firstFor({driver().lower}), 340);
        QCOMPARE(firstFor({driver().lowerCrate}), 340);
        QCOMPARE(firstFor({driver().upperCrate}), 740);
        QCOMPARE(firstFor({driver().lower, driver().upper}), 740);
        driver().views().rig().jumpTo({{0, 200, 400}, 0.3F, 0.1F});
        QCOMPARE(firstFor({}), 340);
        driver().key(Qt::Key_PageUp, Qt::AltModifier);
        QCOMPARE(section().height, 740);
        driver().key(Qt::Key_PageDown, Qt::AltModifier);
        QCOMPARE(section().height, 340);

        typeLimit(heightLimit, "100+20,5");
        driver().key(Qt::Key_H, Qt::ControlModifier);
        QVERIFY(!section().cuts() && !driver().widget<QFrame>("sectionFields").isVisible());
        driver().key(Qt::Key_H, Qt::ControlModifier);
        QCOMPARE(section().height, 120.5F);
        QVERIFY(driver().isChecked("view.cutAway") && driver().widget<QFrame>("sectionFields").isVisible());
        QVERIFY(!driver().document().isModified());
    }

    void theHeightOpensARoomAndItsWallsReadAsWalls() {
        QCOMPARE(driver().colourAt(m_onLowerCrate), QColor(0, 0, 255));
        QCOMPARE(driver().clicked(m_onLowerCrate), NodeIds{driver().upper});
        driver().views().setSection({.height = 340});
        for (const float perspective : {0.0F, 1.0F}) {
            driver().lookFrom(0, perspective > 0 ? 1.3F : pi / 2, perspective);
            QCOMPARE(driver().colourAt(m_onLowerCrate), QColor(255, 255, 0));
            QCOMPARE(driver().colourAt(m_onFloor), QColor(0, 255, 0));
            QCOMPARE(driver().colourAt(m_onWall), toColour(cutFaceColour));
            QCOMPARE(driver().clicked(m_onLowerCrate), NodeIds{driver().lowerCrate});
            QCOMPARE(driver().clicked(m_onUpperCrate), NodeIds{driver().lower});
            QCOMPARE(driver().clicked(m_onWall), NodeIds{driver().lower});
            QCOMPARE(driver().inRectangle({-600, 340, -300}, {350, 340, 300}),
                     (NodeIds{driver().lower, driver().lowerCrate}));
        }
        driver().lookFrom(0, 0);
        driver().document().select({driver().lower});
        QVERIFY(driver().hasNear({0, 340, 400}, selectionColour) && !driver().hasNear({0, 400, 400}, selectionColour));
    }

    void theBoxCutsOnEverySide() {
        driver().document().select({driver().upperCrate});
        driver().trigger("view.sectionBox");
        QCOMPARE(section().box.value().min(), Vec3(-320, 430, -120));
        QCOMPARE(section().box.value().max(), Vec3(-180, 570, 20));
        driver().document().select({});
        const QColor backdrop = driver().colourAt({700, 0, 0});
        QCOMPARE(driver().colourAt(m_onUpperCrate), QColor(0, 255, 255));
        for (const Vec3& outside : {Vec3(-350, 0, -50), Vec3(-150, 0, -50), Vec3(-250, 0, -150), Vec3(-250, 0, 50)}) {
            QCOMPARE(driver().colourAt(outside), backdrop);
            QVERIFY(!driver().views().picker().surfaceOrGrid(driver().views().camera(), driver().pixelOf(outside)));
        }
        QCOMPARE(driver().clicked(m_onUpperCrate), NodeIds{driver().upperCrate});
        driver().lookFrom(0, 0);
        QCOMPARE(driver().colourAt({-250, 400, 0}), backdrop);
        QCOMPARE(driver().clicked({-250, 440, 0}), NodeIds{driver().upper});

        typeLimit(1, "400");
        typeLimit(0, "9000");
        QCOMPARE(section().box->min().x(), 399);
        QCOMPARE(section().box->max().x(), 400);
    }

    void handlesDragAndTakeANumber() {
        driver().views().setSection({340, Box3(Vec3(-300, 0, -300), Vec3(300, 700, 300))});
        driver().lookFrom(0, 0);
        const Vec2 up = driver().pixelOf({0, 100, 0}) - driver().pixelOf({0, 0, 0});
        driver().drag(gripOf(heightLimit), gripOf(heightLimit) + up);
        QCOMPARE(section().height, 440);
        driver().drag(gripOf(0), gripOf(0) + Vec2(up.y(), 0));
        QCOMPARE(section().box->min().x(), -400);

        driver().lookFrom(0.6F, 0.5F, 1);
        const Section before = section();
        driver().press(gripOf(3));
        driver().hover(gripOf(3) + up);
        QVERIFY(section().box->max().y() > 750);
        driver().key(Qt::Key_Escape);
        driver().release(Vec2::Zero());
        QVERIFY(section() == before);
        driver().press(gripOf(heightLimit));
        driver().type("222");
        driver().key(Qt::Key_Return);
        driver().release(Vec2::Zero());
        QCOMPARE(section().height, 222);
    }

    void drawingDroppingAndOrbitingMeetWhatIsLeft() {
        driver().views().setSection({.height = 340});
        driver().lookFrom(0, 1.3F, 1);
        driver().trigger("add.box");
        driver().draw({-200, 50, -200}, {-100, 50, -100}, 80);
        QCOMPARE(floorOf(driver().document().selection().at(0)), 50);

        driver().trigger("tool.select");
        driver().document().select({driver().upperCrate});
        driver().trigger("object.drop");
        QCOMPARE(floorOf(driver().upperCrate), 50);

        for (const Vec3& point : {m_onFloor, m_onWall}) {
            const Vec2 pixel = driver().pixelOf(point);
            driver().drag(pixel, pixel + Vec2(30, -10), {}, Qt::MiddleButton);
            QVERIFY((driver().pixelOf(point) - pixel).norm() < 0.5F);
        }
    }

    void elementsThatAreCutAwayAreNotPickedAndHideNothing() {
        driver().views().setSection({.height = 100});
        driver().lookFrom(0.4F, 1.2F);
        driver().document().select({driver().lowerCrate});
        driver().key(Qt::Key_2);
        driver().click(driver().pixelOf({300, 50, 0}));
        const auto picked = [&] { return driver().document().elements().points(driver().level()); };
        QCOMPARE(picked().size(), 1U);
        QCOMPARE(picked().at(0), Vec3(300, 50, 0));
        driver().views().setOption(&ViewOptions::xRay, true);
        const Vec2 middle = driver().pixelOf({250, 100, -50});
        driver().document().select({driver().lowerCrate});
        driver().drag(middle - Vec2(45, 45), middle + Vec2(45, 45));
        QVERIFY(picked().size() >= 4);
        QVERIFY(std::ranges::all_of(picked(), [](const Vec3& point) { return point.y() < 100; }));
    }

    void entitiesThatAreCutAwayAreGone() {
        Level level = driver().house();
        const NodeId start = addEntity(level, rootNode, playerStartClass, Affine(Eigen::Translation3f(0, 800, 200)));
        driver().start(level);
        const auto picture = [&] {
            return driver()
                .workspace()
                .viewport()
                .grab(QRect(toPoint(driver().pixelOf(m_onFloor)).toPoint() - QPoint(40, 40), QSize(80, 80)))
                .toImage();
        };
        QCOMPARE(driver().clicked(m_onFloor), NodeIds{start});
        driver().views().setSection({.height = 340});
        QCOMPARE(driver().clicked(m_onFloor), NodeIds{driver().lower});
        const QImage withEntity = picture();
        driver().start(driver().house());
        driver().views().setSection({.height = 340});
        QCOMPARE(picture(), withEntity);
    }

    void playingAndTheLevelKnowNothingOfIt() {
        Level level = driver().house();
        addEntity(level, rootNode, playerStartClass, Affine(Eigen::Translation3f(0, 450, 200)));
        driver().start(level);
        driver().views().setSection({.height = 340});
        for (const char* command : {"playtest.fromStart", "walk.fromStart"}) {
            driver().trigger(command);
            QVERIFY(driver().views().tool().steersCamera() && !section().cuts());
            QVERIFY(!driver().widget<QFrame>("sectionFields").isVisible());
            QCOMPARE(driver().colourAt({120, 560, 350}), QColor(0, 0, 255));
            driver().key(Qt::Key_Escape);
            QCOMPARE(section().height, 340);
        }
        QCOMPARE(bytesOf(driver().document().levelToSave()), bytesOf(level));
    }

    void itIsSavedWithTheModesAndBelongsToItsTab() {
        const QTemporaryDir folder;
        const Section wanted{340, Box3(Vec3(-300, 0, -300), Vec3(300, 700, 300))};
        driver().views().setSection(wanted);
        driver().trigger("view.mode.solid");
        QVERIFY(driver().saveTo(folder.filePath("house.plb")));
        driver().reset({});
        QVERIFY(!section().cuts() && !driver().isChecked("view.sectionBox") && driver().isChecked("view.mode.lit"));
        QVERIFY(driver().open(folder.filePath("house.plb")));
        QVERIFY(section() == wanted && driver().isChecked("view.sectionBox") && driver().isChecked("view.mode.solid"));
    }

    void savedNumbersOutOfRangeAreLeftOut() {
        Level level = driver().house();
        level.components.set(
            SavedView{.modes = {-1, 99, 6, 0, 3}, .section = {1e30F, {Vec3(5, 5, 5), Vec3(-1, 9, 0)}}});
        driver().reset(level);
        QVERIFY(section() == Section{.box = Box3(Vec3(-1, 5, 0), Vec3(5, 9, 5))});
        QVERIFY((driver().views().content().modes ==
                 std::array{ViewMode::Lit, ViewMode::Wireframe, ViewMode::SolidEdges, ViewMode::Lit}));
    }
};

PSY_TEST_SUITE(SectionTest)

} // namespace psy::test

#include "section_test.moc"
