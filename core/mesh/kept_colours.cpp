#include "core/mesh/kept_colours.h"

#include <map>

namespace psy {

void keepColours(const PolyMesh& old, PolyMesh& mesh) {
    if (std::ranges::all_of(old.wedges, [](const auto& wedges) { return wedges->colours.empty(); })) {
        return;
    }
    std::map<VertexId, std::map<FaceId, plb::Bgra>> known;
    for (const Face& face : *old.faces) {
        const std::vector<plb::Bgra>& colours = old.wedges[face.slot]->colours;
        for (const Corner& corner : old.cornersOf(face)) {
            known[corner.vertex][face.id] = colours.empty() ? neutralColour : colours[corner.wedge];
        }
    }
    for (const Face& face : *mesh.faces) {
        if (known.empty() || face.slot >= old.wedges.size() || old.wedges[face.slot]->colours.empty()) {
            continue;
        }
        Geometry& wedges = mesh.wedges[face.slot].edit();
        wedges.colours.resize(wedges.positions.size(), neutralColour);
        for (const Corner& corner : mesh.cornersOf(face)) {
            auto vertex = known.find(corner.vertex);
            if (vertex == known.end()) {
                vertex = std::ranges::min_element(known, {}, [&](const auto& entry) {
                    return ((*old.positions)[entry.first] - mesh.positionOf(corner)).squaredNorm();
                });
            }
            const auto& byFace = vertex->second;
            wedges.colours[corner.wedge] = byFace.contains(face.id) ? byFace.at(face.id) : byFace.begin()->second;
        }
    }
}

} // namespace psy
