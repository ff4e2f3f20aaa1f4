#include "core/logic/lua/lua4.h"

#include "core/base/tr.h"
#include "core/logic/lua/parser.h"

namespace psy {

QByteArray withLuaLineEnds(QByteArray text) {
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

Lua4Script compileLua4(const QString& file, const QByteArray& text) {
    if (text.size() > maxLuaBytes) {
        throw LuaError(file, 1, Tr::tr("It is larger than the limit of %1 MB.").arg(maxLuaBytes >> 20));
    }
    if (text.startsWith("\x1bLua")) {
        throw LuaError(file, 1, Tr::tr("This is compiled Lua. Only a script's text can be used."));
    }
    const QByteArray source = withLuaLineEnds(text);
    try {
        return lua4::Parser({source.constData(), static_cast<std::size_t>(source.size())}).parse();
    } catch (const LuaError& error) {
        throw LuaError(file, error.line, error.cause);
    }
}

} // namespace psy
