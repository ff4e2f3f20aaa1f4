#include "editor/shell/tool_settings.h"

#include "core/base/tr.h"
#include "editor/shell/theme.h"
#include "editor/shell/viewport.h"
#include "editor/shell/workspace.h"

#include <QEvent>
#include <QFrame>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QVBoxLayout>

namespace psy {
namespace {

/// As large as its content, unless there is too little room.
class SnugScrollArea : public QScrollArea {
public:
    QSize sizeHint() const override {
        const QSize wanted = widget()->sizeHint();
        const bool scrolls = wanted.height() > maximumHeight();
        return wanted + QSize(scrolls ? verticalScrollBar()->sizeHint().width() : 0, 0);
    }
    QSize minimumSizeHint() const override { return {}; }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest) {
            updateGeometry();
        }
        return QScrollArea::event(event);
    }
};

/// Where it would hide much of the view, it has a button that folds it away.
class ToolSettingsFrame : public QFrame {
public:
    ToolSettingsFrame(QWidget& over, QWidget* content) : QFrame(&over) {
        setObjectName("toolSettings");
        setAttribute(Qt::WA_NoMousePropagation);
        m_fold->setObjectName("sectionTitle");
        m_fold->setFocusPolicy(Qt::NoFocus);
        m_scroll->setFrameShape(QFrame::NoFrame);
        m_scroll->setFocusPolicy(Qt::NoFocus);
        m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_scroll->setWidgetResizable(true);
        m_scroll->setWidget(content);
        m_scroll->viewport()->setAutoFillBackground(false);
        content->setAutoFillBackground(false);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(margin, margin, margin, margin);
        column->setSizeConstraint(QLayout::SetFixedSize);
        column->addWidget(m_fold);
        column->addWidget(m_scroll);
        connect(m_fold, &QPushButton::clicked, this, [this] {
            m_isFolded = !m_scroll->isHidden();
            fit();
        });
        move(margin, belowViewName);
        over.installEventFilter(this);
        fit();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            fit();
        }
        return false;
    }

private:
    static constexpr int margin = 8;

    void fit() {
        const QSize wanted = m_scroll->widget()->sizeHint(), view = parentWidget()->size();
        const double share = 1.0 * wanted.width() * wanted.height() / (view.width() * view.height());
        const bool mayFold = share > 0.25;
        const bool isFolded = mayFold && m_isFolded.value_or(share > 0.45);
        m_fold->setVisible(mayFold);
        m_fold->setIcon(icon(isFolded ? "closed-section" : "open-section"));
        m_scroll->setHidden(isFolded);
        m_scroll->setMaximumHeight(view.height() - belowViewName - 3 * margin -
                                   (mayFold ? m_fold->sizeHint().height() + margin : 0));
    }

    QPushButton* m_fold = new QPushButton(Tr::tr("Tool settings"));
    QScrollArea* m_scroll = new SnugScrollArea;
    /// Nothing until the user has chosen.
    std::optional<bool> m_isFolded;
};

} // namespace

std::function<void()> addToolSettingsWhile(Workspace& workspace, const std::function<bool()>& isWanted,
                                           const std::function<QWidget*()>& make) {
    return [&workspace, isWanted, make, frame = std::make_shared<QFrame*>()] {
        if (isWanted() && !*frame) {
            *frame = new ToolSettingsFrame(workspace.viewport(), make());
        }
        if (*frame) {
            (*frame)->setVisible(isWanted());
        }
    };
}

void addToolSettings(Workspace& workspace, const QStringList& toolIds, const std::function<QWidget*()>& make) {
    const auto isWanted = [&workspace, toolIds] { return toolIds.contains(workspace.views().toolId()); };
    workspace.follow(&Views::toolChanged, &workspace.viewport(), addToolSettingsWhile(workspace, isWanted, make));
}

} // namespace psy
