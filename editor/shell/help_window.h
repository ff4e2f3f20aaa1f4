#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace psy {

/// The manual, which is the pages of docs/ built into the program.
class HelpWindow : public QDialog {
    Q_OBJECT

public:
    explicit HelpWindow(QWidget* parent);

    /// Such as "controls.md#hierarchy".
    void showPage(const QString& page);

private:
    QListWidget* m_pages;
    QTextBrowser* m_browser;
};

} // namespace psy
