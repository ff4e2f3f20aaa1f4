#include "core/base/error.h"
#include "core/level/copy_edits.h"
#include "core/level/structure_edits.h"
#include "core/mod/game_build.h"
#include "core/project/new_level.h"
#include "editor/document/derived_data.h"
#include "editor/document/selection_edits.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QThread>

namespace psy::test {

/// A document's history, its queue of work and its caches.
class HistoryTest : public QObject {
    Q_OBJECT

    static EditFunction naming(const QString& name) {
        return [name](Edit& edit) { renameNode(edit.level, rootNode, name); };
    }
    /// Starts an edit that lasts until the semaphore is released.
    static std::shared_ptr<QSemaphore> startHeld(Document& document, const EditFunction& apply) {
        auto gate = std::make_shared<QSemaphore>();
        const auto patience = std::exchange(Tasks::moment, {});
        document.edit("Held", [=](Edit& edit) {
            gate->tryAcquire(1, 20'000);
            apply(edit);
        });
        Tasks::moment = patience;
        return gate;
    }

private Q_SLOTS:
    void initTestCase() { Tasks::moment = std::chrono::minutes(1); }

    void editsWaitTheirTurnWithTheSelectionThatTheyWereAskedFor() {
        Level level;
        const Geometry cube = boxGeometry({Vec3::Zero(), Vec3::Ones()});
        const NodeId doomed = addMesh(level, "doomed", cube);
        const NodeId moved = addMesh(level, "moved", cube);
        const NodeId last = addMesh(level, "last", cube);
        Document document(level);
        const QSignalSpy failures(&document.tasks(), &Tasks::failed);
        document.select({doomed});
        const auto gate = startHeld(document, deleteSelection);
        document.select({doomed, moved});
        document.edit("Refused", [](Edit&) { throw Error("no"); });
        document.edit("Move", transformSelection(Affine(Eigen::Translation3f(5, 0, 0))));
        document.edit("Undone", naming("undone"));
        document.undo();
        document.select({last});
        QVERIFY(document.isBusy() && !document.isModified());
        gate->release();
        QTRY_VERIFY(!document.isBusy());
        QVERIFY(!document.level().find(doomed) && document.history().canRedo());
        QCOMPARE(document.level()[moved].mesh()->position, Vec3(5, 0, 0));
        QCOMPARE(document.level()[last].mesh()->position, Vec3::Zero());
        QCOMPARE(failures.size(), 1);
    }

    void anEditDoesNotQueueBehindBackgroundWork() {
        std::vector<BackgroundJob> jobs(2 * QThread::idealThreadCount() + 1);
        const auto gate = std::make_shared<QSemaphore>();
        for (BackgroundJob& job : jobs) {
            job.start([gate](const Progress&) { gate->tryAcquire(1, 100'000); }, [] {});
        }
        Document document;
        document.edit("Rename", [](Edit& edit) {
            parallelFor(8, [](std::size_t) {});
            naming("done")(edit);
        });
        const bool wasDone = document.isModified();
        gate->release(static_cast<int>(jobs.size()));
        QVERIFY(wasDone);
    }

    void aJobThatIsStartedAgainAndAgainRunsOnlyTheLatest() {
        BackgroundJob job;
        const auto gate = std::make_shared<QSemaphore>();
        const auto runs = std::make_shared<std::atomic<int>>();
        QList<int> delivered;
        for (int tick = 0; tick < 50; ++tick) {
            job.start([=](const Progress&) { return ++*runs, gate->tryAcquire(1, 20'000), tick; },
                      [&](int result) { delivered.append(result); });
        }
        gate->release(50);
        QTRY_COMPARE(delivered, QList{49});
        QCOMPARE(runs->load(), 2);
    }

    void anIdIsNotUsedAgainAfterUndo() {
        Document document(sampleLevel("platform"));
        document.select({nodeNamed(document.level(), "ground")});
        QSet<NodeId> copies;
        for (int round = 0; round < 3; ++round) {
            document.edit("Duplicate", [](Edit& edit) { edit.selection = duplicateNodes(edit.level, edit.selection); });
            copies.insert(document.selection().at(0));
            document.undo();
        }
        QCOMPARE(copies.size(), 3);
        QVERIFY(document.levelToSave().idLimit() > *std::ranges::max_element(copies));
    }

    void theOldestStepsGoWhenTheBudgetIsSpent() {
        Level level;
        const NodeId ground = addMesh(level, "ground", terrainGeometry(100));
        // Its 101 × 101 vertices take 16 bytes each, and its 20,000 triangles 6.
        constexpr std::size_t drawnBytes = 101 * 101 * 16 + 20'000 * 6;
        History history("Open", level, 4 * drawnBytes);
        const auto push = [&](const std::function<void(plb::MeshBody&)>& change) {
            const Level before = level;
            change(*level.edit(ground).mesh());
            history.push({.level = level, .bytes = bytesOnlyIn(before, level)});
        };
        for (int step = 0; step < 100; ++step) {
            push([](plb::MeshBody& mesh) { mesh.position.x() += 1; });
        }
        QCOMPARE(history.position(), 100U);
        for (int step = 0; step < 10; ++step) {
            push([](plb::MeshBody& mesh) { mesh.fragments[0].edit().vertices[0].position.y() += 1; });
        }
        QCOMPARE(history.position(), 3U);

        History tiny("Open", level, 1);
        tiny.push({.level = level, .bytes = drawnBytes});
        QVERIFY(tiny.canUndo());
    }

    void foundTexturesShowInEveryStep() {
        Level found = newLevel();
        found.textures.edit().front().origin = LevelTexture::Origin::Game;
        Level missing = found;
        missing.textures.edit().front() = {found.textures->front().ref};
        Document document(missing);
        document.edit("Rename", naming("edited"));
        document.adoptTextures(found);
        QVERIFY(document.level().textures->front().image);
        document.undo();
        QVERIFY(document.level().textures->front().image && !document.isModified());
        QVERIFY(!document.history().current().level.textures->front().image);
    }

    void bakesAndBuildsAreKeptByWhatTheyAreOf() {
        Document document(newLevel());
        const DerivedData derived = document.state<DerivedData>();
        const auto first = derived.bake(document.level(), {});
        document.edit("Rename", naming("the light stays"));
        QVERIFY(derived.bake(document.level(), {}) == first);
        document.select({nodeNamed(document.level(), "floor")});
        document.edit("Move", transformSelection(Affine(Eigen::Translation3f(0, 5, 0))));
        QVERIFY(!derived.knownBake(document.level()) && derived.bake(document.level(), {}) != first);
        document.undo();
        QVERIFY(derived.knownBake(document.level()) == first);

        Notes notes;
        const Level built = derived.gameBuild(document.level(), {}, notes, {});
        QVERIFY(derived.gameBuild(document.level(), {}, notes, {}).isSameAs(built));
        QVERIFY(!derived.gameBuild(document.level(), {.cube = CubeForm::Centre}, notes, {}).isSameAs(built));
        QCOMPARE(bytesOf(built), bytesOf(buildForGame(document.level(), {}, notes)));
    }
};

PSY_TEST_SUITE(HistoryTest)

} // namespace psy::test

#include "history_test.moc"
