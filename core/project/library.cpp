#include "core/project/library.h"

#include "core/author/cutter.h"
#include "core/author/prefabs/overrides.h"
#include "core/author/prefabs/part_keys.h"
#include "core/author/prefabs/prefab_edits.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/names.h"
#include "core/base/platform.h"
#include "core/exchange/import.h"
#include "core/level/copy_edits.h"
#include "core/level/identity.h"
#include "core/level/queries.h"
#include "core/level/spreading.h"
#include "core/level/structure_edits.h"
#include "core/level/transform_edits.h"
#include "core/project/level_file.h"
#include "core/project/open_level.h"

#include <QDirIterator>

namespace psy {
namespace {

constexpr QLatin1StringView libraryFolderKey("library/folder");
/// The starters lie with the sample, whose textures they use.
constexpr QLatin1StringView sampleFolder(":/sample");

std::vector<LibraryFile> starterFiles() {
    const auto starter = [](const char* name, const QString& label, const QString& description) {
        return LibraryFile{QString("%1/prefabs/%2.plb").arg(sampleFolder, name), label, description, {}, true};
    };
    return {starter("lamp_post", Tr::tr("Lamp post"), Tr::tr("With its light")),
            starter("fence", Tr::tr("Fence"), Tr::tr("One length, for an array along a path")),
            starter("crate_stack", Tr::tr("Crate stack"), Tr::tr("Three copies of one crate")),
            starter("window", Tr::tr("Window frame"), Tr::tr("Cuts the wall that it is put on")),
            starter("door", Tr::tr("Doorway with door"), Tr::tr("Cuts its wall, and opens for Raz")),
            starter("pine", Tr::tr("Pine tree"), Tr::tr("Only its trunk is solid")),
            starter("bench", Tr::tr("Bench"), Tr::tr("Planks on two logs")),
            starter("campfire", Tr::tr("Campfire"), Tr::tr("An array of stones round a light"))};
}

/// noNode unless it is all that the level has.
NodeId onlyCopyIn(const Level& level) {
    const NodeIds& tops = *level[rootNode].children;
    return tops.size() == 1 && isPrefabCopy(&level[tops.front()]) ? tops.front() : noNode;
}

void dropImportLinks(Level& level) {
    for (const ImportLink& link : level.components.get<ImportLinks>().files) {
        removeLink(level, link.id);
    }
}

void makeWholeFilePrefab(Level& level, const QString& path) {
    if (level[rootNode].children->empty()) {
        throw Error(Tr::tr("It holds nothing to place."));
    }
    quint64 hash = 0;
    viewFile(path, [&](QByteArrayView bytes, const ByteSink&) { hash = hashOf(bytes); });
    const Level before = level;
    const NodeId top = makePrefab(level, NodeIds(*level[rootNode].children));
    const QString name = QFileInfo(path).completeBaseName();
    level.edit(top).setName(storableName(name));
    level.edit(top).components.set(PrefabCopy{hashText(hash), name});
    for (const NodeId part : directParts(level, top)) {
        hash = hashOf("next part", hash);
        level.edit(part).components.set(PrefabPart{partIdFrom(hash)});
    }
    settleAlone(before, level);
}

/// Empty if there is no such file, or it holds none or cannot be read.
QString prefabInFile(const QString& path) {
    try {
        Notes ignored;
        const Level level = readLevelFile(path, ignored);
        return onlyCopyIn(level) == noNode ? QString() : prefabOf(level[onlyCopyIn(level)]).prefab;
    } catch (const Error&) {
        return {};
    }
}

/// What is true only of this one copy, where it stands, is no part of the file.
void forgetSurroundings(Level& level, NodeId copy) {
    for (const OverriddenValue& value : overriddenValues(level, std::array{copy})) {
        if (isOwnValue(level, value.node, copy, value.variable)) {
            setOverride(level, value.node, value.variable, nextOwnerInwards(level, value.node, copy));
        }
    }
    keepChangesIn(level, copy, noNode);
    level.edit(copy).hidden = level.edit(copy).locked = false;
    for (const NodeId id : nodesUnder(level, std::array{copy})) {
        if (Cutter cutter = level[id].components.get<Cutter>(); isCutter(&level[id])) {
            for (auto* list : {&cutter.only, &cutter.spares}) {
                std::erase_if(*list, [&](const NodeRef& ref) { return !level.find(ref.id); });
            }
            level.edit(id).components.set(cutter);
        }
    }
}

Affine rigidFrameOf(const Level& level, NodeId copy) {
    Affine frame = worldTransform(level, level[copy].parent) * frameOf(level, copy);
    frame.linear() = decompose(frame.linear()).rotation;
    return frame;
}

} // namespace

QString defaultLibraryFolder() {
    return userFolder() + "/library";
}

QString libraryFolder() {
    const QString chosen = userSettings().value(libraryFolderKey).toString();
    return chosen.isEmpty() ? defaultLibraryFolder() : chosen;
}

void setLibraryFolder(const QString& folder) {
    userSettings().setValue(libraryFolderKey, folder);
}

LibraryListing listLibrary(const QString& folder, const Progress& progress) {
    constexpr int mostEntries = 50'000, mostFolders = 200;
    const QStringList endings = modelExtensions() << "plb";
    LibraryListing listing;
    if (QFileInfo(folder).isDir()) {
        listing.folders.append(folder);
    }
    QDirIterator entries(folder, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
    for (int seen = 0; entries.hasNext() && seen < mostEntries && listing.files.size() < LibraryListing::mostFiles;
         ++seen) {
        progress.report(0);
        const QFileInfo info = entries.nextFileInfo();
        if (info.isDir() && listing.folders.size() < mostFolders) {
            listing.folders.append(info.filePath());
        } else if (info.isFile() && endings.contains(info.suffix(), Qt::CaseInsensitive)) {
            const QString subfolder = QDir(folder).relativeFilePath(info.filePath()).section('/', 0, -2);
            listing.files.push_back({info.filePath(), info.completeBaseName(),
                                     info.suffix().toUpper() + (subfolder.isEmpty() ? QString() : " · " + subfolder),
                                     fileStamp(info.filePath()) + fileStamp(sideFilePath(info.filePath()))});
        }
    }
    listing.isComplete = !entries.hasNext();
    std::ranges::sort(listing.files, {},
                      [](const LibraryFile& file) { return std::pair(file.label.toLower(), file.path); });
    std::ranges::copy(starterFiles(), std::back_inserter(listing.files));
    return listing;
}

Level readLibraryFile(const QString& path, const Game* game, Notes& notes, const Progress& progress) {
    const std::vector<LibraryFile> starters = starterFiles();
    const auto starter = std::ranges::find(starters, path, &LibraryFile::path);
    const bool isStarter = starter != starters.end();
    Notes ofMissingTextures;
    Level level = openLevel(path, isStarter ? nullptr : game, isStarter ? ofMissingTextures : notes, progress);
    if (isStarter) {
        findTextures(level, sampleFolder, nullptr);
        renamePrefab(level, onlyCopyIn(level), starter->label);
    }
    dropImportLinks(level);
    if (onlyCopyIn(level) == noNode) {
        namingFile(path, [&] { makeWholeFilePrefab(level, path); });
    }
    return level;
}

NodeId placeFromLibrary(Level& level, NodeId near, const Level& source, const Affine& place) {
    const NodeId copy = graft(level, near, source).front();
    transformNodes(level, std::array{copy}, place * Eigen::Translation3f(-frameOf(level, copy).translation()));
    return copy;
}

QString libraryPathFor(const QString& folder, const QString& name) {
    constexpr int longest = 100;
    QString base = name.normalized(QString::NormalizationForm_C).simplified();
    base.chop(base.endsWith(".plb", Qt::CaseInsensitive) ? 4 : 0);
    if (base.isEmpty() || base.size() > longest || base.startsWith('.') || base.contains('/') ||
        safeRelativePath(base) != base) {
        throw Error(Tr::tr("'%1' cannot be the name of a file. Use letters, digits, spaces and dashes, at most %2.")
                        .arg(name, QString::number(longest)));
    }
    return findIgnoringCase(folder, base + ".plb").value_or(QDir(folder).filePath(base + ".plb"));
}

QString saveToLibrary(const Level& level, NodeId copy, const QString& path, const Progress& progress) {
    const QString own = prefabOf(level[copy]).prefab;
    QString prefab = prefabInFile(path) == own ? own : newIdentity().id;
    Level alone = extractNodes(level, std::array{copy});
    const Level before = alone;
    const NodeId top = copiesOf(alone, own).front();
    const Affine frame = rigidFrameOf(alone, top);
    // It stands on an empty mesh if its parent sheared it.
    const NodeIds tops = *alone[rootNode].children;
    if (tops.front() != top && isWithin(alone, top, tops.front())) {
        reparentNodes(alone, std::array{top}, rootNode);
        alone.erase(tops);
    }
    transformNodes(alone, std::array{top}, frame.inverse(Eigen::Isometry));
    forgetSurroundings(alone, top);
    const QString name = QFileInfo(path).completeBaseName();
    forkPrefab(alone, own, prefab, name);
    alone.edit(top).setName(storableName(name));
    alone.components.gain(level.components);
    dropImportLinks(alone);
    settleAlone(before, alone);
    fitDomainBounds(alone);
    QDir().mkpath(QFileInfo(path).path());
    saveLevelFile(alone, path, {.backup = true}, progress);
    return prefab;
}

} // namespace psy
