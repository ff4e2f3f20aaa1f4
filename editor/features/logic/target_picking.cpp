#include "editor/features/logic/target_picking.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/logic/cutscenes/cutscene_edits.h"
#include "core/logic/mover_edits.h"
#include "core/logic/rule_edits.h"
#include "editor/features/components/reference_tool.h"
#include "editor/features/logic/node_chooser.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/viewport.h"
#include "editor/shell/workspace.h"

namespace psy {
namespace {

void giveTargets(Level& level, const RuleHandle& handle, const NodeIds& ids, bool keepsOwner = false) {
    handle.changeRefs(level, [&](std::vector<NodeRef>& refs) {
        if (!keepsOwner && refs == refsTo({handle.place().owner})) {
            refs.clear();
        }
        addTargets(level, refs, handle.role(), ids);
    });
}

QString wayToGet(Role role) {
    switch (role) {
    case Role::Trigger:
        return Tr::tr("Click a trigger's icon or outline, or draw one with Add > Trigger.");
    case Role::Mover:
    case Role::MoverOrTimer:
        return Tr::tr("Click a mesh to make it a mover.");
    case Role::Timer:
    case Role::Counter:
    case Role::Cutscene:
        return Tr::tr("The list beside the field can make a new one.");
    case Role::Enemy:
    case Role::Pickup:
        return Tr::tr("Place one with Add > Entity.");
    default:
        return Tr::tr("The list beside the field has all that suit.");
    }
}

void offerToMakeMover(Workspace& workspace, const RuleHandle& handle, const Node& mesh) {
    const auto make = [&workspace, handle, id = mesh.id](int answer) {
        if (answer < 0) {
            return;
        }
        workspace.document().edit(moverKindLabels()[answer], [=](Edit& edit) {
            if (!edit.level.find(id)) {
                throw Error(Tr::tr("It has been deleted meanwhile."));
            }
            makeMover(edit.level, id, static_cast<Mover::Kind>(answer));
            if (const Action* action = handle.actionIn(edit.level); action && action->verb == Verb::Start) {
                auto mover = edit.level[id].components.get<Mover>();
                mover.startsRunning = false;
                edit.level.edit(id).components.set(std::move(mover));
            }
            giveTargets(edit.level, handle, {id});
        });
    };
    ask(workspace, Tr::tr("'%1' does not move yet. What should it become?").arg(mesh.name()), moverKindLabels(), make);
}

void takePicked(Workspace& workspace, const RuleHandle& handle, const NodeIds& picked, bool goesOn) {
    const Level& level = workspace.document().committed();
    const Role role = handle.role();
    NodeIds suiting(picked.size());
    std::ranges::transform(picked, suiting.begin(), [&](NodeId id) { return nearestSuiting(level, id, role); });
    std::erase(suiting, noNode);
    const Node& last = level[picked.back()];
    if (!suiting.empty()) {
        workspace.document().edit(
            Tr::tr("Pick Objects"), [=](Edit& edit) { giveTargets(edit.level, handle, suiting, goesOn); },
            Document::Repeatable::No,
            [=, &workspace, &document = workspace.document()] {
                if (goesOn && role != Role::Place && document.isCurrent()) {
                    pickTargets(workspace, handle);
                }
            });
    } else if ((role == Role::Mover || role == Role::MoverOrTimer) && picked.size() == 1 && last.mesh() &&
               !isLocked(level, last.id)) {
        offerToMakeMover(workspace, handle, last);
    } else {
        workspace.notify({picked.size() == 1 ? Tr::tr("'%1' is not %2.").arg(last.name(), roleLabel(role))
                                             : Tr::tr("None of those is %1.").arg(roleLabel(role)),
                          wayToGet(role)});
        pickTargets(workspace, handle);
    }
}

using NodeMaker = std::function<NodeId(Level&, NodeId near, const Vec3& at)>;

/// A timer, a counter or a cutscene beside the rule's own node, with no rule of its own.
EditFunction targetNewNode(const RuleHandle& handle, const NodeMaker& make, const Vec3& inView) {
    return [=](Edit& edit) {
        const Node* owner = edit.level.find(handle.place().owner);
        const Box3 bounds =
            owner && owner->kind() != NodeKind::Domain ? worldBounds(edit.level, std::array{owner->id}) : Box3();
        const Vec3 at = bounds.isEmpty()
                            ? inView
                            : Vec3(bounds.center().x(), bounds.max().y() + unitsPerMetre, bounds.center().z());
        const NodeId made = make(edit.level, owner ? owner->id : rootNode, at);
        edit.level.edit(made).components.remove<Rules>();
        giveTargets(edit.level, handle, {made});
    };
}

} // namespace

QString pickPrompt(Role role) {
    return Tr::tr("Pick %1").arg(roleLabel(role));
}

void pickTargets(Workspace& workspace, const RuleHandle& handle) {
    const Role role = handle.role();
    workspace.commitTyping();
    ReferenceTool::start(
        workspace.document(),
        {handle.place().owner,
         (role == Role::Place ? Tr::tr("Click %1 in the view or the hierarchy · Esc: cancel")
                              : Tr::tr("Click %1 in the view or the hierarchy · Shift: pick several · Esc: cancel"))
             .arg(roleLabel(role)),
         pickPrompt(role), [role](const Level& level, NodeId id) { return nearestSuiting(level, id, role); },
         [&workspace, handle](const NodeIds& picked, Qt::KeyboardModifiers modifiers) {
             takePicked(workspace, handle, picked, modifiers.testFlag(Qt::ShiftModifier));
         }});
}

void chooseTarget(Workspace& workspace, QWidget& under, const RuleHandle& handle) {
    workspace.commitTyping();
    Document& document = workspace.document();
    const Role role = handle.role();
    auto* chooser = new NodeChooser(
        under, document.committed(), nodesSuiting(document.committed(), role), [&document, handle](NodeId id) {
            document.edit(Tr::tr("Pick Objects"), [=](Edit& edit) { giveTargets(edit.level, handle, {id}); });
        });
    const auto offer = [&](const QString& text, const NodeMaker& maker) {
        chooser->addCommand(text,
                            [&document, text, make = targetNewNode(handle, maker, workspace.views().camera().pivot)] {
                                document.edit(text, make);
                            });
    };
    const auto logicNode = [](LogicNode kind) {
        return [kind](Level& level, NodeId near, const Vec3& at) { return addLogicNode(level, near, at, kind); };
    };
    if (role == Role::Cutscene) {
        offer(Tr::tr("New Cutscene"),
              [](Level& level, NodeId near, const Vec3& at) { return addCutscene(level, near, at); });
    } else if (role == Role::Counter) {
        offer(Tr::tr("New Counter"), logicNode(LogicNode::Counter));
    } else if (role == Role::Timer || role == Role::MoverOrTimer) {
        offer(Tr::tr("New Timer"), logicNode(LogicNode::Timer));
    }
    QObject::connect(&workspace.documents(), &OpenDocuments::switching, chooser, &QWidget::close);
    chooser->popUp();
}

} // namespace psy
