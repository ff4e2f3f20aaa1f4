#include "core/author/edit_vars.h"

#include "core/author/typed_number.h"
#include "core/base/error.h"

#include <QRegularExpression>

namespace psy {
namespace {

struct LuaToken {
    enum class Kind { Word, Number, String, Symbol, Broken };
    Kind kind;
    QStringView text;
};

bool isLuaDigit(QChar letter) {
    return letter >= '0' && letter <= '9';
}

bool isLuaWordLetter(QChar letter) {
    return letter == '_' || (letter.unicode() < 128 && letter.isLetterOrNumber());
}

/// The token at the start of `rest`. A string that never closes is Broken and takes all that is left.
LuaToken firstLuaToken(QStringView rest) {
    using Kind = LuaToken::Kind;
    const auto at = [&](qsizetype index) { return index < rest.size() ? rest[index] : QChar(); };
    qsizetype end = 1;
    if (at(0) == '\'' || at(0) == '"') {
        while (end < rest.size() && rest[end] != at(0) && rest[end] != '\n') {
            end += rest[end] == '\\' ? 2 : 1;
        }
        return at(end) == at(0) ? LuaToken{Kind::String, rest.first(end + 1)} : LuaToken{Kind::Broken, rest};
    }
    if (rest.startsWith(u"[[")) {
        end = rest.indexOf(u"]]");
        return end < 0 ? LuaToken{Kind::Broken, rest} : LuaToken{Kind::String, rest.first(end + 2)};
    }
    if (isLuaDigit(at(0)) || (at(0) == '.' && isLuaDigit(at(1)))) {
        while (isLuaWordLetter(at(end)) || at(end) == '.' ||
               (at(end - 1).toLower() == 'e' && (at(end) == '-' || at(end) == '+'))) {
            ++end;
        }
        return {Kind::Number, rest.first(end)};
    }
    if (isLuaWordLetter(at(0))) {
        while (isLuaWordLetter(at(end))) {
            ++end;
        }
        return {Kind::Word, rest.first(end)};
    }
    return {Kind::Symbol,
            rest.first(rest.startsWith(u"..") || (at(1) == '=' && QStringView(u"=~<>").contains(at(0))) ? 2 : 1)};
}

std::vector<LuaToken> luaTokens(QStringView rest) {
    std::vector<LuaToken> tokens;
    while (!rest.isEmpty()) {
        if (rest.startsWith(u"--")) {
            const qsizetype lineEnd = rest.indexOf('\n');
            rest = rest.sliced(lineEnd < 0 ? rest.size() : lineEnd);
        } else if (rest.front().isSpace()) {
            rest = rest.sliced(1);
        } else {
            rest = rest.sliced(tokens.emplace_back(firstLuaToken(rest)).text.size());
        }
    }
    return tokens;
}

bool isAnyOf(const LuaToken& token, std::initializer_list<QStringView> words) {
    return std::find(words.begin(), words.end(), token.text) != words.end();
}

/// How a token changes the depth of brackets and blocks.
int nestingChange(const LuaToken& token) {
    return static_cast<int>(isAnyOf(token, {u"(", u"{", u"[", u"if", u"do", u"function", u"repeat"})) -
           static_cast<int>(isAnyOf(token, {u")", u"}", u"]", u"end", u"until"}));
}

/// The index after the token at `at`, or after all that it opens. Past the size if that never closes.
std::size_t afterGroup(const std::vector<LuaToken>& tokens, std::size_t at) {
    int depth = 0;
    do {
        depth += nestingChange(tokens[at++]);
    } while (depth > 0 && at < tokens.size());
    return depth > 0 ? tokens.size() + 1 : at;
}

/// The index after the expression that starts at `at`, if one does.
std::optional<std::size_t> afterExpression(const std::vector<LuaToken>& tokens, std::size_t at) {
    const auto is = [&](std::initializer_list<QStringView> words) {
        return at < tokens.size() && isAnyOf(tokens[at], words);
    };
    for (;; ++at) {
        while (is({u"-", u"not", u"%"})) {
            ++at;
        }
        if (at >= tokens.size()) {
            return {};
        }
        const LuaToken::Kind kind = tokens[at].kind;
        const bool plain = kind == LuaToken::Kind::Number || kind == LuaToken::Kind::String ||
                           (kind == LuaToken::Kind::Word && !isLuaKeyword(tokens[at].text));
        if (!plain && !is({u"(", u"{", u"function", u"nil"})) {
            return {};
        }
        do {
            at = afterGroup(tokens, at);
        } while (is({u"(", u"[", u"{"}));
        if (at > tokens.size() || is({u"="})) {
            return {};
        }
        if (!is({u"+", u"-", u"*", u"/", u"^", u"..", u".", u":", u"<", u">", u"<=", u">=", u"==", u"~=", u"and",
                 u"or"})) {
            return at;
        }
    }
}

/// Digits that a user could mean as one number, however they are grouped. Nothing for other text.
std::optional<QString> typedDigits(const QString& typed) {
    static const QRegularExpression number(R"(^[-+]?((\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?|)"
                                           R"([1-9]\d{0,2}((,\d{3})+(\.\d*)?|(\.\d{3})+,\d*))$)");
    const QString digits = withoutGrouping(typed.trimmed());
    return digits.contains(number) ? std::optional(digits.mid(digits.startsWith('+') ? 1 : 0)) : std::nullopt;
}

void checkVariableName(const QString& name) {
    if (name.isEmpty() || isLuaDigit(name[0]) || !std::all_of(name.begin(), name.end(), isLuaWordLetter) ||
        isLuaKeyword(name)) {
        throw Error(Tr::tr("'%1' cannot name a variable. Use plain letters, digits and _, start with a letter, and "
                           "avoid Lua's own words.")
                        .arg(name));
    }
}

} // namespace

bool isLuaKeyword(QStringView word) {
    static const QStringList keywords =
        QString("and break do else elseif end for function if in local nil not or repeat return then until while")
            .split(' ');
    return keywords.contains(word);
}

QString luaString(const QString& text) {
    QString literal = "'";
    for (const QChar letter : text) {
        if (letter == '\'' || letter == '\\') {
            literal += '\\';
        }
        literal += letter < ' ' ? '\\' + QString::number(letter.unicode()).rightJustified(3, '0') : QString(letter);
    }
    return literal + '\'';
}

std::optional<QString> textOfLuaString(const QString& source) {
    if (source.isEmpty() || firstLuaToken(source).kind != LuaToken::Kind::String ||
        firstLuaToken(source).text.size() != source.size()) {
        return {};
    }
    if (source[0] == '[') {
        return source.sliced(2, source.size() - 4);
    }
    QString text;
    for (qsizetype at = 1; at + 1 < source.size(); ++at) {
        if (source[at] != '\\') {
            text += source[at];
        } else if (isLuaDigit(source[at + 1])) {
            int code = 0;
            for (int digits = 0; digits < 3 && isLuaDigit(source[at + 1]); ++digits) {
                code = 10 * code + source[++at].digitValue();
            }
            text += QChar(code);
        } else {
            const qsizetype escape = QStringView(u"abfnrtv").indexOf(source[++at]);
            text += escape < 0 ? source[at] : QChar(u"\a\b\f\n\r\t\v"[escape]);
        }
    }
    return text;
}

bool isLuaOne(const QString& source) {
    return source.toDouble() == 1 || source == "TRUE";
}

QString luaValueFromTyped(const QString& typed) {
    static const QRegularExpression constant(R"(^(nil|k[A-Z][A-Z0-9]+_\w+)$)");
    if (const std::optional<QString> digits = typedDigits(typed)) {
        return withDecimalPoint(*digits);
    }
    const QString value = typed.trimmed();
    if (value.toLower() == "true" || value.toLower() == "false") {
        return value.toLower() == "true" ? "1" : "0";
    }
    const std::vector<LuaToken> tokens = luaTokens(value);
    const bool table =
        value.startsWith('{') && afterGroup(tokens, 0) == tokens.size() && tokens.back().text.end() == value.constEnd();
    return table || value.contains(constant) || textOfLuaString(value) ? value : luaString(typed);
}

QString typedFormOf(const QString& luaValue) {
    const QString text = textOfLuaString(luaValue).value_or(QString());
    const bool staysText =
        !text.isEmpty() && !text.contains('\n') && !typedDigits(text) && luaValueFromTyped(text) == luaString(text);
    return staysText ? text : luaValue;
}

EditVars::EditVars(QString source) : m_source(std::move(source)) {
    const std::vector<LuaToken> tokens = luaTokens(m_source);
    const auto startOf = [&](std::size_t token) { return tokens[token].text.begin() - m_source.constBegin(); };
    const auto endOf = [&](std::size_t token) { return startOf(token) + tokens[token].text.size(); };
    std::size_t strayFrom = 0;
    const auto closeStray = [&](std::size_t end) {
        if (strayFrom < end) {
            m_notUnderstood.append(m_source.sliced(startOf(strayFrom), endOf(end - 1) - startOf(strayFrom)));
        }
    };
    for (std::size_t at = 0; at < tokens.size();) {
        const bool assigns = at + 4 < tokens.size() && tokens[at].text == u"self" && tokens[at + 1].text == u"." &&
                             tokens[at + 2].kind == LuaToken::Kind::Word && tokens[at + 3].text == u"=" &&
                             (at == 0 || !isAnyOf(tokens[at - 1], {u",", u"."}));
        const auto end = assigns ? afterExpression(tokens, at + 4) : std::nullopt;
        if (!end) {
            at = afterGroup(tokens, at);
            continue;
        }
        closeStray(at);
        const qsizetype valueStart = startOf(at + 4);
        m_variables.push_back({tokens[at + 2].text.toString(),
                               m_source.sliced(valueStart, endOf(*end - 1) - valueStart), startOf(at), valueStart,
                               endOf(*end - 1)});
        at = strayFrom = *end + (*end < tokens.size() && tokens[*end].text == u";" ? 1 : 0);
    }
    closeStray(tokens.size());
}

const EditVars::Variable* EditVars::find(const QString& name) const {
    const auto found = std::find_if(m_variables.rbegin(), m_variables.rend(),
                                    [&](const Variable& variable) { return variable.name == name; });
    return found == m_variables.rend() ? nullptr : &*found;
}

std::optional<QString> EditVars::text(const QString& name) const {
    const Variable* variable = find(name);
    return variable ? textOfLuaString(variable->value) : std::nullopt;
}

void EditVars::set(const QString& name, const QString& value) {
    checkVariableName(name);
    const Variable* old = find(name);
    // A new one follows the last that is understood. At the very end, a comment or an open string could swallow it.
    const qsizetype to = old ? old->end : m_variables.empty() ? 0 : m_variables.back().end;
    const QString before =
        old ? m_source.first(old->valueStart) : m_source.first(to) + (to > 0 ? " self." : "self.") + name + '=';
    const QString after = m_source.sliced(to);
    const bool needsSpace = !after.isEmpty() && (to == 0 || isLuaWordLetter(after.front()));
    *this = EditVars(before + value + (needsSpace ? " " : "") + after);
    if (const Variable* made = find(name); !made || made->value != value) {
        // What follows would be read as more of the value.
        *this = EditVars(before + value + "; " + after);
    }
}

void EditVars::rename(const QString& name, const QString& newName) {
    checkVariableName(newName);
    if (newName != name && find(newName)) {
        throw Error(Tr::tr("There is a variable named '%1' already.").arg(newName));
    }
    if (const Variable* variable = find(name); variable && newName != name) {
        *this =
            EditVars(m_source.first(variable->start) + "self." + newName + '=' + m_source.sliced(variable->valueStart));
    }
}

void EditVars::remove(const QString& name) {
    static const QRegularExpression separator(R"(\G(\s*;)?\s*)");
    QString kept;
    qsizetype from = 0;
    for (const Variable& variable : m_variables) {
        if (variable.name == name) {
            kept += m_source.sliced(from, variable.start - from);
            from = std::max(variable.end, separator.match(m_source, variable.end).capturedEnd());
        }
    }
    *this = EditVars(from == m_source.size() ? kept.trimmed() : kept + m_source.sliced(from));
}

} // namespace psy
