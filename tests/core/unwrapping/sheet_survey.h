#pragma once

#include "core/level/level.h"

namespace psy::test {

/// The level with its lightmaps in their stored form, in an even light.
Level withUnlitLightmaps(Level level, Notes* notes = nullptr);

/// What a level's lightmaps are like, measured from its stored fragments and textures alone.
struct SheetSurvey {
    explicit SheetSurvey(const Level& level);
    /// A line for each rule that is broken.
    QString faults(double leastFill = 0.7) const;
    double texelsPerMetre() const { return 100 * std::sqrt(coveredTexels / area); }

    /// Pieces that are joined both on the mesh and on the sheet.
    int islands = 0;
    int sheets = 0, triangles = 0;
    /// Points of a sheet that stand for two places.
    int overlaps = 0;
    /// Texels, in any mip, that filtering reads for two islands or from beyond the sheet's edge.
    int bleeding = 0;
    /// Fragments that are not of the known form, or whose UVs have steps of over a quarter of a texel.
    int misshapen = 0, imprecise = 0;
    /// In the world, under triangles, and of all sheets.
    double area = 0, coveredTexels = 0, allTexels = 0;
    /// The share of the emptiest sheet that triangles cover.
    double leastSheetFill = 1;
};

} // namespace psy::test
