#include "core/author/edit_vars.h"
#include "core/author/props.h"
#include "core/base/files.h"
#include "core/level/queries.h"
#include "core/level/scene_conversion.h"
#include "core/lighting/bake_settings.h"
#include "core/logic/script/game_text.h"
#include "core/logic/script/logic_plan.h"
#include "core/logic/script/runtime.h"
#include "core/mod/mod_export.h"
#include "core/mod/mod_names.h"
#include "core/mod/mod_settings.h"
#include "core/mod/playtest_build.h"
#include "core/plb/serializer.h"
#include "core/project/level_file.h"
#include "core/project/new_level.h"
#include "tests/core/logic/script/logic_level.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace psy::test {

/// What a level's logic puts in its mod.
class LogicModTest : public QObject, LogicLevel {
    Q_OBJECT

    QString pathOf(const QString& relativePath) const { return m_folder->filePath(relativePath); }
    Playable playable() { return buildForPlaytest(level, pathOf("work/Mine.plb"), nullptr, m_notes); }
    QMap<QString, QByteArray> modFiles() {
        const ExportedMod mod = exportMod(level, Game(pathOf("game")), {pathOf("work/Mine.plb"), {}, true});
        m_notes = mod.notes;
        return filesUnder(mod.folder);
    }
    static QStringList namesOf(const Level& scene, NodeKind kind) {
        QStringList names;
        for (const NodeId id : nodesOfKind(scene, kind)) {
            names.append(scene[id].name());
        }
        names.sort();
        return names;
    }
    static Box3 boundsOfAll(const Level& scene) { return worldBounds(scene, std::array{rootNode}); }

    std::optional<QTemporaryDir> m_folder;
    Notes m_notes;

private Q_SLOTS:
    void init() {
        level = LogicLevel().level;
        m_notes.clear();
        m_folder.emplace();
        installSampleGame(pathOf("game"));
        QDir().mkpath(pathOf("work"));
    }

    void withNoLogicThatCanRunThereIsOnlyThePlainScript() {
        const auto plain = playable().scripts;
        QCOMPARE(plain.keys(), {"Scripts/ZZ/ZZMine.lua"});
        QVERIFY(!plain.first().text.contains("Rule"));

        const NodeId gone = trigger("gone", Vec3::Zero());
        when(Event::Enters, {gone}, {says("never")});
        when(Event::LevelStarts, {}, {newAction(Verb::Hide, {nodeNamed(level, "floor")})}, {.isOn = false});
        when(static_cast<Event>(99), {}, {says("never")});
        removeNodes(level, std::array{gone});
        QCOMPARE(playable().scripts.keys(), plain.keys());
        QCOMPARE(playable().scripts.first().text, plain.first().text);
    }

