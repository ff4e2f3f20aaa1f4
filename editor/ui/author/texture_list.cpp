#include "editor/ui/author/texture_list.h"

#include "core/author/material_edits.h"
#include "core/level/texture_edits.h"
#include "core/pack/pixel_format.h"
#include "editor/ui/theme.h"

#include <QDir>

namespace psy {
namespace {

constexpr int swatchSide = 32;

QIcon swatchOf(const Texture* texture) {
    QPixmap swatch(swatchSide, swatchSide);
    swatch.fill(Qt::darkMagenta);
    if (texture) {
        const Image image = decodeFrameAtAbout(texture->frames.front(), 2 * swatchSide);
        const QImage pixels(reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height,
                            QImage::Format_RGBA8888);
        swatch =
            QPixmap::fromImage(pixels.scaled(swatch.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation).copy());
    }
    QIcon untinted(swatch);
    untinted.addPixmap(swatch, QIcon::Selected);
    return untinted;
}

} // namespace

TextureList::TextureList() {
    setObjectName("textures");
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setFocusPolicy(Qt::NoFocus);
    setStyleSheet("QListView::item { padding: 3px } QListView::item:selected { background: palette(highlight) }");
    setIconSize({swatchSide, swatchSide});
    setGridSize({swatchSide + 8, swatchSide + 8});
    setFixedHeight(2 * gridSize().height() + 6);
}

void TextureList::present(const Level& level, std::optional<u32> current) {
    if (!m_own) {
        for (const QFileInfo& file : QDir(":/sample/textures/leveltextures/sample").entryInfoList(QDir::Files)) {
            addImageFile(m_offered, file.filePath());
        }
        m_starters = *m_offered.textures;
    }
    if (level.textures != m_own) {
        // Keeps the images alive, since swatches are known by their addresses.
        const Level before = m_offered;
        m_offered.textures = m_own.emplace(level.textures);
        for (const LevelTexture& starter : m_starters) {
            addTexture(m_offered, starter);
        }
        const auto known = std::exchange(m_swatches, {});
        clear();
        for (const LevelTexture& texture : *m_offered.textures) {
            const Texture* image = texture.image.get();
            auto* item = new QListWidgetItem(m_swatches[image] = known.contains(image) ? known[image] : swatchOf(image),
                                             {}, this);
            item->setSizeHint(gridSize() - QSize(2, 2));
            item->setToolTip(plainToolTip(texture.ref.path.text));
        }
    }
    setCurrentRow(current && *current < level.textures->size() ? static_cast<int>(*current) : -1);
}

u32 TextureList::textureAt(int row, Level& level) const {
    return row < std::ssize(**m_own) ? row : addTexture(level, (*m_offered.textures)[row]);
}

} // namespace psy
