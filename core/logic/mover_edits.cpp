#include "core/logic/mover_edits.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/geometry/fragments.h"
#include "core/level/queries.h"

#include <cmath>

namespace psy {
namespace {

/// A mesh that was made in this very edit has no extent until the level settles.
void refitExtents(Level& level, NodeId top) {
    for (const NodeId id : nodesOfKind(level, NodeKind::Mesh, std::array{top})) {
        if (level[id].extent.isEmpty() && !level[id].mesh()->fragments.empty()) {
            level.edit(id).extent = boundsOf(*level[id].mesh());
        }
    }
}

} // namespace

QStringList moverKindLabels() {
    return {Tr::tr("Sliding Door"), Tr::tr("Swinging Door"), Tr::tr("Lift"), Tr::tr("Spinner"), Tr::tr("Platform")};
}

void makeMover(Level& level, NodeId mesh, Mover::Kind kind) {
    if (!level[mesh].mesh()) {
        throw Error(Tr::tr("'%1' cannot be a mover: only meshes and groups of meshes can.").arg(level[mesh].name()));
    }
    refitExtents(level, mesh);
    const Box3 box = moverBox(level, mesh);
    // To a hundredth, which hides the rounding of a turned mesh.
    const auto tidy = [](const Vec3& value) { return Vec3((value * 100).array().round() / 100); };
    const Vec3 size = tidy(box.sizes());
    const Vec3 up = moverFrame(level, mesh).linear().row(1);
    int upright = 0;
    up.cwiseAbs().maxCoeff(&upright);
    const int first = upright == 0 ? 1 : 0;
    const int second = upright == 2 ? 1 : 2;
    const int wide = size[second] > size[first] ? second : first;
    const float width = size[wide] > 0 ? size[wide] : unitsPerMetre;

    Mover mover{.kind = kind, .hinge = tidy(box.center())};
    mover.axis = Vec3::Zero();
    mover.axis[upright] = std::copysign(1.0F, up[upright]);
    MoverStop stop;
    switch (kind) {
    case Mover::Kind::SlidingDoor:
        stop.offset[wide] = width;
        mover.seconds = 1;
        break;
    case Mover::Kind::SwingingDoor:
        mover.hinge[wide] = tidy(box.min())[wide];
        stop.turnDegrees = 90;
        mover.seconds = 1;
        break;
    case Mover::Kind::Lift:
        stop.offset = tidy(up * std::max(4 * unitsPerMetre, size[upright]));
        mover.seconds = 3;
        break;
    case Mover::Kind::Spinner:
        stop.turnDegrees = 360;
        mover.seconds = 6;
        mover.easing = Mover::Easing::None;
        mover.repeat = Mover::Repeat::Loop;
        mover.startsRunning = true;
        break;
    case Mover::Kind::Platform:
        stop.offset[wide] = std::max(4 * unitsPerMetre, 2 * width);
        stop.pauseSeconds = mover.pauseSeconds = 1;
        mover.seconds = 3;
        mover.repeat = Mover::Repeat::BackAndForth;
        mover.startsRunning = true;
        break;
    }
    mover.stops = {stop};
    level.edit(mesh).components.set(withinLimits(mover));
}

void removeMover(Level& level, NodeId mesh) {
    if (level[mesh].components.has<Mover>()) {
        level.edit(mesh).components.remove<Mover>();
    }
}

} // namespace psy
