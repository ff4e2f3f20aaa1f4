#include "core/exchange/gltf_export.h"
#include "core/exchange/import.h"
#include "core/level/collision_edits.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/level/texture_edits.h"
#include "core/texture/texture.h"
#include "tests/core/exchange/level_comparison.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QStandardPaths>
#include <QTemporaryDir>

namespace psy::test {

class RoundTripTest : public QObject {
    Q_OBJECT

    QString exported(const Level& level, const QString& name = "niveau é 関.glb") const {
        Notes notes;
        exportGltf(level, m_folder.filePath(name), notes);
        return m_folder.filePath(name);
    }
    static Level readBack(const QString& path) {
        Notes notes;
        return importModel(path, {}, notes);
    }
    QString throughBlender(const QString& path, const QString& settings = "everything") const {
        QString result = m_folder.filePath("from blender.glb");
        runProgram(m_blender, {"-b", "--factory-startup", "-P", sourcePath("tests/tools/blender_round_trip.py"), "--",
                               path, result, settings});
        return result;
    }

    /// every_field_319, and what it lacks: images, bright colours, awkward names, a two-sided wall and a basis.
    static Level demandingLevel() {
        Level level = sampleLevel("every_field_319");
        const Image image{4, 4, std::vector<Rgba>(16, {255, 0, 0, 255})};
        level.textures.edit()[0].image = std::make_shared<Texture>(makeTexture(image));
        level.textures.edit()[0].origin = LevelTexture::Origin::Game;
        level.textures.edit()[2].image = level.textures->front().image;
        level.textures.edit()[2].origin = LevelTexture::Origin::File;
        Geometry box = boxGeometry({Vec3(0, 0, 0), Vec3(123.4F, 50, 70)});
        for (u32 vertex = 0; vertex < box.positions.size(); ++vertex) {
            box.colours.push_back({u8(255 - vertex), u8(vertex), u8(vertex * 10), u8(200 + vertex)});
            box.basis.push_back({vertex, 0xFFFFFFFF, 0x80402010});
        }
        box.indices.insert(box.indices.end(), {box.indices[0], box.indices[2], box.indices[1]});
        const plb::SceneBody derived = std::exchange(level.scene, {});
        // In the last domain, so that navigation keeps its numbers.
        const NodeId domain = nodesOfKind(level, NodeKind::Domain).back();
        addMesh(level, QString(80, u'é'), box, domain);
        addMesh(level, QString(80, u'é'), box, domain);
        const NodeId bare = addMesh(level, "tv_stand-colonly", box, domain);
        attachCollision(level, bare, {});
        plb::Material& glass = level.edit(bare).mesh()->fragments[0].edit().material;
        glass.flags = plb::material_flag::doubleSided | plb::material_flag::additive;
        glass.colour = {1.5F, 0.3F, 0, 0.4F};
        plb::Material& leaf = level.edit(addMesh(level, "a@b", box, domain)).mesh()->fragments[0].edit().material;
        leaf.flags = plb::material_flag::binaryAlpha;
        leaf.colour[3] = 0.3F;
        level.scene = derived;
        return level;
    }

    static void comparePosed(const Level& before, const Level& after) {
        const NodeId puppet = nodeNamed(before, "puppet");
        const plb::Joint& root = before[puppet].mesh()->skeletons[0].root;
        const QHash<QString, Mat3> turns{{root.name.text, rotationFromEuler({0.2F, 0, 0})},
                                         {root.children[0].name.text, rotationFromEuler({0.5F, -0.8F, 0.3F})}};
        const std::vector<Vec3> posed = posedPoints(before, puppet, turns);
        QVERIFY(distanceBetween(posed, posedPoints(before, puppet, {})) > 10);
        QVERIFY(distanceBetween(posed, posedPoints(after, nodeNamed(after, "puppet"), turns)) < 0.02F);
    }

