#include "app/cli/added_clips.h"

#include "core/base/error.h"
#include "core/exchange/import.h"
#include "core/install/clip_finder.h"
#include "core/level/clip_fitting.h"

namespace psy::cli {
namespace {

ClipFiles clipFilesAt(const QString& path, const Level& level, const QString& levelPath, const Game* game) {
    if (const QFileInfo file(path); file.isFile()) {
        if (const QString kind = file.suffix().toLower(); kind != "jan" && kind != "pba") {
            throw Error(path, Tr::tr("A clip is a .jan or a .pba, or comes in a glTF or an FBX."));
        }
        return readClipFiles(path);
    }
    if (const std::optional<FoundClip> found = ClipFinder(ownClips(level), levelPath, game).find(path)) {
        return found->files;
    }
    throw Error(path, game ? Tr::tr("There is no such clip on disk or in the game.")
                           : Tr::tr("There is no such clip on disk. For one of the game's, give --game."));
}

} // namespace

void addClipsFrom(const QString& path, Level& level, const QString& levelPath, const ClipOptions& options,
                  Notes& notes) {
    if (modelExtensions().contains(QFileInfo(path).suffix().toLower())) {
        addOwnClips(level, importClips(path, level, rootNode, options, notes));
        return;
    }
    const ClipFiles files = clipFilesAt(path, level, levelPath, options.game);
    if (!ClipFitter(level).bestFor(
            *loadClip(files, (QFileInfo(path).isFile() ? path : tidyClipPath(path)).chopped(4)))) {
        throw Error(path,
                    Tr::tr("The clip fits no skeleton or blend shape of %1.").arg(QDir::toNativeSeparators(levelPath)));
    }
    const QString folder =
        options.folder.isEmpty() ? clipFolder(QFileInfo(levelPath).completeBaseName()) : options.folder;
    addOwnClips(level, {{{folder + clipFileName(clipName(path)) + (files.jan.isEmpty() ? ".pba" : ".jan"), files}}});
}

} // namespace psy::cli
