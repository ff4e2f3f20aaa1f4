#include "core/base/files.h"
#include "core/level/copy_edits.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "core/level/transform_edits.h"
#include "core/project/level_file.h"
#include "editor/tools/handles.h"
#include "tests/editor/driver.h"

#include <QMimeData>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QThread>
#include <QToolButton>
#include <random>

namespace psy::test {

class DocumentTest : public QObject {
    Q_OBJECT

    static void renameRoot(Driver& driver, const QString& name) {
        driver.document().edit("Rename", [name](Edit& edit) { renameNode(edit.level, rootNode, name); });
    }

private Q_SLOTS:
    void importClickDragUndoRedoSaveAndReopen() {
        const QTemporaryDir folder;
        Driver driver;
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(dataPath("blender/scene.glb"))});
        driver.drop(dropped, {200, 200});
        QTRY_VERIFY(driver.document().isModified());
        driver.key(Qt::Key_Escape);

        const Vec3 centre(300, 700, -500); // Cube2m in truth.json.
        driver.click(driver.pixelOf(centre));
        QCOMPARE(driver.document().activeNode()->name(), "Cube2m");
        const NodeId id = driver.document().activeNode()->id;
        const Vec3 grip =
            centre + Vec3::UnitY() * 0.8F * armLengthPixels * driver.views().camera().unitsPerPixel(centre);
        driver.drag(driver.pixelOf(grip), driver.pixelOf(grip + Vec3(0, 450, 0)));
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        PSY_COMPARE_NEAR(worldBounds(driver.level(), std::array{id}).center(), centre, 1e-3F);
        driver.key(Qt::Key_Y, Qt::ControlModifier);

