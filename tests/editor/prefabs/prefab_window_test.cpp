#include "core/author/prefabs/array_edits.h"
#include "core/base/files.h"
#include "core/logic/rules.h"
#include "core/mod/playtest_build.h"
#include "core/project/library.h"
#include "core/project/new_level.h"
#include "editor/features/author/palette_tree.h"
#include "editor/features/library/library_shelf.h"
#include "editor/shell/inspector.h"
#include "tests/editor/driver.h"
#include "tests/support/playing.h"
#include "tests/support/prefab_level.h"
#include "tests/support/solids.h"

#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMimeData>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace psy::test {

class PrefabWindowTest : public QObject {
    Q_OBJECT

    static void select(Driver& driver, const NodeIds& ids) {
        driver.document().select(ids);
        driver.workspace().inspector().refresh();
    }

    /// Null if Place has no such row.
    static QTreeWidgetItem* rowNamed(Driver& driver, const QString& label) {
        return driver.widget<QTreeWidget>("palette").findItems(label, Qt::MatchExactly | Qt::MatchRecursive).value(0);
    }

    static void dropRow(Driver& driver, const QString& label, const Vec3& at) {
        QMimeData data;
        data.setData(paletteMimeType, PaletteTree::keyOf(rowNamed(driver, label)).toUtf8());
        driver.drop(data, driver.pixelOf(at));
        driver.settle();
    }

private Q_SLOTS:
    void cleanup() { setLibraryFolder({}); }

    void theInspectorSaysWhereChangesGoAndRevertsThem() {
        const PrefabLevel made;
        const NodeId pole = made.part(1, PrefabLevel::Pole);
        Driver driver(made.level);
        select(driver, {pole});
        QVERIFY(driver.widget<QLabel>("prefabSummary").text().contains("all 3 copies"));
        Q_EMIT driver.widget<QComboBox>("prefabReach").activated(1);
        driver.document().edit("Paint", [pole](Edit& edit) { paintRed(edit.level, {pole}, 0.5F); });
        QCOMPARE(redOf(driver.level(), {made.part(0, PrefabLevel::Pole)}), 1);

        select(driver, {made.lamps[1]});
        auto& list = driver.widget<QLabel>("prefabOverrides");
        Q_EMIT list.linkActivated(QRegularExpression("href='(revert[^']*)'").match(list.text()).captured(1));
        driver.settle();
        QCOMPARE(redOf(driver.level(), {pole}), 1);
        driver.trigger("edit.undo");
        driver.trigger("prefab.apply");
        QCOMPARE(redOf(driver.level(), {made.part(0, PrefabLevel::Pole)}), 0.5F);
        driver.trigger("prefab.unlink");
        select(driver, {made.lamps[0]});
        driver.trigger("prefab.selectCopies");
        QCOMPARE(driver.document().selection(), (NodeIds{made.lamps[0], made.lamps[2]}));
    }

    void anArraysPathIsDrawnAndDraggedWithTheMouse() {
        PrefabLevel made;
        made.level = newLevel();
        const NodeId plank = made.addBox({Vec3(-50, 0, -310), Vec3(50, 40, -290)});
        Driver driver(made.level);
        select(driver, {plank});
        driver.trigger("array.path");
        for (const Vec3& point : {Vec3(-300, 0, 500), Vec3(200, 0, 500)}) {
            driver.hover(driver.pixelOf(point));
            driver.click(driver.pixelOf(point));
        }
        driver.key(Qt::Key_Return);
        driver.settle();
        const NodeId array = driver.level()[plank].parent;
        QCOMPARE(itemsOf(driver.level(), array).size(), 6U);
        driver.hover(driver.pixelOf({200, 0, 500}));
        driver.drag(driver.pixelOf({200, 0, 500}), driver.pixelOf({-300, 0, 800}));
        QCOMPARE(itemsOf(driver.level(), array).size(), 4U);
        PSY_COMPARE_NEAR(worldTransform(driver.level(), itemsOf(driver.level(), array)[3]).translation(),
                         Vec3(-300, 0, 800), 0.1);
        driver.trigger("edit.undo");
        driver.trigger("edit.undo");
        QCOMPARE(driver.level()[plank].parent, rootNode);
    }

