#include "core/base/files.h"
#include "core/install/game_conventions.h"
#include "core/level/queries.h"
#include "core/project/level_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <random>

namespace psy::test {

class GameConventionsTest : public QObject {
    Q_OBJECT

    static QString install(const QTemporaryDir& folder, const Level& level) {
        return installPack(folder.filePath("game"), "ZZAB", StoredPack{.tail = bytesOf(level)}.bytes());
    }
    static Run convertFor(const QString& game, const QString& out) {
        return runCli({"convert", dataPath("blender/scene.glb"), out, "--game", game});
    }
    static void verifyWords(const QString& path, u32 tag, u32 noNavigation) {
        Notes notes;
        const Level level = readLevelFile(path, notes);
        QVERIFY(!collisionMeshes(level).empty());
        for (const NodeId id : collisionMeshes(level)) {
            QCOMPARE(level[id].collision()->octree.tag, tag);
            for (const plb::Polygon& polygon : level[id].collision()->polygons) {
                QCOMPARE(polygon.navigation, noNavigation);
            }
        }
    }

private Q_SLOTS:
    void aBuildForTheSampleInstallHasItsConventions() {
        const QTemporaryDir folder;
        const QString out = folder.filePath("out.plb");
        const Run run = convertFor(dataPath("game"), out);
        QVERIFY2(run.status == 0 && run.output.contains("leaf count-low, cube centre, slots 04261537"),
                 qPrintable(run.errors));
        QCOMPARE(faultsIn(plbcheck(out, {"--leaf", "count-low", "--cube", "centre", "--slots", "04261537"})), "");
        QVERIFY(!faultsIn(plbcheck(out)).isEmpty());
        verifyWords(out, 7, 0xFF);
    }

    void randomConventionsAreLearnedAndUsed() {
        std::mt19937 random(5);
        for (int round = 0; round < 10; ++round) {
            Conventions truth{static_cast<LeafLayout>(round % 5), static_cast<CubeForm>(random() % 3)};
            std::ranges::shuffle(truth.slotOctants, random);
            truth.root = static_cast<RootPlace>(random() % 2);
            truth.tag = random();
            truth.noNavigation = random();
            const QTemporaryDir folder;
            const QString out = folder.filePath("out.plb");
            const QString pack = install(folder, groundLevel(truth));

            QCOMPARE(convertFor(folder.filePath("game"), out).status, 0);
            QCOMPARE(faultsIn(plbcheck(out, {"--leaf", conventionName(truth.leaf), "--cube", conventionName(truth.cube),
                                             "--slots", conventionName(truth.slotOctants)})),
                     "");
            verifyWords(out, truth.tag, truth.noNavigation);
            const GameConventions learned = learnConventions(Game(pack));
            const bool isCountByte = truth.leaf == LeafLayout::CountByte || truth.leaf == LeafLayout::CountByteSwapped;
            QCOMPARE(learned.undecided, isCountByte ? QStringList{"leaf"} : QStringList());
            QCOMPARE(learned.conventions.countByteTied, isCountByte);
            QCOMPARE(learned.conventions.root, truth.root);
            QVERIFY(!learned.conventions.singleCellOnly);
        }
    }

    void tooLittleEvidenceIsReportedAndBuildsWhatFitsEveryAnswer() {
        const QTemporaryDir folder;
        const QString out = folder.filePath("out.plb");
        install(folder, groundLevel({.leaf = LeafLayout::CountLow, .tag = 3, .singleCellOnly = true}));

        const Run report = runCli({"verify-game", folder.filePath("game"), "--json"});
        const QJsonValue answers = QJsonDocument::fromJson(report.output.toUtf8())["conventions"];
        QCOMPARE(report.status, 0);
        QCOMPARE(answers["leaf"]["value"], "count-low");
        for (const QString question : {"leaf", "tag", "no_navigation", "cube", "slots", "root"}) {
            QCOMPARE(answers[question]["decided"], question != "cube" && question != "slots" && question != "root");
        }

        QVERIFY(convertFor(folder.filePath("game"), out).output.contains("undecided: cube, slots, root"));
        for (const char* cube : {"corner", "centre", "centre-half"}) {
            QCOMPARE(faultsIn(plbcheck(out, {"--leaf", "count-low", "--cube", cube, "--slots", "73512046"})), "");
        }
    }

    void aBuildStopsIfNoLeafLayoutFits() {
        Level level = groundLevel();
        std::ranges::fill(level.edit(nodeNamed(level, "ground")).mesh()->collision->edit().octree.leaves, 0xFFFFFFFF);
        const QTemporaryDir folder;
        install(folder, level);
        const Run run = convertFor(folder.filePath("game"), folder.filePath("out.plb"));
        QCOMPARE(run.status, 2);
        QVERIFY(run.errors.contains("verify-game"));
        QVERIFY(!QFile::exists(folder.filePath("out.plb")));
        QCOMPARE(runCli({"verify-game", folder.filePath("game")}).status, 1);
    }

    void theAnswerIsRememberedUntilAPackChanges() {
        const QTemporaryDir folder;
        const auto installTagged = [&](u32 tag, int day) {
            QFile pack(install(folder, groundLevel({.tag = tag})));
            pack.open(QIODevice::ReadWrite);
            pack.setFileTime(QDate(2020, 1, day).startOfDay(), QFile::FileModificationTime);
            return learnConventions(Game(folder.filePath("game"))).conventions.tag;
        };
        QCOMPARE(installTagged(1, 1), 1U);
        QCOMPARE(installTagged(2, 1), 1U);
        QCOMPARE(installTagged(2, 2), 2U);
    }
};

PSY_TEST_SUITE(GameConventionsTest)

} // namespace psy::test

#include "game_conventions_test.moc"
