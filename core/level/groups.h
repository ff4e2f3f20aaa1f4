#pragma once

#include "core/level/level.h"

/// A group is selected, moved and copied as one thing until the user goes inside it. `groupNodes` makes one, as an
/// empty mesh with its origin under the middle of its contents, or as a domain if it holds entities or domains.
namespace psy {

/// Makes a group of a mesh or a domain.
struct Group {
    static constexpr const char* key = "group";

    void fields(auto&& /*field*/) {}
    bool operator==(const Group&) const = default;
};

bool isGroup(const Node& node);
/// It has no fragments, collision or script.
bool isEmptyMesh(const Node& node);
/// A group that is nothing else: it draws nothing itself, and has no other component.
bool isPlainGroup(const Node& node);

/// The nearest group above a node, or noNode.
NodeId groupAbove(const Level& level, NodeId id);
/// What a click on a node selects while the user is inside `open`, which may be noNode: the outermost group round it
/// that the user is not inside, or else the node itself.
NodeId selectableAt(const Level& level, NodeId id, NodeId open);

/// Around the surfaces and entities at and under a node, in the space that `toWorld` leads out of. Lights, triggers and
/// cutters count only where there is nothing else.
Box3 contentsBox(const Level& level, NodeId id, const Affine& toWorld);
/// The same in the node's own space, which for a domain is the world's.
Box3 groupBox(const Level& level, NodeId id);
/// That box's size in the world's units.
Vec3 groupSize(const Level& level, NodeId id);
/// The middle of a box's underside.
Vec3 footOf(const Box3& box);

/// Whether a group's origin is of no use as its pivot: it is a domain, or a plain group whose contents lie elsewhere,
/// as do those of most groups that older versions made.
bool lacksOwnPivot(const Level& level, NodeId id);
/// In the world: the foot of its box if it lacks its own pivot, else its origin. That of any other node is its origin.
Vec3 pivotOf(const Level& level, NodeId id);

} // namespace psy
