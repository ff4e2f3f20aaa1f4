#pragma once

#include "core/lighting/bake.h"
#include "editor/document/document.h"

namespace psy {

/// What is slow to work out from a level, kept by what it was made from and not in the history. This is a state of the
/// document. Copies share all, and may be used on the pool.
class DerivedData {
public:
    explicit DerivedData(Document& document);

    /// The bake of a level if it is one of the latest, else null.
    std::shared_ptr<const LightBake> knownBake(const Level& level) const;
    /// The same, or else the bake that is kept on the disk.
    std::shared_ptr<const LightBake> finishedBake(const Level& level) const;
    /// Bakes only if it has to. If another thread is baking, this waits to see whether that bake will do.
    std::shared_ptr<const LightBake> bake(const Level& level, const Progress& progress) const;
    /// As applyBakedLight and buildForGame.
    Level withBakedLight(Level level, const Progress& progress) const;
    Level gameBuild(const Level& level, const Conventions& conventions, Notes& notes, const Progress& progress) const;

private:
    struct Store;
    std::shared_ptr<Store> m_store;
};

} // namespace psy
