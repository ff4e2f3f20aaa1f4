#include "editor/features/logic/rule_widgets.h"

#include "core/base/tr.h"
#include "editor/shell/inspector.h"
#include "editor/shell/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace psy {
namespace {

constexpr int textPadding = 3;

} // namespace

TextButton::TextButton(const QString& name) {
    setObjectName(name);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setIconSize({14, 14});
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void TextButton::showText(const QString& text, bool wraps) {
    constexpr qsizetype mostLetters = 280;
    setText(text.size() > mostLetters ? text.left(mostLetters) + "…" : text);
    setShortcut({}); // An ampersand would have made one.
    QSizePolicy policy(QSizePolicy::Expanding, wraps ? QSizePolicy::Preferred : QSizePolicy::Fixed);
    policy.setHeightForWidth(wraps);
    setSizePolicy(policy);
}

int TextButton::textLeft() const {
    return textPadding + (icon().isNull() ? 0 : iconSize().width() + textPadding + 1);
}

QSize TextButton::sizeHint() const {
    return {textLeft() + 20, fontMetrics().height() + 2 * textPadding};
}

int TextButton::heightForWidth(int width) const {
    const QRect room(0, 0, std::max(width - textLeft() - textPadding, 1), 0);
    return fontMetrics().boundingRect(room, Qt::TextWordWrap, text()).height() + 2 * textPadding;
}

void TextButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(palette().link().color()) : QPen(Qt::NoPen));
    painter.setBrush(QColor(255, 255, 255, underMouse() && isEnabled() ? 22 : 0));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    icon().paint(&painter, QRect(textPadding, textPadding, iconSize().width(), fontMetrics().height()), Qt::AlignCenter,
                 isEnabled() ? QIcon::Normal : QIcon::Disabled);
    const QRect room = rect().adjusted(textLeft(), textPadding, -textPadding, 0);
    painter.setPen(palette().color(foregroundRole()));
    if (sizePolicy().hasHeightForWidth()) {
        painter.drawText(room, Qt::TextWordWrap, text());
    } else {
        painter.drawText(room, Qt::TextSingleLine, fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
    }
}

QLabel* faultLabel() {
    QLabel* label = plainLabel();
    label->setObjectName("ruleFault");
    label->hide();
    return label;
}

void showFault(QLabel& label, const QString& fault) {
    label.setText(fault);
    label.setVisible(!fault.isEmpty());
}

QToolButton* iconButton(const QString& name, const QString& iconName, const QString& toolTip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon(iconName));
    button->setIconSize({14, 14});
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(toolTip);
    button->setAccessibleName(toolTip);
    return button;
}

QPushButton* plusButton(const QString& name, const QString& text) {
    auto* button = new QPushButton(icon("add"), text);
    button->setObjectName(name);
    button->setIconSize({14, 14});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

void dropMenu(Workspace& workspace, QWidget& under, QMenu* menu) {
    if (isTypingIn(workspace)) {
        workspace.commitTyping();
    }
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(under.mapToGlobal(under.rect().bottomLeft()));
}

QToolButton* rearrangeButton(Workspace& workspace, const QString& name, const std::function<RuleHandle()>& handle) {
    QToolButton* button = iconButton(name, "more", Tr::tr("Move, duplicate or remove"));
    QObject::connect(button, &QToolButton::clicked, button, [=, &workspace] {
        auto* menu = new QMenu(button);
        const RuleHandle item = handle();
        const auto add = [&](const QString& text, Rearrangement how) {
            const auto run = [=, &workspace] {
                workspace.document().edit(text, [=](Edit& edit) { item.rearrange(edit.level, how); });
            };
            menu->addAction(text, run)->setEnabled(item.allows(how));
        };
        add(Tr::tr("Move Up"), Rearrangement::MoveUp);
        add(Tr::tr("Move Down"), Rearrangement::MoveDown);
        add(Tr::tr("Duplicate"), Rearrangement::Duplicate);
        menu->addSeparator();
        add(Tr::tr("Remove"), Rearrangement::Remove);
        dropMenu(workspace, *button, menu);
    });
    return button;
}

bool isTypingIn(const QWidget& within) {
    const QWidget* focus = QApplication::focusWidget();
    const auto* box = qobject_cast<const QComboBox*>(focus);
    const QLineEdit* field = box ? box->lineEdit() : qobject_cast<const QLineEdit*>(focus);
    return field && field->isModified() && within.isAncestorOf(field);
}

void discard(QWidget* widget) {
    if (QWidget* focus = QApplication::focusWidget(); widget->isAncestorOf(focus)) {
        focus->clearFocus();
    }
    widget->hide();
    widget->deleteLater();
}

QBoxLayout* tightColumn(QWidget* of) {
    auto* layout = new QBoxLayout(QBoxLayout::TopToBottom, of);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    return layout;
}

QBoxLayout* tightRow(QWidget* of) {
    QBoxLayout* layout = tightColumn(of);
    layout->setDirection(QBoxLayout::LeftToRight);
    layout->setSpacing(1);
    return layout;
}

Pager::Pager(Workspace& workspace, const QString& name)
    : m_back(iconButton(name + "Back", "previous-page", Tr::tr("Previous page"))),
      m_on(iconButton(name + "On", "closed-section", Tr::tr("Next page"))), m_range(new QLabel) {
    QBoxLayout* row = tightRow(this);
    m_range->setAlignment(Qt::AlignCenter);
    row->addWidget(m_back);
    row->addWidget(m_range, 1);
    row->addWidget(m_on);
    for (QToolButton* button : {m_back, m_on}) {
        connect(button, &QToolButton::clicked, this, [this, button, &workspace] {
            if (isTypingIn(workspace)) {
                workspace.commitTyping();
            }
            m_first = button == m_on ? m_first + pageSize : m_first - std::min(m_first, pageSize);
            workspace.inspector().refresh();
        });
    }
    hide();
}

void Pager::setCount(std::size_t count) {
    m_count = count;
    turnTo(std::min(m_first, std::max<std::size_t>(count, 1) - 1));
    m_range->setText(Tr::tr("%L1 to %L2 of %L3").arg(m_first + 1).arg(m_first + shownCount()).arg(count));
    m_back->setEnabled(m_first > 0);
    m_on->setEnabled(m_first + pageSize < count);
    setVisible(count > pageSize);
}

} // namespace psy
