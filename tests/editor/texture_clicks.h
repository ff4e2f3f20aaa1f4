#pragma once

#include <QListView>
#include <QTest>

/// Using the thumbnails of the texture browser, or of the dialog that chooses a texture.
namespace psy::test {

inline QListView& tilesIn(QWidget& holder) {
    return *holder.findChild<QListView*>("textureTiles");
}

inline QStringList textureNamesIn(QWidget& holder) {
    QStringList names;
    const QAbstractItemModel& model = *tilesIn(holder).model();
    for (int row = 0; row < model.rowCount(); ++row) {
        names.append(model.index(row, 0).data().toString());
    }
    return names;
}

inline QModelIndex textureNamed(QWidget& holder, const QString& name) {
    return tilesIn(holder).model()->index(static_cast<int>(textureNamesIn(holder).indexOf(name)), 0);
}

/// The middle of its tile, once that is scrolled into view.
inline QPoint tileOf(QWidget& holder, const QString& name) {
    QCoreApplication::processEvents();
    tilesIn(holder).scrollTo(textureNamed(holder, name));
    return tilesIn(holder).visualRect(textureNamed(holder, name)).center();
}

inline void clickTexture(QWidget& holder, const QString& name) {
    QTest::mouseClick(tilesIn(holder).viewport(), Qt::LeftButton, {}, tileOf(holder, name));
}

} // namespace psy::test
