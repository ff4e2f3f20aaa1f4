#pragma once

#include <QByteArray>
#include <QString>

namespace psy {

/// The bytes of a model or material file, rewritten where Assimp would misread them. Throws the cause where it would
/// crash on them.
QByteArray preparedForAssimp(const QString& path, QByteArray bytes);

} // namespace psy
