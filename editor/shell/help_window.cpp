#include "editor/shell/help_window.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDir>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace psy {
namespace {

constexpr int widestPicture = 720;

/// Shrinks pictures to the page's width.
class ManualBrowser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource) {
            return QTextBrowser::loadResource(type, name);
        }
        const QImage image(":/docs/images/" + name.fileName());
        return image.width() > widestPicture ? image.scaledToWidth(widestPicture, Qt::SmoothTransformation) : image;
    }
};

QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation("[^\\w -]");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

} // namespace

HelpWindow::HelpWindow(QWidget* parent) : QDialog(parent), m_pages(new QListWidget), m_browser(new ManualBrowser) {
    setObjectName("manual");
    setWindowTitle(Tr::tr("Manual"));
    resize(widestPicture + 300, 720);
    for (const QFileInfo& file : QDir(":/docs").entryInfoList({"*.md"})) {
        const QString title = QString::fromUtf8(readFile(file.filePath())).section('\n', 0, 0).mid(2);
        (new QListWidgetItem(title, m_pages))->setData(Qt::UserRole, file.fileName());
    }
    m_pages->setFixedWidth(210);
    m_browser->setOpenLinks(false);
    m_browser->document()->setDocumentMargin(16);
    auto* row = new QHBoxLayout(this);
    row->addWidget(m_pages);
    row->addWidget(m_browser);
    connect(m_pages, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { showPage(item->data(Qt::UserRole).toString()); });
    connect(m_browser, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (link.scheme().startsWith("http")) {
            QDesktopServices::openUrl(link);
        } else {
            showPage((link.fileName().isEmpty() ? m_browser->source().fileName() : link.fileName()) + '#' +
                     link.fragment());
        }
    });
}

void HelpWindow::showPage(const QString& page) {
    const QString file = page.section('#', 0, 0);
    show();
    raise();
    m_browser->setSource(QUrl("qrc:/docs/" + file), QTextDocument::MarkdownResource);
    for (QTextFrame* frame : m_browser->document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(palette().button());
            format.setCellPadding(4);
            format.setTopMargin(6);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
    for (int row = 0; row < m_pages->count(); ++row) {
        if (m_pages->item(row)->data(Qt::UserRole) == file) {
            m_pages->setCurrentRow(row);
        }
    }
    for (QTextBlock block = m_browser->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == page.section('#', 1)) {
            m_browser->setTextCursor(QTextCursor(block));
            m_browser->verticalScrollBar()->setValue(m_browser->verticalScrollBar()->value() +
                                                     m_browser->cursorRect().top());
        }
    }
}

} // namespace psy
