#include "core/author/place_edits.h"
#include "core/author/shape_edits.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/exchange/gltf_export.h"
#include "core/exchange/import.h"
#include "core/exchange/link/link.h"
#include "core/level/identity.h"
#include "core/lighting/bake_settings.h"
#include "core/mod/game_build.h"
#include "core/mod/mod_export.h"
#include "core/optimise/atlas.h"
#include "core/optimise/lods.h"
#include "core/project/level_file.h"
#include "core/project/new_level.h"
#include "core/project/open_level.h"
#include "tests/core/logic/script/every_rule_level.h"
#include "tests/support/modelled_place.h"
#include "tests/support/models.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <cmath>

namespace psy::test {

/// Makes files of many kinds, and has another run of this suite make them too. `./dev windows test` names the Linux
/// build in PSYEDIT_OTHER_TESTS. Otherwise the other run is of this program, and differs in its hash seeds.
class SameBytesTest : public QObject {
    Q_OBJECT

    static Level turnedShapes() {
        Level level = newLevel();
        const plb::Material material = checkMaterial(level);
        const Level before = level;
        for (int kind = 0; kind < shapeKindCount; ++kind) {
            const auto step = static_cast<float>(kind);
            const std::array id{
                addShape(level, rootNode, {.kind = static_cast<ShapeKind>(kind), .sides = 23}, material)};
            transformNodes(level, id,
                           composeTransform({step * 230 - 800, 40, 0}, Vec3(0.1F, 0.77F, -0.05F) * step, {1, 1.3F, 1}));
        }
        addLight(level, rootNode, 0, {100, 300, 300});
        settle(before, level);
        return level;
    }

    void add(const QString& name, const QByteArray& bytes) { m_made.append(name + ' ' + hashText(hashOf(bytes))); }

    void addFolder(const QString& name, const QString& folder) {
        const QMap<QString, QByteArray> files = filesUnder(folder);
        for (const auto& [path, bytes] : files.asKeyValueRange()) {
            add(name + '/' + path, bytes);
        }
    }

    void addLevel(const QString& name, Level level) {
        const QTemporaryDir folder;
        Notes notes;
        level.components.set(Identity{"one"});
        // An imported model's link holds where its file lies, and when it was written.
        const bool isImported = level.components.has<ImportLinks>();
        saveLevelFile(level, folder.filePath("level.plb"), {.sideFile = !isImported});
        if (!isImported) {
            exportGltf(level, folder.filePath("level.glb"), notes);
        }
        addFolder(name, folder.path());
        add(name + "/built", bytesOf(buildForGame(std::move(level), {}, notes)));
    }

    void addMod(const QString& name, Level level) {
        const QTemporaryDir game;
        installSampleGame(game.filePath("game"));
        level.components.set(Identity{"one"});
        addFolder(name, exportMod(level, Game(game.filePath("game")), {.name = "Course", .insist = true}).folder);
    }

    void addFunctions() {
        const auto table = [&]<class Number>(const char* name, Number (*function)(Number)) {
            QByteArray bytes;
            for (int step = 1; step <= 2000; ++step) {
                const Number result = function(static_cast<Number>(step) / 2000);
                bytes.append(reinterpret_cast<const char*>(&result), sizeof result);
            }
            add(name + QString::number(sizeof(Number)), bytes);
        };
        const auto both = [&](const char* name, const auto& function) {
            table.operator()<float>(name, function);
            table.operator()<double>(name, function);
        };
        both("sin", [](auto x) { return std::sin(x * 50); });
        both("sincos", [](auto x) { return std::sin(x * 50) / std::cos(x * 50); });
        both("tan", [](auto x) { return std::tan(x * 50); });
        both("arcs", [](auto x) { return std::asin(x) * std::acos(x) * std::atan(x) * std::atan2(x, 1 - 3 * x); });
        both("powers", [](auto x) { return std::pow(x, 1 + x) * std::exp(x) * std::exp2(x) * std::cbrt(x); });
        both("logarithms", [](auto x) { return std::log(x) * std::log2(x) * std::log10(x) * std::hypot(x, x + 1); });
    }

