#pragma once

#include <QJsonObject>
#include <vector>

namespace psy {

QByteArray compactJson(const QJsonObject& object);

/// A JSON array with a line for each entry, which reads well in version control. Made on all cores.
QByteArray jsonList(std::vector<QJsonObject> entries);

} // namespace psy
