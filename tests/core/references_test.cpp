#include "core/author/note.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/exchange/gltf_export.h"
#include "core/exchange/import.h"
#include "core/level/collision_edits.h"
#include "core/level/copy_edits.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/level/structure_edits.h"
#include "core/level/transform_edits.h"
#include "core/project/level_file.h"
#include "core/project/side_file.h"
#include "core/project/transfer.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <random>
#include <set>

namespace psy::test {

class ReferencesTest : public QObject {
    Q_OBJECT

    static NodeIds targetsOf(const Level& level, NodeId note) {
        NodeIds ids;
        for (const NodeRef ref : level[note].components.get<Note>().about) {
            if (level.find(ref.id)) {
                ids.push_back(ref.id);
            }
        }
        return ids;
    }

    static QStringList outline(const Level& level) {
        QStringList lines;
        level.forEach([&](const Node& node) {
            lines.append(QString("%1 in %2: %3").arg(node.id).arg(node.parent).arg(nodePath(level, node.id)));
        });
        return lines;
    }

    static NodeId addBox(Level& level, const QString& name, NodeId parent = rootNode) {
        return addMesh(level, name, boxGeometry({Vec3::Zero(), Vec3::Constant(100)}), parent);
    }

    Level reopened(const Level& level) {
        saveLevelFile(level, m_path);
        m_notes.clear();
        return readLevelFile(m_path, m_notes);
    }

    /// A level, and beside it what each of its notes should refer to.
    struct State {
        Level level;
        std::map<NodeId, NodeIds> expected;
    };

    /// Pairs the copies with their originals by walking both, and expects the same of their notes.
    static void expectCopies(State& state, const NodeIds& tops, const NodeIds& copies) {
        const NodeIds originals = nodesUnder(state.level, tops);
        const NodeIds made = nodesUnder(state.level, copies);
        QCOMPARE(made.size(), originals.size());
        for (std::size_t index = 0; index < made.size(); ++index) {
            if (state.expected.contains(originals[index])) {
                for (const NodeId target : NodeIds(state.expected[originals[index]])) {
                    const auto copied = std::ranges::find(originals, target);
                    state.expected[made[index]].push_back(copied == originals.end() ? target
                                                                                    : made[copied - originals.begin()]);
                }
            }
        }
    }

    static void editAtRandom(State& state, std::mt19937& random) {
        Level& level = state.level;
        const NodeIds all = nodesUnder(level, std::array{rootNode});
        const auto any = [&] { return all[1 + random() % (all.size() - 1)]; };
        const NodeIds some = topmost(level, std::array{any(), any()});
        const bool mayGrow = all.size() < 80;
        switch (random() % 8) {
        case 0:
            renameNode(level, any(), random() % 2 ? "twin" : QString::number(random()));
            break;
        case 1:
            expectCopies(state, mayGrow ? some : NodeIds(), mayGrow ? duplicateNodes(level, some) : NodeIds());
            break;
        case 2:
            if (mayGrow && level[some[0]].parent == rootNode) {
                const Level clipboard = unpackTransfer(packForTransfer(extractNodes(level, std::array{some[0]})));
                expectCopies(state, {some[0]}, graft(level, rootNode, clipboard));
            }
            break;
        case 3:
            if (all.size() > nodesUnder(level, some).size() + 2) {
                removeNodes(level, some);
            }
            break;
        case 4:
            if (const NodeId parent = any(); !reparentRefusal(level, some, parent)) {
                reparentNodes(level, some, parent);
            }
            break;
        case 5:
            level.add(domainOf(level, any()), random() % 2 ? Node{plb::DomainBody{"area"}} : Node{plb::Entity{"it"}});
            break;
        default:
            const NodeIds targets{any(), any()};
            state.expected[addNote(level, any(), Vec3::Zero(), {"look", {{targets[0]}, {targets[1]}}})] = targets;
        }
    }

