#include "core/author/texturing/texture_locking.h"

#include "core/author/shape_record.h"
#include "core/author/texturing/face_textures.h"
#include "core/author/world_textures.h"
#include "core/base/error.h"
#include "core/level/queries.h"

namespace psy {

bool isTextureLocked(const Level& level, NodeId mesh) {
    return level[mesh].components.get<TextureLock>().isOn || movesInGame(level, mesh) || !currentSource(level[mesh]);
}

void setTextureLocked(Level& level, NodeId mesh, bool isLocked) {
    if (isLocked && level[mesh].components.has<TextureLock>()) {
        level.edit(mesh).components.remove<TextureLock>();
    }
    if (isLocked || !isTextureLocked(level, mesh) || movesInGame(level, mesh) ||
        level[mesh].mesh()->fragments.empty()) {
        return;
    }
    if (const auto refusal = textureEditRefusal(level, mesh)) {
        throw Error(*refusal);
    }
    const std::optional<Shape> shape = shapeOf(level[mesh]);
    MeshDraft draft(level[mesh]);
    const PolyMesh& faces = draft.mesh();
    if (plainlyFramed(faces).empty() && (!shape || !currentSource(level[mesh]))) {
        FaceIndices own = facesOf(trianglesIn(faces, [&](u32 slot) { return !faces.wedges[slot]->uvSets.empty(); }));
        std::erase_if(own, [&](u32 face) { return faces[face].frame.has_value(); });
        layInWorld(draft, own, worldTransform(level, mesh), shape.has_value());
    }
    draft.store(level.edit(mesh));
    recordShape(level.edit(mesh), shape);
    level.edit(mesh).components.set(TextureLock{false});
}

} // namespace psy
