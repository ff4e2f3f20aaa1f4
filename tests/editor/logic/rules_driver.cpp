#include "tests/editor/logic/rules_driver.h"

#include "core/base/tr.h"
#include "editor/shell/inspector.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QMenu>

namespace psy::test {
namespace {

/// The items to click, one in each menu, to come to the one with this text.
QList<QAction*> wayThrough(const QMenu& menu, const QString& text) {
    for (QAction* item : menu.actions()) {
        const QList<QAction*> rest = item->menu() ? wayThrough(*item->menu(), text) : QList<QAction*>();
        if (item->menu() ? !rest.isEmpty() : item->text() == text) {
            return QList{item} + rest;
        }
    }
    return {};
}

} // namespace

QWidget& RulesDriver::inspector() {
    return m_driver.workspace().inspector();
}

QList<QWidget*> RulesDriver::allShown(QWidget& within, const QString& name) {
    m_driver.settle();
    QList<QWidget*> found = within.findChildren<QWidget*>(name);
    found.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
    return found;
}

QWidget& RulesDriver::shown(QWidget& within, const QString& name) {
    const QList<QWidget*> found = allShown(within, name);
    return found.isEmpty() ? throw std::runtime_error("nothing shown is named " + name.toStdString()) : *found.back();
}

QWidget& RulesDriver::openCard() {
    QList<QWidget*> open = cards();
    open.removeIf([](const QWidget* card) { return !card->findChild<QWidget*>("addAction"); });
    return open.isEmpty() ? throw std::runtime_error("no rule is open") : *open.back();
}

QWidget& RulesDriver::eventRows() {
    return *shown(openCard(), Tr::tr("When")).parentWidget();
}

QWidget& RulesDriver::action(int index) {
    return index < 0 ? shown(openCard(), "actionCard") : *allShown(openCard(), "actionCard").at(index);
}

void RulesDriver::click(QWidget& widget) {
    m_driver.workspace().inspector().ensureWidgetVisible(&widget, 0, 0);
    QTest::mouseClick(&widget, Qt::LeftButton);
    m_driver.settle();
}

void RulesDriver::addRule() {
    click(shown(inspector(), "addRule"));
}

void RulesDriver::chooseEvent(Event event) {
    choose(openCard(), Tr::tr("When"), Tr::tr(kindOf(event).label));
}

void RulesDriver::addAction(Verb verb) {
    click(shown(openCard(), "addAction"));
    chooseInMenu(Tr::tr(kindOf(verb).label));
}

void RulesDriver::choose(QWidget& within, const QString& name, const QString& choice) {
    auto& box = dynamic_cast<QComboBox&>(shown(within, name));
    QTest::keyClick(&box, Qt::Key_Down, Qt::AltModifier);
    if (!box.view()->isVisible() || box.findText(choice) < 0) {
        throw std::runtime_error("there is no choice " + choice.toStdString());
    }
    QTest::keyClick(box.view(), Qt::Key_Home);
    for (int row = box.view()->currentIndex().row(); row < box.findText(choice); ++row) {
        QTest::keyClick(box.view(), Qt::Key_Down);
    }
    QTest::keyClick(box.view(), Qt::Key_Return);
    m_driver.settle();
}

void RulesDriver::chooseInMenu(const QString& text) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    const QList<QAction*> way = menu ? wayThrough(*menu, text) : QList<QAction*>();
    if (way.isEmpty()) {
        throw std::runtime_error("no open menu has " + text.toStdString());
    }
    for (QAction* item : way) {
        for (qsizetype left = menu->actions().size(); left > 0 && menu->activeAction() != item; --left) {
            QTest::keyClick(menu, Qt::Key_Down);
        }
        QTest::keyClick(menu, Qt::Key_Return);
        menu = item->menu();
    }
    m_driver.settle();
}

void RulesDriver::typeIn(QWidget& within, const QString& label, const QString& text) {
    // A row of numbers names its fields by their place.
    QWidget& field = shown(within, allShown(within, label).isEmpty() ? label + '0' : label);
    click(field);
    field.setFocus();
    m_driver.key(Qt::Key_A, Qt::ControlModifier);
    m_driver.type(text);
    if (QWidget* suggestions = QApplication::activePopupWidget()) {
        QTest::keyClick(suggestions, Qt::Key_Return);
        m_driver.settle();
    } else {
        m_driver.key(Qt::Key_Return);
    }
}

void RulesDriver::pickIn(QWidget& within, const std::vector<Vec3>& points) {
    for (const Vec3& point : points) {
        click(shown(within, "pickTarget"));
        m_driver.click(m_driver.pixelOf(point));
    }
}

void RulesDriver::chooseTarget(QWidget& within, const QString& name) {
    click(shown(within, "chooseTarget"));
    QWidget* search = QApplication::activePopupWidget()->focusWidget();
    QTest::keyClicks(search, name);
    QTest::keyClick(search, Qt::Key_Return);
    m_driver.settle();
}

} // namespace psy::test
