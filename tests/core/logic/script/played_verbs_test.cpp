#include "core/mod/mod_settings.h"
#include "tests/core/logic/script/played_level.h"
#include "tests/support/suite.h"

namespace psy::test {

/// What actions do to Raz, to things and to the screen.
class PlayedVerbsTest : public QObject, PlayedLevel {
    Q_OBJECT

private Q_SLOTS:
    void init() { reset(); }

    void soundsPlayAndMusicComesBack() {
        level.components.set(ModSettings{.music = "CampNight"});
        atStart({says(" YouWin ", Verb::Sound), says("Nightmare", Verb::Music), takes(1), says({}, Verb::Music)});
        play();
        QCOMPARE(game->screen().music, "Nightmare");
        QVERIFY(heard(Playtest::LogEntry::Kind::Sound).contains("YouWin"));
        wait(1.2F);
        QCOMPARE(game->screen().music, "CampNight");
        level.components.remove<ModSettings>();
        play();
        wait(1.2F);
        QCOMPARE(game->screen().music, "");
    }

    void theScreenFadesAndFogs() {
        atStart({{.verb = Verb::FadeOut, .seconds = 1, .colour = {1, 0, 0}},
                 {.verb = Verb::Fog, .fogStart = 200, .fogEnd = 900, .colour = {0, 0.5F, 1}},
                 takes(2),
                 takes(1, Verb::FadeIn),
                 newAction(Verb::ClearFog)});
        play();
        wait(1.5F);
        QVERIFY(game->screen().fade.isApprox(Vec4(1, 0, 0, 1)));
        const Playtest::Fog fog = game->screen().fog.value();
        QVERIFY(fog.start == 200 && fog.end == 900 && fog.colour == Vec3(0, 0.5F, 1));
        wait(1);
        QVERIFY((game->screen().fade - Vec4(1, 0, 0, 0.5F)).norm() < 0.1F && !game->screen().fog);
    }

    void razIsHurtAndHealed() {
        atStart({takes(0.1F), {.verb = Verb::Hurt, .amount = 5}, takes(1), {.verb = Verb::Heal, .amount = 2}});
        play();
        wait(0.5F);
        QCOMPARE(game->screen().health, 7);
        wait(1);
        QCOMPARE(game->screen().health, 9);
    }

    void heDiesOnceAndRespawnsAtTheCheckpoint() {
        const NodeId pit = trigger("pit", {600, 100, 0});
        const NodeId camp = helper("camp", at({-700, 0, 300}, 90));
        atStart({newAction(Verb::Checkpoint, {camp})});
        when(Event::Enters, {pit}, {newAction(Verb::Kill), takes(0.1F), newAction(Verb::Kill)});
        when(Event::Respawns, {}, {says("back")});
        play();
        for (int deaths = 1; deaths <= 2; ++deaths) {
            runTo(600, 0);
            wait(4);
            QCOMPARE(game->screen().deaths, deaths);
            QCOMPARE(heard(), "back");
            PSY_COMPARE_NEAR(feet(), Vec3(-700, 0, 300), 1);
            PSY_COMPARE_NEAR(game->raz().heading(), Vec3(1, 0, 0), 0.01);
        }
    }

    void aTeleporterDoesNotSendHimBackUntilHeHasLeftIt() {
        const NodeId here = trigger("here", {500, 100, 0});
        const NodeId there = trigger("there", {3000, 100, 0});
        when(Event::Enters, {here}, {says("go"), newAction(Verb::Teleport, {there})});
        when(Event::Enters, {there}, {says("return"), takes(0.2F), newAction(Verb::Teleport, {here})});
        when(Event::Enters, {there}, {says("welcome")}, {.once = true});
        play();
        runTo(500, 0);
        wait(1);
        QVERIFY(std::abs(feet().x() - 3000) < 50);
        runTo(3000, 500);
        runTo(3000, 0);
        wait(1);
        QVERIFY(std::abs(feet().x() - 500) < 50);
        QCOMPARE(heard(), "go welcome return");
    }

    void aPadThrowsHimToItsTarget() {
        const NodeId pad = trigger("pad", {0, 0, 0}, rootNode, {50, 50, 50});
        Action throwRaz = newAction(Verb::Throw, {box("ledge", {0, 500, 1500}, {400, 20, 400})});
        throwRaz.seconds = 1.5F;
        when(Event::Enters, {pad}, {throwRaz});
        play();
        wait(2.5F);
        PSY_COMPARE_NEAR(feet(), Vec3(0, 500, 1500), 60);
    }

