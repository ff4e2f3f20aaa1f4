#include "core/base/tr.h"
#include "editor/features/features.h"
#include "editor/shell/workspace.h"

#include <QAbstractListModel>
#include <QListView>

namespace psy {
namespace {

class HistoryModel : public QAbstractListModel {
public:
    HistoryModel(Workspace& workspace, QObject* parent) : QAbstractListModel(parent), m_workspace(workspace) {}

    void refresh() {
        beginResetModel();
        endResetModel();
    }
    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(history().steps().size()); }
    QVariant data(const QModelIndex& index, int role) const override {
        const auto row = static_cast<std::size_t>(index.row());
        if (role == Qt::ForegroundRole && row > history().position()) {
            return QColor(0x808794);
        }
        return role == Qt::DisplayRole && row < history().steps().size() ? history().steps()[row].label : QVariant();
    }

private:
    const History& history() const { return m_workspace.document().history(); }

    Workspace& m_workspace;
};

} // namespace

void installHistoryPanel(Workspace& workspace) {

    auto* list = new QListView;
    auto* model = new HistoryModel(workspace, list);
    list->setObjectName("historyList");
    list->setModel(model);
    list->setUniformItemSizes(true);
    list->setFrameShape(QFrame::NoFrame);
    workspace.follow(&Document::committedChanged, list, [list, model, &workspace] {
        model->refresh();
        list->setCurrentIndex(model->index(static_cast<int>(workspace.document().history().position())));
    });
    for (const auto signal : {&QListView::clicked, &QListView::activated}) {
        QObject::connect(list, signal, list,
                         [&workspace](const QModelIndex& index) { workspace.document().goToStep(index.row()); });
    }
    workspace.addPanel({"history", Tr::tr("History"), "controls.md#undo", Qt::LeftDockWidgetArea}, list);
}

} // namespace psy
