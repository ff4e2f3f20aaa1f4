#include "core/author/place_edits.h"
#include "core/base/files.h"
#include "core/logic/mover.h"
#include "core/logic/rule_kinds.h"
#include "core/project/level_file.h"
#include "editor/document/selection_edits.h"
#include "editor/features/collision/walk_tool.h"
#include "editor/features/lighting/bake_keeper.h"
#include "render/renderer.h"
#include "tests/editor/logic/player.h"

#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTableView>
#include <QTemporaryDir>

namespace psy::test {

class PlaytestWindowTest : public QObject {
    Q_OBJECT

    /// Raz starts at the origin, looking along +Z, and the ground ends at 3000.
    static Level yard() {
        Level level;
        addMesh(level, "ground", boxGeometry({Vec3(-1000, -50, -1000), Vec3(1000, 0, 3000)}));
        addEntity(level, rootNode, playerStartClass, Affine::Identity());
        return level;
    }

    static NodeId addRedBox(Level& level, const QString& name, const Box3& box, NodeId parent = rootNode) {
        const NodeId id = addMesh(level, name, boxGeometry(box), parent);
        level.edit(id).mesh()->fragments.at(0).edit().material.colour = {1, 0, 0, 1};
        return id;
    }

    /// A trigger across the yard, from `z` to 100 further.
    static NodeId onEntering(Level& level, float z, std::vector<Action> actions) {
        const NodeId trigger = addTrigger(level, rootNode, {Vec3(-1000, -10, z), Vec3(1000, 300, z + 100)});
        addRule(level, trigger, {.event = Event::Enters, .subjects = refsTo({trigger}), .actions = std::move(actions)});
        return trigger;
    }

    static bool showsRed(Driver& ui, const Vec3& point) {
        const QColor colour = ui.colourAt(point);
        return colour.red() > 60 && colour.green() < 20 && colour.blue() < 20;
    }

    /// With what is sketched over it.
    static QImage picture(Driver& ui) {
        ui.settle();
        return ui.workspace().viewport().grab().toImage();
    }

    static void doubleClickRow(Driver& ui, int row) {
        ui.settle();
        const auto& table = ui.widget<QTableView>("playtestEntries");
        const QPoint at = table.visualRect(table.model()->index(row, PlaytestLog::TextColumn)).center();
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, at);
        QTest::mouseDClick(table.viewport(), Qt::LeftButton, {}, at);
        ui.settle();
    }

