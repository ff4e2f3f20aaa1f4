#include "core/base/error.h"
#include "core/base/files.h"
#include "core/exchange/import.h"
#include "core/level/queries.h"
#include "tests/core/exchange/level_comparison.h"
#include "tests/support/fixtures.h"
#include "tests/support/models.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace psy::test {

class ImportTest : public QObject {
    Q_OBJECT

    QString written(const QString& name, const QByteArray& bytes) const {
        writeFile(m_folder.filePath(name), bytes);
        return m_folder.filePath(name);
    }
    Level import(const QString& path, const ImportOptions& options = {}) {
        m_notes.clear();
        return importModel(path, options, m_notes);
    }
    Level import(const ForeignGltf& gltf, const QString& generator = "test") {
        return import(gltf.save(m_folder.filePath("modèle 関.glb"), generator));
    }
    QString refusalOf(const QString& path) {
        try {
            import(path);
        } catch (const Error& error) {
            return error.message();
        }
        return {};
    }

    QTemporaryDir m_folder;
    Notes m_notes;
    const Geometry m_cube = boxGeometry({Vec3(-50, -50, -50), Vec3(50, 50, 50)});

private Q_SLOTS:
    void namesDecideCollisionAndStayDistinct() {
        ForeignGltf gltf;
        for (const QString name :
             {"wall", "wall", "bush-nocol", "fern-NoCol.001", "fence-colonly", "UCX_rock", "岩", "石"}) {
            gltf.addNode(name, m_cube);
        }
        const Level level = import(gltf);
        QStringList found;
        for (const NodeId id : nodesOfKind(level, NodeKind::Mesh)) {
            found.append(level[id].name() + (level[id].mesh()->fragments.empty() ? "" : " drawn") +
                         (level[id].collision() ? " solid" : ""));
        }
        QCOMPARE(found,
                 (QStringList{"wall drawn solid", "wall_2 drawn solid", "bush-nocol drawn", "fern-NoCol.001 drawn",
                              "fence-colonly solid", "UCX_rock solid", "u5CA9 drawn solid", "u77F3 drawn solid"}));
        QCOMPARE(level[nodeNamed(level, "wall")].collision()->vertices.size(), 8U);
    }

    void emptiesBecomeEntitiesAndBoxesTriggers() {
        ForeignGltf gltf;
        const int start = gltf.addNode(
            "start", {{"translation", QJsonArray{1, 0, 0}},
                      {"extras", QJsonObject{{"psy_class", "GEN_dartstart"}, {"psy_vars", "self.bDontSnap=1"}}}});
        gltf.addNode("group", {{"translation", QJsonArray{0, 2, 0}}, {"children", QJsonArray{start}}});
        gltf.addNode("tv_gate", m_cube, {{"translation", QJsonArray{0, 0, 3}}, {"scale", QJsonArray{2, -1, 4}}});
        Geometry turned = m_cube;
        for (Vec3& position : turned.positions) {
            position = rotationFromEuler({0, 0.5F, 0}) * position;
        }
        gltf.addNode("tv_turned", turned);
        gltf.addNode("tv_stand", terrainGeometry(3));
        const Level level = import(gltf);
        const plb::Entity& entity = *level[nodeNamed(level, "start", NodeKind::Entity)].as<plb::Entity>();
        QCOMPARE(entity.scriptClass.text, "GEN_dartstart");
        QCOMPARE(entity.editVars->text, "self.bDontSnap=1");
        QCOMPARE(entity.position, Vec3(100, 200, 0));
        const Box3 gate = worldBounds(level, std::array{nodeNamed(level, "tv_gate", NodeKind::Trigger)});
        PSY_COMPARE_NEAR(gate.min(), Vec3(-100, -50, 100), 0.01F);
        PSY_COMPARE_NEAR(gate.max(), Vec3(100, 50, 500), 0.01F);
        PSY_COMPARE_NEAR(localBounds(level[nodeNamed(level, "tv_turned", NodeKind::Trigger)]).sizes(),
                         Vec3::Constant(100), 0.01F);
        QVERIFY(level[nodeNamed(level, "tv_stand")].collision());
        QVERIFY(m_notes.size() == 1 && m_notes[0].contains("tv_stand"));
    }

