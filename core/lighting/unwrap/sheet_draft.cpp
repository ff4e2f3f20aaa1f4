#include "core/lighting/unwrap/sheet_draft.h"

namespace psy {

SheetDraft::SheetDraft(const Eigen::Array2i& blocks, const Vec2& by, Effort how)
    : size(blocks), stretch(by), effort(how), grid(size.x(), size.y()) {}

bool SheetDraft::lay(u32 index, const FlatChart& chart, const Footprint& flat) {
    std::optional<Laid> best;
    std::pair<float, int> bestPlace;
    const auto consider = [&](const Footprint& footprint) {
        if (const auto spot = grid.find(footprint)) {
            const std::pair place(static_cast<float>(spot->row) + footprint.middleRow(), spot->column);
            if (!best || place < bestPlace) {
                best = {index, footprint, *spot};
                bestPlace = place;
            }
        }
    };
    const auto considerTurns = [&](const Footprint& footprint) {
        consider(footprint);
        if (footprint.blocks < footprint.columns * footprint.rows) {
            consider(footprint.reversed());
            if (effort == Effort::Thorough) {
                consider(footprint.mirrored());
                consider(footprint.mirrored().reversed());
            }
        }
    };
    considerTurns(flat);
    if (!best || effort == Effort::Thorough) {
        considerTurns({chart, stretch, true});
    }
    if (!best) {
        return false;
    }
    grid.take(best->footprint, best->spot);
    const auto blockCount = static_cast<float>(size.prod());
    used += static_cast<float>(best->footprint.blocks) / blockCount;
    covered += chart.area * std::abs(best->footprint.transform.linear().determinant()) /
               (blockCount * LightmapLayout::blockSide * LightmapLayout::blockSide);
    laid.push_back(std::move(*best));
    return true;
}

} // namespace psy
