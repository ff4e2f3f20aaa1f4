#include "core/base/files.h"
#include "core/exchange/gltf_export.h"
#include "core/geometry/fragments.h"
#include "core/level/queries.h"
#include "core/lighting/bake_settings.h"
#include "tests/core/exchange/importing.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>

#include <QJsonArray>
#include <QJsonDocument>

namespace psy::test {

class ImportObjectsTest : public QObject {
    Q_OBJECT

    static Box3 drawnBounds(const Level& level) { return boundsOf(drawnGeometry(level).positions); }
    static float drawnArea(const Level& level) {
        const Geometry drawn = drawnGeometry(level);
        float area = 0;
        for (std::size_t face = 0; face < drawn.triangleCount(); ++face) {
            area += frontNormal(drawn.triangle(face)).norm() / 2;
        }
        return area;
    }
    static LampSettings lampOf(const Level& level, const QString& name = "lamp") {
        return level[nodeNamed(level, name, NodeKind::Light)].components.get<LampSettings>();
    }
    QString exported(const Level& level) {
        Notes notes;
        exportGltf(level, m_files.path("exported.gltf"), notes);
        return "exported.gltf";
    }

    /// A triangle with a red, a green and a blue corner, at the origin and 2 m along X and Y.
    static QByteArray dracoTriangle() {
        draco::TriangleSoupMeshBuilder builder;
        builder.Start(1);
        const std::array<Vec3, 3> positions{{{0, 0, 0}, {2, 0, 0}, {0, 2, 0}}};
        const std::array<std::array<u8, 3>, 3> colours{{{255, 0, 0}, {0, 255, 0}, {0, 0, 255}}};
        builder.SetAttributeValuesForFace(
            builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32), draco::FaceIndex(0),
            &positions[0], &positions[1], &positions[2]);
        builder.SetAttributeValuesForFace(builder.AddAttribute(draco::GeometryAttribute::COLOR, 3, draco::DT_UINT8),
                                          draco::FaceIndex(0), &colours[0], &colours[1], &colours[2]);
        draco::EncoderBuffer buffer;
        draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &buffer);
        return {buffer.data(), static_cast<qsizetype>(buffer.size())};
    }
    QString dracoGltf(const QByteArray& packed) {
        return m_files.write("draco.gltf", QString(R"({"extensionsRequired": ["KHR_draco_mesh_compression"],
            "nodes": [{"name": "sign", "mesh": 0}, {"name": "start", "extras": {"psy_class": "GEN_dartstart"}}],
            "materials": [{"alphaMode": "MASK", "extras": {"psy_surface": "0x03000000"}}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "COLOR_0": 1}, "material": 0, "extensions":
                {"KHR_draco_mesh_compression": {"bufferView": 0, "attributes": {"POSITION": 0, "COLOR_0": 1}}}}]}],
            "accessors": [{"componentType": 5126, "count": 3, "type": "VEC3"},
                          {"componentType": 5121, "normalized": true, "count": 3, "type": "VEC3"}],
            "bufferViews": [{"buffer": 0, "byteLength": %1}], "buffers": [{"uri": "data:;base64,%2"}]})")
                                               .arg(packed.size())
                                               .arg(packed.toBase64())
                                               .toUtf8());
    }

    FaultFiles m_files;

