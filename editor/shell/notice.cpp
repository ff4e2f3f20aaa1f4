#include "editor/shell/notice.h"

#include "core/base/tr.h"
#include "editor/shell/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QStyle>
#include <QToolButton>

namespace psy {

Notice::Notice(QWidget* over) : QFrame(over), m_label(plainLabel()) {
    setObjectName("notice");
    setAttribute(Qt::WA_NoMousePropagation);
    auto* close = new QToolButton;
    close->setIcon(icon("close"));
    close->setAutoRaise(true);
    close->setToolTip(Tr::tr("Close"));
    close->setFocusPolicy(Qt::NoFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 6, 6);
    row->addWidget(m_label, 1);
    row->addWidget(close, 0, Qt::AlignTop);
    m_timer.setSingleShot(true);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
    over->installEventFilter(this);
    hide();
}

void Notice::present(const QStringList& lines, bool isFailure) {
    constexpr qsizetype mostLines = 6;
    QStringList shown = lines.mid(0, mostLines);
    if (lines.size() > mostLines) {
        shown.append(Tr::tr("%1 more are in the Log panel.").arg(lines.size() - mostLines));
    }
    m_label->setText(shown.join('\n').left(2000));
    setProperty("failure", isFailure);
    style()->polish(this);
    m_timer.stop();
    if (!isFailure) {
        m_timer.start(static_cast<int>(3000 + 50 * m_label->text().size()));
    }
    place();
    show();
    raise();
}

QString Notice::text() const {
    return isHidden() ? QString() : m_label->text();
}

void Notice::place() {
    const int wanted = m_label->fontMetrics().size(0, m_label->text()).width() + 70;
    const int width = std::min({wanted, 760, parentWidget()->width() - 24});
    const int height = layout()->totalHeightForWidth(width);
    setGeometry((parentWidget()->width() - width) / 2, parentWidget()->height() - height - 12, width, height);
}

bool Notice::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

} // namespace psy
