#include "editor/features/hierarchy/hierarchy_model.h"

#include "core/author/cutter.h"
#include "core/author/entity_classes.h"
#include "core/author/entity_edits.h"
#include "core/author/prefabs/object_array.h"
#include "core/author/terrain/terrain.h"
#include "core/base/tr.h"
#include "core/level/collision_edits.h"
#include "core/level/groups.h"
#include "core/level/queries.h"
#include "core/logic/cutscene.h"
#include "core/logic/mover.h"
#include "core/logic/rules.h"
#include "editor/features/prefabs/prefab_colour.h"
#include "editor/shell/theme.h"

namespace psy {
namespace {

struct HierarchySearch {
    QString text;
};

} // namespace

QIcon nodeIcon(const Node& node) {
    constexpr std::array names{"domain", "mesh", "entity", "trigger", "light", "helper"};
    if (const EntityClass* known = classOf(node)) {
        return icon(known->icon);
    }
    if (arrayOf(&node) || (isPrefabCopy(&node) && isGroup(node))) {
        return icon(arrayOf(&node) ? "kind-array" : "kind-prefab");
    }
    if (isCutter(&node)) {
        return icon("kind-cutter");
    }
    if (node.components.has<Terrain>()) {
        return icon("draw-terrain");
    }
    if (node.components.has<Mover>()) {
        return icon("mover");
    }
    if (isGroup(node)) {
        return icon("kind-group");
    }
    if (node.kind() == NodeKind::Helper) {
        if (node.components.has<Cutscene>()) {
            return icon("kind-cutscene");
        }
        if (node.components.has<Timer>() || node.components.has<Counter>()) {
            return icon(node.components.has<Timer>() ? "kind-timer" : "kind-counter");
        }
        if (node.components.has<DomainOrigin>()) {
            return icon("pivot");
        }
        if (node.components.has<Rules>()) {
            return icon("kind-logic");
        }
        if (node.components.isEmpty()) {
            return icon("entity-locator");
        }
    }
    return icon(QString("kind-") + names[static_cast<int>(node.kind())]);
}

HierarchyModel::HierarchyModel(OpenDocuments& documents, QObject* parent)
    : QAbstractItemModel(parent), m_documents(documents), m_shownIcon(icon("shown")), m_hiddenIcon(icon("hidden")),
      m_lockedIcon(icon("locked")), m_unlockedIcon(icon("unlocked")) {
    for (int kind = 0; kind < nodeKindCount; ++kind) {
        m_kindNames[kind] = kindName(static_cast<NodeKind>(kind));
    }
    connect(&documents, &OpenDocuments::currentChanged, this, &HierarchyModel::rebuild);
    documents.follow(&Document::committedChanged, this, [this] { followLevel(); });
    rebuild();
}

void HierarchyModel::followLevel() {
    const Level& level = m_documents.current().committed();
    const NodeIds changed = level.changedSince(m_level);
    const bool sameRows = std::all_of(changed.begin(), changed.end(), [&](NodeId id) {
        return level.find(id) && m_level.find(id) && level[id].children == m_level[id].children &&
               matches(level[id]) == m_listings[id].matches;
    });
    if (sameRows) {
        m_level = level;
        Q_EMIT restyled();
    } else {
        rebuild();
    }
}

void HierarchyModel::setSearch(const QString& text) {
    if (std::exchange(m_documents.current().state<HierarchySearch>().text, text) != text) {
        rebuild();
    }
}

const QString& HierarchyModel::search() const {
    return m_documents.current().state<HierarchySearch>().text;
}

bool HierarchyModel::matches(const Node& node) const {
    return std::all_of(m_words.begin(), m_words.end(), [&](const QString& word) {
        const QString* scriptClass = scriptClassOf(node);
        return node.name().contains(word, Qt::CaseInsensitive) ||
               (scriptClass && scriptClass->contains(word, Qt::CaseInsensitive)) ||
               (word.size() >= 3 && m_kindNames[static_cast<int>(node.kind())].startsWith(word, Qt::CaseInsensitive));
    });
}

bool HierarchyModel::list(NodeId id) {
    NodeIds children;
    for (const NodeId child : *m_level[id].children) {
        // A terrain has a part for each tile, and is one object all the same.
        if (list(child) && !(isCollisionPart(m_level[child]) && m_level[id].components.has<Terrain>())) {
            m_listings[child].row = static_cast<int>(children.size());
            children.push_back(child);
        }
    }
    m_listings[id] = {-1, static_cast<u32>(m_listed.size()), static_cast<u32>(children.size()), matches(m_level[id])};
    m_listed.insert(m_listed.end(), children.begin(), children.end());
    return m_listings[id].matches || !children.empty();
}

void HierarchyModel::rebuild() {
    beginResetModel();
    m_words = search().normalized(QString::NormalizationForm_C).simplified().split(' ', Qt::SkipEmptyParts);
    m_level = m_documents.current().committed();
    m_listings.assign(m_level.idLimit(), {});
    m_listed.clear();
    if (list(rootNode)) {
        m_listings[rootNode].row = 0;
        m_listings[noNode] = {-1, static_cast<u32>(m_listed.size()), 1};
        m_listed.push_back(rootNode);
    }
    endResetModel();
}

std::span<const NodeId> HierarchyModel::listedUnder(NodeId id) const {
    return std::span(m_listed).subspan(m_listings[id].first, m_listings[id].count);
}

QModelIndex HierarchyModel::indexOf(NodeId id, int column) const {
    return id < m_listings.size() && m_listings[id].row >= 0 ? createIndex(m_listings[id].row, column, id)
                                                             : QModelIndex();
}

QModelIndex HierarchyModel::index(int row, int column, const QModelIndex& parent) const {
    return row >= 0 && row < rowCount(parent) ? createIndex(row, column, listedUnder(idOf(parent))[row])
                                              : QModelIndex();
}

QModelIndex HierarchyModel::parent(const QModelIndex& index) const {
    return index.isValid() ? indexOf(m_level[idOf(index)].parent) : QModelIndex();
}

int HierarchyModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(m_listings[idOf(parent)].count);
}

