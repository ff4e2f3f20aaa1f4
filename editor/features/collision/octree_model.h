#pragma once

#include "editor/features/collision/collision_state.h"

#include <QAbstractItemModel>

namespace psy {

/// The cells of one stored tree. An index's id is the cell's position in the OctreeView.
class OctreeModel : public QAbstractItemModel {
public:
    using QAbstractItemModel::QAbstractItemModel;

    /// Null for none.
    void setTree(std::shared_ptr<const StoredTree> tree);
    QModelIndex indexOf(u32 cell) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const OctreeView::Cell& cellAt(const QModelIndex& index) const { return m_tree->view.cells()[index.internalId()]; }

    std::shared_ptr<const StoredTree> m_tree;
};

/// A cell's stored words beside their meaning, a line each.
QString cellDetails(const StoredTree& tree, u32 position);
/// The same for a polygon, with the leaves that list it.
QString polygonDetails(const StoredTree& tree, u32 polygon);

} // namespace psy
