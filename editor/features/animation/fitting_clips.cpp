#include "editor/features/animation/fitting_clips.h"

#include "core/base/error.h"
#include "core/logic/raz_clips.h"
#include "editor/shell/workspace.h"

namespace psy {
namespace {

std::shared_ptr<const Clip> requireClip(ClipFinder& finder, const QString& path) {
    const std::optional<FoundClip> found = finder.find(path);
    return found ? found->clip : throw Error(Tr::tr("The clip '%1' was not found.").arg(path));
}

} // namespace

std::shared_ptr<const Clip> ClipPlaces::load(const QString& path) const {
    ClipFinder finder(own, levelPath, gameOrNull(game));
    return requireClip(finder, path);
}

FittingClips ClipPlaces::fitting(const RiggedModel& model, const Progress& progress) const {
    ClipFinder finder(own, levelPath, gameOrNull(game));
    const std::vector<Rig> rigs = model.rigs().empty() ? std::vector<Rig>(1) : model.rigs();
    FittingClips found;
    QSet<QString> listed;
    for (const Rig& rig : rigs) {
        for (const FittingClip& clip : finder.fitting(rig, model.shapeNames(), progress)) {
            const Rig::Joint root = clip.jointCount > 0 ? rig.joints()[clip.binding.firstJoint] : Rig::Joint();
            if (!listed.contains(clip.path)) {
                listed.insert(clip.path);
                found.clips.push_back(
                    {clip.path, clip.seconds, root.name, root.parent >= 0, clip.origin == ClipOrigin::Own});
            }
        }
    }
    for (const OwnClip& clip : own.list) {
        progress.report(1);
        try {
            if (!listed.contains(clip.path)) {
                requireClip(finder, clip.path);
            }
        } catch (const Error& error) {
            found.faults.append(error.message());
        }
    }
    return found;
}

FittingClips ClipPlaces::ofRaz() const {
    const QString folder = razClipFolder;
    QMap<QString, QString> byKey;
    for (const auto& file : Resources(levelPath, gameOrNull(game)).list("anims", ".jan")) {
        if (clipKey(file.path).startsWith(folder, Qt::CaseInsensitive)) {
            byKey.insert(clipKey(file.path), tidyClipPath(file.path));
        }
    }
    // Those that the game's scripts are known to play.
    for (const char* name :
         {"standstill", "Listen", "Talk_1", "Talk_3", "DartIdle01", "walkmove", "VictoryDance", "Death"}) {
        byKey.insert(clipKey(folder + name), tidyClipPath(folder + name));
    }
    FittingClips found;
    for (const OwnClip& clip : own.list) {
        byKey.remove(clipKey(clip.path));
        found.clips.push_back({clip.path});
    }
    for (const QString& path : std::as_const(byKey)) {
        found.clips.push_back({path});
    }
    return found;
}

} // namespace psy