QVariant HierarchyModel::data(const QModelIndex& index, int role) const {
    const Node& node = m_level[idOf(index)];
    if (role == Qt::DecorationRole) {
        const std::array icons{nodeIcon(node), node.hidden ? m_hiddenIcon : m_shownIcon,
                               node.locked ? m_lockedIcon : m_unlockedIcon};
        return icons[index.column()];
    }
    if (role == Qt::ToolTipRole) {
        const QString* scriptClass = scriptClassOf(node);
        const std::array tips{
            plainToolTip(kindName(node.kind()) + '\n' + node.name() + (scriptClass ? '\n' + *scriptClass : QString())),
            Tr::tr("Show or hide"), Tr::tr("Lock or unlock")};
        return tips[index.column()];
    }
    if (role == Qt::ForegroundRole &&
        (!m_listings[node.id].matches || node.name().isEmpty() || isHidden(m_level, node.id))) {
        return QColor(0x808794);
    }
    if (role == Qt::ForegroundRole && copyAt(m_level, node.id) != noNode) {
        return prefabColour;
    }
    if (index.column() == Name && (role == Qt::DisplayRole || role == Qt::EditRole)) {
        return role == Qt::DisplayRole && node.name().isEmpty() ? Tr::tr("(no name)") : node.name();
    }
    return {};
}

bool HierarchyModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    m_documents.current().editSoon(Tr::tr("Rename"), [id = idOf(index), name = value.toString()](Edit& edit) {
        if (edit.level.find(id)) {
            renameObject(edit.level, id, name);
        }
    });
    return true;
}

Qt::ItemFlags HierarchyModel::flags(const QModelIndex& index) const {
    const bool leaf = index.isValid() && m_listings[idOf(index)].count == 0;
    return Qt::ItemIsEnabled | (index.column() == Name ? Qt::ItemIsEditable : Qt::NoItemFlags) |
           (leaf ? Qt::ItemNeverHasChildren : Qt::NoItemFlags);
}

} // namespace psy
