#include "editor/features/animation/fitting_clips.h"

#include "core/base/error.h"

namespace psy {
namespace {

FittingClip describeClip(const QString& path, const Clip& clip, const RiggedModel& model) {
    FittingClip described{path, clip.seconds()};
    for (const Rig& rig : model.rigs()) {
        if (const auto binding = clip.tracks().empty() ? std::nullopt : clip.bindTo(rig)) {
            const Rig::Joint& root = rig.joints()[binding->firstJoint];
            described.root = root.name;
            described.isPart = root.parent >= 0;
        }
    }
    return described;
}

} // namespace

Clip loadClip(const ClipPlaces& places, const QString& path) {
    const OwnClip* own = places.own.find(path);
    const ClipBytes bytes = own ? own->bytes() : ClipBytes();
    if (bytes.isEmpty()) {
        throw Error(Tr::tr("The clip '%1' was not found.").arg(path));
    }
    try {
        return Clip({bytes.jan, bytes.pba, bytes.eve});
    } catch (const Error& error) {
        throw Error(Tr::tr("The clip '%1' cannot be read. %2").arg(path, error.message()));
    }
}

FittingClips findFittingClips(const ClipPlaces& places, const RiggedModel& model, const Progress& progress) {
    FittingClips found;
    for (const OwnClip& own : places.own.list) {
        progress.report(0);
        try {
            if (const Clip clip = loadClip(places, own.path); model.fits(clip)) {
                found.clips.push_back(describeClip(own.path, clip, model));
                found.clips.back().isOwn = true;
            }
        } catch (const Error& error) {
            found.faults.append(error.message());
        }
    }
    std::ranges::sort(found.clips, {},
                      [](const FittingClip& clip) { return std::pair(!clip.isOwn, clip.path.toLower()); });
    return found;
}

} // namespace psy
