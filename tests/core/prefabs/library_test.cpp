#include "core/base/error.h"
#include "core/base/files.h"
#include "core/project/level_file.h"
#include "core/project/library.h"
#include "core/project/new_level.h"
#include "core/project/open_level.h"
#include "tests/support/prefab_level.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace psy::test {

class LibraryTest : public QObject, PrefabLevel {
    Q_OBJECT

    NodeId place(const QString& path, const Vec3& at) {
        Notes notes;
        NodeId id = noNode;
        notes +=
            edit([&] { id = placeFromLibrary(level, rootNode, readLibraryFile(path, nullptr, notes), moveBy(at)); });
        return notes.isEmpty() ? id : throw Error(notes.join(' '));
    }

private Q_SLOTS:
    void init() { static_cast<PrefabLevel&>(*this) = {}; }

    void aSavedPrefabWorksInAnotherLevelWhichThenNeedsNoLibrary() {
        QTemporaryDir library;
        const QTemporaryDir elsewhere;
        edit([&] {
            const plb::Material check = checkMaterial(level);
            editLooks(level, {part(1, Pole)}, [&](Look& look) { look.material = check; });
        });
        const QString path = libraryPathFor(library.path(), " Réverbère ");
        saveToLibrary(level, lamps[1], path);
        QCOMPARE(listLibrary(library.path()).files.front().label, "Réverbère");

        level = {};
        lamps = {place(path, {0, 0, 0}), place(path, {0, 0, 700})};
        PSY_COMPARE_NEAR(positionOf(part(1, Light)), Vec3(50, 260, 700), 0.01);
        saveLevelFile(level, elsewhere.filePath("a.plb"));
        QVERIFY(library.remove());
        Notes notes;
        level = openLevel(elsewhere.filePath("a.plb"), nullptr, notes);
        QVERIFY(notes.isEmpty() && level.textures->size() == 1 && level.textures->front().image);
        edit([&] { setHeight(level, part(0, Pole), 400); });
        QCOMPARE(boundsOf(lamps[1]).max().y(), 400);
    }

    void twoFilesAreNeverOnePrefab() {
        const QTemporaryDir library;
        const auto save = [&](const QString& name) {
            const QString old = prefabOf(level[lamps[0]]).prefab;
            edit([&] { forkPrefab(level, old, saveToLibrary(level, lamps[0], library.filePath(name)), name); });
            return prefabOf(level[lamps[2]]).prefab;
        };
        const QString first = save("short.plb");
        QCOMPARE(save("short.plb"), first);
        edit([&] { setHeight(level, part(0, Pole), 900); });
        QVERIFY(save("tall.plb") != first);
        QCOMPARE(boundsOf(place(library.filePath("short.plb"), {0, 0, 0})).max().y(), 300);
    }

    void aModelOrAPlainPlbPlacedTwiceGivesLinkedCopies() {
        const QTemporaryDir library;
        writeFileAndFolders(library.filePath("rocks/Slab.OBJ"), "v 0 0 0\nv 2 0 0\nv 0 0 2\nf 1 3 2\n");
        Level plain;
        addMesh(plain, "cube", boxGeometry({Vec3(500, 50, 0), Vec3(600, 150, 100)}));
        saveLevelFile(plain, library.filePath("cube.plb"), {.sideFile = false});
        writeFile(library.filePath("notes.txt"), "no model");
        const std::vector<LibraryFile> files = listLibrary(library.path()).files;
        QVERIFY(files[0].label == "cube" && files[1].description == "OBJ · rocks" && files[2].isStarter);
        for (const LibraryFile& file : std::span(files).first(2)) {
            const NodeId first = place(file.path, {0, 0, 0}), second = place(file.path, {0, 0, 900});
            PSY_COMPARE_NEAR(boundsOf(second).center().cwiseProduct(Vec3(1, 0, 1)), Vec3(0, 0, 900), 0.01);
            transform(child(first, 0), moveBy({0, 25, 0}));
            QCOMPARE(boundsOf(second).min().y(), 25);
        }
    }

    void namesStayInTheFolderAndDamagedFilesAreNamed() {
        const QTemporaryDir library;
        for (const char* name : {"", "../out", "a/b", "a\\b", "C:x", "..", "nul", "what?", ".hidden"}) {
            QVERIFY_THROWS_EXCEPTION(Error, libraryPathFor(library.path(), name));
        }
        writeFile(library.filePath("Broken.plb"), "not a level");
        QCOMPARE(QFileInfo(libraryPathFor(library.path(), "broken.PLB")), QFileInfo(library.filePath("Broken.plb")));
        saveLevelFile(Level(), library.filePath("Empty.plb"));
        for (const char* name : {"Broken.plb", "Empty.plb"}) {
            try {
                place(library.filePath(name), {0, 0, 0});
                QFAIL(name);
            } catch (const Error& error) {
                QVERIFY2(error.message().contains(name), error.what());
            }
        }
    }
};

PSY_TEST_SUITE(LibraryTest)

} // namespace psy::test

#include "library_test.moc"
