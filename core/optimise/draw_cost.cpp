#include "core/optimise/draw_cost.h"

#include "core/author/cutting/finished_level.h"
#include "core/geometry/fragments.h"
#include "core/level/queries.h"
#include "core/level/scene_conversion.h"
#include "core/plb/serializer.h"
#include "core/texture/texture.h"

#include <bit>

namespace psy {

DrawCost drawCostOf(const Level& edited) {
    const Level level = withoutCutters(edited);
    DrawCost cost{.bytes = plb::storedSize(sceneFromLevel(level))};
    for (const NodeId id : nodesOfKind(level, NodeKind::Mesh)) {
        const Fragments& fragments = level[id].mesh()->fragments;
        u8 levels = 0;
        for (const auto& fragment : fragments) {
            levels |= fragment->lod;
        }
        for (const auto& fragment : fragments) {
            const auto triangles = static_cast<qint64>(triangleCount(*fragment));
            cost.drawCalls += fragment->isNearestLod() ? 1 : 0;
            cost.triangles += fragment->isNearestLod() ? triangles : 0;
            cost.farTriangles += fragment->lod == 0 || fragment->lod >= std::bit_floor(levels) ? triangles : 0;
        }
    }
    for (const LevelTexture& texture : *level.textures) {
        if (texture.image && texture.origin != LevelTexture::Origin::Game) {
            cost.bytes += texture.image->frames.front().pixels.size();
        }
    }
    return cost;
}

} // namespace psy
