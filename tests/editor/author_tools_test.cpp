#include "core/author/place_edits.h"
#include "core/author/shape_edits.h"
#include "core/check/check.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/lighting/bake.h"
#include "core/project/new_level.h"
#include "core/project/open_level.h"
#include "editor/features/author/ruler_tool.h"
#include "editor/features/elements/face_tool.h"
#include "editor/features/game/game_mime.h"
#include "editor/features/lighting/bake_keeper.h"
#include "editor/shell/inspector.h"
#include "editor/shell/number_field.h"
#include "tests/editor/driver.h"
#include "tests/support/packs.h"
#include "tests/support/solids.h"

#include <QDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>
#include <QTemporaryDir>

namespace psy::test {

class AuthorToolsTest : public QObject {
    Q_OBJECT

    /// The new level, with a cube of 400 whose base is centred on (0, 0, -600).
    static Level levelWithCube() {
        Level level = newLevel();
        addShape(level, rootNode, {.min = {-200, 0, -800}, .max = {200, 400, -400}}, checkMaterial(level));
        settle(Level(), level);
        return level;
    }
    static Box3 selectedBounds(Driver& driver) { return worldBounds(driver.level(), driver.document().selection()); }
    static void typeInto(Driver& driver, const QString& field, const QString& text) {
        driver.settle();
        driver.workspace().inspector().refresh();
        driver.widget<NumberField>(field).setFocus(Qt::TabFocusReason);
        driver.type(text);
        driver.key(Qt::Key_Return);
    }

    static bool showsItsBake(Driver& driver) {
        const auto& bake = driver.workspace().state<BakeKeeper>().shownBake();
        return bake && bake->isOf(driver.level());
    }

private Q_SLOTS:
    void aDragAndAClickDrawAShapeAsOneStep() {
        Driver driver(newLevel());
        driver.trigger("add.stairs");
        driver.drag(driver.pixelOf({-390, 0, 610}), driver.pixelOf({410, 0, 290}));
        QVERIFY(!driver.document().history().canUndo());
        driver.hover(driver.pixelOf({400, 200, 300}));
        driver.click(driver.pixelOf({400, 200, 300}));
        QCOMPARE(selectedBounds(driver).min(), Vec3(-400, 0, 300));
        QCOMPARE(selectedBounds(driver).max(), Vec3(400, 300, 600));
        // They rise the way they were dragged.
        for (const Vec3& corner : collisionGeometry(*driver.document().activeNode()).positions) {
            QVERIFY(corner.y() < 300 || corner.x() > 300);
        }
        typeInto(driver, "Steps0", "5");
        QCOMPARE(shapeOf(*driver.document().activeNode())->steps, 5);
        QCOMPARE(driver.document().history().position(), 2U);

        driver.trigger("add.box");
        driver.drag(driver.pixelOf({-900, 0, 0}), driver.pixelOf({-700, 0, -300}));
        driver.key(Qt::Key_Escape);
        QVERIFY(!driver.document().isPreviewing());
        QCOMPARE(nodesOfKind(driver.level(), NodeKind::Mesh).size(), 2U);
    }

    void shapesAndTriggersAreDrawnOnAnySurface() {
        Driver driver(levelWithCube());
        driver.trigger("add.cylinder");
        driver.drag(driver.pixelOf({-100, 100, -400}), driver.pixelOf({100, 300, -400}));
        driver.type("250");
        driver.key(Qt::Key_Return);
        PSY_COMPARE_NEAR(selectedBounds(driver).min(), Vec3(-100, 100, -400), 0.01F);
        PSY_COMPARE_NEAR(selectedBounds(driver).max(), Vec3(100, 300, -150), 0.01F);

        driver.trigger("add.trigger");
        driver.drag(driver.pixelOf({-150, 400, -750}), driver.pixelOf({150, 400, -450}));
        driver.key(Qt::Key_Return);
        QCOMPARE(driver.document().activeNode()->name(), "tv_trigger");
        QCOMPARE(selectedBounds(driver).min(), Vec3(-150, 400, -750));
        QCOMPARE(selectedBounds(driver).max(), Vec3(150, 600, -450));
    }

