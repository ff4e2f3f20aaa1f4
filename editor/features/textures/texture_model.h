#pragma once

#include "editor/features/textures/texture_entries.h"

namespace psy {

class TextureModel : public QAbstractListModel {
public:
    static constexpr int largestThumbnail = 160;
    /// Its size, or why it has none.
    static constexpr int factsRole = Qt::UserRole;

    using QAbstractListModel::QAbstractListModel;

    /// The rows up to the first that has another picture stay, and are drawn again only if they have changed.
    void setEntries(std::vector<TextureEntry> entries);
    const TextureEntry& entry(const QModelIndex& index) const { return m_entries[index.row()]; }
    /// The row of one of the level's textures. Not valid if it is not listed.
    QModelIndex rowOf(std::optional<u32> texture) const;

    int rowCount(const QModelIndex& parent) const override;
    /// The decoration is a QImage, which is null until it is made.
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    AssetPreview previewOf(const QModelIndex& index) const;
    QString factsOf(const QModelIndex& index) const;

    std::vector<TextureEntry> m_entries;
    mutable PreviewCache m_previews{*this, 800};
};

} // namespace psy
