#include "core/author/entity_classes.h"
#include "core/author/entity_edits.h"
#include "core/author/place_edits.h"
#include "core/base/files.h"
#include "core/level/queries.h"
#include "core/logic/pieces.h"
#include "core/project/new_level.h"
#include "editor/features/author/palette_tree.h"
#include "editor/features/game/stand_ins.h"
#include "editor/shell/choice_box.h"
#include "editor/shell/inspector.h"
#include "tests/editor/driver.h"
#include "tests/support/packs.h"

#include <QAbstractButton>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTableWidget>
#include <QTemporaryDir>

namespace psy::test {

class EntitiesTest : public QObject {
    Q_OBJECT

    static Affine at(float x, float y, float z) { return Affine(Eigen::Translation3f(x, y, z)); }
    static QString textOf(Driver& driver, NodeId id) { return scriptOf(driver.level()[id])->editVars; }

    static NodeId place(Driver& driver, const QString& search, const Vec3& point) {
        driver.trigger("add.entity");
        driver.type(search);
        driver.key(Qt::Key_Return);
        driver.click(driver.pixelOf(point));
        driver.workspace().inspector().refresh();
        return driver.document().selection().back();
    }

    /// The one of that name which shows in the inspector, or null.
    template <class Widget>
    static Widget* shown(Driver& driver, const QString& name) {
        driver.workspace().inspector().refresh();
        driver.settle();
        const QList<Widget*> all = driver.workspace().inspector().findChildren<Widget*>(name);
        const auto found =
            std::ranges::find_if(all, [](const Widget* one) { return one->isVisible() && one->height() > 8; });
        return found == all.end() ? nullptr : *found;
    }

    static void press(Driver& driver, const QString& name) {
        auto* button = shown<QAbstractButton>(driver, name);
        QVERIFY2(button, qPrintable(name));
        QTest::mouseClick(button, Qt::LeftButton, {}, {10, button->height() / 2});
        driver.settle();
    }

    static void retype(Driver& driver, QWidget* field, const QString& text) {
        QVERIFY(field);
        field->setFocus();
        driver.key(Qt::Key_A, Qt::ControlModifier);
        driver.key(Qt::Key_Backspace);
        driver.type(text);
        if (auto* list = QApplication::activePopupWidget()) {
            QTest::keyClick(list, Qt::Key_Return);
        } else {
            driver.key(Qt::Key_Return);
        }
        driver.settle();
    }

private Q_SLOTS:
    void everyKindHasItsOwnIconAndAStandInOfItsSize() {
        QSet<QByteArray> drawings;
        const EntityClasses classes = EntityClasses::builtIn();
        for (const EntityClass& known : classes.all()) {
            drawings.insert(readFile(":/icons/" + known.icon + ".svg"));
            const OverlayMesh mesh = standInMesh(known);
            Box3 bounds;
            for (const auto& vertex : mesh.triangles.empty() ? mesh.lines : mesh.triangles) {
                bounds.extend(vertex.position);
            }
            QCOMPARE(bounds.isEmpty(), known.shape == EntityClass::Shape::None);
            if (!bounds.isEmpty()) {
                PSY_COMPARE_NEAR(bounds.min(), Vec3(-known.size.x() / 2, 0, -known.size.z() / 2), 2.1);
                PSY_COMPARE_NEAR(bounds.sizes(), known.size, 4.1);
            }
        }
        for (const Piece& piece : pieces()) {
            drawings.insert(readFile(":/icons/piece-" + piece.id + ".svg"));
        }
        QCOMPARE(drawings.size(), std::ssize(classes.all()) + std::ssize(pieces()));
        QVERIFY(standInMesh("GEN_dartstart").triangles.empty());
        QVERIFY(!standInMesh("global.enemies.bear").triangles.empty());
    }

    void aStandInIsSeenAndClickedUnlessSomethingIsInFront() {
        Driver driver(newLevel());
        const Vec3 chest(500, 160, 0);
        const QColor floor = driver.colourAt(chest);
        const NodeId censor = place(driver, "burly", {500, 0, 0});
        driver.key(Qt::Key_Q);
        driver.document().select({});
        const QColor body = driver.colourAt(chest);
        QVERIFY(body != floor && body.red() > 1.5 * body.green());
        driver.click(driver.pixelOf(chest));
        QCOMPARE(driver.document().selection(), NodeIds{censor});

        driver.document().edit("Wall", [](Edit& edit) {
            addMesh(edit.level, "wall", boxGeometry({Vec3(300, 0, -200), Vec3(700, 400, 200)}));
            edit.selection = {};
        });
        driver.click(driver.pixelOf(chest + Vec3(0, 60, 0)));
        QCOMPARE(driver.document().activeNode()->name(), "wall");
        driver.trigger("edit.undo");
        driver.trigger("edit.undo");
        QCOMPARE(driver.colourAt(chest), floor);
    }

