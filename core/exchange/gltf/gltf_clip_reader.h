#pragma once

#include "core/exchange/gltf/gltf_file.h"
#include "core/exchange/model/model.h"

namespace psy::gltf {

/// For a model that has its nodes. `modelIndices` has the model's node for each of the file's, or -1. A clip that is
/// damaged is left out, and the report told why.
std::vector<ModelClip> readClips(const File& file, const Model& model, std::span<const int> modelIndices,
                                 Report& report);

} // namespace psy::gltf
