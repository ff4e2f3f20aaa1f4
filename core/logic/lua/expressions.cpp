#include "core/base/tr.h"
#include "core/logic/lua/parser.h"

#include <limits>

namespace psy::lua4 {
namespace {

enum Priority { NoOperator, Logical, Comparing, Joining, Adding, Multiplying, Unary, Power };

Priority priorityOf(std::string_view text) {
    static const std::map<std::string_view, Priority> priorities{
        {"and", Logical},  {"or", Logical},    {"==", Comparing},  {"~=", Comparing}, {"<", Comparing},
        {"<=", Comparing}, {">", Comparing},   {">=", Comparing},  {"..", Joining},   {"+", Adding},
        {"-", Adding},     {"*", Multiplying}, {"/", Multiplying}, {"^", Power}};
    const auto found = priorities.find(text);
    return found == priorities.end() ? NoOperator : found->second;
}

/// What follows a test of Lua 5.1, so that it gives the game's truth.
constexpr const char* asOneOrNil = " and 1 or nil)";

bool startsArguments(const Token& token) {
    return token.text == "(" || token.text == "{" || token.kind == Token::Kind::String;
}

} // namespace

Operand Parser::expression(int tighterThan, int thirds) {
    const Deeper deeper(*this, thirds);
    const int first = m_at;
    Operand result;
    if (accept("not")) {
        result = expression(Unary);
        code().invert(result);
        m_rewrite.wrap(first, m_at - 1, "(", asOneOrNil);
    } else if (accept("-")) {
        result = expression(Unary, 1);
        code().load(result);
        code().negate();
    } else {
        result = simpleExpression();
    }
    for (bool followsOr = false; priorityOf(peek().text) > tighterThan;) {
        // In Lua 5.1, `and` binds more tightly than `or`.
        if (followsOr && is("and")) {
            m_rewrite.wrap(first, m_at - 1, "(", ")");
        }
        followsOr = is("or");
        operation(result, first);
    }
    // The game would read what follows as a new statement, which nobody means.
    if (is("%") && peek().line == m_line &&
        (peek(1).kind != Token::Kind::Name || peek(1).text.data() != peek().text.data() + 1)) {
        refuse(Tr::tr("The game's Lua has no percent operator. For a remainder, write mod(a, b)."));
    }
    return result;
}

void Parser::operation(Operand& left, int first) {
    const std::string_view sign = take().text;
    const Priority priority = priorityOf(sign);
    if (priority == Logical) {
        code().runOnIf(sign == "and", left, sign == "and" ? Jumps::Nil : Jumps::Value);
        const Operand right = expression(Logical, 2);
        code().combine(left, right);
        return;
    }
    code().load(left);
    Operand right = expression(priority - (priority == Joining || priority == Power ? 1 : 0), 1);
    code().load(right);
    if (priority == Comparing) {
        using enum CodeCount::Comparison;
        code().compare(sign == "==" ? Equal : sign == "~=" ? Unequal : Order);
        m_rewrite.wrap(first, m_at - 1, "(", asOneOrNil);
    } else if (priority == Joining) {
        code().join();
    } else {
        code().arithmetic(priority == Adding);
    }
}

Operand Parser::simpleExpression() {
    const int first = m_at;
    const Token& token = peek();
    if (token.kind == Token::Kind::Name || is("%")) {
        const Place place = suffixed();
        noteRead(place);
        return place.operand;
    }
    if (accept("(")) {
        const Operand inner = expression();
        expectClosing(")", token);
        // Brackets do not cut a call down to one result, as they do in Lua 5.1.
        if (inner.kind == Operand::Kind::Pushed && code().endsInCall()) {
            m_rewrite.replace(first, "");
            m_rewrite.replace(m_at - 1, "");
        }
        return inner;
    }
    if (token.kind == Token::Kind::Number) {
        number();
    } else if (token.kind == Token::Kind::String) {
        pushString(take());
    } else if (accept("nil")) {
        code().drop(-1);
    } else if (is("{")) {
        table();
    } else if (accept("function")) {
        m_rewrite.replace(first, "");
        functionBody(token, false);
    } else {
        refuseToken(Tr::tr("a value"));
    }
    return {};
}

void Parser::number() {
    const Token& token = take();
    if (token.text.find("..") != std::string_view::npos) {
        refuse(Tr::tr("Put a space between a number and the two points that join it to a text."));
    }
    const bool isHexadecimal =
        token.text == "0" && peek().text.data() == token.text.data() + 1 && peek().text.starts_with('x');
    if (isHexadecimal || token.text.find_last_of("eE+-") == token.text.size() - 1) {
        refuse(Tr::tr("The game cannot read this number. Write it like 12, 0.5 or 1e6."));
    }
    bool isInRange = false;
    const double number = token.shown().toDouble(&isInRange);
    code().pushNumber(isInRange && number <= std::numeric_limits<float>::max()
                          ? static_cast<float>(number)
                          : std::numeric_limits<float>::quiet_NaN());
}

void Parser::value() {
    Operand operand = expression();
    code().load(operand);
}

int Parser::valueList() {
    for (int count = 1;; ++count) {
        Operand operand = expression();
        if (!accept(",")) {
            code().loadAll(operand);
            return count;
        }
        code().load(operand);
    }
}

Parser::Place Parser::suffixed() {
    const int first = m_at;
    Place place;
    if (is("%")) {
        upvalue();
    } else {
        place = variable();
    }
    while (is(".") || is("[") || is(":") || startsArguments(peek())) {
        if (is(".")) {
            field(place);
            continue;
        }
        const Token& opening = peek();
        if (place.operand.kind == Operand::Kind::Field && place.name && startsArguments(opening)) {
            noteName(m_script.methodsCalled, *place.name);
        }
        noteRead(place);
        code().load(place.operand);
        place = {};
        if (accept("[")) {
            value();
            expectClosing("]", opening);
            place.operand.kind = Operand::Kind::Field;
        } else if (accept(":")) {
            const Token& name = takeName();
            noteName(m_script.methodsCalled, name);
            pushString(name);
            if (!Rewrite::isPlain(name.text)) {
                m_rewrite.replace(m_at - 2, ",");
                m_rewrite.replace(m_at - 1, Rewrite::literal(name.text));
                m_rewrite.wrap(first, m_at - 1, "_4method(", ")");
            }
            arguments(2);
        } else {
            arguments(1);
        }
    }
    return place;
}

void Parser::field(Place& place) {
    noteRead(place);
    code().load(place.operand);
    take();
    const Token& name = takeName();
    pushString(name);
    if (!Rewrite::isPlain(name.text)) {
        m_rewrite.replace(m_at - 2, "[");
        m_rewrite.replace(m_at - 1, Rewrite::literal(name.text) + ']');
    }
    place = {{Operand::Kind::Field}, &name};
}

void Parser::arguments(int pushed) {
    const int base = code().stack() - pushed;
    const Token& opening = peek();
    if (opening.kind == Token::Kind::String) {
        pushString(take());
    } else if (is("{")) {
        table();
    } else {
        if (opening.line != m_line) {
            m_rewrite.keepOnLineBefore(m_at);
        }
        expect("(");
        if (!is(")")) {
            valueList();
        }
        expectClosing(")", opening);
    }
    code().call(base);
}

bool Parser::atKey() const {
    return is("[") || (peek().kind == Token::Kind::Name && is("=", 1));
}

void Parser::table() {
    const Token& opening = take();
    code().plain(1);
    const bool startsWithKeys = atKey();
    int count = tablePart(startsWithKeys);
    if (is(";")) {
        if (count == 0 || is(",", -1)) {
            m_rewrite.replace(m_at, "");
        }
        take();
        count += tablePart(count == 0 ? atKey() : !startsWithKeys);
    }
    expectClosing("}", opening);
    if (count > gameLuaLimits::tableItems) {
        throw LuaError({}, opening.line,
                       Tr::tr("This table lists more than the %1 items that the game allows. Add the rest afterwards.")
                           .arg(gameLuaLimits::tableItems));
    }
}

int Parser::tablePart(bool hasKeys) {
    const int batch = hasKeys ? gameLuaLimits::halfArgument / 2 : gameLuaLimits::halfArgument;
    const int base = code().stack();
    int count = 0;
    for (bool more = true; more && !is(";") && !is("}"); more = accept(",")) {
        const int first = m_at;
        if (hasKeys != atKey() && peek().kind != Token::Kind::End) {
            throw LuaError({}, peek().line,
                           Tr::tr("In the game's Lua, a table has its plain items together and its named ones "
                                  "together, with one ; between them: {1, 2; name = 3}"));
        }
        if (!atKey()) {
            Operand item = expression();
            code().loadAll(item);
            if (code().endsInCall()) {
                m_rewrite.wrap(first, m_at - 1, "(", ")");
            }
            code().load(item);
        } else {
            if (const Token& key = take(); key.text == "[") {
                value();
                expectClosing("]", key);
            } else {
                pushString(key);
                if (!Rewrite::isPlain(key.text)) {
                    m_rewrite.replace(first, '[' + Rewrite::literal(key.text) + ']');
                }
            }
            expect("=");
            value();
        }
        if (++count > gameLuaLimits::listItems && !hasKeys) {
            refuse(Tr::tr("This table lists more than the %1 items that the game allows. Add the rest afterwards.")
                       .arg(gameLuaLimits::listItems));
        }
        if (count % batch == 0) {
            code().plain(base - code().stack());
        }
    }
    if (code().stack() > base) {
        code().plain(base - code().stack());
    }
    return count;
}

} // namespace psy::lua4
