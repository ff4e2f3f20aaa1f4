#include "core/mesh/editing/operations.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/mesh/editing/patchers.h"
#include "core/mesh/poly_edits.h"

namespace psy {
namespace {

/// Applies each sort of edit to a mesh, which it may leave half done when it throws.
struct Operator {
    PolyMesh& mesh;
    const MeshSelection& selection;
    const SlotFilter& isWanted;

    MeshChange patched(const MeshSelection& chosen, const auto& operation) const {
        MeshPatch patch(Topology(mesh, isWanted));
        patchWith(patch, chosen, operation);
        return patch.finish(mesh, isWanted);
    }

    MeshChange operator()(const auto& operation) const { return patched(selection, operation); }

    MeshChange operator()(const mesh_op::Transform& transform) const {
        const std::vector<WeightedVertex> weights = movedVertices(mesh, selection, transform.falloff, isWanted);
        MeshChange change{selection, moveVertices(mesh, weights, transform.change)};
        for (const WeightedVertex& each : weights) {
            checkPlace((*mesh.positions)[each.vertex]);
        }
        return change;
    }

    MeshChange operator()(const mesh_op::Extrude& extrude) const {
        if (!isPlainExtrusion(selection, extrude)) {
            return patched(selection, extrude);
        }
        const FaceIndices faces = facesOf(trianglesNamed(mesh, selection.ids));
        if (faces.empty()) {
            return patched(selection, extrude);
        }
        checkPlace(extrude.offset);
        MeshChange change{selectionOf(mesh, faces)};
        change.slots = extrudeFaces(mesh, faces, extrude.offset, [](u32) { return 0U; });
        return change;
    }

    MeshChange operator()(const mesh_op::Subdivide& subdivide) const {
        MeshChange change{selection};
        for (int left = std::clamp(subdivide.levels, 1, mesh_op::Subdivide::maxLevels); left > 0; --left) {
            MeshChange level = patched(change.selection, mesh_op::Subdivide{left, subdivide.smooth});
            change.selection = std::move(level.selection);
            change.slots.merge(level.slots);
        }
        return change;
    }

    MeshChange operator()(const mesh_op::JoinTriangles& join) const {
        MeshChange change = patched(selection, join);
        if (selection.type == ElementType::Face) {
            // The faces that were left alone have lower ids than the new ones.
            const FaceIds left = idsOf(mesh, trianglesNamed(mesh, selection.ids));
            change.selection.ids.insert(change.selection.ids.begin(), left.begin(), left.end());
        }
        return change;
    }

    MeshChange operator()(const mesh_op::Weld& /*weld*/) const { return weldVertices(mesh, selection, {}, isWanted); }
    MeshChange operator()(const mesh_op::WeldByDistance& weld) const {
        return weldVertices(mesh, selection, weld.distance, isWanted);
    }
};

} // namespace

bool isPlainExtrusion(const MeshSelection& selection, const MeshOperation& operation) {
    const auto* extrude = std::get_if<mesh_op::Extrude>(&operation);
    return extrude && selection.type == ElementType::Face && extrude->alongNormals == 0 && !extrude->eachFace;
}

std::vector<WeightedVertex> movedVertices(const PolyMesh& mesh, const MeshSelection& selection, const Falloff& falloff,
                                          const SlotFilter& isWanted) {
    const std::vector<VertexId> chosen = chosenVertices(mesh, selection);
    if (falloff.radius > 0) {
        return falloff.connectedOnly ? falloffWeights(Topology(mesh, isWanted), chosen, falloff)
                                     : falloffWeightsAround(*mesh.positions, positionsOf(mesh, chosen), falloff);
    }
    std::vector<WeightedVertex> weights(chosen.size());
    std::transform(chosen.begin(), chosen.end(), weights.begin(), [](VertexId vertex) {
        return WeightedVertex{vertex, 1};
    });
    return weights;
}

MeshChange applyOperation(PolyMesh& mesh, const MeshSelection& selection, const MeshOperation& operation,
                          const SlotFilter& isWanted) {
    PolyMesh edited = mesh;
    if (selection.type == ElementType::Face && usesSelection(operation)) {
        isolateFaces(edited, trianglesNamed(edited, selection.ids));
    }
    MeshChange change = std::visit(Operator{edited, selection, isWanted}, operation);
    checkTriangleCount(mesh.triangles->size(), edited.triangles->size());
    if (edited.nextFaceId >= 1U << 31) {
        throw Error(
            Tr::tr("This mesh has had too many faces made and removed. Export it and import it again to go on."));
    }
    mesh = std::move(edited);
    return change;
}

} // namespace psy
