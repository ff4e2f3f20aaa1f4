#include "core/mod/mod_names.h"

#include "core/author/edit_vars.h"
#include "core/author/entity_classes.h"
#include "core/base/files.h"
#include "core/base/names.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace psy {
namespace {

/// Assumed to be all: the globals that public scripts show, and the engine's families of constants.
bool isGameGlobal(const QString& identifier) {
    static const QJsonObject lists = QJsonDocument::fromJson(readFile(":/game_globals.json")).object();
    static const QRegularExpression constant("^(k[A-Z]+|PHYSICS|ENTITY)_[A-Z][A-Z0-9_]*$");
    return identifier.contains(constant) || std::any_of(lists.begin(), lists.end(), [&](const auto& list) {
               return list.toArray().contains(identifier);
           });
}

/// A class defines a global named after the last part of its path, and class names ignore case.
bool isClassName(const QString& identifier, const Game* game) {
    const auto isNamedSo = [&](const QString& path) {
        return QStringView(path).sliced(path.lastIndexOf('.') + 1).compare(identifier, Qt::CaseInsensitive) == 0;
    };
    static const EntityClasses builtIn = EntityClasses::builtIn();
    return std::ranges::any_of(builtIn.all(), isNamedSo, &EntityClass::name) ||
           (game && std::ranges::any_of(game->packs(), [&](const auto& pack) {
                return std::ranges::any_of(pack->index().classes, isNamedSo, &PackClass::name);
            }));
}

} // namespace

QString modName(const QString& chosen, const QString& levelPath) {
    if (!chosen.trimmed().isEmpty()) {
        return chosen;
    }
    return levelPath.isEmpty() ? QStringLiteral("untitled") : QFileInfo(levelPath).completeBaseName();
}

QString identifierFrom(const QString& name) {
    static const QRegularExpression other("[^A-Za-z0-9_]+");
    const QString plain = storableName(withoutAccents(name.trimmed()));
    return plain.isEmpty() ? QStringLiteral("untitled") : QString(plain).replace(other, "_").left(48);
}

bool isUsableLevelName(const QString& identifier, const Game* game) {
    static const QRegularExpression twoLetters("^[A-Za-z]{2}");
    return identifier.contains(twoLetters) && areaName(identifier).isEmpty() &&
           safeRelativePath(identifier) == identifier && !isLuaKeyword(identifier) && !isGameGlobal(identifier) &&
           !isClassName(identifier, game);
}

QString plainLevelName(const QString& identifier, const Game* game) {
    return isUsableLevelName(identifier, game) ? identifier : "ZZ" + identifier;
}

QString levelToLoad(const QString& typed, const Game* game) {
    const QString name = identifierFrom(typed.endsWith(".plb", Qt::CaseInsensitive) ? typed.chopped(4) : typed);
    if (const auto pack = game ? game->packPath(name) : std::nullopt) {
        return QFileInfo(*pack).completeBaseName();
    }
    return name.isUpper() && !areaName(name).isEmpty() ? name : plainLevelName(name, game);
}

QString mod_layout::modelFolder(const QString& levelName) {
    return "Levels/" + levelName + "/Actors/";
}

QString mod_layout::levelFile(const QString& levelName) {
    return "Levels/" + levelName + ".plb";
}

QString mod_layout::scriptFile(const QString& levelName) {
    return "Scripts/" + levelName.left(2) + '/' + levelName + ".lua";
}

QString mod_layout::textureFile(const QString& storedPath) {
    return "Textures/" + safeRelativePath(storedPath).section('/', 1);
}

} // namespace psy
