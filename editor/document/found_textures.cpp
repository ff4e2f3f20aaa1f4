#include "editor/document/found_textures.h"

namespace psy {

void FoundTextures::learnFrom(const Level& level) {
    for (const LevelTexture& texture : *level.textures) {
        if (texture.image && texture.origin != LevelTexture::Origin::New) {
            m_byPath.insert(texture.ref.path.text, texture);
        }
    }
    m_referenced = level.referenced;
    m_lastAsked = m_lastGiven = {};
}

Level FoundTextures::completed(Level level) {
    if (!m_referenced) {
        return level;
    }
    if (level.textures != m_lastAsked && level.textures != m_lastGiven) {
        m_lastAsked = m_lastGiven = level.textures;
        for (std::size_t index = 0; index < level.textures->size(); ++index) {
            const LevelTexture& asked = (*level.textures)[index];
            if (const auto found = m_byPath.constFind(asked.ref.path.text); !asked.image && found != m_byPath.cend()) {
                m_lastGiven.edit()[index] = {asked.ref, found->origin, found->image, found->file};
            }
        }
    }
    level.textures = m_lastGiven;
    level.referenced = *m_referenced;
    return level;
}

} // namespace psy
