#pragma once

#include "core/base/progress.h"
#include "core/lighting/unwrap/flat_chart.h"

namespace psy {

/// The cell of a point among the JoinedFaces. A chart that would be too large keeps to one.
using CellFinder = std::function<std::array<int, 3>(const Vec3&)>;

/// Puts each face that repeats no other in a chart. Those are the islands of the second UV set if that is sound: within
/// 0 to 1, with no island that overlaps itself, and squeezing little of the mesh to under a quarter of the mean
/// density.
std::vector<FlatChart> chartFaces(const JoinedFaces& mesh, const CellFinder& cellAt, const Progress& progress);

} // namespace psy
