#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/mesh/editing/patchers.h"

/// The edits that take each face on its own.
namespace psy {

FaceIndices requiredFaces(const Topology& topology, const MeshSelection& selection) {
    FaceIndices faces = chosenFaces(topology, selection);
    if (faces.empty()) {
        throw Error(Tr::tr("Select at least one whole face."));
    }
    return faces;
}

FaceIndices facesLostWith(const Topology& topology, const MeshSelection& selection) {
    if (selection.type != ElementType::Edge) {
        return chosenFaces(topology, selection.type == ElementType::Face
                                         ? selection
                                         : touching(topology, selection, ElementType::Face));
    }
    FaceIndices faces;
    for (const EdgeName edge : converted(topology, selection, ElementType::Edge).ids) {
        const FaceIndices own = topology.facesAlong(edge);
        faces.insert(faces.end(), own.begin(), own.end());
    }
    return sortedSet(std::move(faces));
}

void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Flip& /*flip*/) {
    for (const u32 index : requiredFaces(patch.topology(), selection)) {
        NewFace face = patch.copyOf(index);
        const auto last = static_cast<u32>(face.loop.size() - 1);
        std::reverse(face.loop.begin(), face.loop.end());
        for (CornerTriple& triple : face.triangles) {
            triple = {last - triple[0], last - triple[2], last - triple[1]};
        }
        face.normals = NewFace::Normals::Reversed;
        face.isSelected = true;
        patch.replace(std::move(face));
    }
    patch.keepSelected(selection);
}

void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Shade& shade) {
    patch.smoothDegrees = shade.angle;
    for (const u32 index : requiredFaces(patch.topology(), selection)) {
        NewFace face = patch.copyOf(index);
        face.normals = shade.smooth ? NewFace::Normals::Smooth : NewFace::Normals::Flat;
        face.isSelected = true;
        patch.replace(std::move(face));
    }
    patch.keepSelected(selection);
}

void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Delete& /*deletion*/) {
    for (const u32 face : facesLostWith(patch.topology(), selection)) {
        patch.remove(face);
    }
    patch.keepSelected({selection.type});
}

void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Triangulate& /*triangulation*/) {
    for (const u32 index : requiredFaces(patch.topology(), selection)) {
        const NewFace whole = patch.copyOf(index);
        for (const auto& [a, b, c] : whole.triangles) {
            NewFace triangle = patch.part(index, {whole.loop[a], whole.loop[b], whole.loop[c]});
            triangle.isSelected = true;
            patch.replace(std::move(triangle));
        }
    }
    patch.keepSelected(selection);
}

} // namespace psy
