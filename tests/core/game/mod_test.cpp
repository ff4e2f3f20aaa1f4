#include "core/author/edit_vars.h"
#include "core/author/place_edits.h"
#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/install/extract.h"
#include "core/mod/mod_export.h"
#include "core/mod/mod_loader.h"
#include "core/mod/mod_names.h"
#include "core/mod/mod_settings.h"
#include "core/project/level_file.h"
#include "core/project/new_level.h"
#include "core/project/open_level.h"
#include "tests/support/fixtures.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <QDataStream>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace psy::test {

class ModTest : public QObject {
    Q_OBJECT

    QString at(const QString& relativePath) const { return m_folder->filePath(relativePath); }
    /// As versions of one level.
    ExportedMod exported(Level level, const QString& name = "Course") const {
        level.components.set(Identity{"one"});
        return exportMod(level, Game(at("game")), {at("work/level.plb"), name});
    }
    static Level withSettings(Level level, const ModSettings& settings) {
        level.components.set(settings);
        return level;
    }

    static QByteArray scriptOf(const ExportedMod& mod) {
        return readFile(mod.folder + '/' + mod_layout::scriptFile(mod.levelName));
    }
    static QStringList banksOf(const ExportedMod& mod) {
        static const QRegularExpression call(R"(LoadSoundData\('(\w+)'\))");
        QStringList banks;
        for (const auto& match : call.globalMatch(QString::fromLatin1(scriptOf(mod)))) {
            banks.append(match.captured(1));
        }
        return banks;
    }
    /// A pack that holds only one script class.
    void installClass(const QString& pack, const QByteArray& name, const QByteArray& code) const {
        QByteArray bytes = StoredPack().bytes().chopped(4);
        QDataStream stream(&bytes, QIODevice::Append);
        stream.setByteOrder(QDataStream::LittleEndian);
        stream << u16{1} << static_cast<u16>(name.size());
        stream.writeRawData(name.data(), static_cast<int>(name.size()));
        stream << code << u16{0};
        installPack(at("game"), pack, bytes);
    }

    std::optional<QTemporaryDir> m_folder;
    const QStringList m_sampleConventions{"--leaf", "count-low", "--cube", "centre", "--slots", "04261537"};

private Q_SLOTS:
    void init() {
        m_folder.emplace();
        installSampleGame(at("game"));
        QDir().mkpath(at("work/props"));
    }

    void theCommandWritesTheWholeMod() {
        Level level = newLevel();
        addProp(level, rootNode, "Props/Rock.plb", Affine::Identity());
        addProp(level, rootNode, "Props/crate.plb", Affine::Identity());
        addProp(level, rootNode, "Props/typo.plb", Affine::Identity());
        saveLevelFile(level, at("work/My course.plb"));
        saveLevelFile(groundLevel(), at("work/props/rock.plb"));
        const auto packs = filesUnder(at("game/WorkResource"));

        const Run run = runCli({"export-mod", at("work/My course.plb"), "--game", at("game")});
        QVERIFY2(run.status == 0 && run.output.contains("LoadNewLevel('My_course')"), qPrintable(run.errors));
        QVERIFY(run.output.count("the mod lacks it") == 1 && run.output.contains("Props/typo.plb"));
        const QString mod = at("game/ModResource/My_course/");
        const QStringList files = filesUnder(mod).keys();
        QCOMPARE(files.size(), 7);
        QCOMPARE(files.filter("Textures/"), QStringList({"Textures/leveltextures/my_course/check.dds",
                                                         "Textures/leveltextures/my_course/lightmap0.dds"}));
        QCOMPARE(faultsIn(plbcheck(mod + "Levels/My_course.plb", m_sampleConventions)), "");
        QCOMPARE(faultsIn(plbcheck(mod + "Props/Rock.plb", m_sampleConventions)), "");
        QVERIFY(readFile(mod + "Scripts/My/My_course.lua").contains("function My_course(Ob)"));
        QCOMPARE(QJsonDocument::fromJson(readFile(mod + "mod.json"))["name"], "My course");
        QCOMPARE(readFile(at("game/astralathe_mods.txt")), "My_course,1\r\n");
        QVERIFY(filesUnder(at("game/WorkResource")) == packs);

        Notes notes;
        QVERIFY(openLevel(mod + "Levels/My_course.plb", nullptr, notes).textures->front().image);
    }