        const QString path = folder.filePath("dossier é/уровень.plb");
        QVERIFY(QDir().mkpath(QFileInfo(path).path()) && driver.saveTo(path));
        QVERIFY(!driver.workspace().isWindowModified());
        QCOMPARE(faultsIn(plbcheck(path)), "");
        driver.trigger("file.close");
        QVERIFY(driver.open(path));
        const NodeId cube = nodeNamed(driver.level(), "Cube2m");
        const Affine world = worldTransform(driver.level(), cube);
        const Node& node = driver.level()[cube];
        PSY_COMPARE_NEAR(world * node.mesh()->fragments[0]->bounds.min(), Vec3(200, 1050, -600), 0.2F);
        PSY_COMPARE_NEAR(world * node.collision()->bounds.max(), Vec3(400, 1250, -400), 0.2F);
        QVERIFY(driver.level().textures->front().image);
    }

    void undoingRandomEditsSavesTheOriginalBytes() {
        const QTemporaryDir folder;
        Driver driver;
        const QStringList originals{dataPath("plb/every_field_319.plb"), dataPath("plb/platform.plb"),
                                    dataPath("plb/hills.plb")};
        const QStringList commands{"edit.duplicate", "edit.delete",      "object.group",        "object.hide",
                                   "object.lock",    "object.unlockAll", "object.drop",         "edit.copy",
                                   "edit.cut",       "edit.paste",       "edit.paste",          "edit.undo",
                                   "edit.repeat",    "window.nextLevel", "window.previousLevel"};
        for (unsigned seed = 0; seed < 3; ++seed) {
            std::mt19937 random(seed);
            std::uniform_real_distribution<float> value(-2, 2);
            for (const QString& original : originals) {
                QVERIFY(driver.open(original));
            }
            std::size_t steps = 0;
            for (int round = 0; round < 150; ++round) {
                const NodeIds all = nodesUnder(driver.level(), std::array{rootNode});
                const auto any = [&] { return all[random() % all.size()]; };
                driver.document().select({any(), any()});
                const Affine change = Eigen::Translation3f(300 * value(random), 0, 0) *
                                      Eigen::AngleAxisf(value(random), Vec3::Unit(random() % 3)) *
                                      Eigen::Scaling(1.0F, random() % 2 == 0 ? 1 : -1.3F, 1.0F);
                if (round == 50) {
                    const QString path = driver.document().path();
                    driver.documents().close(driver.document());
                    QVERIFY(driver.open(path));
                } else if (const auto choice = random() % (commands.size() + 8); choice < 5) {
                    driver.document().edit(
                        "Transform", [change](Edit& edit) { transformNodes(edit.level, edit.selection, change); });
                } else if (choice < 8) {
                    driver.document().edit("Reparent", [parent = any()](Edit& edit) {
                        reparentNodes(edit.level, edit.selection, parent);
                    });
                } else {
                    driver.workspace().actions().find(commands[choice - 8])->trigger();
                }
            }
            QCOMPARE(driver.documents().count(), 3);
            for (const QString& original : originals) {
                QVERIFY(driver.open(original));
                steps += driver.document().history().position();
                QCOMPARE(faultsIn(plbcheck(driver.level())), "");
                while (driver.document().history().canUndo()) {
                    driver.document().undo();
                }
                QVERIFY(!driver.document().isModified() && driver.saveTo(folder.filePath("out.plb")));
                QCOMPARE(readFile(folder.filePath("out.plb")), readFile(original));
                driver.trigger("file.close");
            }
            QVERIFY(steps > 30);
        }
    }

    void unsavedWorkIsNotLostWithoutAsking() {
        const QTemporaryDir folder;
        Driver driver(sampleLevel("platform"));
        QVERIFY(driver.saveTo(folder.filePath("a.plb")));
        renameRoot(driver, "edited");
        driver.answerNextQuestion("Cancel");
        QVERIFY(!driver.quit());
        QVERIFY(!driver.open(dataPath("blender/truth.json")));
        QVERIFY(driver.workspace().noticeText().contains("truth.json"));
        QVERIFY(!driver.saveTo(folder.filePath("missing/a.plb")));
        QVERIFY(driver.document().isModified());
        driver.answerNextQuestion("Save");
        driver.trigger("file.close");
        QCOMPARE(driver.document().name(), "Untitled");
        QVERIFY(readFile(folder.filePath("a.plb")).contains("edited"));
    }

    void anotherProgramsChangeIsNoticed() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.plb");
        Driver driver(sampleLevel("platform"));
        QVERIFY(driver.saveTo(path));
        renameRoot(driver, "mine");
        saveLevelFile(sampleLevel("hills"), path);
        driver.answerNextQuestion("Cancel");
        QVERIFY(!driver.save());
        QCOMPARE(readFile(path), readFile(dataPath("plb/hills.plb")));
        driver.answerNextQuestion("Overwrite");
        QVERIFY(driver.save());
        driver.trigger("file.previous");
        QCOMPARE(bytesOf(driver.level()), readFile(dataPath("plb/hills.plb")));
    }

    void aLostSideFileIsNoticed() {
        const QTemporaryDir folder;
        Driver driver;
        driver.trigger("file.new");
        QVERIFY(driver.saveTo(folder.filePath("a.plb")));
        driver.trigger("file.close");
        QVERIFY(QFile::remove(folder.filePath("a.psyedit.json")));
        QVERIFY(driver.open(folder.filePath("a.plb")));
        QVERIFY(driver.workspace().noticeText().contains("a.psyedit.json is missing"));
    }

    void workThatWasNeverClosedIsOfferedBack() {
        for (const Recovery& left : findRecoveries()) {
            left.discard();
        }
        {
            Driver driver;
            driver.trigger("file.new");
            renameRoot(driver, "unsaved");
            driver.trigger("file.new");
            renameRoot(driver, "unsaved too");
            QSignalSpy written(&driver.workspace().state<Autosave>(), &Autosave::written);
            QVERIFY(written.wait(30'000));
            QVERIFY(findRecoveries().empty());
            driver.waitUntilDrawn();
        }
        const QTemporaryDir folder;
        Driver driver;
        driver.answerNextQuestion("Recover");
        driver.answerNextQuestion("Recover");
        bool recovered = false;
        driver.workspace().files().offerRecovery([&](bool any) { recovered = any; });
        driver.settle();
        QVERIFY(recovered && driver.documents().count() == 2);
        const int other = driver.documents().at(0).level()[rootNode].name() == "unsaved" ? 1 : 0;
        QCOMPARE(driver.documents().at(other).level()[rootNode].name(), "unsaved too");
        driver.documents().close(driver.documents().at(other));
        QVERIFY(driver.document().isModified() && driver.document().path().isEmpty());
        QCOMPARE(driver.level()[rootNode].name(), "unsaved");
        QVERIFY(driver.saveTo(folder.filePath("kept.plb")));
        QCOMPARE(QDir(folder.filePath("textures/leveltextures/kept")).entryList(QDir::Files).size(), 1);
        QVERIFY(driver.quit());
        QVERIFY(findRecoveries().empty());
    }

    void aPreviewsNewNodesAreNotSelectedUntilTheyExist() {
        Driver driver(sampleLevel("platform"));
        const NodeIds meshes = nodesOfKind(driver.level(), NodeKind::Mesh);
        driver.document().select(meshes);
        driver.document().preview([](Edit& edit) { edit.selection = duplicateNodes(edit.level, edit.selection); });
        QCOMPARE(driver.document().selection(), meshes);
        QCOMPARE(driver.document().shownSelection().nodes, NodeIds{driver.level().idLimit() - 1});
    }

    void longWorkCanBeCancelledFromTheWindow() {
        Driver driver(sampleLevel("platform"));
        Tasks::moment = {};
        driver.document().edit("Endless", [](Edit& edit) {
            renameNode(edit.level, rootNode, "half done");
            for (;;) {
                edit.progress.report(0.5F);
                QThread::msleep(1);
            }
        });
        QVERIFY(!driver.workspace().actions().find("edit.paste")->isEnabled());
        QTest::mouseClick(&driver.widget<QToolButton>("cancelTask"), Qt::LeftButton);
        QTRY_VERIFY(driver.workspace().actions().find("edit.paste")->isEnabled());
        QVERIFY(!driver.document().isModified());
    }

    void aSecondSaveKeepsThePreviousVersionAndTheCamera() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.plb");
        Driver driver(sampleLevel("platform"));
        QVERIFY(driver.saveTo(path));
        renameRoot(driver, "second");
        QVERIFY(driver.save());
        const Camera moved{
            .pivot = {10, 20, 30}, .yawRadians = 1, .pitchRadians = -0.5F, .halfHeight = 321, .perspective = 0};
        driver.views().rig().jumpTo(moved);
        QVERIFY(!driver.document().isModified() && driver.save());
        QCOMPARE(readFile(path + ".bak"), readFile(dataPath("plb/platform.plb")));

        driver.trigger("file.close");
        QVERIFY(driver.open(path));
        const Camera& camera = driver.views().camera();
        QCOMPARE(camera.pivot, moved.pivot);
        QCOMPARE((QList{camera.yawRadians, camera.pitchRadians, camera.halfHeight, camera.perspective}),
                 (QList{1.0F, -0.5F, 321.0F, 0.0F}));
    }
};

PSY_TEST_SUITE(DocumentTest)

} // namespace psy::test

#include "document_test.moc"
