#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"

namespace psy {

/// Brings the derived data of an edited level up to date, at a cost in proportion to what changed since `before`:
/// bakes remainders, fits the bounds of meshes whose geometry changed, grows domain bounds, and removes visibility and
/// navigation that the edit made wrong. Throws if a remainder cannot be baked. For a new level, `before` is Level().
Notes settle(const Level& before, Level& level, const Progress& progress = {});

/// Only what drawing and picking need of `settle`, for a preview.
void settleForView(const Level& before, Level& level);

/// Keeps components that depend on the size of their meshes true to an edit. Both of the above begin with these, so
/// remainders are not yet baked, nor extents fitted.
using Fitting = void (*)(const Level& before, Level& level);
bool registerFitting(Fitting fitting);

/// An edit that is being settled, as a Derivation gets it.
struct Settling {
    const Level& before;
    Level& level;
    /// A preview may leave its collision as it was, and may still have remainders.
    bool isPreview;
    const Progress& progress;
    Notes notes;
};

/// Makes fragments and collision anew from what they are made of, such as a source and the cutters that reach it. These
/// follow the fittings and the baking of remainders, and come before extents are fitted. They run for every edit and
/// every frame of a drag, in no set order, so each must cost no more than what changed.
using Derivation = void (*)(Settling& settling);
bool registerDerivation(Derivation derivation);

/// Fits every domain's bounds tightly around its meshes and child domains.
void fitDomainBounds(Level& level);

} // namespace psy
