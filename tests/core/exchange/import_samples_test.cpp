#include "core/base/files.h"
#include "core/base/names.h"
#include "core/exchange/import.h"
#include "core/geometry/fragments.h"
#include "core/level/queries.h"
#include "core/texture/texture.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace psy::test {

/// One scene as Blender exports it in each format, against the positions that Blender itself reports.
class ImportSamplesTest : public QObject {
    Q_OBJECT

    static Level imported(const QString& file) {
        Notes notes;
        return importModel(dataPath("blender/" + file), {}, notes);
    }
    static Vec3 inGame(const QJsonValue& metresZUp) {
        return Eigen::Vector3d(metresZUp[0].toDouble(), metresZUp[2].toDouble(), -metresZUp[1].toDouble())
                   .cast<float>() *
               100;
    }
    static std::vector<Vec3> drawnPoints(const Level& level) {
        std::vector<Vec3> points;
        forEachPlaced(level, [&](const Node& node, const Affine& world) {
            for (const auto& fragment : node.mesh() ? node.mesh()->fragments : Fragments()) {
                for (const plb::Vertex& vertex : fragment->vertices) {
                    points.push_back(world * vertex.position);
                }
            }
        });
        return points;
    }
    static void addFiles(const QStringList& files) {
        QTest::addColumn<QString>("file");
        for (const QString& file : files) {
            QTest::newRow(qPrintable(file)) << file;
        }
    }
    const QJsonObject m_truth = QJsonDocument::fromJson(readFile(dataPath("blender/truth.json"))).object();
    const QStringList m_withHierarchy{"scene.glb", "scene.gltf", "scene.fbx", "scene_defaults.fbx", "scene.dae"};

private Q_SLOTS:
    void everyFormatHasTheTruePositionsAndNoFault_data() {
        addFiles(m_withHierarchy + QStringList{"scene.obj", "scene.ply", "scene.stl"});
    }
    void everyFormatHasTheTruePositionsAndNoFault() {
        QFETCH(QString, file);
        const Level level = imported(file);
        const QJsonObject summary = plbcheck(level);
        QCOMPARE(faultsIn(summary), "");
        QCOMPARE(summary["triangles"].toInt(), 7 * 12 + 1);
        std::vector<Vec3> truth;
        for (const auto& object : m_truth) {
            for (const auto& vertex : object[u"verts"].toArray()) {
                truth.push_back(inGame(vertex));
            }
        }
        const std::vector<Vec3> points = drawnPoints(level);
        for (const auto& [these, those] :
             {std::tie(points, std::as_const(truth)), std::tie(std::as_const(truth), points)}) {
            for (const Vec3& point : these) {
                QVERIFY2(std::ranges::any_of(those, [&](const Vec3& other) { return (other - point).norm() < 0.02F; }),
                         qPrintable(toText(point)));
            }
        }
        // Cubes of 8, 8, 6, 1, 1 and 1 m³, the skinned one where it is only a mesh, and the lone triangle's share.
        const double cubes = 25 + (m_withHierarchy.contains(file) ? 0 : 1) - (file == "scene.ply" ? 12 : 0);
        QVERIFY2(std::abs(summary["collision_volume"].toDouble() / 1e6 - cubes - 2.0 / 3) < 0.01,
                 qPrintable(summary["collision_volume"].toVariant().toString()));
    }

