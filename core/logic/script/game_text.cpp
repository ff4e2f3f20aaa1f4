#include "core/logic/script/game_text.h"

#include "core/base/error.h"
#include "core/base/names.h"

#include <vector>

namespace psy {
namespace {

QString latin1Equivalent(char32_t code) {
    static const std::vector<std::pair<QString, QString>> plain{
        {"‘’‚‛′ʼ", "'"}, {"“”„‟″", "\""}, {"‐‑‒–—―−", "-"}, {"‹", "<"},  {"›", ">"},  {"•", "·"},
        {"⁄", "/"},      {"→", "->"},     {"←", "<-"},      {"œ", "oe"}, {"Œ", "OE"}, {"€", "EUR"},
        {"ł", "l"},      {"Ł", "L"},      {"đ", "d"},       {"Đ", "D"},  {"ı", "i"},  {"\u2028\u2029", "\n"}};
    QString letter = QString::fromUcs4(&code, 1);
    const QChar::Category category = QChar::category(code);
    if (category == QChar::Other_Control && code != '\n') {
        return " ";
    }
    if (code <= 0xFF) {
        return letter;
    }
    for (const auto& [letters, equivalent] : plain) {
        if (letters.contains(letter)) {
            return equivalent;
        }
    }
    if (category == QChar::Other_Format) {
        return {};
    }
    const QString simpler = withoutAccents(letter.normalized(QString::NormalizationForm_KC));
    if (simpler == letter) {
        throw Error(Tr::tr("The game has only Latin-1 text, which has no '%1'.").arg(letter));
    }
    return gameText(simpler);
}

} // namespace

QString gameText(const QString& text) {
    QString converted;
    for (const char32_t code :
         text.normalized(QString::NormalizationForm_C).replace("\r\n", "\n").replace('\r', '\n').toUcs4()) {
        converted += latin1Equivalent(code);
    }
    return converted;
}

QString gameMessage(const QString& text) {
    return gameText(text).replace('/', '|');
}

QString savedKeyPart(const QString& text) {
    return QString::fromLatin1(text.toUtf8().toPercentEncoding({}, "-._~", '_'));
}

} // namespace psy
