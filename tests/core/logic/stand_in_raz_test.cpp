#include "tests/core/logic/scripted_level.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

namespace psy::test {

/// Where Raz starts and dies, what he sets off, and the game's own classes.
class StandInRazTest : public QObject {
    Q_OBJECT

    using Status = Playtest::Status;

    static constexpr const char* reportsTriggers = R"(
        function Ob:onEnteredTriggerVolume(name, who) say(who.Name, 'in', name == ball and 'ball' or name) end
        function Ob:onExitedTriggerVolume(name, who) say(who.Name, 'out', name == ball and 'ball' or name) end
        function Ob:onCrossedTriggerPlane(name, who, fromBack) say(name, fromBack) end)";

    static bool respawns(Player& player) {
        return player.waitUntil([&] { return player->status() == Status::Dying; }) &&
               player.waitUntil([&] { return player->status() == Status::Playing; });
    }

private Q_SLOTS:
    void razStartsAtTheFirstPlaceThatThereIs() {
        ScriptedLevel level;
        QCOMPARE(Player(level.playable).feet(), Vec3::Zero());
        const QByteArray defaults = "Ob.defaultX, Ob.defaultY, Ob.defaultZ = 10, 20, 30";
        level.run("Global:setPlayerRespawnPointName('flag') Yield() Global:save('teleport', 'door', 'levelLoad')",
                  defaults);
        QCOMPARE(Player(level.playable).feet(), Vec3(10, 20, 30));

        level.entity("start", "gen_DartStart", {100, 80, 0}, {}, 90);
        level.entity("flag", "dummy", {200, 80, 0}, "self.bDontSnap=1");
        level.entity("door", "dummy", {300, 0, 0});
        Player player(level.playable);
        PSY_COMPARE_NEAR(player.feet(), Vec3(100, 0, 0), 1e-3);
        PSY_COMPARE_NEAR(player->raz().heading(), Vec3::UnitX(), 1e-5);
        player.wait(1.0 / 60);
        QCOMPARE(Player(level.playable, {.saved = player->savedGame()}).feet(), Vec3(200, 80, 0));
        player.wait(1.0 / 60);
        Player arrived(level.playable, {.saved = player->savedGame()});
        QCOMPARE(arrived.feet().x(), 300);
        QCOMPARE(Player(level.playable, {.saved = arrived->savedGame()}).feet().x(), 200);

        const Affine chosen = composeTransform({-70, 0, 5}, {0, pi, 0}, Vec3::Ones());
        Player fromHere(level.playable, {.start = chosen, .saved = player->savedGame()});
        PSY_COMPARE_NEAR(fromHere.feet(), Vec3(-70, 0, 5), 1e-3);
        PSY_COMPARE_NEAR(fromHere->raz().heading(), -Vec3::UnitZ(), 1e-5);

        level.playable.name = "Yam";
        level.scriptClass("Ya/Yam", "LevelScript", "");
        QCOMPARE(Player(level.playable, {.saved = arrived->savedGame()}).feet().x(), 100);
    }

    void anArrivalIsForTheLevelThatIsLoaded() {
        ScriptedLevel level;
        level.entity("door", "dummy", {300, 0, 0});
        level.run("Global:save('teleport', 'door', 'levelLoad') LoadNewLevel('yam')");
        Player leaving(level.playable);
        leaving.wait(0.1);
        QCOMPARE(Player(level.playable, {.saved = leaving->savedGame()}).feet().x(), 0);
        level.playable.name = "Yam";
        level.scriptClass("Ya/Yam", "LevelScript", "");
        QCOMPARE(Player(level.playable, {.saved = leaving->savedGame()}).feet().x(), 300);
    }

