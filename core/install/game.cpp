#include "core/install/game.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <spdlog/spdlog.h>

#include <mutex>

namespace psy {
namespace {

constexpr QLatin1StringView packFolder("WorkResource/PCLevelPackFiles");

QString requireInstallRoot(const QString& folder) {
    const std::optional<QString> root = installRoot(folder);
    if (!root) {
        throw Error(folder, Tr::tr("This is not the game's folder. Choose the one that holds %1.").arg(packFolder));
    }
    return *root;
}

QStringList entriesUnder(const QString& root, const QString& relativePath, const QStringList& patterns,
                         QDir::Filters filters) {
    QStringList paths;
    if (const auto folder = findIgnoringCase(root, relativePath)) {
        for (const QFileInfo& entry : QDir(*folder).entryInfoList(patterns, filters, QDir::Name | QDir::IgnoreCase)) {
            paths.append(entry.filePath());
        }
    }
    return paths;
}

} // namespace

struct Game::State {
    QString folder;
    QStringList packPaths;
    std::mutex packsMutex;
    QHash<QString, std::shared_ptr<const Pack>> packs;
    std::once_flag packageOnce;
    std::optional<Package> package;
};

std::optional<QString> installRoot(const QString& path) {
    const QFileInfo start(path);
    if (!start.exists()) {
        return {};
    }
    QDir folder(start.isDir() ? realPath(path) : QFileInfo(realPath(path)).path());
    if (auto inner = findIgnoringCase(folder.path(), "game"); inner && findIgnoringCase(*inner, packFolder)) {
        return inner;
    }
    // The packs are the deepest thing in an install that someone would choose for it.
    for (int up = 0; up <= 2; ++up, folder.cdUp()) {
        if (findIgnoringCase(folder.path(), packFolder)) {
            return folder.path();
        }
    }
    return {};
}

Game::Game(const QString& folder) : m_state(std::make_shared<State>()) {
    m_state->folder = requireInstallRoot(folder);
    m_state->packPaths = entriesUnder(m_state->folder, packFolder, {"*.ppf"}, QDir::Files);
}

const QString& Game::folder() const {
    return m_state->folder;
}

const QStringList& Game::packPaths() const {
    return m_state->packPaths;
}

std::optional<QString> Game::packPath(const QString& name) const {
    for (const QString& path : packPaths()) {
        if (QFileInfo(path).completeBaseName().compare(name, Qt::CaseInsensitive) == 0) {
            return path;
        }
    }
    return {};
}

std::shared_ptr<const Pack> Game::pack(const QString& path) const {
    std::unique_lock lock(m_state->packsMutex);
    if (auto known = m_state->packs.value(path)) {
        return known;
    }
    lock.unlock();
    auto indexed = std::make_shared<const Pack>(path);
    lock.lock();
    auto& slot = m_state->packs[path];
    return slot ? slot : slot = indexed;
}

std::vector<std::shared_ptr<const Pack>> Game::packs(const Progress& progress) const {
    std::vector<std::shared_ptr<const Pack>> all(packPaths().size());
    parallelFor(
        all.size(),
        [&](std::size_t index) {
            try {
                all[index] = pack(packPaths()[static_cast<qsizetype>(index)]);
            } catch (const Error&) { // The browser and verify-game say what is wrong with it.
                all[index] = nullptr;
            }
        },
        progress);
    std::erase(all, nullptr);
    return all;
}

std::optional<QString> Game::packagePath() const {
    return findIgnoringCase(folder(), Package::usualName);
}

const Package* Game::package() const {
    std::call_once(m_state->packageOnce, [&] {
        try {
            if (const auto path = packagePath()) {
                m_state->package.emplace(*path);
            }
        } catch (const Error& error) {
            spdlog::warn("{}", error.what());
        }
    });
    return m_state->package ? &*m_state->package : nullptr;
}

QStringList Game::animationIndexPaths() const {
    return entriesUnder(folder(), packFolder, {"*.apf"}, QDir::Files);
}

QStringList Game::assetFolders() const {
    QStringList folders;
    for (const char* name : {"native_assets", "native_assets/WorkResource", "WorkResource"}) {
        if (const auto found = findIgnoringCase(folder(), name)) {
            folders.append(*found);
        }
    }
    return folders;
}

QStringList Game::modFolders() const {
    return entriesUnder(folder(), "ModResource", {}, QDir::Dirs | QDir::NoDotAndDotDot);
}

QString areaName(const QString& levelName) {
    const QHash<QString, QString> areas{
        {"ST", Tr::tr("Menu")},
        {"CA", Tr::tr("Camp")},
        {"BB", Tr::tr("Basic Braining")},
        {"NI", Tr::tr("Brain Tumbler")},
        {"SA", Tr::tr("Sasha's Shooting Gallery")},
        {"MI", Tr::tr("Milla's Dance Party")},
        {"LL", Tr::tr("Lair of the Lungfish")},
        {"LO", Tr::tr("Lungfishopolis")},
        {"AS", Tr::tr("Asylum")},
        {"MM", Tr::tr("The Milkman Conspiracy")},
        {"TH", Tr::tr("Gloria's Theater")},
        {"WW", Tr::tr("Waterloo World")},
        {"BV", Tr::tr("Black Velvetopia")},
        {"MC", Tr::tr("Meat Circus")},
    };
    return areas.value(levelName.left(2).toUpper());
}

} // namespace psy
