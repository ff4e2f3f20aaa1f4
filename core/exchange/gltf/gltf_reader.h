#pragma once

#include "core/exchange/model/model.h"
#include "core/level/report.h"

namespace psy {

/// Reads glTF 2 directly, because Assimp loses the extras of meshes and materials and decodes on one core. `report`
/// must outlive the model.
Model readGltfModel(const QString& path, const QByteArray& bytes, float unitsPerFileMetre, Report& report);

} // namespace psy
