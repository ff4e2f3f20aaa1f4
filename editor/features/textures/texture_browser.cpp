#include "core/base/tr.h"
#include "core/level/texture_edits.h"
#include "editor/features/textures/texture_chooser.h"
#include "editor/features/textures/texture_features.h"
#include "editor/features/textures/texture_grid.h"
#include "editor/features/textures/texture_targets.h"
#include "editor/shell/dialogs.h"

#include <QDropEvent>
#include <QMenu>
#include <QTimer>
#include <QVBoxLayout>

namespace psy {
namespace {

/// The panel, which is empty until it is first shown.
class TextureBrowser : public QWidget {
public:
    explicit TextureBrowser(Workspace& workspace) : m_workspace(workspace) {
        setObjectName("textureBrowser");
        setAcceptDrops(true);
        setMinimumHeight(190);
    }

    TextureGrid& grid() {
        if (!m_grid) {
            makeGrid();
        }
        return *m_grid;
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { grid().mark(activeTexture(document())); }
    void dragEnterEvent(QDragEnterEvent* event) override {
        event->setAccepted(!imageFilesIn(*event->mimeData()).isEmpty());
    }
    void dropEvent(QDropEvent* event) override {
        QTimer::singleShot(0, this, [this, paths = imageFilesIn(*event->mimeData())] { addImages(paths); });
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }

private:
    Document& document() const { return m_workspace.document(); }

    void makeGrid() {
        m_grid = new TextureGrid(m_workspace);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_grid);
        m_grid->addButton(Tr::tr("Add Images…"), [this] {
            askForFiles(m_workspace, Tr::tr("Add Images"), imageFileFilter(),
                        [this](const QStringList& paths) { addImages(paths); });
        });
        connect(m_grid, &TextureGrid::chosen, this, &TextureBrowser::apply);
        connect(m_grid, &TextureGrid::menuRequested, this, &TextureBrowser::offerCommands);
        const auto markActive = [this] {
            if (isVisible()) {
                m_grid->mark(activeTexture(document()));
            }
        };
        m_workspace.follow(&Document::committedChanged, this, markActive);
        m_workspace.follow(&Document::selectionChanged, this, markActive);
        m_grid->show();
    }

    void apply(const TextureChoice& choice) {
        if (const LookTargets targets = selectedTargets(document()); targets.empty()) {
            m_workspace.notify({Tr::tr("Select objects or faces first, or drag the texture onto one.")});
        } else {
            applyTexture(document(), targets, choice.source(m_workspace.game()));
        }
    }

    void addImages(const QStringList& paths) {
        const auto last = std::make_shared<std::optional<u32>>();
        const auto add = [paths, last](Edit& edit) {
            for (qsizetype at = 0; at < paths.size(); ++at) {
                edit.progress.report(static_cast<float>(at) / paths.size());
                *last = addImageFile(edit.level, paths[at]);
            }
        };
        document().edit(Tr::tr("Add Images"), add, Document::Repeatable::No, [this, last, &edited = document()] {
            if (edited.isCurrent()) {
                m_grid->reveal(*last);
            }
        });
    }

    void replaceEverywhere(const TextureEntry& entry) {
        chooseTexture(m_workspace, Tr::tr("Replace '%1' With").arg(entry.name),
                      [this, old = entry.choice.source({})](const TextureSource& other) {
                          document().edit(Tr::tr("Replace Texture"), [old, other](Edit& edit) {
                              const u32 from = old(edit);
                              replaceTexture(edit.level, from, other(edit));
                          });
                      });
    }

    void offerCommands(const TextureEntry& entry, const QPoint& at) {
        auto* menu = new QMenu(this);
        menu->setObjectName("textureMenu");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const auto add = [&](const QString& text, bool isEnabled, const std::function<void()>& run) {
            menu->addAction(text, this, run)->setEnabled(isEnabled);
        };
        add(Tr::tr("Apply to the Selection"), hasTextureTargets(document()), [this, entry] { apply(entry.choice); });
        add(Tr::tr("Select the Objects That Use It"), entry.uses > 0,
            [this, entry] { document().select(usersOfTexture(document().committed(), entry.choice.index)); });
        add(Tr::tr("Replace Everywhere…"), entry.uses > 0, [this, entry] { replaceEverywhere(entry); });
        menu->popup(at);
    }

    Workspace& m_workspace;
    TextureGrid* m_grid = nullptr;
};

} // namespace

void showInTextureBrowser(Workspace& workspace, std::optional<u32> texture) {
    workspace.showPanel("textures");
    static_cast<TextureBrowser*>(workspace.findChild<QWidget*>("textureBrowser"))->grid().reveal(texture);
}

void installTextureBrowser(Workspace& workspace) {
    workspace.addPanel(
        {"textures", Tr::tr("Textures"), "textures.md", Qt::BottomDockWidgetArea, false, "Ctrl+T", "texture-browser"},
        new TextureBrowser(workspace));
    workspace.actions().add({"texture.browse", Tr::tr("Browse Textures"), Menu::Texture, 0},
                            [&workspace] { showInTextureBrowser(workspace, activeTexture(workspace.document())); });
}

} // namespace psy
