#include "core/install/extract.h"

#include "app/cli/command.h"

namespace psy::cli {
namespace {

Status extract(const QStringList& arguments, const QCommandLineParser& /*options*/) {
    const Pack pack(arguments[0]);
    const Extraction done = extractPack(pack, arguments[1]);
    printAside(done.notes);
    print(done.summary(arguments[1]));
    return pack.index().problem.isEmpty() ? Status::Done : Status::BadInput;
}

} // namespace

Command extractCommand() {
    return {"extract",
            Tr::tr("Writes a pack's scenes as PLB, byte for byte, and its textures as DDS."),
            {"PACK", "DIR"},
            {},
            extract};
}

} // namespace psy::cli
