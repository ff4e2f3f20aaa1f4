#include "core/author/shape_deformers.h"
#include "core/author/shape_edits.h"
#include "core/level/settle.h"
#include "tests/bench/stopwatch.h"

#include <cmath>

namespace psy::bench {

Figures timeShapes(const QString& /*level*/, const QString& /*scratch*/) {
    Shape tunnel{.kind = ShapeKind::Sweep, .sides = 8, .thickness = 25};
    for (int point = 0; point < 20; ++point) {
        tunnel.path.points.emplace_back(1000 * point, 40 * point, 500 * std::sin(point));
    }
    Level level;
    const NodeId path = addShape(level, rootNode, tunnel, {});
    const NodeId rock =
        addShape(level, rootNode, {.kind = ShapeKind::Sphere, .max = Vec3::Constant(2000), .sides = 32}, {});
    settle(Level(), level);
    const auto timePreview = [&](const std::function<void(Level&)>& change) {
        return median(11, [&](int) {
            return milliseconds([&] {
                Level preview = level;
                change(preview);
                settleForView(level, preview);
            });
        });
    };
    Shape moved = shapeOf(level[path]).value();
    moved.path.points[10].z() += 300;
    Figures figures;
    figures["Shapes: a step of dragging a point of a 20-point tunnel"] =
        timePreview([&](Level& preview) { setShape(preview, path, moved); });
    figures["Shapes: a step of bending and roughening a sphere"] = timePreview([&](Level& preview) {
        setDeformers(preview, rock, {{Deformer::Kind::Bend, 40}, {Deformer::Kind::Roughen, 40}});
    });
    return figures;
}

} // namespace psy::bench
