#include "editor/features/textures/texture_model.h"

#include "core/base/tr.h"
#include "editor/features/game/thumbnails.h"
#include "editor/shell/theme.h"

#include <QMimeData>

namespace psy {

void TextureModel::setEntries(std::vector<TextureEntry> entries) {
    const auto [old, given] =
        std::ranges::mismatch(m_entries, entries, {}, &TextureEntry::identity, &TextureEntry::identity);
    const auto kept = static_cast<int>(old - m_entries.begin());
    if (old != m_entries.end()) {
        beginRemoveRows({}, kept, rowCount({}) - 1);
        m_entries.resize(kept);
        m_previews.forgetWaiting();
        endRemoveRows();
    }
    for (int row = 0; row < kept; ++row) {
        std::swap(m_entries[row], entries[row]);
        if (m_entries[row].uses != entries[row].uses || m_entries[row].name != entries[row].name) {
            Q_EMIT dataChanged(index(row), index(row));
        }
    }
    if (given != entries.end()) {
        beginInsertRows({}, kept, static_cast<int>(entries.size()) - 1);
        std::move(given, entries.end(), std::back_inserter(m_entries));
        endInsertRows();
    }
}

QModelIndex TextureModel::rowOf(std::optional<u32> texture) const {
    const auto found = std::ranges::find_if(m_entries, [&](const TextureEntry& each) {
        return each.choice.kind == TextureChoice::Kind::Level && each.choice.index == texture;
    });
    return index(static_cast<int>(found - m_entries.begin()));
}

int TextureModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

AssetPreview TextureModel::previewOf(const QModelIndex& index) const {
    const TextureEntry& shown = entry(index);
    if (!shown.image && !shown.asset) {
        return {{}, Tr::tr("Not found"), true};
    }
    const AssetPreview* made = m_previews.find(
        shown.identity, index, [image = shown.image, asset = shown.asset, proportions = shown.proportions] {
            const Texture texture = image ? *image : asset->pack->texture(asset->texture());
            return AssetPreview{textureThumbnail(texture, largestThumbnail, proportions), sizeText(texture)};
        });
    return made ? *made : AssetPreview();
}

QString TextureModel::factsOf(const QModelIndex& index) const {
    const TextureEntry& shown = entry(index);
    return shown.image ? sizeText(*shown.image) : previewOf(index).facts;
}

QVariant TextureModel::data(const QModelIndex& index, int role) const {
    const TextureEntry& shown = entry(index);
    switch (role) {
    case Qt::DisplayRole:
        return shown.name;
    case Qt::DecorationRole:
        return previewOf(index).image;
    case factsRole:
        return factsOf(index);
    case Qt::ToolTipRole:
        return plainToolTip(Tr::tr("%1 · %2 · Objects that use it: %3")
                                .arg(shown.choice.kind == TextureChoice::Kind::File ? shown.name : shown.choice.path,
                                     factsOf(index), QString::number(shown.uses)));
    default:
        return {};
    }
}

Qt::ItemFlags TextureModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsDragEnabled, index.isValid());
}

QMimeData* TextureModel::mimeData(const QModelIndexList& indexes) const {
    auto* mime = new QMimeData;
    entry(indexes.front()).choice.putInto(*mime);
    return mime;
}

} // namespace psy