    void facesAreExtrudedMovedAndDeleted() {
        Driver driver(levelWithCube());
        const NodeId cube = nodeNamed(driver.level(), "box");
        const auto dragNormalArrow = [&](Qt::KeyboardModifiers modifiers, const QString& distance) {
            const Handle arrow = dynamic_cast<FaceTool&>(driver.views().tool()).handles(driver.views().camera()).at(0);
            const Vec2 grip = (arrow.pixels.front() + arrow.pixels.back()) / 2;
            driver.press(grip, modifiers);
            driver.type(distance);
            driver.release(grip + Vec2(0, -20), modifiers);
        };
        driver.key(Qt::Key_V);
        driver.click(driver.pixelOf({50, 400, -700}));
        dragNormalArrow(Qt::ShiftModifier, "100");
        dragNormalArrow({}, "50");
        QCOMPARE(collisionGeometry(driver.level()[cube]).triangleCount(), 20U);
        QCOMPARE(std::round(volumeOf(collisionGeometry(driver.level()[cube])) / (400 * 400)), 550);

        driver.key(Qt::Key_Z, Qt::ControlModifier);
        driver.key(Qt::Key_Delete);
        QCOMPARE(collisionGeometry(driver.level()[cube]).triangleCount(), 18U);
        QCOMPARE(openEdgeCount(joinedGeometry(driver.level()[cube].mesh()->fragments)), 4);
    }

    void theRulerMeasuresFromCornerToCorner() {
        Driver driver(levelWithCube());
        driver.key(Qt::Key_M);
        driver.drag(driver.pixelOf({-195, 5, -400}), driver.pixelOf({-195, 395, -400}));
        const auto& ruler = dynamic_cast<RulerTool&>(driver.views().tool());
        QCOMPARE(ruler.reading(), "400 units · 4 m · 3.2 × Raz");
        const QColor floor = driver.colourAt({600, 60, 600});
        driver.click(driver.pixelOf({600, 0, 600}));
        driver.key(Qt::Key_Q);
        PSY_COMPARE_NEAR(*ruler.standingFigure(), Vec3(600, 0, 600), 10);
        QVERIFY(driver.colourAt({600, 60, 600}) != floor);
    }

    void variablesAreEditedAsATableOrAsText() {
        Level level = newLevel();
        const NodeId id = addEntity(level, rootNode, "Global.Props.Teleporter", Affine::Identity(), "Go(1)  self.n=2");
        Driver driver(level);
        driver.document().select({id});
        driver.workspace().inspector().refresh();
        auto& table = driver.widget<QTableWidget>("variablesTable");
        QCOMPARE(table.item(1, 0)->text(), "destLevel");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualItemRect(table.item(1, 1)).center());
        driver.type("it's");
        driver.key(Qt::Key_Return);
        QTRY_COMPARE(scriptOf(driver.level()[id])->editVars, R"(Go(1)  self.n=2 self.destLevel='it\'s')");

        auto& text = driver.widget<QPlainTextEdit>("variablesText");
        driver.widget<QTabWidget>("variables").setCurrentIndex(1);
        text.setFocus();
        driver.type("self.a=1 ");
        driver.click(driver.pixelOf({900, 0, 900}));
        QVERIFY(scriptOf(driver.level()[id])->editVars.startsWith("self.a=1 Go(1)"));
    }

    void theGamesTexturesAndModelsAreReferredTo() {
        const Game game(dataPath("game"));
        const auto pack = game.pack(samplePack());
        Driver driver(levelWithCube(), game);
        QMimeData texture, model;
        putGameAsset(texture, {GameAsset::Kind::Texture, pack->index().textures.front().name, pack->path()});
        putGameAsset(model, {GameAsset::Kind::Model, R"(levels\props\crate.plb)", pack->path()});
        driver.key(Qt::Key_V);
        driver.drop(texture, driver.pixelOf({0, 400, -600}));
        const Fragments& fragments = driver.level()[nodeNamed(driver.level(), "box")].mesh()->fragments;
        QCOMPARE(fragments.size(), 2U);
        QCOMPARE(fragments[1]->bounds.min().y(), 400);
        QVERIFY(driver.level().textures->at(fragments[1]->material.textures.at(0)).origin ==
                LevelTexture::Origin::Game);

        driver.drop(model, driver.pixelOf({500, 0, 500}));
        QCOMPARE(scriptOf(*driver.document().activeNode())->editVars,
                 "self.meshName='levels/props/crate.plb' self.startCollidee=1");
        PSY_COMPARE_NEAR(selectedBounds(driver).center(), Vec3(500, 0, 500), 10);
    }

