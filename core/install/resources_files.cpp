#include "core/base/files.h"
#include "core/install/resources.h"

#include <QDirIterator>

namespace psy {

std::vector<std::pair<QString, Resources::Origin>> Resources::looseFolders() const {
    std::vector<std::pair<QString, Origin>> folders;
    for (const QString& folder : m_ownFolders) {
        folders.emplace_back(folder, isGamePath(folder) ? Origin::Game : Origin::Own);
    }
    for (const auto& [some, origin] : {std::pair(m_modFolders, Origin::Mod), std::pair(m_assetFolders, Origin::Game)}) {
        for (const QString& folder : some) {
            folders.emplace_back(folder, origin);
        }
    }
    return folders;
}

std::optional<Resources::Located> Resources::locate(const QString& storedPath) {
    for (const auto& [folder, origin] : looseFolders()) {
        if (const auto file = findFile({folder}, gamePathKey(storedPath), {""})) {
            return Located{storedPath, origin, {*file}};
        }
    }
    const FilePart* packaged = findInPackage(storedPath);
    return packaged ? std::optional(Located{storedPath, Origin::Game, *packaged}) : std::nullopt;
}

std::optional<FilePart> Resources::locateBeside(const Located& located, const QString& extension) {
    const auto renamed = [&](const QString& path) { return path.section('.', 0, -2) + extension; };
    if (!located.file.innerPath.isEmpty()) {
        const FilePart* packaged = findInPackage(renamed(located.file.innerPath));
        return packaged ? std::optional(*packaged) : std::nullopt;
    }
    const QFileInfo file(located.file.file);
    const auto found = findFile({file.path()}, renamed(file.fileName()).toLower(), {""});
    return found ? std::optional(FilePart{*found}) : std::nullopt;
}

std::vector<Resources::Located> Resources::list(const QString& folder, const QString& extension) const {
    std::vector<Located> found;
    for (const auto& [root, origin] : looseFolders()) {
        if (const auto top = findIgnoringCase(root, folder)) {
            for (QDirIterator files(*top, {'*' + extension}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString file = files.next();
                found.push_back(
                    {QDir(root).relativeFilePath(file).normalized(QString::NormalizationForm_C), origin, {file}});
            }
        }
    }
    if (const Package* package = m_game ? m_game->package() : nullptr) {
        for (const FilePart& file : package->files()) {
            if (file.innerPath.endsWith(extension, Qt::CaseInsensitive)) {
                found.push_back({file.innerPath, Origin::Game, file});
            }
        }
    }
    return found;
}

} // namespace psy
