#include "core/base/files.h"
#include "core/install/extract.h"
#include "core/install/pack.h"
#include "core/install/verify.h"
#include "core/project/open_level.h"
#include "tests/support/fixtures.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace psy::test {

class PackTest : public QObject {
    Q_OBJECT

    static QByteArray platform() { return readFile(dataPath("plb/platform.plb")); }

private Q_SLOTS:
    void bothVersionsListTheSameContents() {
        for (const QString install : {"game", "game_2005"}) {
            const Pack pack(samplePack(install));
            QCOMPARE(pack.index().problem, "");
            QCOMPARE(pack.index().isDiscRelease, install == "game_2005");
            QCOMPARE(pack.index().textures.size(), 6U);
            QCOMPARE(pack.index().classes.size(), 1U);
            QCOMPARE(pack.index().classes[0].name, "Global.Props.Sample");
            QCOMPARE(pack.findTexture("C:/Psychonauts/Resource/TEXTURES/sign.tga")->language, PackTexture::english);
            QVERIFY(pack.texture(*pack.findTexture("textures/water")).frames.size() > 1);
            QCOMPARE(pack.texture(*pack.findTexture("textures/sky_cube")).frames.front().faceCount, 6);

            const std::vector<PackScene> scenes = pack.allScenes();
            QCOMPARE(scenes.size(), 4U);
            QCOMPARE(scenes[1].name, R"(Levels\ZZ_rubble.plb)");
            QVERIFY(scenes[0].scene && scenes[1].scene && scenes[2].scene);
            QVERIFY(scenes[3].isSkipped() && scenes[3].problem.contains("version 304"));
            QVERIFY(readFile(pack.path()).endsWith(scenes[0].bytes + scenes[1].bytes));
        }
    }

    void sizeTellsTheWidthOfFormatOne() {
        const StoredPack stored{{{"wide", 1, 0, 2, 1, 1, "abc.def."}, {"narrow", 1, 0, 2, 1, 1, "abcdef"}}};
        const QTemporaryDir folder;
        const Pack pack(installPack(folder.path(), "ZZAB", stored.bytes()));
        for (const char* name : {"wide", "narrow"}) {
            QVERIFY(decodeFrame(pack.texture(*pack.findTexture(name)).frames[0]).pixels[1] ==
                    (Rgba{'f', 'e', 'd', 255}));
        }
    }

    void noMipCountMeansDownToTheShorterSide() {
        const PackIndex index =
            indexPack(StoredPack{{{"a", 7, 0, 8, 2, 0, QByteArray(16 + 4, 0)}}, {}, {}, true}.bytes());
        QCOMPARE(index.problem, "");
        QCOMPARE(index.textures[0].shape.frames[0].mipCount, 2);
    }

    void anUnknownTextureCostsOnlyItselfUnlessThePackHasNoSizes() {
        StoredPack stored{{{"first"}, {"volume", 0, 2}, {"last"}}, {}, platform()};
        PackIndex index = indexPack(stored.bytes());
        QVERIFY(index.textures[1].problem.contains("type 2"));
        QCOMPARE(index.textures[2].problem, "");
        QCOMPARE(index.tail.size, platform().size());

        stored.isDiscRelease = true;
        index = indexPack(stored.bytes());
        QCOMPARE(index.textures[0].problem, "");
        QVERIFY2(index.problem.contains("'volume'") && index.problem.contains("2005"), qPrintable(index.problem));
    }

    void truncationIsReportedWithItsOffset() {
        for (const QString install : {"game", "game_2005"}) {
            const QByteArray bytes = readFile(samplePack(install));
            for (qsizetype size = 4; size < indexPack(bytes).tail.offset; size += 13) {
                QVERIFY(indexPack(bytes.left(size)).problem.contains("offset"));
            }
        }
        QVERIFY(errorFrom([] { indexPack("CYSP"); }).contains("not a level pack"));
    }

    void extractedLevelOpensTexturedWithNoGame() {
        const QTemporaryDir folder;
        const Extraction done = extractPack(Pack(samplePack()), folder.path());
        extractPack(Pack(samplePack().replace("ZZAA", "common")), folder.path());
        QCOMPARE(done.scenes, 4);
        const QMap<QString, QByteArray> files = filesUnder(folder.path());
        QVERIFY(readFile(samplePack()).endsWith(files["ZZAA.plb"] + files["Levels/ZZ_rubble.plb"]));
        QCOMPARE(files["Props/ancient.plb"].size(), 52);
        QVERIFY(files.contains("textures/water_frame2.dds"));
        QVERIFY(files.value("language1/textures/sign.dds", files["textures/sign.dds"]) != files["textures/sign.dds"]);

        Notes notes;
        const Level level = openLevel(folder.filePath("ZZAA.plb"), nullptr, notes);
        QCOMPARE(notes, Notes());
        QCOMPARE(level.referenced->size(), 1U);
    }

    void extractionStaysInItsFolderAndKeepsWhatIsThere() {
        const QTemporaryDir folder;
        const StoredPack stored{{{R"(..\..\up.dds)"}}, {{"C:/a.plb", "one"}, {"../A.PLB", "two"}, {"mine.plb", "x"}}};
        const Pack pack(installPack(folder.filePath("game"), "ZZAB", stored.bytes()));
        writeFileAndFolders(folder.filePath("x/y/out/mine.plb"), "edited");
        const Extraction done = extractPack(pack, folder.filePath("x/y/out"));
        const QMap<QString, QByteArray> files = filesUnder(folder.filePath("x"));
        QCOMPARE(files.keys(), QStringList({"y/out/a.001.plb", "y/out/a.plb", "y/out/mine.plb", "y/out/up.dds"}));
        QCOMPARE(files["y/out/mine.plb"], "edited");
        QVERIFY(done.notes.join(' ').contains("was kept"));
    }

    void reportHasFailuresWithOffsetsAndNoContent() {
        const QTemporaryDir folder;
        installSampleGame(folder.path());
        const QByteArray cut = readFile(dataPath("plb/hills.plb")).left(2000);
        installPack(folder.path(), "ZZAB",
                    StoredPack{{{"secret", 0, 3}}, {{"secret.plb", cut}}, platform() + "xyz"}.bytes());
        installPack(folder.path(), "ZZAC", "no pack");

        const GameReport report = verifyGame(Game(folder.path()));
        QVERIFY(report.hasErrors());
        QCOMPARE(report.skipped.size(), 1U);
        QCOMPARE(report.failures.size(), 4U);
        QCOMPARE(report.failures[1].item, "model 0");
        QVERIFY(report.failures[1].reason.startsWith("root > mesh > fragment 0: "));
        QCOMPARE(
            readFile(folder.filePath("WorkResource/PCLevelPackFiles/ZZAB.ppf")).mid(report.failures[1].offset, 2000),
            cut);
        const QString all = report.toText() + QJsonDocument(report.toJson()).toJson();
        for (const QString& content :
             QStringList{"secret", "'ground'", "crate", "rubble", "tv_", "Global.", folder.path()}) {
            QVERIFY2(!all.contains(content), qPrintable(content));
        }
        QCOMPARE(report.toJson()["fields"].toObject()["trigger.c"].toObject()["total"], report.counts.triggers);
    }
};

PSY_TEST_SUITE(PackTest)

} // namespace psy::test

#include "pack_test.moc"
