#include "core/level/queries.h"
#include "editor/features/hierarchy/hierarchy_view.h"
#include "editor/shell/inspector.h"
#include "editor/shell/number_field.h"
#include "tests/editor/driver.h"

#include <QApplication>
#include <QCheckBox>
#include <QDialog>
#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QListView>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollBar>
#include <QSemaphore>
#include <QTextBrowser>
#include <QToolButton>

namespace psy::test {

class PanelsTest : public QObject {
    Q_OBJECT

    static QPoint rowOf(HierarchyView& tree, NodeId id) { return tree.visualRect(tree.nodes().indexOf(id)).center(); }
    static void dragRow(HierarchyView& tree, QPoint from, QPoint to) {
        QTest::mousePress(tree.viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(tree.viewport(), to);
        QTest::mouseRelease(tree.viewport(), Qt::LeftButton, {}, to);
    }
    static void enter(Driver& driver, const QString& field, const QString& text) {
        driver.settle();
        QTest::mouseClick(&driver.widget<NumberField>(field), Qt::LeftButton);
        driver.type(text);
        driver.key(Qt::Key_Return);
    }

private Q_SLOTS:
    void searchShowsMatchesWithTheirAncestors() {
        Driver driver(sampleLevel("every_field_319"));
        auto& tree = driver.widget<HierarchyView>();
        const auto index = [&](const char* name, NodeKind kind = NodeKind::Mesh) {
            return tree.nodes().indexOf(nodeNamed(driver.level(), name, kind));
        };
        tree.expand(index("ground"));
        auto& search = driver.widget<QLineEdit>("hierarchySearch");
        search.setText("LID");
        QVERIFY(tree.isExpanded(index("café crate")) && index("lid").isValid() && !index("ground").isValid());
        search.setText("props.ladder");
        QVERIFY(index("splLadd1", NodeKind::Entity).isValid() && !index("lid").isValid());
        search.setText("trigger");
        QVERIFY(index("tv_gate", NodeKind::Trigger).isValid() && !index("light2", NodeKind::Light).isValid());
        search.clear();
        QVERIFY(tree.isExpanded(index("ground")) && !tree.isExpanded(index("café crate")));

        driver.document().select({nodeNamed(driver.level(), "ground")});
        driver.trigger("edit.delete");
        driver.trigger("edit.undo");
        QVERIFY(tree.isExpanded(index("ground")));
    }

    void whatTheSearchLeavesOutIsNotSelected() {
        Level level;
        const Geometry cube = boxGeometry({Vec3::Zero(), Vec3::Ones()});
        const NodeId first = addMesh(level, "rock a", cube);
        const NodeId house = addMesh(level, "house", cube);
        addMesh(level, "door", cube, house);
        const NodeId second = addMesh(level, "rock b", cube, house);
        Driver driver(level);
        auto& tree = driver.widget<HierarchyView>();
        driver.widget<QLineEdit>("hierarchySearch").setText("rock");
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, rowOf(tree, first));
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, Qt::ShiftModifier, rowOf(tree, second));
        QCOMPARE(driver.document().selection(), (NodeIds{first, second}));
        driver.document().select({first});
        tree.setFocus();
        driver.key(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(driver.document().selection(), NodeIds{second});
        driver.key(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(driver.document().selection(), (NodeIds{first, second}));
        driver.workspace().viewport().setFocus();
        driver.key(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(driver.document().selection().size(), 4U);
    }

    void aRenameAndAReparentWaitForAnImport() {
        Driver driver(sampleLevel("every_field_319"));
        auto& tree = driver.widget<HierarchyView>();
        tree.expandAll();
        const NodeId shed = nodeNamed(driver.level(), "shed");
        const NodeId crate = nodeNamed(driver.level(), "café crate");
        Tasks::moment = {};
        const auto gate = std::make_shared<QSemaphore>();
        driver.document().tasks().run(
            "Hold", [gate](const Progress&) { gate->tryAcquire(1, 20'000); }, [] {});
        driver.workspace().files().import({dataPath("blender/scene.glb")});
        driver.document().select({crate});
        driver.key(Qt::Key_F2);
        driver.type("chest");
        driver.key(Qt::Key_Return);
        dragRow(tree, rowOf(tree, shed), rowOf(tree, crate));
        QVERIFY(!driver.document().isModified());
        gate->release();
        QTRY_COMPARE_WITH_TIMEOUT(driver.document().history().position(), 3U, 30'000);
        QCOMPARE(driver.document().history().steps()[1].label, "Import");
        QCOMPARE(driver.level()[crate].name(), "chest");
        QCOMPARE(driver.level()[shed].parent, crate);
    }

    void pastingADomainAgainAndAgainNestsNothing() {
        Level level;
        const NodeId yard = level.add(rootNode, {plb::DomainBody{.name = "yard"}});
        const NodeId box = addMesh(level, "box", boxGeometry({Vec3::Zero(), Vec3::Ones()}), yard);
        Driver driver(level);
        driver.document().select({yard});
        driver.trigger("edit.copy");
        for (int round = 0; round < 3; ++round) {
            driver.trigger("edit.paste");
        }
        QCOMPARE(driver.level()[rootNode].children->size(), 4U);

        const NodeId copy = driver.document().selection().back();
        driver.document().select({box});
        driver.trigger("edit.copy");
        driver.document().select({copy});
        driver.trigger("edit.paste");
        QCOMPARE(driver.document().activeNode()->parent, copy);
    }

    void draggingReparentsInPlaceOrSaysWhyNot() {
        Driver driver(sampleLevel("every_field_319"));
        auto& tree = driver.widget<HierarchyView>();
        tree.expandAll();
        const NodeId shed = nodeNamed(driver.level(), "shed");
        const NodeId crate = nodeNamed(driver.level(), "café crate");
        const Box3 before = worldBounds(driver.level(), std::array{shed});
        dragRow(tree, rowOf(tree, shed), rowOf(tree, crate));
        QCOMPARE(driver.level()[shed].parent, crate);
        PSY_COMPARE_NEAR(worldBounds(driver.level(), std::array{shed}).center(), before.center(), 0.01F);
        QCOMPARE(faultsIn(plbcheck(driver.level())), "");

        const NodeId start = nodeNamed(driver.level(), "start", NodeKind::Entity);
        dragRow(tree, rowOf(tree, start), rowOf(tree, crate));
        QCOMPARE(driver.level()[start].parent, rootNode);
        QVERIFY(driver.workspace().noticeText().contains("cannot hold the entity 'start'"));
    }

    void aLongListScrollsUnderADragAndSelectsRanges() {
        Level level;
        for (int index = 0; index < 50'000; ++index) {
            level.add(rootNode, {plb::DomainBody{.name = QString::number(index)}});
        }
        Driver driver(level);
        auto& tree = driver.widget<HierarchyView>();
        const NodeIds& rows = *level[rootNode].children;
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, rowOf(tree, rows[2]));
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, Qt::ShiftModifier, rowOf(tree, rows[5]));
        QCOMPARE(driver.document().selection(), NodeIds(rows.begin() + 2, rows.begin() + 6));
        QTest::mousePress(tree.viewport(), Qt::LeftButton, {}, rowOf(tree, rows[3]));
        QTest::mouseMove(tree.viewport(), {60, tree.viewport()->height() - 2});
        QTRY_VERIFY(tree.verticalScrollBar()->value() > 3);
        QTest::keyClick(&tree, Qt::Key_Escape);
        QTest::mouseRelease(tree.viewport(), Qt::LeftButton);
        QVERIFY(!driver.document().isModified());
    }

    void renameGroupCopyAndPaste() {
        Driver driver(sampleLevel("platform"));
        const NodeId mesh = nodesOfKind(driver.level(), NodeKind::Mesh).front();
        driver.document().select({mesh});
        driver.widget<QLineEdit>("hierarchySearch").setText("something else");
        driver.key(Qt::Key_F2);
        driver.type("ledge");
        driver.key(Qt::Key_Return);
        QTRY_COMPARE(driver.level()[mesh].name(), "ledge");
        driver.trigger("object.group");
        driver.trigger("edit.copy");
        driver.reset(sampleLevel("hills"));
        driver.trigger("edit.paste");
        QCOMPARE(driver.level()[driver.level()[nodeNamed(driver.level(), "ledge")].parent].name(), "group");
        QCOMPARE(plbcheck(driver.level())["collision_triangles"].toInt(), 524 + 12);
    }

    void theInspectorEditsSeveralObjectsAtOnce() {
        Driver driver(sampleLevel("every_field_319"));
        const NodeId crate = nodeNamed(driver.level(), "café crate");
        const NodeId puppet = nodeNamed(driver.level(), "puppet");
        driver.document().select({crate, puppet});
        enter(driver, "Position1", "100+1,5");
        enter(driver, "Rotation1", "90");
        QCOMPARE(driver.level()[crate].mesh()->position, Vec3(1500, 101.5F, 800));
        QCOMPARE(driver.level()[puppet].mesh()->rotation, Vec3(0, pi / 2, 0));
        QCOMPARE(driver.level()[nodeNamed(driver.level(), "puppet", NodeKind::Entity)].as<plb::Entity>()->position.y(),
                 101.5F);

        auto& x = driver.widget<NumberField>("Position0");
        QCOMPARE(x.text(), "");
        QTest::mousePress(&x, Qt::LeftButton, {}, {10, 8});
        QTest::mouseMove(&x, {20, 8});
        QTest::mouseMove(&x, {35, 8});
        QTest::mouseRelease(&x, Qt::LeftButton, {}, {35, 8});
        QCOMPARE(driver.level()[crate].mesh()->position.x(), 1550.0F);
        QCOMPARE(driver.level()[puppet].mesh()->position.x(), 650.0F);
        driver.widget<QCheckBox>("Additive").click();
        QCOMPARE(driver.level()[crate].mesh()->fragments[0]->material.flags, 1U << 9);
        QCOMPARE(driver.document().history().position(), 4U);
    }

    void tabbingThroughEveryFieldChangesNoByte() {
        Driver driver(sampleLevel("every_field_319"));
        const QByteArray before = bytesOf(driver.level());
        for (QPushButton* header : driver.workspace().findChildren<QPushButton*>("sectionTitle")) {
            header->setChecked(true);
        }
        int fields = 0;
        for (const NodeId id : nodesUnder(driver.level(), std::array{rootNode})) {
            driver.document().select({id});
            driver.settle();
            driver.widget<QLineEdit>("Name").setFocus();
            for (int step = 0; step < 80 && driver.workspace().inspector().isAncestorOf(QApplication::focusWidget());
                 ++step, ++fields) {
                QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            }
        }
        QVERIFY(fields > 150);
        QVERIFY(!driver.document().isModified());
        QCOMPARE(bytesOf(driver.level()), before);
    }

    void thePaletteAndTheHistoryList() {
        Driver driver(sampleLevel("platform"));
        driver.trigger("select.all");
        driver.trigger("help.palette");
        auto* search = driver.widget<QDialog>("commandPalette").findChild<QLineEdit*>();
        QTest::keyClicks(search, "dupl");
        QTest::keyClick(search, Qt::Key_Return);
        QTRY_COMPARE(nodesOfKind(driver.level(), NodeKind::Mesh).size(), 2U);
        driver.trigger("panel.history");
        auto& list = driver.widget<QListView>("historyList");
        QCOMPARE(list.model()->index(1, 0).data().toString(), "Duplicate");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(0, 0)).center());
        QCOMPARE(nodesOfKind(driver.level(), NodeKind::Mesh).size(), 1U);
    }

    void shortcutsDoNotClashAndAreRemembered() {
        {
            Driver driver;
            ActionRegistry& actions = driver.workspace().actions();
            for (const auto& [command, action] : actions.entries()) {
                for (const QKeySequence& keys : action->shortcuts()) {
                    QVERIFY2(!actions.clashWith(command.id, keys), qPrintable(command.id));
                }
            }
            for (const QAction* menu : driver.workspace().menuBar()->actions()) {
                QVERIFY2(!actions.clashWith({}, QKeySequence::mnemonic(menu->text())), qPrintable(menu->text()));
            }
            driver.trigger("edit.shortcuts");
            auto& dialog = driver.widget<QDialog>("shortcutDialog");
            dialog.findChild<QLineEdit*>()->setText("four views");
            dialog.findChild<QKeySequenceEdit*>()->setKeySequence(QKeySequence("Ctrl+D"));
            QVERIFY(driver.widget<QLabel>("clash").text().contains("Edit > Duplicate"));
            driver.widget<QPushButton>("assign").click();
        }
        Driver driver;
        QCOMPARE(driver.workspace().actions().find("view.four")->shortcut().toString(), "Ctrl+D");
        QCOMPARE(driver.workspace().actions().find("edit.duplicate")->shortcut().toString(), "Shift+D");
        driver.workspace().actions().resetShortcuts();
    }

    void everyPanelOpensItsPageAndTheLayoutIsRemembered() {
        {
            Driver driver;
            for (const QDockWidget* dock : driver.workspace().findChildren<QDockWidget*>()) {
                dock->titleBarWidget()->findChild<QToolButton*>("help")->click();
                const auto* page = driver.workspace().findChild<QDialog*>("manual")->findChild<QTextBrowser*>();
                QVERIFY2(QFile::exists(':' + page->source().path()), qPrintable(dock->objectName()));
            }
            driver.workspace().showPanel("log");
            QVERIFY(driver.quit());
        }
        Driver driver;
        QVERIFY(driver.widget<QDockWidget>("log").isVisible());
    }
};

PSY_TEST_SUITE(PanelsTest)

} // namespace psy::test

#include "panels_test.moc"
