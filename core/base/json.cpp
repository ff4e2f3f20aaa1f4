#include "core/base/json.h"

#include "core/base/progress.h"

#include <QByteArrayList>
#include <QJsonDocument>

namespace psy {

QByteArray compactJson(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QByteArray jsonList(std::vector<QJsonObject> entries) {
    std::vector<QByteArray> lines(entries.size());
    parallelFor(entries.size(),
                [&](std::size_t index) { lines[index] = compactJson(std::exchange(entries[index], {})); });
    return "[\n" + QByteArrayList(lines.begin(), lines.end()).join(",\n") + "\n]";
}

} // namespace psy
