#include "core/base/files.h"
#include "core/exchange/gltf_export.h"
#include "core/geometry/fragments.h"
#include "core/level/queries.h"
#include "core/lighting/bake_settings.h"
#include "tests/core/exchange/importing.h"
#include "tests/core/exchange/level_comparison.h"
#include "tests/support/fixtures.h"
#include "tests/support/models.h"
#include "tests/support/suite.h"

namespace psy::test {

/// What Blender's default settings do to a model: every material is two-sided, and properties and lights are left out.
class BlenderHabitsTest : public QObject {
    Q_OBJECT

    /// Lies flat and faces up.
    static Geometry plane(float side) {
        const float half = side / 2;
        return {.positions = {{-half, 0, -half}, {half, 0, -half}, {half, 0, half}, {-half, 0, half}},
                .normals = std::vector(4, Vec3(0, 1, 0)),
                .indices = {0, 1, 2, 0, 2, 3}};
    }
    static QString countsOf(const Level& level, const QString& name) {
        const Node& node = level[nodeNamed(level, name)];
        return QString("%1 drawn, %2 solid")
            .arg(triangleCount(*node.mesh()->fragments.at(0)))
            .arg(node.collision() ? node.collision()->polygons.size() : 0);
    }

    Level village() {
        const QJsonObject twoSided{{"doubleSided", true}};
        const QJsonArray upright{std::sqrt(0.5), 0, 0, std::sqrt(0.5)};
        ForeignGltf gltf;
        const auto add = [&](const char* name, int mesh, const Vec3& metres, const QJsonArray& turn = {0, 0, 0, 1}) {
            gltf.addNode(name, {{"mesh", mesh}, {"translation", gltf::jsonNumbers(metres)}, {"rotation", turn}});
        };
        const int square = gltf.addMesh(plane(200), twoSided);
        add("hills", gltf.addMesh(terrainGeometry(20), twoSided), {100, 0, 0});
        add("floor", gltf.addMesh(plane(1000), twoSided), {0, 0, 0});
        add("tile", square, {20, 0, 0});
        add("wall", square, {0, 1, 0}, upright);
        add("roof", square, {0, 3, 0});
        add("leaf-nocol", gltf.addMesh(plane(30), twoSided), {30, 1, 0});
        add("crate", gltf.addMesh(boxGeometry({Vec3(0, 0, 0), Vec3(100, 100, 100)}), twoSided), {2, 0, 2});
        add("poster", gltf.addMesh(plane(200)), {0, 1, 1}, upright);
        add("mirror",
            gltf.addMesh(plane(200), {{"doubleSided", true}, {"extras", QJsonObject{{"psy_double_sided", 0}}}}),
            {0, 1, 2}, upright);
        Geometry cracked = boxGeometry({Vec3(0, 0, 0), Vec3(100, 100, 100)});
        Geometry tube = cracked;
        cracked.positions[0].x() += 1e-4F;
        tube.indices.resize(24);
        add("cracked", gltf.addMesh(cracked, twoSided), {60, 0, 0});
        add("tube-nocol", gltf.addMesh(tube, twoSided), {70, 0, 0});
        Geometry yard = plane(1000);
        append(yard, {.positions = {{500, 0, -500}, {500, 300, 0}, {500, 0, 500}}, .indices = {0, 1, 2}});
        add("yard", gltf.addMesh(yard, twoSided), {50, 0, 0});
        gltf.save(m_files.path("village.glb"), "Khronos glTF Blender I/O v4.2.57");
        return m_files.import("village.glb");
    }

    /// Our export as Blender's would be with those settings off.
    Level without(const Level& level, bool properties, bool lights) {
        Notes notes;
        exportGltf(level, m_files.path("level.gltf"), notes);
        return m_files.import(m_files.changedGltf("level.gltf", [&](QJsonObject& root) {
            for (const char* list : {"nodes", "materials"}) {
                QJsonArray entries = root[list].toArray();
                for (QJsonValueRef value : entries) {
                    QJsonObject entry = value.toObject();
                    if (properties) {
                        entry.remove("extras");
                    }
                    value = entry;
                }
                root[list] = lights && list == QByteArray("nodes") ? withoutLights(entries) : entries;
            }
        }));
    }
    /// Each light's child takes its place.
    static QJsonArray withoutLights(QJsonArray nodes) {
        for (qsizetype index = 0; index < nodes.size(); ++index) {
            if (const QJsonValue light = nodes.at(index); light["extensions"].isObject()) {
                QJsonObject child = nodes.at(light["children"][0].toInt()).toObject();
                child["translation"] = light["translation"];
                child["rotation"] = light["rotation"];
                nodes[index] = child;
            }
        }
        return nodes;
    }