    QStringList m_made;

private Q_SLOTS:
    void initTestCase() {
        addFunctions();
        Notes notes;
        Level shapes = turnedShapes();
        addLevel("shapes", shapes);
        shapes.components.set(Lighting{.enabled = true, .detail = 80});
        addMod("lightmapped shapes", shapes);
        shapes.components.set(Lighting{.enabled = true, .detail = 80, .kind = Lighting::Kind::Vertex});
        addMod("lit shapes", shapes);
        addLevel("modelled", modelledPlace());
        addLevel("sample", openLevel(sourcePath("resources/sample/sample.plb"), nullptr, notes));
        for (const char* name : {"blender/scene.glb", "blender/scene.fbx", "blender/scene.dae", "blender/scene.obj",
                                 "blender/scene.ply", "blender/scene.stl", "faults/post_rotation.fbx"}) {
            addLevel(name, importModel(dataPath(name), {}, notes));
        }

        Level hills = wallOfMaterials(12);
        const Level before = hills;
        const std::vector<NodeId> walls(hills[rootNode].children->begin(), hills[rootNode].children->end());
        buildAtlases(hills, walls, {}, notes);
        generateLods(hills, std::array{addMesh(hills, "hills", terrainGeometry(40))}, {}, notes);
        settle(before, hills);
        addLevel("optimised", hills);

        EveryRuleLevel logic;
        logic.addRules(40, 2);
        logic.addMovers();
        addMod("logic", logic.level);
    }

    void printsWhatItMade() {
        QVERIFY(m_made.size() > 50);
        if (QCoreApplication::arguments().contains("printsWhatItMade")) {
            std::fputs(qPrintable("made: " + m_made.join("\nmade: ") + '\n'), stdout);
        }
    }

    void anotherRunMakesTheSame() {
        const Run run = runProgram(qEnvironmentVariable("PSYEDIT_OTHER_TESTS", QCoreApplication::applicationFilePath()),
                                   {"same_bytes_test", "printsWhatItMade"});
        QVERIFY2(run.status == 0, qPrintable(run.output + run.errors));
        QCOMPARE(run.output.count("made: "), m_made.size());
        QStringList different = m_made;
        different.removeIf([&](const QString& line) { return run.output.contains("made: " + line); });
        QVERIFY2(different.isEmpty(), qPrintable(different.join('\n')));
    }

    /// The system's own would fail this, since it does not round all of them to the nearest.
    void functionsOfFloatsAreRoundedToTheNearest() {
#ifdef _MSC_VER
        QSKIP("MSVC's own functions are used.");
#endif
        for (int step = 1; step <= 5000; ++step) {
            const float x = static_cast<float>(step) / 5000;
            const long double wide = x;
            const std::array<long double, 7> exact{std::sin(wide * 4),   std::cos(wide * 8),    std::tan(wide),
                                                   std::acos(wide),      std::atan2(wide, 3.L), std::cbrt(wide),
                                                   std::pow(wide, 2.25L)};
            const std::array ours{std::sin(x * 4),    std::cos(x * 8), std::tan(x),       std::acos(x),
                                  std::atan2(x, 3.F), std::cbrt(x),    std::pow(x, 2.25F)};
            for (std::size_t index = 0; index < ours.size(); ++index) {
                QVERIFY2(ours[index] == static_cast<float>(exact[index]),
                         qPrintable(QString("function %1 of %2").arg(index).arg(x)));
            }
        }
    }

    void exactPowersStayExact() {
        double exact = 1;
        for (int power = 0; power <= 22; ++power, exact *= 10) {
            QVERIFY2(std::pow(10.0, power) == exact, QByteArray::number(power));
            QVERIFY(power > 10 || std::pow(10.0F, static_cast<float>(power)) == exact);
            QVERIFY(std::pow(-2.0F, static_cast<float>(power)) == std::ldexp(power % 2 == 0 ? 1 : -1, power));
            QVERIFY(std::pow(0.0F, static_cast<float>(power)) == (power == 0 ? 1 : 0));
        }
    }
};

PSY_TEST_SUITE(SameBytesTest)

} // namespace psy::test

#include "same_bytes_test.moc"
