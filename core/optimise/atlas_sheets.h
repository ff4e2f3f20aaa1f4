#pragma once

#include "core/base/progress.h"
#include "core/texture/texture.h"

#include <span>

namespace psy {

inline constexpr int maxSheetSide = 2048;
/// Tiles lie in cells that are one DXT block at the smallest mip, inside a margin of two of its pixels. So neither
/// compression nor filtering mixes one tile with another.
inline constexpr int sheetMips = 4, sheetCell = 4 << (sheetMips - 1), tileMargin = sheetCell / 2;

/// A texture times a colour, or only a colour.
struct Tile {
    std::shared_ptr<const Texture> texture;
    Vec3 colour;
    /// Whether its margin continues from the opposite edge, as filtering did before.
    bool repeats = false;

    /// Where `layOutSheets` put it: the sheet, and the pixel at which its margin starts.
    int sheet = -1;
    int x = 0, y = 0;

    int width() const { return texture ? texture->frames.front().width : 0; }
    int height() const { return texture ? texture->frames.front().height : 0; }
};

struct SheetSize {
    int width, height;
};

/// Fills sheets in turn, each the smallest that will do. Every tile must fit in the largest.
std::vector<SheetSize> layOutSheets(std::span<Tile> tiles);

Texture paintSheet(std::span<const Tile> tiles, int sheet, SheetSize size, bool keepAlpha, const Progress& progress);

} // namespace psy