    void anActorBecomesAModelInItsOwnSpaceAndAnEntity() {
        level.components.set(Lighting{.enabled = true});
        const NodeId wall = box("wall", {1000, 0, 0});
        const NodeId door = box("door", Vec3::Zero(), {200, 300, 20}, wall);
        box("handle", {0, -100, 20}, {20, 20, 20}, door);
        trigger("porch", {0, 0, 100}, door);
        const u32 texture = checkMaterial(level).textures.front();
        level.edit(door).mesh()->fragments.front().edit().material.textures = {texture};
        place(door, composeTransform({500, 300, 0}, {0, pi / 2, 0}, {2, 1, 1}));
        level.edit(door).hidden = true;
        // The game build drops the node that holds the rule.
        when(Event::LevelStarts, {}, {newAction(Verb::Hide, {door})}, {}, helper("logic"));

        const auto files = modFiles();
        const QString modelPath = "Levels/ZZMine/Actors/actor1.plb";
        Level scene = levelFromScene(plb::read(files["Levels/ZZMine.plb"]));
        Level model = levelFromScene(plb::read(files[modelPath]));
        for (const QString& path : {modelPath, QString("Levels/ZZMine.plb")}) {
            QCOMPARE(faultsIn(plbcheck(pathOf("game/ModResource/Mine/" + path),
                                       {"--leaf", "count-low", "--cube", "centre", "--slots", "04261537"})),
                     "");
        }
        QVERIFY(!namesOf(scene, NodeKind::Mesh).contains("door") && !namesOf(scene, NodeKind::Mesh).contains("handle"));
        QCOMPARE(collisionsOf(scene).front()->polygons.size(), 24U);
        QCOMPARE(collisionsOf(model).size(), 1U);
        QCOMPARE(collisionsOf(model).front()->polygons.size(), 24U);
        const plb::Material& material = model[nodeNamed(model, "door")].mesh()->fragments.front()->material;
        QVERIFY(material.has(plb::material_flag::lightmap));
        QVERIFY(std::ranges::none_of(*scene.textures,
                                     [](const LevelTexture& own) { return own.ref.path.text.contains("check"); }));
        for (const u32 index : {material.textures.at(0), material.lightmap}) {
            QVERIFY(files.contains(mod_layout::textureFile(model.textures->at(index).ref.path.text)));
        }

        const Playable played = playable();
        for (const Level& own : {model, played.models["levels/zzmine/actors/actor1"]}) {
            PSY_COMPARE_NEAR(boundsOfAll(own).min(), Vec3(-200, -300, -10), 0.01);
            PSY_COMPARE_NEAR(boundsOfAll(own).max(), Vec3(200, 0, 30), 0.01);
        }
        for (const Level& staged : {scene, played.scene}) {
            const Node& standIn = staged[nodeNamed(staged, "door", NodeKind::Entity)];
            QCOMPARE(*scriptClassOf(standIn), actorRuntime().name);
            QCOMPARE(EditVars(scriptOf(standIn)->editVars).text("meshName"), modelPath);
            PSY_COMPARE_NEAR(localTransform(standIn) * Vec3(0, 0, 1), Vec3(501, 300, 0), 0.001);
            const NodeId porch = nodeNamed(staged, "porch", NodeKind::Trigger);
            const Box3 bounds = worldBounds(staged, std::array{porch});
            PSY_COMPARE_NEAR(bounds.center(), Vec3(600, 300, 0), 0.01);
            PSY_COMPARE_NEAR(bounds.sizes(), Vec3(200, 200, 400), 0.01);
        }
        QCOMPARE(played.sources["door"], door);
        QVERIFY(files.contains(actorRuntime().path()) && files.contains(rulesRuntime().path()));
        QVERIFY(modFiles() == files);
        QCOMPARE(played.scripts["Scripts/ZZ/ZZMine__Rules.lua"].text, files["Scripts/ZZ/ZZMine__Rules.lua"]);

        const Level built = buildForGame(level, {}, m_notes);
        QCOMPARE(built[door].collision()->polygons.size(), 12U);
        QVERIFY(bytesOf(buildForGame(built, {}, m_notes)) == bytesOf(built));
    }

    void namesThatRulesUseAreUniqueAndTheOthersStay() {
        const NodeIds used{trigger("gate", {0, 0, 0}), trigger("GATE", {1, 0, 0}), trigger("gate_2", {2, 0, 0}),
                           trigger("", {3, 0, 0}), trigger("Start", {4, 0, 0})};
        const NodeId door = box("gate", {500, 0, 0});
        const NodeId spot = helper("関");
        when(Event::Enters, used, {newAction(Verb::Hide, {door}), newAction(Verb::Checkpoint, {spot})});
        const Playable played = playable();
        QCOMPARE(namesOf(played.scene, NodeKind::Trigger),
                 QStringList({"GATE_3", "Start_2", "gate", "gate_2", "unnamed"}));
        QCOMPARE(namesOf(played.scene, NodeKind::Entity), QStringList({"gate_4", "start", "u95A2_marker"}));
        QCOMPARE(played.sources["GATE_3"], used[1]);
        QCOMPARE(played.sources["gate_4"], door);
    }