    void namesAndHierarchySurvive_data() { addFiles(m_withHierarchy); }
    void namesAndHierarchySurvive() {
        QFETCH(QString, file);
        const Level level = imported(file);
        for (const QString name :
             {"Cube2m", "LinkedDup", "Mirrored", "ParentEmpty", "Child", "Café Ñandú.001", "Empty", "Rig"}) {
            const Affine world = worldTransform(level, nodeNamed(level, name));
            PSY_COMPARE_NEAR(world.translation(), inGame(m_truth[name][u"origin"]), 0.01F);
        }
        QCOMPARE(level[nodeNamed(level, "Child")].parent, nodeNamed(level, "ParentEmpty"));
        const plb::MeshBody& cube = *level[nodeNamed(level, "Cube2m")].mesh();
        PSY_COMPARE_NEAR(cube.scale, Vec3::Ones(), 1e-5F);
        PSY_COMPARE_NEAR(cube.rotation, Vec3::Zero(), 1e-5F);

        const NodeId spot = nodeNamed(level, "Spot", NodeKind::Light);
        PSY_COMPARE_NEAR(worldTransform(level, spot).translation(), Vec3(400, 900, -200), 0.01F);
        PSY_COMPARE_NEAR(level[spot].as<plb::Light>()->direction, -Vec3::UnitY(), 1e-4F);
        QVERIFY(std::abs(level[spot].as<plb::Light>()->coneAngles[1] - toRadians(30)) < 0.09F);

        const NodeId skinned = nodeNamed(level, "Skinned");
        QVERIFY(!level[skinned].collision());
        QCOMPARE(level[skinned].mesh()->skeletons.size(), 1U);
        const plb::Joint& root = level[skinned].mesh()->skeletons[0].root;
        QCOMPARE(root.name.text, "Root");
        PSY_COMPARE_NEAR(worldTransform(level, skinned) * root.position, Vec3(0, 0, -1500), 0.01F);
        QCOMPARE(root.children.at(0).name.text, "Tip");
        PSY_COMPARE_NEAR(root.children[0].position, Vec3(0, 100, 0), 0.01F);
    }

    void anFbxEmptyIsNotAHundredTimesItsSize() {
        QTemporaryDir folder;
        // Renamed in place, which keeps the file's offsets.
        writeFile(folder.filePath("a.fbx"), readFile(dataPath("blender/scene_defaults.fbx"))
                                                .replace(QByteArray("\0Empty\0", 7), QByteArray("\0tv_up\0", 7)));
        Notes notes;
        const Level level = importModel(folder.filePath("a.fbx"), {}, notes);
        PSY_COMPARE_NEAR(localBounds(level[nodeNamed(level, "tv_up", NodeKind::Trigger)]).max(), Vec3::Constant(100),
                         0.01F);
    }

    void texturesUvsAndColoursAgreeBetweenFormats_data() { addFiles(m_withHierarchy + QStringList{"scene.obj"}); }
    void texturesUvsAndColoursAgreeBetweenFormats() {
        QFETCH(QString, file);
        const Level level = imported(file);
        const Level reference = imported("scene.glb");
        const plb::Material& textured = level[nodeNamed(level, "Cube2m")].mesh()->fragments.at(0)->material;
        QCOMPARE(textured.flags, 0U);
        const LevelTexture& texture = level.textures->at(textured.textures.at(0));
        QCOMPARE(texture.ref.path.text, "quad.dds");
        QCOMPARE(texture.origin, LevelTexture::Origin::New);

        for (const QString name : {"UVTri", "VertexColours"}) {
            const auto worldGeometry = [&](const Level& from) {
                const NodeId id = nodeNamed(from, name);
                plb::Fragment fragment = *from[id].mesh()->fragments.at(0);
                transformFragment(fragment, worldTransform(from, id));
                return unpackFragment(fragment);
            };
            const Geometry found = worldGeometry(level);
            const Geometry wanted = worldGeometry(reference);
            QCOMPARE(found.colours.empty(), wanted.colours.empty());
            for (std::size_t vertex = 0; vertex < found.positions.size(); ++vertex) {
                const auto same = std::ranges::min_element(wanted.positions, {},
                                                           [&](const Vec3& position) {
                                                               return (position - found.positions[vertex]).norm();
                                                           }) -
                                  wanted.positions.begin();
                if (name == "UVTri") {
                    QVERIFY((found.uvSets.at(0)[vertex] - wanted.uvSets.at(0)[same]).norm() < 1e-3F);
                } else {
                    QVERIFY(std::abs(found.colours.at(vertex).g - wanted.colours[same].g) <= 1);
                }
            }
        }
    }
};

PSY_TEST_SUITE(ImportSamplesTest)

} // namespace psy::test

#include "import_samples_test.moc"
