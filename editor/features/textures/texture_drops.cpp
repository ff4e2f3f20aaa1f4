#include "core/author/mesh_source.h"
#include "core/author/terrain/terrain.h"
#include "core/base/tr.h"
#include "core/level/queries.h"
#include "editor/features/textures/texture_features.h"
#include "editor/features/textures/texture_targets.h"
#include "editor/shell/workspace.h"

namespace psy {
namespace {

/// The selected faces or objects if the pointer is on them. Else the object under it, or with Shift or a tool that
/// picks faces, the face. The side of a hole stands for its cutter.
LookTargets dropTargets(Workspace& workspace, const Pointer& pointer) {
    Document& document = workspace.document();
    const auto& faces = workspace.state<FaceSelection>();
    const auto hit = workspace.views().picker().surface(pointer.ray());
    if (!hit || hit->fragment < 0 || isLocked(document.level(), hit->node)) {
        return {};
    }
    if (const auto cutter = isModified(document.level()[hit->node]) ? cutterAt(document.level(), *hit) : std::nullopt) {
        return isLocked(document.level(), *cutter) ? LookTargets() : LookTargets{{*cutter}};
    }
    if (const Terrain* terrain = terrainOf(document.level()[hit->node])) {
        const Vec3 point = worldTransform(document.level(), hit->node).inverse() * hit->point;
        return {{hit->node, {}, static_cast<u32>(terrain->ground.groundAt(point).mainLayer())}};
    }
    const bool takesFace =
        pointer.shift() || QStringList{"tool.faces", "tool.texture"}.contains(workspace.views().toolId());
    const auto face = takesFace || hit->node == faces.mesh() ? faces.faceAt(hit) : std::nullopt;
    if (face && faces.contains(*face)) {
        return selectedTargets(document);
    }
    if (face && takesFace) {
        return {{hit->node, face->patch()}};
    }
    return document.isSelected(hit->node) && faces.empty() ? selectedTargets(document) : LookTargets{{hit->node}};
}

void dropTexture(Workspace& workspace, const QMimeData& data, const Pointer& pointer) {
    if (const LookTargets targets = dropTargets(workspace, pointer); targets.empty()) {
        workspace.notify({Tr::tr("Drop a texture on an object that is not locked.")});
    } else {
        applyTexture(workspace.document(), targets, TextureChoice::in(data)->source(workspace.game()));
    }
}

} // namespace

void installTextureDrops(Workspace& workspace) {
    workspace.addDropHandler(
        {[](const QMimeData& data) { return TextureChoice::in(data).has_value(); },
         [&](const QMimeData& data, const Pointer& pointer) { dropTexture(workspace, data, pointer); }});
}

} // namespace psy
