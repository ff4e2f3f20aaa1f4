#pragma once

#include "editor/features/collision/overlay_meshes.h"
#include "editor/tools/views.h"

namespace psy {

/// Keeps the views' collision, octree and cube overlays in step with the level and the camera. It rebuilds only the
/// meshes whose collision or look changed, in the background if they are large, and leaves out what is too small to
/// see.
class CollisionOverlays : public QObject {
    Q_OBJECT

public:
    /// What is on show, for the legend.
    struct Summary {
        u32 materials = 0;
        int depth = 0;
        bool hasOutside = false, hasBrokenCells = false;
        /// Whether cells in the depth range were left out as too small.
        bool isCoarsened = false;
    };

    explicit CollisionOverlays(Document& document);

    const Summary& summary() const { return m_summary; }
    bool isUpToDate() const { return !m_job.isRunning() && !m_isScheduled; }

private:
    template <class Look, class Result>
    struct Layer {
        Shared<plb::Collision> source;
        std::optional<Look> look;
        Result result;

        bool isFor(const Shared<plb::Collision>& collision, const Look& wanted) const {
            return source == collision && look == wanted;
        }
    };
    struct Built {
        Layer<SurfaceLook, SurfaceMeshes> surface;
        Layer<CellsLook, CellsMesh> cells;
        quint64 lastUse = 0;
    };
    /// A layer with a look is to be built.
    using Orders = std::vector<std::pair<quint64, Built>>;
    struct Frame;

    void schedule();
    void refresh();
    void addMesh(Frame& frame, quint64 key, const Node& node, const Affine& world, const Conventions& conventions);
    void addSurface(Frame& frame, const Built& built, const OverlayItem& base, float polygonPixels);
    void adopt(Orders&& orders);

    Views& m_views;
    const CollisionState& m_state;
    /// By scene and node.
    std::unordered_map<quint64, Built> m_built;
    OverlayItem m_veil = veilOverlay();
    Summary m_summary;
    quint64 m_round = 0;
    bool m_isScheduled = false;
    BackgroundJob m_job{this};
};

} // namespace psy
