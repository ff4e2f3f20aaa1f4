#include "core/author/shape_edits.h"
#include "core/author/terrain/editing/terrain_edits.h"
#include "core/base/files.h"
#include "core/level/settle.h"
#include "core/level/texture_edits.h"
#include "core/mesh/terrain/sculpting.h"
#include "core/project/new_level.h"
#include "core/texture/texture.h"
#include "editor/features/terrain/add_terrain_tool.h"
#include "tests/editor/driver.h"
#include "tests/editor/texture_clicks.h"

#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace psy::test {

class TextureBrowserTest : public QObject {
    Q_OBJECT

    static Level floorAndBox() {
        Level level = newLevel();
        const Level before = level;
        addShape(level, rootNode, {.min = {-200, 0, -800}, .max = {200, 400, -400}}, checkMaterial(level));
        settle(before, level);
        return level;
    }
    static QWidget& openBrowser(Driver& ui) {
        ui.key(Qt::Key_T, Qt::ControlModifier);
        ui.settle();
        return ui.widget<QWidget>("textureBrowser");
    }
    static QString textureOf(Driver& ui, const QString& mesh, std::size_t fragment = 0) {
        const u32 index =
            ui.level()[nodeNamed(ui.level(), mesh)].mesh()->fragments.at(fragment)->material.textures.at(0);
        return textureStem(ui.level().textures->at(index).ref.path.text);
    }
    static void runFromMenu(QWidget& browser, const QString& texture, int row) {
        Q_EMIT tilesIn(browser).customContextMenuRequested(tileOf(browser, texture));
        QMenu* menu = browser.findChildren<QMenu*>("textureMenu").back();
        menu->close();
        menu->actions().at(row)->trigger();
    }

private Q_SLOTS:
    void aClickOrADragAppliesAndNothingMoves() {
        Driver ui(floorAndBox());
        QVERIFY(!ui.workspace().findChild<QListView*>("textureTiles"));
        QWidget& browser = openBrowser(ui);
        const QStringList names = textureNamesIn(browser);
        const auto thumbnail = [&] { return textureNamed(browser, "bricks").data(Qt::DecorationRole).value<QImage>(); };
        QTRY_VERIFY(!thumbnail().isNull());
        const qint64 picture = thumbnail().cacheKey();
        const QSignalSpy removals(tilesIn(browser).model(), &QAbstractItemModel::rowsRemoved);

        ui.document().select({nodeNamed(ui.level(), "floor")});
        clickTexture(browser, "bricks");
        QCOMPARE(textureOf(ui, "floor"), "bricks");
        const std::unique_ptr<QMimeData> dragged(tilesIn(browser).model()->mimeData({textureNamed(browser, "planks")}));
        ui.trigger("tool.texture");
        ui.drop(*dragged, ui.pixelOf({0, 400, -600}));
        QCOMPARE(textureOf(ui, "box", 0), "check");
        QCOMPARE(textureOf(ui, "box", 1), "planks");
        ui.document().goToStep(0);
        QCOMPARE(textureNamesIn(browser), names);
        QCOMPARE(thumbnail().cacheKey(), picture);
        QVERIFY(removals.isEmpty());
    }

    void droppedImagesAreAddedAndFound() {
        Driver ui(floorAndBox());
        QWidget& browser = openBrowser(ui);
        const QTemporaryDir folder;
        writeFile(folder.filePath("Vieux Pavé.png"), encodePng({16, 8, std::vector<Rgba>(128, {0, 255, 0, 255})}));
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(folder.filePath("Vieux Pavé.png"))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&browser, &enter);
        QCoreApplication::sendEvent(&browser, &drop);
        QTRY_COMPARE(textureNamesIn(browser).back(), "vieux_pave");
        ui.widget<QLineEdit>("textureSearch").setText(" PAVÉ  vieux");
        QCOMPARE(textureNamesIn(browser), QStringList{"vieux_pave"});
        ui.widget<QLineEdit>("textureSearch").clear();
        ui.widget<QComboBox>("texturesListed").setCurrentIndex(1);
        QCOMPARE(textureNamesIn(browser), QStringList{"check"});
    }

    void usersAreSelectedAndReplacedInOneStep() {
        Driver ui(floorAndBox());
        QWidget& browser = openBrowser(ui);
        runFromMenu(browser, "check", 1);
        QCOMPARE(ui.document().selection().size(), 2U);
        ui.document().select({});
        runFromMenu(browser, "check", 2);
        clickTexture(ui.widget<QDialog>("textureChooser"), "rock");
        QTRY_COMPARE(textureOf(ui, "floor"), "rock");
        QCOMPARE(textureOf(ui, "box"), "rock");
        ui.document().undo();
        QVERIFY(!ui.document().isModified());
    }

    void aTerrainsLayerIsReplacedWhereverItIsPainted() {
        Driver ui;
        HeightField ground({9, 9}, {800, 800});
        paintLayer(ground, HeightField(ground), Dab{.radius = 300, .falloff = 0.5F}, 1);
        ui.document().edit("Add", [ground](Edit& edit) { addUsualTerrain(edit, Vec3::Zero(), ground); });
        const NodeId id = ui.document().selection().at(0);
        const Fragments before = ui.level()[id].mesh()->fragments;
        QStringList expected;
        for (std::size_t at = 0; at < before.size(); ++at) {
            expected.append(textureOf(ui, ui.level()[id].name(), at).replace("sand", "rock"));
        }
        QCOMPARE(expected, (QStringList{"grass", "rock", "rock", "grass", "rock", "rock"}));
        runFromMenu(openBrowser(ui), "sand", 2);
        QTest::keyClicks(ui.widget<QDialog>("textureChooser").findChild<QLineEdit*>("textureSearch"), "rock\r");
        QTRY_COMPARE(textureOf(ui, ui.level()[id].name(), 1), "rock");
        for (std::size_t at = 0; at < before.size(); ++at) {
            QCOMPARE(textureOf(ui, ui.level()[id].name(), at), expected[at]);
            QCOMPARE(ui.level()[id].mesh()->fragments[at]->material.flags, before[at]->material.flags);
        }
        QVERIFY(terrainIn(ui.level(), id).ground == ground);
        ui.document().undo();
        QVERIFY(ui.level()[id].mesh()->fragments == before);
    }

    void theGamesTexturesAreReferredTo() {
        Driver ui(floorAndBox(), Game(dataPath("game")));
        QWidget& browser = openBrowser(ui);
        ui.widget<QComboBox>("texturesListed").setCurrentIndex(2);
        QTRY_VERIFY(!textureNamesIn(browser).isEmpty());
        const QString first = textureNamesIn(browser).front();
        ui.document().select({nodeNamed(ui.level(), "box")});
        clickTexture(browser, first);
        QCOMPARE(textureOf(ui, "box"), first);
        QVERIFY(ui.level().textures->back().origin == LevelTexture::Origin::Game);
    }
};

PSY_TEST_SUITE(TextureBrowserTest)

} // namespace psy::test

#include "texture_browser_test.moc"
