#include "core/base/error.h"
#include "editor/features/animation/clip_library.h"
#include "editor/features/animation/clip_preview.h"
#include "tests/bench/bench_window.h"
#include "tests/bench/stopwatch.h"

#include <QCoreApplication>
#include <QDockWidget>

namespace psy::bench {

Figures timeRigs(const QString& model, const QString& /*scratch*/) {
    BenchWindow window;
    window.files().open(model);
    window.finishWork();
    window.waitUntilDrawn();
    Document& document = window.document();
    Views& views = window.views();
    views.frameOpeningView();
    auto& clock = document.state<Clock>();
    auto& preview = document.state<ClipPreview>();
    clock.hold();
    window.showPanel("animation");
    document.select({rootNode});
    auto& library = document.state<ClipLibrary>();
    while (!library.fitting(preview.model())) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    const QString clip = library.fitting(preview.model())->clips.at(0).path;
    Figures figures;
    figures["Rigs: start a clip on all"] = window.timeShown([&] { preview.choose({clip}); });
    document.select({});
    if (views.content().source.poses().meshes.size() != 50) {
        throw Error("Not all the rigs play.");
    }
    const auto timePlaying = [&] {
        window.waitUntilDrawn();
        return median(21, [&](int) {
            return milliseconds([&] {
                clock.step(1.0F / 30);
                window.draw();
            });
        });
    };
    figures["Rigs: a frame, with all panels"] = timePlaying();
    figures["Rigs: pose them, without the frame"] =
        median(21, [&](int) { return milliseconds([&] { clock.step(1.0F / 30); }); });
    figures["Rigs: pick in a new pose"] = median(21, [&](int run) {
        clock.step(1.0F / 30);
        return milliseconds(
            [&] { views.picker().nodesAt(views.camera(), views.camera().size / 2 + Vec2(9 * run - 90, 0)); });
    });
    // As in timeFrameWithoutPanels, but for the one with the timeline. Blender's is shown too.
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        dock->setVisible(dock->objectName() == "animation");
    }
    window.draw();
    window.adjustSize();
    figures["rigs"] = timePlaying();
    return figures;
}

} // namespace psy::bench