    /// Opens a yard whose trigger at 300 calls `boom`.
    static void openWithScript(Driver& ui, const QTemporaryDir& folder, const QByteArray& script) {
        Level level = yard();
        onEntering(level, 300, {{.verb = Verb::Call, .text = "boom"}});
        saveLevelFile(level, folder.filePath("Yard.plb"));
        writeFile(folder.filePath("Yard.lua"), script);
        QVERIFY(ui.open(folder.filePath("Yard.plb")));
    }

private Q_SLOTS:
    void aDoorMovesWithItsPartsAndItsBakedLightAndNothingElseWorks() {
        Level level = yard();
        const NodeId door = addRedBox(level, "door", {Vec3(-500, 0, 600), Vec3(-200, 200, 620)});
        addRedBox(level, "knob", {Vec3(-400, 200, 600), Vec3(-300, 300, 620)}, door);
        level.edit(door).components.set(Mover{.stops = {{.offset = {700, 0, 0}}}, .seconds = 1});
        addRule(level, door, {.actions = {{.verb = Verb::Wait}, newAction(Verb::Start, {door})}});
        Driver ui(level);
        auto& baker = ui.workspace().state<BakeKeeper>();
        baker.bake();
        QTRY_VERIFY_WITH_TIMEOUT(baker.state() == BakeKeeper::State::UpToDate, 60'000);
        const Level before = ui.level();
        WindowPlayer player(ui);
        player.start();
        player.wait(0.5F);
        const QColor lit = ui.colourAt({-350, 100, 600});
        QVERIFY(showsRed(ui, {-350, 100, 600}) && showsRed(ui, {-350, 250, 600}) && !showsRed(ui, {350, 100, 600}));

        const QSignalSpy edits(&ui.document(), &Document::levelChanged), nodes(&ui.views(), &Views::nodesChanged),
            everything(&ui.views(), &Views::everythingChanged);
        const std::size_t fullFrames = ui.workspace().viewport().renderer()->counters().fullFrames;
        player.wait(2);
        QVERIFY(!showsRed(ui, {-350, 100, 600}) && !showsRed(ui, {-350, 250, 600}) && showsRed(ui, {350, 250, 600}));
        QVERIFY(std::abs(ui.colourAt({350, 100, 600}).red() - lit.red()) <= 2);
        const auto drawn = ui.views().content().collect(ui.views().camera());
        const auto item = std::ranges::find(drawn, door, &DrawItem::owner);
        QVERIFY(item != drawn.end() && (*item->fragment)->material.has(plb::material_flag::lightmap));
        QCOMPARE(ui.workspace().viewport().renderer()->counters().fullFrames, fullFrames);
        QVERIFY(edits.isEmpty() && nodes.isEmpty() && everything.isEmpty() && !PoolRun::isAnyAlive());

        const QSignalSpy draws(&ui.views(), &Views::drawNeeded), sketches(&ui.views(), &Views::sketchNeeded);
        player.wait(1);
        QVERIFY(draws.isEmpty() && sketches.isEmpty());
        ui.key(Qt::Key_Escape);
        QVERIFY(ui.level().isSameAs(before));
        ui.views().frame({Vec3(-500, 0, 500), Vec3(500, 300, 700)});
        ui.settle();
        QVERIFY(showsRed(ui, {-350, 100, 620}) && !showsRed(ui, {350, 100, 620}));
    }

    void theViewIsThePlayersWhateverTheEditorShows() {
        Level level = yard();
        const NodeId wall = addRedBox(level, "wall", {Vec3(200, 0, 600), Vec3(500, 300, 620)});
        const NodeId trigger = addTrigger(level, rootNode, {Vec3(-500, 0, 300), Vec3(-200, 300, 600)});
        addLight(level, rootNode, 0, {-100, 200, 500});
        Driver ui(level);
        WindowPlayer player(ui);
        ui.trigger("show.grid");
        ui.trigger("show.icons");
        ui.trigger("show.entityNames");
        player.start();
        const QImage plain = picture(ui);
        QVERIFY(showsRed(ui, {350, 150, 600}));
        ui.key(Qt::Key_P);
        QVERIFY(!player.isPlaying());

        ui.document().select({wall});
        ui.trigger("object.hide");
        ui.document().select({trigger, nodeNamed(level, "ground")});
        for (const char* id : {"view.isolate", "show.grid", "show.icons", "show.entityNames", "show.collision",
                               "show.octree", "view.mode.wireframe", "view.four"}) {
            ui.trigger(id);
        }
        const Camera editing = ui.views().camera();
        player.start();
        QVERIFY(picture(ui) == plain);
        ui.key(Qt::Key_Escape);
        QCOMPARE(ui.views().panes().size(), 4U);
        QVERIFY(ui.views().camera() == editing && ui.views().scene().isIsolating());
    }

    void fogAndFadesAreDrawn() {
        Level level = yard();
        addRedBox(level, "wall", {Vec3(-1000, 0, 2000), Vec3(1000, 1000, 2020)});
        addRule(level, rootNode,
                {.actions = {{.verb = Verb::Wait},
                             {.verb = Verb::Fog, .seconds = 0, .fogStart = 1000, .fogEnd = 5000, .colour = {0, 0, 1}},
                             {.verb = Verb::Wait},
                             {.verb = Verb::FadeOut, .seconds = 0.5F, .colour = {0, 1, 0}}}});
        Driver ui(level);
        WindowPlayer player(ui);
        player.start();
        const Vec3 onWall(500, 300, 2000), nearGround(200, 0, -100);
        const QColor clear = ui.colourAt(onWall), near = ui.colourAt(nearGround);
        QCOMPARE(clear.blue(), 0);
        player.wait(1.5F);
        const float share = ((onWall - ui.views().camera().eye()).dot(ui.views().camera().forward()) - 1000) / 4000;
        const QColor fogged = ui.colourAt(onWall);
        PSY_COMPARE_NEAR(Vec3(fogged.red(), fogged.green(), fogged.blue()),
                         Vec3(clear.red() * (1 - share), 0, 255 * share), 3);
        QCOMPARE(ui.colourAt(nearGround), near);
        QCOMPARE(ui.colourAt({1300, 300, 2000}), QColor(0, 0, 255));
        player.wait(1.5F);
        const QImage faded = picture(ui);
        QCOMPARE(faded.pixelColor(faded.rect().center()), QColor(0, 255, 0));
        ui.key(Qt::Key_Escape);
        QVERIFY(!ui.views().content().shownOptions().fog);
    }

    void thingsComeAndGoAndAKeyDefeatsAnEnemy() {
        const QTemporaryDir folder;
        Level crate;
        addRedBox(crate, "crate", {Vec3(-100, 0, -100), Vec3(100, 200, 100)});
        saveLevelFile(crate, folder.filePath("crate.plb"));
        Level level = yard();
        const NodeId prop = addProp(level, rootNode, "crate.plb", Affine(Eigen::Translation3f(-400, 0, 1200)));
        const NodeId wall = addRedBox(level, "wall", {Vec3(300, 0, 1100), Vec3(500, 200, 1120)});
        const NodeId enemy =
            addEntity(level, rootNode, "Global.Enemies.CensorMelee", Affine(Eigen::Translation3f(200, 0, 900)));
        onEntering(level, 200, {newAction(Verb::Spawn, {enemy}), newAction(Verb::Hide, {wall})});
        addRule(level, enemy,
                {.event = Event::EnemiesDead,
                 .subjects = refsTo({enemy}),
                 .actions = {newAction(Verb::Remove, {prop}), newAction(Verb::Show, {wall})}});
        saveLevelFile(level, folder.filePath("level.plb"));
        Driver ui;
        QVERIFY(ui.open(folder.filePath("level.plb")));
        WindowPlayer player(ui);
        player.start();
        player.wait(0.2F);
        const Vec3 onProp(-400, 100, 1100), onWall(450, 150, 1100), onEnemy(200, 50, 900);
        QVERIFY(showsRed(ui, onProp) && showsRed(ui, onWall));
        const QColor withoutEnemy = ui.colourAt(onEnemy);
        QVERIFY(player.runTo({0, 0, 250}));
        player.wait(0.2F);
        QVERIFY(!showsRed(ui, onWall) && ui.colourAt(onEnemy) != withoutEnemy);
        QVERIFY(!player.tool().hud().enemy);
        QVERIFY(player.runTo({100, 0, 820}));
        const Vec3 prompt = player.tool().hud().enemy.value();
        QVERIFY(prompt.x() == 200 && prompt.y() > 50 && prompt.z() == 900);
        player.tap(Qt::Key_F);
        player.wait(1);
        QVERIFY(!player.tool().hud().enemy && !showsRed(ui, onProp) && showsRed(ui, onWall));
    }

    void razIsHurtDiesLeavesAndRestarts() {
        Level level = yard();
        onEntering(level, 300, {{.verb = Verb::Hurt, .amount = 2}, {.text = "<b>Aïe", .seconds = 5}});
        onEntering(level, 800, {{.verb = Verb::Kill}});
        onEntering(level, -500, {{.verb = Verb::LoadLevel, .text = "CAMA"}});
        Driver ui(level);
        WindowPlayer player(ui);
        player.start();
        const Hud& hud = player.tool().hud();
        QVERIFY(player.runTo({0, 0, 500}));
        QCOMPARE(hud.health, hud.fullHealth - 2);
        QCOMPARE(hud.messages, QStringList{"<b>Aïe"});
        QVERIFY(!player.runTo({0, 0, 1500}));
        QVERIFY(hud.status == Playtest::Status::Dying);
        QVERIFY(player.waitUntil([&] { return hud.status == Playtest::Status::Playing; }));
        player.wait(0.5F);
        PSY_COMPARE_NEAR(ui.views().camera().pivot, Vec3(0, 125, 0), 5);
        QCOMPARE(hud.deaths, 1);
        player.runTo({0, 0, -450});
        QVERIFY(player.waitUntil([&] { return hud.status == Playtest::Status::Left; }));
        QCOMPARE(hud.nextLevel, "CAMA");
        const QImage left = picture(ui);
        player.tap(Qt::Key_R);
        QVERIFY(hud.status == Playtest::Status::Playing && hud.deaths == 0 && picture(ui) != left);
        PSY_COMPARE_NEAR(player.feet(), Vec3::Zero(), 5);
        QVERIFY(player.runTo({200, 0, 0}));
        ui.key(Qt::Key_Escape);
        QVERIFY(!ui.document().isModified() && ui.views().content().overlays.contains("collision.7.trail"));
    }

    void onlyShiftRKeepsTheSavedGame() {
        Level level = yard();
        onEntering(level, 200, {{.verb = Verb::SetFlag, .text = "been", .isSaved = true}});
        addRule(level, rootNode, {.condition = Condition::FlagIsSet, .flag = "been", .actions = {{.text = "Again"}}});
        Driver ui(level);
        WindowPlayer player(ui);
        player.start();
        QVERIFY(player.runTo({0, 0, 400}));
        QVERIFY(!player.log().contains("Again"));
        player.tap(Qt::Key_R, Qt::ShiftModifier);
        player.wait(0.5F);
        QVERIFY(player.log().contains("Again"));
        player.tap(Qt::Key_R);
        player.wait(0.5F);
        QVERIFY(!player.log().contains("Again"));
    }

    void itStartsAtThePointerOrTheSelectedStart() {
        Level level = yard();
        const NodeId second = addEntity(level, rootNode, playerStartClass, Affine(Eigen::Translation3f(-600, 0, 2000)));
        Driver ui(level);
        WindowPlayer player(ui);
        ui.views().rig().lookFrom(1, true);
        ui.settle();
        ui.hover(ui.pixelOf({700, 0, 1000}));
        player.start(Qt::ShiftModifier);
        player.wait(1);
        PSY_COMPARE_NEAR(player.feet(), Vec3(700, 0, 1000), 1);
        QVERIFY(ui.workspace().actions().find("playtest.fromStart")->isChecked());
        ui.trigger("playtest.fromStart");
        QVERIFY(!ui.workspace().actions().find("playtest.fromStart")->isChecked());
        ui.document().select({second});
        player.start();
        player.wait(1);
        PSY_COMPARE_NEAR(player.feet(), Vec3(-600, 0, 2000), 1);
        QVERIFY(ui.widget<QDockWidget>("playtestLog").isHidden());
    }

    void anEditAnUndoOrAnotherTabEndsIt() {
        Driver ui(yard());
        Document& played = ui.document();
        const Camera editing = ui.views().camera();
        const Tool* editingTool = &ui.views().tool();
        played.select({nodeNamed(ui.level(), "ground")});
        const std::vector<std::function<void()>> endings{
            [&] { played.edit("Move", transformSelection(Affine(Eigen::Translation3f(1, 0, 0)))); },
            [&] { ui.key(Qt::Key_Z, Qt::ControlModifier); },
            [&] {
                ui.documents().add(yard());
                ui.documents().show(played);
            }};
        WindowPlayer player(ui);
        for (const auto& end : endings) {
            player.start();
            QVERIFY(player.runTo({0, 0, 100}));
            end();
            ui.settle();
            QVERIFY(!player.isPlaying() && !ui.views().content().player && &ui.views().tool() == editingTool);
            PSY_COMPARE_NEAR(ui.views().camera().eye(), editing.eye(), 0.01F);
        }
        player.start();
        ui.documents().close(played);
        ui.settle();
        QVERIFY(!player.isPlaying() && !ui.views().content().player);
    }

    void aSlowStartIsDroppedWithItsTab() {
        Driver ui(yard());
        Document& played = ui.document();
        Tasks::moment = {};
        ui.workspace().actions().find("playtest.fromStart")->trigger();
        ui.documents().add(yard());
        QTRY_VERIFY(!played.isBusy());
        QVERIFY(!played.state<Views>().content().player);
        ui.trigger("playtest.fromStart");
        QTRY_VERIFY(WindowPlayer(ui).isPlaying());
    }

    void theLogFollowsTheRunAndLeadsToTheRule() {
        Level level = yard();
        const NodeId trigger = onEntering(level, 300, {{.text = "<i>Hello"}});
        level.edit(trigger).setName("porch");
        Driver ui(level);
        WindowPlayer player(ui);
        player.start();
        const QSize size = ui.workspace().viewport().size();
        QVERIFY(player.runTo({0, 0, 500}));
        ui.settle();
        QCOMPARE(ui.workspace().viewport().size(), size);
        const QStringList log = player.log();
        const int row = static_cast<int>(log.size()) - 2;
        QVERIFY(log.value(row).contains("Raz enters porch"));
        QCOMPARE(log.back(), "<i>Hello");
        // At 600 units a second.
        const double seconds = ui.workspace().state<PlaytestLog>().entry(row).seconds;
        QVERIFY(seconds > 0.4 && seconds < 1);
        doubleClickRow(ui, row);
        QCOMPARE(ui.document().selection(), NodeIds{trigger});
        QCOMPARE(QApplication::focusWidget(), &ui.workspace().viewport());
        ui.key(Qt::Key_Escape);
        QVERIFY(ui.widget<QTableView>("playtestEntries").isVisible() && player.log() == log);

        std::vector<Playtest::LogEntry> many;
        for (int number = 1; number <= 4000; ++number) {
            many.push_back({Playtest::LogEntry::Kind::Game, 0, QString::number(number)});
        }
        for (int round = 0; round < 2; ++round) {
            ui.workspace().state<PlaytestLog>().append(many);
            ui.settle();
        }
        QVERIFY(player.log().size() == 5000 && player.log().front() == "3001" && player.log().back() == "4000");
        const QScrollBar& bar = *ui.widget<QTableView>("playtestEntries").verticalScrollBar();
        QVERIFY(bar.value() > 4900 && bar.value() == bar.maximum());
    }

    void aLuaErrorShowsItsLineAndRRunsTheMendedScript() {
        const QTemporaryDir folder;
        Driver ui;
        openWithScript(ui, folder, "-- Mine\r\nfunction boom(level)\r\n    local x = nothing + 1\r\nend\r\n");
        WindowPlayer player(ui);
        player.start();
        QVERIFY(!player.runTo({0, 0, 600}));
        QVERIFY(player.playtest().status() == Playtest::Status::Failed);
        const QStringList log = player.log();
        QVERIFY2(log[log.size() - 2].contains("Yard.lua, line 3"), qPrintable(log.join('\n')));
        QCOMPARE(log.back(), "local x = nothing + 1");
        QCOMPARE(player.tool().hud().fault.lineText, log.back());

        writeFile(folder.filePath("Yard.lua"), "function boom(level)\nend\n");
        player.tap(Qt::Key_R);
        QVERIFY(player.runTo({0, 0, 600}));
    }

    void aLevelWhoseLuaCannotBeBuiltIsWalked() {
        Level level = yard();
        onEntering(level, 300, {{.text = "Привет"}});
        Driver ui(level);
        WindowPlayer player(ui);
        ui.trigger("playtest.fromStart");
        QVERIFY(!player.isPlaying() && ui.workspace().noticeText().contains("only a walk"));
        QTest::keyPress(&ui.workspace().viewport(), Qt::Key_W);
        player.wait(1);
        QVERIFY(ui.workspace().state<WalkTool>().walker()->feet().z() > 400);
        ui.key(Qt::Key_P);
        QVERIFY(!ui.views().tool().steersCamera());
    }

    void aHoleInAStoredTreeIsAHoleInThePlaytest() {
        Driver ui(sampleLevel("bad_outside_cube"));
        WindowPlayer player(ui);
        player.start();
        QVERIFY(!player.runTo({player.feet().x(), 0, 9000}));
        ui.key(Qt::Key_Escape);
        const OverlayMesh& trail = *ui.views().content().overlays.at("collision.7.trail").at(0).mesh;
        QVERIFY(std::abs(trail.points.at(0).position.z() - 1230) < 60);
    }

    void aScriptThatDoesNotCompileOpensAtItsLine() {
        const QTemporaryDir folder;
        Driver ui;
        openWithScript(ui, folder, "function boom(level)\n\n\n    local = 1\nend\n");
        WindowPlayer player(ui);
        ui.trigger("playtest.fromStart");
        QVERIFY(!ui.views().tool().steersCamera() && ui.workspace().noticeText().contains("Yard.lua, line 4"));
        QCOMPARE(player.log().back(), "local = 1");
        doubleClickRow(ui, 1);
        QCOMPARE(ui.widget<QDialog>().findChild<QPlainTextEdit*>()->textCursor().blockNumber(), 3);
    }
};

PSY_TEST_SUITE(PlaytestWindowTest)

} // namespace psy::test

#include "playtest_window_test.moc"
