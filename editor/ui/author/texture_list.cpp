#include "editor/ui/author/texture_list.h"

#include "core/pack/texture.h"
#include "editor/ui/theme.h"

namespace psy {
namespace {

constexpr int swatchSide = 36;

QIcon swatchOf(const Texture* texture) {
    QPixmap swatch(swatchSide, swatchSide);
    swatch.fill(Qt::darkMagenta);
    if (texture) {
        const Image image = decodeFrame(texture->frames.front());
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
    setIconSize({swatchSide, swatchSide});
    setGridSize({swatchSide + 8, swatchSide + 8});
}

void TextureList::present(const Level& level, std::optional<u32> current) {
    if (level.textures != m_shown) {
        const auto known = std::exchange(m_swatches, {});
        clear();
        for (const LevelTexture& texture : *level.textures) {
            const Texture* image = texture.image.get();
            auto* item = new QListWidgetItem(m_swatches[image] = known.contains(image) ? known[image] : swatchOf(image),
                                             {}, this);
            item->setSizeHint(gridSize() - QSize(2, 2));
            item->setToolTip(plainToolTip(texture.ref.path.text));
        }
        m_shown = level.textures;
        setFixedHeight((count() > 6 ? 2 : 1) * gridSize().height() + 6);
    }
    setCurrentRow(current && *current < m_shown->size() ? static_cast<int>(*current) : -1);
}

} // namespace psy
