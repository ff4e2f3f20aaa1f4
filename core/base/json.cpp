#include "core/base/json.h"

#include "core/base/progress.h"

#include <QJsonDocument>

namespace psy {

QByteArray compactJson(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QByteArray jsonList(const QByteArrayList& lines) {
    return "[\n" + lines.join(",\n") + "\n]";
}

QByteArray jsonList(std::vector<QJsonObject> entries) {
    std::vector<QByteArray> lines(entries.size());
    parallelFor(entries.size(),
                [&](std::size_t index) { lines[index] = compactJson(std::exchange(entries[index], {})); });
    return jsonList(QByteArrayList(lines.begin(), lines.end()));
}

} // namespace psy
