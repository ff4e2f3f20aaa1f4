#pragma once

#include "core/base/math.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QVersionNumber>
#include <span>

/// The container of glTF 2: its JSON, buffers and accessors.
namespace psy::gltf {

enum ComponentType { Byte = 5120, UnsignedByte, Short, UnsignedShort, UnsignedInt = 5125, Float };
inline constexpr int clampToEdge = 33071;
inline constexpr u32 glbMagic = 0x46546C67, jsonChunk = 0x4E4F534A, binaryChunk = 0x004E4942;
/// A fragment's basis, as three attributes of four bytes.
inline constexpr std::array basisAttributes{"_PSY_BASIS_0", "_PSY_BASIS_1", "_PSY_BASIS_2"};

/// Throws if it is anything but a number.
float checkedNumber(const QJsonValue& value);
/// `reference` as an index into a list of `size` things called `what`, or -1 if it is absent. Throws if it is wrong.
int checkedIndex(const QJsonValue& reference, qsizetype size, QStringView what);

/// Each of the first numbers of a JSON list, where it has them.
template <class Value>
Value numbersOr(const QJsonValue& list, Value value) {
    const QJsonArray numbers = list.toArray();
    for (int index = 0; index < Value::SizeAtCompileTime && index < numbers.size(); ++index) {
        value.data()[index] = checkedNumber(numbers[index]);
    }
    return value;
}

/// Every read is checked against the file's real size, and is safe on any thread.
class File {
public:
    /// Reads the JSON only. Throws the cause if it is damaged.
    explicit File(QByteArray bytes);
    void loadBuffers(const QString& path);

    const QJsonObject& root() const { return m_root; }
    /// The version of Blender's exporter that wrote it, or a null one.
    const QVersionNumber& blender() const { return m_blender; }
    /// The entry of a top-level list, or an empty object if `reference` is absent.
    QJsonObject entry(QStringView list, const QJsonValue& reference) const;
    QByteArrayView viewBytes(const QJsonValue& bufferView) const;
    std::size_t countOf(const QJsonValue& accessor) const;

    /// Elements `first` to `first + count`, as Eigen values. Components that the file lacks are those of `fill`.
    template <class Value>
    std::vector<Value> values(const QJsonValue& accessor, std::size_t first, std::size_t count,
                              const Value& fill = Value::Zero()) const {
        std::vector<Value> result(count, fill);
        if (count > 0) {
            read(accessor, first, count, Value::SizeAtCompileTime, result.front().data());
        }
        return result;
    }
    std::vector<u32> indices(const QJsonValue& accessor) const;

private:
    template <class Number>
    void read(const QJsonValue& accessor, std::size_t first, std::size_t count, int width, Number* out) const;

    QByteArray m_bytes;
    QByteArrayView m_binaryChunk;
    QJsonObject m_root;
    QVersionNumber m_blender;
    std::vector<QByteArray> m_buffers;
    std::size_t m_totalBytes = 0;
};

/// The bytes of a "data:" URI, or nothing for a URI that names a file.
std::optional<QByteArray> embeddedBytes(const QString& uri);
QString pathOfUri(const QString& uri);

} // namespace psy::gltf
