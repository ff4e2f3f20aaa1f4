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
    /// For running, those that are unavailable come last with the reason, and cannot be chosen.
    enum class Purpose { Shortcuts, Running };

    CommandList(const ActionRegistry& actions, Purpose purpose);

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
    bool isOffered(const ActionRegistry::Entry& entry) const;

    const ActionRegistry& m_actions;
    Purpose m_purpose;
    QLineEdit* m_search;
    QTreeWidget* m_list;
    std::vector<const ActionRegistry::Entry*> m_rows;
};

} // namespace psy
