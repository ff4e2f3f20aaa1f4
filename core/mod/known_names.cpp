#include "core/mod/known_names.h"

#include "core/install/installed_names.h"
#include "core/mod/mod_names.h"
#include "core/mod/mod_paths.h"
#include "core/mod/mod_settings.h"
#include "core/project/side_file_search.h"

#include <QDir>

namespace psy {
namespace {

QStringList scenesBeside(const QString& levelPath, int depth) {
    return levelPath.isEmpty() || isPackPath(levelPath) ? QStringList()
                                                        : scenesUnder(QFileInfo(levelPath).absolutePath(), depth);
}

QString nameAsMod(const QString& levelPath, const Game* game) {
    const QJsonValue components = StoredSideFile(sideFilePath(levelPath)).json.value("components");
    QStringList unused;
    const QString chosen = Components::fromJson(components.toObject(), {}, unused).get<ModSettings>().name;
    return plainLevelName(identifierFrom(modName(chosen, levelPath)), game);
}

} // namespace

QStringList knownSounds() {
    return {"ArrowheadPop",      "ConfusionGrenadeExplosion",
            "MeleeAir_LandBoom", "PopUpWindow",
            "Psi_invisable",     "Respawn",
            "ShieldReady",       "YouWin"};
}

QStringList loadableLevels(const QString& levelPath, const Game* game) {
    QStringList names = game ? installedLevels(*game) : QStringList();
    for (const QString& file : scenesBeside(levelPath, 0)) {
        names.append(nameAsMod(QFileInfo(levelPath).dir().filePath(file), game));
    }
    return sortedNames(names);
}

QStringList usableModels(const QString& levelPath, const Game* game) {
    constexpr int deepest = 2;
    QStringList own = scenesBeside(levelPath, deepest);
    own.removeIf([&](const QString& path) { return isSameFile(QFileInfo(levelPath).dir().filePath(path), levelPath); });
    return sortedNames(own) + (game ? installedModels(*game) : QStringList());
}

} // namespace psy
