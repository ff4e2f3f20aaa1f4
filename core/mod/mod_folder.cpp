#include "core/mod/mod_folder.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/mod/mod_text.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace psy {
namespace {

/// Marks a folder as ours, and lists for each file the hashes of what we may have written there.
constexpr QLatin1StringView modRecordName("psyedit-export.json");
constexpr QLatin1StringView f3Heading("-- Set by PsyEdit\n");

/// Follows the letter case of the part that exists, so that Linux never gets two folders that are one to the game.
QString pathUnder(QString folder, const QString& relativePath) {
    for (const QString& part : relativePath.split('/')) {
        folder = findIgnoringCase(folder, part).value_or(folder + '/' + part);
    }
    return folder;
}

QString contentHash(const QByteArray& bytes) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex());
}

QByteArray contentIfAny(const QString& path) {
    return QFileInfo::exists(path) ? readFile(path) : QByteArray();
}

QJsonObject readModRecord(const QString& folder) {
    const QJsonValue files = QJsonDocument::fromJson(contentIfAny(pathUnder(folder, modRecordName)))["files"];
    if (!files.isObject() && QFileInfo::exists(folder) &&
        !QDir(folder).isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden)) {
        throw Error(folder, Tr::tr("This mod folder was not made by PsyEdit, so it is left alone. Give the level "
                                   "another name, or move the folder away."));
    }
    return files.toObject();
}

void writeModRecord(const QString& folder, const QJsonObject& files) {
    writeFileAndFolders(pathUnder(folder, modRecordName), QJsonDocument(QJsonObject{{"files", files}}).toJson());
}

QString f3ScriptPath(const Game& game) {
    return pathUnder(game.folder(), "astralathe_lua.lua");
}

QByteArray f3Script(const QString& levelName) {
    return (f3Heading + loadCommand(levelName) + '\n').toLatin1();
}

} // namespace

QString modFolderPath(const Game& game, const QString& folder) {
    return pathUnder(game.folder(), "ModResource/" + folder);
}

void writeModFolder(const QString& path, const ModFiles& files, Notes& notes) {
    const QJsonObject before = readModRecord(path);
    QJsonObject during = before;
    QJsonObject after;
    QStringList changed;
    for (const auto& [relative, bytes] : files.asKeyValueRange()) {
        const QString key = relative.toLower();
        const QString file = pathUnder(path, relative);
        const QString hash = contentHash(bytes);
        QJsonArray ours = before[key].toArray();
        after.insert(key, QJsonArray{hash});
        const bool exists = QFileInfo::exists(file);
        const QByteArray present = contentIfAny(file);
        if (exists && present == bytes) {
            continue;
        }
        if (!exists || ours.contains(contentHash(present))) {
            changed.append(relative);
            ours.append(hash);
            during.insert(key, ours);
        } else if (key.endsWith(".plb")) {
            throw Error(file, Tr::tr("It was changed after the last export, so it is not overwritten. Move it out of "
                                     "the mod's folder, or give the level another name."));
        } else {
            after.insert(key, ours);
            notes.append(
                Error(file, Tr::tr("You have changed it, so it was kept. Delete it to get a new one.")).message());
        }
    }
    // An export that is cut short leaves files of both versions, and the next one must know them all as ours.
    writeModRecord(path, during);
    for (const QString& relative : changed) {
        writeFileAndFolders(pathUnder(path, relative), files[relative]);
    }
    for (const QString& key : before.keys()) {
        const QString file = pathUnder(path, safeRelativePath(key));
        if (!after.contains(key) && QFileInfo(file).isFile() &&
            before[key].toArray().contains(contentHash(readFile(file)))) {
            QFile::remove(file);
        }
    }
    writeModRecord(path, after);
}

void turnModOn(const Game& game, const QString& folder) {
    const QString path = pathUnder(game.folder(), "astralathe_mods.txt");
    const QByteArray before = contentIfAny(path);
    if (const QByteArray after = namingFile(path, [&] { return withModTurnedOn(before, folder); }); after != before) {
        writeFile(path, after);
    }
}

bool isF3Level(const Game& game, const QString& levelName) {
    return contentIfAny(f3ScriptPath(game)) == f3Script(levelName);
}

std::optional<QString> setF3Level(const Game& game, const QString& levelName) {
    static const QRegularExpression ours(R"(\A)" + f3Heading + R"(LoadNewLevel\('\w+'\)\n\z)");
    const QString path = f3ScriptPath(game);
    const QByteArray before = contentIfAny(path);
    std::optional<QString> copy;
    if (!before.isEmpty() && !QString::fromLatin1(before).contains(ours)) {
        copy = path + ".bak";
        for (int number = 2; QFileInfo::exists(*copy) && readFile(*copy) != before; ++number) {
            copy = path + ".bak" + QString::number(number);
        }
        writeFile(*copy, before);
    }
    writeFile(path, f3Script(levelName));
    return copy;
}

} // namespace psy