    FaultFiles m_files;

private Q_SLOTS:
    void sheetsGetBacksAndSolidsAndGroundDoNot() {
        const Level level = village();
        for (const char* name : {"floor", "tile", "poster", "mirror"}) {
            QCOMPARE(countsOf(level, name), "2 drawn, 2 solid");
        }
        QCOMPARE(countsOf(level, "hills"), "800 drawn, 800 solid");
        QCOMPARE(countsOf(level, "crate"), "12 drawn, 12 solid");
        QCOMPARE(countsOf(level, "cracked"), "12 drawn, 12 solid");
        QCOMPARE(countsOf(level, "tube-nocol"), "16 drawn, 0 solid");
        QCOMPARE(countsOf(level, "wall"), "4 drawn, 4 solid");
        QCOMPARE(countsOf(level, "roof"), "4 drawn, 4 solid");
        QCOMPARE(countsOf(level, "leaf-nocol"), "4 drawn, 0 solid");
        QCOMPARE(countsOf(level, "yard"), "4 drawn, 4 solid");

        const plb::Fragment& wall = *level[nodeNamed(level, "wall")].mesh()->fragments[0];
        QCOMPARE(wall.material.flags, 0U);
        const Geometry sides = unpackFragment(wall);
        for (std::size_t face = 0; face < 4; ++face) {
            const Vec3 side(0, face < 2 ? 1 : -1, 0);
            PSY_COMPARE_NEAR(frontNormal(sides.triangle(face)).normalized(), side, 1e-5F);
            PSY_COMPARE_NEAR(sides.normals[sides.indices[3 * face]], side, 0.01F);
        }
        QCOMPARE(faultsIn(plbcheck(level)), "");
    }

    void blendersObjIsTwoSidedToo() {
        QCOMPARE(drawnGeometry(m_files.import("short.obj")).triangleCount(), 2U);
        m_files.replaced("short.obj", "mtllib", "# Blender 4.2.0\nmtllib");
        QCOMPARE(drawnGeometry(m_files.import("short.obj")).triangleCount(), 4U);
    }

    void backsAreNotAddedAgain() {
        const Level level = village();
        QCOMPARE(outlineOf(without(level, false, false)), outlineOf(level));
        QCOMPARE(outlineOf(without(level, true, true)), outlineOf(level));

        ForeignGltf gltf;
        const Geometry bothSides = unpackFragment(*level[nodeNamed(level, "leaf-nocol")].mesh()->fragments[0]);
        gltf.addNode("leaf", {{"mesh", gltf.addMesh(bothSides, {{"doubleSided", true}})}});
        gltf.save(m_files.path("leaf.glb"), "Blender");
        QCOMPARE(countsOf(m_files.import("leaf.glb"), "leaf"), "4 drawn, 4 solid");
    }

    void namesBringALevelBack() {
        Level level = sampleLevel("every_field_319");
        level.edit(nodeNamed(level, "light4", NodeKind::Light)).components.set(LampSettings{7.5F, 1234});
        for (const auto& [properties, lights] : {std::pair(true, true), {true, false}, {false, true}}) {
            const Level back = without(level, properties, lights);
            QCOMPARE(outlineOf(back), outlineOf(level));
            const auto lamp = back[nodeNamed(back, "light4", NodeKind::Light)].components.get<LampSettings>();
            QVERIFY(Vec2(lamp.strength / 7.5F, lamp.range / 1234).isOnes(1e-4F));
            QCOMPARE(m_files.notes.contains("Custom Properties"), properties);
            QVERIFY(m_files.notes.contains("Punctual Lights"));
        }
    }

    /// every_field_319 as version 0.1 exported it, through Blender 3.4.
    void soDoThoseOfAnExportWithoutTags() {
        const Level level = sampleLevel("every_field_319");
        const Level back =
            m_files.import(m_files.write("old.glb", readFile(dataPath("blender/untagged_without_properties.glb"))));
        QVERIFY(m_files.notes.contains("Custom Properties"));
        QCOMPARE(collisionPolygonCount(back), collisionPolygonCount(level));
        QCOMPARE(drawnGeometry(back).triangleCount(), drawnGeometry(level).triangleCount());
        for (const NodeKind kind : {NodeKind::Domain, NodeKind::Trigger}) {
            QCOMPARE(outlineOf(back).filter(kindName(kind) + ' '), outlineOf(level).filter(kindName(kind) + ' '));
        }
        QCOMPARE(outlineOf(back).filter("ground"), outlineOf(level).filter("ground"));
        QCOMPARE(outlineOf(back).filter("GEN_dartstart"), outlineOf(level).filter("GEN_dartstart"));
        QCOMPARE(back[nodeNamed(back, "café crate")].mesh()->lodCount, 2);
        QCOMPARE(back[nodeNamed(back, "puppet")].mesh()->skeletons.size(), 1U);
    }
};

PSY_TEST_SUITE(BlenderHabitsTest)

} // namespace psy::test

#include "blender_habits_test.moc"
