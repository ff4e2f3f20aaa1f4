#include "core/logic/mover_edits.h"

#include "core/author/place_edits.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/geometry/fragments.h"
#include "core/level/group_edits.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "core/level/transform_edits.h"
#include "core/logic/mover_way.h"
#include "core/logic/rule_kinds.h"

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

Error notAMesh(const Node& node) {
    return Error(Tr::tr("'%1' cannot be a mover: only meshes and groups of meshes can.").arg(node.name()));
}

/// Hides the rounding of a turned mesh.
Vec3 toHundredths(const Vec3& value) {
    return (value * 100).array().round() / 100 + 0.0F;
}

Vec3 towardsSide(const MoverMeasures& measures, DoorSide side) {
    const Vec3& along = side == DoorSide::Right || side == DoorSide::Left ? measures.right : measures.up;
    return side == DoorSide::Right || side == DoorSide::Top ? along : Vec3(Vec3::Zero() - along);
}

void changeKeepingSpeed(Level& level, NodeId mesh, const std::function<void(Mover&)>& change) {
    changeMover(level, mesh, [&](Mover& mover) {
        const float before = lengthOf(wayOf(mover));
        change(mover);
        const float growth = lengthOf(wayOf(withinLimits(mover))) / before;
        if (std::isnormal(growth) && std::abs(growth - 1) > 1e-3F) {
            mover.seconds = std::round(mover.seconds * growth * 100) / 100;
        }
    });
}

/// Of the rules that wait for this mover alone, since a number cannot follow two movers.
void renumberStops(Level& level, NodeId mesh, const std::function<int(int)>& renumbered) {
    const Level before = level;
    forEachRule(before, [&](RulePlace place, const Rule& rule) {
        if (rule.event != Event::MoverArrives || resolve(before, rule.subjects, Role::Mover) != NodeIds{mesh}) {
            return;
        }
        if (const int stop = renumbered(rule.stop); stop != rule.stop) {
            auto rules = level[place.owner].components.get<Rules>();
            rules.list[place.index].stop = stop;
            level.edit(place.owner).components.set(std::move(rules));
        }
    });
}

} // namespace

MoverMeasures::MoverMeasures(const Level& level, NodeId mesh) {
    const Box3 box = moverBox(level, mesh);
    centre = toHundredths(box.center());
    size = toHundredths(box.sizes());
    const Vec3 worldUp = moverFrame(level, mesh).linear().row(1);
    int upright = 0;
    worldUp.cwiseAbs().maxCoeff(&upright);
    const int first = upright == 0 ? 1 : 0;
    const int second = upright == 2 ? 1 : 2;
    up = toHundredths(Vec3::Unit(upright) * std::copysign(1.0F, worldUp[upright]));
    right = Vec3::Unit(size[second] > size[first] ? second : first);
    forward = toHundredths(up.cross(right));
}

Vec3 MoverMeasures::slideTo(DoorSide side) const {
    const Vec3 slide = towardsSide(*this, side).cwiseProduct(size);
    return slide.isZero() ? Vec3(towardsSide(*this, side) * unitsPerMetre) : slide;
}

Vec3 MoverMeasures::hingeAt(DoorSide side) const {
    return centre + towardsSide(*this, side).cwiseProduct(size) / 2;
}

Vec3 MoverMeasures::axisAt(DoorSide side) const {
    return toHundredths(forward.cross(towardsSide(*this, side)));
}

QStringList moverKindLabels() {
    return {Tr::tr("Sliding Door"), Tr::tr("Swinging Door"), Tr::tr("Lift"), Tr::tr("Spinner"), Tr::tr("Platform")};
}

