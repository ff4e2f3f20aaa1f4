#include "core/base/tr.h"
#include "editor/features/views/view_features.h"
#include "editor/shell/workspace.h"
#include "editor/tools/arithmetic.h"
#include "editor/tools/selection_frame.h"

#include <QPainter>

namespace psy {
namespace {

/// A state of the document, since the views are sketched at each move of the pointer and the selection may be large.
class SelectionExtent : public QObject {
public:
    explicit SelectionExtent(Document& document) : m_document(document) {
        for (const auto signal : {&Document::levelChanged, &Document::selectionChanged}) {
            connect(&document, signal, this, [this] { m_bounds.reset(); });
        }
    }

    const Box3& bounds() {
        if (!m_bounds) {
            m_bounds = selectionBounds(m_document.level(), m_document.shownSelection());
        }
        return *m_bounds;
    }

private:
    const Document& m_document;
    std::optional<Box3> m_bounds;
};

/// The width under the box, and the height to its left, each in the colour of its axis.
void sketchSizes(Sketch& sketch, const Box3& bounds) {
    constexpr float gap = 14, tick = 4;
    const Camera& camera = sketch.camera();
    const auto first = camera.project(bounds.min()), second = camera.project(bounds.max());
    if (bounds.isEmpty() || !first || !second || !Frustum(camera).mayTouch(bounds)) {
        return;
    }
    const Vec2 low = first->cwiseMin(*second).cwiseMax(-gap);
    const Vec2 high = first->cwiseMax(*second).cwiseMin(camera.size + Vec2::Constant(gap));
    const Vec2 corner(std::max(low.x() - gap, gap), std::min(high.y() + gap, camera.size.y() - gap));
    for (const int direction : {0, 1}) {
        int axis = 0;
        camera.axes().col(direction).cwiseAbs().maxCoeff(&axis);
        if (bounds.sizes()[axis] < 0.005F) {
            continue;
        }
        Vec2 from = corner, to = corner;
        from[direction] = low[direction];
        to[direction] = high[direction];
        const Vec2 across = Vec2::Unit(1 - direction) * tick;
        const QColor colour = toColour(axisColours[axis]).lighter(115);
        sketch.polyline(std::array<Vec2, 6>{from - across, from + across, from, to, to + across, to - across}, colour,
                        1);
        const QString text = formatNumber(bounds.sizes()[axis], 2);
        const QSize size = sketch.painter().fontMetrics().size(0, text) + QSize(12, 6);
        const Vec2 offset =
            direction == 0 ? Vec2(-size.width() / 2.0F, tick) : Vec2(-size.width() - tick, -size.height() / 2.0F);
        sketch.label(Vec2((from + to) / 2 + offset), text, colour);
    }
}

} // namespace

void addSelectionSizes(Workspace& workspace) {
    const QAction* shown =
        workspace.actions().addToggle({"show.sizes", Tr::tr("Sizes in Orthographic Views"), Menu::Show}, true,
                                      [&workspace](bool) { workspace.views().resketch(); });
    workspace.addSketcher([&workspace, shown](Sketch& sketch) {
        if (shown->isChecked() && sketch.camera().perspective == 0 && sketch.camera().alignedAxis()) {
            sketchSizes(sketch, workspace.state<SelectionExtent>().bounds());
        }
    });
}

} // namespace psy
