#include "editor/shell/actions.h"

#include "core/base/platform.h"
#include "core/base/tr.h"
#include "editor/shell/theme.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>
#include <QToolBar>

namespace psy {
namespace {

QString menuTitle(Menu menu) {
    const std::array titles{Tr::tr("&File"),   Tr::tr("&Edit"),      Tr::tr("&Add"),      Tr::tr("&Object"),
                            Tr::tr("&Mesh"),   Tr::tr("&Terrain"),   Tr::tr("Te&xture"),  Tr::tr("&View"),
                            Tr::tr("&Show"),   Tr::tr("&Collision"), Tr::tr("O&ptimise"), Tr::tr("&Game"),
                            Tr::tr("&Window"), Tr::tr("&Help")};
    return titles[static_cast<int>(menu)];
}

QString shortcutKey(const QString& id) {
    return "shortcuts/" + id;
}

} // namespace

QAction* ActionRegistry::create(Command command) {
    auto* action = new QAction(command.icon.isEmpty() ? QIcon() : icon(command.icon), command.text, this);
    action->setObjectName(command.id);
    m_window.addAction(action);
    m_entries.push_back({std::move(command), action});
    applyShortcuts(m_entries.back(), m_entries.back().command.shortcuts);
    return action;
}

void ActionRegistry::applyShortcuts(const Entry& entry, const QString& shortcuts) {
    QList<QKeySequence> sequences = QKeySequence::listFromString(shortcuts);
    sequences.removeAll(QKeySequence());
    entry.action->setShortcuts(sequences);
    const QString name = entry.action->iconText();
    entry.action->setToolTip(sequences.isEmpty()
                                 ? name
                                 : QString("%1 (%2)").arg(name, sequences.front().toString(QKeySequence::NativeText)));
}

QAction* ActionRegistry::add(Command command, const std::function<void()>& run) {
    QAction* action = create(std::move(command));
    connect(action, &QAction::triggered, this, [run] { run(); });
    return action;
}

QAction* ActionRegistry::addToggle(Command command, bool checked, const std::function<void(bool)>& toggled) {
    QAction* action = create(std::move(command));
    action->setCheckable(true);
    action->setChecked(checked);
    action->setIconVisibleInMenu(false);
    connect(action, &QAction::toggled, this, toggled);
    return action;
}

QAction* ActionRegistry::addChoice(Command command, const QString& choiceGroup, bool checked,
                                   const std::function<void()>& chosen) {
    QActionGroup*& group = m_choiceGroups[choiceGroup];
    if (!group) {
        group = new QActionGroup(this);
    }
    return group->addAction(addToggle(std::move(command), checked, [chosen](bool on) {
        if (on) {
            chosen();
        }
    }));
}

QAction* ActionRegistry::find(const QString& id) const {
    return findChild<QAction*>(id, Qt::FindDirectChildrenOnly);
}

void ActionRegistry::setText(const QString& id, const QString& text) {
    Entry& entry = *std::ranges::find_if(m_entries, [&](const Entry& each) { return each.command.id == id; });
    entry.command.text = text;
    entry.action->setText(text);
}

QString ActionRegistry::fullName(const Command& command) {
    static const QRegularExpression mnemonic("&(.)");
    QStringList parts{menuTitle(command.menu), command.submenu, command.text};
    parts.removeAll(QString());
    return parts.join(" > ").replace(mnemonic, "\\1").remove(u'…');
}

void ActionRegistry::populate(QToolBar& mainToolbar, QToolBar& toolsToolbar, QToolBar& addToolbar) {
    std::stable_sort(m_entries.begin(), m_entries.end(), [](const Entry& a, const Entry& b) {
        return std::pair(a.command.menu, a.command.group) < std::pair(b.command.menu, b.command.group);
    });
    const QSettings settings = userSettings();
    QMenu* menu = nullptr;
    QHash<QString, QMenu*> submenus;
    QHash<QWidget*, const Command*> lastIn;
    const auto put = [&](auto* bar, const Entry& entry) {
        const Command* last = std::exchange(lastIn[bar], &entry.command);
        if (last && (last->group != entry.command.group || last->menu != entry.command.menu)) {
            bar->addSeparator();
        }
    };
    for (const Entry& entry : m_entries) {
        const Command& command = entry.command;
        applyShortcuts(entry, settings.value(shortcutKey(command.id), command.shortcuts).toString());
        if (!menu || lastIn[menu]->menu != command.menu) {
            menu = m_window.menuBar()->addMenu(menuTitle(command.menu));
            m_menus.emplace_back(command.menu, menu);
            submenus.clear();
        }
        if (!command.submenu.isEmpty() && !submenus.contains(command.submenu)) {
            put(menu, entry);
            submenus.insert(command.submenu, menu->addMenu(command.submenu));
        }
        QMenu* holder = submenus.value(command.submenu, menu);
        put(holder, entry);
        holder->addAction(entry.action);
    }
    titleMenus();
    for (const Entry& entry : m_entries) {
        const Command& command = entry.command;
        if (command.toolbar != Toolbar::None) {
            QToolBar* column = command.menu == Menu::Add || command.menu == Menu::Terrain ? &addToolbar : &toolsToolbar;
            QToolBar* bar = command.toolbar == Toolbar::Tools ? column : &mainToolbar;
            put(bar, entry);
            bar->addAction(entry.action);
        }
    }
}

void ActionRegistry::titleMenus() {
    for (const auto& [which, menu] : m_menus) {
        QString title = menuTitle(which);
        menu->setTitle(clashWith({}, QKeySequence::mnemonic(title)) ? title.remove('&') : title);
    }
}

void ActionRegistry::refresh(bool busy) {
    for (const auto& [command, action] : m_entries) {
        const bool onlyLooks = command.menu == Menu::View || command.menu == Menu::Show || command.menu >= Menu::Window;
        const bool enabled = (!busy || onlyLooks || command.worksWhileBusy) && command.enabled();
        if (action->isEnabled() != enabled) {
            action->setEnabled(enabled);
        }
    }
}

QString ActionRegistry::whyUnavailable(const Entry& entry) {
    if (entry.action->isEnabled()) {
        return {};
    }
    return entry.command.enabled() ? Tr::tr("Wait for the work in progress, or cancel it in the status bar.")
                                   : entry.command.enabled.reason();
}

bool ActionRegistry::overlap(const QKeySequence& a, const QKeySequence& b) {
    return !a.isEmpty() && !b.isEmpty() &&
           (a.matches(b) != QKeySequence::NoMatch || b.matches(a) != QKeySequence::NoMatch);
}

const ActionRegistry::Entry* ActionRegistry::clashWith(const QString& id, const QKeySequence& shortcut) const {
    for (const Entry& entry : m_entries) {
        for (const QKeySequence& taken : entry.action->shortcuts()) {
            if (entry.command.id != id && overlap(taken, shortcut)) {
                return &entry;
            }
        }
    }
    return nullptr;
}

void ActionRegistry::setShortcuts(const QString& id, const QList<QKeySequence>& shortcuts) {
    const QString stored = QKeySequence::listToString(shortcuts);
    userSettings().setValue(shortcutKey(id), stored);
    applyShortcuts(
        *std::find_if(m_entries.begin(), m_entries.end(), [&](const Entry& entry) { return entry.command.id == id; }),
        stored);
    titleMenus();
}

void ActionRegistry::resetShortcuts() {
    userSettings().remove("shortcuts");
    for (const Entry& entry : m_entries) {
        applyShortcuts(entry, entry.command.shortcuts);
    }
    titleMenus();
}

} // namespace psy