    void whatIsHiddenOrRemovedIsNotInHisWay() {
        const NodeId wall = box("wall", {300, 300, 0}, {40, 300, 600});
        const NodeId sign = box("sign", {300, 400, 0}, {40, 50, 50}, wall);
        const NodeId zone = trigger("zone", {600, 100, 0}, wall);
        when(Event::Enters, {zone}, {says("zone")});
        when(Event::Enters, {trigger("hide", {0, 100, 500})}, {newAction(Verb::Hide, {wall})});
        when(Event::Enters, {trigger("show", {1000, 100, 0})}, {newAction(Verb::Show, {wall})});
        when(Event::Enters, {trigger("remove", {600, 100, 500})}, {newAction(Verb::Remove, {wall})});
        atStart({newAction(Verb::Show, {sign})});
        play();
        runTo(1000, 0, 1);
        QVERIFY(feet().x() < 280);
        runTo(0, 500);
        QVERIFY(!thing(wall)->isVisible && !thing(sign)->isVisible);
        runTo(0, 0);
        runTo(1000, 0);
        QVERIFY(thing(sign)->isVisible && heard().isEmpty());
        runTo(0, 0, 2);
        QVERIFY(feet().x() > 320 && heard() == "zone");
        runTo(600, 500);
        runTo(600, 0);
        runTo(0, 0);
        QVERIFY(feet().x() < 50 && !thing(wall) && !thing(sign) && heard().isEmpty());
    }

    void aSpawnedMeshIsSolidUnlessItIsHidden() {
        const NodeId wall = box("wall", Vec3::Zero(), {600, 300, 40});
        place(wall, at({300, 300, 0}, 90));
        const NodeId ghost = box("ghost", {150, 300, 0}, {40, 300, 600});
        atStart({takes(0.5F), newAction(Verb::Spawn, {wall, ghost}), newAction(Verb::Hide, {ghost})});
        play();
        QVERIFY(!thing(wall));
        wait(0.6F);
        runTo(1000, 0, 1);
        PSY_COMPARE_NEAR(feet(), Vec3(280 - raz::radius, 0, 0), 3);
    }

    void onlySavedFlagsAndPowersOutliveALoad() {
        const NodeId chest = trigger("chest", {500, 100, 0});
        when(Event::Enters, {chest},
             {{.verb = Verb::SetFlag, .text = "kept", .isSaved = true},
              {.verb = Verb::SetFlag, .text = "lost"},
              {.verb = Verb::GivePower, .power = Power::Shield, .isSaved = true},
              {.verb = Verb::GivePower, .power = Power::Confusion}});
        when(Event::Enters, {trigger("thief", {-500, 100, 0})}, {says("kept", Verb::ClearFlag)});
        for (const QString flag : {"kept", "lost"}) {
            when(Event::LevelStarts, {}, {says(flag)}, {.condition = Condition::FlagIsSet, .flag = flag});
        }
        const auto powers = [&] { return heard(Playtest::LogEntry::Kind::Game).toLower(); };
        play();
        runTo(500, 0);
        QVERIFY(powers().contains("confusion"));
        const Playtest::Setup resumed{.saved = game->savedGame()};
        play(resumed);
        const QString given = powers();
        QVERIFY2(given.contains("shield") && !given.contains("confusion"), qPrintable(given));
        play(resumed);
        QCOMPARE(heard(), "kept");
        runTo(-500, 0);
        play({.saved = game->savedGame()});
        QCOMPARE(heard(), "");

        // It shares the first two letters, and so the game's bucket of saved flags.
        level.components.set(ModSettings{.name = "underground"});
        play(resumed);
        QCOMPARE(heard(), "");
    }

    void anExitLeavesButNotWhenHeArrivesInIt() {
        const NodeId exit = trigger("exit", {0, 100, 0});
        when(Event::Enters, {exit}, {{.verb = Verb::LoadLevel, .text = "Castle", .arrival = "gate"}});
        play();
        wait(3);
        QVERIFY(game->status() == Playtest::Status::Playing);
        runTo(500, 0);
        runTo(0, 0);
        wait(3);
        QCOMPARE(game->nextLevel(), "ZZCastle");
        QVERIFY(game->savedGame().values().join().contains("gate"));
    }
};

PSY_TEST_SUITE(PlayedVerbsTest)

} // namespace psy::test

#include "played_verbs_test.moc"
