#include "tests/support/packs.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "tests/support/fixtures.h"

#include <QDirIterator>

namespace psy::test {
namespace {

template <class T>
QByteArray storedNumber(std::size_t value) {
    const auto number = static_cast<T>(value);
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

QByteArray storedString16(const QByteArray& text) {
    return storedNumber<u16>(text.size() + 1) + text + '\0';
}

QByteArray storedWords(std::initializer_list<u32> words) {
    return {reinterpret_cast<const char*>(words.begin()), static_cast<qsizetype>(4 * words.size())};
}

} // namespace

QByteArray StoredPack::bytes() const {
    QByteArray out = "PPAK" + (isDiscRelease ? QByteArray() : "\xFD\xFD" + storedNumber<u16>(1));
    out += storedNumber<u16>(textures.size());
    for (const StoredTexture& texture : textures) {
        const QByteArray body =
            storedWords({0, 0, 0, 1, 0, 0, 0, 0, 0, 0}) + storedString16(texture.name) +
            storedWords({0, texture.format, texture.type, 0, texture.width, texture.height, texture.mips, 0, 0, 0, 0}) +
            texture.pixels;
        out += isDiscRelease ? body : " XT1" + storedNumber<u32>(body.size()) + body;
    }
    out += "MPAK" + storedNumber<u16>(models.size());
    for (const auto& [name, model] : models) {
        out += storedString16(name) + storedNumber<u16>(1) + storedNumber<u32>(model.size()) + model;
    }
    return out + storedNumber<u32>(0) + tail;
}

QString installPack(const QString& root, const QString& name, const QByteArray& bytes) {
    // Not through writeFile, which refuses to touch an install's own files.
    const QDir folder(root + "/WorkResource/PCLevelPackFiles");
    QFile file(folder.filePath(name + ".ppf"));
    if (!folder.mkpath(".") || !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        throw Error(file.fileName(), file.errorString());
    }
    return file.fileName();
}

void installSampleGame(const QString& root) {
    for (const QString name : {"ZZAA", "common"}) {
        installPack(root, name, readFile(samplePack().replace("ZZAA", name)));
    }
}

QString samplePack(const QString& install) {
    return dataPath(install + "/WorkResource/PCLevelPackFiles/ZZAA.ppf");
}

Level groundLevel(const Conventions& conventions) {
    Level level;
    level.conventions = conventions;
    addMesh(level, "ground", terrainGeometry(24));
    return level;
}

QMap<QString, QByteArray> filesUnder(const QString& folder) {
    QMap<QString, QByteArray> files;
    for (QDirIterator entry(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); entry.hasNext();) {
        const QString path = entry.next();
        files.insert(QDir(folder).relativeFilePath(path), readFile(path));
    }
    return files;
}

QString errorFrom(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

} // namespace psy::test
