#pragma once

#include "core/base/math.h"

#include <QByteArray>
#include <vector>

namespace psy {

/// Sixteen bits of grey, row by row from the top left.
struct GreyImage {
    int width = 0;
    int height = 0;
    std::vector<u16> values;
    /// A PNG's comment, in Latin-1.
    QByteArray comment;
};

/// Any file that decodeImageFile reads, with all the bits that a PNG has. Throws an Error with the cause.
GreyImage decodeGreyImage(const QByteArray& file);
QByteArray encodeGreyPng(const GreyImage& image);

} // namespace psy