    void aClassShowsItsModelFromTheInstall() {
        const QTemporaryDir install;
        writeFileAndFolders(install.filePath("native_assets/characters/VAULT.plb"), bytesOf(sampleLevel("platform")));
        installSampleGame(install.path());
        Driver driver({}, Game(install.path()));
        place(driver, "vault", {0, 0, 0});
        QTRY_VERIFY(!driver.views().content().source.collect(driver.views().camera(), {}).empty());
        QVERIFY(!driver.views().content().overlays.contains("entityStandIns"));
    }

    void piecesComeFirstAndFaceTheCamera() {
        Driver driver(newLevel());
        auto& palette = driver.widget<QTreeWidget>("palette");
        const QTreeWidgetItem* readyMade = palette.topLevelItem(0);
        QCOMPARE(readyMade->childCount(), 12);
        QCOMPARE(readyMade->child(0)->data(0, PaletteTree::noteRole), pieces().front().description);
        QCOMPARE(driver.level()[place(driver, "checkpoint", {-500, 0, 0})].kind(), NodeKind::Mesh);

        const std::unique_ptr<QMimeData> dragged(palette.model()->mimeData(
            {palette.indexFromItem(palette.findItems("Pressure plate with door", Qt::MatchRecursive).value(0))}));
        for (const Vec3& side : {Vec3(1, 0, 0), Vec3(0, 0, -1)}) {
            driver.views().rig().jumpTo(
                {Vec3::Zero(), std::atan2(side.x(), side.z()) + 0.3F, driver.views().camera().pitchRadians, 1000, 1});
            driver.views().cameraMoved();
            driver.drop(*dragged, driver.pixelOf(Vec3::Zero()));
            const NodeIds parts = driver.document().selection();
            QCOMPARE(parts.size(), 2U);
            const auto middle = [&](NodeId id) -> Vec3 { return worldBounds(driver.level(), std::array{id}).center(); };
            PSY_COMPARE_NEAR((middle(parts[1]) - middle(parts[0])).cwiseProduct(Vec3(1, 0, 1)), Vec3(side * 500), 1);
            driver.trigger("edit.undo");
        }
    }

    void onlyAnEnemyJoinsAnAmbush() {
        Driver driver(newLevel());
        place(driver, "ambush", {0, 0, 0});
        const NodeId enemies = nodeNamed(driver.level(), "ambush_enemies", NodeKind::Domain);
        driver.document().select({enemies});
        const NodeId bear = place(driver, "bear", {500, 0, 500});
        QCOMPARE(driver.level()[bear].parent, enemies);
        const NodeId sign = place(driver, "hint", {-500, 0, 500});
        QCOMPARE(driver.level()[sign].parent, rootNode);
    }

    void aLadderSaysThatItCannotWork() {
        Driver driver(newLevel());
        place(driver, "ladder", {500, 0, 0});
        QCOMPARE(driver.widget<QTreeWidget>("palette").currentItem()->data(0, PaletteTree::noteRole),
                 "Cannot work: use a mover");
        QVERIFY(placeableFor("Global.Props.Ladder", EntityClasses::builtIn()).warning.contains("jump pad"));
        QVERIFY(shown<QLabel>(driver, "classWarning")->text().contains("cannot work"));
        place(driver, "bear", {-500, 0, 0});
        QVERIFY(!shown<QLabel>(driver, "classWarning"));
    }

    void anOlderEntityIsOfferedItsBoxAndKeepsIt() {
        Level level = newLevel();
        const NodeId id = addEntity(level, rootNode, "GEN_respawnpoint", at(500, 0, 0));
        Driver driver(level);
        driver.click(driver.pixelOf({500, 0, 0}));
        QVERIFY(!driver.document().isModified());
        press(driver, "addBox");
        QVERIFY(!shown<QLabel>(driver, "boxWarning"));
        press(driver, "selectPartner");
        QCOMPARE(driver.document().activeNode()->name(), "tv_GEN_respawnpoint");
        retype(driver, shown<QLineEdit>(driver, "Name"), "tv_cave");
        QCOMPARE(driver.level()[id].name(), "cave");

        driver.click(driver.pixelOf({500, 0, 0}));
        for (const char* command : {"edit.cut", "edit.paste", "edit.paste"}) {
            driver.trigger(command);
        }
        QCOMPARE(driver.document().activeNode()->name(), "cave_2");
        QCOMPARE(nodesOfKind(driver.level(), NodeKind::Trigger).size(), 2U);
        QCOMPARE(driver.level()[boxOf(driver.level(), driver.document().selection().back())].name(), "tv_cave_2");
        for (int step = 0; step < 3; ++step) {
            driver.trigger("edit.undo");
        }
        QCOMPARE(driver.level()[boxOf(driver.level(), id)].name(), "tv_cave");
    }

