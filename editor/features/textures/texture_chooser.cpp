#include "editor/features/textures/texture_chooser.h"

#include "core/author/image_proportions.h"
#include "core/base/tr.h"
#include "core/level/texture_edits.h"
#include "editor/features/game/thumbnails.h"
#include "editor/features/textures/texture_grid.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/theme.h"

#include <QDialog>
#include <QVBoxLayout>

namespace psy {

void chooseTexture(Workspace& workspace, const QString& title, const std::function<void(const TextureSource&)>& then) {
    auto* dialog = new QDialog(&workspace);
    dialog->setObjectName("textureChooser");
    dialog->setWindowTitle(title);
    dialog->resize(720, 480);
    auto* grid = new TextureGrid(workspace);
    (new QVBoxLayout(dialog))->addWidget(grid);
    // With none, it is to come from a file.
    const auto chosen = std::make_shared<std::optional<TextureChoice>>();
    QObject::connect(grid, &TextureGrid::chosen, dialog, [dialog, chosen](const TextureChoice& choice) {
        *chosen = choice;
        dialog->accept();
    });
    grid->addButton(Tr::tr("Image…"), [dialog] { dialog->accept(); });
    grid->addButton(Tr::tr("Cancel"), [dialog] { dialog->reject(); });
    showDialog(workspace, dialog, [&workspace, title, then, chosen] {
        if (*chosen) {
            then((*chosen)->source(workspace.game()));
        } else {
            askForFile(workspace, title, imageFileFilter(), [then](const QString& path) {
                then(TextureChoice{TextureChoice::Kind::File, path}.source({}));
            });
        }
    });
}

TextureButton::TextureButton(int side) {
    setIconSize({side, side});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void TextureButton::present(const Level& level, std::optional<u32> texture) {
    const LevelTexture* shown = texture && *texture < level.textures->size() ? &(*level.textures)[*texture] : nullptr;
    const auto image = shown ? shown->image : nullptr;
    if (std::exchange(m_image, image) != image || QToolButton::icon().isNull()) {
        const int side = static_cast<int>(iconSize().width() * devicePixelRatioF());
        setIcon(image ? QIcon(QPixmap::fromImage(textureThumbnail(*image, side, proportionsOf(level, *texture))))
                      : psy::icon("texture-none"));
    }
    // The style leaves no room between the picture and the text.
    const QString size = image ? sizeText(*image) : Tr::tr("Not found");
    setText("  " +
            (shown ? textureStem(shown->ref.path.text).replace('&', "&&") + "\n  " + size : Tr::tr("No texture")));
}

} // namespace psy
