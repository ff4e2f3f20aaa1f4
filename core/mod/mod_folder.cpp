#include "core/mod/mod_folder.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/mod/mod_paths.h"

namespace psy {
namespace {

void removeFormerFile(const QString& folder, const QString& key, const QStringList& ours, Notes& notes) {
    const QString file = pathUnder(folder, safeRelativePath(key));
    if (!QFileInfo(file).isFile()) {
        return;
    }
    if (ours.contains(modFileHash(readFile(file)))) {
        QFile::remove(file);
    } else {
        notes.append(
            Error(file, Tr::tr("The mod no longer uses it, but you have changed it, so it was kept.")).message());
    }
}

} // namespace

QStringList writeModFolder(const QString& folder, const ModRecord& record, const ModFiles& files, Notes& notes) {
    ModRecord during = record;
    ModRecord after = record;
    after.files.clear();
    QStringList changed;
    QStringList kept;
    for (const auto& [relative, bytes] : files.asKeyValueRange()) {
        const QString key = relative.toLower();
        const QString file = pathUnder(folder, relative);
        const QString hash = modFileHash(bytes);
        const QStringList ours = record.files.value(key);
        after.files[key] = {hash};
        const bool exists = QFileInfo::exists(file);
        const QByteArray present = contentIfAny(file);
        if (exists && present == bytes) {
            continue;
        }
        if (!exists || ours.contains(modFileHash(present))) {
            changed.append(relative);
            during.files[key].append(hash);
        } else if (key.endsWith(".plb")) {
            throw Error(file, Tr::tr("It was changed after the last export, so it is not overwritten. Move it out of "
                                     "the mod's folder, or give the level another name."));
        } else {
            after.files[key] = ours;
            kept.append(relative);
            notes.append(
                Error(file, Tr::tr("You have changed it, so it was kept. Delete it to get a new one.")).message());
        }
    }
    // An export that is cut short leaves files of both versions, and the next one must know them all as ours.
    writeModRecord(folder, during);
    for (const QString& relative : changed) {
        writeFileAndFolders(pathUnder(folder, relative), files[relative]);
    }
    for (const auto& [key, ours] : record.files.asKeyValueRange()) {
        if (!after.files.contains(key)) {
            removeFormerFile(folder, key, ours, notes);
        }
    }
    writeModRecord(folder, after);
    return kept;
}

} // namespace psy
