#pragma once

#include "core/logic/rule_kinds.h"
#include "tests/editor/driver.h"

namespace psy::test {

/// Edits the rules of the selected node as a designer does, by pointer and keys in the inspector. Everything acts on
/// the last card that is open, and throws if what it needs is not shown.
class RulesDriver {
public:
    explicit RulesDriver(Driver& driver) : m_driver(driver) {}

    void addRule();
    void chooseEvent(Event event);
    /// Each clicks Pick, and then these points in the view.
    void pickSubjects(const std::vector<Vec3>& points) { pickIn(eventRows(), points); }
    void pickTargets(const std::vector<Vec3>& points) { pickIn(action(), points); }
    void addAction(Verb verb);
    /// Into the field of the last action that has this label, with Enter.
    void type(const QString& label, const QString& text) { typeIn(action(), label, text); }

    QList<QWidget*> cards() { return allShown(inspector(), "ruleCard"); }
    QWidget& openCard();
    QWidget& eventRows();
    /// -1 is the last.
    QWidget& action(int index = -1);
    QWidget& inspector();

    QList<QWidget*> allShown(QWidget& within, const QString& name);
    /// The last of those.
    QWidget& shown(QWidget& within, const QString& name);
    /// Scrolls to it first.
    void click(QWidget& widget);
    void typeIn(QWidget& within, const QString& label, const QString& text);
    void pickIn(QWidget& within, const std::vector<Vec3>& points);
    /// In the drop-down of that name, such as "How often".
    void choose(QWidget& within, const QString& name, const QString& choice);
    /// Chooses the item of the open menu, or of one of its submenus.
    void chooseInMenu(const QString& text);
    /// Chooses the node of that name from the list of those that suit, by typing it.
    void chooseTarget(QWidget& within, const QString& name);

private:
    Driver& m_driver;
};

} // namespace psy::test
