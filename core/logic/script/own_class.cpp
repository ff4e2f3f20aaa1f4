#include "core/logic/script/own_class.h"

#include "core/logic/lua/lexer.h"
#include "core/logic/lua/lua4.h"

#include <QSet>
#include <algorithm>

namespace psy {
namespace {

/// Locals of those names get the prefix too, which changes nothing. Fields and methods do not.
QByteArray withPrefixedNames(const QByteArray& text, const QSet<QByteArray>& names, const QByteArray& prefix) {
    using Kind = lua4::Token::Kind;
    std::vector<lua4::Token> tokens = lua4::tokensOf({text.constData(), static_cast<std::size_t>(text.size())});
    std::erase_if(tokens, [](const lua4::Token& token) { return token.kind == Kind::Comment; });
    const auto isAt = [&](std::size_t at, std::initializer_list<std::string_view> words) {
        return at < tokens.size() && std::ranges::count(words, tokens[at].text) > 0;
    };
    QByteArray result;
    qsizetype copied = 0;
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const std::string_view word = tokens[at].text;
        const bool isField =
            isAt(at - 1, {".", ":"}) || (!open.empty() && isAt(open.back(), {"{"}) && isAt(at + 1, {"="}));
        if (isAt(at, {"{", "function", "do", "if", "repeat"})) {
            open.push_back(at);
        } else if (isAt(at, {"}", "end", "until"}) && !open.empty()) {
            open.pop_back();
        } else if (tokens[at].kind == Kind::Name && !isField &&
                   names.contains(QByteArray(word.data(), std::ssize(word)))) {
            const qsizetype start = word.data() - text.constData();
            result += text.sliced(copied, start - copied) + prefix;
            copied = start;
        }
    }
    return result + text.sliced(copied);
}

} // namespace

QString ownGlobalName(const QString& levelName, const QString& name) {
    return levelName + "__my_" + name;
}

QString ownScriptClassName(const QString& levelName) {
    return levelName.left(2) + '.' + levelName + "__Lua";
}

ScriptClass ownScriptClass(const QString& levelName, const OwnScript& script) {
    QSet<QByteArray> globals;
    for (const QString& name : compileLua4(script.path, script.text).globalsSet.keys() + script.functions) {
        // Lua makes locals of these two by itself.
        if (name != "self" && name != "arg") {
            globals.insert(name.toLatin1());
        }
    }
    ScriptClass made{ownScriptClassName(levelName)};
    const QString body = script.functions.contains(ownLevelClassFunction)
                             ? ownGlobalName(levelName, ownLevelClassFunction) + "(Ob)"
                             : QStringLiteral("Ob or CreateObject('LevelScript')");
    made.text = ("function " + made.function() + "(Ob) return " + body + " end ").toLatin1() +
                withPrefixedNames(script.text, globals, ownGlobalName(levelName, {}).toLatin1());
    return made;
}

} // namespace psy
