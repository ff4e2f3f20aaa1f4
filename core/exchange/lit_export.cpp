#include "core/exchange/lit_export.h"

#include "core/author/cutting/finished_level.h"
#include "core/exchange/gltf_export.h"
#include "core/exchange/lit_textures.h"
#include "core/geometry/geometry.h"
#include "core/level/queries.h"

namespace psy {
namespace {

/// glTF's vertex colours cannot brighten a texture.
void limitToNeutral(Shared<plb::Fragment>& fragment) {
    if (auto& colours = fragment.edit().colours) {
        for (plb::Bgra& colour : *colours) {
            for (u8* channel : {&colour.r, &colour.g, &colour.b}) {
                *channel = std::min(*channel, neutralColour.r);
            }
        }
    }
}

} // namespace

void exportLitGltf(const Level& baked, const QString& path, Notes& notes, const Progress& progress) {
    Level shown = withoutCutters(withoutHelpers(baked));
    for (const NodeKind kind : {NodeKind::Entity, NodeKind::Trigger, NodeKind::Light}) {
        shown.erase(nodesOfKind(shown, kind));
    }
    for (const NodeId id : nodesOfKind(shown, NodeKind::Mesh)) {
        Node& node = shown.edit(id);
        node.components = {};
        node.mesh()->collision.reset();
        std::erase_if(node.mesh()->fragments, [](const auto& fragment) { return !fragment->isNearestLod(); });
    }
    paintLightIntoTextures(shown, progress.part(0, 0.5F));
    for (const NodeId id : nodesOfKind(shown, NodeKind::Mesh)) {
        std::ranges::for_each(shown.edit(id).mesh()->fragments, limitToNeutral);
    }
    shown.components = {};
    exportGltf(shown, path, notes, progress.part(0.5F, 1), GltfShading::None);
}

} // namespace psy
