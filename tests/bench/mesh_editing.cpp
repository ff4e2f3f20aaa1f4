#include "core/author/editing/element_edits.h"
#include "core/author/mesh_faces.h"
#include "core/level/settle.h"
#include "tests/bench/stopwatch.h"
#include "tests/support/fixtures.h"

namespace psy::bench {

Figures timeMeshEditing(const QString& /*level*/, const QString& /*scratch*/) {
    Figures figures;
    for (const auto& [side, size] : {std::pair(224, "100,000"), std::pair(707, "a million")}) {
        Level level;
        const NodeId id = test::addMesh(level, "ground", test::terrainGeometry(side));
        const MeshFaces faces(level[id]);
        const Topology topology = topologyOf(faces);
        const MeshSelection middle = selectionOf(faces.mesh(), {faces.mesh().faceCount() / 2 + side / 2});
        const MeshSelection patch = grown(topology, grown(topology, middle));
        editElements(level, {id, patch}, mesh_op::Transform{Affine(Eigen::Translation3f(0, 50, 0))});
        for (const bool isPreview : {true, false}) {
            const auto bevel = [&] {
                Level edited = level;
                editElements(edited, {id, patch, isPreview}, mesh_op::Bevel{10, 3});
                if (isPreview) {
                    settleForView(level, edited);
                } else {
                    settle(level, edited);
                }
            };
            const QString name =
                QString("Bevel in a mesh of %1 triangles: %2").arg(size, isPreview ? "preview" : "with collision");
            figures[name] = median(3, [&](int) { return milliseconds(bevel); });
        }
    }
    return figures;
}

} // namespace psy::bench
