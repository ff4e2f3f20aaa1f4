#include "core/logic/script/lua_data.h"

#include "core/author/edit_vars.h"

#include <cmath>

namespace psy {
namespace {

void appendInParts(QStringList& lines, const QStringList& calls, const QString& indent) {
    constexpr qsizetype mostCalls = 50;
    constexpr qsizetype mostParts = 25;
    if (calls.size() <= mostCalls) {
        for (const QString& call : calls) {
            lines.append(indent + call);
        }
        return;
    }
    qsizetype partSize = mostCalls;
    while (partSize * mostParts < calls.size()) {
        partSize *= mostParts;
    }
    for (qsizetype first = 0; first < calls.size(); first += partSize) {
        lines.append(indent + "logic:part(function(logic)");
        appendInParts(lines, calls.mid(first, partSize), indent + "    ");
        lines.append(indent + "end)");
    }
}

} // namespace

QString luaNumber(float value) {
    value = std::isnormal(value) ? value : 0;
    const QString brief = QString::number(value, 'g', 6);
    return brief.toFloat() == value ? brief : QString::number(value, 'g', 9);
}

LuaRecord& LuaRecord::code(const char* key, const QString& lua) {
    m_fields.append(QLatin1StringView(key) + " = " + lua);
    return *this;
}

LuaRecord& LuaRecord::text(const char* key, const QString& value) {
    return value.isEmpty() ? *this : code(key, luaString(value));
}

LuaRecord& LuaRecord::number(const char* key, float value) {
    return code(key, luaNumber(value));
}

LuaRecord& LuaRecord::flag(const char* key, bool isOn) {
    return isOn ? code(key, "1") : *this;
}

void LogicCalls::add(const char* method, const QStringList& arguments) {
    m_calls.append("logic:" + QString::fromLatin1(method) + '(' + arguments.join(", ") + ')');
}

QStringList LogicCalls::lines() const {
    QStringList lines;
    appendInParts(lines, m_calls, "        ");
    return lines;
}

} // namespace psy
