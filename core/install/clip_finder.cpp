#include "core/install/clip_finder.h"

#include "core/animation/serializer.h"
#include "core/base/error.h"

namespace psy {
namespace {

bool startMayFit(const Rig& rig, const QByteArray& start) {
    const JanStart read = readJanStart(start);
    return mayFit(rig, read.rootName.text, read.header.jointCount);
}

std::optional<FittingClip> fitOf(const Clip& clip, const Rig& rig, const QStringList& shapeNames) {
    const std::optional<ClipBinding> binding = clip.bindTo(rig);
    const auto isMoved = [&](const QString& name) { return clip.shapeWeight(name, 0, true).has_value(); };
    if (!binding || (clip.tracks().empty() && std::ranges::none_of(shapeNames, isMoved))) {
        return {};
    }
    return FittingClip{
        .seconds = clip.seconds(), .binding = *binding, .jointCount = static_cast<int>(clip.tracks().size())};
}

/// A clip that may be listed, with the file that says whether it fits.
struct ClipCandidate {
    QString path;
    ClipOrigin origin;
    const OwnClip* own = nullptr;
    FilePart file;

    std::optional<FittingClip> fit(const Rig& rig, const QStringList& shapeNames) const {
        if (own) {
            return fitOf(Clip(own->bytes()), rig, shapeNames);
        }
        if (animationFormatOf(path) == AnimationFormat::Pba) {
            return fitOf(Clip({.pba = file.read(maxAnimationBytes)}), rig, shapeNames);
        }
        if (!startMayFit(rig, file.readStart(JanStart::bytesNeeded))) {
            return {};
        }
        return fitOf(Clip({.jan = file.read(maxAnimationBytes)}), rig, shapeNames);
    }
};

} // namespace

std::shared_ptr<const Clip> loadClip(const ClipFiles& files, const QString& stem) {
    if (!files.pba.isEmpty()) {
        namingFile(stem + ".pba", [&] { readPba(files.pba); });
    }
    if (!files.eve.isEmpty()) {
        namingFile(stem + ".eve", [&] { readEve(files.eve); });
    }
    return namingFile(stem + ".jan", [&] { return std::make_shared<const Clip>(files); });
}

std::optional<FoundClip> ClipFinder::find(const QString& path) {
    FoundClip found{tidyClipPath(path)};
    if (const OwnClip* own = m_own.find(found.path)) {
        if (found.files = own->bytes(); !found.files.isEmpty()) {
            found.clip = loadClip(found.files, (own->held.isEmpty() ? own->file.path : own->path).chopped(4));
            return found;
        }
    }
    const std::optional<AnimationFormat> format = animationFormatOf(found.path);
    const std::optional<Resources::Located> located = format == AnimationFormat::Jan || format == AnimationFormat::Pba
                                                          ? m_resources.locate(found.path)
                                                          : std::nullopt;
    if (!located) {
        return {};
    }
    // A clip's files belong together, so one that replaces the game's does not get the game's events.
    const auto beside = [&](const char* extension) {
        const std::optional<FilePart> file = m_resources.locateBeside(*located, extension);
        return file ? file->read(maxAnimationBytes) : QByteArray();
    };
    found.origin = located->origin;
    found.files = {format == AnimationFormat::Jan ? beside(".jan") : QByteArray(), beside(".pba"), beside(".eve")};
    found.clip = loadClip(found.files, located->file.name().chopped(4));
    return found;
}

std::vector<FittingClip> ClipFinder::fitting(const Rig& rig, const QStringList& shapeNames, const Progress& progress) {
    std::vector<ClipCandidate> candidates;
    QSet<QString> stems;
    const auto offer = [&](const ClipCandidate& candidate) {
        if (const QString stem = gamePathKey(candidate.path).chopped(4); !stems.contains(stem)) {
            stems.insert(stem);
            candidates.push_back(candidate);
        }
    };
    for (const OwnClip& own : m_own.list) {
        if (animationFormatOf(own.path)) {
            offer({own.path, ClipOrigin::Own, &own});
        }
    }
    for (const char* extension : {".jan", ".pba"}) {
        for (const Resources::Located& located : m_resources.list("anims", extension)) {
            if (animationFormatOf(extension) == AnimationFormat::Jan || located.origin == ClipOrigin::Own) {
                offer({located.path, located.origin, nullptr, located.file});
            }
        }
    }
    std::vector<std::optional<FittingClip>> fits(candidates.size());
    parallelFor(
        fits.size(),
        [&](std::size_t index) {
            try {
                fits[index] = candidates[index].fit(rig, shapeNames);
            } catch (const Error&) { // Playing it by its path, and verify-game, say what is wrong with it.
                fits[index].reset();
            }
        },
        progress);
    std::vector<FittingClip> found;
    for (std::size_t index = 0; index < fits.size(); ++index) {
        if (fits[index]) {
            found.push_back(*fits[index]);
            found.back().path = candidates[index].path;
            found.back().origin = candidates[index].origin;
        }
    }
    std::ranges::sort(found, [](const FittingClip& a, const FittingClip& b) {
        return a.origin != b.origin ? a.origin < b.origin : a.path.compare(b.path, Qt::CaseInsensitive) < 0;
    });
    return found;
}

} // namespace psy
