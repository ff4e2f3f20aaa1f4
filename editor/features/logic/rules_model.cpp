#include "editor/features/logic/rules_model.h"

#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/logic/rule_faults.h"
#include "editor/document/document.h"
#include "editor/features/hierarchy/hierarchy_model.h"
#include "editor/features/logic/rule_commands.h"
#include "editor/shell/search_words.h"
#include "editor/shell/theme.h"

#include <QGuiApplication>
#include <QPalette>
#include <numeric>

namespace psy {
namespace {

QString ownerName(const Level& level, NodeId owner) {
    return owner == rootNode ? Tr::tr("The whole level") : level[owner].name();
}

/// With the names that its sentence leaves out.
QString searchedText(const RuleIndex& index, std::size_t number) {
    const Level& level = index.level();
    const Rule& rule = index.rule(number);
    QStringList parts{ownerName(level, index.places()[number].owner), describeRule(level, rule)};
    const auto addNames = [&](const std::vector<NodeRef>& refs) {
        for (const NodeRef ref : refs) {
            parts.append(level.find(ref.id) ? level[ref.id].name() : QString());
        }
    };
    addNames(rule.subjects);
    for (const Action& action : rule.actions) {
        addNames(action.targets);
    }
    return parts.join(' ');
}

} // namespace

RulesModel::RulesModel(Document& document, QObject* parent) : QAbstractTableModel(parent), m_document(document) {}

void RulesModel::list(const QString& search, const std::optional<NodeIds>& concerning) {
    const auto rules = ruleIndexOf(m_document);
    std::vector<std::size_t> rows(rules->places().size());
    std::iota(rows.begin(), rows.end(), 0);
    if (concerning) {
        rows = rules->concerning(*concerning);
    }
    if (!search.trimmed().isEmpty()) {
        std::erase_if(rows, [&](std::size_t number) { return !holdsWords(searchedText(*rules, number), search); });
    }
    if (rows != m_rows || rules->places() != m_index->places()) {
        beginResetModel();
        m_index = rules;
        m_rows = std::move(rows);
        endResetModel();
    } else if (std::exchange(m_index, rules) != rules && !m_rows.empty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

int RulesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

Qt::ItemFlags RulesModel::flags(const QModelIndex& index) const {
    const bool isCheckable =
        index.column() == On && !isLocked(m_index->level(), m_index->places()[m_rows[index.row()]].owner);
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, isCheckable);
}

QVariant RulesModel::data(const QModelIndex& index, int role) const {
    const Level& level = m_index->level();
    const Rule& rule = m_index->rule(m_rows[index.row()]);
    const NodeId owner = m_index->places()[m_rows[index.row()]].owner;
    if (index.column() == On) {
        return role == Qt::CheckStateRole ? QVariant(rule.isOn ? Qt::Checked : Qt::Unchecked) : QVariant();
    }
    const bool isOwner = index.column() == Owner;
    switch (role) {
    case Qt::DisplayRole:
        return isOwner ? ownerName(level, owner) : ruleSentence(level, rule);
    case Qt::DecorationRole:
        if (isOwner) {
            return nodeIcon(level[owner]);
        }
        return ruleFaults(level, rule).isEmpty() ? QVariant() : icon("problem-warning");
    case Qt::ToolTipRole:
        return isOwner ? plainToolTip(nodePath(level, owner))
                       : faultsToolTip(QStringList{ruleSentence(level, rule)} + ruleFaults(level, rule));
    case Qt::ForegroundRole:
        return rule.isOn ? QVariant() : QGuiApplication::palette().placeholderText();
    default:
        return {};
    }
}

bool RulesModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role == Qt::CheckStateRole) {
        switchRule(m_document, handleAt(index.row()), value.toInt() == Qt::Checked);
    }
    return role == Qt::CheckStateRole;
}

QVariant RulesModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    return role == Qt::DisplayRole ? std::array{QString(), Tr::tr("Object"), Tr::tr("Rule")}[section] : QVariant();
}

} // namespace psy