    void theMaterialSectionEditsTheSelectedFaces() {
        Driver driver(levelWithCube());
        driver.key(Qt::Key_V);
        driver.click(driver.pixelOf({50, 400, -700}));
        typeInto(driver, "Scrolling1", "0,5");
        typeInto(driver, "Opacity0", "0.25");
        const Fragments& fragments = driver.document().activeNode()->mesh()->fragments;
        QCOMPARE(fragments.size(), 2U);
        QVERIFY(fragments[0]->material ==
                levelWithCube()[driver.document().selection()[0]].mesh()->fragments[0]->material);
        QCOMPARE(fragments[1]->material.uvScrollVelocity[1], 0.5F);
        QVERIFY(fragments[1]->material.has(plb::material_flag::alpha));
    }

    void anArrayIsPreviewedThenMade() {
        Driver driver(levelWithCube());
        driver.click(driver.pixelOf({0, 400, -600}));
        driver.trigger("object.array");
        QCOMPARE(nodesOfKind(driver.level(), NodeKind::Mesh).size(), 6U); // With the array itself.
        driver.widget<QDialog>("arrayDialog").reject();
        QCOMPARE(nodesOfKind(driver.level(), NodeKind::Mesh).size(), 2U);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        driver.trigger("object.array");
        Q_EMIT driver.widget<QDialog>("arrayDialog").findChild<NumberField*>("Count0")->typed(3);
        driver.widget<QDialog>("arrayDialog").accept();
        QCOMPARE(selectedBounds(driver).max().x(), 1200);
    }

    void aCancelledBakeLeavesTheLevelAlone() {
        Driver driver(levelWithCube());
        auto& keeper = driver.workspace().state<BakeKeeper>();
        keeper.bake();
        QVERIFY(keeper.state() == BakeKeeper::State::Baking);
        driver.widget<QPushButton>("cancelBake").click();
        QTest::qWait(400);
        QVERIFY(keeper.state() == BakeKeeper::State::NotShown);
        QVERIFY(!keeper.shownBake());
    }

    void theSampleIsWholeAndMadeOfShapes() {
        Notes notes;
        const Level sample = openLevel(":/sample/sample.plb", nullptr, notes);
        QCOMPARE(notes, Notes());
        QVERIFY(checkLevel(sample).empty());
        sample.forEach(
            [](const Node& node) { QVERIFY(!node.mesh() || node.mesh()->fragments.empty() || shapeOf(node)); });
    }

    void theBakeFollowsEditsAndReturnsAfterReopening() {
        const QTemporaryDir folder;
        Driver driver(levelWithCube());
        const Level unlit = driver.level();
        const auto& keeper = driver.workspace().state<BakeKeeper>();
        bool showedDraft = false;
        const QObject listener;
        connect(&keeper, &BakeKeeper::changed, &listener,
                [&] { showedDraft = showedDraft || (keeper.shownBake() && keeper.shownBake()->isDraft()); });
        driver.key(Qt::Key_B, Qt::ControlModifier);
        QTRY_VERIFY(showsItsBake(driver));
        QVERIFY(showedDraft);
        QVERIFY(!driver.document().isModified() && driver.level().isSameAs(unlit));
        driver.click(driver.pixelOf({0, 400, -600}));
        for (const char* height : {"100", "200", "300"}) {
            const auto old = keeper.shownBake();
            typeInto(driver, "Size1", height);
            QVERIFY(!showsItsBake(driver) && keeper.shownBake() == old);
            QTRY_VERIFY(showsItsBake(driver));
        }

        QVERIFY(driver.saveTo(folder.filePath("lit.plb")));
        QCOMPARE(plbcheck(folder.filePath("lit.plb"))["triangles"].toInt(), 24);
        driver.trigger("file.close");
        QVERIFY(driver.open(folder.filePath("lit.plb")));
        QTRY_VERIFY(driver.workspace().state<BakeKeeper>().state() == BakeKeeper::State::UpToDate);
        QVERIFY(showsItsBake(driver));
        QVERIFY(!driver.document().isModified());
    }
};

PSY_TEST_SUITE(AuthorToolsTest)

} // namespace psy::test

#include "author_tools_test.moc"
