#pragma once

#include "core/exchange/gltf/gltf_file.h"

#include <map>

namespace psy::gltf {

/// The data of one accessor, and its JSON except for where it lies.
struct Stream {
    QJsonObject accessor;
    QByteArray bytes;
    /// The size of a vertex attribute, or one of these two.
    int stride = 0;
    static constexpr int indices = 0, matrices = -1;
};

template <class T>
Stream streamOf(std::span<const T> elements, ComponentType componentType, QLatin1StringView type) {
    Stream stream{{}, QByteArray(reinterpret_cast<const char*>(elements.data()), elements.size_bytes()), sizeof(T)};
    stream.accessor.insert(QLatin1StringView("componentType"), componentType);
    stream.accessor.insert(QLatin1StringView("count"), static_cast<qint64>(elements.size()));
    stream.accessor.insert(QLatin1StringView("type"), type);
    return stream;
}

/// Numbers that are not finite become 0, which JSON can hold.
template <class Range>
QJsonArray jsonNumbers(const Range& values) {
    QJsonArray array;
    for (const float value : values) {
        array.append(std::isfinite(value) ? value : 0);
    }
    return array;
}

/// Gathers a glTF's lists and data. Each `add` returns the index of the new entry.
class Writer {
public:
    int add(const QString& list, const QJsonObject& entry);
    int addAccessor(Stream stream);
    int addView(QByteArray bytes);

    /// Gives each entry of a list an extension that has no settings, and declares it in `root`.
    void extendAll(const QString& list, const QString& extension, QJsonObject& root);
    /// Adds the lists to `root`, and replaces the file in one step.
    void save(const QString& path, const QJsonObject& root);

private:
    struct View {
        int stride;
        qint64 size = 0;
        std::vector<QByteArray> pieces;
    };
    static qint64 append(View& view, QByteArray bytes);

    std::map<QString, std::vector<QJsonObject>> m_lists;
    std::vector<View> m_views;
    /// Accessors with the same stride share a view, which halves the JSON of a large level.
    std::map<int, int> m_viewsByStride;
};

} // namespace psy::gltf
