#include "core/base/tr.h"
#include "core/logic/lua/parser.h"

namespace psy::lua4 {

bool Parser::atBlockEnd() const {
    return peek().kind == Token::Kind::End || is("end") || is("else") || is("elseif") || is("until");
}

void Parser::statements() {
    const Deeper deeper(*this, 3);
    while (!atBlockEnd()) {
        const Token& first = peek();
        statement();
        accept(";");
        if ((first.text == "return" || first.text == "break") && !atBlockEnd()) {
            refuseToken(Tr::tr("'end' after the '%1' on line %2").arg(first.shown()).arg(first.line));
        }
    }
}

void Parser::block() {
    const std::size_t outer = function().locals.size();
    statements();
    code().drop(static_cast<int>(function().locals.size() - outer));
    function().locals.resize(outer);
}

void Parser::statement() {
    const Token& first = peek();
    if (first.kind == Token::Kind::Name || is("%")) {
        assignmentOrCall();
    } else if (is("if")) {
        ifStatement();
    } else if (is("while") || is("repeat") || is("for")) {
        loop();
    } else if (accept("do")) {
        block();
        expectClosing("end", first);
    } else if (is("function")) {
        functionStatement();
    } else if (accept("local")) {
        localStatement();
    } else if (accept("return")) {
        returnStatement();
    } else if (accept("break")) {
        breakStatement();
    } else {
        refuseToken(Tr::tr("the start of a statement"));
    }
}

Jumps Parser::condition() {
    Operand operand = expression();
    if (is("=")) {
        refuse(Tr::tr("To compare two values, write == with two signs."));
    }
    code().runOnIf(true, operand, Jumps::Nothing);
    return operand.ifFalse;
}

void Parser::ifStatement() {
    const Token& opening = take();
    Jumps toEnd;
    for (bool hasCondition = true; hasCondition;) {
        const Jumps toNext = condition();
        expect("then");
        block();
        if (!is("elseif") && !is("else")) {
            code().merge(toEnd, toNext);
            break;
        }
        code().merge(toEnd, code().jump());
        toEnd.line = opening.line;
        code().land(toNext);
        hasCondition = take().text == "elseif";
        if (!hasCondition) {
            block();
        }
    }
    code().land(toEnd);
    expectClosing("end", opening);
}

void Parser::loop() {
    const int first = m_at;
    const Token& opening = take();
    function().loops.push_back({code().stack()});
    if (opening.text == "for") {
        forLoop(opening);
    } else if (opening.text == "while") {
        const CodeCount::Label top = code().label();
        const Jumps out = condition();
        expect("do");
        block();
        code().landAt(code().jump(), top);
        code().land(out);
        expectClosing("end", opening);
    } else {
        const CodeCount::Label top = code().label();
        block();
        // The condition does not see the block's locals, as it does in Lua 5.1.
        m_rewrite.replace(first, "repeat do");
        m_rewrite.replace(m_at, "end until");
        expectClosing("until", opening);
        code().landAt(condition(), top);
    }
    code().land(function().loops.back().breaks);
    function().loops.pop_back();
}

void Parser::forLoop(const Token& opening) {
    const int first = m_at - 1;
    const std::size_t outer = function().locals.size();
    const Local counter = takeLocal();
    const bool counts = accept("=");
    bool hasStep = false;
    if (counts) {
        value();
        expect(",");
        value();
        hasStep = accept(",");
        hasStep ? value() : code().plain(1);
        declare({counter, {}, {}});
    } else {
        const QString form = Tr::tr("In the game's Lua, a loop over a table is written: for key, value in table do");
        if (!accept(",")) {
            refuse(form);
        }
        const Local item = takeLocal();
        expect("in");
        if ((is("pairs") || is("ipairs")) && is("(", 1) && !m_script.globalsSet.contains(peek().shown()) &&
            !findLocal(peek().text)) {
            refuse(form);
        }
        const int table = m_at;
        value();
        m_rewrite.wrap(table, m_at - 1, "_4each(", ")");
        declare({{}, counter, item});
    }
    const Jumps skip = code().branch(counts ? 0 : 2);
    const CodeCount::Label top = code().label();
    const int body = m_at;
    expect("do");
    block();
    code().landAt(code().branch(-3), top);
    code().land(skip);
    expectClosing("end", opening);

    // In the game, assigning to the counter changes the course of the loop. In a `for` of Lua 5.1 it does not.
    if (counts && function().locals[outer].isAssigned) {
        const QByteArray name = Rewrite::local(counter.name);
        m_rewrite.replace(first, "do local");
        m_rewrite.replace(first + 2, ", _4limit, _4step =");
        m_rewrite.replace(body, QByteArray(hasStep ? "" : ", 1") + " while _4step > 0 and " + name +
                                    " <= _4limit or _4step <= 0 and " + name + " >= _4limit do do");
        m_rewrite.append(m_at - 1, ' ' + name + " = " + name + " + _4step end end");
    }
    function().locals.resize(outer);
}

void Parser::functionStatement() {
    m_rewrite.replace(m_at, "");
    const Token& opening = take();
    Place place = variable();
    const bool hasSelf = is(":");
    if (hasSelf || is(".")) {
        m_rewrite.replace(m_at, ".");
        field(place);
    }
    if (is(".") || is(":")) {
        refuse(Tr::tr("In the game's Lua, a function's name has at most two parts. Write a.b.c = function() instead."));
    }
    noteAssigned(place, true);
    m_rewrite.append(m_at - 1, " =");
    functionBody(opening, hasSelf);
    place.operand.kind == Operand::Kind::Field ? code().storeField(3, 3) : code().plain(-1);
}

void Parser::localStatement() {
    if (is("function")) {
        refuse(Tr::tr("The game's Lua has no 'local function'. Write: local name = function()"));
    }
    std::vector<Local> locals;
    do {
        locals.push_back(takeLocal());
    } while (accept(","));
    fitValues(static_cast<int>(locals.size()), accept("=") ? valueList() : 0);
    declare(locals);
}

void Parser::fitValues(int variables, int values) {
    int surplus = values - variables;
    if (values > 0 && code().endsInCall()) {
        code().takeResults(std::max(1 - surplus, 0));
        surplus = std::max(surplus - 1, 0);
    }
    code().drop(surplus);
}

void Parser::assignmentOrCall() {
    std::vector<Place> places{suffixed()};
    if (places[0].operand.kind == Operand::Kind::Pushed && code().endsInCall()) {
        code().takeResults(0);
        return;
    }
    while (places.back().operand.kind != Operand::Kind::Pushed && accept(",")) {
        places.push_back(suffixed());
        if (std::ssize(places) >= gameLuaLimits::halfArgument) {
            refuse(Tr::tr("The game cannot assign to so many variables at once."));
        }
    }
    if (places.back().operand.kind == Operand::Kind::Pushed) {
        refuse(Tr::tr("A copy made with a percent sign, or a call, cannot be assigned to. Keep the value in a table."));
    }
    if (!accept("=")) {
        if (peek().line != m_line) {
            refuse(Tr::tr("This line neither assigns with = nor calls with brackets. A comment starts with --."));
        }
        refuseToken(Tr::tr("'=' or the brackets of a call"));
    }
    for (const Place& place : places) {
        noteAssigned(place, places.size() == 1 && is("function"));
    }
    const auto count = static_cast<int>(places.size());
    fitValues(count, valueList());
    // Each field leaves its table and key on the stack until all are assigned.
    int left = 0;
    for (int index = count - 1; index >= 0; --index) {
        if (places[index].operand.kind == Operand::Kind::Field) {
            code().storeField(left + index + 3, 1);
            left += 2;
        } else {
            code().plain(-1);
        }
    }
    code().drop(left);
}

void Parser::returnStatement() {
    const int first = m_at;
    // The game has no tail calls, and one in Lua 5.1 would lose this line for an error's message.
    if (!atBlockEnd() && valueList() == 1 && code().endsInCall()) {
        m_rewrite.wrap(first, m_at - 1, "_4all(", ")");
    }
    code().leave(static_cast<int>(function().locals.size()));
}

void Parser::breakStatement() {
    if (function().loops.empty()) {
        refuse(Tr::tr("This 'break' is in no loop."));
    }
    Loop& loop = function().loops.back();
    const int inside = code().stack() - loop.stack;
    code().drop(inside);
    code().merge(loop.breaks, code().jump());
    code().drop(-inside);
}

} // namespace psy::lua4
