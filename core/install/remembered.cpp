#include "core/install/remembered.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/platform.h"

#include <spdlog/spdlog.h>

#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>

namespace psy {
namespace {

constexpr int digestBytes = 16;

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

/// Changes with any of the files, and with the program that drew the conclusions.
QByteArray stampOfFiles(const QStringList& files) {
    QByteArray listing;
    QDataStream stream(&listing, QIODevice::WriteOnly);
    stream << PSYEDIT_VERSION;
    for (const QString& path : files) {
        const QFileInfo file(path);
        stream << file.fileName() << file.size() << file.isReadable() << file.lastModified().toMSecsSinceEpoch();
    }
    return listing;
}

} // namespace

QByteArray rememberedAnswer(const Game& game, const QString& topic, const QStringList& files,
                            const std::function<QByteArray()>& learn) {
    const QByteArray stamp = stampOfFiles(files);
    const QString path =
        QDir(userFolder()).filePath("installs/" + digestOf(game.folder().toUtf8()).toHex() + '.' + topic);
    // The file is the answer and then a digest of it and the stamp, so one that is stale or damaged is never used.
    QFile file(path);
    const QByteArray stored = file.open(QIODevice::ReadOnly) ? file.read(4096) : QByteArray();
    file.close();
    QByteArray answer = stored.left(stored.size() - digestBytes);
    if (digestOf(answer + stamp) != stored.right(digestBytes)) {
        answer = learn();
        try {
            writeFileAndFolders(path, answer + digestOf(answer + stamp));
        } catch (const Error& error) { // It only means learning it again.
            spdlog::debug("{}", error.what());
        }
    }
    return answer;
}

} // namespace psy
