#pragma once

#include "core/exchange/link/baseline.h"

namespace psy {

/// Brings one mesh up to date with its file, and gives the new geometry what the editor gave the old.
struct MeshUpdate {
    /// The level before the re-import, and the file as it is now, with its textures numbered as in the edited level.
    const Level& before;
    const NodeHasher& hasher;
    const Level& fresh;
    Report& report;

    /// `was` is the mesh's stored baseline, and `edited` the one that it would get now.
    void apply(Level& level, NodeId id, NodeId freshId, const Baseline& was, const Baseline& edited) const;
};

} // namespace psy
