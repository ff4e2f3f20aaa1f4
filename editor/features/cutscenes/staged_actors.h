#pragma once

#include "editor/features/cutscenes/open_cutscene.h"
#include "editor/tools/views.h"

namespace psy {

/// Shows the open cutscene's actors where they are at the playhead, and posed. The level is not touched. This is a
/// state of the document.
class StagedActors : public QObject {
public:
    explicit StagedActors(Document& document);

private:
    struct Entities {
        /// It is drawn for Raz.
        NodeId playerStart = noNode;
        /// What only the editor shows, which a shot leaves out.
        StagedNodes unseen;
    };

    void show();
    const Entities& entities();
    void showOwnRaz(const std::optional<Affine>& pose);

    Document& m_document;
    Views& m_views;
    OpenCutscene& m_open;
    bool m_isShowing = false;
    std::optional<Entities> m_entities;
    std::optional<Shared<OverlayMesh>> m_raz;
};

} // namespace psy
