#pragma once

#include "editor/shell/requirement.h"

#include <QAction>
#include <QActionGroup>
#include <deque>
#include <functional>

class QMainWindow;
class QMenu;
class QToolBar;

namespace psy {

enum class Menu {
    File,
    Edit,
    Add,
    Object,
    Mesh,
    Terrain,
    Texture,
    View,
    Show,
    Collision,
    Optimise,
    Game,
    Window,
    Help
};
/// Tools that make something new stand in a column of their own, beside the others.
enum class Toolbar { None, Main, Tools };

struct Command {
    /// Stable, such as "file.open". The user's shortcuts are stored under it.
    QString id;
    QString text;
    Menu menu = Menu::Edit;
    /// Groups stand in rising order in a menu, with lines between them.
    int group = 0;
    /// Such as "Ctrl+Shift+Z; Ctrl+Y".
    QString shortcuts;
    /// The name of a file in resources/icons, without ".svg".
    QString icon;
    Toolbar toolbar = Toolbar::None;
    /// The title of the submenu that it goes in.
    QString submenu;
    /// Asked again whenever the level, selection, tool or game changes. It must be quick.
    Requirement enabled;
    /// Long work turns commands off, apart from these and those of the View, Show, Window and Help menus.
    bool worksWhileBusy = false;
};

/// Every command of the editor. It feeds the menus, toolbars, shortcuts, command palette and shortcut reference.
class ActionRegistry : public QObject {
    Q_OBJECT

public:
    struct Entry {
        Command command;
        QAction* action;
    };

    explicit ActionRegistry(QMainWindow& window) : m_window(window) {}

    QAction* add(Command command, const std::function<void()>& run);
    /// `toggled` is also called when code checks the action, but not for the first state.
    QAction* addToggle(Command command, bool checked, const std::function<void(bool)>& toggled);
    /// One of a group in which exactly one is checked. `chosen` is called when it becomes that one.
    QAction* addChoice(Command command, const QString& choiceGroup, bool checked, const std::function<void()>& chosen);

    /// Null if there is no such command.
    QAction* find(const QString& id) const;
    /// For a command that is named after something in the level. There must be one of that id.
    void setText(const QString& id, const QString& text);
    const std::deque<Entry>& entries() const { return m_entries; }
    /// Such as "View > Shading > Wireframe".
    static QString fullName(const Command& command);

    /// Makes the menus and toolbars, once all commands are there.
    void populate(QToolBar& mainToolbar, QToolBar& toolsToolbar, QToolBar& addToolbar);
    /// Asks each command again whether it is enabled. `busy` is whether long work is under way.
    void refresh(bool busy);
    /// Empty if it can run.
    static QString whyUnavailable(const Entry& entry);

    /// Whether two shortcuts are the same, or one starts the other.
    static bool overlap(const QKeySequence& a, const QKeySequence& b);
    /// Another command whose shortcut overlaps this one, if any.
    const Entry* clashWith(const QString& id, const QKeySequence& shortcut) const;
    /// Remembered for later runs.
    void setShortcuts(const QString& id, const QList<QKeySequence>& shortcuts);
    void resetShortcuts();

private:
    QAction* create(Command command);
    /// Takes a menu's Alt key away if a command has it, since Qt would then give it to neither.
    void titleMenus();
    void applyShortcuts(const Entry& entry, const QString& shortcuts);

    QMainWindow& m_window;
    std::deque<Entry> m_entries;
    std::vector<std::pair<Menu, QMenu*>> m_menus;
    QHash<QString, QActionGroup*> m_choiceGroups;
};

} // namespace psy
