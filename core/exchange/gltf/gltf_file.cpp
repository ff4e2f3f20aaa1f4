#include "core/exchange/gltf/gltf_file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/exchange/model/model.h"

#include <QJsonDocument>
#include <QUrl>
#include <QtEndian>

namespace psy::gltf {
namespace {

[[noreturn]] void throwOutOfRange() {
    throw Error(Tr::tr("It is damaged: some data lies outside its buffer. Export it again."));
}

QByteArrayView slice(QByteArrayView bytes, qint64 offset, qint64 size) {
    if (offset < 0 || size < 0 || offset > bytes.size() || size > bytes.size() - offset) {
        throwOutOfRange();
    }
    return bytes.sliced(offset, size);
}

/// Where the elements of an accessor, or of its sparse indices or values, lie.
struct Elements {
    QByteArrayView bytes;
    qint64 offset;
    qint64 stride;
    int componentType;
    int components;
    bool normalised;
};

template <class Stored, class Number>
void convertAs(const Elements& from, qint64 first, qint64 count, int width, Number* out) {
    const qint64 size = from.components * qint64{sizeof(Stored)};
    const qint64 stride = from.stride > 0 ? from.stride : size;
    if (stride > 256 || stride < size || from.offset < 0 || from.offset > from.bytes.size()) {
        throwOutOfRange();
    }
    const char* source = slice(from.bytes, from.offset + first * stride, (count - 1) * stride + size).data();
    if (std::is_same_v<Stored, Number> && stride == size && width == from.components) {
        qFromLittleEndian<Stored>(source, count * width, out);
        return;
    }
    const bool scales = from.normalised && std::is_integral_v<Stored> && std::is_floating_point_v<Number>;
    const auto range =
        static_cast<Number>(std::numeric_limits<std::conditional_t<std::is_integral_v<Stored>, Stored, u8>>::max());
    const int shared = std::min(width, from.components);
    for (qint64 element = 0; element < count; ++element, source += stride, out += width) {
        for (int component = 0; component < shared; ++component) {
            // NOLINTNEXTLINE(bugprone-signed-char-misuse): a signed byte is a number here.
            const auto value = static_cast<Number>(qFromLittleEndian<Stored>(source + component * sizeof(Stored)));
            out[component] = scales ? value / range : value;
        }
    }
}

template <class Number>
void convert(const Elements& from, std::size_t first, std::size_t count, int width, Number* out) {
    const auto as = [&]<class Stored>(Stored) {
        convertAs<Stored>(from, static_cast<qint64>(first), static_cast<qint64>(count), width, out);
    };
    constexpr bool takesAny = std::is_floating_point_v<Number>;
    if (from.componentType == UnsignedByte) {
        as(u8{});
    } else if (from.componentType == UnsignedShort) {
        as(u16{});
    } else if (from.componentType == UnsignedInt) {
        as(u32{});
    } else if (takesAny && from.componentType == Byte) {
        as(std::int8_t{});
    } else if (takesAny && from.componentType == Short) {
        as(i16{});
    } else if (takesAny && from.componentType == Float) {
        as(float{});
    } else {
        throw Error(Tr::tr("It is damaged: an accessor has the component type %1.").arg(from.componentType));
    }
}

int componentsOf(const QString& type) {
    static const QHash<QString, int> components{{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    if (!components.contains(type)) {
        throw Error(Tr::tr("It is damaged: an accessor has the type '%1'.").arg(type));
    }
    return components[type];
}

} // namespace

float checkedNumber(const QJsonValue& value) {
    if (!value.isDouble()) {
        const QByteArray text = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
        throw Error(Tr::tr("It is damaged: it has %1 where a number belongs.")
                        .arg(QString::fromUtf8(text.sliced(1).chopped(1).left(40))));
    }
    return static_cast<float>(std::clamp(value.toDouble(), -1e30, 1e30));
}

int checkedIndex(const QJsonValue& reference, qsizetype size, QStringView what) {
    const int index = reference.toInt(-1);
    if (!reference.isUndefined() && (index < 0 || index >= size)) {
        throw Error(Tr::tr("It is damaged: it refers to entry %1 of '%2', which does not exist.")
                        .arg(QString::number(checkedNumber(reference)), what));
    }
    return index;
}

File::File(QByteArray bytes) : m_bytes(std::move(bytes)) {
    QByteArrayView text = m_bytes;
    const auto word = [&](qint64 offset) { return qFromLittleEndian<u32>(m_bytes.constData() + offset); };
    if (m_bytes.size() >= 20 && word(0) == glbMagic) {
        if (word(8) > m_bytes.size()) {
            throw Error(Tr::tr("It is cut short: it has %1 of its %2 bytes.").arg(m_bytes.size()).arg(word(8)));
        }
        text = slice(m_bytes, 20, word(12));
        if (const qint64 next = 20 + text.size(); next + 8 <= m_bytes.size() && word(next + 4) == binaryChunk) {
            m_binaryChunk = slice(m_bytes, next + 8, word(next));
        }
    }
    QJsonParseError failure{};
    m_root = QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), text.size()), &failure).object();
    if (failure.error != QJsonParseError::NoError) {
        const auto before = text.first(std::min<qsizetype>(failure.offset, text.size()));
        throw Error(Tr::tr("It is not glTF, which is JSON in UTF-8: %1 in line %2.")
                        .arg(failure.errorString())
                        .arg(std::count(before.begin(), before.end(), '\n') + 1));
    }
    if (const QString generator = root()[u"asset"][u"generator"].toString(); generator.contains("Blender")) {
        m_blender = std::max(QVersionNumber::fromString(generator.section(" v", -1)), QVersionNumber(0, 0));
    }
}

