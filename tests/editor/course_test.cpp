#include "core/base/files.h"
#include "core/level/queries.h"
#include "core/project/level_file.h"
#include "core/project/open_level.h"
#include "core/texture/texture.h"
#include "editor/features/lighting/bake_keeper.h"
#include "editor/shell/inspector.h"
#include "tests/editor/driver.h"
#include "tests/editor/texture_clicks.h"
#include "tests/support/baked_level.h"
#include "tests/support/packs.h"

#include <QApplication>
#include <QJsonDocument>
#include <QLineEdit>
#include <QMimeData>
#include <QTemporaryDir>
#include <QToolButton>
#include <QTreeWidget>

namespace psy::test {

/// Builds a course like the tutorial's from nothing, with the pointer and keys, and sends it to a scratch install.
class CourseTest : public QObject {
    Q_OBJECT

    static void blockOut(Driver& driver) {
        driver.key(Qt::Key_B);
        driver.draw({-1000, 0, -300}, {-500, 0, -800}, 300);
        driver.draw({0, 0, -400}, {-300, 0, -700}, 400);
        driver.trigger("add.cylinder");
        driver.draw({700, 0, -300}, {200, 0, -800}, 500);
        driver.trigger("add.stairs");
        driver.draw({-600, 0, 300}, {-900, 0, -300}, 300);
    }

    static void place(Driver& driver) {
        driver.key(Qt::Key_A, Qt::ShiftModifier);
        driver.type("figm");
        driver.key(Qt::Key_Return);
        driver.click(driver.pixelOf({-150, 400, -550}));
        driver.click(driver.pixelOf({450, 500, -550}));
        driver.key(Qt::Key_L);
        driver.click(driver.pixelOf({-300, 0, 300}));

        const auto& palette = driver.widget<QTreeWidget>("palette");
        const QModelIndex row =
            palette.indexFromItem(palette.findItems("Checkpoint (the game's)", Qt::MatchRecursive).value(0));
        const std::unique_ptr<QMimeData> dragged(palette.model()->mimeData({row}));
        driver.drop(*dragged, driver.pixelOf({-750, 300, -550}));
    }

    static void texture(Driver& driver, const QString& imagePath) {
        writeFile(imagePath, encodePng({30, 20, std::vector<Rgba>(600, {0, 255, 0, 255})}));
        QMimeData image;
        image.setUrls({QUrl::fromLocalFile(imagePath)});
        driver.drop(image, driver.pixelOf({800, 0, 800}));

        driver.key(Qt::Key_Q);
        driver.click(driver.pixelOf({450, 200, -300}));
        driver.workspace().inspector().refresh();
        driver.widget<QToolButton>("currentTexture").click();
        clickTexture(driver.widget<QWidget>("textureBrowser"), "bricks");
        driver.trigger("panel.textures");
        driver.settle();
    }

