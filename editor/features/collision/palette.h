#pragma once

#include "core/texture/texture.h"

/// The colours of the collision overlays. Red always means a fault.
namespace psy::palette {

inline constexpr Rgba fault{255, 48, 48, 255};
inline constexpr Rgba cube{255, 214, 64, 255};
inline constexpr Rgba bounds{64, 224, 255, 255};
inline constexpr Rgba normal{235, 245, 255, 220};
inline constexpr Rgba litCell{110, 235, 255, 255};
inline constexpr Rgba tested{255, 226, 90, 255};
inline constexpr Rgba touched{255, 96, 220, 255};

inline constexpr Rgba walkable{88, 188, 118, 255};
inline constexpr Rgba steep{232, 176, 66, 255};
inline constexpr Rgba wall{128, 150, 196, 255};
inline constexpr Rgba overhang{160, 112, 204, 255};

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

inline constexpr std::array<Rgba, 8> depths{{{255, 214, 64, 200},
                                             {255, 255, 255, 240},
                                             {255, 130, 230, 225},
                                             {176, 150, 255, 210},
                                             {96, 180, 255, 195},
                                             {96, 240, 230, 180},
                                             {190, 255, 130, 165},
                                             {255, 190, 140, 150}}};

/// By leafSizeClass.
inline constexpr std::array<Rgba, 9> heat{{{62, 84, 190, 255},
                                           {60, 140, 226, 255},
                                           {60, 196, 200, 255},
                                           {104, 208, 112, 255},
                                           {206, 220, 76, 255},
                                           {250, 190, 56, 255},
                                           {250, 136, 44, 255},
                                           {232, 76, 60, 255},
                                           {206, 44, 150, 255}}};

constexpr Rgba depthColour(int depth) {
    return depths[depth == 0 ? 0 : 1 + (depth - 1) % (depths.size() - 1)];
}

constexpr Rgba faded(Rgba colour, u8 alpha) {
    return {colour.r, colour.g, colour.b, alpha};
}

} // namespace psy::palette
