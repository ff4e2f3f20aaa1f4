#pragma once

#include "core/logic/lua/code_count.h"
#include "core/logic/lua/lua4.h"
#include "core/logic/lua/rewrite.h"

#include <QHash>
#include <deque>
#include <map>
#include <set>

namespace psy::lua4 {

/// Reads a script once. On the way it counts what the game's compiler would make of it, and notes how to rewrite it.
/// Its errors are LuaErrors with no file.
class Parser {
public:
    explicit Parser(std::string_view source);
    Lua4Script parse();

private:
    struct Local {
        std::string_view name;
        bool isAssigned = false;
    };
    struct Loop {
        int stack;
        Jumps breaks;
    };
    struct Function {
        CodeCount code;
        std::vector<Local> locals;
        std::vector<QByteArray> strings;
        /// As the game tells them apart: a local's index, or below zero for a global's name.
        std::set<int> upvalues;
        /// In Lua 5.1: each copy, and what it is copied from.
        std::map<QByteArray, QByteArray> copies;
        std::vector<Loop> loops;
    };
    /// A variable, field or call.
    struct Place {
        Operand operand;
        /// The last name in it, unless something follows that.
        const Token* name = nullptr;
    };
    /// Holds the nesting to its limit, in thirds of a level, so that Lua 5.1 too can compile the result.
    class Deeper {
    public:
        Deeper(Parser& parser, int thirds);
        ~Deeper() { m_depth -= m_thirds; }

    private:
        int& m_depth;
        int m_thirds;
    };

    // parser.cpp
    const Token& peek(int ahead = 0) const;
    bool is(std::string_view text, int ahead = 0) const { return peek(ahead).text == text; }
    const Token& take();
    bool accept(std::string_view text);
    void expect(std::string_view text);
    void expectClosing(std::string_view text, const Token& opening);
    const Token& takeName();
    [[noreturn]] void refuse(const QString& cause) const;
    [[noreturn]] void refuseToken(const QString& wanted) const;

    // scopes.cpp
    Function& function() { return m_functions.back(); }
    CodeCount& code() { return function().code; }
    int stringConstant(Function& in, const QByteArray& text);
    void pushString(const Token& token);
    Local takeLocal();
    void declare(const std::vector<Local>& locals);
    /// How many functions out it is, and its index there.
    std::optional<std::pair<int, int>> findLocal(std::string_view name) const;
    Place variable();
    void upvalue();
    void noteRead(const Place& place);
    void noteAssigned(const Place& place, bool isFunction);
    void functionBody(const Token& opening, bool hasSelf);

    // expressions.cpp
    Operand expression(int tighterThan = 0, int thirds = 3);
    Operand simpleExpression();
    void operation(Operand& left, int first);
    void number();
    void value();
    int valueList();
    Place suffixed();
    void field(Place& place);
    void arguments(int pushed);
    bool atKey() const;
    void table();
    int tablePart(bool hasKeys);

    // statements.cpp
    bool atBlockEnd() const;
    void statements();
    void block();
    void statement();
    Jumps condition();
    void ifStatement();
    void loop();
    void forLoop(const Token& opening);
    void functionStatement();
    void localStatement();
    void assignmentOrCall();
    void fitValues(int variables, int values);
    void returnStatement();
    void breakStatement();

    std::vector<Token> m_tokens;
    int m_at = 0;
    /// Of the last token taken.
    int m_line = 1;
    int m_depth = 0;
    std::deque<Function> m_functions;
    /// The game remembers one index for each string, whichever function gave it.
    QHash<QByteArray, int> m_stringIndices;
    Rewrite m_rewrite;
    Lua4Script m_script;
};

/// Keeps the first line of each name.
void noteName(Lua4Script::Names& names, const Token& name);

} // namespace psy::lua4