void File::loadBuffers(const QString& path) {
    m_totalBytes = m_bytes.size();
    for (const auto& buffer : root()[u"buffers"].toArray()) {
        const QString uri = buffer[u"uri"].toString();
        if (uri.isEmpty()) {
            m_buffers.push_back(QByteArray::fromRawData(m_binaryChunk.data(), m_binaryChunk.size()));
        } else if (const auto bytes = embeddedBytes(uri)) {
            m_buffers.push_back(*bytes);
        } else if (const auto file = findBesideModel(path, pathOfUri(uri))) {
            m_totalBytes += m_buffers.emplace_back(readFile(*file, limits::fileBytes - qint64(m_totalBytes))).size();
        } else {
            throw Error(Tr::tr("Its data is in '%1', which is missing. Put that file beside it.").arg(pathOfUri(uri)));
        }
    }
}

QJsonObject File::entry(QStringView list, const QJsonValue& reference) const {
    const QJsonArray entries = m_root[list].toArray();
    return entries.at(checkedIndex(reference, entries.size(), list)).toObject();
}

QByteArrayView File::viewBytes(const QJsonValue& bufferView) const {
    const QJsonObject view = entry(u"bufferViews", bufferView);
    const int buffer = checkedIndex(view[u"buffer"].toInt(-1), std::ssize(m_buffers), u"buffers");
    return slice(m_buffers[buffer], view[u"byteOffset"].toInteger(), view[u"byteLength"].toInteger());
}

std::size_t File::countOf(const QJsonValue& accessor) const {
    const auto count = static_cast<std::size_t>(entry(u"accessors", accessor).value(u"count").toInteger());
    if (count > m_totalBytes) {
        throwOutOfRange();
    }
    return count;
}

template <class Number>
void File::read(const QJsonValue& accessor, std::size_t first, std::size_t count, int width, Number* out) const {
    const QJsonObject json = entry(u"accessors", accessor);
    if (first + count > countOf(accessor)) {
        throw Error(Tr::tr("It is damaged: a face names a vertex that does not exist."));
    }
    const auto elementsAt = [&](const QJsonObject& place, const QJsonObject& form, int components) {
        const QJsonValue view = place[u"bufferView"];
        return Elements{viewBytes(view),
                        place[u"byteOffset"].toInteger(),
                        entry(u"bufferViews", view).value(u"byteStride").toInteger(),
                        form[u"componentType"].toInt(),
                        components,
                        form[u"normalized"].toBool()};
    };
    const int components = componentsOf(json[u"type"].toString());
    if (json.contains(u"bufferView")) {
        convert(elementsAt(json, json, components), first, count, width, out);
    }
    const QJsonValue sparse = json[u"sparse"];
    const auto changes = std::min<std::size_t>(sparse[u"count"].toInteger(), m_totalBytes);
    if (changes > 0) {
        const QJsonObject where = sparse[u"indices"].toObject();
        std::vector<u32> changed(changes);
        convert(elementsAt(where, where, 1), 0, changes, 1, changed.data());
        const Elements replacements = elementsAt(sparse[u"values"].toObject(), json, components);
        for (std::size_t at = 0; at < changes; ++at) {
            if (changed[at] >= first && changed[at] < first + count) {
                convert(replacements, at, 1, width, out + (changed[at] - first) * width);
            }
        }
    }
}
template void File::read(const QJsonValue&, std::size_t, std::size_t, int, float*) const;

std::vector<u32> File::indices(const QJsonValue& accessor) const {
    std::vector<u32> result(countOf(accessor));
    if (!result.empty()) {
        read(accessor, 0, result.size(), 1, result.data());
    }
    return result;
}

std::optional<QByteArray> embeddedBytes(const QString& uri) {
    if (!uri.startsWith("data:")) {
        return {};
    }
    return QByteArray::fromBase64(QStringView(uri).sliced(uri.indexOf(',') + 1).toLatin1());
}

QString pathOfUri(const QString& uri) {
    return QUrl::fromPercentEncoding(uri.toUtf8());
}

} // namespace psy::gltf
