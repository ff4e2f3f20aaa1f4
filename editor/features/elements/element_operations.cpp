#include "editor/features/elements/element_operations.h"

#include "core/level/queries.h"
#include "editor/document/selection_edits.h"
#include "editor/features/elements/element_mode.h"

namespace psy {

EditFunction operationOnSelection(const MeshElements& faces, OperationMaker make) {
    return [&faces, make = std::move(make)](Edit& edit) {
        const auto apply = [&](const MeshElements& kind, NodeId mesh, const ElementIds& ids) {
            const MeshSelection selection{kind.type(), ids};
            const auto cage = kind.known().cageOf(edit.level[mesh]);
            return kind.apply(edit, mesh, selection,
                              make({cage->topology(), selection, worldTransform(edit.level, mesh)}));
        };
        if (const MeshElements* kind = meshKindOf(edit.elements)) {
            ElementsByNode selected;
            changeElements(edit, *kind,
                           [&](NodeId mesh, const ElementIds& ids) { selected[mesh] = apply(*kind, mesh, ids); });
            edit.elements = {*kind, std::move(selected)};
            return;
        }
        for (const NodeId id : edit.elements.empty() ? movableNodes(edit.level, edit.selection) : NodeIds()) {
            const Node* node = edit.level.find(id);
            if (node && node->mesh() && !node->mesh()->fragments.empty()) {
                apply(faces, id, faces.all(*node));
            }
        }
    };
}

EditFunction cutOfMesh(Document& document, NodeId mesh, MeshOperation cut) {
    const ElementMode& mode = document.state<ElementMode>();
    const MeshElements& kind =
        mode.kindOf(mode.type() == ElementType::Vertex ? ElementType::Vertex : ElementType::Edge);
    return [&kind, mesh, cut = std::move(cut)](Edit& edit) {
        if (edit.level.find(mesh)) {
            edit.selection = {mesh};
            edit.elements = {kind, {{mesh, kind.apply(edit, mesh, {}, cut)}}};
        }
    };
}

void pickSingleFaces(Document& document) {
    document.state<ElementSettings>().set(&ElementOptions::picksFlatSides, false);
}

} // namespace psy
