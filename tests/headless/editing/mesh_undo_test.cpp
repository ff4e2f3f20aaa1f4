#include "core/author/editing/element_edits.h"
#include "core/author/mesh_faces.h"
#include "core/author/shape_edits.h"
#include "core/base/files.h"
#include "core/level/settle.h"
#include "core/project/level_file.h"
#include "core/project/side_file_search.h"
#include "editor/document/document.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_mesh_edits.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace psy::test {

class MeshUndoTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QByteArrayList savedBytes(const Level& level) const {
        const QString path = m_folder.filePath("level.plb");
        saveLevelFile(level, path);
        return {readFile(path), readFile(sideFilePath(path))};
    }

private Q_SLOTS:
    void initTestCase() { Tasks::moment = std::chrono::minutes(1); }

    /// PSYEDIT_SEEDS asks for more.
    void randomEditsUndoAndRedoToTheSameBytes() {
        for (int seed = 0; seed < std::max(4, qEnvironmentVariableIntValue("PSYEDIT_SEEDS")); ++seed) {
            Level level;
            const NodeId shape =
                addShape(level, rootNode, {.kind = seed % 2 == 0 ? ShapeKind::Box : ShapeKind::Arch}, {});
            settle(Level(), level);
            const NodeId ground = addMesh(level, "ground", terrainGeometry(4));
            Document document(level);
            RandomMeshEdits edits(seed);
            std::vector<QByteArrayList> saved{savedBytes(document.level())};
            for (int round = 0; round < 20; ++round) {
                const NodeId id = round % 3 == 0 ? ground : shape;
                if (document.level()[id].mesh()->fragments.empty()) {
                    continue;
                }
                const RandomMeshEdits::Step step = edits.next(topologyOf(MeshFaces(document.level()[id])), true);
                document.edit("Edit", [=](Edit& edit) {
                    editElements(edit.level, {id, step.selection}, step.operation);
                });
                saved.resize(document.history().position() + 1);
                saved.back() = savedBytes(document.level());
            }
            QVERIFY(saved.size() > 4 && saved.back() != saved.front());
            for (auto expected = saved.rbegin() + 1; expected != saved.rend(); ++expected) {
                document.undo();
                QVERIFY(savedBytes(document.level()) == *expected);
            }
            for (auto expected = saved.begin() + 1; expected != saved.end(); ++expected) {
                document.redo();
                QVERIFY(savedBytes(document.level()) == *expected);
            }
        }
    }
};

PSY_TEST_SUITE(MeshUndoTest)

} // namespace psy::test

#include "mesh_undo_test.moc"
