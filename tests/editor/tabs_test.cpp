#include "core/base/files.h"
#include "core/level/structure_edits.h"
#include "core/project/level_file.h"
#include "editor/features/collision/live_check.h"
#include "editor/features/hierarchy/hierarchy_view.h"
#include "editor/shell/level_tabs.h"
#include "tests/editor/driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QMimeData>
#include <QPointer>
#include <QScrollBar>
#include <QSemaphore>
#include <QTemporaryDir>

namespace psy::test {

class TabsTest : public QObject {
    Q_OBJECT

    static QStringList titles(Driver& driver) {
        const auto& tabs = driver.widget<LevelTabs>();
        QStringList texts;
        for (int index = 0; index < tabs.count(); ++index) {
            texts.append(tabs.tabText(index));
        }
        return texts;
    }
    static void rename(Driver& driver, const QString& name) {
        driver.document().edit("Rename", [name](Edit& edit) { renameNode(edit.level, rootNode, name); });
    }
    QString at(const QString& name) const { return m_folder->filePath(name + ".plb"); }
    void openThree(Driver& driver) const {
        for (const char* name : {"a", "b", "c"}) {
            QVERIFY(driver.open(at(name)));
        }
    }

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init() {
        m_folder.emplace();
        saveLevelFile(sampleLevel("platform"), at("a"));
        saveLevelFile(sampleLevel("hills"), at("b"));
        saveLevelFile(sampleLevel("every_field_319"), at("c"));
    }

