#pragma once

#include "core/base/error.h"

#include <optional>

/// The reasons in a GameReport, which hold no game content.
namespace psy {

/// Why `written` is not `original`, or nothing if it is.
std::optional<QString> rewritingFault(const QByteArray& written, const QByteArray& original);
/// Takes the names out of a message such as "root > mesh 'ground' > fragment 2: …".
QString withoutNames(QString message);
/// Takes out the folder that a message starts with, which may hold the user's name.
QString withoutPath(const Error& error, const QString& path);

} // namespace psy
