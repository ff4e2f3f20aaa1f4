#include "core/base/error.h"
#include "core/base/files.h"
#include "core/exchange/import.h"
#include "core/exchange/link/link.h"
#include "core/exchange/model/model.h"
#include "editor/features/exchange/exchange.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/file_controller.h"
#include "editor/shell/inspector.h"
#include "editor/shell/theme.h"
#include "editor/shell/viewport.h"

#include <QBoxLayout>
#include <QEvent>
#include <QFileSystemWatcher>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace psy {
namespace {

/// A project that has moved, or come from another machine, has its models beside the level.
std::vector<ImportLink> foundLinks(const Document& document) {
    std::vector<ImportLink> links = importLinks(document.committed());
    for (ImportLink& link : links) {
        if (!document.path().isEmpty() && fileStamp(link.file.path).isEmpty()) {
            link.file.path = findBesideModel(document.path(), link.file.path).value_or(link.file.path);
        }
    }
    return links;
}

void reimportAll(Workspace& workspace, const std::vector<ImportLink>& links) {
    workspace.document().edit(Tr::tr("Re-import"), [links, game = workspace.game()](Edit& edit) {
        float done = 0;
        for (const ImportLink& link : links) {
            const float start = std::exchange(done, done + 1 / static_cast<float>(links.size()));
            edit.notes.append(Tr::tr("Re-imported %1").arg(QFileInfo(link.file.path).fileName()));
            reimport(edit.level, link, edit.notes, edit.progress.part(start, done), gameOrNull(game));
        }
    });
}

/// The files that have changed. If none has, all of them, since their textures may have.
void reimportChanged(Workspace& workspace) {
    const std::vector<ImportLink> all = foundLinks(workspace.document());
    std::vector<ImportLink> changed;
    std::ranges::copy_if(all, std::back_inserter(changed), hasChangedOnDisk);
    reimportAll(workspace, changed.empty() ? all : changed);
}

/// The changes on disk whose offer the user has closed.
struct DismissedLinks {
    QStringList stamps;
};

/// Watches the current level's linked files, and offers to re-import over the top of the view.
class LinkBanner : public QFrame {
public:
    explicit LinkBanner(Workspace& workspace) : QFrame(&workspace.viewport()), m_workspace(workspace) {
        setObjectName("notice");
        setAttribute(Qt::WA_NoMousePropagation);
        m_label->setObjectName("changedFiles");
        m_label->setTextFormat(Qt::PlainText);
        auto* button = new QPushButton(icon("reimport"), Tr::tr("Re-import"));
        button->setObjectName("reimport");
        auto* close = new QToolButton;
        close->setIcon(icon("close"));
        close->setAutoRaise(true);
        close->setToolTip(Tr::tr("Close"));
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(12, 6, 6, 6);
        for (QWidget* widget : std::initializer_list<QWidget*>{m_label, button, close}) {
            widget->setFocusPolicy(Qt::NoFocus);
            row->addWidget(widget);
        }
        connect(button, &QPushButton::clicked, this, [&workspace] { reimportChanged(workspace); });
        connect(close, &QToolButton::clicked, this, [this] {
            m_workspace.state<DismissedLinks>().stamps = m_shownStamps;
            hide();
        });

        // Waits for the exporter to finish writing.
        constexpr int quietMilliseconds = 250;
        m_timer.setSingleShot(true);
        m_timer.setInterval(quietMilliseconds);
        connect(&m_timer, &QTimer::timeout, this, &LinkBanner::check);
        connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_timer, qOverload<>(&QTimer::start));
        connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_timer, qOverload<>(&QTimer::start));
        workspace.follow(&Document::committedChanged, this, [this] { m_timer.start(); });
        connect(&workspace.documents(), &OpenDocuments::currentChanged, this, &QWidget::hide);
        connect(&workspace, &Workspace::busyChanged, button,
                [button, &workspace] { button->setEnabled(!workspace.document().isBusy()); });
        parentWidget()->installEventFilter(this);
        hide();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            place();
        }
        return false;
    }

