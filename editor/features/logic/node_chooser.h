#pragma once

#include "core/level/level.h"

#include <QFrame>

class QLineEdit;
class QListWidget;

namespace psy {

/// A list of nodes that drops down under a widget, with a search field. It deletes itself as it closes.
class NodeChooser : public QFrame {
public:
    NodeChooser(QWidget& under, Level level, NodeIds ids, std::function<void(NodeId)> chosen);

    /// A button under the list.
    void addCommand(const QString& text, const std::function<void()>& run);
    void popUp();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill();
    void chooseCurrent();

    const Level m_level;
    const NodeIds m_ids;
    const std::function<void(NodeId)> m_chosen;
    QLineEdit* m_search;
    QListWidget* m_list;
};

} // namespace psy
