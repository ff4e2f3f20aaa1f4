#include "core/author/place_edits.h"
#include "core/author/prefabs/prefab_edits.h"
#include "core/author/shape_edits.h"
#include "core/level/copy_edits.h"
#include "core/level/settle.h"
#include "core/level/transform_edits.h"
#include "core/project/new_level.h"
#include "tests/bench/bench_window.h"
#include "tests/bench/stopwatch.h"

namespace psy::bench {

Figures timePrefabs(const QString& /*level*/, const QString& /*scratch*/) {
    constexpr int copies = 1000, inRow = 40;
    Level level = newLevel();
    const Level start = level;
    const plb::Material check = checkMaterial(level);
    const auto add = [&](ShapeKind kind, const Vec3& min, const Vec3& max) {
        return addShape(level, rootNode, {.kind = kind, .min = min, .max = max, .sides = 12}, check);
    };
    const NodeId pole = add(ShapeKind::Cylinder, {-10, 30, -10}, {10, 330, 10});
    const NodeId shade = add(ShapeKind::Cone, {40, 270, -30}, {100, 300, 30});
    const NodeId lamp = makePrefab(level, std::array{pole, shade, add(ShapeKind::Cylinder, {-30, 0, -30}, {30, 30, 30}),
                                                     add(ShapeKind::Box, {0, 300, -5}, {80, 310, 5}),
                                                     addLight(level, rootNode, plb::Light::point, {70, 250, 0})});
    int number = 0;
    for (const NodeIds& copy : duplicateNodesRepeatedly(level, std::array{lamp}, copies - 1)) {
        const int row = ++number / inRow, column = number % inRow;
        transformNodes(level, copy, Affine(Eigen::Translation3f(400 * column, 0, -400 * row)));
    }
    settle(start, level);

    BenchWindow window;
    Document& document = window.documents().add(level);
    document.select({pole});
    window.waitUntilDrawn();
    // Until it is a step of the history, and every panel and view has heard of it.
    const auto timeEdit = [&](const std::function<void(Level&, int)>& change) {
        return median(11, [&](int run) {
            const double time = milliseconds([&] {
                document.edit("Edit", [change, run](Edit& edit) { change(edit.level, run); });
                while (document.isBusy()) {
                    window.finishWork();
                }
            });
            window.waitUntilDrawn();
            return time;
        });
    };
    Figures figures;
    figures["Prefabs: moving a part of a lamp post with 1,000 copies"] = timeEdit([shade](Level& edited, int) {
        transformNodes(edited, std::array{shade}, Affine(Eigen::Translation3f(0, 5, 0)));
    });
    figures["Prefabs: reshaping a part of a lamp post with 1,000 copies"] = timeEdit([pole](Level& edited, int run) {
        Shape shape = shapeOf(edited[pole]).value();
        shape.sides = 13 + run;
        setShape(edited, pole, shape);
    });
    return figures;
}

} // namespace psy::bench
