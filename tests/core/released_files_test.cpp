#include "core/author/shape_edits.h"
#include "core/author/uv_mapping.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/exchange/import.h"
#include "core/exchange/link/link.h"
#include "core/level/collision_edits.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/lighting/bake_settings.h"
#include "core/mod/mod_settings.h"
#include "core/project/level_file.h"
#include "core/project/open_level.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace psy::test {

/// tests/data/released holds what version 0.1.0 wrote.
class ReleasedFilesTest : public QObject {
    Q_OBJECT

    static void verifySettings(const Level& level) {
        const QStringList shapes{"box", "ramp", "stairs", "cylinder", "cone", "arch", "plane", "room"};
        for (int kind = 0; kind < shapes.size(); ++kind) {
            const auto shape = level[nodeNamed(level, shapes[kind])].components.get<Shape>();
            QCOMPARE(shape.kind, static_cast<ShapeKind>(kind));
            QCOMPARE(shape.max, Vec3(200, kind == 6 ? 0 : 300, 150));
            QCOMPARE(std::tuple(shape.quarterTurns, shape.sides, shape.steps, shape.thickness, shape.ceiling),
                     std::tuple(kind % 4, 5 + kind, 2 + kind, 20.0F + kind, kind % 2 == 1));
        }
        QVERIFY(uvMappings(level[nodeNamed(level, "box")]).at(0) == (UvMapping{Vec2(2, 3), Vec2(0.25F, 0.5F)}));
        QVERIFY(level[nodeNamed(level, "cylinder")].components.get<OctreeSettings>() ==
                (OctreeSettings{7, 9, false, Vec3(-400, -100, -400), 800}));
        QVERIFY(level[nodeNamed(level, "cone")].components.get<MeshLighting>() ==
                (MeshLighting{MeshLighting::Bake::Never, false}));
        QVERIFY(level[nodeNamed(level, "light", NodeKind::Light)].components.get<LampSettings>() ==
                (LampSettings{5, 1234}));
        QVERIFY(level.components.get<Lighting>() ==
                (Lighting{true, 15, 60, Vec3(1, 0.5F, 0.25F), 2, Vec3(0.25F, 0.5F, 1), 0.75F, 0.5F, 120,
                          Lighting::Kind::Vertex, 16, 120, 3, 1, false, false}));
        const auto mod = level.components.get<ModSettings>();
        QCOMPARE((QStringList{mod.name, mod.author, mod.description, mod.sky, mod.music, mod.ambience}.join('|')),
                 "Vieille forêt|Ann|A \"test\"|Levels/SkyBox/SA_SkyBox.plb|CampNight|MIAmb");
        QVERIFY(mod.allPowers);
        QVERIFY(isCollisionPart(level[nodeNamed(level, "split.collision2")]));
        QVERIFY(level.textures->at(0).image);
    }

    static void verifyWhole(const QString& path) {
        Notes notes;
        const Level level = openLevel(path, nullptr, notes);
        QCOMPARE(notes, Notes());
        QCOMPARE(bytesOf(level), readFile(path));
        verifySettings(level);
        QVERIFY(level[nodeNamed(level, "ramp")].hidden && level[nodeNamed(level, "stairs")].locked);
        level.forEach([](const Node& node) { QCOMPARE(shapeOf(node).has_value(), node.components.has<Shape>()); });
        QCOMPARE(importLinks(level).at(0).objects, (QStringList{"small", "large"}));
    }

    std::optional<QTemporaryDir> m_folder;
    QString m_path;

private Q_SLOTS:
    void init() {
        m_folder.emplace();
        copyFolder(dataPath("released/project"), m_folder->path());
        m_path = m_folder->filePath("level.plb");
    }

    void aLevelOpensWholeAndSavesInTheNewVersion() {
        verifyWhole(m_path);
        const QByteArray plb = readFile(m_path);
        Notes notes;
        saveLevelFile(openLevel(m_path, nullptr, notes), m_path, {.backup = true});
        QCOMPARE(readFile(m_path), plb);
        const QByteArray side = readFile(sideFilePath(m_path));
        QVERIFY(side.startsWith(R"({"version":2,)") && side.contains(R"("file":"models/crates.obj")"));
        QVERIFY(!QFile::exists(m_path + ".bak"));
        verifyWhole(m_path);
    }

