#pragma once

#include "core/exchange/gltf/gltf_file.h"
#include "core/exchange/model/model.h"
#include "core/level/report.h"

namespace psy::gltf {

/// One entry of "materials".
ModelMaterial readMaterial(const File& file, const QJsonObject& json, Report& report);

} // namespace psy::gltf
