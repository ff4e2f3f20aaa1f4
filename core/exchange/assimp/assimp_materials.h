#pragma once

#include "core/exchange/assimp/assimp_scene.h"
#include "core/exchange/model/model.h"

namespace psy {

/// Gives the model the file's materials, in their order, and their images.
void readAssimpMaterials(const AssimpFile& file, Model& model, Report& report);

} // namespace psy
