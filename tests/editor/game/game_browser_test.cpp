#include "core/base/files.h"
#include "core/level/scene_conversion.h"
#include "core/project/level_file.h"
#include "editor/features/game/game_browser.h"
#include "editor/features/game/game_mime.h"
#include "editor/features/game/thumbnails.h"
#include "tests/editor/driver.h"
#include "tests/support/packs.h"

#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QTemporaryDir>
#include <QTreeWidget>

namespace psy::test {

class GameBrowserTest : public QObject {
    Q_OBJECT

    static QListView& shownAssets(Driver& driver) {
        driver.trigger("panel.game");
        auto& list = driver.widget<QListView>("gameAssets");
        if (!QTest::qWaitFor([&] { return list.model()->rowCount() > 0; })) {
            throw std::runtime_error("the browser stayed empty");
        }
        return list;
    }
    static QStringList namesIn(const QAbstractItemModel& model) {
        QStringList names;
        for (int row = 0; row < model.rowCount(); ++row) {
            names.append(model.index(row, 0).data().toString());
        }
        return names;
    }
    static void search(Driver& driver, const QString& text) {
        auto* field = driver.widget<GameBrowser>().findChild<QLineEdit*>();
        field->clear();
        QTest::keyClicks(field, text);
    }
    static void doubleClickFirst(QListView& list) {
        const QPoint at = list.visualRect(list.model()->index(0, 0)).center();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, at);
        QTest::mouseDClick(list.viewport(), Qt::LeftButton, {}, at);
    }

private Q_SLOTS:
    void levelsAreListedByAreaAndOpenWithADoubleClick() {
        const QTemporaryDir folder;
        installSampleGame(folder.path());
        installPack(folder.path(), "BBA1", readFile(samplePack()));
        installPack(folder.path(), "BBA2", "damaged");
        Driver driver({}, Game(folder.path()));
        QListView& list = shownAssets(driver);
        const auto& tree = *driver.widget<GameBrowser>().findChild<QTreeWidget*>();
        QCOMPARE(namesIn(*tree.model()),
                 QStringList({"All levels", "Basic Braining", "Other", "Shared by all levels"}));
        QVERIFY(tree.topLevelItem(1)->child(1)->toolTip(0).contains("not a level pack"));
        QCOMPARE(namesIn(*list.model()), QStringList({"BBA1", "ZZAA"}));

        doubleClickFirst(list);
        QTRY_COMPARE(driver.document().name(), "BBA1");
        QCOMPARE(driver.document().path(), "");
        QCOMPARE(driver.level().referenced->size(), 1U);
        QVERIFY(std::ranges::all_of(*driver.level().textures,
                                    [](const auto& texture) { return texture.image != nullptr; }));
    }

    void searchFindsAssetsThatOpenAndDrag() {
        Driver driver({}, Game(dataPath("game")));
        QListView& list = shownAssets(driver);
        search(driver, "CRATE");
        QCOMPARE(namesIn(*list.model()), QStringList({"crate.dds", "crate.plb"}));
        const std::unique_ptr<QMimeData> dragged(list.model()->mimeData({list.model()->index(1, 0)}));
        QCOMPARE(gameAssetIn(*dragged)->kind, GameAsset::Kind::Model);
        QCOMPARE(gameAssetIn(*dragged)->storedPath, R"(Props\crate.plb)");
        QVERIFY(list.dragEnabled() && list.model()->index(0, 0).flags().testFlag(Qt::ItemIsDragEnabled));

        search(driver, "props/ cra");
        doubleClickFirst(list);
        QTRY_COMPARE(driver.document().name(), "crate");
        QVERIFY(driver.level().textures->front().image);

        search(driver, "ancient");
        QTRY_VERIFY(list.model()->index(0, 0).data(Qt::ToolTipRole).toString().contains("version 304"));
    }

    void aThumbnailShowsTheOutsideOfAModel() {
        Level level;
        const NodeId red = addMesh(level, "red", boxGeometry({Vec3::Zero(), Vec3::Constant(100)}));
        addMesh(level, "inside", boxGeometry({Vec3::Constant(20), Vec3::Constant(80)}));
        level.edit(red).mesh()->fragments[0].edit().material.colour = {1, 0, 0, 1};
        const QImage picture = sceneThumbnail(level, 64);
        QCOMPARE(picture.pixelColor(1, 1).alpha(), 0);
        QVERIFY(picture.pixelColor(32, 32).red() > 90 && picture.pixelColor(32, 32).green() == 0);
    }

    void choosingTheGameLaterFindsTheTextures() {
        Driver driver(levelFromScene(*Pack(samplePack()).levelScenes().front().scene));
        QVERIFY(!driver.level().textures->front().image);
        driver.workspace().setGame(Game(dataPath("game")));
        QTRY_VERIFY(driver.level().textures->front().image);
        QVERIFY(!driver.document().isModified());
    }

    void theHelpMenuVerifiesTheInstall() {
        Driver driver({}, Game(dataPath("game")));
        driver.trigger("help.verifyGame");
        QVERIFY(driver.widget<QWidget>("gameReport")
                    .findChild<QPlainTextEdit*>()
                    ->toPlainText()
                    .contains("Child slots: 04261537"));
    }
};

PSY_TEST_SUITE(GameBrowserTest)

} // namespace psy::test

#include "game_browser_test.moc"
