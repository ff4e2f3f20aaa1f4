#pragma once

#include <QString>
#include <vector>

namespace psy::lua4 {

/// Jumps that go to one place. Only the outermost two can be too far from it.
struct Jumps {
    /// What a jump leaves on the stack: `and` keeps its nil, and `or` its value.
    enum Keeps { Nothing = 1, Nil = 2, Value = 4 };
    int first = 0, last = 0;
    /// Of the first.
    int line = 0;
    /// None if there are no jumps.
    int keeps = 0;
};

/// An expression whose code is not yet complete, since that depends on its use.
struct Operand {
    enum class Kind { Local, Global, Field, Pushed };
    Kind kind = Kind::Pushed;
    Jumps ifTrue, ifFalse;
};

/// Counts the instructions, stack and numbers that the game's compiler would give one function, with the pairs of
/// instructions that it fuses. Whatever goes over a limit throws a LuaError.
class CodeCount {
public:
    struct Label {
        int position, line;
    };
    enum class Comparison { Equal, Unequal, Order };

    /// `line` follows the parser.
    explicit CodeCount(const int& line) : m_line(&line) {}

    int stack() const { return m_stack; }
    void growStack(int count);
    /// An instruction that fuses with nothing.
    void plain(int stackChange) { append(Op::Other, stackChange); }
    void pushNumber(float value);
    void pushString() { append(Op::Key, 1); }
    /// Pops, or pushes nils if `count` is negative.
    void drop(int count);

    /// Leaves it on the stack. `load` cuts a call down to one result, which `loadAll` does not.
    void load(Operand& operand);
    void loadAll(Operand& operand);
    /// `depth` is how far below the top the table lies.
    void storeField(int depth, int pops);

    void arithmetic(bool isSum) { isSum&& m_last == Op::SmallNumber ? fuse(Op::Other, -1) : plain(-1); }
    void join() { m_last == Op::Join ? fuse(Op::Join, -1) : append(Op::Join, -1); }
    void negate();
    void invert(Operand& operand);
    void compare(Comparison comparison);
    /// Runs on if the operand is `truth`, and otherwise jumps.
    void runOnIf(bool truth, Operand& operand, Jumps::Keeps keeps);
    /// Ends an `and` or an `or`, whose left side has been through `runOnIf`.
    void combine(Operand& left, Operand right);

    /// `base` is the function's place on the stack. The number of results stays open.
    void call(int base);
    bool endsInCall() const { return m_last == Op::Call || m_last == Op::WideCall; }
    void takeResults(int count);
    void leave(int locals);
    void closure(int upvalues);

    Label label();
    /// An instruction that may jump, and an unconditional jump, which takes on those that land on it.
    Jumps branch(int stackChange);
    Jumps jump();
    void merge(Jumps& into, const Jumps& more) const;
    void land(const Jumps& jumps);
    void landAt(const Jumps& jumps, Label earlier) const;

private:
    /// As much of the last instruction as decides what fuses with it.
    enum class Op { Other, OneNil, Nils, SmallNumber, Number, Key, Join, Not, Test, Call, WideCall, StoreField };

    void append(Op op, int stackChange);
    void fuse(Op op, int stackChange);
    void fetch(Operand& operand);
    void fetchOne(Operand& operand);
    Jumps lastAsJump(Jumps::Keeps keeps) const { return {m_size - 1, m_size - 1, *m_line, keeps}; }
    [[noreturn]] void refuse(const QString& cause) const;

    const int* m_line;
    int m_size = 0, m_stack = 0, m_functions = 0, m_storePops = 0;
    Op m_last = Op::Other;
    std::vector<float> m_numbers;
    Jumps m_landed;
    int m_landedAt = 0;
};

} // namespace psy::lua4
