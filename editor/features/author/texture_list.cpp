#include "editor/features/author/texture_list.h"

#include "core/author/material_edits.h"
#include "core/level/texture_edits.h"
#include "core/texture/pixel_format.h"
#include "editor/shell/theme.h"

#include <QDir>
#include <numeric>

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
        fill(level);
    }
    const auto row = std::find(m_rows.begin(), m_rows.end(), current < level.textures->size() ? current : std::nullopt);
    setCurrentRow(row == m_rows.end() ? -1 : static_cast<int>(row - m_rows.begin()));
}

void TextureList::fill(const Level& level) {
    // Keeps the images alive, since swatches are known by their addresses.
    const Level before = m_offered;
    m_offered.textures = m_own.emplace(level.textures);
    m_rows.resize(level.textures->size());
    std::iota(m_rows.begin(), m_rows.end(), 0);
    // A starter keeps its place once the level has it.
    for (const LevelTexture& starter : m_starters) {
        const u32 index = addTexture(m_offered, starter);
        std::erase(m_rows, index);
        m_rows.push_back(index);
    }
    const auto known = std::exchange(m_swatches, {});
    clear();
    for (const u32 index : m_rows) {
        const LevelTexture& texture = (*m_offered.textures)[index];
        const Texture* image = texture.image.get();
        auto* item =
            new QListWidgetItem(m_swatches[image] = known.contains(image) ? known[image] : swatchOf(image), {}, this);
        item->setSizeHint(gridSize() - QSize(2, 2));
        item->setToolTip(plainToolTip(texture.ref.path.text));
    }
}

std::function<u32(Level&)> TextureList::textureAt(int row) const {
    return [index = m_rows[row], own = *m_own, offered = m_offered.textures](Level& level) {
        return level.textures == own && index < own->size() ? index : addTexture(level, (*offered)[index]);
    };
}

} // namespace psy
