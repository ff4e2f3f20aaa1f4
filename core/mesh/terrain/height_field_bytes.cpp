#include "core/mesh/terrain/height_field_bytes.h"

#include <QtEndian>
#include <cmath>

/// The first byte of every point comes first, then the second and so on, each as its difference from the one before.
/// Smooth ground and plain paint then compress well.
namespace psy {
namespace {

constexpr qsizetype bytesInGroundPoint = 11;
using GroundPointBytes = std::array<u8, bytesInGroundPoint>;

GroundPointBytes bytesOfPoint(const GroundPoint& point) {
    const auto [b, g, r, a] = point.colour;
    GroundPointBytes bytes{0, 0, 0, 0, point.covers[0], point.covers[1], b, g, r, a, static_cast<u8>(point.isHole)};
    qToLittleEndian(point.height, bytes.data());
    return bytes;
}

GroundPoint pointOfBytes(const GroundPointBytes& bytes) {
    return {qFromLittleEndian<float>(bytes.data()),
            {bytes[4], bytes[5]},
            {bytes[6], bytes[7], bytes[8], bytes[9]},
            bytes[10] != 0};
}

} // namespace

QByteArray writeGroundPoints(const HeightField& field) {
    const qsizetype count = field.points().prod();
    std::vector<u8> planes(count * bytesInGroundPoint);
    GroundPointBytes last{};
    qsizetype index = 0;
    forEachIn(field.allPoints(), [&](const GridPoint& at) {
        const GroundPointBytes bytes = bytesOfPoint(field[at]);
        for (qsizetype plane = 0; plane < bytesInGroundPoint; ++plane) {
            planes[plane * count + index] = static_cast<u8>(bytes[plane] - last[plane]);
        }
        last = bytes;
        ++index;
    });
    return qCompress(planes.data(), std::ssize(planes), 3);
}

bool readGroundPoints(const QByteArray& bytes, HeightField& field) {
    const qsizetype count = field.points().prod();
    const qsizetype expected = count * bytesInGroundPoint;
    constexpr qsizetype mostOverhead = 2048;
    if (bytes.size() <= 4 || bytes.size() > expected + mostOverhead ||
        qFromBigEndian<u32>(bytes.constData()) != expected) {
        return false;
    }
    const QByteArray planes = qUncompress(bytes);
    if (planes.size() != expected) {
        return false;
    }
    GroundPointBytes last{};
    qsizetype index = 0;
    bool isSound = true;
    forEachIn(field.allPoints(), [&](const GridPoint& at) {
        for (qsizetype plane = 0; plane < bytesInGroundPoint; ++plane) {
            last[plane] += static_cast<u8>(planes[plane * count + index]);
        }
        ++index;
        const GroundPoint point = pointOfBytes(last);
        isSound = isSound && std::abs(point.height) <= HeightField::maxHeight;
        field.set(at, point);
    });
    return isSound;
}

} // namespace psy
