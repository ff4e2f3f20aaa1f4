#pragma once

#include "core/level/level.h"

#include <QListWidget>

namespace psy {

/// Swatches of a level's textures, and then of the sample level's, which give any level something to start with.
class TextureList : public QListWidget {
public:
    TextureList();

    void present(const Level& level, std::optional<u32> current);
    /// The index in `level` of a row's texture, which it gains if it lacks it.
    u32 textureAt(int row, Level& level) const;

private:
    void fill(const Level& level);

    /// The level's, and those that the rows show.
    std::optional<Shared<std::vector<LevelTexture>>> m_own;
    Level m_offered;
    /// For each row, an index among those offered.
    std::vector<u32> m_rows;
    std::vector<LevelTexture> m_starters;
    QHash<const Texture*, QIcon> m_swatches;
};

} // namespace psy
