#pragma once

#include "editor/features/movers/mover_figure.h"
#include "editor/tools/views.h"

namespace psy {

/// Keeps a document's views showing the path of every mover, and the ghosts and hinges of the selected ones.
class MoverOverlays : public QObject {
public:
    explicit MoverOverlays(Document& document);

    void setShowsAllPaths(bool all);

private:
    struct Selected {
        MoverFigure figure;
        Overlay ghosts;
    };

    void follow(const NodeIds& changed);
    void show();
    void sketch(Sketch& sketch) const;

    Document& m_document;
    Views& m_views;
    /// Of every mover.
    std::map<NodeId, OverlayItem> m_paths;
    std::map<NodeId, Selected> m_selected;
    bool m_showsAllPaths = true;
};

} // namespace psy
