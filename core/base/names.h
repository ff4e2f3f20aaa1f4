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

/// For names in files, which a ".001" keeps apart as in Blender. Nodes are named by core/level/node_names.h.
class UniqueNames {
public:
    void reserve(const QString& name) { m_taken.insert(name); }
    QString claim(const QString& name);

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_lastSuffix;
};

} // namespace psy
