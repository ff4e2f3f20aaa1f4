#include "core/logic/lua/rewrite.h"

#include <algorithm>

namespace psy::lua4 {
namespace {

QByteArray bytesFrom(std::string_view text) {
    return {text.data(), std::ssize(text)};
}

QByteArray asLua51(const Token& token) {
    return token.kind == Token::Kind::String ? Rewrite::literal(stringValue(token).toStdString())
                                             : bytesFrom(token.text);
}

} // namespace

void Rewrite::wrap(int first, int last, const QByteArray& before, const QByteArray& after) {
    m_changes[first].before.push_back(before);
    append(last, after);
}

QByteArray Rewrite::text(const std::vector<Token>& tokens) const {
    QByteArray out = "local _4G, _4each, _4all = ... "
                     "local function _4method(o, name) return function(...) return o[name](o, ...) end end "
                     "return function()";
    const Change none;
    int line = 1;
    for (int index = 0; const Token& token : tokens) {
        const auto found = m_changes.find(index++);
        const Change& change = found == m_changes.end() ? none : found->second;
        if (!change.staysBack) {
            out.append(token.line - line, '\n');
            line = token.line;
        }
        out += ' ';
        std::for_each(change.before.rbegin(), change.before.rend(), [&](const QByteArray& opening) { out += opening; });
        out += change.text ? *change.text : asLua51(token);
        out += change.after;
    }
    return out + " end";
}

bool Rewrite::isPlain(std::string_view name) {
    return name != "true" && name != "false" && name != "in" && !name.starts_with("_4");
}

QByteArray Rewrite::local(std::string_view name) {
    return (isPlain(name) ? "" : "_4l_") + bytesFrom(name);
}

QByteArray Rewrite::global(std::string_view name) {
    return isPlain(name) ? bytesFrom(name) : "_4G[" + literal(name) + ']';
}

QByteArray Rewrite::upvalue(std::string_view name) {
    return "_4u_" + bytesFrom(name);
}

QByteArray Rewrite::literal(std::string_view bytes) {
    QByteArray text = "\"";
    for (const char letter : bytes) {
        if (const auto code = static_cast<unsigned char>(letter);
            code < ' ' || code > '~' || letter == '"' || letter == '\\') {
            text += '\\' + QByteArray::number(code).rightJustified(3, '0');
        } else {
            text += letter;
        }
    }
    return text + '"';
}

QString Rewrite::withScriptNames(QString message) {
    return message.replace("'_4u_", "'%").replace("'_4l_", "'");
}

} // namespace psy::lua4
