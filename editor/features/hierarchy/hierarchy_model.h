#pragma once

#include "editor/document/open_documents.h"

#include <QAbstractItemModel>
#include <QIcon>

namespace psy {

/// The current document's committed level as a tree, narrowed by that document's search.
class HierarchyModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Name, Shown, Locked, ColumnCount };

    HierarchyModel(OpenDocuments& documents, QObject* parent);

    /// Leaves the nodes whose name, kind or class has every word, and those above them.
    void setSearch(const QString& text);
    const QString& search() const;
    bool isSearching() const { return !m_words.isEmpty(); }

    /// Whether the search has found the node itself, and not only something under it.
    bool isFound(NodeId id) const { return id < m_listings.size() && m_listings[id].matches; }

    static NodeId idOf(const QModelIndex& index) { return static_cast<NodeId>(index.internalId()); }
    /// Invalid if the node is not listed.
    QModelIndex indexOf(NodeId id, int column = Name) const;
    /// The listed children of a node, in order.
    std::span<const NodeId> listedUnder(NodeId id) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

Q_SIGNALS:
    /// Rows look different, but are the same rows.
    void restyled();

private:
    struct Listing {
        /// Among its parent's listed children, or -1.
        int row = -1;
        /// Its own listed children, in `m_listed`.
        u32 first = 0, count = 0;
        bool matches = true;
    };

    void followLevel();
    void rebuild();
    bool list(NodeId id);
    bool matches(const Node& node) const;

    OpenDocuments& m_documents;
    Level m_level;
    QStringList m_words;
    std::array<QString, nodeKindCount> m_kindNames;
    std::vector<Listing> m_listings;
    NodeIds m_listed;
    QIcon m_shownIcon, m_hiddenIcon, m_lockedIcon, m_unlockedIcon;
};

/// That of an entity's class, of a mover, timer or counter, or else of the node's kind.
QIcon nodeIcon(const Node& node);

} // namespace psy