    void blendersDefaultIsNotTakenForAWish() {
        ForeignGltf gltf;
        gltf.addNode("wall", {{"mesh", gltf.addMesh(m_cube, {{"doubleSided", true}})}});
        gltf.addNode("leaf", {{"mesh", gltf.addMesh(m_cube, {{"doubleSided", true}, {"alphaMode", "MASK"}})}});
        gltf.addNode("flag", {{"mesh", gltf.addMesh(m_cube, {{"extras", QJsonObject{{"psy_double_sided", 1}}}})}});
        const auto flagsOf = [](const Level& level, const char* name) {
            return level[nodeNamed(level, name)].mesh()->fragments[0]->material.flags;
        };
        const Level level = import(gltf, "Khronos glTF Blender I/O");
        QCOMPARE(flagsOf(level, "wall"), 0U);
        QCOMPARE(flagsOf(level, "leaf"), 1U << 4 | 1U << 10);
        QCOMPARE(flagsOf(level, "flag"), 1U << 4);
        QCOMPARE(flagsOf(import(gltf), "wall"), 1U << 4);
    }

    void aLargeShearedMirroredMeshIsSplitAndStaysRightSideUp() {
        ForeignGltf gltf;
        const int ground =
            gltf.addNode("ground", terrainGeometry(190, 10), {{"rotation", QJsonArray{0, 0.3826834, 0, 0.9238795}}});
        gltf.addNode("parent", {{"scale", QJsonArray{-2, 1, 1}}, {"children", QJsonArray{ground}}});
        const Level level = import(gltf);
        const Node& node = level[nodeNamed(level, "ground")];
        QCOMPARE(node.mesh()->fragments.size(), 2U);
        QCOMPARE(node.children->size(), 1U);
        const Box3 bounds = worldBounds(level, std::array{node.id});
        QVERIFY(bounds.min().x() < -2 * 1900 * std::numbers::sqrt2_v<float> + 1);
        for (const NodeId id : collisionMeshes(level)) {
            const plb::Collision& collision = *level[id].collision();
            QVERIFY(collision.vertices.size() <= plb::maxVertices && !collision.octree.nodes.empty());
            QVERIFY(frontNormal(collision.triangle(collision.polygons[0])).y() > 0);
        }
    }

