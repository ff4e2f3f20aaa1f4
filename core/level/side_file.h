#pragma once

#include "core/level/level.h"

/// NAME.psyedit.json: what only the editor needs. An entry is keyed by its node's path and a hash of its record.
namespace psy {

/// Empty if the level has nothing to put in it.
QByteArray writeSideFile(const Level& level);

/// A side file that is right for the PLBs of both `older` and `newer`, to stand while the PLB is being replaced.
QByteArray mergeSideFiles(const QByteArray& older, const QByteArray& newer);

/// Applies the entries that match and returns the paths of those that do not. Throws if it is no side file of ours.
QStringList applySideFile(Level& level, const QByteArray& bytes);

} // namespace psy
