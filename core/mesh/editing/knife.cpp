#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/geometry/fragments.h"
#include "core/mesh/editing/edge_cuts.h"
#include "core/mesh/editing/knife_path.h"
#include "core/mesh/editing/patchers.h"
#include "core/mesh/editing/polygon_division.h"

#include <map>

namespace psy {
namespace {

/// The ends of the strokes that are not inside it are vertices.
void cutFace(MeshPatch& patch, u32 face, CornerLoop corners, std::span<const KnifeStroke> strokes,
             std::vector<EdgeId>& made) {
    const std::vector<Vec3> outline = patch.outline(corners);
    PolygonDivision division(outline, slackIn(boundsOf(outline)) / 2);
    const auto numberOf = [&](const SurfacePoint& place) {
        const auto isThere = [&](const NewCorner& corner) { return corner.vertex == place.vertex; };
        return place.vertex == plb::noIndex
                   ? division.addPoint(place.position)
                   : static_cast<u32>(std::find_if(corners.begin(), corners.end(), isThere) - corners.begin());
    };
    for (const KnifeStroke& stroke : strokes) {
        const u32 from = numberOf(stroke.from);
        division.addLine(from, numberOf(stroke.to));
    }
    const auto pieces = division.divide();
    if (!pieces) {
        throw Error(Tr::tr("The knife cannot cut a face that is this twisted or crowded. Triangulate it first, or make "
                           "fewer cuts at a time."));
    }
    for (const Vec3& point : std::span(division.points()).subspan(corners.size())) {
        corners.push_back(patch.cornerIn(face, patch.addVertex(point)));
    }
    for (const auto& [from, to] : division.cuts()) {
        made.emplace_back(corners[from].vertex, corners[to].vertex);
    }
    if (pieces->size() == 1) {
        return;
    }
    patch.remove(face);
    for (const std::vector<u32>& piece : *pieces) {
        CornerLoop loop;
        for (const u32 number : piece) {
            loop.push_back(corners[number]);
        }
        patch.add(patch.part(face, std::move(loop)));
    }
}

} // namespace

void patchWith(MeshPatch& patch, const MeshSelection& /*selection*/, const mesh_op::Knife& knife) {
    EdgeCuts cuts(patch);
    std::map<u32, std::vector<KnifeStroke>> byFace;
    for (KnifeStroke& stroke : knifeStrokes(patch.topology(), knife)) {
        for (SurfacePoint* place : {&stroke.from, &stroke.to}) {
            if (place->edge != plb::noIndex) {
                place->vertex = cuts.cut(place->edge, place->share, 2e-4F);
            }
        }
        byFace[stroke.face].push_back(stroke);
    }
    std::vector<EdgeId> made;
    for (const auto& [face, strokes] : byFace) {
        cutFace(patch, face, cuts.loopOf(face), strokes, made);
    }
    cuts.mendNeighbours();
    if (patch.isEmpty()) {
        throw Error(Tr::tr("There is nothing to cut: the line must cross a face."));
    }
    patch.selectEdges(std::move(made));
}

} // namespace psy
