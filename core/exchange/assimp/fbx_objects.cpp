#include "core/exchange/assimp/fbx_objects.h"

#include "core/exchange/assimp/text_models.h"
#include "core/exchange/model/model_clip.h"

#include <QtEndian>
#include <bit>

namespace psy {
namespace {

/// Takes the records of either form of the file in turn.
class FbxCollector {
public:
    FbxCollector() { m_objects[0]; }

    /// Whether `add` needs the record's values.
    bool wants(int depth, QByteArrayView name) {
        m_section = depth == 0 ? name : m_section;
        m_current = depth <= 1 ? nullptr : m_current;
        if (depth == 1) {
            return m_section == "Connections" || m_section == "Objects";
        }
        return m_current && (name == "P" || name == "DeformPercent");
    }

    void add(QByteArrayView name, const QVariantList& values) {
        if (m_current && name == "P") {
            m_current->properties.insert(values.value(0).toByteArray(), values.mid(4));
        } else if (m_current) {
            m_current->properties.insert(name.toByteArray(), values);
        } else if (m_section == "Objects") {
            m_current = &m_objects[values.value(0).toLongLong()];
            m_current->type = name.toByteArray();
            // It is TYPE::NAME in text, and NAME\0\1TYPE in binary.
            const QByteArray full = values.value(1).toByteArray();
            m_current->name = full.contains('\0') ? full.left(full.indexOf('\0')) : full.mid(full.indexOf("::") + 2);
        } else {
            m_objects[values.value(2).toLongLong()].sources.emplace_back(&m_objects[values.value(1).toLongLong()],
                                                                         values.value(3).toByteArray());
        }
    }

    /// Where the record's numbers go, if it is an array of a curve.
    QList<double>* arrayFor(int depth, QByteArrayView name) {
        const bool isWanted = depth == 2 && m_current && m_current->type == "AnimationCurve" && name.startsWith("Key");
        return isWanted ? &m_current->arrays[name.toByteArray()] : nullptr;
    }

    /// Packed arrays can be far larger than their file.
    bool hasRoomFor(quint64 numbers) { return (m_numberCount += numbers) <= maxCurveNumbers; }

