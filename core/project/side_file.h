#pragma once

#include "core/level/level.h"

/// NAME.psyedit.json: what only the editor needs. An entry is keyed by its node's path and a hash of its record.
namespace psy {

/// Empty if the level has nothing to put in it.
QByteArray writeSideFile(const Level& level);

/// Throws if the bytes are no side file of ours.
QJsonObject parseSideFile(const QByteArray& bytes);

/// A side file that is right for the PLBs of both, for when it is not known which of the two is on disk.
QByteArray mergeSideFiles(const QByteArray& older, const QByteArray& newer);

/// Applies the entries that match, and returns the paths of those that do not.
QStringList applySideFile(Level& level, const QJsonObject& sideFile);

} // namespace psy
