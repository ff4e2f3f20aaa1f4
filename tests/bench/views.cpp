#include "tests/bench/bench_window.h"
#include "tests/bench/stopwatch.h"

namespace psy::bench {

Figures timeViews(const QString& level, const QString& /*scratch*/) {
    BenchWindow window;
    window.files().open(level);
    window.waitUntilDrawn();
    Views& views = window.views();
    views.frameOpeningView();
    Figures figures;
    const auto timePick = [&] {
        return median(21, [&](int run) {
            const Vec2 pixel = views.camera().size / 2 + Vec2(7 * run - 70, run * 37 % 100 - 50);
            return milliseconds([&] { views.picker().nodesAt(views.camera(), pixel); });
        });
    };
    figures["Views: a frame, lit"] = window.timeFrame();
    figures["Views: the first wireframe"] = window.timeShown([&] { window.trigger("view.mode.wireframe"); });
    figures["Views: a frame, wireframe"] = window.timeFrame();
    figures["Views: pick in a wireframe"] = timePick();
    window.trigger("view.mode.solid");
    figures["Views: a frame, solid with edges"] = window.timeFrame();
    window.trigger("view.mode.lit");
    window.trigger("view.xRay");
    figures["Views: a frame, X-ray"] = window.timeFrame();
    window.trigger("view.xRay");

    const float middle = views.scene().playableBounds().center().y();
    figures["Views: move the cut, without its frame"] = median(5, [&](int run) {
        return milliseconds([&] { views.setSection({.height = middle + static_cast<float>(run)}); });
    });
    figures["Views: a frame, cut at half height"] = window.timeFrame();
    figures["Views: pick, cut at half height"] = timePick();
    views.setSection({});
    figures["Views: show four"] = window.timeShown([&] { window.trigger("view.four"); });
    return figures;
}

} // namespace psy::bench
