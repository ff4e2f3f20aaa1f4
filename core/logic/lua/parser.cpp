#include "core/logic/lua/parser.h"

#include "core/base/tr.h"

namespace psy::lua4 {
namespace {

QString inQuotes(std::string_view text) {
    constexpr std::size_t longest = 30;
    return '\'' + Token{Token::Kind::Symbol, text.substr(0, std::min(longest, text.find('\n')))}.shown() + '\'';
}

/// For the habits of other languages, and for what a word processor puts in.
QString adviceOn(const Token& token) {
    if (token.kind != Token::Kind::Symbol) {
        return {};
    }
    if (token.text == "#") {
        return Tr::tr("The game's Lua has no #. Use getn(table) or strlen(text), and -- to start a comment.");
    }
    if (token.text == "!" || token.text == "&" || token.text == "|") {
        return Tr::tr("Lua has no '%1'. Use ~=, not, and, or.").arg(token.shown());
    }
    if (token.text == "...") {
        return Tr::tr("In the game's Lua, the values of ... are in the table 'arg'.");
    }
    if (const auto code = static_cast<unsigned char>(token.text[0]); code < ' ' || code > '~') {
        return Tr::tr("The character with the code %1 can stand only in quotes or in a comment. Names have plain "
                      "letters, digits and _.")
            .arg(code);
    }
    return {};
}

} // namespace

void noteName(Lua4Script::Names& names, const Token& name) {
    if (int& line = names[name.shown()]; line == 0) {
        line = name.line;
    }
}

Parser::Deeper::Deeper(Parser& parser, int thirds) : m_depth(parser.m_depth), m_thirds(thirds) {
    if (m_depth + thirds > 3 * maxLuaNesting) {
        parser.refuse(Tr::tr("This lies more than %1 blocks or brackets deep.").arg(maxLuaNesting));
    }
    m_depth += thirds;
}

Parser::Parser(std::string_view source) : m_tokens(tokensOf(source)) {
    std::erase_if(m_tokens, [](const Token& token) { return token.kind == Token::Kind::Comment && !token.unclosed; });
}

Lua4Script Parser::parse() {
    m_functions.push_back({CodeCount(m_line)});
    statements();
    if (peek().kind != Token::Kind::End) {
        throw LuaError({}, peek().line, Tr::tr("This '%1' has nothing to close.").arg(peek().shown()));
    }
    m_script.lua51 = m_rewrite.text(m_tokens);
    return std::move(m_script);
}

const Token& Parser::peek(int ahead) const {
    const Token& token = m_tokens[std::min<std::size_t>(m_at + ahead, m_tokens.size() - 1)];
    if (token.unclosed > 0) {
        throw LuaError({}, token.line,
                       token.text[0] == '-' || token.text[0] == '['
                           ? Tr::tr("The [[ on this line is never closed by ]].")
                           : Tr::tr("The text on this line lacks its closing quote."));
    }
    return token;
}

const Token& Parser::take() {
    const Token& token = peek();
    m_line = token.line;
    ++m_at;
    return token;
}

bool Parser::accept(std::string_view text) {
    const bool isThere = is(text);
    if (isThere) {
        take();
    }
    return isThere;
}

void Parser::expect(std::string_view text) {
    if (!accept(text)) {
        refuseToken(inQuotes(text));
    }
}

void Parser::expectClosing(std::string_view text, const Token& opening) {
    if (accept(text)) {
        return;
    }
    if (peek().kind == Token::Kind::End) {
        throw LuaError(
            {}, opening.line,
            Tr::tr("The %1 on this line is never closed by %2.").arg(inQuotes(opening.text), inQuotes(text)));
    }
    refuseToken(opening.line == peek().line
                    ? inQuotes(text)
                    : Tr::tr("%1 for the %2 on line %3").arg(inQuotes(text), inQuotes(opening.text)).arg(opening.line));
}

const Token& Parser::takeName() {
    if (peek().kind != Token::Kind::Name) {
        refuseToken(Tr::tr("a name"));
    }
    return take();
}

void Parser::refuse(const QString& cause) const {
    throw LuaError({}, m_line, cause);
}

void Parser::refuseToken(const QString& wanted) const {
    const Token& found = peek();
    if (found.kind == Token::Kind::End) {
        refuse(Tr::tr("The script ends where it needs %1.").arg(wanted));
    }
    const QString advice = adviceOn(found);
    throw LuaError({}, found.line,
                   advice.isEmpty() ? Tr::tr("Expected %1, but found %2.").arg(wanted, inQuotes(found.text)) : advice);
}

} // namespace psy::lua4
