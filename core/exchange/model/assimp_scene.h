#pragma once

#include "core/base/progress.h"
#include "core/level/report.h"

struct aiScene;

namespace psy {

/// Runs Assimp on a model whose file holds `bytes`, and gives triangles in metres. Throws the cause of a failure.
std::shared_ptr<const aiScene> loadAssimpScene(const QString& path, QByteArray bytes, Report& report,
                                               const Progress& progress);

} // namespace psy
