#include "core/logic/lua/code_count.h"

#include "core/base/tr.h"
#include "core/logic/lua/lua4.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace psy::lua4 {
namespace {

void checkJump(int distance, int line) {
    if (distance > gameLuaLimits::jump) {
        throw LuaError({}, line,
                       Tr::tr("The 'if', loop or condition that starts here is too long for the game, which allows "
                              "about 120 short lines in one. Move a part of it into a function."));
    }
}

} // namespace

void CodeCount::refuse(const QString& cause) const {
    throw LuaError({}, *m_line, cause);
}

void CodeCount::growStack(int count) {
    m_stack += count;
    if (m_stack > gameLuaLimits::stack) {
        refuse(Tr::tr("This needs more than the %1 values at once that the game allows. Use fewer locals or "
                      "arguments.")
                   .arg(gameLuaLimits::stack));
    }
}

void CodeCount::fuse(Op op, int stackChange) {
    m_last = op;
    growStack(stackChange);
}

void CodeCount::append(Op op, int stackChange) {
    ++m_size;
    fuse(op, stackChange);
}

void CodeCount::pushNumber(float value) {
    if (value <= gameLuaLimits::jump && value == std::trunc(value)) {
        append(Op::SmallNumber, 1);
        return;
    }
    constexpr std::ptrdiff_t remembered = 20;
    if (std::find(m_numbers.end() - std::min(remembered, std::ssize(m_numbers)), m_numbers.end(), value) ==
        m_numbers.end()) {
        m_numbers.push_back(value);
    }
    if (std::ssize(m_numbers) > gameLuaLimits::constants) {
        refuse(Tr::tr("One function holds more than the %1 numbers that the game allows. Split it into several.")
                   .arg(gameLuaLimits::constants));
    }
    append(Op::Number, 1);
}

void CodeCount::drop(int count) {
    if (count < 0) {
        const bool followsNil = m_last == Op::OneNil || m_last == Op::Nils;
        followsNil ? fuse(Op::Nils, -count) : append(count == -1 ? Op::OneNil : Op::Nils, -count);
    } else if (count > 0 && m_last == Op::StoreField) {
        // The game's compiler does not check this, and writes a wrong instruction.
        m_storePops += count;
        if (m_storePops > gameLuaLimits::halfArgument) {
            refuse(Tr::tr("The game cannot end a block of so many locals by assigning to a field. Use fewer locals."));
        }
        growStack(-count);
    } else if (count > 0) {
        plain(-count);
    }
}

void CodeCount::fetch(Operand& operand) {
    if (operand.kind == Operand::Kind::Field) {
        m_last == Op::Key ? fuse(Op::Other, -1) : plain(-1);
    } else if (operand.kind != Operand::Kind::Pushed) {
        append(operand.kind == Operand::Kind::Local ? Op::Key : Op::Other, 1);
    }
    operand.kind = Operand::Kind::Pushed;
}

void CodeCount::fetchOne(Operand& operand) {
    fetch(operand);
    takeResults(1);
}

void CodeCount::loadAll(Operand& operand) {
    fetch(operand);
    const bool endsInTest = m_last == Op::Test;
    if (endsInTest || (operand.ifTrue.keeps & ~Jumps::Value) != 0 || (operand.ifFalse.keeps & ~Jumps::Nil) != 0) {
        // A push of nil and one of 1, and before them a jump and a pop if the last part has a value of its own.
        m_size += endsInTest ? 2 : 4;
        fuse(Op::Other, endsInTest ? 1 : 0);
    }
    for (const Jumps& jumps : {operand.ifTrue, operand.ifFalse}) {
        if (jumps.keeps != 0) {
            checkJump(label().position - jumps.first - 1, jumps.line);
        }
    }
    operand = {};
}

void CodeCount::load(Operand& operand) {
    loadAll(operand);
    takeResults(1);
}

void CodeCount::storeField(int depth, int pops) {
    if (depth > gameLuaLimits::halfArgument) {
        refuse(Tr::tr("The game cannot assign to so many variables at once."));
    }
    m_storePops = pops;
    append(Op::StoreField, -pops);
}

