#pragma once

#include "core/level/level.h"

/// Adding entities, triggers and lights. Each goes in the domain at or above `near`.
namespace psy {

inline constexpr QLatin1StringView playerStartClass{"GEN_dartstart"};
inline constexpr QLatin1StringView propClass{"Global.Props.Geometry"};

/// `name`, with a number after an underscore if a node has it already, so that a script can still use it.
QString freeName(const Level& level, const QString& name);

NodeId addEntity(Level& level, NodeId near, const QString& scriptClass, const Affine& world,
                 const QString& editVars = {});
/// An entity that shows the model at a path among the game's resources.
NodeId addProp(Level& level, NodeId near, const QString& modelPath, const Affine& world);
/// The box is given in `frame`, a rigid transform.
NodeId addTrigger(Level& level, NodeId near, const Box3& box, const Affine& frame = Affine::Identity());
/// `type` is one of plb::Light's.
NodeId addLight(Level& level, NodeId near, u32 type, const Vec3& position);

/// The script class and variables of an entity or a scripted mesh. Nothing for other nodes.
struct Script {
    QString scriptClass;
    QString editVars;
};
std::optional<Script> scriptOf(const Node& node);
/// The node must have a script. Throws if a PLB cannot hold the text.
void setEditVars(Level& level, NodeId id, const QString& text);

} // namespace psy