    FbxObjects take() { return std::move(m_objects); }

private:
    FbxObjects m_objects;
    QByteArrayView m_section;
    FbxObject* m_current = nullptr;
    quint64 m_numberCount = 0;
};

/// Zero where the bytes end too soon.
template <class Number>
Number takeNumber(QByteArrayView& rest) {
    const bool fits = rest.size() >= qsizetype{sizeof(Number)};
    const Number number = fits ? qFromLittleEndian<Number>(rest.data()) : 0;
    rest = rest.sliced(fits ? qsizetype{sizeof(Number)} : rest.size());
    return number;
}

QByteArrayView takeBytes(QByteArrayView& rest, quint64 count) {
    const auto size = static_cast<qsizetype>(std::min<quint64>(count, rest.size()));
    return std::exchange(rest, rest.sliced(size)).first(size);
}

/// As far as the first that is of no use here.
QVariantList binaryValues(QByteArrayView rest) {
    QVariantList values;
    while (!rest.isEmpty()) {
        switch (takeNumber<quint8>(rest)) {
        case 'I':
            values.append(takeNumber<qint32>(rest));
            break;
        case 'L':
            values.append(takeNumber<qint64>(rest));
            break;
        case 'F':
            values.append(takeNumber<float>(rest));
            break;
        case 'D':
            values.append(takeNumber<double>(rest));
            break;
        case 'S':
            values.append(takeBytes(rest, takeNumber<quint32>(rest)).toByteArray());
            break;
        default:
            return values;
        }
    }
    return values;
}

/// Empty if it is no array, or is damaged.
QList<double> binaryArray(QByteArrayView rest, FbxCollector& collector) {
    const auto type = takeNumber<quint8>(rest);
    const auto count = takeNumber<quint32>(rest);
    const bool isPacked = takeNumber<quint32>(rest) == 1;
    QByteArray bytes = takeBytes(rest, takeNumber<quint32>(rest)).toByteArray();
    const qsizetype size = qsizetype{count} * (type == 'l' || type == 'd' ? 8 : 4);
    if (bytes.isEmpty() || !QByteArrayView("ldfi").contains(static_cast<char>(type)) || !collector.hasRoomFor(count)) {
        return {};
    }
    if (isPacked) {
        const quint32_be expected(static_cast<quint32>(size));
        bytes = qUncompress(bytes.prepend(reinterpret_cast<const char*>(&expected), sizeof expected));
        collector.hasRoomFor(bytes.size() == size ? 0 : maxCurveNumbers);
    }
    QList<double> numbers(bytes.size() == size ? count : 0);
    rest = bytes;
    for (double& number : numbers) {
        number = type == 'l'   ? static_cast<double>(takeNumber<qint64>(rest))
                 : type == 'd' ? takeNumber<double>(rest)
                 : type == 'f' ? double{takeNumber<float>(rest)}
                               : takeNumber<qint32>(rest);
    }
    return numbers;
}

void readBinaryRecords(QByteArrayView rest, const char* fileStart, bool wide, int depth, FbxCollector& collector) {
    const auto takeSize = [&] { return wide ? takeNumber<quint64>(rest) : takeNumber<quint32>(rest); };
    while (depth <= 3 && !rest.isEmpty()) {
        const quint64 end = takeSize();
        takeSize();
        const quint64 valueBytes = takeSize();
        const QByteArrayView name = takeBytes(rest, takeNumber<quint8>(rest));
        const QByteArrayView values = takeBytes(rest, valueBytes);
        const auto here = static_cast<quint64>(rest.data() - fileStart);
        if (end < here) {
            return;
        }
        if (collector.wants(depth, name)) {
            collector.add(name, binaryValues(values));
        } else if (QList<double>* array = collector.arrayFor(depth, name)) {
            *array = binaryArray(values, collector);
        }
        readBinaryRecords(takeBytes(rest, end - here), fileStart, wide, depth + 1, collector);
    }
}

QVariantList textValues(QByteArrayView text) {
    QVariantList values;
    QByteArray value;
    bool quoted = false;
    for (const char letter : text) {
        if (letter == '"') {
            quoted = !quoted;
        } else if (letter == ',' && !quoted) {
            values.append(std::exchange(value, {}));
        } else if (quoted || (letter != ' ' && letter != '\t' && letter != '{')) {
            value += letter;
        }
    }
    values.append(value);
    return values;
}

/// With `areBits`, a whole number stands for the float that has its bits.
void appendTextNumbers(QList<double>& numbers, QByteArrayView line, bool areBits) {
    for (const QByteArray& text : line.toByteArray().split(',')) {
        bool isWhole = false;
        const qint64 whole = text.toLongLong(&isWhole);
        if (!text.trimmed().isEmpty()) {
            numbers.append(areBits && isWhole ? std::bit_cast<float>(static_cast<quint32>(whole)) : text.toDouble());
        }
    }
}

void readTextRecords(QByteArrayView text, FbxCollector& collector) {
    int depth = 0;
    QList<double>* array = nullptr;
    bool areBits = false;
    forEachLine(text, [&](QByteArrayView line) {
        const qsizetype colon = line.indexOf(':');
        if (line.startsWith('}')) {
            --depth;
            array = nullptr;
        } else if (array) {
            appendTextNumbers(*array, line.sliced(colon + 1), areBits);
        } else if (colon > 0 && !line.startsWith(';')) {
            if (collector.wants(depth, line.first(colon))) {
                collector.add(line.first(colon), textValues(line.sliced(colon + 1)));
            } else if (line.endsWith('{')) {
                array = collector.arrayFor(depth, line.first(colon));
                areBits = line.startsWith("KeyAttrDataFloat");
            }
            depth += line.endsWith('{') ? 1 : 0;
        }
    });
}

} // namespace

std::vector<const FbxObject*> FbxObject::sourcesOf(QByteArrayView wantedType) const {
    std::vector<const FbxObject*> found;
    for (const auto& [source, property] : sources) {
        if (source->type == wantedType && property.isEmpty()) {
            found.push_back(source);
        }
    }
    return found;
}

FbxObjects readFbxObjects(QByteArrayView bytes) {
    FbxCollector collector;
    if (bytes.startsWith("Kaydara FBX Binary")) {
        QByteArrayView rest = bytes;
        takeBytes(rest, 23);
        const bool wide = takeNumber<quint32>(rest) >= 7500;
        readBinaryRecords(rest, bytes.data(), wide, 0, collector);
    } else {
        readTextRecords(bytes, collector);
    }
    return collector.take();
}

} // namespace psy
