#pragma once

#include "core/level/level.h"

#include <QHash>

namespace psy {

/// Images that turned up after a level was opened, by the path that names them. They are no edit, so they are laid
/// over whichever step of the history is current.
class FoundTextures {
public:
    /// Remembers the images of a level, and of the scenes that it refers to.
    void learnFrom(const Level& level);
    /// Gives the level's Missing textures the images that are known.
    Level completed(Level level);

private:
    QHash<QString, LevelTexture> m_byPath;
    std::optional<Shared<std::vector<Level>>> m_referenced;
    /// The last list that was completed, and the result, so that undo and redo see no change of textures.
    Shared<std::vector<LevelTexture>> m_lastAsked, m_lastGiven;
};

} // namespace psy
