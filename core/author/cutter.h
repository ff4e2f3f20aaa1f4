#pragma once

#include "core/level/level.h"

namespace psy {

/// Makes a mesh a cutter, which takes its own room out of other meshes. It keeps its source and its materials, and is
/// edited as any mesh is, but it has no triangles and no collision, and never reaches the game.
struct Cutter {
    static constexpr const char* key = "cutter";
    static constexpr bool staysOutOfModels = true;

    /// With none, it cuts every solid that it touches.
    std::vector<NodeRef> only;
    /// Whether the sides of its holes look as its own faces do, and not as what it cuts.
    bool hasOwnLook = false;

    void fields(auto&& field) {
        field("only", only);
        field("hasOwnLook", hasOwnLook);
    }
    bool operator==(const Cutter&) const = default;
};

} // namespace psy
