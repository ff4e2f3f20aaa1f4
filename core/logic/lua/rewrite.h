#pragma once

#include "core/logic/lua/lexer.h"

#include <optional>
#include <unordered_map>

namespace psy::lua4 {

/// The changes that turn a script's tokens into Lua 5.1. The result is a chunk that takes
///
///     the table of globals; a function from a table to what `for` needs; a C function that returns its arguments
///
/// and returns the script as a function. Its own names start with "_4", and a script's name that does so is changed.
class Rewrite {
public:
    void replace(int token, const QByteArray& text) { m_changes[token].text = text; }
    void append(int token, const QByteArray& text) { m_changes[token].after += text; }
    /// Goes round what has been wrapped before.
    void wrap(int first, int last, const QByteArray& before, const QByteArray& after);
    /// Lua 5.1 refuses a call whose bracket starts a line.
    void keepOnLineBefore(int token) { m_changes[token].staysBack = true; }

    QByteArray text(const std::vector<Token>& tokens) const;

    /// Whether Lua 5.1 can spell the name as it is.
    static bool isPlain(std::string_view name);
    static QByteArray local(std::string_view name);
    static QByteArray global(std::string_view name);
    static QByteArray upvalue(std::string_view name);
    static QByteArray literal(std::string_view bytes);
    /// Gives the variables in a message of Lua 5.1 the names that the script has for them.
    static QString withScriptNames(QString message);

private:
    struct Change {
        /// The outermost last.
        std::vector<QByteArray> before;
        std::optional<QByteArray> text;
        QByteArray after;
        bool staysBack = false;
    };
    std::unordered_map<int, Change> m_changes;
};

} // namespace psy::lua4
