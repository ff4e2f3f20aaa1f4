#pragma once

#include "core/exchange/model/clip_target.h"

namespace psy {

/// For clips that were made on a copy of the meshes at and under `top`, whose bones may have other axes, another order,
/// another scale and extra tips. Joints are matched by name. There is a target for each copy that the model has.
std::vector<ClipTarget> matchTargets(const Model& model, const Level& rigged, NodeId top, Report& report);

} // namespace psy