    QTemporaryDir m_folder;
    const QString m_blender = QStandardPaths::findExecutable("blender");

private Q_SLOTS:
    void samplesComeBackWhole_data() {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("file");
        QTest::newRow("319") << "every_field_319"
                             << "a.glb";
        QTest::newRow("318 as text") << "every_field_318"
                                     << "a.gltf";
        QTest::newRow("317") << "every_field_317"
                             << "A.GLB";
    }
    void samplesComeBackWhole() {
        QFETCH(QString, sample);
        QFETCH(QString, file);
        const Level level = sampleLevel(sample);
        const Level back = readBack(exported(level, file));
        QCOMPARE(levelDifferences(level, back), "");
        QCOMPARE(faultsIn(plbcheck(back)), "");
        comparePosed(level, back);
    }

    void imagesNamesAndUnknownBytesComeBack() {
        const Level level = demandingLevel();
        const Level back = readBack(exported(level));
        QCOMPARE(levelDifferences(level, back), "");
        for (const LevelTexture& texture : *back.textures) {
            QCOMPARE(texture.origin == LevelTexture::Origin::Game, texture.ref.path.text.endsWith("Grass.TGA"));
            QCOMPARE(texture.image == nullptr, texture.ref.path.text.contains("lightmap0"));
            QVERIFY(!texture.image || decodeFrame(texture.image->frames[0]).pixels[5] == (Rgba{255, 0, 0, 255}));
        }
        const plb::Fragment& box = *back[nodeNamed(back, "tv_stand-colonly")].mesh()->fragments.at(0);
        QCOMPARE(box.basis->back()[2], 0x80402010U);
        const auto skinOf = [](const Level& from) {
            return from[nodeNamed(from, "puppet")].mesh()->fragments[0]->skin;
        };
        QVERIFY(std::ranges::is_permutation(skinOf(level).boneUnknowns, skinOf(back).boneUnknowns));
    }

    void anEmptyLevelComesBackEmpty() { QCOMPARE(levelDifferences(Level(), readBack(exported(Level()))), ""); }

    void blenderLosesNothing() {
        if (m_blender.isEmpty()) {
            QSKIP("Blender is not installed.");
        }
        const Level level = demandingLevel();
        Notes notes;
        const Level back = importModel(throughBlender(exported(level)), {}, notes);
        const QString differences = levelDifferences(level, back);
        QVERIFY2(differences.isEmpty(), qPrintable(differences));
        notes.removeIf([](const QString& note) { return note.startsWith("Blender 3.4"); });
        QVERIFY2(notes.size() == 1 && notes[0].contains("basis"), qPrintable(notes.join('\n')));
        QCOMPARE(faultsIn(plbcheck(back)), "");
        QCOMPARE(std::ranges::count_if(*back.textures, [](const LevelTexture& held) { return held.image != nullptr; }),
                 2);
        comparePosed(level, back);
    }

    void blendersDefaultSettingsLoseLittle() {
        if (m_blender.isEmpty()) {
            QSKIP("Blender is not installed.");
        }
        const Level level = sampleLevel("every_field_319");
        QCOMPARE(outlineOf(readBack(throughBlender(exported(level), "defaults"))), outlineOf(level));
    }

    void khronosFindsNoError() {
        const QString node = QStandardPaths::findExecutable("node");
        if (node.isEmpty() || runProgram(node, {"-e", "require('gltf-validator')"}).status != 0) {
            QSKIP("The npm package gltf-validator is not on NODE_PATH.");
        }
        const QString script = R"(require('gltf-validator').validateBytes(require('fs').readFileSync(process.argv[1]))
            .then(report => console.log(report.issues.numErrors,
                                        ...report.issues.messages.filter(message => message.severity == 0))))";
        for (const QString& path :
             {exported(demandingLevel(), "a.glb"), exported(demandingLevel(), "a.gltf"), exported(Level(), "b.glb")}) {
            const QString output = runProgram(node, {"-e", script, path}).output.trimmed();
            QVERIFY2(output == "0", qPrintable(output));
        }
    }
};

PSY_TEST_SUITE(RoundTripTest)

} // namespace psy::test

#include "round_trip_test.moc"