    void onlyAnUntouchedNewLevelOrSampleGivesWay() {
        Driver driver;
        driver.trigger("file.sample");
        QCOMPARE(titles(driver), QStringList{"sample"});
        driver.trigger("file.new");
        QCOMPARE(titles(driver), QStringList{"Untitled"});
        rename(driver, "mine");
        driver.trigger("file.new");
        QCOMPARE(titles(driver), (QStringList{"Untitled*", "Untitled (2)"}));

        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(at("a")), QUrl::fromLocalFile(at("b"))});
        driver.drop(dropped, {200, 200});
        QCOMPARE(titles(driver), (QStringList{"Untitled*", "a", "b"}));
        QCOMPARE(std::ranges::count_if(QApplication::topLevelWidgets(), &QWidget::isVisible), 1);
    }

    void aFileThatIsOpenComesToTheFront() {
        Driver driver;
        openThree(driver);
        driver.workspace().files().open(m_folder->filePath("./a.plb"));
        QCOMPARE(titles(driver), (QStringList{"a", "b", "c"}));
        QCOMPARE(driver.workspace().windowTitle(), "a[*] — PsyEdit");

        saveLevelFile(sampleLevel("hills"), at("a"));
        QVERIFY(driver.open(at("a")));
        QCOMPARE(bytesOf(driver.level()), readFile(dataPath("plb/hills.plb")));
        rename(driver, "mine");
        saveLevelFile(sampleLevel("platform"), at("a"));
        QVERIFY(driver.open(at("a")));
        QCOMPARE(titles(driver), (QStringList{"a*", "b", "c"}));
    }

    void eachTabKeepsItsOwnState() {
        Driver driver;
        openThree(driver);
        const NodeId crate = nodeNamed(driver.level(), "café crate");
        driver.document().select({crate});
        for (const char* id : {"view.isolate", "view.top", "tool.rotate", "edit.duplicate", "view.mode.wireframe"}) {
            driver.trigger(id);
        }
        driver.widget<QLineEdit>("hierarchySearch").setText("crate");
        const Camera camera = driver.views().camera();
        const NodeIds selection = driver.document().selection();
        const auto action = [&](const char* id) { return driver.workspace().actions().find(id); };

        driver.key(Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(driver.document().name(), "a");
        QVERIFY(!action("edit.undo")->isEnabled() && !action("view.isolate")->isChecked() &&
                action("tool.move")->isChecked());
        QVERIFY(driver.document().selection().empty() && driver.views().camera().perspective == 1);
        QCOMPARE(driver.widget<QLineEdit>("hierarchySearch").text(), "");
        QVERIFY(driver.views().options().mode == ViewMode::Lit && action("view.mode.lit")->isChecked());

        driver.key(Qt::Key_Backtab, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(action("edit.undo")->isEnabled() && action("view.isolate")->isChecked() &&
                action("tool.rotate")->isChecked());
        QVERIFY(driver.document().selection() == selection && driver.views().camera() == camera);
        QVERIFY(driver.views().options().mode == ViewMode::Wireframe && action("view.mode.wireframe")->isChecked());
        QCOMPARE(driver.widget<QLineEdit>("hierarchySearch").text(), "crate");
    }

    void eachTabKeepsItsBranchesAndItsPlaceInTheHierarchy() {
        Level level = sampleLevel("platform");
        const NodeId holder = addMesh(level, "holder", {});
        for (int index = 0; index < 200; ++index) {
            addMesh(level, QString("part %1").arg(index), {}, holder);
        }
        saveLevelFile(level, at("a"));
        saveLevelFile(level, at("b"));
        Driver driver;
        auto& tree = driver.widget<HierarchyView>();
        const auto row = [&] { return tree.nodes().indexOf(nodeNamed(driver.level(), "holder")); };
        QVERIFY(driver.open(at("a")));
        tree.expand(row());
        tree.verticalScrollBar()->setValue(40);
        QVERIFY(driver.open(at("b")));
        QVERIFY(!tree.isExpanded(row()) && tree.verticalScrollBar()->value() == 0);
        driver.trigger("window.previousLevel");
        QVERIFY(tree.isExpanded(row()));
        QCOMPARE(tree.verticalScrollBar()->value(), 40);
    }

    void aNewTabStartsWithTheCurrentToolIfItHasACommand() {
        Driver driver;
        driver.trigger("tool.scale");
        QVERIFY(driver.open(at("a")));
        QCOMPARE(driver.views().toolId(), "tool.scale");
        driver.views().useTool("unlisted", toolOf<SelectTool>());
        QVERIFY(driver.open(at("b")));
        QCOMPARE(&driver.views().tool(), &driver.views().selectTool());
    }

    void eachTabHasItsOwnLight() {
        Driver driver;
        openThree(driver);
        driver.workspace().showPanel("lighting");
        driver.settle();
        auto& height = driver.widget<QLineEdit>("Sun height0");
        height.setFocus(Qt::TabFocusReason);
        driver.type("120");
        driver.key(Qt::Key_Return);
        QCOMPARE(height.text(), "90");
        driver.trigger("window.nextLevel");
        QCOMPARE(height.text(), "48");
    }

    void whatIsBeingTypedGoesToItsOwnLevel() {
        Driver driver;
        openThree(driver);
        Document& typedIn = driver.document();
        typedIn.select({rootNode});
        driver.settle();
        driver.widget<QLineEdit>("Name").setFocus(Qt::TabFocusReason);
        driver.type("typed");
        driver.trigger("window.nextLevel");
        QCOMPARE(typedIn.level()[rootNode].name(), "typed");
        QCOMPARE(titles(driver), (QStringList{"a", "b", "c*"}));
    }

    void tabsAreMovedAndClosed() {
        Driver driver;
        openThree(driver);
        auto& tabs = driver.widget<LevelTabs>();
        tabs.moveTab(2, 0);
        QCOMPARE(driver.documents().at(0).name(), "c");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(2).topLeft() + QPoint(6, 8));
        QCOMPARE(driver.document().name(), "b");

        const QPointer closed(&driver.documents().at(1));
        QTest::mouseClick(&tabs, Qt::MiddleButton, {}, tabs.tabRect(1).topLeft() + QPoint(6, 8));
        driver.settle();
        QVERIFY(!closed && driver.document().name() == "b");
        rename(driver, "edited");
        for (const char* answer : {"Cancel", "Don't Save"}) {
            QCOMPARE(titles(driver), (QStringList{"c", "b*"}));
            driver.answerNextQuestion(answer);
            qobject_cast<QAbstractButton*>(tabs.tabButton(1, QTabBar::RightSide))->click();
            driver.settle();
        }
        driver.workspace().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&driver.workspace()));
        driver.key(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(titles(driver), QStringList{"Untitled"});
        QCOMPARE(readFile(at("b")), readFile(dataPath("plb/hills.plb")));
    }

    void objectsAreCutFromOneTabAndPastedInAnother() {
        Driver driver;
        openThree(driver);
        QVERIFY(driver.open(at("a")));
        driver.document().select({nodeNamed(driver.level(), "ground")});
        for (const char* id : {"edit.cut", "window.nextLevel", "edit.paste"}) {
            driver.trigger(id);
        }
        QCOMPARE(plbcheck(driver.documents().at(0).level())["collision_triangles"].toInt(), 0);
        QCOMPARE(plbcheck(driver.level())["collision_triangles"].toInt(), 524 + 12);
    }

    void quittingAsksAboutEachUnsavedLevel() {
        Driver driver;
        openThree(driver);
        rename(driver, "third");
        QVERIFY(driver.open(at("a")));
        rename(driver, "first");
        driver.answerNextQuestion("Don't Save");
        driver.answerNextQuestion("Cancel");
        QVERIFY(!driver.quit());
        QCOMPARE(titles(driver), (QStringList{"a*", "b", "c*"}));
        driver.answerNextQuestion("Don't Save");
        driver.answerNextQuestion("Save");
        QVERIFY(driver.quit());
        QVERIFY(!readFile(at("a")).contains("first") && readFile(at("c")).contains("third"));
    }

    void savingOverAnotherTabsFileLosesNoWork() {
        Driver driver;
        openThree(driver);
        QVERIFY(driver.saveTo(at("a")));
        QCOMPARE(titles(driver), (QStringList{"b", "a"}));
        rename(driver, "unsaved");
        const Document& other = driver.document();
        QVERIFY(driver.open(at("b")) && driver.saveTo(at("a")));
        QCOMPARE(driver.documents().count(), 2);
        QVERIFY(other.path().isEmpty() && other.isModified() && other.level()[rootNode].name() == "unsaved");
        QCOMPARE(driver.documents().find(at("a")), &driver.document());
    }

    void longWorkHoldsUpOnlyItsOwnTab() {
        Driver driver;
        openThree(driver);
        const auto gate = std::make_shared<QSemaphore>();
        const QPointer slow(&driver.document());
        const auto patience = std::exchange(Tasks::moment, {});
        slow->edit("Slow", [gate](Edit& edit) {
            gate->tryAcquire(1, 20'000);
            renameNode(edit.level, rootNode, "slow");
        });
        Tasks::moment = patience;
        driver.answerNextQuestion("Save");
        driver.trigger("file.close");
        driver.trigger("window.nextLevel");
        driver.trigger("select.all");
        driver.trigger("edit.duplicate");
        QCOMPARE(titles(driver), (QStringList{"a*", "b", "c …"}));
        gate->release();
        QTRY_VERIFY((driver.settle(), !slow));
        QVERIFY(readFile(at("c")).contains("slow"));
    }

    void aTabInTheBackgroundRests() {
        Driver driver;
        driver.trigger("show.octree");
        openThree(driver);
        driver.waitUntilDrawn();
        Document& behind = driver.documents().at(1);
        behind.edit("Rename", [](Edit& edit) { renameNode(edit.level, rootNode, "changed"); });
        QVERIFY(!behind.state<LiveCheck>().isChecking());
        QVERIFY(!behind.state<Views>().content().overlays.contains("collision.2.cells"));
        driver.documents().show(behind);
        driver.waitUntilDrawn();
        QCOMPARE(behind.state<LiveCheck>().level()[rootNode].name(), "changed");
        QVERIFY(behind.state<Views>().content().overlays.contains("collision.2.cells"));
    }
};

PSY_TEST_SUITE(TabsTest)

} // namespace psy::test

#include "tabs_test.moc"
