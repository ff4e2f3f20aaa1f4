#include "core/author/mesh_source.h"
#include "core/author/prefabs/object_array.h"
#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/logic/rules.h"
#include "editor/features/components/component_rows.h"
#include "editor/features/features.h"
#include "editor/shell/inspector.h"
#include "editor/tools/markers.h"

namespace psy {
namespace {

/// From each selected node to those that it refers to.
void sketchReferences(Sketch& sketch, const Document& document) {
    constexpr std::size_t mostLines = 200;
    const Level& level = document.level();
    const NodeIds& selection = document.shownSelection().nodes;
    const QColor colour = toColour(kindColour(NodeKind::Helper));
    std::size_t lines = 0;
    for (const NodeId id : std::span(selection).last(std::min(selection.size(), mostLines))) {
        Components components = level[id].components;
        components.remove<Rules>();      // They have arrows of their own.
        components.remove<MeshSource>(); // It names its cutters, whose holes show anyway.
        components.remove<ObjectArray>();
        for (const NodeId target : components.references()) {
            const Box3 bounds =
                level.find(target) && ++lines <= mostLines ? worldBounds(level, std::array{target}) : Box3();
            if (!bounds.isEmpty()) {
                sketch.line(worldTransform(level, id).translation(), bounds.center(), colour, 1.5F, Qt::DashLine);
                sketch.dot(Vec3(bounds.center()), colour);
            }
        }
    }
}

} // namespace

void installComponents(Workspace& workspace) {
    for (const ComponentType* type : componentTypes()) {
        if (type->title) {
            addComponentRows(workspace, workspace.inspector().addSection(Tr::tr(type->title), 20), *type,
                             [type](const Node& node) { return node.components.find(*type) != nullptr; });
        }
    }
    workspace.addSketcher([&workspace](Sketch& sketch) { sketchReferences(sketch, workspace.document()); });
}

} // namespace psy
