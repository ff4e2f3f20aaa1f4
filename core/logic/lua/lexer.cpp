#include "core/logic/lua/lexer.h"

#include "core/author/edit_vars.h"
#include "core/base/tr.h"
#include "core/logic/lua/lua_error.h"

#include <algorithm>

namespace psy::lua4 {
namespace {

constexpr std::string_view digitLetters = "0123456789";
constexpr std::string_view nameLetters = "abcdefghijklmnopqrstuvwxyz_ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

QString latin1Text(std::string_view text) {
    return QString::fromLatin1(text.data(), std::ssize(text));
}

bool hasAnyAt(std::string_view text, std::size_t at, std::string_view letters) {
    return at < text.size() && letters.find(text[at]) != std::string_view::npos;
}

std::size_t endOfRun(std::string_view text, std::size_t from, std::string_view letters) {
    return std::min(text.find_first_not_of(letters, from), text.size());
}

Token lineComment(std::string_view rest) {
    return {Token::Kind::Comment, rest.substr(0, rest.find('\n'))};
}

/// Pairs of double brackets nest.
Token bracketed(Token::Kind kind, std::string_view rest, std::size_t inside) {
    int open = 1;
    while (open > 0 && inside < rest.size()) {
        const std::string_view pair = rest.substr(inside, 2);
        const int change = static_cast<int>(pair == "[[") - static_cast<int>(pair == "]]");
        open += change;
        inside += change == 0 ? 1 : 2;
    }
    return {kind, rest.substr(0, inside), 0, open};
}

Token quotedString(std::string_view rest) {
    std::size_t end = 1;
    while (end < rest.size() && rest[end] != rest[0] && rest[end] != '\n') {
        end += rest[end] == '\\' ? 2 : 1;
    }
    const bool closes = end < rest.size() && rest[end] == rest[0];
    return {Token::Kind::String, rest.substr(0, closes ? end + 1 : end), 0, closes ? 0 : 1};
}

Token numeral(std::string_view rest) {
    std::size_t end = endOfRun(rest, 0, digitLetters);
    // The game takes both points of "1..", and then refuses the number.
    end += rest.substr(end, 2) == ".." ? 2 : static_cast<std::size_t>(hasAnyAt(rest, end, "."));
    end = endOfRun(rest, end, digitLetters);
    if (hasAnyAt(rest, end, "eE")) {
        end = endOfRun(rest, end + (hasAnyAt(rest, end + 1, "+-") ? 2 : 1), digitLetters);
    }
    return {Token::Kind::Number, rest.substr(0, end)};
}

Token firstToken(std::string_view rest) {
    if (rest.starts_with("--")) {
        return rest.starts_with("--[[") ? bracketed(Token::Kind::Comment, rest, 4) : lineComment(rest);
    }
    if (rest.starts_with("[[")) {
        return bracketed(Token::Kind::String, rest, 2);
    }
    if (hasAnyAt(rest, 0, "'\"")) {
        return quotedString(rest);
    }
    if (hasAnyAt(rest, rest[0] == '.' ? 1 : 0, digitLetters)) {
        return numeral(rest);
    }
    if (hasAnyAt(rest, 0, nameLetters)) {
        const std::string_view word = rest.substr(0, endOfRun(rest, 0, nameLetters));
        // "in" is special only in a `for`.
        return {word != "in" && isLuaKeyword(latin1Text(word)) ? Token::Kind::Keyword : Token::Kind::Name, word};
    }
    const bool isPair = rest.starts_with("..") || (hasAnyAt(rest, 0, "=~<>") && hasAnyAt(rest, 1, "="));
    return {Token::Kind::Symbol, rest.substr(0, rest.starts_with("...") ? 3 : isPair ? 2 : 1)};
}

} // namespace

QString Token::shown() const {
    return latin1Text(text);
}

std::vector<Token> tokensOf(std::string_view text) {
    std::vector<Token> tokens;
    int line = 1;
    const auto pass = [&](std::size_t count) {
        line += static_cast<int>(std::ranges::count(text.substr(0, count), '\n'));
        text.remove_prefix(count);
    };
    const auto add = [&](Token token) {
        token.line = line;
        tokens.push_back(token);
        pass(token.text.size());
    };
    if (text.starts_with("#!")) {
        add(lineComment(text));
    }
    for (pass(endOfRun(text, 0, " \t\r\n")); !text.empty(); pass(endOfRun(text, 0, " \t\r\n"))) {
        add(firstToken(text));
    }
    tokens.push_back({Token::Kind::End, text, tokens.empty() ? 1 : tokens.back().line});
    return tokens;
}

QByteArray stringValue(const Token& token) {
    if (token.text[0] == '[') {
        return {token.text.data() + 2, std::ssize(token.text) - 4};
    }
    const QString text = textOfLuaString(token.shown()).value_or(QString());
    if (std::ranges::any_of(text, [](QChar letter) { return letter.unicode() > 0xFF; })) {
        throw LuaError({}, token.line,
                       Tr::tr("A \\ before digits gives a character's code, which is at most 255. For a backslash, "
                              "write \\\\."));
    }
    return text.toLatin1();
}

} // namespace psy::lua4
