#include "core/author/class_caveats.h"
#include "core/author/entity_edits.h"
#include "core/author/place_edits.h"
#include "core/author/props.h"
#include "core/base/files.h"
#include "core/install/installed_names.h"
#include "core/level/entity_data.h"
#include "core/mod/known_names.h"
#include "core/mod/mod_settings.h"
#include "core/project/level_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace psy::test {

class EntityEditsTest : public QObject {
    Q_OBJECT

    static NodeId place(Level& level, const QString& scriptClass) {
        return placeEntity(level, rootNode, scriptClass, Affine::Identity());
    }
    static QString textOf(const Level& level, NodeId id) { return scriptOf(level[id])->editVars; }

private Q_SLOTS:
    void aPlacedEntityHasWhatItNeedsAndNoEmptyText() {
        Level level;
        QCOMPARE(textOf(level, place(level, "Global.Collectibles.EmotionalBaggage")), "self.sBaggageType='suitcase'");
        QCOMPARE(textOf(level, place(level, "Global.Collectibles.PSIChallengeCard")), "self.bDynamicallyCreated=1");
        QCOMPARE(textOf(level, place(level, "CA.Props.Canoe")), "");
        QStringList boxed;
        const EntityClasses classes = EntityClasses::builtIn();
        for (const EntityClass& known : classes.all()) {
            const NodeId id = place(level, known.name);
            QVERIFY(!textOf(level, id).contains("''"));
            QCOMPARE(caveatOf(known).reason.isEmpty(), known.caveat.isEmpty());
            if (boxOf(level, id) != noNode) {
                boxed.append(level[id].name());
            }
        }
        QCOMPARE(boxed.join(' '), "GEN_respawnpoint GEN_waterrespawnpoint Teleporter DeathPlane DamageTriggerVolume");
    }

    void whatCannotWorkSaysSoUnlessItCameWithWhatItNeeds() {
        Level level;
        const NodeId ladder = place(level, "Global.Props.Ladder");
        const NodeId door = place(level, "Global.Props.Door");
        QVERIFY(caveatOf(level, ladder).cannotWork());
        QVERIFY(caveatOf(level, door).advice.contains("mover"));
        QVERIFY(!caveatOf(level, place(level, "Global.Enemies.CensorBurly")).cannotWork());

        setVariable(level, ladder, "n", "1");
        QVERIFY(caveatOf(level, ladder).cannotWork());
        giveEntityData(level, ladder, {});
        QVERIFY(!caveatOf(level, ladder).cannotWork());
        setVariable(level, door, "n", "1");
        QVERIFY(!caveatOf(level, door).cannotWork());
    }

    void theModelComesFromTheVariablesOrTheClass() {
        Level level;
        const NodeId bag = place(level, "Global.Collectibles.EmotionalBaggage");
        setVariable(level, bag, "sBaggageType", "'hatbox'");
        QCOMPARE(shownModelKey(level[bag]), "globalmodels/co_collectibles/co_hatbox");
        const NodeId vault = place(level, "Global.Characters.Vault");
        setVariable(level, vault, "meshName", "''");
        QCOMPARE(shownModelKey(level[vault]), "characters/vault");
        setVariable(level, vault, "meshName", "'Props/Safe.plb'");
        QCOMPARE(shownModelKey(level[vault]), "props/safe");
    }

    void aDestinationIsSixNumbersAndNoLevel() {
        Level level;
        const NodeId id =
            addEntity(level, rootNode, "Global.Props.Teleporter", Affine::Identity(), "self.destLevel='CAMA' self.n=1");
        const NodeId goal = addEntity(level, rootNode, "dummy",
                                      Eigen::Translation3f(10.5F, 0, -30) * Eigen::AngleAxisf(-pi / 2, Vec3::UnitY()));
        QVERIFY(!destinationOf(level[id]));
        setDestination(level, id, destinationAt(level, goal));
        QCOMPARE(textOf(level, id), "self.n=1 self.dx=10.5 self.dy=0 self.dz=-30 self.dox=0 self.doy=-90 self.doz=0");
        QCOMPARE(destinationOf(level[id])->rotationDegrees, Vec3(0, -90, 0));
        setDestination(level, id, {});
        QCOMPARE(textOf(level, id), "self.n=1");
    }

    void aVariableFollowsTheObjectThatItNames() {
        Level level;
        const NodeId checkpoint = place(level, "GEN_respawnpoint");
        renameObject(level, checkpoint, "purse");
        const NodeId mesh = addMesh(level, "purse", boxGeometry({Vec3::Zero(), Vec3::Ones()}));
        const NodeId bag = addEntity(level, rootNode, "Global.Collectibles.EmotionalBaggage", Affine::Identity(),
                                     R"(self.sBaggageType='purse' self.at="purse" self.zone='tv_purse' Go('purse'))");
        const QString before = textOf(level, bag);
        renameObject(level, mesh, "rock");
        QCOMPARE(textOf(level, bag), before);
        renameObject(level, checkpoint, "it's");
        QCOMPARE(textOf(level, bag), R"(self.sBaggageType='purse' self.at='it\'s' self.zone='tv_it\'s' Go('purse'))");
    }

    void levelsAndModelsAreListedAsScriptsNameThem() {
        const QTemporaryDir folder;
        for (const char* file : {"game/ModResource/Hop/levels/Hop_2.PLB", "game/ModResource/Hop/Scripts/Ho/Hop_2.lua",
                                 "game/ModResource/Hop/levels/rock.plb", "game/native_assets/Characters/Vault.plb",
                                 "work/Props/Cart.plb", "work/cave.plb"}) {
            writeFileAndFolders(folder.filePath(file), "x");
        }
        installSampleGame(folder.filePath("game"));
        Level level;
        level.components.set(ModSettings{.name = "Old Mine"});
        const QString path = folder.filePath("work/draft.plb");
        saveLevelFile(level, path);
        const Game game(folder.filePath("game"));

        QCOMPARE(installedLevels(game), QStringList({"Hop_2", "ZZAA"}));
        // CA is one of the game's areas.
        QCOMPARE(loadableLevels(path, &game), QStringList({"Hop_2", "Old_Mine", "ZZAA", "ZZcave"}));
        QCOMPARE(loadableLevels({}, nullptr), QStringList());
        const QStringList models = usableModels(path, &game);
        QCOMPARE(models.first(2), QStringList({"cave.plb", "Props/Cart.plb"}));
        QVERIFY(models.contains("characters/vault.plb") && models.contains("props/crate.plb"));
    }
};

PSY_TEST_SUITE(EntityEditsTest)

} // namespace psy::test

#include "entity_edits_test.moc"
