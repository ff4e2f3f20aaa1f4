#pragma once

#include "core/base/progress.h"
#include "core/exchange/model/model.h"
#include "core/level/report.h"

namespace psy {

/// Reads FBX, OBJ, Collada, STL and PLY. `report` must outlive the model.
Model readAssimpModel(const QString& path, QByteArray bytes, float unitsPerFileMetre, Report& report,
                      const Progress& progress);

} // namespace psy
