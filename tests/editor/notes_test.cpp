#include "core/author/note.h"
#include "core/level/queries.h"
#include "editor/shell/inspector.h"
#include "tests/editor/driver.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTemporaryDir>

namespace psy::test {

class NotesTest : public QObject {
    Q_OBJECT

    static QStringList listed(Driver& driver) {
        driver.settle();
        driver.workspace().inspector().refresh();
        QStringList names;
        for (const QListWidgetItem* item : driver.widget<QListWidget>("About").findItems({}, Qt::MatchContains)) {
            names.append(item->text());
        }
        return names;
    }

    static void press(Driver& driver, const QString& button) {
        driver.settle();
        driver.workspace().inspector().refresh();
        auto* found = driver.widget<QListWidget>("About").parent()->findChild<QPushButton*>(button);
        QVERIFY(found->isVisible());
        QTest::mouseClick(found, Qt::LeftButton);
    }

private Q_SLOTS:
    void aNoteIsPlacedWrittenPointedAndSaved() {
        Level level;
        addMesh(level, "floor", boxGeometry({Vec3(-800, -10, -800), Vec3(800, 0, 800)}));
        const NodeId crate = addMesh(level, "crate", boxGeometry({Vec3(300, 0, 0), Vec3(500, 200, 200)}));
        Driver driver(level);
        driver.key(Qt::Key_N);
        driver.click(driver.pixelOf(Vec3(-400, 0, 0)));
        driver.key(Qt::Key_W);
        const NodeId note = nodeNamed(driver.level(), "note", NodeKind::Helper);
        PSY_COMPARE_NEAR(worldTransform(driver.level(), note).translation(), Vec3(-400, 100, 0), 5);
        QCOMPARE(bytesOf(driver.level()), bytesOf(level));

        press(driver, "pickReference");
        driver.key(Qt::Key_Escape);
        QCOMPARE(driver.views().toolId(), "tool.move");
        press(driver, "pickReference");
        driver.click(driver.pixelOf(Vec3(400, 200, 100)));
        QCOMPARE(listed(driver), QStringList{"crate"});
        QCOMPARE(driver.document().selection(), NodeIds{note});
        QCOMPARE(driver.views().toolId(), "tool.move");
        press(driver, "removeReference");
        QCOMPARE(listed(driver), QStringList());
        driver.trigger("edit.undo");

        driver.widget<QLineEdit>("Text").setFocus();
        driver.type("<b>Too tall");
        driver.key(Qt::Key_Return);
        const QTemporaryDir folder;
        QVERIFY(driver.saveTo(folder.filePath("a.plb")));
        driver.reset({});
        QVERIFY(driver.open(folder.filePath("a.plb")));
        QVERIFY(driver.level()[note].components.get<Note>() == (Note{"<b>Too tall", {{crate}}}));

        driver.document().select({crate, note});
        driver.trigger("edit.duplicate");
        driver.document().select({nodeNamed(driver.level(), "note_2", NodeKind::Helper)});
        QCOMPARE(listed(driver), QStringList{"crate_2"});
    }
};

PSY_TEST_SUITE(NotesTest)

} // namespace psy::test

#include "notes_test.moc"
