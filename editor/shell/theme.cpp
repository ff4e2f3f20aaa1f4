#include "editor/shell/theme.h"

#include "core/base/files.h"

#include <QApplication>
#include <QLabel>
#include <QTextDocument>

namespace psy {

void applyTheme() {
    QApplication::setStyle("Fusion");
    QPalette palette(QColor(0x3a3e47), QColor(0x282b32));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, 0xdfe2e8);
        palette.setColor(QPalette::Disabled, role, 0x737985);
    }
    palette.setColor(QPalette::Base, 0x1e2026);
    palette.setColor(QPalette::AlternateBase, 0x23262c);
    palette.setColor(QPalette::ToolTipBase, 0x16181c);
    palette.setColor(QPalette::Highlight, 0x3f66a8);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, 0x808794);
    palette.setColor(QPalette::Link, 0x7fb2ff);
    QApplication::setPalette(palette);
    qApp->setStyleSheet(QString::fromUtf8(readFile(":/theme.qss")));
    QApplication::setWindowIcon(icon("psyedit"));
}

QIcon icon(const QString& name) {
    // Each tab's panels ask again, and a new QIcon would read and draw its file again.
    static QHash<QString, QIcon> known;
    if (known.isEmpty()) {
        qAddPostRoutine([] { known.clear(); });
    }
    if (!known.contains(name)) {
        known.insert(name, QIcon(":/icons/" + name + ".svg"));
    }
    return known.value(name);
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QString plainToolTip(const QString& text) {
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

} // namespace psy