    QTemporaryDir m_folder;
    const QString m_path = m_folder.filePath("level.plb");
    Notes m_notes;

private Q_SLOTS:
    void referencesSurviveRandomEditsUndoAndReopening() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            std::mt19937 random(seed);
            std::vector<State> history(1);
            addBox(history[0].level, "a");
            addBox(history[0].level, "c", addBox(history[0].level, "b"));
            NodeId limit = 0;
            std::set<NodeId> everUsed;
            SideFileWriter writer;
            for (int step = 0; step < 150; ++step) {
                State state = history.back();
                const Level before = state.level;
                const NodeIds known = nodesUnder(before, std::array{rootNode});
                everUsed.insert(known.begin(), known.end());
                const auto choice = random() % 10;
                if (choice == 0 && history.size() > 1) {
                    history.pop_back();
                    continue;
                }
                state.level.reserveIds(limit);
                if (choice == 1) {
                    state.level = reopened(state.level);
                    QCOMPARE(m_notes, Notes());
                    QCOMPARE(outline(state.level), outline(before));
                    QCOMPARE(bytesOf(state.level), bytesOf(before));
                    history.clear();
                } else {
                    editAtRandom(state, random);
                    settle(before, state.level);
                }
                limit = state.level.idLimit();
                QCOMPARE(writer.write(state.level, 1, {}), writeSideFile(state.level, 1, {}));
                state.level.forEach([&](const Node& node) {
                    QVERIFY(before.find(node.id) || !everUsed.contains(node.id));
                    NodeIds expected = state.expected[node.id];
                    std::erase_if(expected, [&](NodeId id) { return !state.level.find(id); });
                    QCOMPARE(targetsOf(state.level, node.id), expected);
                });
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
                history.push_back(state);
            }
        }
    }

    void inAnotherLevelAReferenceToWhatStayedBehindIsCleared() {
        Level from;
        const NodeId taken = addBox(from, "taken");
        const NodeId note = addNote(from, rootNode, Vec3::Zero(), {"both", {{addBox(from, "left")}, {taken}}});
        Level to;
        for (int count = 0; count < 5; ++count) {
            addBox(to, "stranger");
        }
        const NodeIds pasted =
            graft(to, rootNode, unpackTransfer(packForTransfer(extractNodes(from, NodeIds{taken, note}))));
        QCOMPARE(targetsOf(to, pasted[1]), NodeIds{pasted[0]});
    }

    void anEditorOnlyNodeIsInTheSideFileAndGltfAlone() {
        Level level;
        const NodeId box = addBox(level, "box");
        level.edit(box).mesh()->position.x() = 1000;
        const QByteArray without = bytesOf(level);
        const NodeId note = addNote(level, box, Vec3(1010, 20, 30), {"Trop haut 高", {{box}}});
        reparentNodes(level, std::array{note}, box);
        transformNodes(level, std::array{note}, Affine(Eigen::Translation3f(0, 5, 0)));
        QCOMPARE(bytesOf(level), without);

        exportGltf(level, m_folder.filePath("level.glb"), m_notes);
        for (const Level& back : {reopened(level), importModel(m_folder.filePath("level.glb"), {}, m_notes)}) {
            const NodeId found = nodeNamed(back, "note", NodeKind::Helper);
            PSY_COMPARE_NEAR(worldTransform(back, found).translation(), Vec3(1010, 25, 30), 0.01);
            QCOMPARE(back[found].components.get<Note>().text, "Trop haut 高");
            QCOMPARE(targetsOf(back, found), NodeIds{nodeNamed(back, "box")});
        }
    }

    void referencesSurviveAChangeByAnotherProgram() {
        Level level;
        const NodeId first = addBox(level, "first");
        const NodeId moved = addBox(level, "moved");
        const NodeId still = addBox(level, "still");
        const NodeId note = addNote(level, rootNode, Vec3::Zero(), {"", {{first}, {moved}, {still}}});
        saveLevelFile(level, m_path);
        removeNodes(level, std::array{first});
        level.edit(moved).mesh()->position.y() = 5;
        level.relink(std::array{addBox(level, "theirs")}, rootNode, moved);
        writeFile(m_path, bytesOf(level));

        const Level opened = readLevelFile(m_path, m_notes);
        QCOMPARE(targetsOf(opened, note), (NodeIds{nodeNamed(opened, "moved"), nodeNamed(opened, "still")}));
        QCOMPARE(bytesOf(opened), readFile(m_path));
    }

    void aLevelThatHasUsedUpManyIdsIsNumberedAfresh() {
        Level level;
        level.reserveIds(3'000'000);
        const NodeId gone = addBox(level, "gone");
        addNote(level, rootNode, Vec3::Zero(), {"", {{gone}, {addBox(level, "box")}}});
        removeNodes(level, std::array{gone});
        const Level opened = reopened(level);
        QCOMPARE(opened.idLimit(), 4U);
        QCOMPARE(targetsOf(opened, nodeNamed(opened, "note", NodeKind::Helper)), NodeIds{nodeNamed(opened, "box")});
    }

    void aCollisionPartIsNotKnownByItsName() {
        Level level;
        const NodeId box = addBox(level, "box");
        const Shared<plb::Collision> piece = *level[box].mesh()->collision;
        attachCollision(level, box, {piece, piece});
        const NodeId part = level[box].children->front();
        renameNode(level, part, "renamed");
        const NodeId own = level.add(box, {plb::MeshBody{.name = "mine.collision7", .collision = piece}});
        const Level opened = reopened(level);
        QVERIFY(isCollisionPart(opened[part]) && !isCollisionPart(opened[own]));
    }

    void graftingPastTheNestingLimitIsRefused() {
        Level level;
        Level domain;
        domain.add(rootNode, {plb::DomainBody{"inner"}});
        NodeId near = rootNode;
        for (int depth = 1; depth < limits::nesting; ++depth) {
            near = graft(level, near, domain).front();
        }
        QVERIFY_THROWS_EXCEPTION(Error, graft(level, near, domain));
        QCOMPARE(outline(reopened(level)), outline(level));
    }
};

PSY_TEST_SUITE(ReferencesTest)

} // namespace psy::test

#include "references_test.moc"
