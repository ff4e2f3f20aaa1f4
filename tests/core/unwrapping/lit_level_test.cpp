#include "core/author/place_edits.h"
#include "core/author/shape_edits.h"
#include "core/base/files.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/level/structure_edits.h"
#include "core/level/texture_edits.h"
#include "core/lighting/distance_fog.h"
#include "core/lighting/game_lights.h"
#include "core/lighting/lightmap_form.h"
#include "core/mod/game_build.h"
#include "core/mod/light_presets.h"
#include "core/mod/mod_settings.h"
#include "core/mod/playtest_build.h"
#include "core/project/level_file.h"
#include "core/project/new_level.h"
#include "core/project/open_level.h"
#include "tests/core/exchange/importing.h"
#include "tests/core/unwrapping/sheet_survey.h"
#include "tests/support/fixtures.h"
#include "tests/support/packs.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace psy::test {

class LitLevelTest : public QObject {
    Q_OBJECT

    /// A white sun of strength 1 over +X, 30° up, and a white sky.
    static Lighting plainSun(float sky) {
        return {.enabled = true,
                .sunTurnDegrees = 90,
                .sunHeightDegrees = 30,
                .sunColour = Vec3::Ones(),
                .sunStrength = 1,
                .skyColour = Vec3::Ones(),
                .skyStrength = sky,
                .bounce = 0,
                .texelsPerMetre = 6};
    }
    /// The wall's shadow reaches from x = 0 to -346.
    static Level walledYard(const Lighting& lighting) {
        Level level;
        const Texture orange = makeTexture({4, 4, std::vector<Rgba>(16, {200, 100, 40, 255})});
        addShape(level, rootNode, {.min = {-1000, -50, -1000}, .max = {1000, 0, 1000}},
                 {.textures = {addNewTexture(level, "orange", orange)}});
        addShape(level, rootNode, {.min = {0, 0, -600}, .max = {40, 200, 600}}, {});
        addEntity(level, rootNode, playerStartClass, Affine(Eigen::Translation3f(700, 0, 0)));
        level.components.set(lighting);
        settle(Level(), level);
        return level;
    }
    /// As the game is assumed to light a character.
    static Vec3 fromGameLights(const Level& built, const Vec3& normal) {
        Vec3 sum = Vec3::Zero();
        for (const NodeId id : nodesOfKind(built, NodeKind::Light)) {
            if (const plb::Light& light = *built[id].as<plb::Light>(); light.type == plb::Light::directional) {
                sum += light.colour * std::max(0.0F, -light.direction.dot(normal));
            }
        }
        return sum;
    }
    static Level built(const Level& level) {
        Notes notes;
        return buildForGame(level, {}, notes);
    }
    static Level opened(const QString& path) {
        Notes notes;
        return openLevel(path, nullptr, notes);
    }
    QString at(const QString& name) const { return m_folder.filePath(name); }

    const Vec3 m_towardsSun{0.866F, 0.5F, 0};
    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase() { saveLevelFile(walledYard(plainSun(0.2F)), at("yard.plb")); }

    void theGamesLightsShadeACharacterAsTheBakeWould() {
        const Level lit = built(walledYard(plainSun(0.2F)));
        // Facing the sun it sees three quarters of the sky, and the ground gives nothing back.
        PSY_COMPARE_NEAR(fromGameLights(lit, m_towardsSun), Vec3::Constant(std::pow(1 + 0.2F * 0.75F, 1 / 2.2F)), 0.1);
        PSY_COMPARE_NEAR(fromGameLights(lit, Vec3::UnitY()), Vec3::Constant(std::pow(0.5F + 0.2F, 1 / 2.2F)), 0.2);
        PSY_COMPARE_NEAR(fromGameLights(lit, -Vec3::UnitX()), Vec3::Constant(std::pow(0.1F, 1 / 2.2F)), 0.2);
        QCOMPARE(faultsIn(plbcheck(lit)), "");
        QCOMPARE(bytesOf(built(lit)), bytesOf(lit));
    }

