#include "core/author/prefabs/array_edits.h"

#include "core/author/place_edits.h"
#include "core/author/prefabs/prefab_edits.h"
#include "core/base/error.h"
#include "core/level/copy_edits.h"
#include "core/level/group_edits.h"
#include "core/level/node_names.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "core/level/transform_edits.h"

#include <set>

namespace psy {
namespace {

/// Where an item stands in its array's own space, with what has been baked into it.
Affine poseOfItem(const Level& level, NodeId item) {
    return frameOf(level, item) * prefabOf(level[item]).baked.value();
}

Affine placeInArray(const Level& level, NodeId id, NodeId item) {
    return arrayFrame(level, id).inverse() * poseOfItem(level, item);
}

/// Unlike transformNodes it looks for no boxes elsewhere, which an item does not have.
void moveContents(Level& level, NodeId domain, const Affine& change) {
    for (const NodeId child : NodeIds(*level[domain].children)) {
        level[child].kind() == NodeKind::Domain
            ? moveContents(level, child, change)
            : setLocalTransform(level, child, change * localTransform(level[child]));
    }
}

void poseItem(Level& level, NodeId item, const Affine& pose) {
    const Affine was = poseOfItem(level, item);
    if (isNearlyEqual(was, pose)) {
        return;
    }
    if (level[item].mesh()) {
        setLocalTransform(level, item, pose * prefabOf(level[item]).baked.value().inverse());
    } else {
        moveContents(level, item, pose * was.inverse());
    }
}

/// New items are copies of it, so one with no overrides is best.
NodeId modelAmong(const Level& level, const NodeIds& items) {
    const auto isPlain = [&](NodeId item) {
        return item != noNode && !prefabOf(level[item]).keepsChanges &&
               overriddenValues(level, std::array{item}).empty();
    };
    const auto found = std::ranges::find_if(items, isPlain);
    return found != items.end() ? *found : items.empty() ? noNode : std::ranges::max(items);
}

void fillSlots(Level& level, NodeIds& items, std::size_t first, NodeId model) {
    const auto wanted = static_cast<std::size_t>(std::ranges::count(std::span(items).subspan(first), noNode));
    if (wanted == 0) {
        return;
    }
    if (wanted * nodesUnder(level, std::array{model}).size() > mostCopiedNodes) {
        throw Error(Tr::tr("This would add more than %1 objects to the level.").arg(mostCopiedNodes));
    }
    const std::vector<NodeIds> copies = duplicateNodesRepeatedly(level, std::array{model}, static_cast<int>(wanted));
    auto next = copies.begin();
    for (NodeId& item : std::span(items).subspan(first)) {
        item = item == noNode ? (next++)->back() : item;
    }
}

/// Of an item, in its array's frame but for the turns that it has there.
Vec3 sizeOfItem(const Level& level, NodeId item) {
    const Affine world = worldTransform(level, level[item].parent) * frameOf(level, item);
    const Affine toItem(Mat3(decompose(world.linear()).rotation.transpose()));
    Box3 box;
    forEachPlaced(
        level,
        [&](const Node& node, const Affine& place) { box.extend(transformedBox(toItem * place, localBounds(node))); },
        item);
    return plb::storedBox(box).sizes();
}

} // namespace

NodeId makeArray(Level& level, std::span<const NodeId> ids, const ArrayOptions& options) {
    const NodeIds chosen = withLinked(level, ids);
    NodeId item = chosen.size() == 1 ? chosen.front() : noNode;
    ObjectArray array{.count = options.count, .turnDegrees = options.turnDegrees};
    array.hasOwnPrefab = !isPrefabCopy(level.find(item));
    if (array.hasOwnPrefab && item != noNode && level[item].mesh() && !level[item].mesh()->fragments.empty()) {
        makePrefabOfMesh(level, item);
    } else if (array.hasOwnPrefab) {
        item = makePrefab(level, ids);
    }
    const Vec3 origin = worldTransform(level, level[item].parent) * frameOf(level, item).translation();
    const NodeId id = groupWithOrigin(level, std::array{item}, origin);
    level.edit(id).setName(freeName(level, scriptName(prefabOf(level[item]).name).toLower() + "_array"));
    array.items = {{item}};
    level.edit(id).components.set(array);

    const Affine toFrame = (worldTransform(level, id) * arrayFrame(level, id)).inverse();
    array.step = toFrame.linear() * options.offset;
    array.pivot = toFrame * options.pivot;
    array.item = placeInArray(level, id, item);
    setArray(level, id, array);
    return id;
}

void layAlongPath(Level& level, NodeId id, std::span<const Vec3> points, bool isLoop) {
    if (level[id].mesh() && !points.empty()) {
        moveOrigin(level, id, points.front());
    }
    ObjectArray array = *arrayOf(&level[id]);
    if (const NodeId model = modelAmong(level, itemsOf(level, id)); !array.hasPath() && model != noNode) {
        const Vec3 size = sizeOfItem(level, model);
        const Mat3 linear = array.item.value().linear();
        const Mat3 rotation = decompose(linear).rotation;
        // Only its heading is given up, so what lies on its side stays so.
        const Vec3 longest = rotation.col(size.z() > 1.05F * size.x() ? 2 : 0);
        const Eigen::AngleAxisf turn(std::atan2(longest.z(), longest.x()), Vec3::UnitY());
        array.item = Affine(Mat3(turn * linear));
        const float length = std::max(size.x(), size.z());
        // What is long and low, as a fence is, stands end to end.
        array.spacing =
            std::round(length >= size.y() && length > 1 ? length : length + std::max(size.y(), unitsPerMetre));
    }
    const Affine toFrame = (worldTransform(level, id) * arrayFrame(level, id)).inverse();
    array.path.clear();
    for (const Vec3& point : points) {
        array.path.push_back(toFrame * point);
    }
    array.isLoop = isLoop;
    setArray(level, id, array);
}

void setArray(Level& level, NodeId id, ObjectArray array, bool fillsGaps) {
    array = measured(std::move(array));
    if (array.count > ObjectArray::maxCount) {
        throw Error(Tr::tr("An array can have at most %1 items.").arg(ObjectArray::maxCount));
    }
    NodeIds items = itemsOf(level, id);
    const NodeId model = modelAmong(level, items);
    if (model == noNode) {
        throw Error(Tr::tr("The array '%1' has no item left to copy.").arg(level[id].name()));
    }
    const std::vector<Affine> slots = slotsOf(array);
    const std::size_t kept = std::min(items.size(), slots.size());
    NodeIds doomed(items.begin() + static_cast<std::ptrdiff_t>(kept), items.end());
    items.resize(slots.size(), noNode);
    if (std::ranges::max(items) == noNode) {
        items.front() = model;
        std::erase(doomed, model);
    }
    fillSlots(level, items, fillsGaps ? 0 : kept, model);
    std::erase(doomed, noNode);
    if (!doomed.empty()) {
        removeNodes(level, doomed);
    }
    const Affine frame = arrayFrame(level, id), inSlot = array.item.value();
    array.items.clear();
    for (std::size_t number = 0; number < items.size(); ++number) {
        array.items.push_back({items[number]});
        if (items[number] != noNode) {
            poseItem(level, items[number], frame * slots[number] * inSlot);
        }
    }
    if (array != *arrayOf(&level[id])) {
        level.edit(id).components.set(std::move(array));
    }
}

void makeArrayPlain(Level& level, NodeId id) {
    for (const NodeId item : arrayOf(&level[id])->hasOwnPrefab ? itemsOf(level, id) : NodeIds()) {
        if (item != noNode) {
            unlinkCopy(level, item);
        }
    }
    level.edit(id).components.remove<ObjectArray>();
    if (const NodeId origin = originOf(level, id); origin != noNode && !isPrefabCopy(&level[id])) {
        level.erase(std::array{origin});
    }
}

NodeIds itemsOf(const Level& level, NodeId id) {
    NodeIds items;
    QSet<NodeId> seen;
    for (const NodeRef& ref : arrayOf(&level[id])->items) {
        const bool isItem = isPrefabCopy(level.find(ref.id)) && level[ref.id].parent == id && !seen.contains(ref.id);
        items.push_back(isItem ? ref.id : noNode);
        seen.insert(ref.id);
    }
    return items;
}

Affine arrayFrame(const Level& level, NodeId id) {
    return level[id].mesh() ? arrayOf(&level[id])->baked.value() : frameOf(level, id);
}

NodeId arrayAt(const Level& level, NodeId id) {
    while (id != noNode && !arrayOf(&level[id])) {
        id = level[id].parent;
    }
    return id;
}

void followMovedItems(const Level& before, Level& level, const NodeIds& touched) {
    std::set<NodeId> done;
    for (const NodeId changed : touched) {
        const Node* node = level.find(changed);
        const NodeId item = node && node->components.has<DomainOrigin>() ? node->parent : changed;
        if (!staysCopy(before, level, item) || before[item].parent != level[item].parent) {
            continue;
        }
        const NodeId id = level[item].parent;
        const ObjectArray* array = arrayOf(&level[id]);
        // An edit that has set the array has laid it out as well.
        if (!array || array != arrayOf(&before[id]) || done.contains(id)) {
            continue;
        }
        const Affine place = placeInArray(level, id, item);
        const float reach = arrayFrame(before, id).translation().norm() + arrayFrame(level, id).translation().norm();
        if (isNearlyEqual(placeInArray(before, id, item), place, reach)) {
            continue;
        }
        ObjectArray moved = measured(*array);
        const auto number = std::ranges::find(moved.items, item, &NodeRef::id) - moved.items.begin();
        if (number < std::min<std::ptrdiff_t>(std::ssize(moved.items), moved.count)) {
            moved.item = Affine(slotsOf(moved)[static_cast<std::size_t>(number)].inverse() * place);
            setArray(level, id, moved);
            done.insert(id);
        }
    }
}

} // namespace psy
