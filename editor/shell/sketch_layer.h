#pragma once

#include "editor/tools/view_input.h"

#include <QWidget>

namespace psy {

/// A clear widget over the GL one, for the views' sketches. Painting it leaves the picture below as it is.
class SketchLayer : public QWidget {
public:
    SketchLayer(Views& views, const ViewInput& input, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Views& m_views;
    const ViewInput& m_input;
};

} // namespace psy
