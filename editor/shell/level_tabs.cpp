#include "editor/shell/level_tabs.h"

#include "core/base/tr.h"
#include "editor/shell/save_prompts.h"
#include "editor/shell/theme.h"
#include "editor/shell/workspace.h"

#include <QDir>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace psy {

LevelTabs::LevelTabs(Workspace& workspace) : m_workspace(workspace), m_documents(workspace.documents()) {
    setObjectName("levelTabs");
    setTabsClosable(true);
    setMovable(true);
    setExpanding(false);
    setDrawBase(false);
    setElideMode(Qt::ElideNone);
    setFocusPolicy(Qt::NoFocus);
    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        if (!m_isRefreshing) {
            m_documents.show(m_documents.at(index));
        }
    });
    connect(this, &QTabBar::tabMoved, this, [this](int from, int to) {
        const QScopedValueRollback moving(m_isRefreshing, true);
        m_documents.move(from, to);
    });
    connect(this, &QTabBar::tabCloseRequested, this, &LevelTabs::requestClose);
    connect(&m_documents, &OpenDocuments::listChanged, this, &LevelTabs::refresh);
    connect(&m_documents, &OpenDocuments::currentChanged, this, &LevelTabs::refresh);
    m_documents.forEach(this, [this](Document& document) {
        connect(&document, &Document::fileChanged, this, &LevelTabs::refresh);
        connect(&document.tasks(), &Tasks::busyChanged, this, &LevelTabs::refresh);
    });
    const auto addStep = [&](const char* id, const QString& text, const char* shortcuts, int step) {
        workspace.actions().add(
            {.id = id,
             .text = text,
             .menu = Menu::Window,
             .group = 8,
             .shortcuts = shortcuts,
             .enabled = {[this] { return m_documents.count() > 1; }, Tr::tr("Only one level is open.")}},
            [this, step] { setCurrentIndex((currentIndex() + step + count()) % count()); });
    };
    addStep("window.nextLevel", Tr::tr("&Next Level"), "Ctrl+Tab; Ctrl+PgDown", 1);
    addStep("window.previousLevel", Tr::tr("&Previous Level"), "Ctrl+Shift+Tab; Ctrl+PgUp", -1);
    refresh();
}

QString LevelTabs::titleOf(int index) const {
    const Document& document = m_documents.at(index);
    const auto folderOf = [](const Document& any) {
        return any.source().isEmpty() ? QString() : QFileInfo(any.source()).dir().dirName();
    };
    bool needsFolder = false;
    int number = 1;
    for (int at = 0; at < m_documents.count(); ++at) {
        if (const Document& other = m_documents.at(at); other.name() == document.name()) {
            needsFolder = needsFolder || folderOf(other) != folderOf(document);
            number += at < index && folderOf(other) == folderOf(document) ? 1 : 0;
        }
    }
    return (needsFolder && !document.source().isEmpty() ? folderOf(document) + '/' : QString()) + document.name() +
           (number > 1 ? QString(" (%1)").arg(number) : QString());
}

void LevelTabs::refresh() {
    constexpr int widestTitle = 240;
    if (m_isRefreshing) {
        return;
    }
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    while (count() != m_documents.count()) {
        count() < m_documents.count() ? void(addTab({})) : removeTab(count() - 1);
    }
    for (int index = 0; index < count(); ++index) {
        const Document& document = m_documents.at(index);
        const QString text = fontMetrics().elidedText(titleOf(index), Qt::ElideMiddle, widestTitle).replace('&', "&&") +
                             (document.isModified() ? "*" : "") + (document.isBusy() ? " …" : "");
        if (tabText(index) != text) {
            setTabText(index, text);
        }
        setTabToolTip(index, document.source().isEmpty() ? QString()
                                                         : plainToolTip(QDir::toNativeSeparators(document.source())));
    }
    setCurrentIndex(m_documents.indexOf(m_documents.current()));
}

void LevelTabs::requestClose(int index) {
    // Later, since the tab's button is still handling its click.
    Document& document = m_documents.at(index);
    QMetaObject::invokeMethod(
        &document, [this, &document] { closeDocument(m_workspace, document); }, Qt::QueuedConnection);
}

void LevelTabs::mouseReleaseEvent(QMouseEvent* event) {
    if (const int index = tabAt(event->pos()); event->button() == Qt::MiddleButton && index >= 0) {
        requestClose(index);
    }
    QTabBar::mouseReleaseEvent(event);
}

} // namespace psy