private Q_SLOTS:
    void lampsKeepTheirStrengthAndRangeThroughExport() {
        const Level dim = m_files.import("light_dim.gltf");
        const Level bright = m_files.import("light_bright.gltf");
        QCOMPARE(lampOf(dim).range, 50.0F);
        QCOMPARE(lampOf(bright).range, 10000.0F);
        QVERIFY(lampOf(dim).strength < 0.01F && lampOf(bright).strength > 1);
        for (const auto& [level, candela, metres] : {std::tuple(dim, 0.01, 0.5), {bright, 50000, 100}}) {
            const QJsonDocument gltf = QJsonDocument::fromJson(readFile(m_files.path(exported(level))));
            const QJsonValue light = gltf["extensions"]["KHR_lights_punctual"]["lights"][0];
            QVERIFY(std::abs(light["intensity"].toDouble() / candela - 1) < 1e-4);
            QCOMPARE(light["range"].toDouble(), metres);
            const Level back = m_files.import(exported(level));
            QCOMPARE(nodesOfKind(back, NodeKind::Light).size(), 1U);
            QVERIFY(lampOf(back) == lampOf(level));
        }
    }

    void aLampThatIsTurnedUpInBlenderKeepsItsRange() {
        const Level level = m_files.import("light_bright.gltf");
        const Level back = m_files.import(m_files.changedGltf(exported(level), [](QJsonObject& root) {
            const QJsonArray lights{QJsonObject{{"type", "point"}, {"intensity", 8 * 50000}}};
            root["extensions"] = QJsonObject{{"KHR_lights_punctual", QJsonObject{{"lights", lights}}}};
        }));
        QCOMPARE(lampOf(back).range, 10000.0F);
        QVERIFY(std::abs(lampOf(back).strength / lampOf(level).strength - 4) < 1e-3F);
    }

    void eightTimesTheWattsReachTwiceAsFarInEveryFormat() {
        const auto sample = [&](const QString& name) {
            return m_files.write(name, readFile(dataPath("blender/" + name)));
        };
        const auto number = [](double value) {
            return QByteArray(reinterpret_cast<const char*>(&value), sizeof value);
        };
        const auto check = [&](const QString& name, float times) {
            const LampSettings lamp = lampOf(m_files.import(name), "Spot");
            QVERIFY2(Vec2(lamp.strength / 3, lamp.range / 800).isApprox(Vec2(times, times), 1e-3F), qPrintable(name));
        };
        check(sample("scene.glb"), 1);
        check(m_files.replaced(sample("scene.fbx"), number(10000), number(80000)), 2);
        check(m_files.replaced(sample("scene.dae"), ">100 100 100<", ">800 800 800<"), 2);
    }

    void shapesStartInTheirDefaultPose() {
        QCOMPARE(drawnBounds(m_files.import("morph_weight.gltf")).min().y(), 300.0F);
        const Geometry posed = drawnGeometry(
            m_files.import(m_files.replaced("morph_weight.gltf", "\"mesh\": 0", "\"mesh\": 0, \"weights\": [0.25]")));
        QCOMPARE(posed.positions[0].y(), 75.0F);
        PSY_COMPARE_NEAR(posed.morphs.at(0).offsets[0], Vec3(0, 225, 0), 0.01F);

        m_files.replaced("set2.fbx", "}\nConnections:  {", R"(Deformer: 7, "Deformer::shapes", "BlendShape" {
            }
            Deformer: 8, "SubDeformer::dent", "BlendShapeChannel" {
            DeformPercent: 50
            }
            Geometry: 9, "Geometry::dent", "Shape" {
            Indexes: *1 {
            a: 0
            }
            Vertices: *3 {
            a: 0,0,80
            }
            Normals: *3 {
            a: 0,0,0
            }
            }
            }
            Connections:  {
            C: "OO",7,1
            C: "OO",8,7
            C: "OO",9,8)");
        PSY_COMPARE_NEAR(drawnBounds(m_files.import("set2.fbx")).max(), Vec3(100, 100, 40), 0.01F);
    }

    void everyInstanceIsPlaced() {
        const Level level = m_files.import("inst.gltf");
        QCOMPARE(m_files.notes, "");
        QCOMPARE(nodesOfKind(level, NodeKind::Mesh).size(), 3U);
        QCOMPARE(collisionPolygonCount(level), 36U);
        PSY_COMPARE_NEAR(drawnBounds(level).min(), Vec3(150, 50, -50), 0.01F);
        PSY_COMPARE_NEAR(drawnBounds(level).max(), Vec3(850, 150, 50), 0.01F);
    }

    void aRequiredExtensionThatIsNotReadIsNamed() {
        QVERIFY(m_files.refusalOf("khr_meshopt.gltf").contains("KHR_meshopt_compression"));
        QVERIFY(m_files.refusalOf("unknown_required.gltf").contains("ACME_unknown"));
        QVERIFY(m_files.refusalOf(m_files.write("old.gltf", R"({"nodes": {"a": {}}})")).contains("glTF 1"));
    }

    void dracoGetsTheRulesOfAnyGltf() {
        const Level level = m_files.import(dracoGltf(dracoTriangle()));
        QCOMPARE(level[nodeNamed(level, "start", NodeKind::Entity)].as<plb::Entity>()->scriptClass.text,
                 "GEN_dartstart");
        QCOMPARE(level[nodeNamed(level, "sign")].collision()->polygons.at(0).surface, 0x03000000U);
        QVERIFY(firstMaterial(level).has(plb::material_flag::binaryAlpha));
        const Geometry drawn = drawnGeometry(level);
        PSY_COMPARE_NEAR(frontNormal(drawn.triangle(0)), Vec3(0, 0, 40000), 1);
        const auto corner = std::ranges::find(drawn.positions, Vec3(200, 0, 0)) - drawn.positions.begin();
        QVERIFY(drawn.colours.at(corner) == (plb::Bgra{0, 127, 0, 255}));
        QVERIFY(m_files.refusalOf(dracoGltf(dracoTriangle().left(20))).contains("Draco cannot be unpacked"));
    }

    void namesKeepTheirSpacesAndAccents() {
        const Level level = m_files.import("names_with_spaces.obj");
        const auto has = [&](const char* name) {
            const Node& node = level[nodeNamed(level, name)];
            return std::pair(!node.mesh()->fragments.empty(), node.collision() != nullptr);
        };
        QVERIFY(has("Big Floor") == std::pair(true, true));
        QVERIFY(has("Big Bush-nocol") == std::pair(true, false));
        QVERIFY(has("Big Wall-colonly") == std::pair(false, true));

        const Level latin = m_files.import("latin1.obj");
        QCOMPARE(latin[nodesOfKind(latin, NodeKind::Mesh).at(0)].name(), "Forêt");
        QVERIFY(m_files.notes.contains("not UTF-8"));
    }

    void whatIsHiddenNeitherDrawsNorCollides() {
        const Level level = m_files.import("hidden.fbx");
        QCOMPARE(drawnGeometry(level).triangleCount(), 12U);
        QCOMPARE(collisionPolygonCount(level), 12U);
        PSY_COMPARE_NEAR(drawnBounds(level).max(), Vec3(50, 50, 50), 0.01F);
        QVERIFY(m_files.notes.contains("blockout"));
        QCOMPARE(collisionPolygonCount(m_files.import(m_files.replaced("hidden.fbx", "blockout", "UCX_shown"))), 24U);

        const QString allHidden = "All of its meshes are hidden";
        QVERIFY(m_files.refusalOf(m_files.replaced("hidden.fbx", "\"OO\",2,0", "\"OO\",2,3")).contains(allHidden));
        m_files.replaced("hole.dae", "</node>",
                         "<extra><technique><visibility>0</visibility></technique></extra></node>");
        QVERIFY(m_files.refusalOf("hole.dae").contains(allHidden));
        m_files.replaced("inst.gltf", "\"extensions\": {",
                         R"("extensions": {"KHR_node_visibility": {"visible": false},)");
        QVERIFY(m_files.refusalOf("inst.gltf").contains(allHidden));
    }

    void fbxTransformsFollowAutodesksFormula() {
        const Level geometric = m_files.import("geometric.fbx");
        PSY_COMPARE_NEAR(worldBounds(geometric, std::array{nodeNamed(geometric, "b")}).max(), Vec3(5, 110, 15), 0.01F);
        PSY_COMPARE_NEAR(drawnBounds(geometric).max(), Vec3(45, 110, 15), 0.01F);
        PSY_COMPARE_NEAR(drawnBounds(m_files.import("post_rotation.fbx")).max(), Vec3(14.4F, 11.5F, 17.0F), 0.1F);
        QVERIFY(std::abs(drawnBounds(m_files.import("zup.fbx")).sizes().y() - 400) < 0.01F);
    }

    void aWallKeepsItsWindows() {
        QCOMPARE(drawnArea(m_files.import("hole.dae")), 120000.0F);
        m_files.replaced("hole.dae", "1 1 0 1 3 0 3 3 0 3 1 0", "1 1 0 1 3 0 2 3 0 2 1 0 2.5 1 0 3.5 1 0 3.5 3 0");
        m_files.replaced("hole.dae", "count=\"24\"", "count=\"33\"");
        m_files.replaced("hole.dae", "count=\"8\"", "count=\"11\"");
        QCOMPARE(drawnArea(m_files.import(m_files.replaced("hole.dae", "</h>", "</h><h>8 9 10</h>"))), 130000.0F);
    }

    void anStlMayBeInCapitals() {
        const Level level = m_files.import("uppercase.stl");
        PSY_COMPARE_NEAR(worldBounds(level, std::array{nodeNamed(level, "FLOOR")}).sizes(), Vec3(550, 25, 550), 0.01F);
    }
};

PSY_TEST_SUITE(ImportObjectsTest)

} // namespace psy::test

#include "import_objects_test.moc"
