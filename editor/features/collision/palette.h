#pragma once

#include "core/texture/texture.h"

#include <algorithm>

/// The colours of the collision overlays. Red always means a fault. Those that are shown together stay apart, and the
/// ramps in order, under each kind of colour blindness.
namespace psy::palette {

inline constexpr Rgba fault{255, 48, 48, 255};
inline constexpr Rgba cube{255, 200, 0, 255};
inline constexpr Rgba bounds{255, 255, 255, 255};
inline constexpr Rgba normal{235, 245, 255, 220};
inline constexpr Rgba litCell{255, 112, 224, 255};
inline constexpr Rgba tested{255, 226, 90, 255};
inline constexpr Rgba touched{255, 255, 255, 255};

inline constexpr Rgba walkable{88, 200, 136, 255};
inline constexpr Rgba steep{236, 170, 40, 255};
inline constexpr Rgba wall{128, 150, 196, 255};
inline constexpr Rgba overhang{112, 64, 170, 255};

inline constexpr Rgba front{84, 132, 240, 255};
inline constexpr Rgba back{226, 78, 120, 255};

inline constexpr std::array<Rgba, 16> materials{{{168, 174, 184, 255},
                                                 {96, 190, 96, 255},
                                                 {196, 142, 84, 255},
                                                 {76, 150, 236, 255},
                                                 {240, 216, 96, 255},
                                                 {170, 108, 220, 255},
                                                 {72, 208, 196, 255},
                                                 {244, 150, 196, 255},
                                                 {48, 120, 76, 255},
                                                 {124, 84, 52, 255},
                                                 {52, 76, 168, 255},
                                                 {190, 232, 110, 255},
                                                 {112, 56, 132, 255},
                                                 {176, 224, 248, 255},
                                                 {244, 240, 224, 255},
                                                 {76, 82, 92, 255}}};

/// From depth 1, and from dark to light. The last stands for all that are deeper too.
inline constexpr std::array<Rgba, 10> depths{{{84, 36, 150, 255},
                                              {76, 60, 196, 255},
                                              {56, 92, 224, 255},
                                              {36, 124, 232, 255},
                                              {26, 152, 226, 255},
                                              {26, 176, 208, 255},
                                              {44, 196, 184, 255},
                                              {92, 213, 156, 255},
                                              {146, 228, 140, 255},
                                              {184, 242, 132, 255}}};

/// By leafSizeClass, from dark to light.
inline constexpr std::array<Rgba, 9> heat{{{44, 32, 112, 255},
                                           {84, 34, 150, 255},
                                           {134, 42, 160, 255},
                                           {178, 60, 148, 255},
                                           {210, 88, 126, 255},
                                           {234, 124, 106, 255},
                                           {246, 164, 110, 255},
                                           {250, 208, 150, 255},
                                           {255, 246, 200, 255}}};

constexpr Rgba depthColour(int depth) {
    return depths[std::clamp(depth, 1, static_cast<int>(depths.size())) - 1];
}

constexpr Rgba faded(Rgba colour, u8 alpha) {
    return {colour.r, colour.g, colour.b, alpha};
}

} // namespace psy::palette
