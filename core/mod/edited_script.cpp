#include "core/mod/edited_script.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/logic/lua/lua4.h"
#include "core/logic/script/own_class.h"

#include <QFileInfo>
#include <QStringConverter>

namespace psy {
namespace {

QByteArray layerEnding(const QString& levelName, bool usesCrLf) {
    const QStringList lines{"",
                            "-- PsyEdit's level script derives from the class that this gives, so Level Settings come",
                            "-- after what it does.",
                            "function " + ownLevelClassFunction + "(Ob)",
                            "    return " + levelName + "(Ob)",
                            "end",
                            ""};
    return lines.join(usesCrLf ? "\r\n" : "\n").toLatin1();
}

/// Whether the script, with that ending, gives a class that does not derive from itself.
bool runsAsLayer(const QString& path, const QString& levelName) {
    if (QStringConverter::encodingForData(readFile(path)).value_or(QStringConverter::Utf8) != QStringConverter::Utf8) {
        return false;
    }
    try {
        const QByteArray text = scriptForGame(path, readScriptText(path));
        return !text.contains(ownScriptClassName(levelName).toLatin1()) &&
               compileLua4(path, text + layerEnding(levelName, false)).functions.contains(levelName);
    } catch (const LuaError&) { // As the level's own script, it would stop every export.
        return false;
    }
}

} // namespace

MovedScript moveEditedScript(const QString& editedScript, const QString& levelPath) {
    const QString home = ownScriptPath(levelPath);
    if (home.isEmpty()) {
        throw Error(Tr::tr("Save the level first, so that its script has a place beside it."));
    }
    const QString levelName = QFileInfo(editedScript).completeBaseName();
    const QByteArray bytes = readFile(editedScript);
    MovedScript moved{home, !QFileInfo::exists(home) && runsAsLayer(editedScript, levelName)};
    for (int number = 1; !moved.runs && (number == 1 || QFileInfo::exists(moved.path)); ++number) {
        moved.path = home.chopped(3) + "old" + (number > 1 ? QString::number(number) : QString()) + ".lua";
    }
    writeFile(moved.path, moved.runs ? bytes + layerEnding(levelName, bytes.contains("\r\n")) : bytes);
    removeFile(editedScript);
    return moved;
}

} // namespace psy
