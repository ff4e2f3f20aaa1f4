#pragma once

#include "core/level/level.h"

namespace psy {

/// Makes a mesh a cutter, which takes its own room out of other meshes. It keeps its source and its materials, and is
/// edited as any mesh is, but it has no triangles and no collision, and never reaches the game.
struct Cutter {
    static constexpr const char* key = "cutter";
    static constexpr bool staysOutOfModels = true;

    /// With none, it cuts every solid that it touches, but for those that lie wholly in it or move in the game.
    std::vector<NodeRef> only;
    /// What it leaves whole. A mesh that is added inside it joins these.
    std::vector<NodeRef> spares;
    /// Whether the sides of its holes look as its own faces do, and not as what it cuts.
    bool hasOwnLook = false;
    /// The same for their ground type.
    bool hasOwnGround = false;

    void fields(auto&& field) {
        field("only", only, {QT_TRANSLATE_NOOP("psy::Tr", "Cuts only")});
        field("spares", spares, {QT_TRANSLATE_NOOP("psy::Tr", "Spares")});
        field("hasOwnLook", hasOwnLook);
        field("hasOwnGround", hasOwnGround);
    }
    bool operator==(const Cutter&) const = default;
};

/// False for null.
bool isCutter(const Node* node);
/// For a node that is being given a look: if it is a cutter, the sides of its holes show that from now on.
void showOwnLook(Node& node);

/// Keeps a mesh, and all under it, from every cutter that has not chosen it.
struct NeverCut {
    static constexpr const char* key = "neverCut";
    static constexpr bool staysOutOfModels = true;

    void fields(auto&& /*field*/) {}
    bool operator==(const NeverCut&) const = default;
};

} // namespace psy
