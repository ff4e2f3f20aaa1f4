#pragma once

#include "core/base/math.h"

#include <QStringList>

/// Writing data as Lua that stays within the limits of the game's compiler.
namespace psy {

/// What is not finite becomes 0.
QString luaNumber(float value);

/// A table's constructor. A field that would be nil is left out.
class LuaRecord {
public:
    LuaRecord& code(const char* key, const QString& lua);
    /// Nil if it is empty.
    LuaRecord& text(const char* key, const QString& value);
    LuaRecord& number(const char* key, float value);
    /// 1 or nil.
    LuaRecord& flag(const char* key, bool isOn);

    QString lua() const { return '{' + m_fields.join(", ") + '}'; }

private:
    QStringList m_fields;
};

/// Calls of the methods of the runtime's `logic`, in order.
class LogicCalls {
public:
    /// Each may have up to 16 numbers and strings.
    void add(const char* method, const QStringList& arguments);
    void add(const char* method, const LuaRecord& record) { add(method, QStringList{record.lua()}); }

    /// The lines of a function's body. However many calls there are, no function gets too many constants.
    QStringList lines() const;

private:
    QStringList m_calls;
};

} // namespace psy
