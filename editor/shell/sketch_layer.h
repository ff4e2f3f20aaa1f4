#pragma once

#include "editor/document/open_documents.h"

#include <QWidget>

namespace psy {

/// A clear widget over the GL one, for the views' sketches. Painting it leaves the picture below as it is.
class SketchLayer : public QWidget {
public:
    SketchLayer(const OpenDocuments& documents, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const OpenDocuments& m_documents;
};

} // namespace psy
