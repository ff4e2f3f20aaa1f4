#pragma once

#include "editor/shell/actions.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;

namespace psy {

/// Commands with their shortcuts, under a search box from which the arrow keys and Enter work.
class CommandList : public QWidget {
    Q_OBJECT

public:
    enum class Listed { All, Enabled };

    CommandList(const ActionRegistry& actions, Listed listed);

    /// Null if nothing matches.
    const ActionRegistry::Entry* current() const;
    /// Shows the shortcuts as they are now.
    void refresh();

Q_SIGNALS:
    void currentChanged();
    void chosen(QAction* action);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill();

    const ActionRegistry& m_actions;
    Listed m_listed;
    QLineEdit* m_search;
    QTreeWidget* m_list;
    std::vector<const ActionRegistry::Entry*> m_rows;
};

} // namespace psy