    void aTurnedBoxIsEnteredAtItsOwnSides() {
        ScriptedLevel level;
        level.trigger("box", {1000, 0, 0}, {Vec3(-100, 0, -100), Vec3(100, 10, 100)}, 45);
        level.trigger("high", {500, 160, 0});
        level.run("RegisterTriggerVolume(self, 'box') RegisterTriggerVolume(self, 'high')", reportsTriggers);
        Player player(level.playable);
        const Playtest::Input creep{{Vec3(0.1F, 0, 0)}};
        QVERIFY(player.waitUntil([&] { return player.messages().size() == 1; }, 20, creep));
        QVERIFY(std::abs(player.feet().x() - (1000 - 141.4F)) < 1.5F);
        QVERIFY(player.waitUntil([&] { return player.messages().size() == 2; }, 20, creep));
        QVERIFY(std::abs(player.feet().x() - (1000 + 141.4F)) < 1.5F);
        // Inside the upright box around it, but past its side.
        QVERIFY(player.walkTo({1100, 0, 100}) && player.walkTo({1200, 0, 100}));
        QCOMPARE(player.messages(), (QStringList{"Dart in box", "Dart out box"}));
    }

    void aFastRazSkipsNoThinTriggerAndATeleportCrossesNone() {
        ScriptedLevel level;
        const Box3 sheet(Vec3(0, 0, -200), Vec3(0, 500, 200));
        level.trigger("second", {1030, 0, 0}, sheet);
        level.trigger("first", {1010, 0, 0}, sheet);
        level.trigger("plane", {1500, 0, 0}, sheet, 0, Vec3::UnitX());
        level.trigger("aside", {1600, 0, 900}, sheet, 0, Vec3::UnitX());
        level.run(R"(for _, name in {'second', 'first', 'plane', 'aside'} do RegisterTriggerVolume(self, name) end
                     ball = TriggerSphere_New(1850, 100, 0, 5) Trigger_RegisterListener(ball, self)
                     ShootEntityAtTarget(raz, 0, 0, 0, 2000, 0, 0, 0.2) self:sleep(1)
                     raz:setPosition(0, 0, 0) self:sleep(1) say('back')
                     UnregisterTriggerVolume(self, 'first') TriggerSphere_Delete(ball)
                     ShootEntityAtTarget(raz, 2000, 0, 0, 0, 0, 0, 0.2))",
                  reportsTriggers);
        Player player(level.playable);
        player.wait(3);
        QCOMPARE(player.messages().join(", "),
                 "Dart in first, Dart out first, Dart in second, Dart out second, plane 1, Dart in ball, "
                 "Dart out ball, back, plane 0, Dart in second, Dart out second");
    }

    void aSphereFollowsItsOwnerAndEnemiesEnterBoxesToo() {
        ScriptedLevel level;
        level.entity("post", "dummy", {1000, 0, 0});
        level.trigger("box", {-900, 0, 0});
        level.run(R"(local post = fso('post')
                     ball = TriggerSphere_New(0, 50, 300, 20, post) Trigger_RegisterListener(ball, self)
                     post:setPosition(300, 0, 0) self:sleep(0.1) say(Trigger_ContainsEntity(ball, raz))
                     post:setOrientation(0, -90, 0) self:sleep(0.1) say(Trigger_ContainsEntity(ball, raz))
                     post:killSelf()
                     RegisterTriggerVolume(self, 'box')
                     local bear = SpawnScript('Global.Enemies.Bear', 'bear')
                     bear:setPosition(-900, 300, 0) SnapEntityToGround(bear) bear:scriptSpawned()
                     say(Trigger_ContainsEntity(TriggerOBB_Lookup(nil, 'box'), bear), TriggerOBB_Lookup(nil, 'no')))",
                  reportsTriggers);
        Player player(level.playable);
        player.wait(2);
        QCOMPARE(player.messages().join(", "), "0, Dart in ball, 1, 1 nil, bear in box");
        QCOMPARE(player.faults(), "");
    }

    void aThrowLandsAtItsTargetHoweverHeSteers_data() {
        QTest::addColumn<float>("seconds");
        QTest::newRow("short") << 0.9F;
        QTest::newRow("faster than he can fall") << 6.0F;
    }

    void aThrowLandsAtItsTargetHoweverHeSteers() {
        QFETCH(float, seconds);
        ScriptedLevel level;
        level.solid({Vec3(1400, 0, 500), Vec3(1600, 300, 700)});
        level.run("ShootEntityAtTarget(raz, 0, 0, 0, 1500, 300, 600, " + QByteArray::number(seconds) + ")");
        Player player(level.playable);
        player.wait(1.0 / 60);
        player.wait(seconds / 2, {{Vec3::UnitZ(), true}});
        PSY_COMPARE_NEAR(player.feet(), Vec3(750, 150 + 2700 * seconds * seconds / 8, 300), 1);
        player.wait(seconds / 2, {{Vec3::UnitZ()}});
        player.wait(1);
        PSY_COMPARE_NEAR(player.feet(), Vec3(1500, 300, 600), 1);
    }

    void damageHasAPauseAndKillsAtNoHealth() {
        ScriptedLevel level;
        level.run(R"(for _, event in {'DartDie', 'RazRespawn', 'RazRespawnDone'} do
                         raz:addSpamListener(event, self)
                     end
                     self:sendMessage(raz, 'DamageDart', 5) self:sendMessage(raz, 'DamageDart', 5)
                     self:sleep(2) raz:adjustHealth(2) self:sleep(1) raz:adjustHealth(99)
                     self:sleep(1) raz:setPosition(700, 0, 0) self:sendMessage(raz, 'DamageDart', 12)
                     self:sleep(3) raz:setState('Respawn'))",
                  R"(function Ob:listenerDartDie() say('die') end
                     function Ob:listenerRazRespawn() say('respawn') end
                     function Ob:listenerRazRespawnDone() say('done') end)");
        Player player(level.playable);
        for (const float health : {7.0F, 7.0F, 9.0F, 12.0F}) {
            player.wait(0.9);
            QCOMPARE(player->screen().health, health);
        }
        QVERIFY(respawns(player));
        QCOMPARE(player.feet(), Vec3::Zero());
        player.wait(4);
        QCOMPARE(player.messages().join(' '), "die respawn done respawn done");
        QVERIFY(player->screen().deaths == 1 && player->screen().health == 12 && player->screen().fade.w() == 0);
        QCOMPARE(player.faults(), "");
    }

    void fallingOutIsADeathAndAStartWithNoFloorIsExplained() {
        ScriptedLevel level(300);
        level.trigger("deep", {0, -9000, 0}, {Vec3(-9000, 0, -9000), Vec3(9000, 10, 9000)});
        level.run("RegisterTriggerVolume(self, 'deep')", reportsTriggers);
        Player player(level.playable);
        player.wait(1, {{Vec3::UnitX()}});
        QVERIFY(respawns(player));
        QCOMPARE(player.feet(), Vec3::Zero());
        QCOMPARE(player.messages().first(), "Dart in deep");
        QCOMPARE(player.faults(), "");

        Player falling(ScriptedLevel(0).playable);
        QVERIFY(respawns(falling) && respawns(falling));
        QCOMPARE(falling.faults(), "Raz died before he reached a floor. Is there one below where he starts?");
        QCOMPARE(falling->screen().messages, QStringList{falling.faults()});
    }

    void theClassesWithABoxWorkThroughItAlone() {
        ScriptedLevel level;
        level.entity("flag", "GEN_respawnpoint", {500, 0, 50});
        level.entity("thorns", "Global.Props.DamageTriggerVolume", Vec3::Zero());
        level.entity("pit", "Global.Props.DeathPlane", Vec3::Zero());
        level.entity("hop", "Global.Props.Teleporter", Vec3::Zero(),
                     "self.dx=-2000 self.dy=90 self.dz=0 self.dox=0 self.doy=90 self.doz=0");
        level.entity("exit", "Global.Props.Teleporter", Vec3::Zero(), "self.destLevel='CASA'");
        Player bare(level.playable);
        QVERIFY(bare.walkTo({2000, 0, 0}));
        QCOMPARE(bare.faults().split('\n').size(), 5);
        QVERIFY(bare.faults().startsWith("“flag” does nothing, because there is no trigger named “tv_flag”."));

        level.trigger("tv_flag", {500, 0, 0});
        level.trigger("tv_thorns", {1000, 0, 0});
        level.trigger("TV_Pit", {1500, 0, 0});
        level.trigger("tv_hop", {500, 0, 1000});
        level.trigger("tv_exit", {-1000, 0, 0});
        Player player(level.playable);
        QVERIFY(player.walkTo({1000, 0, 0}));
        player.wait(1);
        QCOMPARE(player->screen().health, 10);
        QVERIFY(!player.walkTo({2000, 0, 0}) && respawns(player));
        PSY_COMPARE_NEAR(player.feet(), Vec3(500, 0, 50), 1e-3);
        QVERIFY(!player.walkTo({500, 0, 2000}));
        PSY_COMPARE_NEAR(player.feet(), Vec3(-2000, 0, 0), 1e-3);
        PSY_COMPARE_NEAR(player->raz().heading(), Vec3::UnitX(), 1e-5);
        QVERIFY(!player.walkTo(Vec3::Zero()));
        QCOMPARE(player->nextLevel(), "CASA");
        QCOMPARE(player.faults(), "");
    }

    void pickupsAreTakenAndEnemiesDefeatedOneAtATime() {
        ScriptedLevel level;
        const NodeId card = level.entity("card", "Global.Collectibles.PSIChallengeCard", {500, 100, 0});
        level.entity("hidden", "global.collectibles.figment", {1000, 0, 0});
        level.entity("far", "Global.Enemies.CensorMelee", {1200, 0, 0});
        level.entity("near", "Global.Enemies.Bear", {1100, 0, 0});
        level.run(R"(local card, far = fso('card'), fso('far')
                     fso('hidden'):hide()
                     while IsDead(card) == 0 do Yield() end say('card')
                     while IsDead(far) == 0 do Yield() end fso('hidden'):show())");
        Player player(level.playable);
        QCOMPARE(player.thing("card")->source, card);
        player.attack();
        QVERIFY(!player->enemyInReach() && player.thing("near")->isEnemy);
        QVERIFY(player.walkTo({1000, 0, 0}));
        QVERIFY(!player.thing("card") && !player.thing("hidden")->isVisible);
        QCOMPARE(player->enemyInReach()->name, "near");
        player.attack();
        player.wait(0.5);
        QCOMPARE(player->enemyInReach()->name, "far");
        player.attack();
        player.wait(0.1);
        QVERIFY(player->things().empty());
        QCOMPARE(player.texts(Player::Kind::Game).join(' '),
                 "Raz takes “card”. Raz defeats “near”. Raz defeats “far”. Raz takes “hidden”.");
        QCOMPARE(player.messages(), QStringList{"card"});
    }

    void moodBoxesCountFromOneWithNoGap() {
        ScriptedLevel level;
        level.trigger("tv_MOOD_COMBAT1", {500, 0, 0});
        level.trigger("tv_MOOD_HIGH2", {1000, 0, 0});
        level.trigger("cave", {1500, 0, 0});
        level.script("Ob.tAmbientSoundLoops = {cave = {soundCueName = 'Drips'}}");
        Player player(level.playable);
        QVERIFY(player.walkTo({2000, 0, 0}));
        QCOMPARE(player.texts(Player::Kind::Sound), (QStringList{"Mood of the music: COMBAT", "Ambience: Drips"}));
    }
};

PSY_TEST_SUITE(StandInRazTest)

} // namespace psy::test

#include "stand_in_raz_test.moc"
