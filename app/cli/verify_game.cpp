#include "app/cli/command.h"
#include "core/install/verify.h"

namespace psy::cli {
namespace {

Status verify(const QStringList& arguments, const QCommandLineParser& options) {
    const GameReport report = verifyGame(Game(arguments[0]));
    if (options.isSet("json")) {
        printJson(report.toJson());
    } else {
        print(report.toText());
    }
    return report.hasErrors() ? Status::FoundErrors : Status::Done;
}

} // namespace

Command verifyGameCommand() {
    return {"verify-game",
            Tr::tr("Reads every scene and animation of an install, writes it again in memory and compares. The report "
                   "holds no game "
                   "content."),
            {"DIR"},
            {jsonOption()},
            verify};
}

} // namespace psy::cli
