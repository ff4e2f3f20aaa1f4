#include "core/base/files.h"

#include "core/base/error.h"
#include "core/base/platform.h"
#include "core/base/system_files.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QRegularExpression>

namespace psy {

namespace {

/// Unlike QFileInfo::isRoot, also true of a drive that is not there.
bool isTop(const QFileInfo& place) {
    return place.isRoot() || place.absolutePath() == place.absoluteFilePath();
}

void openForReading(QFile& file, qint64 maxBytes) {
    if (const QFileInfo info(file); info.exists() && !info.isFile()) {
        throw Error(file.fileName(), Tr::tr("This is not a file."));
    }
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw Error(file.fileName(), Tr::tr("It cannot be read: %1").arg(file.errorString()));
    }
    if (file.size() > maxBytes) {
        throw Error(file.fileName(), Tr::tr("It is larger than the limit of %1 MB.").arg(maxBytes >> 20));
    }
}

} // namespace

QByteArray readFile(const QString& path, qint64 maxBytes) {
    QFile file(path);
    openForReading(file, maxBytes);
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError) {
        throw Error(path, Tr::tr("It cannot be read: %1").arg(file.errorString()));
    }
    return bytes;
}

void viewFile(const QString& path, const std::function<void(QByteArrayView, const ByteSink&)>& use) {
    QFile file(path);
    openForReading(file, limits::fileBytes);
    if (const uchar* mapped = file.handle() < 0 ? nullptr : file.map(0, file.size())) {
        use({mapped, file.size()}, releaseMappedPages);
    } else {
        use(readFile(path), {});
    }
}

bool isGamePath(const QString& path) {
    QFileInfo place(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    while (!place.exists() && !isTop(place)) {
        place = QFileInfo(place.path());
    }
    for (place = QFileInfo(realPath(place.filePath())); place.exists() && !place.isRoot();
         place = QFileInfo(place.path())) {
        const QString name = place.fileName().toLower();
        if ((name == "workresource" || name == "native_assets") &&
            findIgnoringCase(place.path(), "WorkResource/PCLevelPackFiles")) {
            return true;
        }
    }
    return false;
}

namespace {

void refuseGamePath(const QString& path) {
    if (isGamePath(path)) {
        throw Error(path,
                    Tr::tr("This is among the game's own files, which are never changed. Choose another folder."));
    }
}

void throwIfFailed(const QString& path, const system_files::Failure& failure) {
    if (!failure.isEmpty()) {
        throw Error(path, Tr::tr("It cannot be written: %1").arg(failure));
    }
}

} // namespace

void checkWritable(const QString& path) {
    refuseGamePath(path);
    const QFileInfo file(path);
    if (file.exists() && !file.isFile()) {
        throw Error(path, Tr::tr("This is not a file."));
    }
    if (file.exists() && !file.isWritable()) {
        throw Error(path,
                    Tr::tr("It is read-only, or lies on a disk that is. Save it under another name or elsewhere."));
    }
}

void replaceFile(const QString& from, const QString& to) {
    throwIfFailed(to, system_files::rename(from, to));
}

void removeFile(const QString& path) {
    const system_files::Failure failure = system_files::remove(path);
    throwIfFailed(path, QFileInfo::exists(path) ? failure : QString());
}

void linkOrCopyFile(const QString& from, const QString& to) {
    if (!system_files::hardLink(realPath(from), to)) {
        viewFile(from, [&](QByteArrayView bytes, const ByteSink&) { writeFile(to, bytes); });
    }
}

QString realPath(const QString& path) {
    const QFileInfo file(path);
    if (file.exists() || path.isEmpty() || isTop(file)) {
        return file.exists() ? system_files::asSpelledOnDisk(file.canonicalFilePath()) : path;
    }
    return QDir(realPath(file.absolutePath())).filePath(file.fileName());
}

void writeFile(const QString& path, const std::function<void(const ByteSink&)>& produce) {
    checkWritable(path);
    system_files::Replacement replacement(path);
    throwIfFailed(path, replacement.open());
    QFileDevice& file = replacement.file();
    constexpr qsizetype batchBytes = 1 << 20;
    QByteArray batch;
    const auto flush = [&](QByteArrayView bytes) {
        if (file.write(bytes.data(), bytes.size()) != bytes.size()) {
            throwIfFailed(path, qt_error_string()); // Qt loses the cause, which the system still has.
        }
        startWriteBack(file.handle());
    };
    produce([&](QByteArrayView piece) {
        if (batch.size() + piece.size() > batchBytes) {
            flush(batch);
            batch.resize(0);
        }
        if (piece.size() > batchBytes) {
            flush(piece);
        } else {
            batch.append(piece);
        }
    });
    flush(batch);
    throwIfFailed(path, replacement.commit());
}

void writeFile(const QString& path, QByteArrayView bytes) {
    writeFile(path, [&](const ByteSink& sink) { sink(bytes); });
}

void writeFileAndFolders(const QString& path, QByteArrayView bytes) {
    refuseGamePath(path);
    const QString folder = QFileInfo(path).absolutePath();
    if (!QDir().mkpath(folder)) {
        const QString cause = qt_error_string();
        throw Error(folder, Tr::tr("The folder cannot be made: %1").arg(cause));
    }
    writeFile(path, bytes);
}

QString fileStamp(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() ? QString("%1 %2").arg(file.lastModified().toMSecsSinceEpoch()).arg(file.size()) : QString();
}

QString safeRelativePath(const QString& storedPath) {
    static const QRegularExpression slash(R"([/\\])");
    static const QRegularExpression refused(R"([\x00-\x1f<>:"|?*]|[. ]$)");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d) *(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    QStringList parts;
    for (QString part : storedPath.split(slash, Qt::SkipEmptyParts)) {
        const bool isDrive = parts.isEmpty() && part.size() == 2 && part[1] == ':';
        if (!isDrive && part != "." && part != "..") {
            part.replace(refused, "_");
            parts.append(part.contains(device) ? '_' + part : part);
        }
    }
    return parts.isEmpty() ? QStringLiteral("_") : parts.join('/');
}

std::optional<QString> findIgnoringCase(const QString& folder, const QString& relativePath) {
    const QString relative = QString(relativePath).replace('\\', '/');
    if (QString exact = QDir(folder).filePath(relative); QFileInfo::exists(exact)) {
        return exact;
    }
    const QString first =
        relative.section('/', 0, 0, QString::SectionSkipEmpty).normalized(QString::NormalizationForm_C);
    const QString rest = relative.section('/', 1, -1, QString::SectionSkipEmpty);
    for (const QString& entry : QDir(folder).entryList(QDir::AllEntries | QDir::Hidden)) {
        if (entry.normalized(QString::NormalizationForm_C).compare(first, Qt::CaseInsensitive) == 0) {
            const QString path = QDir(folder).filePath(entry);
            if (auto found = rest.isEmpty() ? path : findIgnoringCase(path, rest)) {
                return found;
            }
        }
    }
    return {};
}

} // namespace psy
