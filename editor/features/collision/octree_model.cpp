#include "editor/features/collision/octree_model.h"

#include "core/base/tr.h"
#include "core/octree/inference.h"
#include "core/octree/tree_stats.h"
#include "editor/features/collision/palette.h"
#include "editor/features/collision/pick_tools.h"

namespace psy {
namespace {

/// Such as "+x −y −z".
QString octantName(int octant) {
    const auto sign = [&](int bit) { return (octant & bit) != 0 ? QChar('+') : QChar(0x2212); };
    return QString("%1x %2y %3z").arg(sign(1), sign(2), sign(4));
}

QString numberList(std::span<const u32> numbers) {
    constexpr std::size_t mostListed = 200;
    QStringList listed;
    for (const u32 number : numbers.first(std::min(numbers.size(), mostListed))) {
        listed.append(QString::number(number));
    }
    return listed.join(' ') + (numbers.size() > mostListed ? " …" : "");
}

} // namespace

void OctreeModel::setTree(std::shared_ptr<const StoredTree> tree) {
    beginResetModel();
    m_tree = std::move(tree);
    endResetModel();
}

QModelIndex OctreeModel::indexOf(u32 cell) const {
    const auto& cells = m_tree->view.cells();
    return createIndex(cell == 0 ? 0 : static_cast<int>(cell - cells[cells[cell].parent].first), 0, quintptr{cell});
}

QModelIndex OctreeModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column, quintptr{parent.isValid() ? cellAt(parent).first + row : 0})
               : QModelIndex();
}

QModelIndex OctreeModel::parent(const QModelIndex& index) const {
    return index.internalId() == 0 ? QModelIndex() : indexOf(cellAt(index).parent);
}

int OctreeModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return m_tree && !m_tree->view.cells().empty() ? 1 : 0;
    }
    return parent.column() == 0 ? static_cast<int>(m_tree->view.children(cellAt(parent)).size()) : 0;
}

QVariant OctreeModel::data(const QModelIndex& index, int role) const {
    const OctreeView::Cell& cell = cellAt(index);
    if (role == Qt::DisplayRole) {
        return index.column() == 0 ? cellMeaning(cell) : (cell.depth == 0 ? Tr::tr("root") : hexWord(cell.entry, 6));
    }
    if (role == Qt::DecorationRole && index.column() == 0 && cell.kind != OctreeView::Kind::Node) {
        return toColour(cell.kind == OctreeView::Kind::Leaf ? palette::heat[leafSizeClass(cell.count)]
                                                            : palette::fault);
    }
    if (role == Qt::ToolTipRole && cell.depth > 0) {
        return Tr::tr("Slot %1: %2").arg(cell.slot).arg(octantName(m_tree->conventions.slotOctants[cell.slot]));
    }
    return {};
}

QVariant OctreeModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    return role == Qt::DisplayRole ? (section == 0 ? Tr::tr("Cell") : Tr::tr("Entry")) : QVariant();
}

QString cellDetails(const StoredTree& tree, u32 position) {
    const OctreeView::Cell& cell = tree.view.cells()[position];
    const plb::Octree& stored = tree.view.tree();
    const Vec3& corner = cell.cube.corner;
    QStringList lines{Tr::tr("Depth %1, edge %2").arg(cell.depth).arg(cell.cube.edge),
                      Tr::tr("Corner %1, %2, %3").arg(corner.x()).arg(corner.y()).arg(corner.z())};
    if (cell.kind == OctreeView::Kind::Node) {
        for (int slot = 0; slot < 8; ++slot) {
            const u32 entry = stored.nodes[cell.index()].child(slot);
            const QString meaning = (entry & plb::OctreeNode::leafFlag) != 0 ? Tr::tr("leaf %1") : Tr::tr("node %1");
            lines.append(QString("%1 %2 %3 %4")
                             .arg(QString::number(slot), octantName(tree.conventions.slotOctants[slot]),
                                  hexWord(entry, 6),
                                  entry == plb::OctreeNode::empty ? Tr::tr("empty")
                                                                  : meaning.arg(entry & ~plb::OctreeNode::leafFlag)));
        }
    } else if ((cell.entry & plb::OctreeNode::leafFlag) != 0 && cell.index() < stored.leaves.size()) {
        const u32 word = stored.leaves[cell.index()];
        const auto [first, count] = decodeLeaf(word, tree.conventions.leaf);
        lines.append(Tr::tr("Leaf word %1 (%2)").arg(hexWord(word), conventionName(tree.conventions.leaf)));
        lines.append(Tr::tr("First primitive %1, count %2").arg(first).arg(count));
        lines.append(Tr::tr("Polygons: %1").arg(numberList(tree.view.primitives(cell))));
    }
    return lines.join('\n');
}

QString polygonDetails(const StoredTree& tree, u32 polygon) {
    const plb::Polygon& stored = tree.collision->polygons[polygon];
    std::vector<u32> leaves = tree.view.leavesListing(std::array{polygon});
    for (u32& leaf : leaves) {
        leaf = tree.view.cells()[leaf].index();
    }
    return QStringList{
        Tr::tr("Polygon %1: vertices %2, %3, %4")
            .arg(polygon)
            .arg(stored.vertices[0])
            .arg(stored.vertices[1])
            .arg(stored.vertices[2]),
        Tr::tr("Surface %1: material %2").arg(hexWord(stored.surface)).arg(groundMaterialOf(stored.surface)),
        Tr::tr("Plane factor %1").arg(stored.factor), Tr::tr("Navigation %1").arg(hexWord(stored.navigation)),
        leaves.empty() ? Tr::tr("No leaf lists it.") : Tr::tr("In leaves: %1").arg(numberList(leaves))}
        .join('\n');
}

} // namespace psy
