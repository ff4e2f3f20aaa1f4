#include "core/mod/mod_record.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/mod/mod_paths.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace psy {
namespace {

constexpr QLatin1StringView modRecordName("psyedit-export.json");
constexpr QLatin1StringView modSourcesName("psyedit-mods.json");
constexpr int modRecordVersion = 2;

QJsonObject jsonIfAny(const QString& folder, const QString& name) {
    return QJsonDocument::fromJson(contentIfAny(pathUnder(folder, name))).object();
}

/// Version 1 lists only files, with MD5 hashes. A file that still has one of them is ours.
ModRecord recordFromVersion1(const QString& folder, const QJsonObject& files) {
    ModRecord record{.stem = QFileInfo(folder).fileName()};
    for (const QString& key : files.keys()) {
        const QString path = pathUnder(folder, safeRelativePath(key));
        const QByteArray bytes = QFileInfo(path).isFile() ? readFile(path) : QByteArray();
        const QString md5 = QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex());
        record.files[key] = files[key].toArray().contains(md5) ? QStringList{modFileHash(bytes)} : QStringList();
    }
    record.titleInVersion1 =
        record.files.value("mod.json").isEmpty() ? QString() : jsonIfAny(folder, "mod.json")["name"].toString();
    return record;
}

} // namespace

QString modFileHash(QByteArrayView bytes) {
    return hashText(hashOf(bytes));
}

std::optional<ModRecord> readModRecord(const QString& folder) {
    const QJsonObject json = jsonIfAny(folder, modRecordName);
    const int version = json["version"].toInt(1);
    if (!json["files"].isObject() || version > modRecordVersion) {
        return {};
    }
    const QJsonObject files = json["files"].toObject();
    if (version == 1) {
        return recordFromVersion1(folder, files);
    }
    ModRecord record{json["stem"].toString(),
                     json["levelName"].toString(),
                     {json["identity"].toString()},
                     json["bare"].toBool(),
                     json["sourceHash"].toString()};
    for (const QString& key : files.keys()) {
        record.files[key] = files[key].toVariant().toStringList();
    }
    return record;
}

void writeModRecord(const QString& folder, const ModRecord& record) {
    QJsonObject files;
    for (const auto& [key, hashes] : record.files.asKeyValueRange()) {
        files.insert(key, QJsonArray::fromStringList(hashes));
    }
    const QJsonObject json{{"version", modRecordVersion},
                           {"stem", record.stem},
                           {"levelName", record.levelName},
                           {"identity", record.identity.id},
                           {"bare", record.isBare},
                           {"sourceHash", record.sourceHash},
                           {"files", files}};
    writeFileAndFolders(pathUnder(folder, modRecordName), QJsonDocument(json).toJson());
}

QString lastSourceOf(const Game& game, const QString& folderName) {
    return jsonIfAny(game.folder(), modSourcesName).value(folderName.toLower()).toString();
}

void rememberSource(const Game& game, const QString& folderName, const QString& levelPath) {
    QJsonObject sources = jsonIfAny(game.folder(), modSourcesName);
    sources.insert(folderName.toLower(), levelPath.isEmpty() ? QString() : realPath(levelPath));
    writeFile(pathUnder(game.folder(), modSourcesName), QJsonDocument(sources).toJson());
}

} // namespace psy
