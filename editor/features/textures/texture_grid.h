#pragma once

#include "editor/features/textures/texture_tiles.h"
#include "editor/shell/workspace.h"

class QComboBox;
class QHBoxLayout;
class QLineEdit;

namespace psy {

/// The textures of the current level or of the game, with a search. It does nothing while it is hidden.
class TextureGrid : public QWidget {
    Q_OBJECT

public:
    explicit TextureGrid(Workspace& workspace);

    /// At the end of the row with the search.
    void addButton(const QString& text, const std::function<void()>& run);
    /// Marks one of the level's textures.
    void mark(std::optional<u32> texture);
    /// The same, and sees to it that it is in view.
    void reveal(std::optional<u32> texture);

Q_SIGNALS:
    void chosen(const TextureChoice& choice);
    void menuRequested(const TextureEntry& entry, const QPoint& globalPosition);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Listed { All, Used, Game };

    Listed listed() const;
    void followGame();
    void refill();
    const std::vector<TextureEntry>& gameEntries();

    Workspace& m_workspace;
    TextureModel m_model;
    QHBoxLayout* m_bar;
    QLineEdit* m_search;
    QComboBox* m_listed;
    TextureTiles* m_tiles;
    std::optional<u32> m_marked;
    std::optional<std::vector<TextureEntry>> m_gameEntries;
    BackgroundJob m_listing;
};

} // namespace psy