    void aCharacterIndoorsGetsNoSun() {
        Level level;
        addShape(level, rootNode,
                 {.kind = ShapeKind::Room, .min = {-600, 0, -600}, .max = {600, 500, 600}, .ceiling = true}, {});
        addEntity(level, rootNode, playerStartClass, Affine(Eigen::Translation3f(0, 50, 0)));
        level.components.set(plainSun(0.2F));
        settle(Level(), level);
        QVERIFY(fromGameLights(built(level), m_towardsSun).maxCoeff() < 0.3F);
    }

    void aLevelsOwnSunTakesThePlaceOfTheUsualOne() {
        Level level = walledYard(plainSun(0));
        addNode(level, rootNode, plb::Light{.type = plb::Light::directional, .name = "sun", .colour = {1, 0, 0}},
                Affine::Identity());
        QCOMPARE(BakeInputs(level).suns.size(), 1U);
        PSY_COMPARE_NEAR(BakeInputs(level).suns[0].towards, Vec3(0, 1, 0), 1e-5);
        PSY_COMPARE_NEAR(fromGameLights(built(level), Vec3::UnitY()), Vec3(1, 0, 0), 0.05);
        applyLightPreset(level, LightPreset::Night);
        QCOMPARE_LT(BakeInputs(level).suns.at(0).light.maxCoeff(), 0.25F);
        PSY_COMPARE_NEAR(BakeInputs(level).suns[0].towards, Vec3(0, 1, 0), 1e-5);
        level.components.set(Lighting::ofFirstVersion());
        QCOMPARE(BakeInputs(level).suns.size(), 2U);
    }

    void newLevelsHaveLightmapsAndSavedOnesKeepWhatTheyHave() {
        QVERIFY(newLevel().components.get<Lighting>().kind == Lighting::Kind::Lightmap);
        QVERIFY(opened(at("yard.plb")).components.get<Lighting>() == plainSun(0.2F));
        Level old = walledYard({});
        QStringList problems;
        old.components =
            Components::fromJson({{"lighting", QJsonObject{{"enabled", true}, {"detail", 200}}}}, {}, problems);
        const Level lit = built(old);
        QVERIFY(lightmapsOf(lit).isEmpty() && nodesOfKind(lit, NodeKind::Light).empty());
        QVERIFY(lit[nodeNamed(lit, "box")].mesh()->fragments[0]->colours);
    }

    void aPresetKeepsWhatIsTheDesignersOwn() {
        Level level = walledYard({.sunTurnDegrees = 77, .kind = Lighting::Kind::Vertex});
        applyLightPreset(level, LightPreset::Night);
        const auto night = level.components.get<Lighting>();
        QVERIFY(night.enabled && night.sunTurnDegrees == 77 && night.kind == Lighting::Kind::Vertex);
        QVERIFY(night.sunStrength < Lighting().sunStrength / 4 &&
                level.components.get<ModSettings>().sky.contains("Night"));
        applyLightPreset(level, LightPreset::Cave);
        QVERIFY(BakeInputs(level).suns.empty() && level.components.get<ModSettings>().sky.isEmpty());
        level.components.set(ModSettings{.sky = "mine.plb"});
        applyLightPreset(level, LightPreset::Day);
        QCOMPARE(level.components.get<ModSettings>().sky, "mine.plb");
        QVERIFY(!level.components.get<DistanceFog>().enabled);
    }

    void theLevelsScriptBeginsWithItsFog() {
        Level level = walledYard({});
        level.components.set(DistanceFog{true, {0.25F, 7, std::numeric_limits<float>::quiet_NaN()}, 900, 100});
        Notes notes;
        Player player(buildForPlaytest(level, {}, nullptr, notes));
        player.wait(0.1);
        const Playtest::Fog fog = player->screen().fog.value();
        PSY_COMPARE_NEAR(fog.colour, Vec3(0.25F, 1, 0), 1e-6);
        QVERIFY(fog.start == 900 && fog.end == 901 && player.faults().isEmpty());
    }

