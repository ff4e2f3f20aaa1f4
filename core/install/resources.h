#pragma once

#include "core/install/game.h"
#include "core/level/level.h"

namespace psy {

/// Finds what a level names: in its own folder, its mod's folder, its pack, common.ppf, the install's loose files, the
/// installed mods, the package and the other packs, in that order. It remembers folder listings, so use it briefly and
/// on one thread.
class Resources {
public:
    /// `path` is the level's file, pack or folder, and is empty for an untitled level. `game` may be null.
    Resources(const QString& path, const Game* game);

    /// Gives each Missing texture that can be found its image. A file that cannot be read gets a note.
    void findTextures(Level& level, Notes& notes, const Progress& progress = {});

    /// The scene with its textures, or nothing if it is nowhere. Throws if it is found and cannot be read.
    std::optional<Level> findScene(const QString& storedPath, Notes& notes);
    /// The scene's file, if the user's own folders have it.
    std::optional<QString> findOwnScene(const QString& storedPath);

    /// Whether the install has the scene as a model or a loose file.
    bool gameHasScene(const QString& storedPath);

    /// A scene that a level of the game refers to, from the tail of that level's pack. The level may have been saved as
    /// a PLB since, and then its textures tell the pack.
    std::optional<PackScene> findInPackOf(const Level& level, const QString& storedPath);

    enum class Origin { Own, Mod, Game };
    struct Located {
        /// As the game would ask for it.
        QString path;
        Origin origin;
        FilePart file;
    };
    /// A file of a kind that packs do not hold. Here a mod comes before the install.
    std::optional<Located> locate(const QString& storedPath);
    /// The file in the same place with another extension.
    std::optional<FilePart> locateBeside(const Located& located, const QString& extension);
    /// Those with that extension, in the order in which `locate` looks: the loose ones anywhere under `folder`, and all
    /// of the package's.
    std::vector<Located> list(const QString& folder, const QString& extension) const;

    /// The pack that the level lies in, or null.
    const Pack* pack() const { return m_isPacked ? m_packs.front().get() : nullptr; }
    /// The given install, else the one that the pack lies in. May be null.
    const Game* game() const { return m_game ? &*m_game : nullptr; }

private:
    struct TextureSource;

    std::optional<QString> findFile(const QStringList& folders, const QString& key, const QStringList& endings);
    const FilePart* findInPackage(const QString& storedPath) const;
    std::vector<std::pair<QString, Origin>> looseFolders() const;
    std::optional<TextureSource> locateTexture(const QString& storedPath);
    /// Adds the other packs that hold any of these textures to those searched, the one with the most first.
    void adoptPacksWith(const QStringList& storedPaths, const Progress& progress);
    std::optional<plb::Scene> locateScene(const QString& storedPath);
    /// Among the packs that are searched. The pack is null if none has it.
    std::pair<const Pack*, const PackScene*> locateInTails(const QString& storedPath);

    std::optional<Game> m_game;
    QStringList m_ownFolders, m_assetFolders, m_modFolders;
    std::vector<std::shared_ptr<const Pack>> m_packs;
    bool m_isPacked = false;
    /// For each folder, its files by their lower-case name.
    QHash<QString, QHash<QString, QString>> m_listings;
    QHash<const Pack*, std::vector<PackScene>> m_tails;
    /// So that scenes that use one texture share its image.
    QHash<QString, LevelTexture> m_textures;
};

} // namespace psy
