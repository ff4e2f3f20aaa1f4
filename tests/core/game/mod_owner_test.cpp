#include "core/base/files.h"
#include "core/level/identity.h"
#include "core/mod/mod_export.h"
#include "core/mod/mod_loader.h"
#include "core/project/level_file.h"
#include "core/project/new_level.h"
#include "tests/support/fixtures.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace psy::test {

/// Which level a mod belongs to.
class ModOwnerTest : public QObject {
    Q_OBJECT

    QString at(const QString& relativePath) const { return m_folder->filePath(relativePath); }
    QStringList installed() const { return QDir(at("game/ModResource")).entryList(QDir::Dirs | QDir::NoDotAndDotDot); }
    auto filesOf(const QString& mod) const { return filesUnder(at("game/ModResource/" + mod)); }

    /// A level that differs from others by the name of its mesh. It has no identity.
    static Level bare(const QString& mark) {
        Level level;
        addMesh(level, mark, terrainGeometry(1));
        return level;
    }
    static Level identified(const QString& mark, const Identity& identity = newIdentity()) {
        Level level = bare(mark);
        level.components.set(identity);
        return level;
    }
    void save(const Level& level, const QString& path) const {
        QDir().mkpath(QFileInfo(at(path)).path());
        saveLevelFile(level, at(path));
    }
    ExportedMod exported(const Level& level, const ModOptions& options) const {
        return exportMod(level, Game(at("game")), options);
    }
    /// Saves the level and exports it. Returns the mod's folder and the name that it is loaded by.
    QString savedAndExported(const Level& level, const QString& path, const QString& name = {}) const {
        save(level, path);
        return namesOf(exported(level, {at(path), name}));
    }
    static QString namesOf(const ExportedMod& mod) { return QFileInfo(mod.folder).fileName() + ' ' + mod.levelName; }

    void installReleasedMods() const {
        const auto files = filesUnder(dataPath("released/mod"));
        for (const auto& [path, bytes] : files.asKeyValueRange()) {
            writeFileAndFolders(at("game/" + path), bytes);
        }
    }

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init() {
        m_folder.emplace();
        installSampleGame(at("game"));
    }

