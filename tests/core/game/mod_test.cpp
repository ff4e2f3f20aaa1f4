#include "core/author/edit_vars.h"
#include "core/author/place_edits.h"
#include "core/base/files.h"
#include "core/install/extract.h"
#include "core/mod/mod_export.h"
#include "core/mod/mod_folder.h"
#include "core/mod/mod_text.h"
#include "core/project/level_file.h"
#include "core/project/new_level.h"
#include "core/project/open_level.h"
#include "tests/support/fixtures.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace psy::test {

class ModTest : public QObject {
    Q_OBJECT

    QString at(const QString& relativePath) const { return m_folder->filePath(relativePath); }
    ExportedMod exported(const Level& level, const QString& name = "Course") const {
        return exportMod(level, Game(at("game")), {at("work/level.plb"), name});
    }
    static Level withSettings(Level level, const ModSettings& settings) {
        level.components.set(settings);
        return level;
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
        QCOMPARE(files.size(), 6);
        QVERIFY(files.filter("Textures/leveltextures/my_course/").size() == 1);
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
        const QByteArray script = readFile(mod.folder + '/' + ModLayout(text).scriptFile);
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
            QCOMPARE(ModLayout(name).levelName, identifier);
        }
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
        QVERIFY(errorFrom([&] { exportMod(newLevel(), Game(at("game")), {built}); }).contains("its game build"));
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
        QVERIFY(isF3Level(game, "Two") && readFile(script).contains("LoadNewLevel('Two')"));

        const QByteArray added = readFile(script) + "second()";
        writeFile(script, added);
        QCOMPARE(readFile(*setF3Level(game, "Two")), added);
        QCOMPARE(readFile(script + ".bak"), "first()");
    }
};

PSY_TEST_SUITE(ModTest)

} // namespace psy::test

#include "mod_test.moc"
