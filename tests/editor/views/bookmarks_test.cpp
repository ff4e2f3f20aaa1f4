#include "editor/features/views/bookmarks.h"
#include "tests/editor/views/house_driver.h"

#include <QInputDialog>
#include <QListWidget>
#include <QPushButton>
#include <QTemporaryDir>

namespace psy::test {

class BookmarksTest : public QObject {
    Q_OBJECT

    static void add(Driver& driver, const QString& name) {
        driver.trigger("view.addBookmark");
        driver.widget<QInputDialog>().setTextValue(name);
        driver.widget<QInputDialog>().accept();
        driver.settle();
    }
    static QStringList listed(Driver& driver) {
        QStringList names;
        for (const auto& [command, action] : driver.workspace().actions().entries()) {
            if (command.id.startsWith("view.bookmark.") && action->isEnabled() && action->isVisible()) {
                names.append(ActionRegistry::fullName(command).section(" > ", -1));
            }
        }
        return names;
    }

private Q_SLOTS:
    void theyAreEditsThatBringBackTheCameraAndTheCut() {
        const QTemporaryDir folder;
        HouseDriver driver;
        driver.start(driver.house());
        const Camera above = driver.views().camera();
        driver.views().setSection({.height = 340});
        add(driver, "  Rez-de-chaussée\t& <b>cave");
        QVERIFY(driver.document().isModified());
        driver.views().setSection({});
        driver.lookFrom(1, 0.3F, 1);
        add(driver, " ");
        const QStringList names{"Rez-de-chaussée & <b>cave", "View 2"};
        QCOMPARE(listed(driver), names);
        driver.trigger("edit.undo");
        QCOMPARE(listed(driver), names.mid(0, 1));
        driver.trigger("edit.redo");

        QVERIFY(driver.saveTo(folder.filePath("house.plb")));
        driver.reset({});
        QVERIFY(listed(driver).isEmpty());
        QVERIFY(driver.open(folder.filePath("house.plb")));
        QCOMPARE(listed(driver), names);
        driver.workspace().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&driver.workspace()));
        driver.key(Qt::Key_1, Qt::ControlModifier | Qt::ShiftModifier);
        const Camera& camera = driver.views().camera();
        QVERIFY(camera.pivot == above.pivot && camera.pitchRadians == above.pitchRadians && camera.perspective == 0);
        QCOMPARE(driver.views().section().height, 340);
        driver.trigger("view.bookmark.2");
        QVERIFY(camera.yawRadians == 1 && camera.perspective == 1 && !driver.views().section().cuts());
        QVERIFY(!driver.document().isModified());
    }

    void theDialogRenamesReplacesAndDeletes() {
        HouseDriver driver;
        for (int count = 1; count <= 11; ++count) {
            addBookmark(driver.document(), QString::number(count));
        }
        QCOMPARE(listed(driver).size(), 11);
        driver.lookFrom(2, 0.3F, 1);
        driver.trigger("view.editBookmarks");
        auto& list = *driver.widget<QDialog>("bookmarkDialog").findChild<QListWidget*>();
        list.setCurrentRow(10);
        list.currentItem()->setText("Attic");
        QTRY_COMPARE(listed(driver).back(), "Attic");
        driver.widget<QPushButton>("replaceBookmark").click();
        list.setCurrentRow(0);
        driver.widget<QPushButton>("deleteBookmark").click();
        QCOMPARE(listed(driver).join(' '), "2 3 4 5 6 7 8 9 10 Attic");
        driver.widget<QPushButton>("goToBookmark").click();
        driver.settle();
        QCOMPARE(driver.views().camera().yawRadians, Camera().yawRadians);
        driver.widget<QDialog>("bookmarkDialog").accept();
        driver.trigger("view.bookmark.10");
        QCOMPARE(driver.views().camera().yawRadians, 2);
    }

    void aDamagedOneMovesNothingAndTooManyAreNotListed() {
        Level level;
        level.components.set(
            Bookmarks{std::vector<Bookmarks::Bookmark>(500, {.view = -7, .camera = {.halfHeight = 0}})});
        Driver driver(level);
        const Camera before = driver.views().camera();
        QCOMPARE(listed(driver).size(), 99);
        driver.trigger("view.bookmark.99");
        QVERIFY(driver.views().camera() == before && driver.workspace().noticeText().contains("damaged"));
        addBookmark(driver.document(), "more");
        QVERIFY(driver.workspace().noticeText().contains("at most 99") && !driver.document().isModified());
    }
};

PSY_TEST_SUITE(BookmarksTest)

} // namespace psy::test

#include "bookmarks_test.moc"
