#include "core/author/place_edits.h"
#include "core/base/error.h"
#include "core/logic/mover.h"
#include "core/logic/rule_kinds.h"
#include "core/mod/playtest_build.h"
#include "editor/document/clock.h"
#include "editor/features/playtest/playtest_tool.h"
#include "tests/bench/bench_window.h"
#include "tests/bench/stopwatch.h"
#include "tests/support/fixtures.h"

namespace psy::bench {
namespace {

constexpr float playedFrameSeconds = 1.0F / 60;

/// 100 platforms that never rest, each with a rule for its arrivals, and 1,900 triggers with a rule each.
Level levelOfRules() {
    Level level;
    test::addMesh(level, "ground", test::boxGeometry({Vec3(-10'000, -50, -1000), Vec3(10'000, 0, 20'000)}));
    addEntity(level, rootNode, playerStartClass, Affine::Identity());
    const auto boxAt = [](int column, int row, float y) {
        const Vec3 corner(column * 400, y, 400 + row * 400);
        return Box3(corner, corner + Vec3(200, 50, 200));
    };
    NodeIds movers;
    for (int index = 0; index < 100; ++index) {
        const NodeId mover = movers.emplace_back(test::addMesh(
            level, QString("platform_%1").arg(index), test::boxGeometry(boxAt(index % 10 - 5, index / 10, 300))));
        level.edit(mover).components.set(
            Mover{.stops = {{.offset = {0, 200, 0}}}, .repeat = Mover::Repeat::BackAndForth, .startsRunning = true});
        addRule(level, mover,
                {.event = Event::MoverArrives,
                 .subjects = refsTo({mover}),
                 .actions = {{.verb = Verb::SetFlag, .text = QString::number(index)}}});
    }
    for (int index = 0; index < 1900; ++index) {
        const NodeId trigger = addTrigger(level, rootNode, boxAt(index % 40 - 20, index / 40, 0));
        addRule(level, trigger,
                {.event = Event::Enters,
                 .subjects = refsTo({trigger}),
                 .actions = {{.text = QString::number(index)}, newAction(Verb::Reverse, {movers[index % 100]})}});
    }
    return level;
}

Figures timePlaytest(BenchWindow& window, const QString& name) {
    Figures figures;
    Notes notes;
    Document& document = window.document();
    auto& clock = document.state<Clock>();
    clock.hold();
    figures[name + ": build its Lua"] =
        milliseconds([&] { buildForPlaytest(document.level(), document.source(), nullptr, notes); });
    figures[name + ": start"] = window.timeShown([&] { window.trigger("playtest.fromStart"); });
    auto& tool = document.state<PlaytestTool>(window);
    if (!tool.isRunning() || tool.playtest()->status() == Playtest::Status::Failed) {
        throw Error("The playtest does not run: " + window.noticeText() + tool.hud().fault.message);
    }
    // Running in a curve, so that every frame is drawn whole.
    tool.keyPressed({.steer = Steer::Forward});
    tool.keyPressed({.key = Qt::Key_E, .steer = Steer::Up});
    const auto step = [&] { clock.step(playedFrameSeconds); };
    figures[name + ": a frame, not drawn"] = median(61, [&](int) { return milliseconds(step); });
    figures[name + ": a frame"] = median(11, [&](int) {
        return milliseconds([&] {
            step();
            window.draw();
        });
    });
    window.trigger("playtest.fromStart");
    return figures;
}

} // namespace

Figures timePlaying(const QString& path, const QString& /*scratch*/) {
    BenchWindow window;
    window.files().open(path);
    window.finishWork();
    return timePlaytest(window, "Playtest");
}

Figures timeRules(const QString& /*level*/, const QString& /*scratch*/) {
    BenchWindow window;
    window.documents().add(levelOfRules());
    return timePlaytest(window, "Playtest of 2,000 rules and 100 movers");
}

} // namespace psy::bench
