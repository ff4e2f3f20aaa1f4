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
    const QString plb = levelPath.endsWith(".bak", Qt::CaseInsensitive) ? levelPath.chopped(4) : levelPath;
    const QFileInfo level(QFileInfo(plb).isSymLink() ? realPath(plb) : plb);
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

void writeScriptText(const QString& path, QString text) {
    if (QFileInfo::exists(path) && readFile(path).contains("\r\n")) {
        text.replace("\n", "\r\n");
    }
    writeFile(path, text.toUtf8());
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

QString copyOwnScript(const QString& fromLevel, const QString& toLevel) {
    const QString from = ownScriptPath(fromLevel), to = ownScriptPath(toLevel);
    try {
        if (QFileInfo::exists(from) && !QFileInfo::exists(to)) {
            writeFile(to, readFile(from));
        } else if (QFileInfo::exists(from) && readFile(from) != readFile(to)) {
            throw Error(to, Tr::tr("It exists already, so the level now runs this script."));
        }
        return {};
    } catch (const Error& error) {
        return error.message() + ' ' +
               Tr::tr("The level's own script stayed in %1.").arg(QDir::toNativeSeparators(from));
    }
}

QString strayScriptNear(const QString& levelPath) {
    const QFileInfo own(ownScriptPath(levelPath));
    QFileInfoList scripts = own.exists() ? QFileInfoList() : own.dir().entryInfoList({"*.lua"}, QDir::Files);
    // The base name leaves out the ".old" of a script that was put aside.
    scripts.removeIf([](const QFileInfo& script) {
        return findIgnoringCase(script.path(), script.completeBaseName() + ".plb") ||
               findIgnoringCase(script.path(), script.baseName() + ".plb");
    });
    return scripts.size() == 1 ? scripts.front().filePath() : QString();
}

QString ownScriptTemplate() {
    const QString help = Tr::tr("This level's own Lua. A rule can call any function of this file.\n"
                                "These are called by themselves, if you define them:\n%1\n\n"
                                "The game has Lua 4.0:\n"
                                "    Only nil is false. There is no true or false, so use 1 and nil.\n"
                                "    Loop with \"for key, value in list do\", and count with getn(list).\n"
                                "    Variables that functions share must be global.\n\n"
                                "For example:")
                             .arg("    " + QStringList(ownScriptHooks.begin(), ownScriptHooks.end()).join(", "));
    const QString example = "\n\nfunction onPostBeginLevel(level)\n    PrintMessage('Hello')\nend";
    return QString("-- " + help + example).replace("\n", "\n-- ").replace("-- \n", "--\n") + '\n';
}

QString emptyFunction(const QString& name) {
    return "function " + name + "(level)\n    \nend\n";
}

void checkFunctionName(const QString& name) {
    const std::string text = name.toStdString();
    if (const lua4::Token first = lua4::tokensOf(text).front();
        first.kind != lua4::Token::Kind::Name || first.text != text) {
        throw Error(Tr::tr("'%1' cannot name a function. Use plain letters, digits and _, start with a letter, and "
                           "avoid Lua's own words.")
                        .arg(name));
    }
}

int lineOfFunction(const QString& text, const QString& name) {
    const std::string source = text.toLatin1().toStdString(), word = name.toStdString();
    const std::vector<lua4::Token> tokens = lua4::tokensOf(source);
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        const std::array three{tokens[at].text, tokens[at + 1].text, tokens[at + 2].text};
        const bool isGlobal = at == 0 || (tokens[at - 1].text != "." && tokens[at - 1].text != "local");
        if (isGlobal &&
            (three == decltype(three){"function", word, "("} || three == decltype(three){word, "=", "function"})) {
            return tokens[at].line;
        }
    }
    return 0;
}

} // namespace psy
