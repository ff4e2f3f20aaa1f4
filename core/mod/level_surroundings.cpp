#include "core/mod/level_surroundings.h"

#include "core/base/files.h"
#include "core/mod/known_names.h"
#include "core/mod/mod_names.h"

#include <QSet>

namespace psy {
namespace {

class SurroundingNames {
public:
    SurroundingNames(QString levelPath, const Game* game)
        : m_levelPath(std::move(levelPath)), m_game(game ? std::optional(*game) : std::nullopt) {}

    bool hasLevel(const QString& typed) {
        const Game* game = m_game ? &*m_game : nullptr;
        if (!m_levels) {
            m_levels = loadableLevels(m_levelPath, game);
        }
        const QString name = levelToLoad(typed, game);
        return m_levels->contains(name, Qt::CaseInsensitive) || (!game && !areaName(name).isEmpty());
    }

    bool hasClass(const QString& name) {
        if (!m_game) {
            return false;
        }
        if (m_classes.empty()) {
            for (const auto& pack : m_game->packs()) {
                for (const PackClass& packed : pack->index().classes) {
                    m_classes.insert(packed.name.toLower());
                }
            }
        }
        const QString file = safeRelativePath("Scripts/" + QString(name).replace('.', '/') + ".lua");
        return m_classes.contains(name.toLower()) ||
               std::ranges::any_of(m_game->assetFolders() + m_game->modFolders(),
                                   [&](const QString& folder) { return findIgnoringCase(folder, file).has_value(); });
    }

private:
    QString m_levelPath;
    std::optional<Game> m_game;
    std::optional<QStringList> m_levels;
    QSet<QString> m_classes;
};

} // namespace

Surroundings surroundingsOf(const QString& levelPath, const Game* game) {
    const auto names = std::make_shared<SurroundingNames>(levelPath, game);
    return {levelPath, [names](const QString& name) { return names->hasLevel(name); },
            [names](const QString& name) { return names->hasClass(name); }, game ? std::optional(*game) : std::nullopt};
}

} // namespace psy
