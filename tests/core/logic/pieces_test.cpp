#include "core/author/place_edits.h"
#include "core/level/copy_edits.h"
#include "core/level/settle.h"
#include "core/level/transform_edits.h"
#include "core/logic/pieces.h"
#include "core/mod/playtest_build.h"
#include "core/project/new_level.h"
#include "tests/support/fixtures.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

namespace psy::test {

/// Each piece is put down ahead of the start, turned a quarter, and played as it is.
class PiecesTest : public QObject {
    Q_OBJECT

    /// From the piece's own space: its +Z is the world's +X.
    static Vec3 at(float x, float z) { return {z - 400, 0, -x}; }

    NodeIds put(const QString& id, const Vec3& position = at(0, 0)) {
        return std::ranges::find(pieces(), id, &Piece::id)
            ->add(m_level, rootNode, composeTransform(position, {0, pi / 2, 0}, Vec3::Ones()));
    }

    Player& play() {
        settle(Level(), m_level);
        Notes notes;
        m_player.emplace(buildForPlaytest(m_level, {}, nullptr, notes));
        m_player->wait(0.2);
        return *m_player;
    }

    Level m_level;
    std::optional<Player> m_player;

private Q_SLOTS:
    void init() { m_level = newLevel({}); }
    void cleanup() { QCOMPARE(m_player->faults(), ""); }

    void theKillVolumeSendsRazToTheCheckpoint() {
        put("checkpoint");
        put("kill", at(0, -700));
        Player& raz = play();
        QVERIFY(!raz.walkTo(at(0, -700)));
        raz.wait(5);
        QCOMPARE(raz->screen().deaths, 1);
        PSY_COMPARE_NEAR(raz.feet(), at(0, 0) + Vec3(0, 8, 0), 1);
        QCOMPARE(raz.messages(), QStringList{"Checkpoint"});
    }

    void theDamageVolumeHurtsUntilHeLeaves() {
        put("damage");
        Player& raz = play();
        QVERIFY(raz.walkTo(at(0, 0)));
        raz.wait(2.9);
        QVERIFY(raz.walkTo(at(0, 400)));
        raz.wait(5);
        // On entering, and after 1.5 and 3 seconds.
        QCOMPARE(raz->screen().health, 9.0F);
    }

    void theTeleportersWorkBothWays() {
        put("teleporters");
        Player& raz = play();
        QVERIFY(!raz.walkTo(at(0, 0)));
        raz.wait(1);
        PSY_COMPARE_NEAR(raz.feet(), at(600, -170), 15);
        QVERIFY(!raz.walkTo(at(600, 0)));
        raz.wait(1);
        PSY_COMPARE_NEAR(raz.feet(), at(0, -170), 15);
    }

    void theExitLeaves() {
        put("exit");
        Player& raz = play();
        raz.walkTo(at(0, -200));
        QVERIFY(raz.waitUntil([&] { return raz->status() == Playtest::Status::Left; }));
        QCOMPARE(raz->nextLevel(), "CASA");
    }

    void aCopyOfThePlateAndDoorIsAPairOfItsOwn() {
        transformNodes(m_level, duplicateNodes(m_level, put("plate")), Affine(Eigen::Translation3f(0, 0, 900)));
        Player& raz = play();
        QVERIFY(raz.walkTo(at(-900, 0)));
        raz.wait(1.5);
        PSY_COMPARE_NEAR(raz.positionOf("door_2"), at(-600, -500), 0.1);
        PSY_COMPARE_NEAR(raz.positionOf("door"), at(0, -500), 0.1);
        QVERIFY(raz.walkTo(at(-900, -700)));
        QVERIFY(raz.walkTo(at(0, -700)));
        QVERIFY(!raz.walkTo(at(0, -300), 2));
    }

    void thePlatformCarriesHim() {
        put("platform");
        Player& raz = play();
        // It is back after two ways of 3 seconds and a pause of 1.5.
        raz.wait(7.3);
        QVERIFY(raz.walkTo(at(0, 0)));
        raz.wait(4.5);
        PSY_COMPARE_NEAR(raz.feet(), at(0, -800) + Vec3(0, 30, 0), 25);
    }

    void theAmbushAppearsAndIsCleared() {
        addEntity(m_level, put("ambush").front(), "dummy", Affine::Identity());
        Player& raz = play();
        const auto enemies = [&] { return std::ranges::count(raz->things(), true, &Playtest::Thing::isEnemy); };
        QCOMPARE(enemies(), 0);
        QVERIFY(raz.walkTo(at(0, 0)));
        QCOMPARE(enemies(), 3);
        for (const float x : {-300.0F, 0.0F, 300.0F}) {
            QCOMPARE(raz.messages(), QStringList());
            raz.walkTo(at(x, -330));
            raz.attack();
            raz.wait(0.2);
        }
        QCOMPARE(raz.messages(), QStringList{"All clear!"});
    }

    void theSignGivesItsHint() {
        put("hint");
        Player& raz = play();
        QCOMPARE(raz.messages().size(), 0);
        QVERIFY(raz.walkTo(at(0, 150)));
        QCOMPARE(raz.messages(), QStringList{"Press jump twice to go higher."});
    }

    void theJumpPadLandsHimAtItsMark() {
        put("jump");
        Player& raz = play();
        QVERIFY(raz.waitUntil([&] { return raz.feet().y() > 20; }, 2, {{-Vec3::UnitX()}}));
        raz.wait(2);
        PSY_COMPARE_NEAR(raz.feet(), at(0, -800), 25);
    }

    void theLastGemGivesTheReward() {
        put("collect");
        Player& raz = play();
        QVERIFY(raz.walkTo(at(0, -600)));
        QCOMPARE(raz.messages(), QStringList());
        QVERIFY(!raz.thing("gem_4") && raz.thing("gem_5"));
        QVERIFY(raz.walkTo(at(0, -800)));
        raz.wait(0.2);
        QCOMPARE(raz.messages(), QStringList{"You found them all!"});
    }

    void theMusicChangesOnlyInItsZone() {
        put("music", at(0, -500));
        Player& raz = play();
        QVERIFY(raz.walkTo(at(0, -500)));
        QCOMPARE(raz->screen().music, "Nightmare");
        QVERIFY(raz.walkTo(at(0, 400)));
        QCOMPARE(raz->screen().music, "");
    }
};

PSY_TEST_SUITE(PiecesTest)

} // namespace psy::test

#include "pieces_test.moc"
