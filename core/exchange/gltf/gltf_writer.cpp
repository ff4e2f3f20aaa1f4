#include "core/exchange/gltf/gltf_writer.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/json.h"

#include <QtEndian>

namespace psy::gltf {

int Writer::add(const QString& list, const QJsonObject& entry) {
    std::vector<QJsonObject>& entries = m_lists[list];
    entries.push_back(entry);
    return static_cast<int>(entries.size() - 1);
}

qint64 Writer::append(View& view, QByteArray bytes) {
    bytes.append(-bytes.size() & 3, '\0');
    return std::exchange(view.size, view.size + view.pieces.emplace_back(std::move(bytes)).size());
}

int Writer::addAccessor(Stream stream) {
    const auto [view, isNew] = m_viewsByStride.emplace(stream.stride, static_cast<int>(m_views.size()));
    if (isNew) {
        m_views.push_back({stream.stride});
    }
    stream.accessor.insert(QLatin1StringView("bufferView"), view->second);
    stream.accessor.insert(QLatin1StringView("byteOffset"), append(m_views[view->second], std::move(stream.bytes)));
    return add(QStringLiteral("accessors"), stream.accessor);
}

int Writer::addView(QByteArray bytes) {
    append(m_views.emplace_back(View{Stream::matrices}), std::move(bytes));
    return static_cast<int>(m_views.size() - 1);
}

void Writer::extendAll(const QString& list, const QString& extension, QJsonObject& root) {
    if (const auto found = m_lists.find(list); found != m_lists.end()) {
        for (QJsonObject& entry : found->second) {
            entry["extensions"] = QJsonObject{{extension, QJsonObject()}};
        }
        root["extensionsUsed"] = root["extensionsUsed"].toArray() << extension;
    }
}

void Writer::save(const QString& path, const QJsonObject& root) {
    constexpr int vertexTarget = 34962;
    constexpr int indexTarget = 34963;
    qint64 size = 0;
    std::vector<QByteArray> pieces;
    for (const View& view : m_views) {
        QJsonObject json{{"buffer", 0}, {"byteOffset", size}, {"byteLength", view.size}};
        if (view.stride > 0) {
            json["byteStride"] = view.stride;
        }
        if (view.stride != Stream::matrices) {
            json["target"] = view.stride > 0 ? vertexTarget : indexTarget;
        }
        add("bufferViews", json);
        pieces.insert(pieces.end(), view.pieces.begin(), view.pieces.end());
        size += view.size;
    }
    const bool binary = path.endsWith(".glb", Qt::CaseInsensitive);
    if (size * (binary ? 3 : 4) / 3 > limits::fileBytes) {
        throw Error(
            path,
            Tr::tr("It would be larger than the limit of %1 MB. Export a selection.").arg(limits::fileBytes >> 20));
    }
    if (size > 0) {
        QJsonObject buffer{{"byteLength", size}};
        if (!binary) {
            const QByteArray data = QByteArrayList(pieces.begin(), pieces.end()).join().toBase64();
            buffer["uri"] = QLatin1StringView("data:application/octet-stream;base64," + data);
        }
        add("buffers", buffer);
    }
    QByteArray text = compactJson(root).chopped(1);
    for (auto& [name, entries] : m_lists) {
        text += ",\n\"" + name.toUtf8() + "\":" + jsonList(std::move(entries));
    }
    text += "}\n";
    if (!binary) {
        writeFile(path, text);
        return;
    }
    text.append(-text.size() & 3, ' ');
    writeFile(path, [&](const auto& write) {
        const auto writeWords = [&](std::initializer_list<qint64> words) {
            for (const qint64 word : words) {
                const quint32_le stored(static_cast<u32>(word));
                write(QByteArrayView(reinterpret_cast<const char*>(&stored), sizeof stored));
            }
        };
        writeWords({glbMagic, 2, 20 + text.size() + (size > 0 ? 8 + size : 0), text.size(), jsonChunk});
        write(text);
        if (size > 0) {
            writeWords({size, binaryChunk});
        }
        std::ranges::for_each(pieces, write);
    });
}

} // namespace psy::gltf
