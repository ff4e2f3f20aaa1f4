#pragma once

#include "core/level/level.h"

/// Which trees the editor shows of a level: those that its PLB stores, or those of its game build.
namespace psy {

/// Saved only where the level's content would suggest the other.
struct TreeSource {
    static constexpr const char* key = "shownTrees";
    static constexpr bool isViewState = true;
    static constexpr bool staysOutOfModels = true;

    bool asBuilt = true;

    void fields(auto&& field) { field("asBuilt", asBuilt); }
    bool operator==(const TreeSource&) const = default;
};

/// As the level was saved. Failing that, true for a level that was made here: one with editor data, no navigation or
/// visibility, and most of its polygons in trees that PsyEdit built.
bool opensAsBuilt(const Level& level);
/// Makes `opensAsBuilt` give this answer.
void recordTreeSource(Level& level, bool asBuilt);

} // namespace psy
