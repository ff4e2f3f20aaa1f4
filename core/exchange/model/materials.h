#pragma once

#include "core/base/progress.h"
#include "core/exchange/model/model.h"
#include "core/level/report.h"

namespace psy {

struct ImportedMaterial {
    /// A fragment without geometry, for repackLike. One that we exported also says which attributes its vertices had.
    plb::Fragment form;
    bool isOurs = false;
    std::optional<u32> surface;
    /// How its first texture is to be laid, and that texture's size in pixels.
    ModelTexture texture;
    Vec2 textureSize = Vec2::Ones();
    /// The path of that texture, if it was mixed without one of its images.
    QString partialTexture;
    /// See sheets.h.
    bool wantsBackFaces = false;
};

inline const ImportedMaterial& materialOf(const ModelPart& part, std::span<const ImportedMaterial> materials) {
    return part.material < 0 ? materials.back() : materials[part.material];
}

/// The model's materials, then one for parts that have none. Adds their textures to the level.
std::vector<ImportedMaterial> importMaterials(const Model& model, Level& level, Report& report,
                                              const Progress& progress);

} // namespace psy
