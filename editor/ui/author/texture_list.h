#pragma once

#include "core/level/level.h"

#include <QListWidget>

namespace psy {

/// A level's textures as swatches. A row is a texture's index.
class TextureList : public QListWidget {
public:
    TextureList();

    void present(const Level& level, std::optional<u32> current);

private:
    Shared<std::vector<LevelTexture>> m_shown;
    QHash<const Texture*, QIcon> m_swatches;
};

} // namespace psy
