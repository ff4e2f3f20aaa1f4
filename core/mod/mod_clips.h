#pragma once

#include "core/install/clip_finder.h"
#include "core/mod/mod_contents.h"

namespace psy {

/// Puts the user's clips in a mod. Each keeps its path, unless the game or another mod has a clip there or the game
/// might not find it: all mods overlay one tree of files.
class ModClips {
public:
    /// Adds all the level's own clips to `files`.
    ModClips(const ModRecipe& recipe, ModFiles& files, Notes& notes);

    /// Sees to it that the game will find the clip, if anything has it, and returns the path at which it will.
    QString pathInMod(const QString& path);
    /// The same for each clip that a script names. Text that only begins a path, such as 'Anims/hero/', brings all the
    /// user's clips that it may stand for.
    QByteArray withPathsInMod(const QByteArray& script);

private:
    QString include(const FoundClip& found);
    bool isTaken(const FoundClip& found);

    const ModRecipe& m_recipe;
    ModFiles& m_files;
    Notes& m_notes;
    ClipFinder m_finder;
    Resources m_installed;
    ClipPaths m_newPaths;
    /// By clipKey.
    QHash<QString, QString> m_paths;
};

} // namespace psy
