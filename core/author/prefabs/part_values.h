#pragma once

#include "core/level/level.h"

/// Comparing and copying the things that a node holds, one at a time. The two nodes are always of one kind.
namespace psy {

/// Its transform, as it is stored.
bool hasSamePlace(const Node& a, const Node& b);
void copyPlace(Node& to, const Node& from);

/// What is in its record, other than its name, place, geometry, look and variables.
bool hasSameSettings(const Node& a, const Node& b);
void copySettings(Node& to, const Node& from);

/// Geometry is what a mesh draws and collides with, and the components that are true only of those very fragments.
bool isOfGeometry(const ComponentType& type);
/// Whether it is the very same in memory.
bool sharesGeometry(const Node& a, const Node& b);
/// Compares the surfaces before any cut, and no more.
bool hasSameShape(const Node& a, const Node& b);
/// Compares all, but of a mesh that is cut or deformed only the shape and the look.
bool hasSameGeometry(const Node& a, const Node& b);
void copyGeometry(Node& to, const Node& from);
/// Gives a mesh the children that hold the rest of another's collision. The two levels may be one.
void copyCollisionParts(Level& level, NodeId to, const Level& source, NodeId from);

/// Whether a component is carried on its own, and not with geometry, a look or not at all. `isTop` is for the copy.
bool isCarriedAlone(const ComponentType& type, bool isTop);
bool isSameValue(const ComponentType& type, const ComponentType::Value* a, const ComponentType::Value* b);

} // namespace psy