    /// The armature is scaled and turned, the elbow has 90° of pitch, and no tag names the root.
    void aForeignRigDeformsAsGltfSaysItDoes() {
        const Affine armature =
            Eigen::Translation3f(1, 2, 3) * Eigen::AngleAxisf(0.4F, Vec3::UnitX()) * Eigen::Scaling(0.5F);
        const std::array<Affine, 3> locals{Affine(Eigen::Translation3f(0, 1, 0)),
                                           Eigen::Translation3f(0, 2, 0) * Eigen::AngleAxisf(pi / 2, Vec3::UnitY()) *
                                               Eigen::AngleAxisf(0.3F, Vec3::UnitX()),
                                           Eigen::Translation3f(1, 0, 0) * Eigen::AngleAxisf(-0.7F, Vec3::UnitZ())};
        const auto worldsWith = [&](const Mat3& elbowTurn) {
            const Affine elbow = armature * locals[0] * locals[1] * Affine(elbowTurn);
            return std::array<Affine, 3>{armature * locals[0], elbow, elbow * locals[2]};
        };
        Geometry body = m_cube;
        body.morphs = {{"smile", std::vector(24, Vec3(0, 7, 0)), std::vector(24, Vec3(0, 0, 0))}};
        ForeignGltf gltf;
        const auto accessorOf = [&](const auto& values, const char* type) {
            return gltf.writer().addAccessor(gltf::streamOf(std::span(values), gltf::Float, QLatin1StringView(type)));
        };
        const std::vector joints(24, Vec4(0, 1, 2, 0));
        const std::vector weights(24, Vec4(0.3F, 0.1F, 0.6F, 0));
        const auto bound = worldsWith(Mat3::Identity());
        const std::vector<Mat4> inverseBinds{bound[0].inverse().matrix(), bound[1].inverse().matrix(),
                                             bound[2].inverse().matrix()};
        const auto addJoint = [&](const char* name, const Affine& local, const QJsonArray& children) {
            return gltf.addNode(name,
                                {{"matrix", gltf::jsonNumbers(local.matrix().reshaped())}, {"children", children}});
        };
        const int hand = addJoint("hand", locals[2], {});
        const int elbow = addJoint("elbow", locals[1], {hand});
        const int shoulder = addJoint("shoulder", locals[0], {elbow});
        addJoint("Armature", armature, {shoulder});
        gltf.writer().add("skins", {{"joints", QJsonArray{shoulder, elbow, hand}},
                                    {"inverseBindMatrices", accessorOf(inverseBinds, "MAT4")}});
        gltf.addNode("body", {{"skin", 0},
                              {"translation", QJsonArray{9, 9, 9}},
                              {"mesh", gltf.addMesh(body, {},
                                                    {{"JOINTS_0", accessorOf(joints, "VEC4")},
                                                     {"WEIGHTS_0", accessorOf(weights, "VEC4")}})}});
        const Level level = import(gltf);
        const NodeId id = nodeNamed(level, "body");
        const plb::Skeleton& skeleton = level[id].mesh()->skeletons.at(0);
        QCOMPARE(skeleton.root.name.text, "shoulder");
        QCOMPARE(skeleton.jointCount, 3U);
        QVERIFY(std::abs(skeleton.root.children[0].rotationDegrees.y() - 90) < 0.1F);
        QVERIFY(m_notes.join(' ').contains("two strongest"));
        const Morph smile = unpackFragment(*level[id].mesh()->fragments[0]).morphs.at(0);
        QCOMPARE(smile.name, "smile");
        PSY_COMPARE_NEAR(smile.offsets[3], Vec3(0, 7, 0), 0.01F);

        const Mat3 turn = rotationFromEuler({0.5F, 0.2F, -0.9F});
        const auto posed = worldsWith(turn);
        std::vector<Vec3> wanted;
        for (const Vec3& position : body.positions) {
            const auto by = [&](int joint) {
                return Vec3(100 * (posed[joint] * bound[joint].inverse() * (position / 100)));
            };
            wanted.emplace_back(by(0) / 3 + 2 * by(2) / 3);
        }
        QVERIFY(distanceBetween(wanted, posedPoints(level, id, {{"elbow", turn}})) < 0.02F);
        QCOMPARE(faultsIn(plbcheck(level)), "");
    }

