#include "core/base/tr.h"
#include "editor/features/elements/element_features.h"
#include "editor/features/elements/element_mode.h"
#include "editor/shell/workspace.h"

#include <numeric>

namespace psy {
namespace {

using Reselect = std::function<MeshSelection(const Node&, const Topology&, const MeshSelection&)>;

/// The selection with the row that `rowOf` gives through each of its edges.
Reselect alongRows(MeshSelection (*rowOf)(const Topology&, EdgeName), bool isForFaces = false) {
    return [=](const Node&, const Topology& topology, const MeshSelection& selection) {
        std::set<u32> found;
        std::set<EdgeName> seen;
        for (const EdgeName edge : converted(topology, selection, ElementType::Edge).ids) {
            if (!seen.contains(edge)) {
                const MeshSelection row = rowOf(topology, edge);
                found.insert(row.ids.begin(), row.ids.end());
                const MeshSelection covered = isForFaces ? edgeRing(topology, edge) : row;
                seen.insert(covered.ids.begin(), covered.ids.end());
            }
        }
        const MeshSelection rows{isForFaces ? ElementType::Face : ElementType::Edge, {found.begin(), found.end()}};
        return MeshSelection{selection.type, combinedLists(selection.ids, converted(topology, rows, selection.type).ids,
                                                           Combining::Add)};
    };
}

/// Faces have no loops but the rows across their edges.
Reselect alongRowsOfAnyType(MeshSelection (*rowOf)(const Topology&, EdgeName)) {
    return [rowOf](const Node& mesh, const Topology& topology, const MeshSelection& selection) {
        const bool isOfFaces = selection.type == ElementType::Face;
        return alongRows(isOfFaces ? faceLoop : rowOf, isOfFaces)(mesh, topology, selection);
    };
}

MeshSelection withSameMaterial(const Node& mesh, const Topology& topology, const MeshSelection& selection) {
    const Fragments& fragments = mesh.mesh()->fragments;
    std::vector<u32> firsts(fragments.size());
    std::iota(firsts.begin(), firsts.end(), 0);
    if (const MeshSource* source = currentSource(mesh)) {
        firsts = source->firstFragments();
    }
    std::vector<u32> materials;
    for (const u32 own : firsts) {
        const auto isAlike = [&](u32 other) { return fragments[other]->material == fragments[own]->material; };
        materials.push_back(*std::find_if(firsts.begin(), firsts.begin() + std::ssize(materials), isAlike));
    }
    return sameMaterial(topology, selection, [&](u32 slot) { return materials[slot]; });
}

Reselect byTopology(MeshSelection (*reselect)(const Topology&, const MeshSelection&)) {
    return [reselect](const Node&, const Topology& topology, const MeshSelection& selection) {
        return reselect(topology, selection);
    };
}

void reselectElements(Document& document, const Reselect& reselect) {
    const MeshElements& kind = *meshKindOf(document.elements());
    ElementsByNode elements;
    for (const auto& [id, ids] : document.elements().byNode()) {
        const Node& mesh = document.committed()[id];
        elements[id] = reselect(mesh, kind.known().cageOf(mesh)->topology(), {kind.type(), ids}).ids;
    }
    document.select(document.selection(), {kind, std::move(elements)});
}

} // namespace

void installElementSelecting(Workspace& workspace) {
    const auto add = [&](const QString& name, const QString& text, const char* shortcut, const Reselect& reselect) {
        workspace.actions().add({"elements." + name,
                                 text,
                                 Menu::Mesh,
                                 1,
                                 shortcut,
                                 "select-" + name,
                                 Toolbar::None,
                                 Tr::tr("Select Elements"),
                                 {[&workspace] { return meshKindOf(workspace.document().elements()) != nullptr; },
                                  Tr::tr("Select vertices, edges or faces first.")}},
                                [&workspace, reselect] { reselectElements(workspace.document(), reselect); });
    };
    add("loop", Tr::tr("Select Loop"), "Alt+L", alongRowsOfAnyType(edgeLoop));
    add("ring", Tr::tr("Select Ring"), "Alt+R", alongRowsOfAnyType(edgeRing));
    add("connected", Tr::tr("Select Connected"), "Shift+L", byTopology(connectedTo));
    add("material", Tr::tr("Select Same Material"), "", withSameMaterial);
    add("grow", Tr::tr("Grow Selection"), "Ctrl+=; Ctrl++", byTopology(grown));
    add("shrink", Tr::tr("Shrink Selection"), "Ctrl+-", byTopology(shrunk));
}

} // namespace psy
