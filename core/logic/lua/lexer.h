#pragma once

#include <QByteArray>
#include <QString>
#include <string_view>
#include <vector>

namespace psy::lua4 {

struct Token {
    /// A character that means nothing to Lua is a Symbol too.
    enum class Kind { Name, Keyword, Number, String, Symbol, Comment, End };
    Kind kind;
    std::string_view text;
    int line = 0;
    /// How many quotes or pairs of brackets a string or comment leaves open.
    int unclosed = 0;

    QString shown() const;
};

/// Takes any text, and ends the list with an End. The tokens point into the text.
std::vector<Token> tokensOf(std::string_view text);

/// The bytes that a closed String stands for. Throws a LuaError if an escape is no byte.
QByteArray stringValue(const Token& token);

} // namespace psy::lua4
