#include "core/install/installed_names.h"

#include "core/base/files.h"

#include <QDir>

namespace psy {

QStringList installedLevels(const Game& game) {
    QStringList names;
    for (const QString& path : game.packPaths()) {
        names.append(QFileInfo(path).completeBaseName());
    }
    names.removeIf([](const QString& name) { return name.compare("common", Qt::CaseInsensitive) == 0; });
    for (const QString& mod : game.modFolders()) {
        if (const auto levels = findIgnoringCase(mod, "Levels")) {
            for (const QString& file : scenesUnder(*levels, 0)) {
                // A model may lie there too, but only a level has a script.
                const QString name = QFileInfo(file).completeBaseName();
                if (findIgnoringCase(mod, "Scripts/" + name.left(2) + '/' + name + ".lua")) {
                    names.append(name);
                }
            }
        }
    }
    return sortedNames(names);
}

QStringList installedModels(const Game& game) {
    constexpr int deepest = 6;
    QStringList paths;
    for (const auto& pack : game.packs()) {
        for (const PackModel& model : pack->index().models) {
            paths.append(sceneKey(model.name) + ".plb");
        }
    }
    for (const QString& folder : game.assetFolders()) {
        for (const QString& path : scenesUnder(folder, deepest)) {
            paths.append(sceneKey(path) + ".plb");
        }
    }
    return sortedNames(paths);
}

QStringList scenesUnder(const QString& folder, int depth) {
    QStringList paths = QDir(folder).entryList({"*.plb"}, QDir::Files);
    if (depth > 0) {
        for (const QString& inner : QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
            for (const QString& path : scenesUnder(folder + '/' + inner, depth - 1)) {
                paths.append(inner + '/' + path);
            }
        }
    }
    return paths;
}

QStringList sortedNames(QStringList names) {
    names.sort(Qt::CaseInsensitive);
    const auto isSame = [](const QString& a, const QString& b) { return a.compare(b, Qt::CaseInsensitive) == 0; };
    names.erase(std::unique(names.begin(), names.end(), isSame), names.end());
    return names;
}

} // namespace psy