void makeMover(Level& level, NodeId mesh, Mover::Kind kind) {
    if (!level[mesh].mesh()) {
        throw notAMesh(level[mesh]);
    }
    refitExtents(level, mesh);
    const MoverMeasures measures(level, mesh);
    Mover mover{.kind = kind, .hinge = measures.centre, .axis = measures.up};
    MoverStop stop;
    switch (kind) {
    case Mover::Kind::SlidingDoor:
        stop.offset = measures.slideTo(DoorSide::Right);
        mover.seconds = 1;
        break;
    case Mover::Kind::SwingingDoor:
        mover.hinge = measures.hingeAt(DoorSide::Left);
        mover.axis = measures.axisAt(DoorSide::Left);
        stop.turnDegrees = 90;
        mover.seconds = 1;
        break;
    case Mover::Kind::Lift:
        stop.offset = toHundredths(moverFrame(level, mesh).linear().row(1).transpose() *
                                   std::max(4 * unitsPerMetre, measures.slideTo(DoorSide::Top).norm()));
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
        stop.offset = measures.right * std::max(4 * unitsPerMetre, 2 * measures.slideTo(DoorSide::Right).norm());
        stop.pauseSeconds = mover.pauseSeconds = 1;
        mover.seconds = 3;
        mover.repeat = Mover::Repeat::BackAndForth;
        mover.startsRunning = true;
        break;
    }
    mover.stops = {stop};
    level.edit(mesh).components.set(withinLimits(mover));
}

NodeId makeOneMover(Level& level, std::span<const NodeId> ids, Mover::Kind kind) {
    const NodeIds tops = topmost(level, ids);
    NodeId mover = tops.empty() ? rootNode : tops.front();
    if (tops.size() > 1) {
        for (const NodeId id : withLinked(level, tops)) {
            if (!canHold(NodeKind::Mesh, level[id].kind())) {
                throw notAMesh(level[id]);
            }
        }
        mover = groupNodes(level, tops);
        renameNode(level, mover, freeName(level, "mover"));
        moveOrigin(level, mover, moverFrame(level, mover) * footOf(moverBox(level, mover)));
    }
    makeMover(level, mover, kind);
    return mover;
}

void removeMover(Level& level, NodeId mesh) {
    if (level[mesh].components.has<Mover>()) {
        level.edit(mesh).components.remove<Mover>();
    }
}

void changeMover(Level& level, NodeId mesh, const std::function<void(Mover&)>& change) {
    if (const Mover* stored = level.find(mesh) ? level[mesh].components.find<Mover>() : nullptr) {
        const Mover was = withinLimits(*stored);
        Mover mover = was;
        change(mover);
        if (mover != was) {
            level.edit(mesh).components.set(withinLimits(std::move(mover)));
        }
    }
}

void insertStop(Level& level, NodeId mesh, int number, const MoverStop& stop) {
    changeKeepingSpeed(level, mesh, [&](Mover& mover) {
        if (std::ssize(mover.stops) >= Mover::mostStops) {
            throw Error(Tr::tr("A mover can have at most %1 stops.").arg(Mover::mostStops));
        }
        mover.stops.insert(mover.stops.begin() + std::clamp<std::ptrdiff_t>(number - 1, 0, std::ssize(mover.stops)),
                           stop);
    });
    renumberStops(level, mesh, [&](int was) { return was >= number && was <= Mover::mostStops ? was + 1 : was; });
}

Notes removeStop(Level& level, NodeId mesh, int number) {
    const auto count = static_cast<int>(withinLimits(level[mesh].components.get<Mover>()).stops.size());
    if (number < 1 || number > count) {
        return {};
    }
    if (count == 1) {
        throw Error(Tr::tr("A mover needs at least one stop. To make '%1' stand still, use Remove Mover.")
                        .arg(level[mesh].name()));
    }
    changeKeepingSpeed(level, mesh, [&](Mover& mover) { mover.stops.erase(mover.stops.begin() + number - 1); });
    Notes notes;
    renumberStops(level, mesh, [&](int was) {
        if (was == number) {
            notes = {Tr::tr("A rule waited for '%1' to arrive at the stop that was removed. Check that rule.")
                         .arg(level[mesh].name())};
        }
        return was > number || was == count ? was - 1 : was;
    });
    return notes;
}

} // namespace psy
