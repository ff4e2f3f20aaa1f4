#include "editor/document/selection_edits.h"

#include "core/base/tr.h"
#include "core/exchange/link/link.h"
#include "core/level/copy_edits.h"
#include "core/level/groups.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "core/level/transform_edits.h"

namespace psy {

namespace {

NodeId placeForNewDomains(const Edit& edit) {
    const Node& active = edit.level[edit.selection.empty() ? rootNode : edit.selection.back()];
    return active.id != rootNode && active.kind() == NodeKind::Domain ? active.parent : domainOf(edit.level, active.id);
}

} // namespace

NodeIds movableNodes(const Level& level, const NodeIds& selection) {
    NodeIds movable = selection;
    std::erase_if(movable, [&](NodeId id) { return isLocked(level, id); });
    return movable;
}

Elements movableElements(const Level& level, const Elements& elements) {
    return elements.onlyOf([&](NodeId id) { return !isLocked(level, id); });
}

void changeElements(Edit& edit, const ElementKind& kind, const std::function<void(NodeId, const ElementIds&)>& change) {
    const Level before = edit.level;
    const Elements selected = edit.elements;
    for (const auto& [node, ids] : selected.of(kind)) {
        if (isLocked(before, node)) {
            edit.notes.append(Tr::tr("'%1' is locked, so it was left as it is.").arg(before[node].name()));
        } else if (edit.level.find(node)) {
            change(node, ids);
        }
    }
}

EditFunction transformSelection(const Affine& change) {
    return [change](Edit& edit) {
        if (edit.elements.empty()) {
            transformNodes(edit.level, movableNodes(edit.level, edit.selection), change);
            return;
        }
        const ElementKind& kind = edit.elements.kind();
        ElementsByNode moved;
        changeElements(edit, kind, [&](NodeId node, const ElementIds& ids) {
            // In this form a plain move stays exactly one, whatever the node's own transform.
            const Affine world = worldTransform(edit.level, node);
            const Mat3 toLocal = world.linear().inverse();
            const Mat3 growth = change.linear() - Mat3::Identity();
            Affine local(Mat3(Mat3::Identity() + toLocal * growth * world.linear()));
            local.translation() = toLocal * (growth * world.translation() + change.translation());
            moved[node] = kind.transform(edit, node, ids, local);
        });
        edit.elements = {kind, std::move(moved)};
    };
}

void deleteSelection(Edit& edit) {
    if (!edit.elements.empty()) {
        const ElementKind& kind = edit.elements.kind();
        changeElements(edit, kind, [&](NodeId node, const ElementIds& ids) { kind.remove(edit, node, ids); });
        edit.elements = {};
        return;
    }
    const NodeIds unlocked = movableNodes(edit.level, edit.selection);
    if (unlocked.size() < edit.selection.size()) {
        edit.notes.append(Tr::tr("Locked objects were left as they are."));
    }
    removeNodes(edit.level, unlocked);
}

NodeId placeForNewNodes(const Edit& edit) {
    const NodeId active = edit.selection.empty() ? rootNode : edit.selection.back();
    return isGroup(edit.level[active]) ? edit.level[active].parent : active;
}

NodeIds graftAtSelection(Edit& edit, const Level& source) {
    const auto isDomain = [&](NodeId id) { return source[id].kind() == NodeKind::Domain; };
    const bool addsDomain = std::ranges::any_of(*source[rootNode].children, isDomain);
    return graft(edit.level, addsDomain ? placeForNewDomains(edit) : placeForNewNodes(edit), source);
}

NodeId addModelAtSelection(Edit& edit, const Level& model, const QString& path) {
    const NodeId added = addModel(edit.level, placeForNewNodes(edit), model, path);
    if (edit.level[added].kind() == NodeKind::Domain) {
        edit.level.relink(std::array{added}, placeForNewDomains(edit));
    }
    return added;
}

} // namespace psy