private:
    void place() {
        adjustSize();
        move((parentWidget()->width() - width()) / 2, 12);
    }

    void check() {
        QSet<QString> paths;
        QStringList names;
        m_shownStamps.clear();
        for (const ImportLink& link : foundLinks(m_workspace.document())) {
            // The folder too, since a file that is replaced drops out of the watch.
            paths << link.file.path << QFileInfo(link.file.path).absolutePath();
            if (hasChangedOnDisk(link)) {
                names.append(QFileInfo(link.file.path).fileName());
                m_shownStamps.append(fileStamp(link.file.path));
            }
        }
        for (const QString& watched : m_watcher.files() + m_watcher.directories()) {
            if (!paths.remove(watched)) {
                m_watcher.removePath(watched);
            }
        }
        for (const QString& path : paths) {
            if (QFileInfo::exists(path)) {
                m_watcher.addPath(path);
            }
        }
        m_label->setText(
            Tr::tr("Changed on disk: %1").arg(fontMetrics().elidedText(names.join(", "), Qt::ElideRight, 320)));
        place();
        setVisible(!names.isEmpty() && m_shownStamps != m_workspace.state<DismissedLinks>().stamps);
    }

    Workspace& m_workspace;
    QLabel* m_label = new QLabel;
    QFileSystemWatcher m_watcher;
    QTimer m_timer;
    QStringList m_shownStamps;
};

std::optional<ImportLink> activeLink(const Document& document) {
    const Node* node = document.activeNode();
    const QString id = node ? linkIdOf(*node) : QString();
    if (id.isEmpty()) {
        return {};
    }
    const std::vector<ImportLink> links = foundLinks(document);
    const auto found = std::ranges::find(links, id, &ImportLink::id);
    return found == links.end() ? std::nullopt : std::optional(*found);
}

void addLinkSection(Workspace& workspace) {
    PropertyForm& form = workspace.inspector().addSection(Tr::tr("Imported File"), 90);
    QLabel* file = plainLabel();
    form.addRow({}, file, [&workspace, file] {
        const auto link = activeLink(workspace.document());
        if (link) {
            const QString name = QFileInfo(link->file.path).fileName();
            file->setText(fileStamp(link->file.path).isEmpty() ? Tr::tr("%1 is missing.").arg(name) : name);
            file->setToolTip(plainToolTip(QDir::toNativeSeparators(link->file.path)));
        }
        return link.has_value();
    });
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    const auto addButton = [&](const QString& text, const std::function<void(ImportLink)>& run) {
        auto* button = new QPushButton(text);
        row->addWidget(button);
        QObject::connect(button, &QPushButton::clicked, &workspace, [&workspace, run] {
            if (const auto link = activeLink(workspace.document())) {
                run(*link);
            }
        });
    };
    addButton(Tr::tr("Re-import"), [&workspace](const ImportLink& link) { reimportAll(workspace, {link}); });
    addButton(Tr::tr("Locate…"), [&workspace](const ImportLink& link) {
        askForFile(workspace, Tr::tr("Re-import from Another File"), Tr::tr("Models (%1)").arg(modelPatterns()),
                   [&workspace, link](const QString& path) {
                       ImportLink located = link;
                       located.file.path = path;
                       reimportAll(workspace, {located});
                   });
    });
    addButton(Tr::tr("Unlink"), [&workspace](const ImportLink& link) {
        workspace.document().edit(Tr::tr("Unlink"), [link](Edit& edit) { removeLink(edit.level, link.id); });
    });
    form.addRow({}, buttons, [&workspace] { return activeLink(workspace.document()).has_value(); });
}

} // namespace

void installLinks(Workspace& workspace) {
    new LinkBanner(workspace);
    addLinkSection(workspace);
    workspace.actions().add(
        {.id = "file.reimport",
         .text = Tr::tr("R&e-import Linked Files"),
         .menu = Menu::File,
         .group = 1,
         .shortcuts = "Ctrl+R",
         .icon = "reimport",
         .enabled = {[&workspace] { return !importLinks(workspace.document().committed()).empty(); },
                     Tr::tr("Nothing in this level is linked to an imported model.")}},
        [&workspace] { reimportChanged(workspace); });
}

} // namespace psy
