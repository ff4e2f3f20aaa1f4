#include "core/logic/own_script.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/logic/lua/lexer.h"
#include "core/logic/lua/lua4.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace psy {

QString ownScriptPath(const QString& levelPath) {
    if (levelPath.isEmpty()) {
        return {};
    }
    const QFileInfo level(levelPath);
    const QString name = level.completeBaseName() + ".lua";
    return findIgnoringCase(level.path(), name).value_or(level.dir().filePath(name));
}

QString readScriptText(const QString& path) {
    const QByteArray bytes = readFile(path, maxLuaBytes);
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    // A script that comes from the game is Latin-1.
    if (decoder.hasError()) {
        text = QString::fromLatin1(bytes);
    }
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

QByteArray scriptForGame(const QString& file, const QString& text) {
    const QString composed = text.normalized(QString::NormalizationForm_C);
    QByteArray bytes = composed.toLatin1();
    for (const lua4::Token& token : lua4::tokensOf({bytes.constData(), static_cast<std::size_t>(bytes.size())})) {
        const QStringView typed =
            QStringView(composed).sliced(token.text.data() - bytes.constData(), std::ssize(token.text));
        const auto foreign = std::ranges::find_if(typed, [](QChar letter) { return letter.unicode() > 0xFF; });
        if (foreign != typed.end() && token.kind != lua4::Token::Kind::Comment) {
            const qsizetype at = foreign - composed.constData();
            throw LuaError(file, static_cast<int>(QStringView(composed).first(at).count('\n')) + 1,
                           Tr::tr("The game reads only Latin-1 text, which has no '%1'.")
                               .arg(composed.mid(at, foreign->isHighSurrogate() ? 2 : 1)));
        }
    }
    return bytes;
}

std::optional<OwnScript> readOwnScript(const QString& levelPath) {
    const QString path = ownScriptPath(levelPath);
    if (path.isEmpty() || !QFileInfo::exists(path)) {
        return {};
    }
    const QString shownPath = QDir::toNativeSeparators(path);
    const QByteArray text = scriptForGame(shownPath, readScriptText(path));
    return OwnScript{path, text, compileLua4(shownPath, text).functions.keys()};
}

} // namespace psy
