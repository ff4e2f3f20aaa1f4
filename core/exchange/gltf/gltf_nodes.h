#pragma once

#include "core/exchange/gltf/gltf_clip_writer.h"
#include "core/exchange/gltf/gltf_meshes.h"

namespace psy::gltf {

/// Writes a level's nodes, skins and lights, and asks `meshes` for their geometry and tells `clips` of them. Returns
/// the top of the glTF's JSON.
QJsonObject writeNodes(const Level& level, Writer& writer, MeshWriter& meshes, ClipWriter& clips, Report& report);

} // namespace psy::gltf
