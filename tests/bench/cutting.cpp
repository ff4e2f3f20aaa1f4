#include "core/author/cutting/cutters.h"
#include "core/author/shape_edits.h"
#include "editor/document/selection_edits.h"
#include "tests/bench/stopwatch.h"

namespace psy::bench {

/// The wall of blender_cut.py.
Figures timeCutting(const QString& /*level*/, const QString& /*scratch*/) {
    Tasks::moment = std::chrono::hours(1);
    Document document{Level()};
    document.edit("Cut", [](Edit& edit) {
        const NodeId wall =
            addShape(edit.level, rootNode, {.min = Vec3(-2100, -2100, -25), .max = Vec3(2100, 2100, 25)}, {});
        for (int column = 0; column < 10; ++column) {
            for (int row = 0; row < 10; ++row) {
                const Vec3 low(column * 400 - 1900, row * 400 - 1900, -100);
                edit.selection = {addShape(edit.level, rootNode, {.min = low, .max = low + Vec3::Constant(200)}, {})};
                makeCutter(edit.level, edit.selection.front(), wall);
            }
        }
    });
    const auto shift = [](int run) {
        return transformSelection(Affine(Eigen::Translation3f(run % 2 ? -30 : 30, 0, 0)));
    };
    return {{"cut", median(21, [&](int run) { return milliseconds([&] { document.edit("Move", shift(run)); }); })},
            {"A frame's work while one of 100 cutters is dragged",
             median(21, [&](int run) { return milliseconds([&] { document.preview(shift(run)); }); })}};
}

} // namespace psy::bench
