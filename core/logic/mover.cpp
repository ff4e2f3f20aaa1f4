#include "core/logic/mover.h"

#include "core/level/component_type.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/logic/mover_fitting.h"

namespace psy {
namespace {

float limited(float value, float low, float high, float fallback = 0) {
    return std::isnan(value) ? fallback : std::clamp(value, low, high);
}

Vec3 limited(const Vec3& point) {
    return point.unaryExpr([](float value) { return limited(value, -Mover::farthest, Mover::farthest); });
}

template <class Enum>
void keepKnown(Enum& value, Enum last, Enum fallback) {
    if (value < Enum{} || value > last) {
        value = fallback;
    }
}

} // namespace

PSY_COMPONENT(Mover);
static const bool registeredMoverFitting = registerFitting(fitMovers);

Affine Mover::motionTo(const MoverStop& stop) const {
    Affine motion(Eigen::AngleAxisf(toRadians(stop.turnDegrees), axis));
    motion.translation() = stop.offset + (hinge - motion.linear() * hinge);
    return motion;
}

void Mover::follow(const BakedTransform& baked) {
    // The change is in the mesh's own space, which has the scale that the frame lacks.
    const Affine change =
        Eigen::Scaling(baked.after.scale) * baked.change * Eigen::Scaling(Vec3(baked.after.scale.cwiseInverse()));
    if (change.matrix().allFinite()) {
        transformWay(change);
    }
}

void Mover::transformWay(const Affine& change) {
    const bool mirrors = change.linear().determinant() < 0;
    hinge = change * hinge;
    axis = (change.linear() * axis).normalized();
    for (MoverStop& each : stops) {
        each.offset = change.linear() * each.offset;
        each.turnDegrees = mirrors ? 0 - each.turnDegrees : each.turnDegrees;
    }
}

Mover withinLimits(Mover mover) {
    const Mover defaults;
    keepKnown(mover.kind, Mover::Kind::Platform, Mover::Kind::Platform);
    keepKnown(mover.easing, Mover::Easing::InAndOut, defaults.easing);
    keepKnown(mover.repeat, Mover::Repeat::BackAndForth, defaults.repeat);
    mover.stops.resize(std::min<std::size_t>(mover.stops.size(), Mover::mostStops));
    for (MoverStop& stop : mover.stops) {
        stop.offset = limited(stop.offset);
        stop.turnDegrees = limited(stop.turnDegrees, -Mover::mostDegrees, Mover::mostDegrees);
        stop.pauseSeconds = limited(stop.pauseSeconds, 0, Mover::longestSeconds);
    }
    mover.hinge = limited(mover.hinge);
    mover.axis = limited(mover.axis);
    mover.axis = mover.axis.norm() > 1e-6F ? mover.axis.normalized() : defaults.axis;
    mover.seconds = limited(mover.seconds, Mover::shortestSeconds, Mover::longestSeconds, defaults.seconds);
    mover.pauseSeconds = limited(mover.pauseSeconds, 0, Mover::longestSeconds);
    return mover;
}

Affine moverFrame(const Level& level, NodeId id) {
    Affine frame = worldTransform(level, id);
    frame.linear() =
        std::isnormal(frame.linear().determinant()) ? decompose(frame.linear()).rotation : Mat3::Identity();
    return frame;
}

NodeId moverAtOrAbove(const Level& level, NodeId id) {
    while (id != noNode && !(level[id].mesh() && level[id].components.has<Mover>())) {
        id = level[id].parent;
    }
    return id;
}

Box3 moverBox(const Level& level, NodeId id) {
    const Affine toFrame = moverFrame(level, id).inverse(Eigen::Isometry);
    Box3 box;
    forEachPlaced(
        level, [&](const Node& node, const Affine& world) { box.extend(transformedBox(toFrame * world, node.extent)); },
        id);
    return box.isEmpty() || !box.sizes().allFinite() ? Box3(Vec3::Zero().eval()) : box;
}

} // namespace psy
