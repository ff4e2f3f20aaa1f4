#include "tests/core/logic/scripted_level.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

namespace psy::test {

/// Classes, stages, states and the other means of a script, and what the stand-in does with a script that misuses them.
class StandInScriptsTest : public QObject {
    Q_OBJECT

    using Status = Playtest::Status;

private Q_SLOTS:
    void eachStageRunsForAllObjectsBeforeTheNext() {
        QByteArray hooks;
        for (const QByteArray hook : {"onSpawn", "onPreBeginLevel", "onBeginLevel", "onPostBeginLevel", "onEndLevel"}) {
            hooks += "function Ob:" + hook + "() %Ob.Parent." + hook + "(self) PrintMessage(self.Name .. ' " + hook +
                     "' .. (self.size or '')) end\n";
        }
        ScriptedLevel level;
        level.scriptClass("Ya/Crate", "scriptbase", "Ob.size = 1\n" + hooks);
        level.entity("a", "YA.crate", Vec3::Zero(), "self.size=2 self.other='x y'");
        level.script(hooks + R"(
            function Ob:onTimer() SpawnScript('Ya.Crate', 'b', 'self.size=3') self:loadNewLevel('CASA') end
            function Ob:onFirstTimeInLevel() self:createTimer(100, 'go') end)");
        Player player(level.playable);
        player.wait(1);
        QCOMPARE(player.faults(), "");
        QCOMPARE(player.messages().join(", "),
                 "LevelScript onSpawn, a onSpawn2, LevelScript onPreBeginLevel, a onPreBeginLevel2, "
                 "LevelScript onBeginLevel, a onBeginLevel2, LevelScript onPostBeginLevel, a onPostBeginLevel2, "
                 "b onSpawn3, b onPreBeginLevel3, b onBeginLevel3, b onPostBeginLevel3, "
                 "LevelScript onEndLevel, a onEndLevel2, b onEndLevel3");
        QCOMPARE(player->status(), Status::Left);
        QCOMPARE(player->nextLevel(), "CASA");

        Player again(level.playable, {.saved = player->savedGame()});
        again.wait(1);
        QCOMPARE(again->status(), Status::Playing);
    }

    void statesSleepRepeatAndReplaceEachOther() {
        ScriptedLevel level;
        level.run("self:sleep(0.5) say(floor(GetGameTimeSecs() * 60 + 0.5))\n"
                  "self:setState('Again') say('goes on') Yield() say('never')",
                  R"(function Ob:endStateMain() say('end') end
                     function Ob:beginStateAgain() say('begin') self.runs = 0 end
                     function Ob:stateAgain()
                         self.runs = self.runs + 1
                         say('run', self.runs)
                         if self.runs == 3 then self:setState(nil) end
                     end)");
        Player player(level.playable);
        player.wait(2);
        QCOMPARE(player.faults(), "");
        QCOMPARE(player.messages().join(", "), "31, end, begin, goes on, run 1, run 2, run 3");
    }

    void timersFireAgainAndAgainUntilKilled() {
        ScriptedLevel level;
        level.run("self:createTimer(250, 'a') self:createTimerSecs(0.4, 'b') self:sleep(0.9) self:killTimer('a')",
                  "function Ob:onTimer(id) say(id, floor(GetGameTimeSecs() * 60 + 0.5) - 1) end");
        Player player(level.playable);
        player.wait(1.5);
        QCOMPARE(player.messages().join(", "), "a 15, b 24, a 30, a 45, b 48, b 72");
    }

    void messagesCarryDataAndTheirSenderAndARemovedObjectStops() {
        ScriptedLevel level;
        level.scriptClass("Ya/Bell", "ScriptBase", R"(
            function Ob:onRing(data, sender) say(data, sender.Name, self.Type) self:createTimer(100, 't') end
            function Ob:onTimer() say('tick') end)");
        level.run(R"(local bell = SpawnScript('Ya.Bell', 'bell')
                     self:sendMessage(fso('bell'), 'Ring', 7)
                     self:sleep(0.15)
                     say(IsDead(bell))
                     bell:killSelf()
                     say(IsDead(bell), FindScriptObject('bell', 1))
                     bell:setPosition(1, 2, 3))");
        Player player(level.playable);
        player.wait(1);
        QCOMPARE(player.messages().join(", "), "7 LevelScript Ya.Bell, tick, 0, 1 nil");
        QCOMPARE(player.faults(), "setPosition does nothing, because “bell” has been removed.");
        QVERIFY(player->things().empty());
    }

