#include "core/mesh/terrain/height_field.h"
#include "editor/document/clock.h"
#include "editor/features/terrain/add_terrain_tool.h"
#include "editor/tools/view_input.h"
#include "tests/bench/bench_window.h"
#include "tests/bench/stopwatch.h"

namespace psy::bench {

Figures timeSculpting(const QString& /*level*/, const QString& /*scratch*/) {
    BenchWindow window;
    HeightField ground({HeightField::maxPoints, HeightField::maxPoints}, {25'600, 25'600});
    forEachIn(ground.allPoints(), [&](const GridPoint& at) {
        ground.setHeight(at,
                         300 * std::sin(static_cast<float>(at.x()) / 20) * std::cos(static_cast<float>(at.y()) / 27));
    });
    window.document().edit("Add", [=](Edit& edit) { addUsualTerrain(edit, Vec3::Zero(), ground); });
    window.finishWork();
    window.document().state<Clock>().hold();
    window.views().frameOpeningView();
    auto& input = window.state<ViewInput>();
    Figures figures;
    for (const QString brush : {"raise", "paint"}) {
        window.trigger("terrain." + brush);
        window.timeSettled([] {});
        // Along the line where two rows of tiles meet, and far enough for a dab or two in each step.
        const auto pixelAt = [&](int step) {
            const Vec3 place(static_cast<float>(step) * 150 - 3000, 0, brush == "raise" ? 0 : 1600);
            return window.views().camera().project({place.x(), ground.groundAt(place).height, place.z()}).value();
        };
        constexpr int steps = 41;
        input.press(Qt::LeftButton, pixelAt(0), {});
        window.draw();
        std::vector<double> frames;
        const QString name = "Terrain of 513 × 513: " + brush;
        figures[name + ", a step before its frame"] = median(steps, [&](int step) {
            const double before = milliseconds([&] { input.move(pixelAt(step + 1), {}); });
            frames.push_back(milliseconds([&] { window.draw(); }));
            return before;
        });
        figures[name + ", its frame"] = median(steps, [&](int step) { return frames[step]; });
        figures[name + ", committing the stroke"] = milliseconds([&] {
            input.release(Qt::LeftButton, pixelAt(steps), {});
            window.finishWork();
        });
    }
    return figures;
}

} // namespace psy::bench
