#include "core/author/painting/vertex_paint.h"
#include "core/author/shape_edits.h"
#include "tests/bench/bench_window.h"
#include "tests/bench/stopwatch.h"

namespace psy::bench {

Figures timeBrushes(const QString& /*level*/, const QString& /*scratch*/) {
    BenchWindow window;
    window.document().edit("Add", [](Edit& edit) {
        const Shape floor{.kind = ShapeKind::Plane, .min = {-5500, 0, -5500}, .max = {5500, 0, 5500}};
        divideForPaint(edit.level, addShape(edit.level, rootNode, floor, {}), 50);
        edit.selection = {addShape(edit.level, rootNode, {.min = {0, 0, 0}, .max = {40, 100, 40}}, {})};
    });
    window.finishWork();
    window.views().frameOpeningView();
    auto& input = window.state<ViewInput>();
    const auto pixelAt = [&](int step) {
        return window.views().camera().project({static_cast<float>(step) * 150 - 3000, 0, 1000}).value();
    };
    Figures figures;
    for (const auto& [tool, name] :
         {std::pair("tool.scatter", "Scatter boxes"), {"tool.paint", "Paint a mesh of 97,000 triangles"}}) {
        window.trigger(tool);
        window.timeSettled([] {});
        constexpr int steps = 41;
        input.press(Qt::LeftButton, pixelAt(0), {});
        figures[name + QString(", a step before its frame")] =
            median(steps, [&](int step) { return milliseconds([&] { input.move(pixelAt(step + 1), {}); }); });
        input.interrupt();
    }
    return figures;
}

} // namespace psy::bench
