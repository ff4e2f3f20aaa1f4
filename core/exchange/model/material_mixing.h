#pragma once

#include "core/exchange/model/model.h"
#include "core/level/report.h"
#include "core/texture/texture.h"

/// The game has one repeating texture and a colour for all that a model's material says in other ways: a mask,
/// emission, a cut-off of its own, and mirrored repeats.
namespace psy {

/// Folds into the colour and the texture whatever needs no new image. Returns whether the rest needs one.
bool simplifyMaterial(ModelMaterial& material);

/// Paints the rest into one image, and makes the material one that lays that image, whose index is for the caller to
/// set. `load` gives nothing for an image that is missing, and so does this if all are.
std::optional<Image> mixMaterial(ModelMaterial& material, const std::function<std::optional<Image>(int)>& load,
                                 Report& report);

} // namespace psy