    void theLibraryIsSavedToWatchedAndPlacedFrom() {
        const QTemporaryDir folder;
        setLibraryFolder(folder.path());
        const PrefabLevel made;
        Driver driver(made.level);
        const auto save = [&] {
            select(driver, {made.lamps[0]});
            driver.trigger("library.save");
            QInputDialog* dialog = driver.workspace().findChildren<QInputDialog*>("libraryName").back();
            dialog->setTextValue("My lamp");
            dialog->accept();
            driver.settle();
            driver.settle();
        };
        save();
        QTRY_VERIFY(rowNamed(driver, "My lamp"));
        dropRow(driver, "My lamp", {1000, 0, 100});
        QCOMPARE(copiesOf(driver.level(), prefabOf(driver.level()[made.lamps[0]]).prefab).size(), 4U);

        const QByteArray saved = readFile(folder.filePath("My lamp.plb"));
        driver.document().edit("Grow",
                               [&](Edit& edit) { setHeight(edit.level, made.part(0, PrefabLevel::Pole), 500); });
        driver.answerNextQuestion("Cancel");
        save();
        QCOMPARE(readFile(folder.filePath("My lamp.plb")), saved);
        driver.answerNextQuestion("Replace");
        save();
        QVERIFY(readFile(folder.filePath("My lamp.plb")) != saved);

        QTRY_VERIFY(!driver.widget<LibraryShelf>().isReading());
        writeFile(folder.filePath("Broken.plb"), "not a level");
        QTRY_VERIFY(rowNamed(driver, "Broken") && rowNamed(driver, "Broken")->toolTip(0).contains("Broken.plb"));
        dropRow(driver, "Broken", {1000, 0, 100});
        QVERIFY(driver.workspace().noticeText().contains("Broken.plb"));
    }

    void aChosenFolderIsListedAndItsThumbnailsAreKept() {
        const QTemporaryDir folder;
        const PrefabLevel made;
        const QString path = folder.filePath("Lamp.plb");
        saveToLibrary(made.level, made.lamps[0], path);
        const auto failureInNewWindow = [&] {
            setLibraryFolder({});
            Driver driver;
            driver.trigger("library.choose");
            auto* dialog = driver.workspace().findChild<QFileDialog*>();
            dialog->setDirectory(folder.path());
            static_cast<QDialog*>(dialog)->accept();
            const auto& shelf = driver.widget<LibraryShelf>();
            const bool isListed = QTest::qWaitFor([&] { return rowNamed(driver, "Lamp") && !shelf.isReading(); });
            return isListed ? shelf.entries().front().failure : "not listed";
        };
        QCOMPARE(failureInNewWindow(), "");

        // Only reading the file again would show this.
        const QFileInfo sound(path);
        const QDateTime time = sound.lastModified();
        writeFile(path, QByteArray(sound.size(), 'x'));
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite) && file.setFileTime(time, QFileDevice::FileModificationTime));
        file.close();
        QCOMPARE(failureInNewWindow(), "");

        writeFile(path, "not a level");
        QVERIFY(failureInNewWindow().contains("Lamp.plb"));
    }

    void everyStarterHasItsTexturesAndTheDoorCutsItsWall() {
        PrefabLevel made;
        made.level = {};
        const NodeId wall = made.addBox({Vec3(-500, 0, -50), Vec3(500, 400, 0)});
        const QTemporaryDir empty;
        for (const LibraryFile& file : listLibrary(empty.path()).files) {
            Notes notes;
            const Level starter = readLibraryFile(file.path, nullptr, notes);
            QVERIFY(!starter.textures->empty() &&
                    std::ranges::count(*starter.textures, nullptr, &LevelTexture::image) == 0);
            for (const float x : {-200.0F, 200.0F}) {
                const Vec3 at(x, 0, file.path.endsWith("door.plb") ? 0 : 2000);
                notes += made.edit([&] { placeFromLibrary(made.level, rootNode, starter, moveBy(at)); });
            }
            QCOMPARE(notes, Notes());
        }
        QCOMPARE(std::round(volumeOf(collisionGeometry(made.level[wall]))), 50.0 * (1000 * 400 - 2 * 180 * 270));
        int rules = 0;
        forEachRule(made.level, [&](RulePlace place, const Rule& rule) {
            rules += isWithin(made.level, rule.actions.at(0).targets.at(0).id, place.owner) ? 1 : 0;
        });
        QCOMPARE(rules, 4);
    }

    void razWalksThroughTheSecondCopyOfTheStarterDoor() {
        PrefabLevel made;
        made.level = newLevel();
        made.addBox({Vec3(-1500, 0, -650), Vec3(1500, 400, -600)});
        Notes notes;
        const Level door = readLibraryFile(":/sample/prefabs/door.plb", nullptr, notes);
        for (const float x : {700.0F, 0.0F}) {
            made.edit([&] { placeFromLibrary(made.level, rootNode, door, moveBy({x, 0, -600})); });
        }
        Player player(buildForPlaytest(made.level, {}, nullptr, notes));
        QVERIFY(player.walkTo({0, 0, -1200}));
        QCOMPARE(player.faults(), "");
    }
};

PSY_TEST_SUITE(PrefabWindowTest)

} // namespace psy::test

#include "prefab_window_test.moc"
