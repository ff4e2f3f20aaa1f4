#include "core/author/cutting/cutters.h"

#include "core/author/cutting/cut_faces.h"
#include "core/author/face_edits.h"
#include "core/author/face_tracing.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/geometry/fragments.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "core/octree/coverage.h"

namespace psy {
namespace {

std::vector<const ComponentType*>& registeredSelfCutting() {
    static std::vector<const ComponentType*> types;
    return types;
}

/// A parent that is stretched would shear a cutter that is turned on it.
bool canCarryCutter(const Level& level, NodeId parent, NodeId cutter) {
    if (!level.find(parent) || !level[parent].mesh() || isCutter(&level[parent]) || isLocked(level, parent) ||
        faceEditRefusal(level, parent) || reparentRefusal(level, std::array{cutter}, parent)) {
        return false;
    }
    const Mat3 linear = worldTransform(level, parent).linear();
    return (linear.transpose() * linear / linear.col(0).squaredNorm()).isIdentity(1e-5F);
}

} // namespace

std::vector<PlacedCutter> cuttersOn(const Level& level, NodeId mesh, const Box3& within) {
    std::vector<PlacedCutter> placed;
    for (TracedCutter& cutter : tracedCutters(level, CutterIndex(level).reaching(mesh, within))) {
        for (Face& face : cutter.traced.faces.edit()) {
            face.surface = cutter.plain[face.surface].surface;
        }
        placed.push_back({cutter.id, std::move(cutter.traced), cutter.bounds});
    }
    return placed;
}

std::vector<Box3> changedCutterPlaces(const Level& before, const Level& level) {
    return changedPlacesAmong(before, level, touchedNodes(before, level));
}

bool registerSelfCutting(const ComponentType& type) {
    registeredSelfCutting().push_back(&type);
    return true;
}

std::span<const ComponentType* const> selfCuttingTypes() {
    return registeredSelfCutting();
}

bool cutsItself(const Node& mesh) {
    return std::ranges::any_of(selfCuttingTypes(), [&](const auto* type) { return mesh.components.find(*type); });
}

void makeCutter(Level& level, NodeId id, NodeId drawnOn) {
    if (isCutter(&level[id])) {
        return;
    }
    if (const auto refusal = faceEditRefusal(level, id)) {
        throw Error(*refusal);
    }
    if (cutsItself(level[id]) || tracedCutters(level, std::array{CutterReach{id, Affine::Identity(), false}}).empty()) {
        throw Error(Tr::tr("'%1' cannot cut, because it is not a closed solid.").arg(level[id].name()));
    }
    level.edit(id).components.set(Cutter());
    if (canCarryCutter(level, drawnOn, id)) {
        reparentNodes(level, std::array{id}, drawnOn);
    }
}

NodeIds cuttersOf(const Node& mesh) {
    NodeIds ids;
    if (isModified(mesh)) {
        std::ranges::transform(mesh.components.find<MeshSource>()->modified->cutBy, std::back_inserter(ids),
                               &NodeRef::id);
    }
    return ids;
}

std::optional<HoleSide> holeSideAt(const Level& level, NodeId mesh, const Triangle& corners) {
    if (!cutsItself(level[mesh]) && !isModified(level[mesh])) {
        return {};
    }
    const Box3 box = grownBox(boundsOf(corners), 0.1F);
    for (const TracedCutter& cutter : tracedCutters(level, CutterIndex(level).reaching(mesh, box))) {
        if (const auto under = triangleUnder(cutter.traced, anySlot, {corners[0], corners[2], corners[1]});
            under && (cutsItself(level[mesh]) || std::ranges::count(cuttersOf(level[mesh]), cutter.id) > 0)) {
            return HoleSide{cutter.id, cutter.plain[cutter.traced[under->face].surface].id};
        }
    }
    return {};
}

} // namespace psy
