#include "editor/shell/sketch_layer.h"

#include <QPainter>

namespace psy {

SketchLayer::SketchLayer(Views& views, const ViewInput& input, QWidget* parent)
    : QWidget(parent), m_views(views), m_input(input) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void SketchLayer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const auto panes = m_views.panes();
    for (std::size_t index = 0; index < panes.size(); ++index) {
        painter.save();
        painter.setClipRect(panes[index].area);
        painter.translate(panes[index].area.topLeft());
        Sketch sketch(painter, panes[index].rig.shown(), index == m_views.activePane());
        m_views.sketch(sketch);
        if (!m_views.tool().steersCamera()) {
            sketchViewManipulator(sketch, sketch.isActiveView() ? m_input.hoveredCorner() : std::nullopt);
        }
        painter.restore();
    }
}

} // namespace psy
