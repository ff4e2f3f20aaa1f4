#include "core/install/extract.h"

#include "core/animation/serializer.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/names.h"
#include "core/install/game.h"
#include "core/level/texture_edits.h"

namespace psy {
namespace {

class ExtractionFolder {
public:
    ExtractionFolder(const QString& folder, QStringList& notes) : m_folder(folder), m_notes(notes) {}

    /// Two entries of one name, whatever its case, get a file each.
    void write(const QString& storedStem, const QString& extension, const QByteArray& bytes) {
        const QString stem = safeRelativePath(storedStem);
        const QString unique = m_names.claim((extension + stem).toLower()).sliced(extension.size());
        const QString path = m_folder.filePath((unique == stem.toLower() ? stem : unique) + extension);
        if (!QFileInfo::exists(path)) {
            writeFileAndFolders(path, bytes);
        } else if (readFile(path) != bytes) {
            m_notes.append(Error(path, Tr::tr("It is there already with other content, and was kept.")).message());
        }
    }

    void write(const QString& storedPath, const QByteArray& bytes) {
        const QString path = safeRelativePath(storedPath);
        const qsizetype extension = QFileInfo(path).suffix().size();
        const qsizetype stem = extension == 0 ? path.size() : path.size() - extension - 1;
        write(path.first(stem), path.sliced(stem), bytes);
    }

private:
    QDir m_folder;
    QStringList& m_notes;
    UniqueNames m_names;
};

QString extractedStem(const Pack& pack, const PackTexture& entry) {
    if (entry.name.isEmpty()) {
        return QString("unnamed/%1").arg(entry.offset);
    }
    const bool isOtherLanguage = entry.language > PackTexture::english && pack.findTexture(entry.name) != &entry;
    return (isOtherLanguage ? QString("language%1/").arg(entry.language) : QString()) + textureKey(entry.name);
}

} // namespace

QString Extraction::summary(const QString& folder) const {
    if (scenes + textures == 0) {
        return Tr::tr("Extracted to %1. Files: %2.").arg(QDir::toNativeSeparators(folder), QString::number(files));
    }
    return Tr::tr("Extracted to %1. Scenes: %2. Textures: %3.")
        .arg(QDir::toNativeSeparators(folder), QString::number(scenes), QString::number(textures));
}

Extraction extractPack(const Pack& pack, const QString& folder, const Progress& progress) {
    Extraction done;
    ExtractionFolder out(folder, done.notes);
    for (const PackScene& scene : pack.allScenes()) {
        progress.report(0);
        const bool hasExtension = scene.name.endsWith(".plb", Qt::CaseInsensitive);
        out.write(scene.name.chopped(hasExtension ? 4 : 0), ".plb", scene.bytes);
        ++done.scenes;
        if (!scene.scene) {
            done.notes.append(Tr::tr("'%1' was written, but cannot be opened: %2").arg(scene.name, scene.problem));
        }
    }
    std::vector<const PackTexture*> entries;
    for (const PackTexture& entry : pack.index().textures) {
        entries.push_back(&entry);
    }
    // The texture that a scene would be given keeps the plain name.
    std::ranges::stable_partition(entries, [&](const auto* entry) { return pack.findTexture(entry->name) == entry; });
    for (const PackTexture* entry : entries) {
        progress.report(static_cast<float>(done.textures) / static_cast<float>(entries.size()));
        if (!entry->problem.isEmpty()) {
            done.notes.append(Tr::tr("texture '%1': %2").arg(entry->name, entry->problem));
            continue;
        }
        int number = 0;
        for (const Texture::Frame& frame : pack.texture(*entry).frames) {
            const QString suffix = ++number > 1 ? QString("_frame%1").arg(number) : QString();
            out.write(extractedStem(pack, *entry) + suffix, ".dds", writeDds(frame));
        }
        ++done.textures;
    }
    if (!pack.index().problem.isEmpty()) {
        done.notes.append(Error(pack.path(), pack.index().problem).message());
    }
    return done;
}

Extraction extractPackage(const Package& package, const QString& folder, const Progress& progress) {
    Extraction done;
    ExtractionFolder out(folder, done.notes);
    for (const FilePart& file : package.files()) {
        progress.report(static_cast<float>(done.files++) / static_cast<float>(package.files().size()));
        out.write(file.innerPath, file.read());
    }
    return done;
}

Extraction extractAnimationIndex(const QString& path, const QString& folder, const Progress& progress) {
    const QByteArray bytes = readFile(path, maxAnimationBytes);
    const Apf apf = namingFile(path, [&] { return readApf(bytes); });
    const std::optional<Game> game = installRoot(path) ? std::optional(Game(path)) : std::nullopt;
    const Package* package = game ? game->package() : nullptr;
    Extraction done;
    ExtractionFolder out(folder, done.notes);
    for (const Apf::Stub& stub : apf.stubs) {
        progress.report(static_cast<float>(&stub - apf.stubs.data()) / static_cast<float>(apf.stubs.size()));
        const QString key = gamePathKey(stub.path.text);
        if (const FilePart* jan = package ? package->find(key) : nullptr) {
            out.write(key, jan->read());
            ++done.files;
        } else {
            done.notes.append(Tr::tr("'%1' is not in a %2 around this index.").arg(stub.path.text, Package::usualName));
        }
        for (const Apf::Chunk& chunk : stub.chunks) {
            out.write(key.section('.', 0, -2), chunk.tag == Apf::Chunk::eveTag ? ".eve" : ".pba",
                      QByteArrayView(chunk.bytes).toByteArray());
            ++done.files;
        }
    }
    return done;
}

} // namespace psy
