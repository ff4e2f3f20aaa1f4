#pragma once

#include "editor/tools/views.h"

namespace psy {

/// Keeps a document's views showing the path of every mover, and the ghosts and hinges of the selected ones.
class MoverOverlays : public QObject {
public:
    explicit MoverOverlays(Document& document);

    void setShowsAllPaths(bool all);

private:
    void follow(const NodeIds& changed);
    void show();

    Document& m_document;
    Views& m_views;
    /// Of every mover.
    std::map<NodeId, OverlayItem> m_paths;
    /// Of the selected ones.
    std::map<NodeId, Overlay> m_ghosts;
    bool m_showsAllPaths = true;
};

} // namespace psy
