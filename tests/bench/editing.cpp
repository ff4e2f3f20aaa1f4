#include "core/exchange/gltf_export.h"
#include "core/level/queries.h"
#include "editor/document/selection_edits.h"
#include "editor/shell/save_prompts.h"
#include "tests/bench/bench_window.h"
#include "tests/bench/stopwatch.h"

#include <QLineEdit>

namespace psy::bench {
namespace {

void moveSelection(Document& document) {
    document.edit("Move", transformSelection(Affine(Eigen::Translation3f(100, 0, 0))));
}

void timeOneObject(BenchWindow& window, Figures& figures) {
    Document& document = window.document();
    ViewInput& input = window.viewport().input();
    const NodeIds meshes = *document.level()[document.level()[rootNode].children->front()].children;
    const NodeId id = meshes[meshes.size() / 2];
    document.select({id});
    moveSelection(document);
    window.waitUntilDrawn();
    // As on Blender's side, these two leave out the frame that follows.
    figures["commit"] = median(5, [&](int) { return window.draw(), milliseconds([&] { moveSelection(document); }); });
    figures["undo"] = median(5, [&](int) { return window.draw(), milliseconds([&] { document.undo(); }); });

    const Vec2 handle = window.views().camera().project(worldBounds(document.level(), std::array{id}).center()).value();
    const auto timeMove = [&](const Vec2& pixel) {
        return milliseconds([&] {
            input.move(pixel, {});
            window.draw();
        });
    };
    figures["Pointer: hover a handle"] = median(11, [&](int run) { return timeMove(handle - Vec2(0, run % 2 * 60)); });
    input.press(Qt::LeftButton, handle, {});
    figures["Pointer: a step of dragging one object"] =
        median(11, [&](int run) { return timeMove(handle + Vec2(10 + run, 0)); });
    input.interrupt();
    figures["Pointer: pick"] = median(101, [&](int run) {
        return milliseconds([&] {
            window.views().picker().nodesAt(window.views().camera(), Vec2(440 + 4 * run, 300 + run * 37 % 160));
        });
    });
}

void timeAllObjects(BenchWindow& window, Figures& figures) {
    Document& document = window.document();
    // Each is until the window can take input again, without the frame of the whole level that must follow.
    const auto time = [&](const QString& name, const std::function<void()>& work) {
        window.waitUntilDrawn();
        window.viewport().setUpdatesEnabled(false);
        figures["All objects: " + name] = window.timeShown(work);
        window.viewport().setUpdatesEnabled(true);
    };
    time("select", [&] { window.trigger("select.all"); });
    time("move", [&] { moveSelection(document); });
    time("delete", [&] { window.trigger("edit.delete"); });
    time("undo the delete", [&] { document.undo(); });
    time("a key in the search", [&] { window.findChild<QLineEdit*>("hierarchySearch")->setText("1"); });
}

void frameEverything(BenchWindow& window) {
    window.document().select({});
    window.trigger("view.frameAll");
    window.viewport().input().advance(1);
}

} // namespace

Figures timeEditing(const QString& model, const QString& scratch) {
    BenchWindow window;
    Figures figures;
    figures["import"] = window.timeShown([&] { window.files().import({model}); });
    frameEverything(window);
    figures["frame"] = window.timeFrameWithoutPanels();
    saveDocumentTo(window, window.document(), scratch + "/level.plb");
    window.finishWork();
    timeOneObject(window, figures);
    figures["save"] = median(3, [&](int) {
        moveSelection(window.document());
        window.waitUntilDrawn();
        return milliseconds([&] {
            saveDocument(window, window.document());
            window.finishWork();
        });
    });
    Notes notes;
    figures["export"] = window.timeShown([&] {
        window.document().read(
            "Export",
            [&](const Level& level, const Progress& progress) {
                exportGltf(level, scratch + "/level.glb", notes, progress);
            },
            [] {});
    });
    timeAllObjects(window, figures);
    window.documents().close(window.document());
    window.files().open(scratch + "/level.plb");

    window.waitUntilDrawn();
    Camera inside = window.views().camera();
    inside.halfHeight = 500;
    inside.pitchRadians = toRadians(35);
    window.views().rig().jumpTo(inside);
    figures["Frame while flying inside the level"] = window.timeFrame();
    return figures;
}

Figures timeOpening(const QString& level, const QString& /*scratch*/) {
    BenchWindow window;
    window.waitUntilDrawn();
    // Long work ends in the event loop, which may then draw before it returns.
    double open = 0;
    const double shown = milliseconds([&] {
        QElapsedTimer timer;
        timer.start();
        window.files().open(level);
        window.tasks().whenIdle([&] { open = static_cast<double>(timer.nsecsElapsed()) / 1e6; });
        window.finishWork();
        window.draw();
    });
    return {{"open", open}, {"Frame: the first after opening", shown - open}};
}

} // namespace psy::bench
