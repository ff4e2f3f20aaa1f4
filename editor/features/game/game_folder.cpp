#include "core/base/error.h"
#include "core/install/find_game.h"
#include "core/install/game_conventions.h"
#include "core/project/open_level.h"
#include "editor/features/game/game_features.h"
#include "editor/shell/dialogs.h"

namespace psy {
namespace {

bool hasMissingTextures(const Level& level) {
    return std::ranges::any_of(*level.textures, [](const LevelTexture& texture) { return !texture.image; }) ||
           std::ranges::any_of(*level.referenced, hasMissingTextures);
}

/// Gives a level the textures of an install that was chosen after it was opened, also after an undo brings some back.
class TextureSearch : public QObject {
public:
    TextureSearch(Document& document, Workspace& workspace) : m_document(document) {
        connect(&workspace, &Workspace::gameChanged, this, [this, &workspace] {
            m_newGame = workspace.game();
            m_searched = {};
            findMissing();
        });
        for (const auto signal : {&Document::committedChanged, &Document::currentChanged}) {
            connect(&document, signal, this, &TextureSearch::findMissing, Qt::QueuedConnection);
        }
    }

private:
    void findMissing() {
        const Level& level = m_document.committed();
        if (!m_newGame || !m_document.isCurrent() || level.textures == m_searched || !hasMissingTextures(level)) {
            return;
        }
        m_searched = level.textures;
        const QString folder = m_document.path().isEmpty() ? QString() : QFileInfo(m_document.path()).absolutePath();
        m_search.start(
            [level, folder, game = *m_newGame](const Progress&) {
                Level found = level;
                findTextures(found, folder, &game);
                return found;
            },
            [this](const Level& found) { m_document.adoptTextures(found); });
    }

    Document& m_document;
    std::optional<Game> m_newGame;
    Shared<std::vector<LevelTexture>> m_searched;
    BackgroundJob m_search;
};

} // namespace

void chooseGameFolder(Workspace& workspace, const std::function<void()>& then) {
    askForFolder(workspace, Tr::tr("Choose the Folder of Psychonauts"),
                 workspace.game() ? workspace.game()->folder() : QString(), [&workspace, then](const QString& folder) {
                     try {
                         const Game game(folder);
                         saveGameFolder(game);
                         workspace.setGame(game);
                     } catch (const Error& error) {
                         workspace.reportFailure(error.message());
                         return;
                     }
                     if (then) {
                         then();
                     }
                 });
}

void requireGame(Workspace& workspace, const std::function<void()>& then) {
    workspace.game() ? then() : chooseGameFolder(workspace, then);
}

void installGameFolder(Workspace& workspace) {
    workspace.documents().forEach(&workspace,
                                  [&workspace](Document& document) { document.state<TextureSearch>(workspace); });
    // So that the first export need not wait for it.
    const auto learn = [&workspace, learning = new BackgroundJob(&workspace)] {
        if (const std::optional<Game>& game = workspace.game()) {
            learning->start([game](const Progress& progress) { learnConventions(*game, progress); }, [] {});
        }
    };
    QObject::connect(&workspace, &Workspace::gameChanged, &workspace, learn);
    learn();
    workspace.actions().add({"game.folder", Tr::tr("Choose Game &Folder…"), Menu::Game, 3},
                            [&workspace] { chooseGameFolder(workspace); });
}

} // namespace psy
