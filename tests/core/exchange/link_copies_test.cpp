#include "core/base/files.h"
#include "core/exchange/gltf_export.h"
#include "core/exchange/import.h"
#include "core/exchange/link/link.h"
#include "core/level/copy_edits.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/level/structure_edits.h"
#include "core/level/transform_edits.h"
#include "core/lighting/bake_settings.h"
#include "core/project/level_file.h"
#include "core/project/open_level.h"
#include "core/texture/texture.h"
#include "tests/support/fixtures.h"
#include "tests/support/models.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace psy::test {

class LinkCopiesTest : public QObject {
    Q_OBJECT

    /// Cubes of a metre, two metres apart along X. The chimney is a child of the first, three metres up.
    void writeHouse(const QStringList& parts, bool hasEntity = false) const {
        ForeignGltf gltf;
        const Geometry cube = boxGeometry({Vec3::Zero(), Vec3::Constant(100)});
        QJsonArray children;
        if (parts.contains("chimney")) {
            children.append(gltf.addNode("chimney", cube, {{"translation", QJsonArray{0, 3, 0}}}));
        }
        for (int index = 0; index < parts.size() && parts[index] != "chimney"; ++index) {
            QJsonObject json{{"translation", QJsonArray{2 * index, 0, 0}}};
            if (index == 0 && !children.isEmpty()) {
                json["children"] = children;
            }
            gltf.addNode(parts[index], cube, json);
        }
        if (hasEntity) {
            gltf.addNode("owner", {{"extras", QJsonObject{{"psy_class", "dummy"}}}});
        }
        gltf.save(model());
    }

    QString model() const { return m_folder->filePath("models/old house.glb"); }

    Level reimported(Level level) {
        settle(Level(), level);
        saveLevelFile(level, m_folder->filePath("level.plb"));
        const Level before = level = openLevel(m_folder->filePath("level.plb"), nullptr, m_notes);
        reimport(level, importLinks(level).at(0), m_notes);
        settle(before, level);
        return level;
    }

    static QStringList placesOf(const Level& level, const QString& name) {
        QStringList places;
        forEachPlaced(level, [&](const Node& node, const Affine& world) {
            if (const Vec3 at = world.translation(); node.name().startsWith(name)) {
                places.append(QString("%1 %2 %3").arg(qRound(at.x())).arg(qRound(at.y())).arg(qRound(at.z())));
            }
        });
        places.sort();
        return places;
    }

    std::optional<QTemporaryDir> m_folder;
    Notes m_notes;

private Q_SLOTS:
    void init() {
        m_folder.emplace();
        QVERIFY(QDir(m_folder->path()).mkdir("models"));
        m_notes.clear();
    }

    void newPartsReachEveryCopy_data() {
        QTest::addColumn<bool>("underParent");
        QTest::addColumn<bool>("hasEntity");
        QTest::newRow("under a mesh") << true << false;
        QTest::newRow("under a domain") << true << true;
        QTest::newRow("with no parent") << false << false;
    }
    void newPartsReachEveryCopy() {
        QFETCH(bool, underParent);
        QFETCH(bool, hasEntity);
        writeHouse({"wall", "door"}, hasEntity);
        Level level;
        const Level house = importModel(model(), {}, m_notes);
        const NodeIds first =
            underParent ? NodeIds{addModel(level, rootNode, house, model())} : graft(level, rootNode, house);
        if (underParent) {
            QCOMPARE(*level[rootNode].children, first);
            QCOMPARE(level[first[0]].name(), "old house");
            QCOMPARE(level[first[0]].kind(), hasEntity ? NodeKind::Domain : NodeKind::Mesh);
        }
        const NodeIds second = duplicateNodes(level, first);
        transformNodes(level, first, Affine(Eigen::Translation3f(1000, 0, 0)));
        // A quarter turn takes +X to -Z.
        transformNodes(level, second, Eigen::Translation3f(0, 0, 5000) * Eigen::AngleAxisf(pi / 2, Vec3::UnitY()));

        writeHouse({"wall", "door", "porch", "chimney"}, hasEntity);
        level = reimported(level);
        QCOMPARE(placesOf(level, "porch"), (QStringList{"0 0 4600", "1400 0 0"}));
        QCOMPARE(placesOf(level, "chimney"), (QStringList{"0 300 5000", "1000 300 0"}));
        QCOMPARE(faultsIn(plbcheck(level)), "");
        QCOMPARE(placesOf(reimported(level), "porch").size(), 2);
    }

    void copiesOfOnePartAreNoCopiesOfTheModel() {
        writeHouse({"wall", "door", "rock"});
        Level level = importModel(model(), {}, m_notes);
        transformNodes(level, duplicateNodes(level, std::array{nodeNamed(level, "rock")}),
                       Affine(Eigen::Translation3f(0, 0, 900)));
        writeHouse({"wall", "door", "rock", "porch"});
        QCOMPARE(placesOf(reimported(level), "porch"), QStringList{"600 0 0"});
    }

