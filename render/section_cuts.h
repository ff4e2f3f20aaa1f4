#pragma once

#include "render/fragment_bounds.h"
#include "render/overlay.h"
#include "render/placed_scene.h"
#include "render/section.h"

#include <map>

namespace psy {

/// Of a face that the height cuts. Those at the box's sides are darker.
inline constexpr Rgba cutFaceColour{186, 92, 88, 255};
inline constexpr Rgba cutLineColour{236, 132, 122, 255};

/// Where a section passes through the level's meshes: a line along each surface, and a face across each solid.
class SectionCuts {
public:
    /// The scene must outlive this.
    explicit SectionCuts(const PlacedScene& scene) : m_scene(scene) {}

    const Section& section() const { return m_section; }
    void setSection(const Section& section);
    /// Costs what the nodes do, and nothing while the section is off. Returns whether the overlay is another.
    bool follow(const NodeIds& changed);

    /// Posed meshes are not where their vertices are, and get no cut face. Returns whether the overlay is another.
    bool setPosed(QSet<NodeId> posed);

    Overlay overlay() const;
    /// The meshes on whose cut faces a ray enters what is left, the smallest first.
    NodeIds meshesAt(const Ray& ray) const;

private:
    /// Meshes share overlays in batches, so thousands take few draws, and an edit makes only its own batches again.
    static constexpr NodeId batchSize = 64;

    OverlayMesh cutThrough(const Placed& placed);
    void addCut(const Placed& placed, int side, float position, OverlayMesh& cut);
    void makeBatch(NodeId first);

    const PlacedScene& m_scene;
    Section m_section;
    QSet<NodeId> m_posed;
    FragmentBounds m_bounds;
    std::map<NodeId, OverlayMesh> m_cuts;
    /// The faces and the lines, by their first id.
    std::map<NodeId, std::array<OverlayItem, 2>> m_batches;
};

} // namespace psy
