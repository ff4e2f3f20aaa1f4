#pragma once

#include "editor/features/elements/element_selector.h"

#include <unordered_map>

namespace psy {

/// Draws the cages of the meshes that are being edited, their selected vertices and edges, and the soft falloff.
/// Patches whose edges are too short on the screen to tell apart are left out.
class CageView : public QObject {
public:
    explicit CageView(Document& document);

private:
    enum class Detail : u8 { None, Edges, Vertices };
    struct Shown {
        PlacedCage placed;
        /// By patch.
        std::vector<Detail> details;
    };
    struct Drawn {
        Shared<Cage::Patch> patch;
        std::optional<Shared<OverlayMesh>> edges, vertices;
    };

    void followLevel();
    void followCameras();
    std::vector<Detail> detailsOf(const PlacedCage& placed) const;
    void showCages();
    void showSelected();
    void weighFalloff();
    void sketchFalloff(Sketch& sketch) const;

    Document& m_document;
    Views& m_views;
    ElementMode& m_mode;
    const ElementSelector& m_selector;
    const ElementSettings& m_settings;
    std::vector<Shown> m_shown;
    std::unordered_map<const Cage::Patch*, Drawn> m_drawn;
    /// Of the committed selection, while the falloff is on.
    std::map<NodeId, std::vector<WeightedVertex>> m_weights;
    Box3 m_softBounds;
};

} // namespace psy
