#include "core/mesh/terrain/height_map.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/texture/grey_image.h"

#include <QFileInfo>
#include <QtEndian>
#include <cmath>

namespace psy {
namespace {

constexpr double whiteGrey = 65535;
constexpr QByteArrayView rangeCommentStart("PsyEdit heights ");

bool isRawPath(const QString& path) {
    return QStringList{"raw", "r16"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

/// The file does not say how large it is, so it is square or has the terrain's own grid.
GreyImage decodeRaw(const QByteArray& file, const GridPoint& ownPoints) {
    const auto squareOf = [](qsizetype values) {
        const auto side = static_cast<int>(std::lround(std::sqrt(values)));
        return GridPoint(side, side);
    };
    const std::array<std::pair<GridPoint, qsizetype>, 3> forms{
        {{ownPoints, 2}, {squareOf(file.size() / 2), 2}, {squareOf(file.size()), 1}}};
    for (const auto& [points, bytes] : forms) {
        if (bytes * points.x() * points.y() != file.size()) {
            continue;
        }
        GreyImage image{points.x(), points.y(), {}};
        for (qsizetype row = points.y() - 1; row >= 0; --row) {
            for (qsizetype column = 0; column < points.x(); ++column) {
                const char* value = file.constData() + bytes * (row * points.x() + column);
                image.values.push_back(bytes == 2 ? qFromLittleEndian<u16>(value) : static_cast<u8>(*value) * 257);
            }
        }
        return image;
    }
    throw Error(Tr::tr("A RAW height map must be square or have as many points as the terrain, and %L1 bytes fit "
                       "neither. Save it as a 16-bit PNG instead.")
                    .arg(file.size()));
}

QByteArray encodeRaw(const GreyImage& image) {
    QByteArray file(2 * std::ssize(image.values), 0);
    for (qsizetype row = 0; row < image.height; ++row) {
        qToLittleEndian<u16>(&image.values[row * image.width], image.width,
                             file.data() + 2 * (image.height - 1 - row) * image.width);
    }
    return file;
}

HeightRange rangeFor(const GreyImage& image, const HeightField& field) {
    if (image.comment.startsWith(rangeCommentStart)) {
        const QByteArrayList words = image.comment.mid(rangeCommentStart.size()).split(' ');
        const HeightRange stated{words.value(0).toFloat(), words.value(1).toFloat()};
        if (words.size() == 2 && stated[0] <= stated[1] && std::isfinite(stated[1] - stated[0])) {
            return stated;
        }
    }
    const auto [low, high] = field.heightRange(field.allPoints());
    return {low, high > low ? high : low + field.size().minCoeff() / 6};
}

double greyBetweenPixels(const GreyImage& image, double x, double y) {
    const int column = std::min(static_cast<int>(x), image.width - 2);
    const int row = std::min(static_cast<int>(y), image.height - 2);
    const auto alongRow = [&](qsizetype at) {
        const u16* left = &image.values[at * image.width + column];
        return std::lerp(static_cast<double>(left[0]), static_cast<double>(left[1]), x - column);
    };
    return std::lerp(alongRow(row), alongRow(row + 1), y - row);
}

} // namespace

HeightField withHeightMap(const HeightField& field, const QString& path) {
    const QByteArray file = readFile(path, 4 * limits::imagePixels);
    const GreyImage image =
        namingFile(path, [&] { return isRawPath(path) ? decodeRaw(file, field.points()) : decodeGreyImage(file); });
    if (std::min(image.width, image.height) < 2) {
        throw Error(path, Tr::tr("A height map must be at least 2 × 2 pixels."));
    }
    const Eigen::Array2d cells(image.width - 1, image.height - 1);
    const double shrink = std::min(1.0, (HeightField::maxPoints - 1) / cells.maxCoeff());
    HeightField result = field.resampled((cells * shrink + 1).round().cast<int>());
    const HeightRange range = rangeFor(image, field);
    forEachIn(result.allPoints(), [&](const GridPoint& at) {
        const Eigen::Array2d pixel =
            at.array().cast<double>() * cells / result.allPoints().max().array().cast<double>();
        const double share = greyBetweenPixels(image, pixel.x(), pixel.y()) / whiteGrey;
        result.setHeight(at, static_cast<float>(std::lerp(double{range[0]}, double{range[1]}, share)));
    });
    return result;
}

HeightRange writeHeightMap(const HeightField& field, const QString& path) {
    const HeightRange range = field.heightRange(field.allPoints());
    const double relief = double{range[1]} - range[0];
    GreyImage image{field.points().x(),
                    field.points().y(),
                    {},
                    rangeCommentStart.toByteArray() + QByteArray::number(range[0], 'g', 9) + ' ' +
                        QByteArray::number(range[1], 'g', 9)};
    forEachIn(field.allPoints(), [&](const GridPoint& at) {
        const double share = relief > 0 ? (double{field[at].height} - range[0]) / relief : 0;
        image.values.push_back(static_cast<u16>(std::lround(share * whiteGrey)));
    });
    writeFile(path, isRawPath(path) ? encodeRaw(image) : encodeGreyPng(image));
    return range;
}

} // namespace psy
