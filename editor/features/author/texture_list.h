#pragma once

#include "core/level/level.h"

#include <QListWidget>

namespace psy {

/// Swatches of a level's textures, and then of the sample level's, which give any level something to start with.
class TextureList : public QListWidget {
public:
    TextureList();

    void present(const Level& level, std::optional<u32> current);
    /// Gives the index of a row's texture in a level, which gains it if it lacks it. It may run on the pool.
    std::function<u32(Level&)> textureAt(int row) const;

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
