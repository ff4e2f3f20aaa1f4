#include "core/author/place_edits.h"
#include "core/logic/cutscenes/new_blocks.h"
#include "core/project/new_level.h"
#include "editor/features/cutscenes/cutscene_panel.h"
#include "editor/features/cutscenes/scene_tracks.h"
#include "tests/bench/bench_window.h"
#include "tests/bench/stopwatch.h"

namespace psy::bench {
namespace {

/// Five minutes, with blocks of every kind spread over the tracks of a camera, six actors, fades, sounds and actions.
Level levelWithCutscene(int blocks) {
    Level level = newLevel();
    NodeIds cast;
    for (int index = 0; index < 6; ++index) {
        cast.push_back(
            addEntity(level, rootNode, "Global.Props.Animator", Affine(Eigen::Translation3f(200.0F * index, 0, 0))));
    }
    const NodeId id = addCutscene(level, rootNode, Vec3::Zero(), cast);
    const std::vector<Track> tracks = level[id].components.get<Cutscene>().tracks;
    const auto count = static_cast<int>(tracks.size());
    for (int index = blocks - 1; index >= 0; --index) {
        const std::vector<BlockChoice> choices = blockChoices(tracks[index % count]);
        const Vec3 way(std::sin(index * 1.7F), 0, std::cos(index * 1.7F));
        addNewBlock(level, id, index % count, choices[index / count % choices.size()], 298.0 * index / blocks,
                    {{way * 1400 + Vec3(0, 500, 0), toDegrees(index * 1.7F), -20}, way * -900});
    }
    return level;
}

} // namespace

Figures timeCutscenes(const QString& /*file*/, const QString& /*scratch*/) {
    Figures figures;
    BenchWindow window;
    for (const int blocks : {20, 1000}) {
        Document& document = window.documents().add(levelWithCutscene(blocks));
        window.showPanel("cutscenes");
        window.waitUntilDrawn();
        auto& open = document.state<OpenCutscene>();
        TimelineCanvas& canvas = document.state<CutscenePanel>(window).canvas();
        const auto time = [&](const QString& what, const std::function<void(int)>& work) {
            figures[QString("Cutscene of %1 blocks: %2").arg(blocks).arg(what)] =
                median(11, [&](int run) { return window.timeShown([&] { work(run); }); });
        };
        const auto drag = [&](int run) { return dragEdit(open.id(), {.seconds = 0.1 * (run + 1)}); };
        time("scrub", [&](int run) { open.playhead().seek(20.1 * (run + 1)); });
        time("zoom", [&](int run) { canvas.showRange(0, 300 - run); });
        selectInScene(document, open.id(), {blockElement(open.scene().tracks.front().blocks.front().id)});
        time("drag one", [&](int run) { document.preview(drag(run)); });
        time("drop it", [&](int run) { document.edit("Move", drag(run)); });
        window.trigger("select.all");
        time("drag them all", [&](int run) { document.preview(drag(run)); });
        document.cancelPreview();
        window.trigger("cutscene.look");
        time("scrub through the camera", [&](int run) { open.playhead().seek(20.1 * (run + 1)); });
    }
    return figures;
}

} // namespace psy::bench
