#include "core/level/queries.h"
#include "editor/document/selection_edits.h"
#include "editor/tools/view_input.h"
#include "tests/bench/bench_window.h"
#include "tests/bench/stopwatch.h"

namespace psy::bench {

Figures timeOverlays(const QString& path, const QString& /*scratch*/) {
    BenchWindow window;
    window.files().open(path);
    window.finishWork();
    Figures figures;
    const auto time = [&](const QString& command, const QString& name) {
        figures["Overlay: show " + name] = window.timeSettled([&] { window.trigger(command); });
        figures["Overlay: a frame with " + name] = window.timeFrame();
        window.trigger(command);
    };
    time("show.collision", "collision");
    time("show.octree", "octree");
    window.trigger("collision.asStored");
    time("show.octree", "octree, as stored");

    window.trigger("collision.asBuilt");
    window.trigger("show.octree");
    window.waitUntilDrawn();
    figures["Overlay: find the cell under the pointer"] = median(21, [&](int run) {
        return milliseconds([&] { window.viewport().input().move(Vec2(540 + 10 * run, 380), {}); });
    });
    window.viewport().input().leave();
    Document& document = window.document();
    document.select({collisionMeshes(document.level()).front()});
    figures["Overlay: the octree after a move"] =
        window.timeSettled([&] { document.edit("Move", transformSelection(Affine(Eigen::Translation3f(1, 0, 0)))); });
    return figures;
}

} // namespace psy::bench
