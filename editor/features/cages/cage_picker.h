#pragma once

#include "core/mesh/editing/mesh_selection.h"
#include "editor/document/selection.h"
#include "editor/features/cages/cage.h"
#include "editor/tools/picker.h"

namespace psy {

struct PlacedCage {
    NodeId mesh;
    std::shared_ptr<const Cage> cage;
    Affine world;
    /// Its elements are picked even where something is in front of them.
    bool isSeenThrough = false;
};

struct CagePick {
    NodeId mesh;
    /// A VertexId, an EdgeName, or the index of a face.
    u32 id;
    /// Where it is nearest to the pointer, in the mesh's own space.
    Vec3 point;
    /// Of a face.
    u32 triangle = 0;
};

/// Finds the elements of cages that the user points at and can see. Of two at one place, the earlier cage's wins.
class CagePicker {
public:
    using VertexFilter = std::function<bool(NodeId, VertexId)>;

    CagePicker(const Picker& picker, const Camera& camera, std::vector<PlacedCage> cages)
        : m_picker(picker), m_camera(camera), m_cages(std::move(cages)) {}

    const std::vector<PlacedCage>& cages() const { return m_cages; }
    /// It must be one of them.
    const PlacedCage& cageOf(NodeId mesh) const { return *std::ranges::find(m_cages, mesh, &PlacedCage::mesh); }

    std::optional<CagePick> vertexAt(const Vec2& pixel, float reachPixels, const VertexFilter& isWanted = {}) const;
    std::optional<CagePick> edgeAt(const Vec2& pixel, float reachPixels) const;
    std::optional<CagePick> faceAt(const Vec2& pixel) const;
    /// The vertices of all the cages that are at a place in the world.
    ElementsByNode verticesOn(const Vec3& point) const;
    /// Vertices, faces by their middles, and edges that are wholly inside, or if none is by their middles too.
    ElementsByNode within(ElementType type, const Vec2& corner, const Vec2& oppositeCorner) const;

private:
    struct Candidate {
        /// The less, the better.
        float cost;
        const PlacedCage* cage;
        CagePick pick;
    };

    std::optional<CagePick> bestSeen(std::vector<Candidate> candidates) const;
    bool isSeen(const PlacedCage& cage, const Vec3& point) const;

    const Picker& m_picker;
    Camera m_camera;
    std::vector<PlacedCage> m_cages;
};

} // namespace psy
