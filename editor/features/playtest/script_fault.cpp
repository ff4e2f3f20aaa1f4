#include "editor/features/playtest/script_fault.h"

#include "core/logic/lua/machine.h"
#include "core/logic/own_script.h"

namespace psy {
namespace {

QString lineOf(const QString& text, int line) {
    return line > 0 ? text.section('\n', line - 1, line - 1).trimmed() : QString();
}

} // namespace

ScriptFault faultOf(const Playtest::LogEntry& error, const Playable& playable) {
    const Playable::Script script = playable.scripts.value(error.file);
    return {error.text, lineOf(QString::fromLatin1(script.text), error.line), script.source.isEmpty() ? 0 : error.line};
}

ScriptFault faultOf(const Error& error, const QString& levelPath) {
    const auto* inLua = dynamic_cast<const LuaError*>(&error);
    const QString ownPath = ownScriptPath(levelPath);
    if (!inLua || ownPath.isEmpty() || QDir::fromNativeSeparators(inLua->file) != ownPath) {
        return {error.message()};
    }
    return {error.message(), lineOf(readScriptText(ownPath), inLua->line), inLua->line};
}

} // namespace psy
