#include "core/base/tr.h"
#include "editor/features/views/view_button.h"
#include "editor/features/views/view_features.h"
#include "editor/shell/theme.h"
#include "editor/shell/viewport.h"
#include "editor/shell/workspace.h"

#include <QMenu>

namespace psy {
namespace {

QString viewName(const Camera& camera) {
    const auto axis = camera.alignedAxis();
    if (camera.perspective > 0 || !axis) {
        return camera.perspective > 0 ? Tr::tr("Perspective") : Tr::tr("Orthographic");
    }
    const std::array names{Tr::tr("Right"),  Tr::tr("Left"),  Tr::tr("Top"),
                           Tr::tr("Bottom"), Tr::tr("Front"), Tr::tr("Back")};
    return names[2 * *axis + (camera.forward()[*axis] > 0 ? 1 : 0)];
}

class ViewHeaders : public QObject {
public:
    explicit ViewHeaders(Workspace& workspace) : QObject(&workspace), m_workspace(workspace) {
        for (const char* id : {"view.cutAway", "view.sectionBox", "view.xRay"}) {
            m_buttons.push_back(viewButton(&workspace.viewport(), workspace.actions().find(id)));
        }
        QToolButton* bookmarks = m_buttons.emplace_back(viewButton(&workspace.viewport()));
        bookmarks->setObjectName("bookmarksButton");
        bookmarks->setIcon(icon("bookmark"));
        bookmarks->setToolTip(Tr::tr("Bookmarks"));
        connect(bookmarks, &QToolButton::clicked, this, [this, bookmarks] {
            m_workspace.views().setActivePane(0);
            bookmarkMenu(m_workspace)->popup(bookmarks->mapToGlobal(bookmarks->rect().bottomLeft()));
        });
        for (const auto signal : {&Views::cameraChanged, &Views::optionsChanged, &Views::toolChanged}) {
            workspace.follow(signal, this, [this] { refresh(); });
        }
        refresh();
    }

private:
    void refresh() {
        constexpr int margin = 6, buttonPitch = 28;
        Views& views = m_workspace.views();
        const auto panes = views.panes();
        const bool isShown = !views.tool().steersCamera();
        while (m_names.size() < panes.size()) {
            addName();
        }
        for (std::size_t pane = 0; pane < m_names.size(); ++pane) {
            QToolButton& name = *m_names[pane];
            name.setVisible(isShown && pane < panes.size());
            if (pane < panes.size()) {
                const QString text = viewName(panes[pane].rig.goal()) + " · " + modeName(views.content().modes[pane]);
                const int room =
                    std::max(panes[pane].area.width() - viewManipulatorRoom(panes[pane].rig.shown()).width() - 30, 40);
                const QString fitted = name.fontMetrics().elidedText(text, Qt::ElideRight, room) + " ▾";
                if (name.text() != fitted) {
                    name.setText(fitted);
                    name.adjustSize();
                }
                name.move(panes[pane].area.topLeft() + QPoint(margin, margin));
            }
        }
        // Under the main view's axes.
        QPoint corner(panes[0].area.right() - 3 - buttonPitch * static_cast<int>(m_buttons.size()),
                      viewManipulatorRoom(panes[0].rig.shown()).height());
        for (QToolButton* button : m_buttons) {
            button->setVisible(isShown);
            button->setGeometry({corner, QSize(26, 26)});
            corner.rx() += buttonPitch;
        }
    }

    void addName() {
        const std::size_t pane = m_names.size();
        QToolButton* name = m_names.emplace_back(viewButton(&m_workspace.viewport()));
        name->setObjectName(QString("viewName%1").arg(pane));
        name->setToolTip(Tr::tr("How this view draws, and from where it looks"));
        // Under all else that floats over the views.
        name->lower();
        connect(name, &QToolButton::clicked, this, [this, name, pane] {
            m_workspace.views().setActivePane(pane);
            auto* menu = new QMenu(name);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            for (const ViewMode mode : {ViewMode::Lit, ViewMode::LitEdges, ViewMode::SolidEdges, ViewMode::Wireframe,
                                        ViewMode::TextureOnly, ViewMode::LightingOnly, ViewMode::Normals,
                                        ViewMode::ByFragment, ViewMode::Triangles, ViewMode::TexelDensity}) {
                menu->addAction(m_workspace.actions().find(modeCommand(mode)));
            }
            menu->addSeparator();
            for (const char* id : {"top", "front", "side", "bottom", "back", "left", "projection"}) {
                menu->addAction(m_workspace.actions().find(QString("view.") + id));
            }
            menu->popup(name->mapToGlobal(name->rect().bottomLeft()));
        });
    }

    Workspace& m_workspace;
    std::vector<QToolButton*> m_names, m_buttons;
};

} // namespace

void addViewHeaders(Workspace& workspace) {
    new ViewHeaders(workspace);
}

} // namespace psy
