#pragma once

#include <QByteArrayList>
#include <QJsonObject>
#include <vector>

namespace psy {

QByteArray compactJson(const QJsonObject& object);

/// A JSON array with a line for each entry, which reads well in version control.
QByteArray jsonList(const QByteArrayList& lines);
/// The same, made on all cores.
QByteArray jsonList(std::vector<QJsonObject> entries);

} // namespace psy
