#include "core/mod/launch.h"

#include "core/base/error.h"
#include "core/base/start_program.h"

#include <QProcess>

namespace psy {
namespace {

std::optional<QString> programIn(const QDir& folder, const QString& name) {
    for (const char* ending : {"", ".exe"}) {
        if (const QFileInfo program(folder, name + ending); program.isFile()) {
            return program.absoluteFilePath();
        }
    }
    return {};
}

} // namespace

void launchGame(const Game& game, const QString& command) {
    const QDir folder(game.folder());
    const QStringList words = programIn(folder, command) ? QStringList{command} : QProcess::splitCommand(command);
    if (!words.isEmpty() &&
        !startProgram(programIn(folder, words.front()).value_or(words.front()), words.sliced(1), folder.path())) {
        throw Error(
            Tr::tr("The mod was exported, but \"%1\" could not be started. Correct it under Game > Launch Command.")
                .arg(words.front()));
    }
}

} // namespace psy
