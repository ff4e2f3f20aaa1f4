#include "core/author/cutting/finished_level.h"
#include "core/author/cutting/solid_edits.h"
#include "core/author/material_edits.h"
#include "core/author/mesh_source.h"
#include "core/base/error.h"
#include "core/check/check.h"
#include "core/exchange/gltf_export.h"
#include "core/exchange/import.h"
#include "core/exchange/link/link.h"
#include "core/level/copy_edits.h"
#include "core/level/queries.h"
#include "core/lighting/bake_settings.h"
#include "core/mod/game_build.h"
#include "core/mod/playtest_build.h"
#include "core/optimise/lods.h"
#include "core/optimise/merge.h"
#include "tests/core/cutters/cut_level.h"
#include "tests/support/models.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace psy::test {

class SolidEditsTest : public QObject, CutLevel {
    Q_OBJECT

    Notes m_notes;

    SolidEdit solids() { return {level, m_notes, {}}; }
    static double drawnVolume(const Level& in) {
        double volume = 0;
        for (const NodeId id : nodesOfKind(in, NodeKind::Mesh)) {
            for (const auto& fragment : in[id].mesh()->fragments) {
                volume += fragment->indices.empty() ? std::numeric_limits<double>::quiet_NaN() : 0;
            }
            volume += volumeOf(joinedGeometry(in[id].mesh()->fragments));
        }
        return std::round(volume / 100) * 100;
    }

private Q_SLOTS:
    void init() {
        static_cast<CutLevel&>(*this) = {};
        m_notes.clear();
    }

    void aCutterBecomesASolidAgain() {
        const NodeId doorway = addCutter(doorwayAt(0), wall);
        edit([&] { makeSolid(level, doorway); });
        QCOMPARE(faultOf(doorway, 2 * doorwayVolume), "");
        QCOMPARE(faultOf(wall, wallVolume), "");
        QVERIFY(shapeOf(level[doorway]) && shapeOf(level[wall]));
    }

    void applyingKeepsTheHolesAndTheCuttersThatCutOthers() {
        const NodeId lining = addBox({Vec3(25, 0, 0), Vec3(45, 400, 500)});
        const NodeId own = addCutter(doorwayAt(-300), wall), shared = addCutter(doorwayAt(300), wall);
        edit([&] { editLooks(level, {own}, [](Look& look) { look.material.colour = {1, 0, 0, 1}; }); });
        edit([&] { QCOMPARE(applyCuts(solids(), std::array{wall}), NodeIds{wall}); });
        QVERIFY(!level.find(own) && !isModified(level[wall]) && !shapeOf(level[wall]));
        QCOMPARE(fragments(wall).size(), 2U);
        move(shared, {0, 0, -300});
        QCOMPARE(faultOf(wall, wallVolume - 2 * doorwayVolume), "");
        edit([&] { applyCuts(solids(), std::array{shared}); });
        QVERIFY(!level.find(shared));
        QCOMPARE(faultOf(lining, 20.0 * (400 * 500 - 250 * 100)), "");
    }

    void joinedSolidsHaveOneSkinAndKeepTheirCutters() {
        const NodeId across = addBox({Vec3(-500, 0, -25), Vec3(500, 400, 25)});
        const NodeId window = addCutter({Vec3(200, 100, -50), Vec3(300, 200, 50)}, across);
        edit([&] { editLooks(level, {across}, [](Look& look) { look.material.colour = {1, 0, 0, 1}; }); });
        QVERIFY_THROWS_EXCEPTION(Error, joinSolids(solids(), std::array{wall, window}));
        edit([&] { joinSolids(solids(), std::array{wall, across}); });
        QVERIFY(!level.find(across));
        QCOMPARE(level[window].parent, wall);
        QCOMPARE(fragments(wall).size(), 2U);
        QCOMPARE(faultOf(wall, 2 * wallVolume - 50 * 50 * 400 - 50 * 100 * 100), "");
    }

    void aHollowSolidHasWallsOfTheThicknessInTheWorld() {
        edit([&] { transformNodes(level, std::array{wall}, Affine(Eigen::Scaling(10.0F, 1.0F, 1.0F))); });
        edit([&] { makeHollow(solids(), wall, 50); });
        QCOMPARE(faultOf(wall, wallVolume - 40.0 * 300 * 900), "");
    }

