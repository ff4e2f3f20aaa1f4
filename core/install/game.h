#pragma once

#include "core/base/progress.h"
#include "core/install/pack.h"
#include "core/install/package.h"

namespace psy {

/// An install of the game. Copies are cheap, share what has been read, and may be used on any thread.
class Game {
public:
    /// `folder` is the install, GOG's folder around it, or a folder or file inside it. Throws if there is none.
    explicit Game(const QString& folder);

    /// The root, which holds WorkResource.
    const QString& folder() const;
    /// Every pack, by name.
    const QStringList& packPaths() const;
    /// The pack of that name, such as "CAMA" or "common".
    std::optional<QString> packPath(const QString& name) const;
    /// Indexes a pack the first time that it is asked for. Throws if it is no pack.
    std::shared_ptr<const Pack> pack(const QString& path) const;
    /// All that can be indexed.
    std::vector<std::shared_ptr<const Pack>> packs(const Progress& progress = {}) const;

    std::optional<QString> packagePath() const;
    /// Indexed the first time that it is asked for. Null if it is missing or unreadable, which verify-game reports.
    const Package* package() const;
    /// Every APF, by name.
    QStringList animationIndexPaths() const;

    /// The existing folders of loose files: the game's own, and those of installed mods.
    QStringList assetFolders() const;
    QStringList modFolders() const;

    bool operator==(const Game& other) const { return folder() == other.folder(); }

private:
    struct State;
    std::shared_ptr<State> m_state;
};

/// The root of the install at, around or just inside `path`.
std::optional<QString> installRoot(const QString& path);

/// Such as "Basic Braining" for "BBA1". Empty if the name starts with none of the game's areas.
QString areaName(const QString& levelName);

} // namespace psy
