#include "core/base/tr.h"
#include "editor/features/elements/amount_tool.h"
#include "editor/features/elements/element_features.h"
#include "editor/features/elements/element_operations.h"
#include "editor/features/elements/knife_tool.h"
#include "editor/features/elements/loop_cut_tool.h"
#include "editor/shell/viewport.h"
#include "editor/shell/workspace.h"

namespace psy {
namespace {

/// How many must be selected for a command to apply.
struct Needs {
    std::size_t vertices = 1, edges = 1, faces = 1;
    /// Whether it applies to whole meshes while no elements are selected.
    bool takesMeshes = false;

    bool areMetBy(const Document& document) const {
        if (const MeshElements* kind = meshKindOf(document.elements())) {
            return document.elements().count() >= std::array{vertices, edges, faces}[static_cast<int>(kind->type())];
        }
        return takesMeshes && document.elements().empty() && document.activeNode() && document.activeNode()->mesh();
    }

    Requirement asRequirement(Workspace& workspace) const {
        const auto reason = [needs = *this] {
            QStringList choices;
            const auto offer = [&](std::size_t least, const QString& one, const QString& several) {
                if (least != SIZE_MAX) {
                    choices.append(least == 1 ? one : several.arg(least));
                }
            };
            offer(needs.vertices, Tr::tr("a vertex"), Tr::tr("%1 vertices"));
            offer(needs.edges, Tr::tr("an edge"), Tr::tr("%1 edges"));
            offer(needs.faces, Tr::tr("a face"), Tr::tr("%1 faces"));
            offer(needs.takesMeshes ? 1 : SIZE_MAX, Tr::tr("a whole mesh"), {});
            const QString last = choices.takeLast();
            return Tr::tr("Select at least %1 or %2 first.").arg(choices.join(", "), last);
        };
        return {[&workspace, needs = *this] { return needs.areMetBy(workspace.document()); }, reason};
    }
};

constexpr Needs needsFaces{3, 3, 1}, needsFacesOrMeshes{3, 3, 1, true};

class ElementCommands {
public:
    explicit ElementCommands(Workspace& workspace) : m_workspace(workspace) {}

    /// For the commands that follow.
    void startGroup(int group, const QString& submenu = {}) {
        m_group = group;
        m_submenu = submenu;
    }

    void addAmount(const QString& name, const QString& text, const char* shortcut, Needs needs,
                   AmountOperation operation) {
        m_workspace.actions().add(command(name, text, shortcut, needs), [&workspace = m_workspace, operation] {
            workspace.viewport().setFocus();
            workspace.views().useTool("elements.amount", toolOf<AmountTool>());
            dynamic_cast<AmountTool&>(workspace.views().tool()).start(operation);
            workspace.views().resketch();
        });
    }

    void addTool(const QString& name, const QString& text, const char* shortcut, const ToolFactory& make) {
        Command tool = command(name, text, shortcut, {});
        tool.enabled = {};
        m_workspace.addTool(tool, make)->setIconVisibleInMenu(true);
    }

    void addEdit(const QString& name, const QString& text, const char* shortcut, Needs needs,
                 const MeshOperation& operation) {
        m_workspace.actions().add(command(name, text, shortcut, needs), [&workspace = m_workspace, text, operation] {
            Document& document = workspace.document();
            if (std::holds_alternative<mesh_op::Subdivide>(operation) ||
                std::holds_alternative<mesh_op::Triangulate>(operation)) {
                pickSingleFaces(document);
            }
            document.edit(text,
                          operationOnSelection(document.state<ElementMode>().kindOf(ElementType::Face),
                                               [operation](const OperationTarget&) { return operation; }),
                          Document::Repeatable::Yes);
        });
    }

private:
    Command command(const QString& name, const QString& text, const char* shortcut, Needs needs) const {
        return {"elements." + name,
                text,
                Menu::Mesh,
                m_group,
                shortcut,
                m_submenu.isEmpty() ? "mesh-" + name.toLower() : QString(),
                Toolbar::None,
                m_submenu,
                needs.asRequirement(m_workspace)};
    }

    Workspace& m_workspace;
    int m_group = 0;
    QString m_submenu;
};

} // namespace

void installElementCommands(Workspace& workspace) {
    ElementCommands commands(workspace);
    commands.startGroup(2);
    commands.addAmount("extrude", Tr::tr("Extrude"), "Shift+X", {2}, AmountOperation::Extrude);
    commands.addAmount("inset", Tr::tr("Inset"), "I", needsFaces, AmountOperation::Inset);
    commands.addAmount("bevel", Tr::tr("Bevel"), "Ctrl+Shift+B", {}, AmountOperation::Bevel);
    commands.addTool("loopCut", Tr::tr("Loop Cut"), "Ctrl+Shift+R", toolOf<LoopCutTool>());
    commands.addTool("knife", Tr::tr("Knife"), "Alt+K", toolOf<KnifeTool>());
    commands.addEdit("subdivide", Tr::tr("Subdivide"), "", {2, 1, 1, true}, mesh_op::Subdivide());
    commands.addEdit("weld", Tr::tr("Weld"), "Shift+M", {2}, mesh_op::Weld());
    commands.addEdit("bridge", Tr::tr("Bridge"), "Alt+B", {4, 2, 2}, mesh_op::Bridge());
    commands.addEdit("fill", Tr::tr("Fill"), "Shift+F", {2, 1, SIZE_MAX}, mesh_op::Fill());
    commands.addEdit("flip", Tr::tr("Flip Faces"), "Alt+N", needsFacesOrMeshes, mesh_op::Flip());
    commands.addEdit("smooth", Tr::tr("Shade Smooth"), "", needsFacesOrMeshes, mesh_op::Shade());
    commands.addEdit("flat", Tr::tr("Shade Flat"), "", needsFacesOrMeshes, mesh_op::Shade{false});
    commands.addEdit("dissolve", Tr::tr("Dissolve"), "Ctrl+Del", {1, 1, 2}, mesh_op::Dissolve());
    workspace.actions().add({"elements.delete",
                             Tr::tr("Delete Elements"),
                             Menu::Mesh,
                             2,
                             {},
                             "mesh-delete",
                             Toolbar::None,
                             {},
                             Needs().asRequirement(workspace)},
                            [&workspace] { workspace.actions().find("edit.delete")->trigger(); });

    commands.startGroup(2, Tr::tr("More Edits"));
    commands.addEdit("round", Tr::tr("Subdivide and Round Off"), "", needsFacesOrMeshes, mesh_op::Subdivide{1, true});
    commands.addEdit("smoothByAngle", Tr::tr("Shade Smooth but for Sharp Edges"), "", needsFacesOrMeshes,
                     mesh_op::Shade{true, 40});
    commands.addAmount("weldByDistance", Tr::tr("Weld by Distance"), "", {2, 1, 1, true},
                       AmountOperation::WeldByDistance);
    commands.addEdit("joinTriangles", Tr::tr("Join Triangles"), "Alt+J", {4, 4, 2, true}, mesh_op::JoinTriangles());
    commands.addEdit("triangulate", Tr::tr("Triangulate"), "", needsFacesOrMeshes, mesh_op::Triangulate());
}

} // namespace psy
