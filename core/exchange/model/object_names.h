#pragma once

#include "core/base/names.h"
#include "core/exchange/model/model.h"
#include "core/lighting/bake_settings.h"

/// What the names in a model say. Blender keeps names whatever its export settings, so those that we export repeat the
/// most important of the custom properties. docs/import-export.md lists them.
namespace psy::naming {

/// A name that Blender will not change: not empty, unlike the others, and at most 63 bytes once `tag` is added.
QString blenderName(UniqueNames& names, const QString& name, const QString& ending = {}, const QString& tag = {});

/// A node that we export between a joint and its children, to undo the joint's scale. It is no joint itself.
inline constexpr QLatin1StringView unscalerEnding(".unscale");
bool isUnscaler(const ModelNode& node);

/// Without the number that Blender gives a copy.
QString withoutCopyNumber(const QString& name);

bool isCollisionOnly(const QString& name);
bool hasNoCollision(const QString& name);
bool isTrigger(const QString& name);

/// A tag follows an object's name and this mark: a script class, or one of those below.
inline constexpr QChar tagMark{u'@'};
inline constexpr QLatin1StringView levelTag("level"), domainTag("domain");
/// Of a material whose vertex colours were scaled to fit.
inline constexpr QLatin1StringView brightTag("@255");
inline constexpr QLatin1StringView triggerMaterial("trigger volume");

/// The name with any copy number, and the tag if there is one.
std::pair<QString, std::optional<QString>> splitTag(const QString& name);

/// The tag of the empty that we export under each light, which stays when Blender leaves the lights out.
QString lampTag(const plb::Light& light, const LampSettings& settings);
std::optional<std::pair<plb::Light, LampSettings>> lampOfTag(const QString& tag);

QString collisionMaterial(u32 surface);
std::optional<u32> surfaceOfMaterial(const QString& name);

/// What the name of an object's mesh data says, beyond that the mesh is ours.
struct MeshTag {
    u8 lod = 0;
    /// Where the nearest of those levels starts.
    float lodDistance = 0;
};
QString meshDataName(const QString& name, const MeshTag& tag = {});
std::optional<MeshTag> meshTagOf(const QString& dataName);

} // namespace psy::naming
