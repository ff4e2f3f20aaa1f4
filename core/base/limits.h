#pragma once

#include <QtGlobal>

/// Sizes past which input is refused. docs/formats.md states them.
namespace psy::limits {

inline constexpr qint64 fileBytes = qint64{1} << 30;
inline constexpr qint64 sideFileBytes = qint64{512} << 20;
/// How far a side file's ids may run past its nodes before they are numbered afresh.
inline constexpr int unusedIds = 1 << 18;
/// Domains, meshes, joints or model nodes inside one another.
inline constexpr int nesting = 200;
inline constexpr int imageSide = 16384;
inline constexpr qint64 imagePixels = qint64{8192} * 8192;

} // namespace psy::limits
