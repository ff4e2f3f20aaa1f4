#include "editor/shell/colour_button.h"

#include "editor/shell/dialogs.h"
#include "editor/shell/workspace.h"

#include <QColorDialog>

namespace psy {

ColourButton::ColourButton(Workspace& workspace, const QString& title, std::function<Vec3()> get,
                           const std::function<void(const Vec3&)>& set)
    : m_get(std::move(get)) {
    setIconSize({48, 12});
    connect(this, &QPushButton::clicked, this, [=, this, &workspace] {
        auto* dialog = new QColorDialog(colour(), &workspace);
        dialog->setWindowTitle(title);
        showDialog(workspace, dialog, [=, this] {
            if (const QColor chosen = dialog->selectedColor(); chosen.isValid() && chosen.rgb() != colour().rgb()) {
                set({chosen.redF(), chosen.greenF(), chosen.blueF()});
                refresh();
            }
        });
    });
}

void ColourButton::refresh() {
    QPixmap swatch(iconSize());
    swatch.fill(colour());
    setIcon(swatch);
}

QColor ColourButton::colour() const {
    const Vec3 value = m_get().cwiseMax(0).cwiseMin(1);
    return value.allFinite() ? QColor::fromRgbF(value.x(), value.y(), value.z()) : QColor(Qt::black);
}

} // namespace psy
