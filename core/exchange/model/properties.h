#pragma once

#include "core/exchange/model/model.h"
#include "core/level/level.h"

/// The custom properties through which a model carries what its format has no place for. They are text and small
/// numbers, which Blender keeps. docs/import-export.md lists them.
namespace psy::property {

using Key = QLatin1StringView;

/// For anyone to set.
inline constexpr Key scriptClass{"psy_class"}, vars{"psy_vars"}, surface{"psy_surface"},
    doubleSided{"psy_double_sided"};

/// Of the nodes that we export. `alias` is the exported name, where it is not the record's, and `tagged`
/// says that a tag follows it (see object_names.h).
inline constexpr Key kind{"psy_kind"}, id{"psy_id"}, alias{"psy_alias"}, record{"psy_record"}, mesh{"psy_mesh"},
    lod{"psy_lod"}, components{"psy_components"}, version{"psy_version"}, shapes{"psy_shapes"},
    navigation{"psy_navigation"}, visibility{"psy_visibility"}, intensity{"psy_intensity"}, tagged{"psy_tagged"};
/// Of materials. `textures` has a path to a line, and `gameTextures` those of them that are the game's.
inline constexpr Key textures{"psy_textures"}, gameTextures{"psy_game_textures"}, image{"psy_image"},
    white{"psy_white"};
/// Of images.
inline constexpr Key path{"psy_path"};

/// What an exported node stands for. A Part is some of the fragments of a mesh, and a Rig holds its joints.
enum class Kind { Foreign, Level, Domain, Mesh, Entity, Trigger, Light, Part, Collision, Rig, Joint, Helper };
Kind kindOf(const QJsonObject& properties);
QString nameOf(Kind kind);

/// Records travel as a small PLB in base64, so that fields of unknown meaning need no second description.
QString encode(const plb::Scene& scene);
/// Nothing if there is no record. Throws if it is damaged.
std::optional<plb::Scene> decode(const QJsonObject& properties);

/// Those that belong in a model. Their references are to `id` properties.
void addComponents(QJsonObject& properties, Components held);
Components componentsOf(const QJsonObject& properties, QStringList& problems);

/// What a PLB calls a node's blend shape. Blender cuts long names short, and numbers those that repeat.
QString storedShapeName(const QJsonObject& properties, qsizetype shape, const QString& name);

/// The surface word, given as a number or as text such as "0x03000000".
std::optional<u32> surfaceOf(const QJsonObject& properties);

/// How a material looks in a model, its image aside.
ModelMaterial lookOf(const plb::Material& material);
/// A light's colour and cone, within the ranges that glTF allows.
plb::Light lookOf(plb::Light light);

} // namespace psy::property
