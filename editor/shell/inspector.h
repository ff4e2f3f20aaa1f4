#pragma once

#include "editor/shell/property_form.h"

#include <QScrollArea>
#include <QTimer>
#include <map>

class QAbstractButton;
class QLabel;
class QVBoxLayout;

namespace psy {

/// The selection's properties, in sections that fold. A section shows while one of its rows does.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace);

    /// Sections stand in rising order: 0 is the name, 10 the transform, 30 scripts and lights, and 80 material flags.
    PropertyForm& addSection(const QString& title, int order, bool open = true);
    /// Happens by itself soon after the level or the selection changes.
    void refresh();
    /// Unfolds the section that holds the widget, and scrolls until as much of it shows as fits.
    void reveal(QWidget& widget);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Section {
        QWidget* box;
        QAbstractButton* header;
        PropertyForm* form;
    };

    void refreshUnlessClicked();

    Workspace& m_workspace;
    QVBoxLayout* m_column;
    QLabel* m_nothingSelected;
    std::multimap<int, Section> m_sections;
    QTimer m_refreshTimer;
    bool m_isRefreshPosted = false;
};

} // namespace psy
