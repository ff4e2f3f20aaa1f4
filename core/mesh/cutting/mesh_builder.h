#pragma once

#include "core/mesh/cutting/looks.h"
#include "core/mesh/cutting/polygons.h"

namespace psy::csg {

/// Makes the result: the faces of the mesh that stay, then new ones.
class MeshBuilder {
public:
    /// The first points are the mesh's vertices, as in the soup.
    MeshBuilder(const Soup& soup, const std::vector<Vec3>& points, const std::vector<bool>& isDropped);

    /// Each corner looks as the facet of that number does there. The face takes after `model`.
    void add(const Polygon& polygon, u32 model, std::span<const u32> cornerFacets);
    PolyMesh finish();

private:
    /// A wedge that was made for a point, which serves for all facets that have the same wedges round that point.
    struct MadeWedge {
        u32 part, slot;
        CornerTriple sources;
        u32 wedge, next;
    };

    VertexId vertexOf(u32 point);
    u32 wedgeOf(u32 point, u32 index);
    Geometry& wedgesToEdit(u32 slot);

    const Soup& m_soup;
    const std::vector<Vec3>& m_points;
    PolyMesh m_mesh;
    std::vector<Vec3> m_positions;
    std::vector<Face> m_faces;
    std::vector<Corner> m_corners;
    std::vector<CornerTriple> m_triangles;
    /// By slot, once it has been taken for editing.
    std::vector<Geometry*> m_wedges;
    /// By point.
    std::vector<u32> m_vertices, m_firstMade;
    std::vector<MadeWedge> m_made;
};

} // namespace psy::csg
