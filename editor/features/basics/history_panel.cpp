#include "core/base/tr.h"
#include "editor/features/features.h"
#include "editor/shell/workspace.h"

#include <QAbstractListModel>
#include <QListView>

namespace psy {
namespace {

class HistoryModel : public QAbstractListModel {
public:
    HistoryModel(const History& history, QObject* parent) : QAbstractListModel(parent), m_history(history) {}

    void refresh() {
        beginResetModel();
        endResetModel();
    }
    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(m_history.steps().size()); }
    QVariant data(const QModelIndex& index, int role) const override {
        const auto row = static_cast<std::size_t>(index.row());
        if (role == Qt::ForegroundRole && row > m_history.position()) {
            return QColor(0x808794);
        }
        return role == Qt::DisplayRole && row < m_history.steps().size() ? m_history.steps()[row].label : QVariant();
    }

private:
    const History& m_history;
};

} // namespace

void installHistoryPanel(Workspace& workspace) {
    Document& document = workspace.document();
    auto* list = new QListView;
    auto* model = new HistoryModel(document.history(), list);
    list->setObjectName("historyList");
    list->setModel(model);
    list->setUniformItemSizes(true);
    list->setFrameShape(QFrame::NoFrame);
    QObject::connect(&document, &Document::committedChanged, list, [list, model, &document] {
        model->refresh();
        list->setCurrentIndex(model->index(static_cast<int>(document.history().position())));
    });
    for (const auto signal : {&QListView::clicked, &QListView::activated}) {
        QObject::connect(list, signal, list, [&document](const QModelIndex& index) { document.goToStep(index.row()); });
    }
    workspace.addPanel({"history", Tr::tr("History"), "controls.md#undo", Qt::LeftDockWidgetArea}, list);
}

} // namespace psy