    void theSampleOpensWhole() {
        Notes notes;
        openLevel(sourcePath("resources/sample/sample.plb"), nullptr, notes);
        QCOMPARE(notes, Notes());
    }

    void aLinkFindsTheModelThatCameAlongAndStillKnowsWhatWasEdited() {
        const QString model = m_folder->filePath("models/crates.obj");
        Notes notes;
        const Level before = openLevel(m_path, nullptr, notes);
        QCOMPARE(importLinks(before).at(0).file.path, realPath(model));
        writeFile(model, readFile(model).replace("v 3 2 ", "v 3 5 ").replace("v 4 2 ", "v 4 5 "));

        Level level = before;
        reimport(level, importLinks(level).at(0), notes);
        settle(before, level);
        QCOMPARE(notes, Notes());
        QCOMPARE(worldBounds(level, std::array{nodeNamed(level, "large")}).max(), Vec3(400, 500, 100));
        const NodeId small = nodeNamed(level, "small");
        QCOMPARE(&level[small], &before[small]);
    }

    void aModelOfTheSameNameIsTakenOnlyInACopiedProject() {
        const QTemporaryDir elsewhere;
        const QString model = realPath(elsewhere.filePath("crates.obj"));
        for (const QString& path : {model, m_folder->filePath("crates.obj")}) {
            writeFile(path, "v 0 0 0");
        }
        const QString side = sideFilePath(m_path);
        writeFile(side, readFile(side).replace("/home/designer/project/models/crates.obj", model.toUtf8()));
        Notes notes;
        QCOMPARE(importLinks(readLevelFile(m_path, notes)).at(0).file.path, model);
        QVERIFY(QFile::copy(side, elsewhere.filePath("level.psyedit.json")));
        QCOMPARE(importLinks(readLevelFile(m_path, notes)).at(0).file.path, realPath(m_folder->filePath("crates.obj")));
    }

    void aRenamedLevelFindsItsSideFile() {
        QVERIFY(QFile::rename(m_path, m_folder->filePath("renamed.plb")));
        Notes notes;
        verifySettings(openLevel(m_folder->filePath("renamed.plb"), nullptr, notes));
        QVERIFY(notes.size() == 1 && notes[0].contains("level.psyedit.json"));

        // A stranger beside it takes nothing.
        QVERIFY(QFile::copy(dataPath("plb/hills.plb"), m_folder->filePath("hills.plb")));
        QVERIFY(readLevelFile(m_folder->filePath("hills.plb"), notes).components.isEmpty());
    }

    void aSideFileWithNoEntriesGoesWithTheLevelThatWasSavedWithIt() {
        const QString path = m_folder->filePath("renamed.plb");
        writeFile(m_folder->filePath("old.psyedit.json"),
                  R"({"version":1,"settings":{"mod":{"author":"Ann"}},"nodes":[]})");
        const QDateTime savedAt = QFileInfo(m_folder->filePath("old.psyedit.json")).lastModified();
        writeFile(path, readFile(dataPath("plb/hills.plb")));
        for (const int minutesLater : {0, 1}) {
            QFile file(path);
            QVERIFY(file.open(QIODevice::ReadWrite) &&
                    file.setFileTime(savedAt.addSecs(60 * minutesLater), QFile::FileModificationTime));
            Notes notes;
            QCOMPARE(readLevelFile(path, notes).components.get<ModSettings>().author, minutesLater == 0 ? "Ann" : "");
        }
    }

    void aSaveThatWasKilledOpensWhole() {
        const QString side = sideFilePath(m_path);
        QJsonObject pending = QJsonDocument::fromJson(readFile(side)).object();
        pending["nodes"] = QJsonArray{QJsonObject{{"path", "/never saved"}, {"hash", "1"}, {"locked", true}}};
        writeFile(side + ".new", compactJson(pending));
        verifyWhole(m_path);
        Notes notes;
        saveLevelFile(openLevel(m_path, nullptr, notes), m_path);
        QVERIFY(!QFile::exists(side + ".new"));
        verifyWhole(m_path);
    }

    void anAutosaveOpensWhole() { verifyWhole(dataPath("released/autosave/autosave.plb")); }

    void anExportedGltfComesBackWithItsSettings() {
        Notes notes;
        verifySettings(importModel(m_folder->filePath("level.glb"), {}, notes));
        QCOMPARE(notes, Notes());
    }
};

PSY_TEST_SUITE(ReleasedFilesTest)

} // namespace psy::test

#include "released_files_test.moc"
