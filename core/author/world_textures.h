#pragma once

#include "core/author/mesh_draft.h"

/// Textures that are laid in world space, so that they line up from one piece to the next. Settling keeps the plain
/// frames of an unlocked mesh there, whatever happens to it. Frames that were laid by hand, and UVs, stay on the mesh.
namespace psy {

/// A mesh that lacks this is locked.
struct TextureLock {
    static constexpr const char* key = "textureLock";
    static constexpr bool staysOutOfModels = true;

    bool isOn = true;

    void fields(auto&& field) { field("on", isOn); }
    bool operator==(const TextureLock&) const = default;
};

/// Whether it is a mover or part of one, or the like. Its textures then stay on it, as they will in the game.
bool movesInGame(const Level& level, NodeId id);
/// For a mesh that is being made in `draft`, before that is first stored.
void unlockNewMesh(Level& level, NodeId mesh, MeshDraft& draft);

/// The faces that follow the world while their mesh is unlocked.
FaceIndices plainlyFramed(const PolyMesh& mesh);
/// Gives faces the plain frames that lie in the world, and returns whether that changed any. Unless the mesh is a
/// shape, faces that are part of a curve are laid from the nearest of six sides, so that no seam runs along each edge.
bool layInWorld(MeshDraft& draft, const FaceIndices& faces, const Affine& world, bool isShape);

} // namespace psy
