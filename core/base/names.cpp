#include "core/base/names.h"

#include "core/base/error.h"

#include <QRegularExpression>

namespace psy {

QString storableName(const QString& name) {
    QString stored;
    for (const uint code : name.normalized(QString::NormalizationForm_C).toUcs4()) {
        if (code > 0 && code <= 0xFF) {
            stored += QChar(code);
        } else {
            stored += 'u' + QString::number(code, 16).toUpper().rightJustified(4, '0');
        }
    }
    return stored;
}

QString storableText(const QString& text) {
    QString composed = text.normalized(QString::NormalizationForm_C);
    for (const char32_t code : composed.toUcs4()) {
        if (code == 0 || code > 0xFF) {
            throw Error(Tr::tr("A PLB holds only Latin-1 text, which has no '%1'.").arg(QString::fromUcs4(&code, 1)));
        }
    }
    return composed;
}

QString withoutAccents(const QString& text) {
    return text.normalized(QString::NormalizationForm_D).removeIf([](QChar letter) {
        return letter.category() == QChar::Mark_NonSpacing;
    });
}

QString UniqueNames::claim(const QString& name) {
    static const QRegularExpression suffix(R"(\.\d{3,}$)");
    QString free = name;
    if (m_taken.contains(free)) {
        const QString stem = QString(name).remove(suffix);
        int& last = m_lastSuffix[stem];
        do {
            free = stem + '.' + QString::number(++last).rightJustified(3, '0');
        } while (m_taken.contains(free));
    }
    m_taken.insert(free);
    return free;
}

} // namespace psy
