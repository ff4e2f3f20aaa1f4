#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/check/check.h"
#include "core/level/queries.h"
#include "core/lighting/bake.h"
#include "core/mod/mod_export.h"
#include "core/optimise/atlas.h"
#include "core/optimise/lods.h"
#include "editor/document/selection_edits.h"
#include "tests/bench/bench_window.h"
#include "tests/bench/stopwatch.h"
#include "tests/support/packs.h"

namespace psy::bench {

namespace {

double residentKilobytes() {
    constexpr double pageKilobytes = 4;
    releaseFreeMemory();
    return readFile("/proc/self/statm").split(' ').at(1).toDouble() * pageKilobytes;
}

double kilobytesForAStep(Document& document, const NodeIds& meshes) {
    constexpr int steps = 1000;
    const double before = residentKilobytes();
    for (int step = 0; step < steps; ++step) {
        document.select({meshes[step % meshes.size()]});
        document.edit("Move", transformSelection(Affine(Eigen::Translation3f(1, 0, 0))));
    }
    const double growth = residentKilobytes() - before;
    document.goToStep(0);
    document.select({});
    return growth / steps;
}

} // namespace

Figures timeFeatures(const QString& path, const QString& scratch) {
    BenchWindow window;
    window.files().open(path);
    window.finishWork();
    Document& document = window.document();
    const Level level = document.level();
    const NodeIds meshes = nodesOfKind(level, NodeKind::Mesh);
    Figures figures;
    window.waitUntilDrawn();
    figures["Memory: KB for each of 1,000 undo steps"] = kilobytesForAStep(document, meshes);
    figures["Structure view"] = window.timeSettled([&] { window.showPanel("structure"); });
    window.trigger("panel.structure");
    figures["Check the whole level"] = window.timeShown([&] { checkLevel(level); });

    const auto timeEdit = [&](const QString& name, const EditFunction& apply) {
        figures[name] = window.timeShown([&] { document.edit(name, apply); });
        document.undo();
    };
    timeEdit("Optimise: merge", [&](Edit& edit) { mergeFragments(edit.level, meshes, {}, edit.notes); });
    timeEdit("Optimise: levels of detail", [&](Edit& edit) { generateLods(edit.level, meshes, {}, edit.notes); });
    timeEdit("Optimise: atlases", [&](Edit& edit) { buildAtlases(edit.level, meshes, {}, edit.notes); });
    figures["Bake light"] =
        window.timeShown([&] { window.views().setBake(std::make_shared<LightBake>(bakeLight(level))); });
    window.views().setBake(nullptr);

    test::installSampleGame(scratch + "/game");
    figures["Export the mod"] =
        window.timeShown([&] { exportMod(level, Game(scratch + "/game"), {.name = "Bench", .insist = true}); });

    test::StoredPack pack;
    for (int index = 0; index < 256; ++index) {
        pack.textures.push_back({QByteArray::number(index), 9, 0, 512, 512, 1, QByteArray(512 * 512 / 2, 1)});
    }
    const QString packPath = test::installPack(scratch + "/game", "BIG1", pack.bytes());
    figures["Index a pack of 33 MB"] = milliseconds([&] { const Pack indexed(packPath); });
    return figures;
}

} // namespace psy::bench
