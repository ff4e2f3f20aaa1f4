#pragma once

#include "core/level/level.h"

/// NAME.psyedit.json: node ids, components, editor-only nodes and the order of the hierarchy. docs/formats.md has its
/// layout. `plbHash` is the `hashOf` the whole PLB, and `folder` is the level's, or empty to keep paths absolute.
namespace psy {

inline constexpr int sideFileVersion = 2;

/// Empty if the PLB alone gives the same level.
QByteArray writeSideFile(const Level& level, quint64 plbHash, const QString& folder);

/// As it is stored, in any version that can be read. Throws if the bytes are no such side file.
QJsonObject parseSideFile(const QByteArray& bytes);
bool belongsTo(const QJsonObject& sideFile, quint64 plbHash);

/// For a level that was just made of its PLB. Returns a sentence for each kind of thing that could not be applied.
/// An empty object stands for no side file.
QStringList applySideFile(Level& level, const QJsonObject& sideFile, quint64 plbHash, const QString& folder);

} // namespace psy
