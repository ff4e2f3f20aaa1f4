#include "core/install/extract.h"

#include "app/cli/command.h"
#include "core/animation/serializer.h"

namespace psy::cli {
namespace {

Status extract(const QStringList& arguments, const QCommandLineParser& /*options*/) {
    const QString &path = arguments[0], &folder = arguments[1];
    Extraction done;
    Status status = Status::Done;
    if (isPackagePath(path)) {
        done = extractPackage(Package(path), folder);
    } else if (animationFormatOf(path) == AnimationFormat::Apf) {
        done = extractAnimationIndex(path, folder);
    } else if (animationFormatOf(path)) {
        throw Error(path, Tr::tr("This is one clip, with nothing inside to extract. To take it to another program, "
                                 "convert its model to glTF with --anim."));
    } else {
        const Pack pack(path);
        done = extractPack(pack, folder);
        status = pack.index().problem.isEmpty() ? Status::Done : Status::BadInput;
    }
    printAside(done.notes);
    print(done.summary(folder));
    return status;
}

} // namespace

Command extractCommand() {
    return {"extract",
            Tr::tr("Writes a pack's scenes as PLB, byte for byte, and its textures as DDS; or the files of the "
                   "package, or the clips of an APF."),
            {"FILE", "DIR"},
            {},
            extract};
}

} // namespace psy::cli
