#include "core/author/material_edits.h"
#include "core/collision/polygon_edits.h"
#include "core/exchange/import.h"
#include "core/exchange/link/link.h"
#include "core/geometry/fragments.h"
#include "core/level/collision_edits.h"
#include "core/level/copy_edits.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/level/structure_edits.h"
#include "core/logic/mover.h"
#include "core/octree/surface.h"
#include "core/project/level_file.h"
#include "core/project/open_level.h"
#include "tests/core/mesh/faces.h"
#include "tests/support/fixtures.h"
#include "tests/support/models.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace psy::test {

class LinkTest : public QObject {
    Q_OBJECT

    /// Cubes on the ground, each named with its height and its X in metres.
    void writeModel(const std::vector<std::tuple<QString, float, int>>& cubes, const QString& startClass = "dummy") {
        ForeignGltf gltf;
        for (const auto& [name, height, x] : cubes) {
            gltf.addNode(name, boxGeometry({Vec3::Zero(), Vec3(100, height, 100)}),
                         {{"translation", QJsonArray{x, 0, 0}}});
        }
        gltf.addNode("start", {{"extras", QJsonObject{{"psy_class", startClass}}}});
        gltf.save(m_model);
    }
    Level imported() {
        Level level;
        graft(level, rootNode, importModel(m_model, {}, m_notes));
        settle(Level(), level);
        return level;
    }
    /// By way of a save, since that is when links are mostly used.
    Level reimported(Level level) {
        settle(Level(), level);
        saveLevelFile(level, m_folder.filePath("level.plb"));
        m_notes.clear();
        const Level reopened = openLevel(m_folder.filePath("level.plb"), nullptr, m_notes);
        level = reopened;
        reimport(level, importLinks(level).at(0), m_notes);
        settle(reopened, level);
        return level;
    }
    static Box3 boundsNamed(const Level& level, const QString& name) {
        return worldBounds(level, std::array{nodeNamed(level, name)});
    }
    static void paint(Level& level, const LookTarget& target, float red) {
        editLooks(level, target, [&](Look& look) { look.material.colour[0] = red; });
    }

    QTemporaryDir m_folder;
    const QString m_model = m_folder.filePath("côté.glb");
    Notes m_notes;

private Q_SLOTS:
    void anUnchangedFileChangesNothing() {
        QVERIFY(QFile::copy(dataPath("blender/scene.glb"), m_model));
        const Level before = imported();
        QVERIFY(!hasChangedOnDisk(importLinks(before).at(0)));
        Level level = before;
        reimport(level, importLinks(level).at(0), m_notes);
        QVERIFY(level.isSameAs(before));
        removeLink(level, importLinks(level).at(0).id);
        QVERIFY(!level.components.has<ImportLinks>());
    }

    void aDoorStaysAMoverAndFitsItsNewShape() {
        writeModel({{"door", 100, 0}});
        Level level = imported();
        level.edit(nodeNamed(level, "door")).components.set(Mover{.stops = {{{0, 100, 0}}}});
        writeModel({{"door", 300, 2}});
        level = reimported(level);
        const Node& door = level[nodeNamed(level, "door")];
        PSY_COMPARE_NEAR(door.components.get<Mover>().stops.at(0).offset, Vec3(0, 300, 0), 0.01);
        QCOMPARE(door.collision()->bounds.max().y(), 300);
    }

