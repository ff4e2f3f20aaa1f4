#pragma once

#include "core/lighting/bake.h"

namespace psy {

/// Finished bakes on the disk, found by all that they were made from and by the build of this program. Nothing here
/// fails: what is missing or damaged is not found, and what cannot be written is not kept.
class BakeCache {
public:
    /// In the user's folder.
    BakeCache();
    BakeCache(QString folder, qint64 mostBytes) : m_folder(std::move(folder)), m_mostBytes(mostBytes) {}

    std::optional<LightBake> load(const Level& level) const;
    /// Removes those that were used longest ago to make room.
    void store(const Level& level, const LightBake& bake) const;

private:
    void trim() const;

    QString m_folder;
    qint64 m_mostBytes;
};

} // namespace psy
