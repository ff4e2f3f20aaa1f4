#pragma once

#include "core/mesh/editing/falloff.h"
#include "core/mesh/editing/mesh_selection.h"

#include <variant>

/// The edits of vertices, edges and faces, as values. Lengths and places are in the mesh's own space. Each takes a
/// selection of any type, and converts it to what it works on.
namespace psy {
namespace mesh_op {

struct Transform {
    Affine change = Affine::Identity();
    Falloff falloff;
};
/// Faces as regions, or else open edges. Selects what has moved. It makes its walls even with no offset.
struct Extrude {
    Vec3 offset = Vec3::Zero();
    /// Added to the offset: each face moves this far along its own normal.
    float alongNormals = 0;
    bool eachFace = false;
};
/// Selects the inner faces. The thickness stops where an edge of theirs would vanish.
struct Inset {
    float thickness = 10;
    /// Raises the inner faces, or sinks them.
    float depth = 0;
    bool eachFace = false;
};
/// Cuts off corners if the selection is of vertices, and else edges: of faces, all theirs that are not flat. Selects
/// the new faces. The width is measured in each old face, and stops where an edge would vanish.
struct Bevel {
    static constexpr int maxSegments = 32;
    float width = 10;
    int segments = 1;
};
/// Across the ring of an edge, whatever is selected. Selects the new edges.
struct LoopCut {
    static constexpr int maxCount = 64;
    EdgeName edge = 0;
    int count = 1;
    /// From -1, at the first of the edge's ends, to 1 at its second.
    float slide = 0;
};
struct KnifePoint {
    /// On the surface. Put it exactly at a vertex or on an edge to cut there.
    Vec3 position = Vec3::Zero();
    /// The way the user looked. The cut from the point before is straight when seen so. With zero, when seen face on.
    Vec3 view = Vec3::Zero();
};
/// Along a line of points, whatever is selected. Selects the edges of the cut. An end or a closed line inside a face is
/// tied to its corners by further edges.
struct Knife {
    static constexpr int maxPoints = 256;
    std::vector<KnifePoint> points;
};
/// Halves the edges, `levels` times over, and makes quadrilaterals of the faces of which all edges are chosen.
struct Subdivide {
    static constexpr int maxLevels = 6;
    int levels = 1;
    /// Rounds the surface off, by Catmull and Clark's rules.
    bool smooth = false;
};
/// Makes the vertices one, at their centre.
struct Weld {};
/// Makes one of the vertices that are within this distance of each other.
struct WeldByDistance {
    float distance = 1;
};
/// Joins two rows or loops of open edges by a band of faces. Two patches of faces are taken out and their rims joined,
/// which makes a tunnel if they are on either side of one solid. Selects the band.
struct Bridge {};
/// Closes the holes that are chosen all round, or by one edge. Else it makes a face of vertices on open edges, or joins
/// two vertices by a cut. Selects what is new.
struct Fill {};
struct Flip {};
struct Shade {
    bool smooth = true;
    /// In degrees. Edges at which faces turn by more stay sharp.
    float angle = 180;
};
/// Takes out the faces, or all that have one of the vertices or edges.
struct Delete {};
/// Takes out vertices or edges and leaves no hole, by making one face of those round them. Faces become one.
struct Dissolve {};
/// Pairs triangles into quadrilaterals, so that loops and rings can be found. No vertex moves, and no seam is lost.
struct JoinTriangles {
    /// In degrees: the most by which two may turn.
    float angle = 40;
};
struct Triangulate {};

} // namespace mesh_op

using MeshOperation =
    std::variant<mesh_op::Transform, mesh_op::Extrude, mesh_op::Inset, mesh_op::Bevel, mesh_op::LoopCut, mesh_op::Knife,
                 mesh_op::Subdivide, mesh_op::Weld, mesh_op::WeldByDistance, mesh_op::Bridge, mesh_op::Fill,
                 mesh_op::Flip, mesh_op::Shade, mesh_op::Delete, mesh_op::Dissolve, mesh_op::JoinTriangles,
                 mesh_op::Triangulate>;

/// No edit leaves a mesh with more triangles than this, unless it had them.
inline constexpr std::size_t maxEditedTriangles = 4'000'000;

struct MeshChange {
    /// What should be selected now. Its type is that which shows the result best, and may differ from the one given.
    MeshSelection selection;
    Slots slots;
};

/// Throws an Error, and leaves the mesh as it was, if the edit cannot apply. New faces look like their neighbours, and
/// a closed mesh stays closed unless faces are deleted or only some are flipped.
MeshChange applyOperation(PolyMesh& mesh, const MeshSelection& selection, const MeshOperation& operation,
                          const SlotFilter& isWanted = anySlot);
inline bool usesSelection(const MeshOperation& operation) {
    return !std::holds_alternative<mesh_op::LoopCut>(operation) && !std::holds_alternative<mesh_op::Knife>(operation);
}
/// Those that Transform moves. Some may belong to no face.
std::vector<WeightedVertex> movedVertices(const PolyMesh& mesh, const MeshSelection& selection, const Falloff& falloff,
                                          const SlotFilter& isWanted = anySlot);
/// Those that Delete takes out.
FaceIndices facesLostWith(const Topology& topology, const MeshSelection& selection);
/// Whether it is one that extrudeFaces of poly_edits.h does.
bool isPlainExtrusion(const MeshSelection& selection, const MeshOperation& operation);

using Segment = std::array<Vec3, 2>;
/// Where the cuts would run, for showing. These are empty where the edit would throw.
std::vector<Segment> loopCutLines(const Topology& topology, const mesh_op::LoopCut& cut);
std::vector<Segment> knifeLines(const Topology& topology, const mesh_op::Knife& knife);

} // namespace psy
