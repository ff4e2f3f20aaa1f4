#pragma once

#include "core/level/level.h"
#include "core/plb/serializer.h"

#include <QAbstractItemModel>

namespace psy {

/// The bytes of a file with its fields as a tree. Fields are numbered in file order, and `top` is the file itself.
class Structure {
public:
    static constexpr int top = -1;

    Structure() = default;
    /// Lists as much as can be read, as a PLB unless the name is that of an animation file or a package.
    explicit Structure(QByteArray bytes, const QString& fileName = {});
    /// The level as it would be saved, with its nodes tied to their records.
    explicit Structure(const Level& level);

    const QByteArray& bytes() const { return m_bytes; }
    const plb::Inspection& inspection() const { return m_inspection; }
    const plb::Field& field(int number) const { return m_inspection.fields[number]; }

    int parentOf(int field) const { return m_parents[field]; }
    std::span<const int> childrenOf(int field) const;
    /// The innermost field that holds the byte. Past what could be read, it is the last one.
    int fieldAt(qsizetype offset) const;
    int fieldOf(NodeId node) const { return m_fieldOfNode.value(node, top); }
    /// The innermost node whose record holds the field.
    NodeId nodeAround(int field) const;

private:
    void tie(const Level& level, NodeId node, int field);

    QByteArray m_bytes;
    plb::Inspection m_inspection;
    std::vector<int> m_parents;
    /// Every field, in the order of their parents.
    std::vector<int> m_byParent;
    QHash<NodeId, int> m_fieldOfNode;
    QHash<int, NodeId> m_nodeOfField;
};

class StructureModel : public QAbstractItemModel {
public:
    enum Column { Name, Value, Offset, Size, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    const Structure& structure() const { return m_structure; }
    void setStructure(Structure structure);
    QModelIndex indexOf(int field) const;
    static int fieldOf(const QModelIndex& index);

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Structure m_structure;
};

} // namespace psy
