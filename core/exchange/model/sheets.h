#pragma once

#include "core/exchange/model/mesh_loading.h"

/// Blender shows both sides of a face unless it is told not to, and the game's double-sided flag makes a model darker.
/// So what can be seen from behind gets faces of its own there: all that is neither part of a closed solid nor ground.
namespace psy {

/// A mesh's faces, sorted by whether they could be ground when it stands one way up.
struct MeshSheets {
    /// Faces that hang together and face upwards.
    struct Patch {
        Box3 bounds;
        float area = 0;
        /// The sum of their normals, each as long as its face is large.
        Vec3 facing = Vec3::Zero();
    };
    static constexpr u32 ofSolid = plb::noIndex, upright = ofSolid - 1;

    std::shared_ptr<const std::vector<ModelPart>> parts;
    /// For the faces of all parts in turn: a patch, or one of the two values above.
    std::vector<u32> patchOfFace;
    std::vector<Patch> patches;
    std::vector<Box3> solids;
};

/// The faces of one placed mesh that get a back.
struct BackFaces {
    /// The mesh's parts, with backs on those whose material wants them.
    std::vector<ModelPart> partsWith(std::span<const ImportedMaterial> materials) const;
    bool operator<(const BackFaces& other) const {
        return std::tie(sheets, isGround) < std::tie(other.sheets, other.isGround);
    }

    /// Null if it gets none.
    std::shared_ptr<const MeshSheets> sheets;
    /// For each patch.
    std::vector<bool> isGround;
};

/// For each order. Works on all cores, and costs nothing where no material wants backs.
std::vector<BackFaces> findBackFaces(const Model& model, std::span<const MeshOrder> orders,
                                     std::span<const ImportedMaterial> materials, const Progress& progress);

} // namespace psy
