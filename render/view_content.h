#pragma once

#include "render/draw_list.h"
#include "render/overlay.h"
#include "render/section_cuts.h"
#include "render/sky.h"

#include <map>

namespace psy {

/// All that the views show, apart from their cameras.
struct ViewContent {
    /// The overlay that shows `cuts`. It is drawn before all others.
    static constexpr const char* cutsOverlay = "0 cuts";
    /// Overlays whose names begin so stand for what a player sees, and are all that a shot shows.
    static constexpr QLatin1StringView standInsOverlay{"entityStandIns"};

    explicit ViewContent(const PlacedScene& scene) : source(scene), cuts(scene) {}

    /// These three go by the player's view while there is one.
    ViewOptions shownOptions(std::size_t view = 0) const;
    const std::map<QString, Overlay>& shownOverlays() const { return player ? player->overlays : overlays; }
    std::vector<DrawItem> collect(const Camera& camera) const {
        return player ? source.collectForPlayer(camera, shownOptions(), *player)
                      : source.collect(camera, shownOptions());
    }

    /// With the level's fog if the view shows it.
    ViewOptions optionsThrough(const Camera& camera, std::size_t view) const;
    /// Null if the view shows none.
    const Sky* skyThrough(const Camera& camera, const ViewOptions& shown) const;

    DrawSource source;
    SectionCuts cuts;
    /// But for the mode, which each view has of its own.
    ViewOptions options;
    std::array<ViewMode, 4> modes{ViewMode::Lit, ViewMode::Wireframe, ViewMode::Wireframe, ViewMode::Wireframe};
    /// The view in which Raz is being walked about. Nothing is cut away meanwhile.
    std::optional<std::size_t> walkedView;
    /// The first view shows a cutscene's shot, with none of the editor's marks.
    bool showsShot = false;
    /// Billboards hold still meanwhile, so that they lie where their vertices are.
    bool editsElements = false;
    /// Drawn in the order of their names.
    std::map<QString, Overlay> overlays;
    /// Each with all the nodes under it.
    NodeIds selected, hovered;
    Atmosphere atmosphere;
    double seconds = 0;
    std::optional<PlayerView> player;
};

} // namespace psy