    void whatIsSpawnedIsLeftOutButGetsItsBankAndItsProp() {
        const NodeId den = addNode(level, rootNode, plb::DomainBody{"den"}, at(Vec3::Zero()));
        entity("bear", "Global.Enemies.Bear", {300, 0, 0}, den);
        box("rubble", {600, 0, 0}, {50, 50, 50}, den);
        addProp(level, den, "Props/rock.plb", Affine::Identity());
        QDir().mkpath(pathOf("work/Props"));
        saveLevelFile(groundLevel(), pathOf("work/Props/rock.plb"));
        atStart({newAction(Verb::Spawn, {den}), says("MCBBAmb", Verb::Sound), says("Catwalks", Verb::Music),
                 says("youwin", Verb::Sound)});

        const auto files = modFiles();
        QCOMPARE(namesOf(levelFromScene(plb::read(files["Levels/ZZMine.plb"])), NodeKind::Entity), {"start"});
        QVERIFY(files.contains("Props/rock.plb") && playable().models.contains("props/rock"));
        const QByteArray script = files["Scripts/ZZ/ZZMine.lua"];
        QCOMPARE(script.count("LoadSoundData"), 3);
        QVERIFY(script.contains("Data('CA')") && script.contains("Data('MC')") && script.contains("Data('TH')"));
        QCOMPARE(m_notes.filter("silent"), Notes());
    }

    void textGetsItsPlainEquivalent() {
        QCOMPARE(gameMessage("“L’œuf” — cafe\u0301… 3/5\r\nŁódź\u202F!\t\u200Bﬁn"),
                 "\"L'oeuf\" - café... 3|5\nLódz ! fin");
        QCOMPARE(savedKeyPart("a b_é"), "a_20b_5F_C3_A9");
    }

    void typedLevelNamesBecomeWhatTheGameLoads() {
        const Game game(pathOf("game"));
        const QMap<QString, QString> expected{{"CAMA", "CAMA"},         {"Castle", "ZZCastle"}, {"zzaa", "ZZAA"},
                                              {"ZZCastle", "ZZCastle"}, {"Hills.PLB", "Hills"}, {"Le pré", "Le_pre"}};
        for (const auto& [typed, name] : expected.asKeyValueRange()) {
            QCOMPARE(levelToLoad(typed, &game), name);
        }
    }

    void whatTheGameCannotDoIsRefusedByName() {
        const NodeId sign = helper("sign");
        when(Event::LevelStarts, {}, {says("fine")}, {}, sign);
        when(Event::Respawns, {}, {says("宝")}, {}, sign);
        QCOMPARE(errorFrom([&] { modFiles(); }),
                 "Rule 2 of 'sign' (Raz respawns): The game has only Latin-1 text, which has no '宝'.");
        QVERIFY(!QFileInfo::exists(pathOf("game/ModResource")));

        const NodeId gate = mover("gate", {500, 0, 0}, {.stops = {{{0, 100, 0}}}});
        const NodeId figment = entity("figment", "Global.Collectibles.Figment", {500, 0, 0});
        level.edit(figment).linkedMesh = gate;
        atStart({newAction(Verb::Spawn, {gate})});
        NodeIds refused;
        std::ranges::transform(logicRefusals(level), std::back_inserter(refused), &LogicRefusal::node);
        QCOMPARE(refused, NodeIds({sign, gate, figment}));
    }

    void aMeshThatHasAnEntityStandsForIt() {
        const NodeId gate = box("gate", {500, 0, 0});
        level.edit(entity("door", "Global.Props.Door", {500, 0, 0})).linkedMesh = gate;
        atStart({newAction(Verb::Hide, {gate})});
        const Playable played = playable();
        QVERIFY(played.models.isEmpty() && played.scene.find(gate));
        QVERIFY(played.scripts["Scripts/ZZ/ZZMine__Rules.lua"].text.contains("{target = 'door', verb = 'doHide'}"));
    }
};

PSY_TEST_SUITE(LogicModTest)

} // namespace psy::test

#include "logic_mod_test.moc"
