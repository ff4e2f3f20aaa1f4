#include "core/mesh/cutting/prism.h"

#include <algorithm>
#include <cmath>

namespace psy::csg {

Operand prismLike(const PolyMesh& mesh, const Face& model, std::span<const Vec3> outline, const Vec3& depth) {
    const std::optional<TextureFrame> modelFrame = mesh.frameOf(model, 0);
    const float density = modelFrame ? std::max(modelFrame->u.norm(), modelFrame->v.norm()) : 0;
    Operand prism{{}, {model.slot}};
    const auto addSide = [&](const std::vector<VertexId>& vertices) {
        std::vector<Corner> corners;
        std::vector<Vec3> places;
        Geometry wedge =
            pickVertices(*mesh.wedges[model.slot], std::vector<u32>(vertices.size(), mesh.cornersOf(model)[0].wedge));
        for (const VertexId vertex : vertices) {
            corners.push_back({vertex, static_cast<u32>(prism.mesh.corners->size() + corners.size())});
            places.push_back((*prism.mesh.positions)[vertex]);
        }
        const Vec3 normal = polygonNormal(places).normalized();
        std::ranges::fill(wedge.normals, normal);
        prism.mesh.addWedges(0, wedge);
        prism.mesh.addFace({prism.mesh.nextFaceId, 0, model.surface,
                            worldFrame(normal, std::isnormal(density) ? density : 1 / unitsPerRepeat)},
                           corners);
    };
    std::vector<VertexId> top, bottom;
    for (const Vec3& corner : outline) {
        top.push_back(prism.mesh.addVertex(corner));
        bottom.push_back(prism.mesh.addVertex(corner + depth));
    }
    for (std::size_t from = 0; from < outline.size(); ++from) {
        const std::size_t to = (from + 1) % outline.size();
        addSide({top[to], top[from], bottom[from], bottom[to]});
    }
    addSide(top);
    addSide({bottom.rbegin(), bottom.rend()});
    return prism;
}

} // namespace psy::csg