void CodeCount::negate() {
    if (m_last != Op::SmallNumber) {
        m_last == Op::Number ? fuse(Op::Other, 0) : plain(0);
    }
}

void CodeCount::invert(Operand& operand) {
    fetchOne(operand);
    if (m_last != Op::Test) {
        append(Op::Not, 0);
    }
    std::swap(operand.ifTrue, operand.ifFalse);
}

void CodeCount::compare(Comparison comparison) {
    if (comparison == Comparison::Order || m_last != Op::OneNil) {
        append(Op::Test, -2);
    } else {
        comparison == Comparison::Equal ? fuse(Op::Not, -1) : fuse(Op::Test, -2);
    }
}

void CodeCount::runOnIf(bool truth, Operand& operand, Jumps::Keeps keeps) {
    fetchOne(operand);
    Jumps& away = truth ? operand.ifFalse : operand.ifTrue;
    if (m_last == (truth ? Op::SmallNumber : Op::OneNil)) {
        // A constant that never jumps is left out.
        --m_size;
        growStack(-1);
    } else if (m_last == Op::Test || m_last == Op::Not || m_last == Op::OneNil) {
        growStack(m_last == Op::Test ? 0 : -1);
        merge(away, lastAsJump(Jumps::Nothing));
    } else {
        plain(-1);
        merge(away, lastAsJump(keeps));
    }
    land(std::exchange(truth ? operand.ifTrue : operand.ifFalse, {}));
}

void CodeCount::combine(Operand& left, Operand right) {
    fetchOne(right);
    merge(left.ifTrue, right.ifTrue);
    merge(left.ifFalse, right.ifFalse);
}

void CodeCount::call(int base) {
    const bool isWide = base > gameLuaLimits::halfArgument;
    m_size += isWide ? 1 : 0;
    append(isWide ? Op::WideCall : Op::Call, base - m_stack);
}

void CodeCount::takeResults(int count) {
    if (endsInCall()) {
        if (count >= gameLuaLimits::halfArgument) {
            refuse(Tr::tr("The game cannot assign to so many variables at once."));
        }
        fuse(Op::Other, count);
    }
}

void CodeCount::leave(int locals) {
    m_last == Op::Call ? fuse(Op::Other, locals - m_stack) : plain(locals - m_stack);
}

void CodeCount::closure(int upvalues) {
    if (++m_functions > gameLuaLimits::constants) {
        refuse(Tr::tr("One function or file holds more than the %1 functions that the game allows.")
                   .arg(gameLuaLimits::constants));
    }
    m_size += upvalues + (m_functions >= gameLuaLimits::halfArgument ? 1 : 0);
    growStack(upvalues);
    plain(1 - upvalues);
}

CodeCount::Label CodeCount::label() {
    m_last = Op::Other;
    return {m_size, *m_line};
}

Jumps CodeCount::branch(int stackChange) {
    plain(stackChange);
    return lastAsJump(Jumps::Nothing);
}

Jumps CodeCount::jump() {
    Jumps jumps = m_landedAt == m_size ? std::exchange(m_landed, {}) : Jumps();
    merge(jumps, branch(0));
    return jumps;
}

void CodeCount::merge(Jumps& into, const Jumps& more) const {
    if (into.keeps == 0) {
        into = more;
    } else if (more.keeps != 0) {
        into = {std::min(into.first, more.first), std::max(into.last, more.last),
                more.first < into.first ? more.line : into.line, into.keeps | more.keeps};
        // Until they land, they point at each other.
        checkJump(into.last + 1 - into.first, into.line);
    }
}

void CodeCount::land(const Jumps& jumps) {
    if (std::exchange(m_landedAt, label().position) != m_size) {
        m_landed = {};
    }
    if (jumps.keeps != 0) {
        checkJump(m_size - jumps.first - 1, jumps.line);
        merge(m_landed, jumps);
    }
}

void CodeCount::landAt(const Jumps& jumps, Label earlier) const {
    if (jumps.keeps != 0) {
        checkJump(jumps.last + 1 - earlier.position, earlier.line);
    }
}

} // namespace psy::lua4
