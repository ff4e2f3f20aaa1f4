#pragma once

#include <QHash>
#include <QSet>
#include <QString>

namespace psy {

/// A name that a PLB can hold. Characters outside Latin-1 become "u" and their code, so distinct names stay distinct.
QString storableName(const QString& name);

/// Text that a user typed, with its accents composed. Throws an Error that names a character that a PLB cannot hold.
QString storableText(const QString& text);

QString withoutAccents(const QString& text);

/// Hands out names that differ from all those before, by a ".001" suffix as in Blender.
class UniqueNames {
public:
    void reserve(const QString& name) { m_taken.insert(name); }
    QString claim(const QString& name);

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_lastSuffix;
};

} // namespace psy
