#pragma once

#include "editor/features/textures/texture_model.h"

#include <QListView>

namespace psy {

/// Thumbnails in a grid, each with its name, its size and the number of objects that use it. It scrolls only when it
/// is told to.
class TextureTiles : public QListView {
    Q_OBJECT

public:
    explicit TextureTiles(TextureModel& model);

    void setSide(int pixels);
    /// Shown while there are no rows.
    void setEmptyText(const QString& text);

Q_SIGNALS:
    /// By a click, or Enter.
    void chosen(const QModelIndex& index);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_emptyText;
};

} // namespace psy
