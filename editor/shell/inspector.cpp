#include "editor/shell/inspector.h"

#include "core/base/tr.h"
#include "editor/shell/theme.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>

namespace psy {

Inspector::Inspector(Workspace& workspace)
    : m_workspace(workspace),
      m_nothingSelected(plainLabel(Tr::tr("Select something in the view or the hierarchy to see its properties."))) {
    auto* content = new QWidget;
    m_column = new QVBoxLayout(content);
    m_column->setContentsMargins(4, 4, 4, 4);
    m_column->setSpacing(2);
    m_nothingSelected->setEnabled(false);
    m_nothingSelected->setMargin(8);
    m_column->addWidget(m_nothingSelected);
    m_column->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setMinimumWidth(240);

    m_refreshTimer.setSingleShot(true);
    connect(&m_refreshTimer, &QTimer::timeout, this, &Inspector::refreshUnlessClicked);
    for (const auto signal : {&Document::levelChanged, &Document::selectionChanged}) {
        workspace.follow(signal, this, [this] {
            if (m_workspace.document().isPreviewing()) {
                if (!m_refreshTimer.isActive()) {
                    m_refreshTimer.start(50);
                }
            } else if (!std::exchange(m_isRefreshPosted, true)) {
                // Unlike a timer, this comes before the frame that is due, so that the window is composed only once.
                QMetaObject::invokeMethod(this, &Inspector::refreshUnlessClicked, Qt::QueuedConnection);
            }
        });
    }
    // At once, since the rows name nodes of the level before.
    connect(&workspace.documents(), &OpenDocuments::currentChanged, this, &Inspector::refresh);
    connect(&workspace, &Workspace::busyChanged, this,
            [content, &workspace] { content->setEnabled(!workspace.document().isBusy()); });
}

PropertyForm& Inspector::addSection(const QString& title, int order, bool open) {
    auto* box = new QWidget;
    auto* header = new QPushButton(title);
    auto* form = new PropertyForm(m_workspace);
    header->setObjectName("sectionTitle");
    header->setCheckable(true);
    header->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(header);
    column->addWidget(form);
    const auto fold = [header, form](bool unfolded) {
        header->setIcon(icon(unfolded ? "open-section" : "closed-section"));
        form->setFolded(!unfolded);
    };
    header->setChecked(open);
    fold(open);
    connect(header, &QPushButton::toggled, this, fold);
    const auto added = m_sections.emplace(order, Section{box, header, form});
    m_column->insertWidget(static_cast<int>(std::distance(m_sections.begin(), added)), box);
    box->hide();
    return *form;
}

void Inspector::refreshUnlessClicked() {
    m_isRefreshPosted = false;
    m_refreshTimer.stop();
    // The press that commits a field may change the rows, and the button must not move away before the release.
    const bool isMidClick = QGuiApplication::mouseButtons() != Qt::NoButton &&
                            std::ranges::any_of(findChildren<QAbstractButton*>(), &QAbstractButton::isDown);
    isMidClick ? m_refreshTimer.start(20) : refresh();
}

void Inspector::refresh() {
    if (!isVisible()) {
        return;
    }
    bool any = false;
    for (const auto& [order, section] : m_sections) {
        const bool shown = section.form->refresh();
        section.box->setVisible(shown);
        any = any || shown;
    }
    m_nothingSelected->setVisible(!any);
}

void Inspector::reveal(QWidget& widget) {
    for (const auto& [order, section] : m_sections) {
        if (section.box->isAncestorOf(&widget)) {
            section.header->setChecked(true);
        }
    }
    // Later, when what was added has been laid out.
    QTimer::singleShot(0, &widget, [this, &widget] {
        for (const QWidget* above = &widget; above; above = above->parentWidget()) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
        const int top = widget.mapTo(this->widget(), QPoint()).y();
        QScrollBar* bar = verticalScrollBar();
        bar->setValue(std::min(std::max(bar->value(), top + widget.height() - viewport()->height()), top));
    });
}

void Inspector::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

} // namespace psy
