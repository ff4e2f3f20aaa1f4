#include "core/base/error.h"
#include "core/install/find_game.h"
#include "core/install/game_conventions.h"
#include "core/project/open_level.h"
#include "editor/features/game/game_features.h"

#include <QFileDialog>

namespace psy {
namespace {

bool hasMissingTextures(const Level& level) {
    return std::ranges::any_of(*level.textures, [](const LevelTexture& texture) { return !texture.image; }) ||
           std::ranges::any_of(*level.referenced, hasMissingTextures);
}

/// Gives the open level what the install can add to it: once it is chosen, and again after an undo to before that.
class GameFollower : public QObject {
public:
    explicit GameFollower(Workspace& workspace) : QObject(&workspace), m_workspace(workspace) {
        connect(&workspace, &Workspace::gameChanged, this, [this] {
            m_hasNewGame = true;
            m_searched = {};
            findMissing();
            learn();
        });
        connect(&workspace.document(), &Document::replaced, this, [this] { m_hasNewGame = false; });
        connect(&workspace.document(), &Document::committedChanged, this, &GameFollower::findMissing,
                Qt::QueuedConnection);
        learn();
    }

private:
    /// So that the first export need not wait for it.
    void learn() {
        if (const std::optional<Game>& game = m_workspace.game()) {
            m_learning.start([game](const Progress& progress) { return learnConventions(*game, progress); },
                             [](const GameConventions&) {});
        }
    }

    void findMissing() {
        Document& document = m_workspace.document();
        if (!m_hasNewGame || document.committed().textures == m_searched || !hasMissingTextures(document.committed())) {
            return;
        }
        const QString folder = document.path().isEmpty() ? QString() : QFileInfo(document.path()).absolutePath();
        m_search.start(
            [before = document.committed(), folder, game = m_workspace.game()](const Progress&) {
                Level level = before;
                findTextures(level, folder, gameOrNull(game));
                return level;
            },
            [this, &document, before = document.committed().textures](const Level& found) {
                if (Level level = document.committed(); level.textures == before) {
                    m_searched = level.textures = found.textures;
                    level.referenced = found.referenced;
                    document.replaceDerived(level);
                }
            });
    }

    Workspace& m_workspace;
    bool m_hasNewGame = false;
    Shared<std::vector<LevelTexture>> m_searched;
    BackgroundJob m_search, m_learning;
};

} // namespace

bool chooseGameFolder(Workspace& workspace) {
    const QString folder = QFileDialog::getExistingDirectory(&workspace, Tr::tr("Choose the Folder of Psychonauts"),
                                                             workspace.game() ? workspace.game()->folder() : QString());
    if (folder.isEmpty()) {
        return false;
    }
    try {
        const Game game(folder);
        saveGameFolder(game);
        workspace.setGame(game);
    } catch (const Error& error) {
        workspace.reportFailure(error.message());
        return false;
    }
    return true;
}

bool requireGame(Workspace& workspace) {
    return workspace.game() || chooseGameFolder(workspace);
}

void installGameFolder(Workspace& workspace) {
    new GameFollower(workspace);
    workspace.actions().add({"game.folder", Tr::tr("Choose Game &Folder…"), Menu::Game, 3},
                            [&workspace] { chooseGameFolder(workspace); });
}

} // namespace psy
