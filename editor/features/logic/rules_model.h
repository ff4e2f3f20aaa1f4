#pragma once

#include "core/logic/rule_handle.h"
#include "core/logic/rule_index.h"

#include <QAbstractTableModel>

namespace psy {

class Document;

/// The rules of a level, a row each. Sentences and faults are worked out only for the rows that are looked at.
class RulesModel : public QAbstractTableModel {
public:
    enum Column { On, Owner, Sentence, ColumnCount };

    RulesModel(Document& document, QObject* parent);

    /// Lists the rules, as they are now, that hold the words of `search` and concern the nodes, if those are given.
    void list(const QString& search, const std::optional<NodeIds>& concerning);
    RuleHandle handleAt(int row) const { return {m_index->level(), m_index->places()[m_rows[row]]}; }
    /// Also those that are not listed.
    std::size_t ruleCount() const { return m_index->places().size(); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Document& m_document;
    std::shared_ptr<const RuleIndex> m_index = std::make_shared<const RuleIndex>();
    std::vector<std::size_t> m_rows;
};

} // namespace psy