    static void name(Driver& driver, const QString& levelName, const QString& author) {
        QTimer::singleShot(0, [=] {
            QWidget* dialog = QApplication::activeModalWidget();
            QTest::keyClicks(dialog->findChild<QLineEdit*>("name"), levelName);
            QTest::keyClicks(dialog->findChild<QLineEdit*>("author"), author);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        driver.trigger("game.levelSettings");
        QVERIFY(QTest::qWaitForWindowActive(&driver.workspace()));
    }

    static void checkLevelFile(const QString& path) {
        const QJsonObject summary = plbcheck(path, {"--leaf", "count-low", "--cube", "centre", "--slots", "04261537"});
        QCOMPARE(faultsIn(summary), "");
        // Three boxes, twelve steps and a cylinder of sixteen sides.
        const int solidTriangles = 3 * 12 + (2 * 26 + 2 * 24) + 4 * 16;
        QCOMPARE(summary["collision_triangles"].toInt(), solidTriangles);
        // Lightmaps need few more.
        QVERIFY(summary["triangles"].toInt() >= solidTriangles && summary["triangles"].toInt() < 2 * solidTriangles);
        // The lamp, and four that light Raz.
        QCOMPARE(summary["lights"].toInt(), 5);
        QCOMPARE(summary["entities"].toInt(), 4);

        Notes notes;
        const Level level = readLevelFile(path, notes);
        const std::tuple<QString, QString, Vec3> entities[] = {
            {"start", "GEN_dartstart", {0, 0, 0}},
            {"GEN_respawnpoint", "GEN_respawnpoint", {-750, 300, -550}},
            {"Figment", "Global.Collectibles.Figment", {-150, 460, -550}},
            {"Figment_2", "Global.Collectibles.Figment", {450, 560, -550}}};
        for (const auto& [entityName, scriptClass, position] : entities) {
            const auto& entity = *level[nodeNamed(level, entityName, NodeKind::Entity)].as<plb::Entity>();
            QCOMPARE(entity.scriptClass.text, scriptClass);
            PSY_COMPARE_NEAR(entity.position, position, 15);
        }
        const plb::Fragment& floor = *level[nodeNamed(level, "floor")].mesh()->fragments.at(0);
        QCOMPARE(level.textures->at(floor.material.textures.at(0)).ref.path.text,
                 R"(textures\leveltextures\hop_1\gazon_ete.dds)");
        const BakedLevel baked(openLevel(path, nullptr, notes), {});
        // The sun stands towards -X and +Z, so the first is behind the platform.
        QVERIFY(baked.lightFrom({-600, 1, -920}).y() < 0.5F * baked.lightFrom({500, 1, -100}).y());
    }

private Q_SLOTS:
    void aCourseGoesFromNothingToTheGame() {
        const QTemporaryDir scratch;
        const QDir install(scratch.filePath("Psychonauts"));
        installSampleGame(install.path());
        writeFile(install.filePath("astralathe_mods.txt"), "Other,0\n");
        const auto untouched = filesUnder(install.filePath("WorkResource"));
        const QString author = R"(O'Neil "\n" \)";

        Driver driver({}, Game(install.path()));
        driver.key(Qt::Key_N, Qt::ControlModifier);
        blockOut(driver);
        place(driver);
        texture(driver, scratch.filePath("Gazon été.png"));
        driver.key(Qt::Key_B, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(driver.workspace().state<BakeKeeper>().state() == BakeKeeper::State::UpToDate, 60'000);
        name(driver, "Hop 1", author);
        driver.answerNextQuestion("Export Now");
        driver.key(Qt::Key_F5, Qt::ShiftModifier);

        const QDir mod(install.filePath("ModResource/Hop_1"));
        const auto files = filesUnder(mod.path());
        QStringList names = files.keys();
        names.removeIf([](const QString& path) { return path.contains("lightmap") && !path.contains("lightmap0"); });
        QCOMPARE(names,
                 QStringList({"Levels/Hop_1.plb", "Scripts/Ho/Hop_1.lua", "Textures/leveltextures/hop_1/bricks.dds",
                              "Textures/leveltextures/hop_1/check.dds", "Textures/leveltextures/hop_1/gazon_ete.dds",
                              "Textures/leveltextures/hop_1/lightmap0.dds", "mod.json", "psyedit-export.json"}));
        checkLevelFile(mod.filePath("Levels/Hop_1.plb"));
        for (const QString& path : files.keys().filter(".dds")) {
            const Texture::Frame frame = readDds(files[path]).frames.at(0);
            if (path.contains("lightmap")) {
                QVERIFY(frame.format == PixelFormat::Bgra8 && frame.mipCount == 2);
                continue;
            }
            // The check is pixel art, which DXT1 would change.
            QVERIFY(frame.format == (path.contains("check") ? PixelFormat::Bgra8 : PixelFormat::Dxt1));
            QVERIFY(std::has_single_bit(u32(frame.width)) && std::has_single_bit(u32(frame.height)));
            QCOMPARE(1 << (frame.mipCount - 1), std::max(frame.width, frame.height));
            QCOMPARE(decodeFrame(frame).pixels[0] == Rgba({0, 255, 0, 255}), path.contains("gazon"));
        }
        for (const char* line :
             {"function Hop_1(Ob)", "CreateObject('LevelScript')", "Ob.defaultY = 0", "SetSkyBox('Levels/SkyBox/"}) {
            QVERIFY2(files["Scripts/Ho/Hop_1.lua"].contains(line), line);
        }
        const QJsonDocument description = QJsonDocument::fromJson(files["mod.json"]);
        QCOMPARE(description["name"].toString(), "Hop 1");
        QCOMPARE(description["author"].toString(), author);
        QCOMPARE(readFile(install.filePath("astralathe_mods.txt")), "Other,0\nHop_1,1\n");
        QVERIFY(filesUnder(install.filePath("WorkResource")) == untouched);
    }
};

PSY_TEST_SUITE(CourseTest)

} // namespace psy::test

#include "course_test.moc"
