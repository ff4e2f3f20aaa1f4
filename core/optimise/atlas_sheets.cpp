#include "core/optimise/atlas_sheets.h"

#include <stb_rect_pack.h>

namespace psy {
namespace {

int cellsFor(int pixels) {
    return (pixels + 2 * tileMargin + sheetCell - 1) / sheetCell;
}

/// Returns whether all of them fit.
bool packInto(std::vector<stbrp_rect>& rectangles, SheetSize size) {
    std::array<stbrp_node, maxSheetSide / sheetCell> nodes{};
    stbrp_context context;
    stbrp_init_target(&context, size.width / sheetCell, size.height / sheetCell, nodes.data(), nodes.size());
    return stbrp_pack_rects(&context, rectangles.data(), static_cast<int>(rectangles.size())) != 0;
}

void paintTile(Image& sheet, const Tile& tile, bool keepAlpha) {
    const Image source = tile.texture ? decodeFrame(tile.texture->frames.front()) : Image{1, 1, {{255, 255, 255, 255}}};
    const auto inside = [&](int at, int side) {
        return tile.repeats ? (at % side + side) % side : std::clamp(at, 0, side - 1);
    };
    const auto tinted = [&](u8 value, int channel) {
        return static_cast<u8>(std::lround(float(value) * tile.colour[channel]));
    };
    for (int y = 0; y < cellsFor(tile.height()) * sheetCell; ++y) {
        const Rgba* row = &source.pixels[std::size_t(inside(y - tileMargin, source.height)) * source.width];
        Rgba* painted = &sheet.pixels[std::size_t(tile.y + y) * sheet.width + tile.x];
        for (int x = 0; x < cellsFor(tile.width()) * sheetCell; ++x) {
            const Rgba pixel = row[inside(x - tileMargin, source.width)];
            painted[x] = {tinted(pixel.r, 0), tinted(pixel.g, 1), tinted(pixel.b, 2), keepAlpha ? pixel.a : u8{255}};
        }
    }
}

} // namespace

std::vector<SheetSize> layOutSheets(std::span<Tile> tiles) {
    std::vector<stbrp_rect> waiting(tiles.size());
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        waiting[index].id = static_cast<int>(index);
        waiting[index].w = cellsFor(tiles[index].width());
        waiting[index].h = cellsFor(tiles[index].height());
    }
    std::vector<SheetSize> sheets;
    while (!waiting.empty()) {
        SheetSize size{sheetCell, sheetCell};
        while (!packInto(waiting, size) && size.height < maxSheetSide) {
            (size.width == size.height ? size.width : size.height) *= 2;
        }
        std::erase_if(waiting, [&](const stbrp_rect& rectangle) {
            Tile& tile = tiles[rectangle.id];
            tile.sheet = static_cast<int>(sheets.size());
            tile.x = rectangle.was_packed != 0 ? rectangle.x * sheetCell : 0;
            tile.y = rectangle.was_packed != 0 ? rectangle.y * sheetCell : 0;
            return rectangle.was_packed != 0;
        });
        sheets.push_back(size);
    }
    return sheets;
}

Texture paintSheet(std::span<const Tile> tiles, int sheet, SheetSize size, bool keepAlpha, const Progress& progress) {
    Image image{size.width, size.height, std::vector<Rgba>(std::size_t(size.width) * size.height, {0, 0, 0, 255})};
    parallelFor(
        tiles.size(),
        [&](std::size_t index) {
            if (tiles[index].sheet == sheet) {
                paintTile(image, tiles[index], keepAlpha);
            }
        },
        progress);
    // What was kept exact, such as a palette, stays so.
    const bool isExact = std::ranges::any_of(tiles, [&](const Tile& tile) {
        return tile.sheet == sheet && tile.texture && tile.texture->frames.front().format == PixelFormat::Bgra8;
    });
    return makeTexture(image, sheetMips, isExact ? Pixels::Exact : Pixels::Automatic);
}

} // namespace psy
