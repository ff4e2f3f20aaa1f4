#include "editor/features/game/structure.h"

#include "core/animation/serializer.h"
#include "core/base/tr.h"
#include "core/install/package.h"
#include "core/install/package_index.h"
#include "core/level/scene_conversion.h"

#include <numeric>

namespace psy {

namespace {

plb::Inspection inspectByName(const QByteArray& bytes, const QString& fileName) {
    if (const auto format = animationFormatOf(fileName)) {
        return inspectAnimation(*format, bytes);
    }
    return isPackagePath(fileName) ? inspectPackageIndex(bytes) : plb::inspect(bytes);
}

} // namespace

Structure::Structure(QByteArray bytes, const QString& fileName)
    : m_bytes(std::move(bytes)), m_inspection(inspectByName(m_bytes, fileName)) {
    std::vector<int> open;
    for (const plb::Field& each : m_inspection.fields) {
        open.resize(each.depth);
        const auto number = static_cast<int>(m_parents.size());
        m_parents.push_back(open.empty() ? top : open.back());
        open.push_back(number);
    }
    m_byParent.resize(m_parents.size());
    std::iota(m_byParent.begin(), m_byParent.end(), 0);
    std::ranges::stable_sort(m_byParent, {}, [&](int number) { return m_parents[number]; });
}

Structure::Structure(const Level& level) : Structure(plb::write(sceneFromLevel(level))) {
    for (const int number : childrenOf(top)) {
        if (qstrcmp(field(number).label, "root") == 0) {
            tie(level, rootNode, number);
        }
    }
}

void Structure::tie(const Level& level, NodeId node, int record) {
    m_fieldOfNode.insert(node, record);
    m_nodeOfField.insert(record, node);
    // In the order of NodeKind. A file keeps the order of the children of each kind.
    constexpr std::array<std::string_view, 5> labels{"domain", "mesh", "entity", "trigger", "light"};
    std::array<NodeIds, nodeKindCount> byKind;
    for (const NodeId child : *level[node].children) {
        byKind[level[child].record.index()].push_back(child);
    }
    for (const int number : childrenOf(record)) {
        const plb::Field& inner = field(number);
        const auto kind = static_cast<std::size_t>(std::ranges::find(labels, inner.label) - labels.begin());
        if (inner.index >= 0 && kind < labels.size() && inner.index < std::ssize(byKind[kind])) {
            tie(level, byKind[kind][inner.index], number);
        }
    }
}

std::span<const int> Structure::childrenOf(int field) const {
    const auto parent = [&](int number) { return m_parents[number]; };
    return {std::ranges::lower_bound(m_byParent, field, {}, parent),
            std::ranges::upper_bound(m_byParent, field, {}, parent)};
}

int Structure::fieldAt(qsizetype offset) const {
    const auto& fields = m_inspection.fields;
    return static_cast<int>(std::ranges::upper_bound(fields, offset, {}, &plb::Field::offset) - fields.begin()) - 1;
}

NodeId Structure::nodeAround(int field) const {
    while (field != top && !m_nodeOfField.contains(field)) {
        field = parentOf(field);
    }
    return m_nodeOfField.value(field, noNode);
}

void StructureModel::setStructure(Structure structure) {
    beginResetModel();
    m_structure = std::move(structure);
    endResetModel();
}

int StructureModel::fieldOf(const QModelIndex& index) {
    return index.isValid() ? static_cast<int>(index.internalId()) : Structure::top;
}

QModelIndex StructureModel::indexOf(int field) const {
    if (field == Structure::top) {
        return {};
    }
    const std::span<const int> siblings = m_structure.childrenOf(m_structure.parentOf(field));
    return createIndex(static_cast<int>(std::ranges::lower_bound(siblings, field) - siblings.begin()), 0, field);
}

QModelIndex StructureModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, m_structure.childrenOf(fieldOf(parent))[row])
                                         : QModelIndex();
}

QModelIndex StructureModel::parent(const QModelIndex& child) const {
    return child.isValid() ? indexOf(m_structure.parentOf(fieldOf(child))) : QModelIndex();
}

int StructureModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(m_structure.childrenOf(fieldOf(parent)).size());
}

QVariant StructureModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole && index.column() >= Offset) {
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    }
    if (role != Qt::DisplayRole || !index.isValid()) {
        return {};
    }
    const plb::Field& field = m_structure.field(fieldOf(index));
    switch (index.column()) {
    case Name:
        return field.index < 0 ? QString(field.label) : QString("%1 %2").arg(field.label).arg(field.index);
    case Value:
        return field.value.left(400).replace('\n', ' ');
    case Offset:
        return QString::number(field.offset);
    default:
        return QString::number(field.size);
    }
}

QVariant StructureModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    const QStringList titles{Tr::tr("Field"), Tr::tr("Value"), Tr::tr("Offset"), Tr::tr("Bytes")};
    return role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

} // namespace psy