    void savedValuesOutlastTheRunAndAreasShareThem() {
        ScriptedLevel level;
        level.run(R"(say(Global:load('n'), Global:load('n', 'Ya'), Global:load('n', 'YA'), Global:loadGlobal('t'),
                         Global:load('gone'), Global.notSaved.x)
                     Global:save('n', 0.1) Global:saveGlobal('t', '12') Global.notSaved.x = 1
                     Global:save('gone', 1) Global:save('gone', nil)
                     say(type(Global:load('n')), type(Global:loadGlobal('t'))))");
        Player first(level.playable);
        first.wait(0.1);
        QCOMPARE(first.messages(), (QStringList{"nil nil nil nil nil nil", "number string"}));
        Player second(level.playable, {.saved = first->savedGame()});
        second.wait(0.1);
        QCOMPARE(second.messages().first(), "0.1 0.1 nil 12 nil nil");
    }

    void theScreenShowsMessagesFadesFogAndMusic() {
        ScriptedLevel level;
        level.run("PrintMessage('caf\xE9') local sign = DisplayText('stays', 0, 0)\n"
                  R"(PlaySound(nil, LoadSound('YouWin')) EnablePower(kPOWER_LEVITATION)
                     SetDistanceFogColor(0.1, 0.2, 0.3) SetDistanceFogRange(100, 900) SetDistanceFogEnable(1)
                     self:overrideTheme('Asylum')
                     FadeToColor(255, 0, 0, 0, nil, 255, 0, 0, 255, nil, 2)
                     self:sleep(5)
                     self:restoreTheme() SetDistanceFogEnable(0) cs:fadeIn(1, 1) RemoveText(sign))",
                  "Ob.theme = 'Catwalks'");
        Player player(level.playable);
        const Playtest::Screen& screen = player->screen();
        QCOMPARE(screen.music, "Catwalks");
        player.wait(0.5 + 1.0 / 60);
        QCOMPARE(screen.messages, (QStringList{"café", "stays"}));
        QVERIFY(screen.fade.isApprox(Vec4(1, 0, 0, 0.25F)));
        QVERIFY(screen.fog && screen.fog->colour == Vec3(0.1F, 0.2F, 0.3F) && screen.fog->start == 100 &&
                screen.fog->end == 900);
        QCOMPARE(screen.music, "Asylum");
        player.wait(5);
        QCOMPARE(screen.messages, QStringList{"stays"});
        QVERIFY(!screen.fog && std::abs(screen.fade.w() - 0.5F) < 1e-4F);
        player.wait(1);
        QVERIFY(screen.messages.isEmpty() && screen.fade.w() == 0);
        QCOMPARE(player.texts(Player::Kind::Sound).join(", "),
                 "Music: Catwalks, Sound: YouWin, Music: Asylum, Music: Catwalks");
        QCOMPARE(player.texts(Player::Kind::Game), QStringList{"Power given: Levitation"});
    }

    void aCutsceneTakesTheCameraAndHoldsRaz() {
        ScriptedLevel level;
        level.scriptClass("Ya/YardCutscenes", "Global.Camera.CutsceneScript", R"(
            function Ob:stateIntro()
                self:cutTo(0, 0, 0, 0, 0, 0) self:cutTo(600, 0, 0, 0, 0, 0, 60)
                self:camPathTo(0, 0, 0, 0, 0, 0, nil, 1, 0, 0, 1)
                self:sendMessage(raz, 'DamageDart', 3)
                say(Global.levelScript:isCutscenePlaying())
                self:setState('CleanupCSIntro')
            end
            function Ob:stateCleanupCSIntro() self:endCutscene() end)");
        level.run("cs:runCutscene('Intro', 1) say(self:isCutscenePlaying())");
        Player player(level.playable);
        player.wait(32.0 / 60, {{Vec3::UnitX()}});
        PSY_COMPARE_NEAR(player->screen().camera->pose.translation(), Vec3(300, 0, 0), 1e-3);
        QCOMPARE(player->screen().camera->fieldOfView, 30);
        player.wait(28.0 / 60, {{Vec3::UnitX()}});
        QVERIFY(player.feet().x() < 5);
        player.wait(1, {{Vec3::UnitX()}});
        QVERIFY(player.feet().x() > 400);
        QCOMPARE(player.messages(), (QStringList{"1", "0"}));
        QCOMPARE(player->screen().health, 12);
        QVERIFY(!player->screen().camera);
        QCOMPARE(player.faults(), "");
    }

    void entitiesTurnFadeAndSleepWithTheirDomain() {
        ScriptedLevel level;
        level.entity("a", "dummy", Vec3::Zero());
        level.entity("b", "dummy", {100, 0, 0});
        const NodeId cave = level.playable.scene.add(rootNode, {plb::DomainBody{"cave"}});
        level.playable.scene.relink(NodeIds{level.entity("c", "dummy", {0, 0, 70}, {}, 90)}, cave);
        level.run(R"(fso('a'):rotateLSO(180, 'Y', 2) SetEntityAlpha(fso('a'), 0, 1.5)
                     RotateTowards2D(fso('b'), 0, 50, 0, 20000) DomainSleep('cave', 1) DomainSleep('none', 1)
                     self:sleep(2) DomainSleep('cave', 0) raz:setEverything(fso('c')))");
        Player player(level.playable);
        player.wait(61.0 / 60);
        PSY_COMPARE_NEAR(player.thing("a")->pose.linear().col(2), Vec3::UnitX(), 1e-5);
        PSY_COMPARE_NEAR(player.thing("b")->pose.linear().col(2), -Vec3::UnitX(), 1e-5);
        QVERIFY(player.thing("a")->isVisible && player.thing("b")->isVisible && !player.thing("c")->isVisible);
        player.wait(1.5);
        QVERIFY(!player.thing("a")->isVisible && player.thing("c")->isVisible);
        PSY_COMPARE_NEAR(player.feet(), Vec3(0, 0, 70), 1e-3);
        PSY_COMPARE_NEAR(player->raz().heading(), Vec3::UnitX(), 1e-5);
    }

    void eachPauseOfTheControlsNeedsItsEnd() {
        ScriptedLevel level;
        level.run(R"(PausePlayerControls(1) self:dontRunPlayerControls(1) self:sleep(1) PausePlayerControls(0)
                     self:sleep(1) self:dontRunPlayerControls(0) raz:doNothing()
                     self:sleep(1) raz:goToDefaultState() SetPlayerMovementScale(0.5))");
        Player player(level.playable);
        player.wait(1.0 / 60);
        player.wait(3, {{Vec3::UnitX(), true}});
        QCOMPARE(player.feet(), Vec3::Zero());
        player.wait(1, {{Vec3::UnitX()}});
        // At 300 a second, less what speeding up at 6000 costs.
        QVERIFY(std::abs(player.feet().x() - (300 - 7.5F)) < 2);
    }

    void theOtherCallsOfTheGamesScriptsAreAccepted() {
        ScriptedLevel level;
        level.entity("door", "Global.Props.SimpleDoor", {900, 0, 0}, "self.bForceSimulate=1");
        level.run(R"(local door, points = fso('door'), {}
            points[0] = {xpos = 0, ypos = 0, zpos = 0} points[1] = {xpos = 500, ypos = 0, zpos = 0}
            self:addTutorialBox('box') door:sayLine('line', 1) DeletePrintMessages() print('printed', 1, nil)
            LoadSoundData('CA') StopSound(PlaySound(door, 'YouWin', 1)) self:setLevelTheme('A') self:stopLevelTheme()
            MoveCameraToIdeal() self:startPlayer() door:makeInvisible() door:makeVisible() door:open(1, 1) door:close()
            raz:loadAnim('Anims/DartNew/Listen.jan', 0.1, 0) while GetAnimCompletion(raz) < 1 do Yield() end
            DisablePower(kPOWER_ALL) MapPowerToButton(kPOWER_SHIELD, kQUICKPICK_WHITE) cs:fadeToBlack(0.1, 1)
            SetHeightFogEnable(1) SetHeightFogRange(0, 9) SetViewportFarZ(9) SetSkyBox('a.plb') SetVelocity(door, 0, 0, 0)
            SetSimulationCullDistance(door, 0) SetEntityFlag(door, ENTITY_NOSIMULATE, 0)
            SetPhysicsFlag(door, PHYSICS_APPLYGRAVITY, 0) Global:clearPlayerRespawnPointName('YA')
            local ball = TriggerSphere_New(0, 0, 0, 9) Trigger_UnregisterListener(ball, self)
            local path = CreateAbsolutePath(door, 9, kSPLINEPATH_ONCE, points)
            SplineForceMove(door, 1) SplineUnidirectional(door, 1) SplineOrientationFlag(door, 1)
            SplinePositionAtWaypoint(door, 1) DetachFromSpline(door) DestroyPath(path)
            SetCamera(kCAMERA_SCRIPT) SetCameraPosition(1, 2, 3) SetCameraOrientation(0, 0, 0) SetCameraFieldOfView(90)
            local keys = CreateCameraPath(points, 1, 0, 0) RunCameraPath(keys, 1) DeleteCameraPath(keys) ClearCameraPath()
            AttachCameraToEntity(nil) CameraStartShakePeriodic(1, 0, 0, 5, 5, 5, 50) RestoreChaseCameraSettings()
            Global.camControl:removeCam(Global.camControl:pushAndSetChase(self, 500, 10))
            cs:camPathWait() cs:placeChar(raz, 7, 0, 0, 0, 0, 0) cs:getChaseIdeal() say(GetCameraPosition())
            self:beginCutscene('Old', door) function door:stateCleanupCSOld() say('over') self:setState(nil) end
            self:endCutscene('Old'))");
        Player player(level.playable);
        player.wait(5);
        QCOMPARE(player.faults(), "");
        QCOMPARE(player.messages(), (QStringList{"box", "line", "1 2 3", "over"}));
        QVERIFY(player.texts(Player::Kind::Game).contains("printed 1 nil"));
        QCOMPARE(player.positionOf("door"), Vec3(500, 0, 0));
        QCOMPARE(player.feet().x(), 7);
    }

    void aRuleThatFiresIsLogged() {
        ScriptedLevel level;
        level.playable.rules = {{5, 0}, {9, 2}};
        level.run("self:sleep(1) self:traceRule(2) self:traceRule(0) self:traceRule(3)", "function Ob:traceRule() end");
        Player player(level.playable);
        player.wait(2);
        QCOMPARE(player.log().size(), 1U);
        QVERIFY(player.log()[0].rule == (RulePlace{9, 2}));
        QCOMPARE(player.log()[0].seconds, 61.0 / 60);
    }

    void whatTheGameWouldRefuseIsAnErrorAtItsLine_data() {
        QTest::addColumn<QByteArray>("methods");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const QByteArray& body, int line, const char* words) {
            QTest::newRow(name) << "function Ob:onBeginLevel()\n" + body + " end" << line << words;
        };
        const QByteArray parent = "%Ob.Parent.onBeginLevel(self)\n";
        row("unlisted function", parent + "MakeCoffee()", 4, "MakeCoffee");
        row("unlisted method", parent + "\nGlobal.player:fly()", 5, "fly");
        row("sleep", parent + "self:sleep(1)", 4, "sleep waits, which is possible only within a state");
        row("Yield in beginState", parent + "self:setState('A') end function Ob:beginStateA()\nYield()", 5,
            "Yield waits");
        row("cs too early", "Global.cutsceneScript:fadeIn(1)", 3, "cutsceneScript");
        row("no parent call", "", 0, "onBeginLevel of the class Ya.Yard must call");
        row("no such parent", parent + "CreateObject('Ya.Nothing')", 4, "There is no class Ya.Nothing");
        row("checkpoint", "Global:setPlayerRespawnPointName('gone')\n" + parent, 4, "The checkpoint “gone”");
        row("arrival", "Global:save('teleport', 'door', 'levelLoad')\n" + parent, 4, "arrive at “door”");
        row("syntax", "\nx = = 1", 4, "=");
        row("endless spawns", parent + "while 1 do SpawnScript('dummy', 'd') end", 4, "objects");
        row("endless spheres", parent + "while 1 do TriggerSphere_New(0, 0, 0, 9) end", 4, "spheres");
        row("endless saves", parent + "for n = 1, 1e9 do Global:save(n, strrep('x', 9999)) end", 4, "saved game");
    }

    void whatTheGameWouldRefuseIsAnErrorAtItsLine() {
        QFETCH(QByteArray, methods);
        QFETCH(int, line);
        QFETCH(QString, words);
        ScriptedLevel level;
        level.script(methods);
        Player player(level.playable);
        player.wait(0.1);
        QCOMPARE(player->status(), Status::Failed);
        const Playtest::LogEntry& error = player.log().back();
        QVERIFY2(error.kind == Player::Kind::Error && error.text.contains(words), qPrintable(error.text));
        QCOMPARE(error.line, line);
        QCOMPARE(error.file, line > 0 ? ScriptedLevel::file : "");
    }

    void anErrorInAStateNamesTheDesignersFileAndEndsTheRun() {
        ScriptedLevel level;
        level.run("self:sleep(1)\nself:sendMessage(self, 'Nap')", "function Ob:onNap() self:sleep(1) end");
        level.playable.scripts[ScriptedLevel::file].source = "/levels/My yard.lua";
        Player player(level.playable);
        player.wait(2);
        QCOMPARE(player.faults(), "My yard.lua, line 6: sleep waits, which is possible only within a state.");
        player.wait(1, {{Vec3::UnitX()}});
        QCOMPARE(player.feet().x(), 0);
    }

    void aCallWithWrongArgumentsDoesNothingAndSaysSoOnce() {
        ScriptedLevel level;
        level.entity("post", "dummy", {1, 2, 3});
        level.entity("odd", "Some.Unknown", Vec3::Zero(), "self.a=kNOWHERE.b");
        level.run(R"(local post = fso('post')
                     for n = 1, 3 do SetEntityVisible(post) SetEntityVisible(post, 0, 0) end
                     SetEntityVisible(fso('typo'), 0)
                     post:setPosition(0 / 0, 0, 0) raz:setPosition(0, 1 / 0, 0))");
        Player player(level.playable);
        player.wait(0.1);
        QStringList faults = player.faults().split('\n');
        QCOMPARE(faults.takeFirst(), "The class Some.Unknown is not known, so its entities do nothing here.");
        QVERIFY(faults.takeFirst().startsWith("The variables of “odd” could not all be set"));
        QCOMPARE(faults.first(4).join('\n'),
                 "SetEntityVisible does nothing, because it is given the wrong number of arguments: 1.\n"
                 "SetEntityVisible does nothing, because it is given the wrong number of arguments: 3.\n"
                 "There is no entity named “typo”.\n"
                 "SetEntityVisible does nothing, because its argument 1 cannot be nil.");
        QCOMPARE(faults.size(), 6);
        QVERIFY(player.thing("post")->isVisible);
        QCOMPARE(player.positionOf("post"), Vec3(1, 2, 3));
        QCOMPARE(player.feet(), Vec3::Zero());
    }

    void aBorrowedMethodCannotTakeRazAway() {
        ScriptedLevel level;
        level.run("CreateObject('Global.Collectibles.Figment').onEnteredTriggerVolume(raz, 'box', raz)");
        Player player(level.playable);
        player.wait(1, {{Vec3::UnitX()}});
        QVERIFY(player.feet().x() > 500);
    }

    void floodsAndHugeNumbersStayWithinBounds() {
        ScriptedLevel level;
        level.model("slab", {Vec3(-200, -20, -200), Vec3(200, 0, 200)});
        level.entity("slab", "Global.Props.Geometry", {0, 10, 0}, "self.meshName='slab.plb' self.startCollidee=1");
        level.run(R"(PrintMessage(strrep('x', 100000))
                     for n = 1, 25000 do PlaySound(nil, 'pop') end
                     for n = 1, 20 do DisplayText(n, 0, 0) end
                     Yield() fso('slab'):setPosition(1e30, -1e30, 1e30) fso('slab'):setOrientation(1e30, 1e30, 0)
                     Yield() SetVelocity(raz, 1e30, 1e30, 0)
                     Yield() ShootEntityAtTarget(raz, 0, 0, 0, 1e30, 1e30, 1e30, 1e-30)
                     Yield() SetPlayerMovementScale(1e30) raz:setPosition(1e30, 1e30, 1e30)
                     SetDistanceFogEnable(1) SetDistanceFogColor(9, -9, 0))");
        Player player(level.playable);
        player.wait(1, {{Vec3::UnitX()}});
        QCOMPARE(player.log()[0].text.size(), 1000);
        QCOMPARE(player.log()[20'000].text, QString("Entries that the log had no room for: %L1").arg(5021));
        QCOMPARE(player->screen().messages.join(' '), "13 14 15 16 17 18 19 20");
        QCOMPARE(player->screen().fog->colour, Vec3(1, 0, 0));
        QVERIFY(player.feet().allFinite() && player.thing("slab")->pose.matrix().allFinite());
        QCOMPARE(player->status(), Status::Playing);
    }
};

PSY_TEST_SUITE(StandInScriptsTest)

} // namespace psy::test

#include "stand_in_scripts_test.moc"