    void clippingKeepsEitherSideOrBoth() {
        move(wall, {0, 100, 0});
        const Eigen::Hyperplane<float, 3> plane(Vec3::UnitY(), Vec3(0, 200, 0));
        const Level whole = level;
        for (const auto& [keeps, share] : {std::pair(ClipKeeps::Back, 0.25), std::pair(ClipKeeps::Front, 0.75)}) {
            edit([&, keeps = keeps] { clipMesh(solids(), wall, plane, keeps); });
            QCOMPARE(faultOf(wall, share * wallVolume), "");
            level = whole;
        }
        NodeIds halves;
        edit([&] { halves = clipMesh(solids(), wall, plane, ClipKeeps::Both); });
        QCOMPARE(faultOf(halves.at(0), 0.25 * wallVolume), "");
        QCOMPARE(faultOf(halves.at(1), 0.75 * wallVolume), "");
        const Level clipped = level;
        QCOMPARE(clipMesh(solids(), wall, plane, ClipKeeps::Both), NodeIds{wall});
        QVERIFY(level.isSameAs(clipped));
    }

    void noCutterReachesTheGameOrAnExport() {
        const qsizetype problems = std::ssize(checkLevel(level));
        const NodeId doorway = addCutter(doorwayAt(0), wall);
        move(wall, {100, 0, 0});
        QCOMPARE(std::ssize(checkLevel(level)), problems);
        level.components.set(Lighting{.enabled = true});
        const Level built = buildForGame(level, level.conventions, m_notes);
        QVERIFY(!built.find(doorway));
        QCOMPARE(drawnVolume(built), wallVolume - doorwayVolume);
        QCOMPARE(faultsIn(plbcheck(built)), "");
        const Level played = buildForPlaytest(level, {}, nullptr, m_notes).scene;
        QVERIFY(!played.find(doorway));
        QCOMPARE(drawnVolume(played), wallVolume - doorwayVolume);

        edit([&] { level.edit(doorway).setName("the cutter"); });
        const QTemporaryDir folder;
        exportGltf(level, folder.filePath("cut.gltf"), m_notes);
        QFile file(folder.filePath("cut.gltf"));
        QVERIFY(file.open(QFile::ReadOnly));
        const QByteArray text = file.readAll();
        QVERIFY(text.contains(level[wall].name().toUtf8()) && !text.contains("the cutter"));
    }

    void aLinkedModelIsCutAgainWhenItIsImportedAgain() {
        const QTemporaryDir folder;
        const auto writeBlock = [&](float height) {
            ForeignGltf gltf;
            gltf.addNode("block", boxGeometry({Vec3(1000, 0, 0), Vec3(1200, height, 200)}));
            return gltf.save(folder.filePath("block.glb"));
        };
        edit([&] { graft(level, rootNode, importModel(writeBlock(100), {}, m_notes)); });
        const NodeId block = nodeNamed(level, "block");
        addCutter({Vec3(1050, -50, 50), Vec3(1150, 900, 150)}, block);
        QCOMPARE(faultOf(block, 3e6), "");
        writeBlock(300);
        edit([&] { reimport(level, importLinks(level).at(0), m_notes); });
        QCOMPARE(faultOf(block, 9e6), "");
        QCOMPARE(m_notes.filter("in the editor"), QStringList());
    }

    void optimisingLeavesCutsAdjustable() {
        addBox({Vec3(500, 0, 0), Vec3(600, 100, 100)});
        addBox({Vec3(700, 0, 0), Vec3(800, 100, 100)});
        const NodeId doorway = addCutter(doorwayAt(0));
        edit([&] { generateLods(level, nodesOfKind(level, NodeKind::Mesh), {}, m_notes); });
        edit([&] { mergeFragments(level, nodesOfKind(level, NodeKind::Mesh), {.joinMeshes = true}, m_notes); });
        QCOMPARE(nodesOfKind(level, NodeKind::Mesh).size(), 3U);
        QCOMPARE(m_notes.filter("Apply the cuts").size(), 2);
        move(doorway, {0, 0, 2000});
        QCOMPARE(faultOf(wall, wallVolume), "");
    }
};

PSY_TEST_SUITE(SolidEditsTest)

} // namespace psy::test

#include "solid_edits_test.moc"
