#include "editor/features/textures/eyedropper_tool.h"

#include "core/base/tr.h"
#include "core/level/texture_edits.h"
#include "editor/features/textures/texture_targets.h"

namespace psy {
namespace {

std::optional<Look> lookUnder(const Views& views, const Pointer& pointer) {
    const Level& level = views.document().level();
    const auto hit = views.picker().surface(pointer.ray());
    return hit && hit->fragment >= 0 && level.find(hit->node)
               ? lookOf(level, {hit->node, {}, static_cast<u32>(hit->fragment)})
               : std::nullopt;
}

} // namespace

bool EyedropperTool::hover(const Pointer& pointer) {
    const std::vector<LevelTexture>& textures = *m_views.document().level().textures;
    m_pointed.reset();
    if (const auto look = lookUnder(m_views, pointer)) {
        const u32 texture = firstTextureOf(look).value_or(plb::noIndex);
        m_pointed = {pointer.pixel,
                     texture < textures.size() ? textureStem(textures[texture].ref.path.text) : Tr::tr("No texture")};
    }
    return true;
}

void EyedropperTool::release(const Pointer& pointer) {
    const auto look = lookUnder(m_views, pointer);
    if (!look) {
        return;
    }
    if (hasTextureTargets(m_views.document())) {
        changeSelectedTextures(
            m_views.document(), Tr::tr("Set Texture"),
            [look = *look](Level& level, const LookTarget& target) { copyLook(level, target, look); });
    } else {
        m_show(firstTextureOf(look));
    }
    leave();
    m_views.leaveTool();
}

bool EyedropperTool::keyPressed(const KeyInput& key) {
    if (wantsKey(key)) {
        leave();
        m_views.leaveTool();
    }
    return false;
}

void EyedropperTool::sketch(Sketch& sketch) const {
    if (m_pointed && sketch.isActiveView()) {
        sketch.label(Vec2(m_pointed->first + Vec2(18, 18)), m_pointed->second);
    }
}

QString EyedropperTool::hint() const {
    return hasTextureTargets(m_views.document())
               ? Tr::tr("Click a face: give the selection its texture, colour and tiling · Esc: cancel")
               : Tr::tr("Click a face: find its texture in the browser · Esc: cancel");
}

} // namespace psy
