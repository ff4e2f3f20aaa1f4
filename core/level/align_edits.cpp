#include "core/level/align_edits.h"

#include "core/level/box_pairs.h"
#include "core/level/groups.h"
#include "core/level/queries.h"
#include "core/level/transform_edits.h"

#include <map>

namespace psy {
namespace {

/// One object, with the entity, mesh or box that goes where it does.
struct LinedUp {
    NodeIds nodes;
    Box3 box;
};

std::vector<LinedUp> objectsToLineUp(const Level& level, std::span<const NodeId> ids) {
    const NodeIds moving = withBoxes(level, ids);
    const QSet<NodeId> isMoving(moving.begin(), moving.end());
    const BoxPairs pairs(level);
    const auto leaderOf = [&](NodeId id) {
        NodeId owner = level[id].kind() == NodeKind::Trigger ? pairs.partnerOf(level[id]) : noNode;
        while (owner != noNode && !isMoving.contains(owner)) {
            owner = level[owner].parent;
        }
        id = owner == noNode ? id : owner;
        return level[id].linkedMesh == noNode ? id : level[id].linkedMesh;
    };
    std::map<NodeId, NodeIds> byLeader;
    for (const NodeId id : moving) {
        byLeader[leaderOf(id)].push_back(id);
    }
    std::vector<LinedUp> objects;
    for (const auto& [leader, nodes] : byLeader) {
        if (const Box3 box = contentsBox(level, leader, Affine::Identity()); !box.isEmpty()) {
            objects.push_back({nodes, box});
        }
    }
    return objects;
}

/// Unlike `transformNodes`, this does not search the level for each node's partners.
void shiftAlone(Level& level, NodeId id, const Vec3& shift) {
    if (level[id].kind() == NodeKind::Domain) {
        std::ranges::for_each(NodeIds(*level[id].children), [&](NodeId child) { shiftAlone(level, child, shift); });
        return;
    }
    const Vec3 inParent = worldTransform(level, level[id].parent).linear().inverse() * shift;
    setLocalTransform(level, id, localTransform(level[id]).pretranslate(inParent));
}

void shiftObject(Level& level, const LinedUp& object, int axis, double distance) {
    constexpr double rounding = 1e-3;
    if (std::abs(distance) > rounding &&
        std::ranges::none_of(object.nodes, [&](NodeId id) { return isLocked(level, id); })) {
        for (const NodeId id : object.nodes) {
            shiftAlone(level, id, Vec3::Unit(axis) * static_cast<float>(distance));
        }
    }
}

float sideOfBox(const Box3& box, int axis, AlignSide side) {
    return side == AlignSide::Centre ? box.center()[axis] : (side == AlignSide::Least ? box.min() : box.max())[axis];
}

} // namespace

void alignNodes(Level& level, std::span<const NodeId> ids, int axis, AlignSide side) {
    const std::vector<LinedUp> objects = objectsToLineUp(level, ids);
    Box3 all;
    for (const LinedUp& object : objects) {
        all.extend(object.box);
    }
    for (const LinedUp& object : objects) {
        shiftObject(level, object, axis, sideOfBox(all, axis, side) - sideOfBox(object.box, axis, side));
    }
}

void distributeNodes(Level& level, std::span<const NodeId> ids, int axis, Spacing spacing) {
    std::vector<LinedUp> objects = objectsToLineUp(level, ids);
    if (objects.size() < 3) {
        return;
    }
    std::ranges::stable_sort(objects, {}, [&](const LinedUp& object) { return object.box.center()[axis]; });
    // Even centres are even gaps between objects of no width.
    const bool byGaps = spacing == Spacing::Gaps;
    const auto startOf = [&](const LinedUp& object) -> double {
        return sideOfBox(object.box, axis, byGaps ? AlignSide::Least : AlignSide::Centre);
    };
    const auto widthOf = [&](const LinedUp& object) -> double { return byGaps ? object.box.sizes()[axis] : 0; };
    const auto allButLast = std::span(objects).first(objects.size() - 1);
    double room = startOf(objects.back()) - startOf(objects.front());
    for (const LinedUp& object : allButLast) {
        room -= widthOf(object);
    }
    double next = startOf(objects.front());
    for (const LinedUp& object : allButLast) {
        shiftObject(level, object, axis, next - startOf(object));
        next += widthOf(object) + room / static_cast<double>(allButLast.size());
    }
}

} // namespace psy
