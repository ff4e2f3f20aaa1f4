#include "core/install/verify_animations.h"

#include "core/animation/serializer.h"
#include "core/install/package_index.h"
#include "core/install/verify_findings.h"

namespace psy {
namespace {

/// One file's part of the report.
struct AnimationVerdict {
    std::optional<QString> fault;
    bool isSkipped = false;
    JanSurvey survey;
};

/// The game's package has a few JANs of versions whose layout is not public.
bool hasUnknownJanVersion(const QByteArray& bytes) {
    const QByteArray version = bytes.mid(4, 4);
    return version == QByteArrayView("\1\0\0\0", 4) || version == QByteArrayView("\144\0\0\0", 4);
}

/// An index that names files of other sizes, or that are not there, was made for another package.
std::optional<QString> staleStubFault(const Apf& apf, const Package& package) {
    const auto stale = std::ranges::count_if(apf.stubs, [&](const Apf::Stub& stub) {
        const FilePart* file = package.find(stub.path.text);
        return !file || file->size != stub.size;
    });
    if (stale == 0) {
        return {};
    }
    return Tr::tr("%1 of its %2 entries do not match the files in the package").arg(stale).arg(apf.stubs.size());
}

AnimationVerdict verifyAnimation(const FilePart& file, AnimationFormat format, const Package* package) {
    AnimationVerdict verdict;
    try {
        const QByteArray bytes = file.read(maxAnimationBytes);
        verdict.isSkipped = format == AnimationFormat::Jan && hasUnknownJanVersion(bytes);
        verdict.fault = rewritingFault(rewriteAnimation(format, bytes), bytes);
        if (format == AnimationFormat::Jan) {
            verdict.survey.add(readJan(bytes));
        } else if (format == AnimationFormat::Apf && package && !verdict.fault) {
            verdict.fault = staleStubFault(readApf(bytes), *package);
        }
    } catch (const Error& error) {
        verdict.fault = withoutNames(withoutPath(Error(withoutPath(error, file.name())), file.file));
    }
    return verdict;
}

std::optional<Package> verifyPackageIndex(const QString& path, GameReport& report) {
    const QString name = QFileInfo(path).fileName();
    try {
        Package package(path);
        const QByteArray bytes = packageIndexBytes(path);
        if (const auto fault = rewritingFault(writePackageIndex(readPackageIndex(bytes)), bytes)) {
            report.failures.push_back({name, "index", 0, *fault});
        }
        report.animations.packageFiles = std::ssize(package.files());
        return package;
    } catch (const Error& error) {
        report.failures.push_back({name, "index", 0, withoutPath(error, path)});
        return {};
    }
}

} // namespace

void verifyAnimations(const Game& game, GameReport& report, const Progress& progress) {
    const std::optional<Package> package =
        game.packagePath() ? verifyPackageIndex(*game.packagePath(), report) : std::nullopt;
    std::vector<FilePart> files = package ? package->files() : std::vector<FilePart>();
    for (const QString& path : game.animationIndexPaths()) {
        files.push_back({path});
    }
    std::vector<AnimationVerdict> verdicts(files.size());
    parallelFor(
        files.size(),
        [&](std::size_t index) {
            if (const auto format = animationFormatOf(files[index].name())) {
                verdicts[index] = verifyAnimation(files[index], *format, package ? &*package : nullptr);
            }
        },
        progress);
    for (std::size_t index = 0; index < files.size(); ++index) {
        const FilePart& file = files[index];
        const AnimationVerdict& verdict = verdicts[index];
        if (const auto format = animationFormatOf(file.name())) {
            ++report.animations.files[static_cast<int>(*format)];
            report.animations.identical += !verdict.fault;
            report.animations.survey.add(verdict.survey);
        }
        if (verdict.fault) {
            const QString item = file.innerPath.isEmpty()
                                     ? "index"
                                     : QString("file %1 (%2)").arg(index).arg(file.innerPath.right(3).toUpper());
            (verdict.isSkipped ? report.skipped : report.failures)
                .push_back({QFileInfo(file.file).fileName(), item, file.offset, *verdict.fault});
        }
    }
}

} // namespace psy
