#pragma once

#include <QString>

namespace psy {

/// Follows the letter case of the part that exists, so that Linux never gets two folders that are one to the game.
QString pathUnder(QString folder, const QString& relativePath);

/// Empty if there is no such file.
QByteArray contentIfAny(const QString& path);

/// Whether both name one file, which need not exist. Never if either is empty.
bool isSameFile(const QString& a, const QString& b);

} // namespace psy
