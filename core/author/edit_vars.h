#pragma once

#include <QStringList>
#include <optional>
#include <vector>

namespace psy {

bool isLuaKeyword(QStringView word);

/// Any text as a Lua 4 string literal.
QString luaString(const QString& text);
/// The text of a literal. Nothing if `source` is anything but one string.
std::optional<QString> textOfLuaString(const QString& source);

/// Whether a value is 1, which the game takes for yes.
bool isLuaOne(const QString& source);

/// The Lua for what a user typed as a value: a number (with a point or a comma), nil, a table, a game constant such as
/// kPOWER_ALL or a quoted string as it is, true and false as 1 and 0, and anything else as text. Throws for a number
/// whose comma is not clear, as the number fields do.
QString luaValueFromTyped(const QString& typed);
/// The way back, for showing a value: a string loses its quotes, unless typing it so would make it something else.
QString typedFormOf(const QString& luaValue);

/// An entity's edit variables: Lua assignments such as `self.meshName='Levels/x.plb' self.startCollidee=0`.
/// Changes touch only the characters of their own assignment, so the rest stays as it is, understood or not.
class EditVars {
public:
    struct Variable {
        QString name;
        /// Lua source.
        QString value;
        qsizetype start, valueStart, end;
    };

    explicit EditVars(QString source = {});

    const QString& source() const { return m_source; }
    const std::vector<Variable>& variables() const { return m_variables; }
    /// The stretches that are neither assignments nor comments.
    const QStringList& notUnderstood() const { return m_notUnderstood; }

    /// The last assignment to that name, which is the one that counts, or null.
    const Variable* find(const QString& name) const;
    /// The value if it is a string.
    std::optional<QString> text(const QString& name) const;

    /// These throw an Error if a name is no Lua identifier.
    void set(const QString& name, const QString& value);
    void rename(const QString& name, const QString& newName);
    void remove(const QString& name);

private:
    QString m_source;
    std::vector<Variable> m_variables;
    QStringList m_notUnderstood;
};

} // namespace psy