    void aTeleporterIsSetUpWithPickers() {
        Level level = newLevel();
        addEntity(level, rootNode, "dummy", at(-600, 0, 300));
        Driver driver(level, Game(dataPath("game")));
        const NodeId id = place(driver, "props.teleporter", {500, 0, 0});
        press(driver, "Switched on");
        QCOMPARE(textOf(driver, id), "self.bCanTele=0");

        auto* levels = shown<ChoiceBox>(driver, "To level");
        levels->setFocus();
        driver.type("a");
        QAbstractItemView* list = levels->completer()->popup();
        QTRY_VERIFY(list->isVisible());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(0, 0)).center());
        QTRY_COMPARE(textOf(driver, id), "self.bCanTele=0 self.destLevel='ZZAA'");
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(textOf(driver, id), "self.bCanTele=0");
        QTRY_COMPARE(levels->value(), "");

        // Text that is left with its list closed is not lost.
        levels->setFocus();
        driver.type("z");
        QTRY_VERIFY(list->isVisible());
        list->hide();
        driver.workspace().viewport().setFocus();
        QTRY_COMPARE(textOf(driver, id), "self.bCanTele=0 self.destLevel='z'");
        levels->setFocus();
        driver.type("ed");
        driver.key(Qt::Key_Escape);
        QCOMPARE(levels->value(), "z");
        QCOMPARE(driver.document().selection(), NodeIds{id});
        retype(driver, levels, "");
        QTRY_COMPARE(textOf(driver, id), "self.bCanTele=0");
        retype(driver, levels, " Mine ");
        QTRY_COMPARE(textOf(driver, id), "self.bCanTele=0 self.destLevel='Mine'");

        press(driver, "pickDestination");
        driver.click(driver.pixelOf({-600, 0, 300}));
        QTRY_COMPARE(textOf(driver, id),
                     "self.bCanTele=0 self.dx=-600 self.dy=0 self.dz=300 self.dox=0 self.doy=0 self.doz=0");
        QCOMPARE(driver.document().selection(), NodeIds{id});
        QCOMPARE(shown<ChoiceBox>(driver, "To level")->value(), "");
        press(driver, "clearDestination");
        QTRY_COMPARE(textOf(driver, id), "self.bCanTele=0");
    }

    void typedFieldsTakeWhatIsTypedOrSayWhyNot() {
        Driver driver(newLevel());
        const NodeId prop = place(driver, "props.geometry", {500, 0, 0});
        retype(driver, shown<ChoiceBox>(driver, "Model"), R"(Props\cart.plb)");
        retype(driver, shown<QLineEdit>(driver, "Collision radius"), "2,5*3");
        QTRY_COMPARE(textOf(driver, prop),
                     "self.startCollidee=1 self.meshName='Props/cart.plb' self.collSphereRadius=7.5");
        retype(driver, shown<QLineEdit>(driver, "Collision radius"), "");
        QCOMPARE(textOf(driver, prop), "self.startCollidee=1 self.meshName='Props/cart.plb'");

        const NodeId vault = place(driver, "vault", {-500, 0, 0});
        retype(driver, shown<QLineEdit>(driver, "Title on the sleeve"), "Much too long");
        QVERIFY(driver.workspace().noticeText().contains("at most 8"));
        QTest::keyClick(shown<QComboBox>(driver, "Reel"), Qt::Key_Down);
        QCOMPARE(textOf(driver, vault), "self.reelName='BBVault2'");
    }

    void anyVariableCanNameAPickedObject() {
        Level level = newLevel();
        const NodeId goal = addEntity(level, rootNode, "dummy", at(-600, 0, 300));
        const NodeId id = addEntity(level, rootNode, "CA.Props.Canoe", at(500, 0, 0), "self.dock=nil");
        Driver driver(level);
        driver.click(driver.pixelOf({500, 0, 0}));
        auto* table = shown<QTableWidget>(driver, "variablesTable");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualItemRect(table->item(0, 1)).center());
        press(driver, "pickVariable");
        driver.click(driver.pixelOf({-600, 0, 300}));
        QTRY_COMPARE(textOf(driver, id), "self.dock='dummy'");
        driver.document().select({goal});
        retype(driver, shown<QLineEdit>(driver, "Name"), "jetty");
        QCOMPARE(textOf(driver, id), "self.dock='jetty'");
    }
};

PSY_TEST_SUITE(EntitiesTest)

} // namespace psy::test

#include "entities_test.moc"
