#pragma once

#include "core/exchange/gltf/gltf_file.h"
#include "core/exchange/model/model.h"
#include "core/level/report.h"

namespace psy::gltf {

QString shapeNameOf(const QJsonObject& mesh, qsizetype shape);

/// The triangles of one entry of "meshes".
std::vector<ModelPart> readPrimitives(const File& file, const QJsonObject& mesh, float unitsPerFileMetre,
                                      Report& report);

} // namespace psy::gltf
