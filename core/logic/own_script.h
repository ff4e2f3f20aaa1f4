#pragma once

#include <QStringList>
#include <array>
#include <optional>

/// The designer's own Lua, which lies beside the level. It is a script of the game's dialect whose top level defines
/// global functions. The level script calls those that rules name, and each of `ownScriptHooks` that it has, with the
/// level's object as their one argument.
namespace psy {

/// Each is called after the level script's own method of that name.
inline constexpr std::array ownScriptHooks{"onPreBeginLevel", "onBeginLevel", "onPostBeginLevel", "onEndLevel"};

/// NAME.lua for NAME.plb, in the letter case that it has if it exists. Empty for an untitled level.
QString ownScriptPath(const QString& levelPath);

struct OwnScript {
    QString path;
    /// As the game must get it: Latin-1, with the lines of the file.
    QByteArray text;
    /// The global functions that its top level defines.
    QStringList functions;
};

/// A script as an editor saved it, with "\n" for its line ends.
QString readScriptText(const QString& path);
/// As UTF-8, with the line ends of the file that it replaces.
void writeScriptText(const QString& path, QString text);
/// As Latin-1. Another character becomes "?" in a comment, and is a LuaError anywhere else.
QByteArray scriptForGame(const QString& file, const QString& text);

/// Nothing if there is no such file. Throws an Error that names the file, which is a LuaError if the game could not
/// compile it.
std::optional<OwnScript> readOwnScript(const QString& levelPath);

/// Gives a level's script to a copy of the level, and never replaces one. Returns what kept it from that, if anything.
QString copyOwnScript(const QString& fromLevel, const QString& toLevel);
/// For a level that has no script: the only script in its folder that has no level, as after a rename. Else empty.
QString strayScriptNear(const QString& levelPath);

/// Only comments, which say how to begin.
QString ownScriptTemplate();
/// Three whole lines.
QString emptyFunction(const QString& name);
/// Throws an Error if no function can have this name.
void checkFunctionName(const QString& name);
/// Where a global function is defined, even in a text with mistakes. 0 if nowhere.
int lineOfFunction(const QString& text, const QString& name);

} // namespace psy
