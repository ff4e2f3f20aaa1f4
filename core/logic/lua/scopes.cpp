#include "core/base/tr.h"
#include "core/logic/lua/parser.h"

#include <QByteArrayList>

namespace psy::lua4 {
namespace {

QByteArray constantOf(const Token& token) {
    return token.kind == Token::Kind::String ? stringValue(token)
                                             : QByteArray(token.text.data(), std::ssize(token.text));
}

} // namespace

int Parser::stringConstant(Function& in, const QByteArray& text) {
    int& index = m_stringIndices[text];
    if (index >= std::ssize(in.strings) || in.strings[index] != text) {
        index = static_cast<int>(in.strings.size());
        in.strings.push_back(text);
    }
    if (std::ssize(in.strings) > gameLuaLimits::constants) {
        refuse(Tr::tr("One function or file holds more than the %1 texts and names that the game allows. Split it "
                      "into several functions.")
                   .arg(gameLuaLimits::constants));
    }
    return index;
}

void Parser::pushString(const Token& token) {
    stringConstant(function(), constantOf(token));
    code().pushString();
}

Parser::Local Parser::takeLocal() {
    const Token& name = takeName();
    if (!Rewrite::isPlain(name.text)) {
        m_rewrite.replace(m_at - 1, Rewrite::local(name.text));
    }
    return {name.text};
}

void Parser::declare(const std::vector<Local>& locals) {
    std::vector<Local>& all = function().locals;
    all.insert(all.end(), locals.begin(), locals.end());
    if (std::ssize(all) > gameLuaLimits::locals) {
        refuse(Tr::tr("One function has more than the %1 locals that the game allows. Put some in a table.")
                   .arg(gameLuaLimits::locals));
    }
}

std::optional<std::pair<int, int>> Parser::findLocal(std::string_view name) const {
    for (auto scope = m_functions.rbegin(); scope != m_functions.rend(); ++scope) {
        for (int index = static_cast<int>(scope->locals.size()) - 1; index >= 0; --index) {
            if (scope->locals[index].name == name) {
                return std::pair(static_cast<int>(scope - m_functions.rbegin()), index);
            }
        }
    }
    return {};
}

Parser::Place Parser::variable() {
    const Token& name = takeName();
    const auto found = findLocal(name.text);
    if (found && found->first > 0) {
        refuse(Tr::tr("'%1' is a local of the code around this function, which the game's Lua cannot reach. Write "
                      "%2 for a copy of it, or make it global.")
                   .arg(name.shown(), '%' + name.shown()));
    }
    if (!found) {
        stringConstant(function(), constantOf(name));
    }
    if (!Rewrite::isPlain(name.text)) {
        m_rewrite.replace(m_at - 1, found ? Rewrite::local(name.text) : Rewrite::global(name.text));
    }
    return {{found ? Operand::Kind::Local : Operand::Kind::Global}, &name};
}

void Parser::upvalue() {
    take();
    const Token& name = takeName();
    const auto found = findLocal(name.text);
    if (found ? found->first == 0 : m_functions.size() == 1) {
        refuse(Tr::tr("'%1' is within reach here, so write it with no percent sign.").arg(name.shown()));
    }
    if (found && found->first > 1) {
        refuse(Tr::tr("%1 reaches only the function just outside. Copy it there first, into a local of another name.")
                   .arg('%' + name.shown()));
    }
    if (!found) {
        noteName(m_script.globalsRead, name);
    }
    function().upvalues.insert(found ? found->second : -1 - stringConstant(m_functions.end()[-2], constantOf(name)));
    if (std::ssize(function().upvalues) > gameLuaLimits::halfArgument) {
        refuse(Tr::tr("One function copies more than the %1 outer variables that the game allows. Put some in a table.")
                   .arg(gameLuaLimits::halfArgument));
    }
    function().copies[Rewrite::upvalue(name.text)] = found ? Rewrite::local(name.text) : Rewrite::global(name.text);
    m_rewrite.replace(m_at - 2, "");
    m_rewrite.replace(m_at - 1, Rewrite::upvalue(name.text));
    code().plain(1);
}

void Parser::noteRead(const Place& place) {
    if (place.operand.kind == Operand::Kind::Global) {
        noteName(m_script.globalsRead, *place.name);
    }
}

void Parser::noteAssigned(const Place& place, bool isFunction) {
    if (place.operand.kind == Operand::Kind::Local) {
        function().locals[findLocal(place.name->text)->second].isAssigned = true;
    } else if (place.operand.kind == Operand::Kind::Global) {
        noteName(m_script.globalsSet, *place.name);
        if (isFunction && m_functions.size() == 1) {
            noteName(m_script.functions, *place.name);
        }
    } else if (isFunction && place.name) {
        noteName(m_script.methodsDefined, *place.name);
    }
}

/// The caller has taken the word `function` out of the rewritten text, and this puts it before the parameters.
void Parser::functionBody(const Token& opening, bool hasSelf) {
    const int first = m_at;
    expect("(");
    m_functions.push_back({CodeCount(m_line)});
    std::vector<Local> parameters(hasSelf ? 1 : 0, {"self"});
    bool hasDots = false;
    if (hasSelf) {
        m_rewrite.append(first, is(")") ? "self" : "self,");
    }
    for (bool more = !is(")"); more; more = !hasDots && accept(",")) {
        hasDots = accept("...");
        parameters.push_back(hasDots ? Local{"arg"} : takeLocal());
    }
    if (std::ssize(parameters) - (hasDots ? 1 : 0) > gameLuaLimits::parameters) {
        refuse(Tr::tr("This function has more than the %1 parameters that the game allows.")
                   .arg(gameLuaLimits::parameters));
    }
    expect(")");
    declare(parameters);
    code().growStack(static_cast<int>(parameters.size()));
    statements();
    expectClosing("end", opening);

    m_rewrite.wrap(first, m_at - 1, "function", "");
    if (!function().copies.empty()) {
        QByteArrayList copies, originals;
        for (const auto& [copy, original] : function().copies) {
            copies.append(copy);
            originals.append(original);
        }
        m_rewrite.wrap(first, m_at - 1, "(function(" + copies.join(',') + ") return ",
                       " end)(" + originals.join(',') + ')');
    }
    const auto upvalues = static_cast<int>(function().upvalues.size());
    m_functions.pop_back();
    code().closure(upvalues);
}

} // namespace psy::lua4
