#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/install/find_game.h"
#include "core/install/resources.h"
#include "core/project/level_file.h"
#include "core/project/open_level.h"
#include "tests/support/fixtures.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace psy::test {

class InstallTest : public QObject {
    Q_OBJECT

    using Origin = LevelTexture::Origin;
    static QByteArray ddsOfWidth(int width) {
        return writeDds({PixelFormat::Luminance8, width, 1, 1, 1, {}, QByteArray(width, 0)});
    }
    static bool isAllFromTheGame(const Level& level) {
        return !level.textures->empty() && std::ranges::all_of(*level.textures, [](const LevelTexture& texture) {
            return texture.image && texture.origin == Origin::Game;
        });
    }

private Q_SLOTS:
    void bothSampleInstallsOpenTexturedWithTheirReferencedScene() {
        for (const QString install : {"game", "game_2005"}) {
            const Game game(dataPath(install));
            for (const Game* given : {&game, static_cast<const Game*>(nullptr)}) {
                Notes notes;
                const Level level = openLevel(samplePack(install), given, notes);
                QCOMPARE(notes, Notes());
                QVERIFY(isAllFromTheGame(level));
                QCOMPARE(level.referenced->size(), 1U);
                QVERIFY(isAllFromTheGame(level.referenced->front()));
                QCOMPARE(level.conventions.leaf, install == "game" ? LeafLayout::CountLow : LeafLayout::IndexLow);
            }
        }
    }

    void aGameLevelSavedAsAPlbFindsItAllAgainAndCopiesNothing() {
        const Game game(dataPath("game"));
        const QTemporaryDir folder;
        Notes notes;
        saveLevelFile(openLevel(samplePack(), &game, notes), folder.filePath("mine.plb"));
        QCOMPARE(filesUnder(folder.path()).keys(), {"mine.plb"});

        const Level level = openLevel(folder.filePath("mine.plb"), &game, notes);
        QCOMPARE(notes, Notes());
        QVERIFY(isAllFromTheGame(level));
        QCOMPARE(level.referenced->size(), 1U);

        openLevel(folder.filePath("mine.plb"), nullptr, notes);
        QCOMPARE(notes.size(), 2);
    }

    void ownFilesWinOverTheGames() {
        const QTemporaryDir folder;
        writeFileAndFolders(folder.filePath("Native_Assets/Textures/Loose.DDS"), ddsOfWidth(3));
        writeFileAndFolders(folder.filePath("ModResource/Mine/Textures/Crate.dds"), ddsOfWidth(5));
        writeFileAndFolders(folder.filePath("ModResource/Mine/Levels/textures/broken.dds"), "DDS nonsense");
        installSampleGame(folder.path());
        const Game game(folder.path());

        Level level;
        level.textures = std::vector<LevelTexture>{
            {{R"(textures\crate.dds)"}}, {{"WorkResource/textures/loose.tga"}}, {{"textures/broken"}}, {{"nowhere"}}};
        Notes notes;
        Resources(folder.filePath("ModResource/Mine/Levels/a.plb"), &game).findTextures(level, notes);
        const std::vector<LevelTexture>& found = *level.textures;
        QCOMPARE(found[0].origin, Origin::File);
        QCOMPARE(found[0].image->frames[0].width, 5);
        QCOMPARE(found[1].origin, Origin::Game);
        QCOMPARE(found[1].image->frames[0].width, 3);
        QCOMPARE(found[2].origin, Origin::Missing);
        QCOMPARE(found[3].origin, Origin::Missing);
        QVERIFY(notes.size() == 1 && notes[0].contains("broken.dds"));
    }

    void steamLibrariesAndGogFoldersAreSearched() {
        const QTemporaryDir folder;
        const QString root = QDir(folder.path()).canonicalPath();
        installSampleGame(root + "/Jeux é/SteamApps/common/Psychonauts");
        installSampleGame(root + "/gog/game");
        writeFileAndFolders(
            root + "/steam/steamapps/libraryfolders.vdf",
            ("\"libraryfolders\"\r\n{\r\n\t\"0\"\r\n\t{\r\n\t\t\"path\"\t\t\"D:\\\\None\"\r\n\t}\r\n\t\"1\"\r\n\t{"
             "\r\n\t\t\"path\"\t\t\"" +
             root + "/Jeux é\"\r\n\t\t\"apps\" { \"3830\" \"5\" }\r\n\t}\r\n}")
                .toUtf8());
        QCOMPARE(findGame({root + "/none", root + "/steam"}, {})->folder(),
                 root + "/Jeux é/SteamApps/common/Psychonauts");
        QCOMPARE(findGame({}, {root + "/gog"})->folder(), root + "/gog/game");
        QVERIFY(!findGame({root}, {root, ""}));
    }

    void steamIsFoundAsASnap() {
        if (runsWindowsPrograms()) {
            QSKIP("There are no Snaps on Windows.");
        }
        const QTemporaryDir home;
        const QString game = home.filePath("snap/steam/common/.local/share/Steam/steamapps/common/Psychonauts");
        installSampleGame(game);
        const QByteArray before = qgetenv("HOME");
        qputenv("HOME", QFile::encodeName(home.path()));
        const std::optional<Game> found = findGame(steamFolders(), {});
        qputenv("HOME", before);
        QVERIFY(found == Game(game));
    }

    void theSavedFolderIsUsedUnlessAnotherIsGiven() {
        const Game saved(samplePack());
        saveGameFolder(saved);
        QVERIFY(chooseGame(dataPath("game_2005")) != saved);
        QVERIFY(chooseGame() == saved);
        QVERIFY(!chooseGame("none"));
        QVERIFY(errorFrom([] { chooseGame(dataPath("plb")); }).contains("PCLevelPackFiles"));
    }
};

PSY_TEST_SUITE(InstallTest)

} // namespace psy::test

#include "install_test.moc"