    void anObjReadsTheSameHoweverItWasSaved_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray clean = "mtllib My Paints.MTL\no plain\nv 0 0 0\nv 1.5 0 0\nv 0 2 0\nusemtl red\nf 1 2 3\n"
                                 "o painted\nv 0 0 1 1 0 0\nv 1 0 1 1 0 0\nv 0 1 1 1 0 0\nf 4 5 6\n";
        QTest::newRow("clean") << clean;
        QTest::newRow("BOM and CRLF") << "\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n");
        QTest::newRow("CR") << QByteArray(clean).replace("\n", "\r");
        QTest::newRow("indents and comments")
            << QByteArray(clean).replace(" 0\n", " 0 # a b c\n").replace("\n", "\n\t ");
        QTest::newRow("decimal comma") << QByteArray(clean).replace("1.5", "1,5");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString(clean)));
    }
    void anObjReadsTheSameHoweverItWasSaved() {
        QFETCH(QByteArray, bytes);
        written("my paints.mtl", "newmtl red\nKd 1 0.25 0\n");
        const Level level = import(written("Übung 関.OBJ", bytes), {.scale = 2});
        QCOMPARE(m_notes, Notes());
        const plb::Fragment& plain = *level[nodeNamed(level, "plain")].mesh()->fragments.at(0);
        QCOMPARE(plain.bounds.max(), Vec3(300, 400, 0));
        QCOMPARE(plain.material.colour[1], 0.25F);
        QVERIFY(!plain.colours);
        QVERIFY(level[nodeNamed(level, "painted")].mesh()->fragments.at(0)->colours->at(0) ==
                (plb::Bgra{0, 0, 127, 255}));
    }

    void whatIsMissingIsNamed() {
        import(written("bare.obj", "mtllib gone.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"));
        QVERIFY2(m_notes.join(' ').contains("material file"), qPrintable(m_notes.join(' ')));
        const QString alone = written("scene.gltf", readFile(dataPath("blender/scene.gltf")));
        QVERIFY(refusalOf(alone).contains("scene.bin"));
        written("Scene.BIN", readFile(dataPath("blender/scene.bin")));
        QVERIFY(!import(alone).textures->at(0).image);
        QVERIFY(m_notes.join(' ').contains("quad.png"));
    }

    void badFilesAreRefusedWithTheCause_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray glb = readFile(dataPath("blender/scene.glb"));
        QByteArray chain = R"({"nodes":[)";
        for (int node = 1; node < 5000; ++node) {
            chain += R"({"children":[)" + QByteArray::number(node) + "]},";
        }
        QTest::newRow("empty") << "a.fbx" << QByteArray() << "empty";
        QTest::newRow("blend") << "a.blend" << QByteArray("BLENDER") << "Export > glTF";
        QTest::newRow("cut short") << "a.glb" << glb.left(9000) << "cut short";
        QTest::newRow("not JSON") << "a.gltf" << QByteArray("{\n\"a\" 1}") << "line 2";
        QTest::newRow("huge count") << "a.gltf" << QByteArray(R"({"nodes":[{"mesh":0}],"accessors":[{"count":4e9}],
            "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}]})")
                                    << "outside its buffer";
        QTest::newRow("text for a number")
            << "a.gltf" << QByteArray(R"({"nodes":[{"scale":[1,"2",1]}]})") << "\"2\" where a number";
        QTest::newRow("only points") << "a.obj" << QByteArray("v 0 0 0\nv 1 0 0\nv 0 1 0\np 1 2 3\n") << "no triangles";
        QTest::newRow("PLY cut in its header")
            << "a.ply" << readFile(dataPath("blender/scene.ply")).left(120) << "cut short";
        QTest::newRow("cycle") << "a.gltf" << QByteArray(R"({"scenes":[{"nodes":[0]}],"nodes":[{"children":[0]}]})")
                               << "twice";
        QTest::newRow("deep glTF") << "a.gltf" << chain + "{}]}"
                                   << "nested";
        QTest::newRow("deep Collada") << "a.dae"
                                      << "<COLLADA>" + QByteArray("<node>").repeated(100000) << "nested";
        QTest::newRow("far") << "a.obj" << QByteArray("v 0 0 0\nv 1e9 0 0\nv 0 1 0\nf 1 2 3\n") << "smaller scale";
        QTest::newRow("bad index") << "a.obj" << QByteArray("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n") << "index";
    }
    void badFilesAreRefusedWithTheCause() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString message = refusalOf(written(name, bytes));
        QVERIFY2(message.contains(name) && message.contains(cause), qPrintable(message));
    }

    void cancellingStopsIt() {
        const Progress progress;
        progress.cancel();
        for (const QString file : {"scene.glb", "scene.fbx", "scene.obj"}) {
            QVERIFY_THROWS_EXCEPTION(Cancelled, importModel(dataPath("blender/" + file), {}, m_notes, progress));
        }
    }
};

PSY_TEST_SUITE(ImportTest)

} // namespace psy::test

#include "import_test.moc"
