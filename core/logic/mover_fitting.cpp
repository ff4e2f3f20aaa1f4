#include "core/logic/mover_fitting.h"

#include "core/geometry/fragments.h"
#include "core/level/queries.h"
#include "core/logic/mover.h"

#include <map>

namespace psy {
namespace {

bool isNearlySame(const Box3& a, const Box3& b) {
    return (a.min() - b.min()).isZero(0.01F) && (a.max() - b.max()).isZero(0.01F);
}

bool awaitsBaking(const Level& level, NodeId id) {
    return id != noNode && (level[id].remainder || awaitsBaking(level, level[id].parent));
}

void stretchStops(Mover& mover, const Vec3& factors) {
    for (MoverStop& stop : mover.stops) {
        stop.offset = stop.offset.cwiseProduct(factors);
    }
}

void fitToBox(Mover& mover, const Box3& from, const Box3& to) {
    const Vec3 factors =
        (from.sizes().array() > 0 && to.sizes().array() > 0).select(to.sizes().cwiseQuotient(from.sizes()), 1);
    const Vec3 inside = mover.hinge.cwiseMax(from.min()).cwiseMin(from.max());
    mover.hinge += to.min() + factors.cwiseProduct(inside - from.min()) - inside;
    if (mover.kind == Mover::Kind::SlidingDoor) {
        stretchStops(mover, factors);
    }
}

Mover fitted(Mover mover, const Level& before, const Level& level, NodeId id, bool isRedrawn) {
    const auto scaleIn = [id](const Level& in) -> Vec3 { return worldTransform(in, id).linear().colwise().norm(); };
    const Vec3 growth = scaleIn(level).cwiseQuotient(scaleIn(before));
    if (isRedrawn && isNearlySame(worldBounds(before, std::array{id}), worldBounds(level, std::array{id}))) {
        // It is as it was, but may have another origin or other axes, as after an import.
        if (const Affine from = moverFrame(before, id), to = moverFrame(level, id); from.matrix() != to.matrix()) {
            mover.transformWay(to.inverse() * from);
        }
    } else if (!growth.isOnes(1e-4F)) {
        mover.hinge = mover.hinge.cwiseProduct(growth);
        if (mover.kind == Mover::Kind::SlidingDoor || growth.isConstant(growth.x(), 1e-4F)) {
            stretchStops(mover, growth);
        }
    } else if (const Box3 from = moverBox(before, id), to = moverBox(level, id);
               !awaitsBaking(level, id) && !isNearlySame(from, to)) {
        fitToBox(mover, from, to);
    }
    return mover;
}

/// The movers whose size may have changed, each with whether some of its geometry has. Those meshes get their extents.
std::map<NodeId, bool> resizedMovers(const Level& before, Level& level) {
    std::map<NodeId, bool> movers;
    NodeIds rescaled;
    for (const NodeId id : level.changedSince(before)) {
        const plb::MeshBody* was = before.find(id) ? before[id].mesh() : nullptr;
        const plb::MeshBody* now = was && level.find(id) ? level[id].mesh() : nullptr;
        if (!now || (was->fragments == now->fragments && was->scale == now->scale)) {
            continue;
        }
        if (was->scale != now->scale) {
            rescaled.push_back(id);
        }
        const bool isRedrawn = was->fragments != now->fragments;
        if (const NodeId mover = moverAtOrAbove(level, id); mover != noNode) {
            movers[mover] = movers[mover] || isRedrawn;
            if (isRedrawn) {
                const Box3 extent = boundsOf(*now);
                level.edit(id).extent = extent;
            }
        }
    }
    for (const NodeId id : nodesOfKind(level, NodeKind::Mesh, rescaled)) {
        if (level[id].components.has<Mover>()) {
            movers.emplace(id, false);
        }
    }
    return movers;
}

} // namespace

void fitMovers(const Level& before, Level& level) {
    for (const auto& [id, isRedrawn] : resizedMovers(before, level)) {
        const Mover* was = before.find(id) ? before[id].components.find<Mover>() : nullptr;
        // An edit that has set the way itself knows better.
        if (was && *was == level[id].components.get<Mover>()) {
            if (const Mover mover = fitted(*was, before, level, id, isRedrawn); mover != *was) {
                level.edit(id).components.set(withinLimits(mover));
            }
        }
    }
}

} // namespace psy
