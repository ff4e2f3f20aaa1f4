#pragma once

#include "editor/features/author/place_tool.h"

#include <QTreeWidget>

namespace psy {

class EntityClasses;
class LibraryShelf;

/// Carries a key: an entity's class, or one of those below, which no class can be.
inline constexpr QLatin1StringView paletteMimeType("application/x-psyedit-placeable");
inline constexpr QLatin1StringView pointLightKey("\npoint"), spotLightKey("\nspot");
QString pieceKey(const QString& id);
/// The file that a key stands for. Empty unless it is one of the library.
QString libraryPathOf(const QString& key);

Placeable placeableFor(const QString& key, const EntityClasses& classes);

/// What can be placed, under headings: the ready-made pieces, the library, the lights and the entity classes.
class PaletteTree : public QTreeWidget {
public:
    /// The second line of a row: what a piece does, or that a class cannot work.
    static constexpr int noteRole = Qt::UserRole + 1;

    /// `firstShown` is called once, when the user first sees it.
    explicit PaletteTree(std::function<void()> firstShown = {});

    /// Empty for a heading.
    static QString keyOf(const QTreeWidgetItem* item) { return item->data(0, Qt::UserRole).toString(); }

    void fill(const EntityClasses& classes);
    /// Fills the library's rows anew. Call it after `fill` too.
    void fillLibrary(const LibraryShelf& shelf);
    void scrollToLibrary() { scrollToItem(m_ownLibrary, PositionAtTop); }
    /// Shows what has every word in its label, class, description or heading, and returns the best of those.
    QTreeWidgetItem* filter(const QString& search);

protected:
    void showEvent(QShowEvent* event) override;
    QStringList mimeTypes() const override { return {paletteMimeType}; }
    QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override;

private:
    QTreeWidgetItem* addHeading(const QString& title);

    std::function<void()> m_firstShown;
    QTreeWidgetItem *m_ownLibrary = nullptr, *m_starters = nullptr;
};

} // namespace psy