    void twoLevelsNeverShareAFolderOrAName_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("expected");
        QTest::newRow("punctuation") << "Level 1"
                                     << "Level-1"
                                     << "Level_1_2 Level_1_2";
        QTest::newRow("same") << "level"
                              << "level"
                              << "level_2 level_2";
        QTest::newRow("case") << "Hills"
                              << "hills"
                              << "hills_2 hills_2";
        QTest::newRow("prefix") << "Castle"
                                << "ZZCastle"
                                << "ZZCastle ZZCastle_2";
        QTest::newRow("prefix and case") << "zzcastle"
                                         << "Castle"
                                         << "Castle ZZCastle_2";
        const QString start = "u0417u0430u043Au043Eu043Bu0434u043Eu0432u0430u04_2";
        QTest::newRow("long") << "Заколдованный лес"
                              << "Заколдованный замок" << start + " ZZ" + start;
    }
    void twoLevelsNeverShareAFolderOrAName() {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(QString, expected);
        for (const bool hasIdentity : {false, true}) {
            init();
            const auto make = [&](const QString& mark) { return hasIdentity ? identified(mark) : bare(mark); };
            const Level one = make("one");
            const Level two = make("two");
            const QString names = savedAndExported(one, "a/" + first + ".plb");
            const auto files = filesOf(names.section(' ', 0, 0));
            for (int again = 0; again < 2; ++again) {
                QCOMPARE(savedAndExported(two, "b/" + second + ".plb"), expected);
                QVERIFY(filesOf(names.section(' ', 0, 0)) == files);
                QCOMPARE(savedAndExported(one, "a/" + first + ".plb"), names);
            }
            QCOMPARE(installed().size(), 2);
        }
    }

    void untitledLevelsKeepTheirOwnMods() {
        const Level one = newLevel();
        const Level two = newLevel();
        for (int again = 0; again < 2; ++again) {
            QCOMPARE(namesOf(exported(one, {})), "untitled untitled");
            QCOMPARE(namesOf(exported(two, {})), "untitled_2 untitled_2");
        }
    }

    void aLevelKeepsItsModWhenItIsSavedMovedAndChanged() {
        const Identity identity = newIdentity();
        QCOMPARE(namesOf(exported(identified("draft", identity), {.name = "Hills"})), "Hills Hills");
        QCOMPARE(savedAndExported(identified("saved", identity), "a/level.plb", "Hills"), "Hills Hills");
        QVERIFY(QDir().rename(at("a"), at("moved")));
        // Another project takes its old place.
        QCOMPARE(savedAndExported(identified("other"), "a/level.plb", "Hills"), "Hills_2 Hills_2");
        save(identified("changed", identity), "moved/level.plb");
        const Run run = runCli({"export-mod", at("moved/level.plb"), "--game", at("game"), "--name", "Hills"});
        QVERIFY2(run.output.contains("LoadNewLevel('Hills')"), qPrintable(run.output + run.errors));
        QVERIFY(filesOf("Hills")["Levels/Hills.plb"].contains("changed"));
        QVERIFY(filesOf("Hills_2")["Levels/Hills_2.plb"].contains("other"));
    }

    void aCopyGetsItsOwnModUnlessTheUserReplaces() {
        const Identity identity = newIdentity();
        QCOMPARE(savedAndExported(identified("first", identity), "a/Hills.plb"), "Hills Hills");
        save(identified("copy", identity), "b/Hills.plb");
        const QStringList command{"export-mod", at("b/Hills.plb"), "--game", at("game")};
        const Run run = runCli(command);
        QVERIFY2(run.output.contains("LoadNewLevel('Hills_2')") && run.output.contains("--replace"),
                 qPrintable(run.output + run.errors));
        QVERIFY(filesOf("Hills")["Levels/Hills.plb"].contains("first"));

        QVERIFY(QDir().rename(at("a"), at("c")) && QDir().rename(at("b"), at("d")));
        QCOMPARE(savedAndExported(identified("copy", identity), "d/Hills.plb"), "Hills_2 Hills_2");
        QCOMPARE(savedAndExported(identified("first", identity), "c/Hills.plb"), "Hills Hills");

        QCOMPARE(runCli({"export-mod", at("d/Hills.plb"), "--game", at("game"), "--replace"}).status, 0);
        QVERIFY(filesOf("Hills")["Levels/Hills.plb"].contains("copy"));
        QCOMPARE(savedAndExported(identified("copy", identity), "d/Hills.plb"), "Hills Hills");
    }

    void aFileWithNoIdentityIsKnownByItsPlaceOrItsBytes() {
        save(bare("first"), "a/Hills.plb");
        const auto project = filesUnder(at("a"));
        QCOMPARE(runCli({"export-mod", at("a/Hills.plb"), "--game", at("game")}).status, 0);
        QVERIFY(filesUnder(at("a")) == project);
        QCOMPARE(savedAndExported(bare("changed"), "a/Hills.plb"), "Hills Hills");
        QVERIFY(QDir().rename(at("a"), at("b")));
        QCOMPARE(savedAndExported(bare("changed"), "b/Hills.plb"), "Hills Hills");
        QCOMPARE(savedAndExported(bare("again"), "b/Hills.plb"), "Hills Hills");
        for (const QByteArray& bytes : filesOf("Hills")) {
            QVERIFY(!bytes.contains(m_folder->path().toUtf8()));
        }
    }

    void aSpareIdentityCountsWhetherItIsSavedOrNot() {
        const auto exportedWith = [&](const Identity& spare) {
            return namesOf(exported(bare("edited"), {.levelPath = at("a/Hills.plb"), .spareIdentity = spare}));
        };
        save(bare("first"), "a/Hills.plb");
        QCOMPARE(exportedWith({"never saved"}), "Hills Hills");
        save(bare("second"), "a/Hills.plb");
        QCOMPARE(exportedWith({"saved"}), "Hills Hills");
        QVERIFY(QDir().rename(at("a"), at("b")));
        QCOMPARE(savedAndExported(identified("third", {"saved"}), "b/Hills.plb"), "Hills Hills");
        QVERIFY(QDir().rename(at("b"), at("c")));
        QCOMPARE(savedAndExported(bare("another level"), "b/Hills.plb"), "Hills_2 Hills_2");
    }

    void renamingKeepsTheEarlierModAndSaysSo() {
        const Level level = identified("one");
        savedAndExported(level, "a/level.plb", "Hills 2");
        const auto before = filesOf("Hills_2");
        const ExportedMod mod = exported(level, {at("a/level.plb"), "Hills"});
        QCOMPARE(namesOf(mod), "Hills Hills");
        QCOMPARE(mod.notes.filter("earlier name").filter("Hills_2").size(), 1);
        QVERIFY(filesOf("Hills_2") == before);
        QCOMPARE(namesOf(exported(level, {at("a/level.plb"), "HILLS"})), "Hills HILLS");
    }

    void anotherAuthorsLevelOrClassKeepsItsName() {
        writeFileAndFolders(at("game/ModResource/Theirs/levels/HILLS.PLB"), "theirs");
        writeFileAndFolders(at("game/ModResource/Theirs/Scripts/Global/Props/Hills_2.lua"), "theirs");
        QCOMPARE(savedAndExported(bare("one"), "a/Hills.plb"), "Hills Hills_3");
    }

    void aBackupOfTheModChangesNothing() {
        QCOMPARE(savedAndExported(bare("one"), "a/Hills.plb"), "Hills Hills");
        const auto files = filesOf("Hills");
        for (const auto& [path, bytes] : files.asKeyValueRange()) {
            writeFileAndFolders(at("game/ModResource/Hills - Copy/" + path), bytes);
        }
        QCOMPARE(savedAndExported(bare("two"), "a/Hills.plb"), "Hills Hills");
        QVERIFY(filesOf("Hills - Copy") == files);
    }

    void aModOfTheFirstReleaseUpdatesWhole() {
        installReleasedMods();
        const auto before = filesOf("Level_1");
        QCOMPARE(savedAndExported(bare("other"), "b/Level-1.plb"), "Level_1_2 Level_1_2");
        QCOMPARE(savedAndExported(identified("new"), "c/Level 1.plb"), "Level_1_3 Level_1_3");
        QVERIFY(filesOf("Level_1") == before);

        QCOMPARE(savedAndExported(bare("updated"), "a/Level 1.plb"), "Level_1 Level_1");
        const auto after = filesOf("Level_1");
        QCOMPARE(after.keys(),
                 QStringList({"Levels/Level_1.plb", "Scripts/Le/Level_1.lua", "mod.json", "psyedit-export.json"}));
        QVERIFY(after["Levels/Level_1.plb"].contains("updated"));
        QVERIFY(after["Scripts/Le/Level_1.lua"].contains("onPreBeginLevel"));
        QCOMPARE(savedAndExported(bare("namesake"), "d/Level 1.plb"), "Level_1_4 Level_1_4");
    }

    void aModOfTheFirstReleaseKeepsWhatTheUserChanged() {
        installReleasedMods();
        writeFile(at("game/ModResource/Level_1/Scripts/Le/Level_1.lua"), "-- mine");
        writeFile(at("game/ModResource/Level_1/mod.json"), R"({"name": "My grand mod"})");
        QCOMPARE(savedAndExported(bare("updated"), "a/Level 1.plb"), "Level_1 Level_1");
        QCOMPARE(filesOf("Level_1")["Scripts/Le/Level_1.lua"], "-- mine");
        QVERIFY(filesOf("Level_1")["mod.json"].contains("grand"));
    }

    void modsOfTheFirstReleaseLoseTheNamesThatClashed() {
        installReleasedMods();
        writeFile(at("game/astralathe_lua.lua"), "-- Set by PsyEdit\nLoadNewLevel('Debug')\n");
        QCOMPARE(savedAndExported(bare("one"), "a/Debug.plb"), "Debug ZZDebug");
        QCOMPARE(filesOf("Debug").keys(),
                 QStringList({"Levels/ZZDebug.plb", "Scripts/ZZ/ZZDebug.lua", "mod.json", "psyedit-export.json"}));
        QCOMPARE(f3Level(Game(at("game"))), "ZZDebug");

        QCOMPARE(savedAndExported(bare("two"), "a/ZZCastle.plb"), "ZZCastle ZZCastle_2");
        QCOMPARE(savedAndExported(bare("three"), "a/Castle.plb"), "Castle ZZCastle");
        QCOMPARE(readFile(at("game/astralathe_mods.txt")), readFile(dataPath("released/mod/astralathe_mods.txt")));
    }
};

PSY_TEST_SUITE(ModOwnerTest)

} // namespace psy::test

#include "mod_owner_test.moc"
