#include "editor/tools/manipulator.h"
#include "editor/tools/view_input.h"
#include "tests/bench/bench_window.h"
#include "tests/bench/stopwatch.h"
#include "tests/support/fixtures.h"

#include <ctime>

namespace psy::bench {
namespace {

/// Of all threads.
double processorMilliseconds(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void timeElementTool(BenchWindow& window, const Level& level, const QString& tool, const QString& name,
                     Figures& figures) {
    window.documents().add(level, {}, &window.document());
    const NodeId mesh = test::nodeNamed(level, "ground");
    const auto& fragments = level[mesh].mesh()->fragments;
    const auto& vertices = fragments[fragments.size() / 2]->vertices;
    window.views().rig().jumpTo({.pivot = vertices[vertices.size() / 2].position, .pitchRadians = 1.2F});
    window.trigger(tool);
    window.waitUntilDrawn();
    ViewInput& input = window.viewport().input();
    Vec2 pixel = window.views().camera().size / 2;
    figures[name + "the first hover"] = milliseconds([&] { input.move(pixel, {}); });
    window.waitUntilDrawn();
    figures[name + "a hover, in processor time"] = median(
        11, [&](int run) { return processorMilliseconds([&] { input.move(pixel + Vec2(40 * run - 200, 0), {}); }); });
    input.press(Qt::LeftButton, pixel, {});
    input.release(Qt::LeftButton, pixel, {});
    window.waitUntilDrawn();
    const Handle arrow = dynamic_cast<Manipulator&>(window.views().tool()).handles(window.views().camera()).front();
    pixel = arrow.pixels.back();
    input.press(Qt::LeftButton, pixel, {});
    const auto stepTo = [&](int run) -> Vec2 {
        return pixel + (pixel - arrow.pixels.front()).normalized() * (5 + run);
    };
    figures[name + "a step of a drag before its frame, in processor time"] =
        median(11, [&](int run) { return processorMilliseconds([&] { input.move(stepTo(run), {}); }); });
    window.viewport().setUpdatesEnabled(false);
    figures[name + "the first release, in processor time"] = processorMilliseconds([&] {
        input.release(Qt::LeftButton, stepTo(11), {});
        window.finishWork();
    });
    window.viewport().setUpdatesEnabled(true);
}

} // namespace

Figures timeElements(const QString& /*level*/, const QString& /*scratch*/) {
    BenchWindow window;
    Figures figures;
    for (const auto& [side, size] : {std::pair(224, "100,000"), std::pair(708, "a million")}) {
        Level level;
        test::addMesh(level, "ground", test::terrainGeometry(side));
        timeElementTool(window, level, "tool.vertices", QString("A vertex of %1 triangles: ").arg(size), figures);
        timeElementTool(window, level, "tool.faces", QString("A face of %1 triangles: ").arg(size), figures);
    }
    return figures;
}

} // namespace psy::bench
