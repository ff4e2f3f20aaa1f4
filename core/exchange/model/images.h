#pragma once

#include "core/base/progress.h"
#include "core/exchange/model/model.h"
#include "core/texture/texture.h"

namespace psy {

struct LoadedImage {
    QString name;
    /// Null if it is missing or not used.
    std::shared_ptr<const Texture> texture;
    AlphaUse alpha = AlphaUse::Opaque;
    /// It was mixed without one of its images.
    bool isPartial = false;
};

/// The model's images as textures, in their order, and then those that were mixed for a material. Each material is left
/// with a colour and at most one texture, which is among these and is not mirrored. Works on all cores.
std::vector<LoadedImage> loadImages(const Model& model, std::span<ModelMaterial> materials, Report& report,
                                    const Progress& progress);

} // namespace psy
