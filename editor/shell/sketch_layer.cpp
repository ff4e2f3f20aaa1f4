#include "editor/shell/sketch_layer.h"

#include "editor/tools/view_input.h"

#include <QPainter>

namespace psy {

SketchLayer::SketchLayer(const OpenDocuments& documents, QWidget* parent) : QWidget(parent), m_documents(documents) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void SketchLayer::paintEvent(QPaintEvent* /*event*/) {
    auto& views = m_documents.current().state<Views>();
    const auto& input = m_documents.current().state<ViewInput>();
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const auto panes = views.panes();
    for (std::size_t index = 0; index < panes.size(); ++index) {
        painter.save();
        painter.setClipRect(panes[index].area);
        painter.translate(panes[index].area.topLeft());
        Sketch sketch(painter, panes[index].rig.shown(), index == views.activePane());
        views.sketch(sketch);
        if (!views.tool().steersCamera()) {
            sketchViewManipulator(sketch, sketch.isActiveView() ? input.hoveredCorner() : std::nullopt);
        }
        painter.restore();
    }
}

} // namespace psy
