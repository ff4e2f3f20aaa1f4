#include "core/exchange/model/colours.h"

#include <cmath>

namespace psy {

float linearFromSrgb(float value) {
    return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
}

float srgbFromLinear(float value) {
    if (value == 1) {
        return 1;
    }
    return value <= 0.0031308F ? value * 12.92F : 1.055F * std::pow(value, 1 / 2.4F) - 0.055F;
}

plb::Bgra vertexColour(const Vec4& rgba, float white) {
    const auto byte = [](float value) { return static_cast<u8>(value > 0 ? std::lround(std::min(value, 255.0F)) : 0); };
    return {byte(rgba[2] * white), byte(rgba[1] * white), byte(rgba[0] * white), byte(rgba[3] * 255)};
}

} // namespace psy