    void convertBakesWhatItIsAskedTo() {
        for (const QString kind : {"Lightmap", "vertex", "none"}) {
            const QString out = at(kind + "/out.plb");
            QDir().mkpath(at(kind));
            QCOMPARE(runCli({"convert", at("yard.plb"), out, "--light", kind, "--game", "none"}).status, 0);
            const Level level = opened(out);
            QCOMPARE(SheetSurvey(level).faults().isEmpty(), kind == "Lightmap");
            QCOMPARE(level[nodeNamed(level, "box")].mesh()->fragments[0]->colours.has_value(), kind == "vertex");
            QVERIFY(!level.components.get<Lighting>().enabled);
        }
        const Run unknown = runCli({"convert", at("yard.plb"), at("out.plb"), "--light", "lightmaps"});
        QVERIFY(unknown.status == 2 && unknown.errors.contains("lightmap, vertex or none"));
        const QByteArray before = readFile(at("yard.plb"));
        QCOMPARE(runCli({"convert", at("yard.plb"), at("yard.plb"), "--light", "vertex"}).status, 2);
        QCOMPARE(readFile(at("yard.plb")), before);
    }

    void convertSaysWhatTheBakeGaveUp() {
        writeFile(at("tiled.mtl"), "newmtl a\nmap_Kd tiled.dds\n");
        writeFile(at("tiled.dds"), writeDds(makeTexture({4, 4, std::vector<Rgba>(16, {9, 9, 9, 255})}).frames[0]));
        writeFile(at("tiled.obj"), "mtllib tiled.mtl\nusemtl a\nv 0 0 0\nv 0 0 9\nv 9 0 0\n"
                                   "vt 0 0\nvt 0 99999\nvt 99999 0\nf 1/1 2/2 3/3\n");
        const Run run = runCli({"convert", at("tiled.obj"), at("tiled.plb"), "--light", "lightmap", "--game", "none"});
        QVERIFY2(run.status == 0 && run.output.contains("repeats too often"), qPrintable(run.output + run.errors));
        QVERIFY(!run.output.contains("not baked"));
        QVERIFY(runCli({"convert", at("tiled.plb"), at("again.plb"), "--light", "lightmap", "--game", "none"})
                    .output.contains("not baked"));
    }

    void theModCarriesTheSheetsWithTheirMips() {
        installSampleGame(at("game"));
        QCOMPARE(runCli({"export-mod", at("yard.plb"), "--game", at("game"), "--name", "Yard", "--light", "lightmap"})
                     .status,
                 0);
        const QDir levels(at("game/ModResource/Yard/Levels"));
        const Level inMod = opened(levels.filePath(levels.entryList({"*.plb"}).value(0)));
        QCOMPARE(SheetSurvey(inMod).faults(), "");
        QCOMPARE(
            runCli({"export-mod", at("yard.plb"), "--game", at("game"), "--name", "Yard", "--light", "none"}).status,
            0);
        QVERIFY(!filesUnder(at("game/ModResource/Yard")).keys().join(' ').contains("lightmap"));
    }

    void aLitGltfShowsTheLightInItsTextures() {
        QCOMPARE(runCli({"convert", at("yard.plb"), at("lit.gltf"), "--light", "lightmap"}).status, 0);
        const QJsonObject gltf = QJsonDocument::fromJson(readFile(at("lit.gltf"))).object();
        QCOMPARE(gltf["extensionsUsed"].toArray(), QJsonArray{"KHR_materials_unlit"});
        for (const auto& material : gltf["materials"].toArray()) {
            QVERIFY(material[u"extensions"][u"KHR_materials_unlit"].isObject());
        }
        Notes notes;
        const Level shown = importModel(at("lit.gltf"), {}, notes);
        const auto seen = [&](const Vec3& point) {
            const Rgba colour = colourAt(shown, point);
            return Vec3(colour.r, colour.g, colour.b);
        };
        PSY_COMPARE_NEAR(seen({800, 0, 30}), Vec3(200, 100, 40) * std::pow(0.5F + 0.2F, 1 / 2.2F), 10);
        // The wall hides about a tenth of the sky there.
        PSY_COMPARE_NEAR(seen({-250, 0, 30}), Vec3(200, 100, 40) * std::pow(0.18F, 1 / 2.2F), 10);
    }
};

PSY_TEST_SUITE(LitLevelTest)

} // namespace psy::test

#include "lit_level_test.moc"