    void aNewEntityStandsWhereItsModelIs() {
        writeHouse({"wall"});
        Level level;
        const NodeId parent = addModel(level, rootNode, importModel(model(), {}, m_notes), model());
        transformNodes(level, std::array{parent}, Affine(Eigen::Translation3f(0, 70, 0)));
        writeHouse({"wall"}, true);
        QCOMPARE(placesOf(reimported(level), "owner"), QStringList{"0 70 0"});
    }

    void aCopiedProjectReimportsFromItsOwnFolder() {
        writeHouse({"wall"});
        const Level level = importModel(model(), {}, m_notes);
        saveLevelFile(level, m_folder->filePath("level.plb"));
        exportGltf(level, m_folder->filePath("level.gltf"), m_notes);
        for (const char* file : {"level.plb", "level.psyedit.json", "level.gltf"}) {
            QVERIFY2(!readFile(m_folder->filePath(file)).contains(QDir(m_folder->path()).dirName().toUtf8()), file);
        }
        const QTemporaryDir copy;
        copyFolder(m_folder->path(), copy.path());
        const Level copied = readLevelFile(copy.filePath("level.plb"), m_notes);
        QCOMPARE(importLinks(copied).at(0).file.path, realPath(copy.filePath("models/old house.glb")));

        // Saving elsewhere keeps the link to the same file.
        saveLevelFile(copied, copy.filePath("models/other.plb"));
        QCOMPARE(importLinks(readLevelFile(copy.filePath("models/other.plb"), m_notes)).at(0).file.path,
                 importLinks(copied).at(0).file.path);
    }

    void aMixedTextureOutlivesAnyOfItsImages() {
        for (const char* file : {"mapd.obj", "mapd.mtl", "mask.png", "q.png"}) {
            QVERIFY(QFile::copy(dataPath(QString("faults/") + file), m_folder->filePath(QString("models/") + file)));
        }
        const Level before = importModel(m_folder->filePath("models/mapd.obj"), {}, m_notes);
        for (const char* gone : {"models/mask.png", "models/q.png"}) {
            QVERIFY(QFile::remove(m_folder->filePath(gone)));
            const Level level = reimported(before);
            QCOMPARE(level.textures->size(), 1U);
            QVERIFY(level.textures->at(0).image->frames == before.textures->at(0).image->frames);
            const NodeId mesh = nodesOfKind(level, NodeKind::Mesh).back();
            QVERIFY(level[mesh].mesh()->fragments[0]->material == before[mesh].mesh()->fragments[0]->material);
        }
    }

    void aLampFollowsTheFileUnlessItWasSetHere() {
        const QString path = m_folder->filePath("models/lamp.gltf");
        const auto lampOf = [](const Level& level) {
            return level[nodesOfKind(level, NodeKind::Light).at(0)].components.get<LampSettings>();
        };
        writeFile(path, readFile(dataPath("faults/light_dim.gltf")));
        Level level = importModel(path, {}, m_notes);
        writeFile(path, readFile(dataPath("faults/light_bright.gltf")));
        const LampSettings bright = lampOf(importModel(path, {}, m_notes));
        QVERIFY(lampOf(level) != bright && lampOf(reimported(level)) == bright);
        level.edit(nodesOfKind(level, NodeKind::Light).at(0)).components.set(LampSettings{7, 70});
        QVERIFY(lampOf(reimported(level)) == (LampSettings{7, 70}));
    }

    void aSavedTextureOutlivesItsSourceImage() {
        const QString path = m_folder->filePath("models/leaf.obj");
        const auto writeLeaf = [&](const QByteArray& height) {
            writeFile(path, "mtllib leaf.mtl\no leaf\nv 0 0 0\nv 1 0 0\nv 0 " + height +
                                " 0\nvt 0 0\nvt 1 0\nvt 0 1\nusemtl green\nf 1/1 2/2 3/3\n");
        };
        writeLeaf("1");
        writeFile(m_folder->filePath("models/leaf.mtl"), "newmtl green\nKd 1 1 1\nmap_Kd Green Leaf.png\n");
        Image image{4, 4, std::vector(16, Rgba{0, 255, 0, 255})};
        image.pixels[15].a = 0;
        writeFile(m_folder->filePath("models/Green Leaf.png"), encodePng(image));
        const Level before = importModel(path, {}, m_notes);
        QVERIFY(QFile::remove(m_folder->filePath("models/Green Leaf.png")));

        for (const int height : {1, 3}) {
            writeLeaf(QByteArray::number(height));
            const Level level = reimported(before);
            const Node& leaf = level[nodeNamed(level, "leaf")];
            const plb::Material& material = leaf.mesh()->fragments.at(0)->material;
            QCOMPARE(leaf.extent.max().y(), 100.0F * height);
            QCOMPARE(material.flags, before[leaf.id].mesh()->fragments[0]->material.flags);
            const auto& texture = level.textures->at(material.textures.at(0)).image;
            QVERIFY(texture && decodeFrame(texture->frames[0]).pixels[0] == (Rgba{0, 255, 0, 255}));
        }
    }
};

PSY_TEST_SUITE(LinkCopiesTest)

} // namespace psy::test

#include "link_copies_test.moc"
