#include "editor/document/derived_data.h"

#include "core/lighting/bake_cache.h"
#include "core/lighting/bake_settings.h"
#include "core/mod/game_build.h"

#include <mutex>

namespace psy {

struct DerivedData::Store {
    struct KnownBuild {
        Level source;
        Conventions conventions;
        Level built;
        Notes notes;
    };

    /// Two, so that one undo gets its light back at once. The one last used is first.
    using Bakes = std::array<std::shared_ptr<const LightBake>, 2>;

    template <class T>
    T read(const T& member) {
        const std::scoped_lock lock(mutex);
        return member;
    }
    void keep(const std::shared_ptr<const LightBake>& bake) {
        const std::scoped_lock lock(mutex);
        bakes = bakes[0] == bake ? bakes : Bakes{bake, bakes[0]};
    }
    void keep(std::shared_ptr<const KnownBuild> known) {
        const std::scoped_lock lock(mutex);
        build.swap(known);
    }
    void keep(const Progress& progress) {
        const std::scoped_lock lock(mutex);
        running = progress;
    }

    std::mutex mutex;
    /// Held by the one bake that runs.
    std::timed_mutex baking;
    Progress running;
    Bakes bakes;
    std::shared_ptr<const KnownBuild> build;
};

DerivedData::DerivedData(Document& document) : m_store(std::make_shared<Store>()) {
    // A build is as large as its level, and is seldom wanted again after either of these.
    for (const auto signal : {&Document::committedChanged, &Document::currentChanged}) {
        QObject::connect(&document, signal,
                         [store = m_store] { store->keep(std::shared_ptr<const Store::KnownBuild>()); });
    }
}

std::shared_ptr<const LightBake> DerivedData::knownBake(const Level& level) const {
    for (const auto& known : m_store->read(m_store->bakes)) {
        if (known && known->isOf(level)) {
            return known;
        }
    }
    return nullptr;
}

std::shared_ptr<const LightBake> DerivedData::finishedBake(const Level& level) const {
    std::shared_ptr<const LightBake> bake = knownBake(level);
    if (auto cached = bake ? std::nullopt : BakeCache().load(level)) {
        bake = std::make_shared<const LightBake>(std::move(*cached));
    }
    if (bake) {
        m_store->keep(bake);
    }
    return bake;
}

std::shared_ptr<const LightBake> DerivedData::bake(const Level& level, const Progress& progress) const {
    if (auto finished = finishedBake(level)) {
        return finished;
    }
    std::unique_lock turn(m_store->baking, std::defer_lock);
    while (!turn.try_lock_for(std::chrono::milliseconds(10))) {
        progress.report(m_store->read(m_store->running).fraction());
    }
    if (auto known = knownBake(level)) {
        return known;
    }
    m_store->keep(progress);
    auto bake = std::make_shared<const LightBake>(bakeLight(level, progress));
    m_store->keep(bake);
    BakeCache().store(level, *bake);
    return bake;
}

Level DerivedData::withBakedLight(Level level, const Progress& progress) const {
    if (level.components.get<Lighting>().enabled) {
        applyBake(level, *bake(level, progress));
    }
    return level;
}

Level DerivedData::gameBuild(const Level& level, const Conventions& conventions, Notes& notes,
                             const Progress& progress) const {
    std::shared_ptr<const Store::KnownBuild> known = m_store->read(m_store->build);
    if (!known || !known->source.isSameAs(level) || known->conventions != conventions) {
        const float bakeShare = level.components.get<Lighting>().enabled ? 0.8F : 0;
        Notes own;
        Level built = buildForGame(withBakedLight(level, progress.part(0, bakeShare)), conventions, own,
                                   progress.part(bakeShare, 1));
        known = std::make_shared<const Store::KnownBuild>(Store::KnownBuild{level, conventions, std::move(built), own});
        m_store->keep(known);
    }
    notes += known->notes;
    return known->built;
}

} // namespace psy
