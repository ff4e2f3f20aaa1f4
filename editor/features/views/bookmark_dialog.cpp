#include "core/base/tr.h"
#include "editor/features/views/bookmarks.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/workspace.h"

#include <QBoxLayout>
#include <QDialog>
#include <QListWidget>
#include <QPushButton>

namespace psy {
namespace {

class BookmarkDialog : public QDialog {
public:
    explicit BookmarkDialog(Workspace& workspace)
        : QDialog(&workspace), m_workspace(workspace), m_list(new QListWidget), m_buttons(new QVBoxLayout) {
        setObjectName("bookmarkDialog");
        setWindowTitle(Tr::tr("Bookmarks"));
        auto* row = new QHBoxLayout(this);
        row->addWidget(m_list, 1);
        row->addLayout(m_buttons);
        addButton("goToBookmark", Tr::tr("Go There"), [this](std::size_t index) { goToBookmark(m_workspace, index); });
        addButton("renameBookmark", Tr::tr("Rename"), [this](std::size_t) { m_list->editItem(m_list->currentItem()); });
        addButton("replaceBookmark", Tr::tr("Replace with This View"),
                  [this](std::size_t index) { replaceBookmark(m_workspace.document(), index); });
        addButton("deleteBookmark", Tr::tr("Delete"),
                  [this](std::size_t index) { deleteBookmark(m_workspace.document(), index); });
        auto* close = new QPushButton(Tr::tr("Close"));
        close->setAutoDefault(false);
        m_buttons->addStretch();
        m_buttons->addWidget(close);
        connect(close, &QPushButton::clicked, this, &QDialog::accept);
        connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            renameBookmark(m_workspace.document(), m_list->row(item), item->text());
        });
        workspace.follow(&Document::committedChanged, this, [this] { fill(); });
        fill();
    }

private:
    void addButton(const char* name, const QString& text, const std::function<void(std::size_t)>& act) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        m_buttons->addWidget(button);
        connect(m_list, &QListWidget::currentRowChanged, button, [button](int row) { button->setEnabled(row >= 0); });
        connect(button, &QPushButton::clicked, this, [this, act] {
            if (m_list->currentRow() >= 0) {
                act(m_list->currentRow());
            }
        });
    }

    void fill() {
        const int current = m_list->currentRow();
        m_list->clear();
        for (const QString& name : bookmarkNames(m_workspace.document())) {
            auto* item = new QListWidgetItem(name);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            m_list->addItem(item);
        }
        m_list->setCurrentRow(std::min(std::max(current, 0), m_list->count() - 1));
    }

    Workspace& m_workspace;
    QListWidget* m_list;
    QVBoxLayout* m_buttons;
};

} // namespace

void showBookmarkDialog(Workspace& workspace) {
    showDialog(workspace, new BookmarkDialog(workspace), [] {});
}

} // namespace psy
