#pragma once

#include "core/level/box_pairs.h"

/// Edits that know what an entity's class needs.
namespace psy {

/// Whether the node is an entity whose class does nothing without a box. `boxOf` says whether it has one.
bool needsBox(const Node& node);
/// Returns the entity's box, after making it around the entity if there is none. An entity with no name gets one.
NodeId addBoxFor(Level& level, NodeId entity);

/// As addEntity, with the variables and the box that the class needs in order to work.
NodeId placeEntity(Level& level, NodeId near, const QString& scriptClass, const Affine& world);

/// The Lua value of a variable of an entity or a scripted mesh. Empty if it is not set.
QString variableOf(const Node& node, const QString& name);
/// An empty value takes the variable away. Throws if a PLB cannot hold the text.
void setVariable(Level& level, NodeId id, const QString& name, const QString& luaValue);
/// Text as a value for `setVariable`. No text is no value, since '' is true in Lua.
QString luaStringIfAny(const QString& text);
/// To a thousandth, as a designer would type it. Throws if it is not finite.
QString roundedLuaNumber(float value);

/// Where a Teleporter sends Raz within its level.
struct Destination {
    Vec3 position = Vec3::Zero();
    Vec3 rotationDegrees = Vec3::Zero();
};
/// Nothing if none of its six variables is set.
std::optional<Destination> destinationOf(const Node& node);
/// Setting one takes away destLevel, which would overrule it.
void setDestination(Level& level, NodeId id, const std::optional<Destination>& destination);
/// The position and heading of a node.
Destination destinationAt(const Level& level, NodeId place);

/// As renameNode, and each variable that named it, or its box or entity, then has the new name. A variable that is
/// known to mean something else stays.
void renameObject(Level& level, NodeId id, const QString& name);

} // namespace psy