    void gameTexturesAreNeverCopiedEvenFromAnExtractedLevel() {
        extractPack(Pack(samplePack()), at("work"));
        const Game game(at("game"));
        for (const QString& path : {samplePack(), at("work/ZZAA.plb")}) {
            Notes notes;
            const ExportedMod mod = exportMod(openLevel(path, &game, notes), game, {path, "Copy", true});
            QCOMPARE(filesUnder(mod.folder).keys().filter(".dds"), QStringList());
        }
    }

    void quotesBackslashesAndLineBreaksStayText() {
        const QString text = "it's \"a\\b\"\r\n') os_remove('x') --[[ é %1";
        const ExportedMod mod = exported(withSettings(newLevel(), {text, text, text, text, text, text}), {});
        QVERIFY(QRegularExpression("^[A-Za-z]{2}\\w*$").match(mod.levelName).hasMatch());

        const QJsonDocument json = QJsonDocument::fromJson(readFile(mod.folder + "/mod.json"));
        for (const char* key : {"name", "author", "description"}) {
            QCOMPARE(json[key], text);
        }
        const QByteArray literal = R"('it\'s "a\\b"\013\010\') os_remove(\'x\') --[[ )"
                                   "\xE9 %1'";
        const QByteArray script = readFile(mod.folder + '/' + mod_layout::scriptFile(mod.levelName));
        for (const QByteArray& line :
             {"Ob.theme = " + literal, "Ob.defaultAmbientSoundName = " + literal, "SetSkyBox(" + literal + ')'}) {
            QVERIFY2(script.contains(' ' + line + '\n'), script);
        }
        QCOMPARE(script.count(R"(os_remove(\')"), 3);
    }

    void namesBecomeIdentifiersOutsideTheGamesAreas() {
        const QMap<QString, QString> expected{{"Hills", "Hills"}, {"Castle", "ZZCastle"}, {"2 towers", "ZZ2_towers"},
                                              {"été", "ete"},     {"end", "ZZend"},       {"../../x", "ZZ_x"},
                                              {"aux", "ZZaux"},   {"関", "ZZu95A2"}};
        for (const auto& [name, identifier] : expected.asKeyValueRange()) {
            QCOMPARE(plainLevelName(identifierFrom(name), nullptr), identifier);
        }
    }

    void aLevelReplacesNoGlobalOfTheGames() {
        installClass("ZZBB", "global.props.widget", "code");
        for (const QString name : {"Debug", "tostring", "Yield", "TRUE", "kPOWER_ALL", "Door", "Widget"}) {
            QCOMPARE(exported(newLevel(), name).levelName, "ZZ" + name);
        }
        for (const QString name : {"Debug2", "Floor", "Props", "Widgets", "End"}) {
            QCOMPARE(exported(newLevel(), name).levelName, name);
        }
    }

    void theScriptLoadsTheBankOfEverySound() {
        QCOMPARE(banksOf(exported(newLevel())), QStringList());
        QCOMPARE(banksOf(exported(withSettings(newLevel(), {.music = "MilkmanConspiracy", .ambience = "MCBBAmb"}))),
                 QStringList({"MC", "MM"}));

        Level den = groundLevel();
        addEntity(den, rootNode, "global.enemies.cougar", Affine::Identity());
        saveLevelFile(den, at("work/props/den.plb"));
        Level level = newLevel();
        addProp(level, rootNode, "Props/den.plb", Affine::Identity());
        QCOMPARE(banksOf(exported(level)), {"CA"});
        addEntity(level, rootNode, "Global.Enemies.Bear", Affine::Identity());
        addEntity(level, rootNode, "MC.Characters.DemonBunny", Affine::Identity());
        addEntity(level, rootNode, "Global.Sound.SoundSource", Affine::Identity(), "self.sCueName='THAmb'");
        QCOMPARE(banksOf(exported(level)), QStringList({"CA", "MC", "TH"}));

        installClass("WWMA", "ww.WWMA", QByteArray("\x06\0\0\0Waltz\0", 10));
        const ExportedMod mod = exported(withSettings(newLevel(), {.music = "Waltz", .ambience = "altz"}));
        QCOMPARE(banksOf(mod), {"WW"});
        QCOMPARE(mod.notes.filter("may be silent").size(), 1);
    }