    void eachSideKeepsItsChanges() {
        writeModel({{"moved", 100, 0}, {"still", 100, 2}, {"deleted", 100, 4}, {"gone", 100, 6}, {"old", 120, 8}});
        Level level = imported();
        level.edit(nodeNamed(level, "moved")).mesh()->position.z() = 700;
        paint(level, {nodeNamed(level, "moved")}, 0.25F);
        paint(level, {nodeNamed(level, "old")}, 0.5F);
        duplicateNodes(level, std::array{nodeNamed(level, "moved")});
        renameNode(level, nodeNamed(level, "still"), "renamed here");
        removeNodes(level, std::array{nodeNamed(level, "deleted")});
        addNode(level, rootNode, plb::Entity{"figment", "Figment"}, Affine::Identity());
        addNode(level, nodeNamed(level, "gone"), plb::Light{.name = "lamp"}, Affine::Identity());

        writeModel(
            {{"moved", 300, 1}, {"still", 400, 3}, {"deleted", 200, 4}, {"renamed there", 120, 8}, {"new", 50, 9}},
            "GEN_dartstart");
        QVERIFY(hasChangedOnDisk(importLinks(level).at(0)));
        level = reimported(level);
        QVERIFY(!hasChangedOnDisk(importLinks(level).at(0)));
        QStringList names;
        level.forEach([&](const Node& node) { names.append(node.name()); });
        names.sort();
        QCOMPARE(names.join(','), "figment,gone,lamp,moved,moved_2,new,renamed here,renamed there,root,start");
        for (const QString name : {"moved", "moved_2"}) {
            QCOMPARE(boundsNamed(level, name).max(), Vec3(100, 300, 800));
            QCOMPARE(level[nodeNamed(level, name)].mesh()->fragments[0]->material.colour[0], 0.25F);
            QCOMPARE(level[nodeNamed(level, name)].collision()->bounds.max().y(), 300);
        }
        QCOMPARE(boundsNamed(level, "renamed here").max(), Vec3(400, 400, 100));
        QCOMPARE(level[nodeNamed(level, "renamed there")].mesh()->fragments[0]->material.colour[0], 0.5F);
        QVERIFY(level[nodeNamed(level, "gone")].extent.isEmpty());
        QCOMPARE(level[nodeNamed(level, "start", NodeKind::Entity)].as<plb::Entity>()->scriptClass.text,
                 "GEN_dartstart");
        QCOMPARE(faultsIn(plbcheck(level)), "");

        writeModel({{"moved", 500, 2}});
        level = reimported(level);
        QCOMPARE(boundsNamed(level, "moved").max(), Vec3(100, 500, 800));
        QCOMPARE(level[nodeNamed(level, "moved")].mesh()->fragments[0]->material.colour[0], 0.25F);
    }

    void collisionSettingsAndPaintedFacesFollowTheNewShape() {
        writeModel({{"ghost", 100, 0}, {"ice", 100, 2}, {"bush-nocol", 100, 4}});
        Level level = imported();
        const NodeId ice = nodeNamed(level, "ice");
        attachCollision(level, nodeNamed(level, "ghost"), {});
        generateCollision(level, std::array{nodeNamed(level, "bush-nocol")});
        changeOctreeSettings(level, std::array{ice}, [](OctreeSettings& settings) { settings.cubeEdge = 4096; });
        const auto facesUp = [](const Triangle& corners) { return frontNormal(corners).normalized().y() > 0.9F; };
        for (u32 number = 0; number < 12; ++number) {
            if (const plb::Collision& solid = *level[ice].collision();
                facesUp(solid.triangle(solid.polygons[number]))) {
                setGroundMaterial(level, ice, std::array{number}, 5);
            }
        }
        paint(level, {ice, sideFacing(level[ice], Vec3::UnitY())}, 0.25F);

        writeModel({{"ghost", 200, 0}, {"ice", 250, 2}, {"bush-nocol", 300, 4}});
        level = reimported(level);
        QVERIFY(!level[nodeNamed(level, "ghost")].collision());
        QCOMPARE(level[nodeNamed(level, "bush-nocol")].collision()->bounds.max().y(), 300);
        const Node& node = level[nodeNamed(level, "ice")];
        QCOMPARE(node.collision()->bounds.max().y(), 250);
        QCOMPARE(node.collision()->octree.length, 4096);
        for (const plb::Polygon& polygon : node.collision()->polygons) {
            QCOMPARE(groundMaterialOf(polygon.surface), facesUp(node.collision()->triangle(polygon)) ? 5U : 0U);
        }
        for (const auto& fragment : node.mesh()->fragments) {
            for (const Triangle& corners : trianglesOf(*fragment)) {
                QCOMPARE(fragment->material.colour[0], facesUp(corners) ? 0.25F : 1.0F);
            }
        }
        QCOMPARE(m_notes, Notes());
    }
};

PSY_TEST_SUITE(LinkTest)

} // namespace psy::test

#include "link_test.moc"
