#include "core/base/tr.h"
#include "core/level/groups.h"
#include "core/level/queries.h"
#include "editor/features/arranging/arranging.h"
#include "editor/shell/theme.h"
#include "editor/shell/viewport.h"
#include "editor/shell/workspace.h"
#include "editor/tools/open_group.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace psy {
namespace {

/// Stands at the foot of the views, clear of their names and axes, while a group is open.
class GroupBanner : public QFrame {
public:
    explicit GroupBanner(Workspace& workspace) : QFrame(&workspace.viewport()) {
        setObjectName("groupBanner");
        setAttribute(Qt::WA_NoMousePropagation);
        m_label->setWordWrap(false);
        auto* leave = new QPushButton(Tr::tr("Leave (Esc)"));
        leave->setFocusPolicy(Qt::NoFocus);
        leave->setToolTip(Tr::tr("A click outside the group leaves it too"));
        connect(leave, &QPushButton::clicked, this, [&workspace] { workspace.state<OpenGroup>().leave(); });
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(10, 3, 4, 3);
        row->addWidget(m_label);
        row->addWidget(leave);
    }

    void present(const Level& level, NodeId open) {
        QStringList names;
        for (NodeId id = open; id != noNode; id = groupAbove(level, id)) {
            names.prepend(level[id].name());
        }
        const QString path = fontMetrics().elidedText(names.join(" › "), Qt::ElideLeft, parentWidget()->width() / 3);
        m_label->setText(Tr::tr("Inside %1").arg(path));
        layout()->invalidate();
        adjustSize();
        move((parentWidget()->width() - width()) / 2, parentWidget()->height() - height() - 6);
        show();
    }

private:
    QLabel* m_label = plainLabel();
};

class GroupWatcher : public QObject {
public:
    explicit GroupWatcher(Workspace& workspace) : QObject(&workspace.viewport()), m_workspace(workspace) {
        workspace.viewport().installEventFilter(this);
        workspace.follow(&Document::committedChanged, this, [this] { showBanner(); });
        workspace.follow(&Views::toolChanged, this, [this] { showBanner(); });
        workspace.follow(&OpenGroup::changed, this, [this] {
            showBanner();
            m_workspace.refreshActions();
            m_workspace.views().resketch();
        });
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
            m_workspace.views().selectTool().setDoubleClick(event->type() == QEvent::MouseButtonDblClick);
        } else if (event->type() == QEvent::Resize && m_banner) {
            showBanner();
        }
        return false;
    }

private:
    void showBanner() {
        const NodeId open = m_workspace.state<OpenGroup>().id();
        if (open != noNode && !m_workspace.views().tool().steersCamera()) {
            m_banner = m_banner ? m_banner : new GroupBanner(m_workspace);
            m_banner->present(m_workspace.document().level(), open);
        } else if (m_banner) {
            m_banner->hide();
        }
    }

    Workspace& m_workspace;
    GroupBanner* m_banner = nullptr;
};

void sketchOpenGroup(Sketch& sketch, const Level& level, NodeId open) {
    const QColor colour(0x7fb2ff);
    if (const Box3 box = groupBox(level, open); !box.isEmpty()) {
        const Vec3 margin = Vec3::Constant(box.sizes().maxCoeff() / 40);
        sketch.box(Box3(box.min() - margin, box.max() + margin), worldTransform(level, open), colour, 1.5F);
    }
}

} // namespace

void installInsideGroups(Workspace& workspace) {
    new GroupWatcher(workspace);
    workspace.addSketcher([&workspace](Sketch& sketch) {
        if (const NodeId open = workspace.state<OpenGroup>().id(); open != noNode) {
            sketchOpenGroup(sketch, workspace.document().level(), open);
        }
    });
}

} // namespace psy