    void aTestRunBeginsAtTheStart() {
        const QByteArray forget = "Global:clearPlayerRespawnPointName('CO')\n";
        const QByteArray script = scriptOf(exported(newLevel()));
        QVERIFY(script.contains(forget) && script.indexOf(forget) < script.indexOf("onBeginLevel"));
        // Each build clears it once, so that a player's saved game still resumes there.
        QCOMPARE(scriptOf(exported(newLevel())), script);
        Level changed = newLevel();
        addEntity(changed, rootNode, "dummy", Affine::Identity());
        QVERIFY(scriptOf(exported(changed)) != script);

        setF3Level(Game(at("game")), "Course");
        QVERIFY(readFile(at("game/astralathe_lua.lua")).endsWith(forget + "LoadNewLevel('Course')\n"));
    }

    void whatMustBeDoneComesFirstAndTheConventionsLast() {
        writeFile(at("game/AstralatheLauncher.exe"), "");
        saveLevelFile(newLevel(), at("work/Hills.plb"));
        const QStringList command{"export-mod", at("work/Hills.plb"), "--game", at("game")};
        const QStringList lines = runCli(command).output.trimmed().split('\n');
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines[0].contains("Astralathe_CobwebDuster.exe") && lines[1].contains("LoadNewLevel('Hills')"));
        QVERIFY(lines[2].startsWith("Octree conventions"));
        QDir().mkdir(at("game/Native_Assets"));
        QVERIFY(runCli(command).output.startsWith("Wrote the mod"));
    }

    void theSuggestedCommandsCanStartOnThisSystem() {
        installSampleGame(at("steamapps/common/Psychonauts"));
        const QString launcher =
            '"' + QDir::toNativeSeparators(Game(at("game")).folder() + "/AstralatheLauncher.exe") + '"';
        if (runsWindowsPrograms()) {
            QCOMPARE(launchCommands(Game(at("game"))), {launcher});
        } else {
            QCOMPARE(launchCommands(Game(at("game"))).front(), "wine " + launcher);
            QCOMPARE(launchCommands(Game(at("steamapps/common/Psychonauts"))).front(),
                     "xdg-open steam://rungameid/3830");
        }
    }

    void aLevelOfTheGameTakesItsReferencedSceneAlong() {
        const Game game(at("game"));
        const QString pack = game.packPath("ZZAA").value();
        const QByteArray rubble = Pack(pack).levelScenes().at(1).bytes;
        Notes notes;
        saveLevelFile(openLevel(pack, &game, notes), at("work/Saved.plb"));
        for (const QString& path : {pack, at("work/Saved.plb"), at("work/Saved.plb")}) {
            const ExportedMod mod = exportMod(openLevel(path, &game, notes), game, {path, {}, true});
            QCOMPARE(mod.notes.filter("rubble"), Notes());
            QVERIFY(readFile(mod.folder + "/Levels/ZZ_rubble.plb") == rubble);
        }
    }

    void twoModsKeepTheirOwnPropsOfOneName() {
        Level level = newLevel();
        addProp(level, rootNode, "Props/rock.plb", Affine::Identity());
        saveLevelFile(groundLevel(), at("work/props/rock.plb"));
        for (int again = 0; again < 2; ++again) {
            QCOMPARE(filesUnder(exported(level, "First").folder).keys().filter("rock"), {"Props/rock.plb"});
            const auto second = filesUnder(exported(level, "Second").folder);
            QCOMPARE(second.keys().filter("rock"), {"Levels/Second/Props/rock.plb"});
            QVERIFY(second["Levels/Second.plb"].contains("self.meshName='Levels/Second/Props/rock.plb' self.start"));
        }
    }

    void editorOnlyNodesNeverReachAMod() {
        Level level = newLevel();
        const auto plain = filesUnder(exported(level).folder);
        level.add(nodeNamed(level, "floor"), {Helper{"guide", {0, 500, 0}}});
        QVERIFY(filesUnder(exported(level).folder) == plain);
    }

    void theModListKeepsEveryOtherByte() {
        QCOMPARE(withModTurnedOn("A,0\nCourse2,0\n\xE9,1", "Course"), "A,0\nCourse2,0\n\xE9,1\nCourse,1\n");
        QCOMPARE(withModTurnedOn("A,1\r\ncourse , 0 \r\nB,0\r\n", "Course"), "A,1\r\ncourse , 1 \r\nB,0\r\n");
        QCOMPARE(withModTurnedOn("\xEF\xBB\xBF"
                                 "Course,0",
                                 "Course"),
                 "\xEF\xBB\xBF"
                 "Course,1");
        QCOMPARE(withModTurnedOn("Course,1\n", "Course"), "Course,1\n");
        QVERIFY(errorFrom([] { withModTurnedOn(QByteArray("A\0,\0", 4), "Course"); }).contains("UTF-16"));
    }

    void aFolderThatIsNotOursIsLeftAlone() {
        writeFileAndFolders(at("game/modresource/COURSE/mod.json"), "theirs");
        const auto before = filesUnder(at("game"));
        QVERIFY(errorFrom([&] { exported(newLevel()); }).contains("not made by PsyEdit"));
        QVERIFY(filesUnder(at("game")) == before);
    }

    void anEditedScriptIsKeptAndAnUneditedOneFollowsTheSettings() {
        const QString script = exported(newLevel()).folder + "/Scripts/Co/Course.lua";
        exported(withSettings(newLevel(), {.music = "CampNight"}));
        QVERIFY(readFile(script).contains("Ob.theme = 'CampNight'"));

        writeFile(script, "-- mine");
        for (int again = 0; again < 2; ++again) {
            QVERIFY(exported(newLevel()).notes.join(' ').contains("so it was kept"));
            QCOMPARE(readFile(script), "-- mine");
        }
    }

    void whatIsNoLongerNeededGoesAndTheUsersFilesStay() {
        const QString mod = exported(newLevel()).folder;
        writeFile(mod + "/notes.txt", "mine");
        exported(groundLevel());
        QCOMPARE(filesUnder(mod).keys(), QStringList({"Levels/Course.plb", "Scripts/Co/Course.lua", "mod.json",
                                                      "notes.txt", "psyedit-export.json"}));

        const QString built = mod + "/Levels/Course.plb";
        QVERIFY(errorFrom([&] {
                    exportMod(newLevel(), Game(at("game")), {.levelPath = built, .rival = ModOptions::Rival::Replace});
                }).contains("its game build"));
        saveLevelFile(newLevel(), built);
        const auto before = filesUnder(mod);
        QVERIFY(errorFrom([&] { exported(groundLevel()); }).contains("not overwritten"));
        QVERIFY(filesUnder(mod) == before);
    }

    void errorsStopTheExportUnlessTheUserInsists() {
        const QStringList command{
            "export-mod", dataPath("plb/bad_collision_inside_out.plb"), "--game", at("game"), "--name", "Bad"};
        const Run run = runCli(command);
        QVERIFY2(run.status == 1 && run.errors.contains("inside-out"), qPrintable(run.errors));
        QCOMPARE(filesUnder(at("game")).size(), 2);
        QCOMPARE(runCli(command + QStringList{"--force"}).status, 0);
        QVERIFY(QFile::exists(at("game/ModResource/Bad/Levels/Bad.plb")));
    }

    void theF3ScriptKeepsACopyOfEachOfTheUsers() {
        const Game game(at("game"));
        const QString script = at("game/astralathe_lua.lua");
        writeFile(script, "first()");
        QCOMPARE(readFile(*setF3Level(game, "One")), "first()");
        QVERIFY(!setF3Level(game, "Two"));
        QVERIFY(f3Level(game) == "Two" && readFile(script).contains("LoadNewLevel('Two')"));

        const QByteArray added = readFile(script) + "second()";
        writeFile(script, added);
        QCOMPARE(readFile(*setF3Level(game, "Two")), added);
        QCOMPARE(readFile(script + ".bak"), "first()");
    }
};

PSY_TEST_SUITE(ModTest)

} // namespace psy::test

#include "mod_test.moc"
