#include "core/mesh/cutting/unfolding.h"

#include "core/mesh/cutting/outline.h"

namespace psy::csg {
namespace {

/// Two triangles on one hinge, each laid flat with the hinge along X from the origin.
struct Hinged {
    Hinged(const Vec3d& from, const Vec3d& to, const std::array<Vec3d, 2>& itsApexes) : length((to - from).norm()) {
        const Vec3d along = (to - from) / length;
        std::array<Vec3d, 2> outwards;
        for (int at = 0; at < 2; ++at) {
            const double x = (itsApexes[at] - from).dot(along);
            outwards[at] = itsApexes[at] - from - along * x;
            apexes[at] = {x, outwards[at].norm()};
        }
        opening = (outwards[0].normalized() - outwards[1].normalized()).norm();
    }

    /// Which of the two is the narrower at the point of the hinge that lies at `x`, which is one of its ends.
    int narrowerAt(double x) const {
        const double turn = (apexes[0].x() - x) * apexes[1].y() - (apexes[1].x() - x) * apexes[0].y();
        return (x == 0 ? turn : -turn) > 0 ? 0 : 1;
    }

    /// The far corner of what they have in common, as a share of the way to the apex that is narrower at the origin.
    double shareOfTip() const {
        const Vec2d &own = apexes[narrowerAt(0)], &other = apexes[narrowerAt(length)];
        return length * other.y() / (own.x() * other.y() - own.y() * (other.x() - length));
    }

    double length;
    std::array<Vec2d, 2> apexes;
    /// How far apart they are at one unit from the hinge.
    double opening;
};

/// A point round which all lies in one plane is of no use. It goes to its nearest neighbour, or the sides that cross
/// there would be divided without end.
bool dropIfFlat(Fabric& fabric, u32 point, const Vec3d& normal, double tolerance) {
    const std::vector<u32> neighbours = fabric.neighboursOf(point);
    const auto stepTo = [&](u32 other) -> Vec3d { return (fabric[other] - fabric[point]).cast<double>(); };
    Outline rim;
    for (const Fabric::Piece& piece : fabric.around(point)) {
        rim.add(point, piece.after(point)[0], 1);
        rim.add(piece.after(point)[1], point, 1);
    }
    rim.sum();
    if (!rim.edges.empty() ||
        std::ranges::any_of(neighbours, [&](u32 other) { return std::abs(normal.dot(stepTo(other))) > tolerance; })) {
        return false;
    }
    const auto step =
        fabric.weld(point, std::ranges::min(neighbours, {}, [&](u32 other) { return stepTo(other).norm(); }));
    if (step) {
        fabric.take(*step);
    }
    return step.has_value();
}

/// `pieces[0]` runs from `from` to `to`, and the other runs back.
bool trimFold(Fabric& fabric, u32 from, u32 to, const std::array<Fabric::Piece, 2>& pieces, double tolerance) {
    const auto at = [&](u32 point) -> Vec3d { return fabric[point].cast<double>(); };
    const std::array apexes{pieces[0].after(from)[1], pieces[1].after(from)[0]};
    if (!isFold(at(from), at(to), at(apexes[0]), at(apexes[1]), tolerance)) {
        return false;
    }
    const Hinged hinged(at(from), at(to), {at(apexes[0]), at(apexes[1])});
    const int first = hinged.narrowerAt(0), second = hinged.narrowerAt(hinged.length);
    const u32 one = apexes[first], other = apexes[second];
    if (one == other) {
        // One lies wholly on the other, of which the rest stays.
        Fabric::Step step{{pieces[0], pieces[1]}, {}};
        const Fabric::Piece& larger = pieces[1 - first];
        for (const u32 end : {from, to}) {
            if (!larger.has(one)) {
                step.coming.push_back({larger.with(end, one), larger});
            }
        }
        fabric.take(step);
        return true;
    }
    const Vec3d normal =
        areaNormal({at(from), at(to), at(apexes[hinged.apexes[0].y() > hinged.apexes[1].y() ? 0 : 1])}).normalized();
    if (dropIfFlat(fabric, from, normal, tolerance) || dropIfFlat(fabric, to, normal, tolerance)) {
        return true;
    }
    // Two of their sides cross. With a point there, what they have in common is two pieces back to back.
    const Vec3d place = at(from) + (at(one) - at(from)) * hinged.shareOfTip();
    const auto isAt = [&](u32 point) { return (at(point) - place).norm() < 2 * tolerance; };
    const u32 tip = isAt(one) ? one : isAt(other) ? other : fabric.addPoint(place.cast<float>());
    const std::size_t mark = fabric.mark();
    for (const auto& [end, apex] : {std::pair(from, one), std::pair(to, other)}) {
        if (apex == tip) {
            continue;
        }
        const auto step = fabric.split(end, apex, tip);
        if (!step) {
            fabric.goBackTo(mark);
            return false;
        }
        fabric.take(*step);
    }
    return true;
}

bool trimFoldAt(Fabric& fabric, u32 hub, double tolerance) {
    const std::vector<Fabric::Piece> pieces(fabric.around(hub).begin(), fabric.around(hub).end());
    for (const Fabric::Piece& one : pieces) {
        const u32 end = one.after(hub)[0];
        for (const Fabric::Piece& other : pieces) {
            if (other.after(hub)[1] == end && fabric.isLoose(one) && fabric.isLoose(other) &&
                trimFold(fabric, hub, end, {one, other}, tolerance)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

bool isFold(const Vec3d& from, const Vec3d& to, const Vec3d& apex, const Vec3d& otherApex, double tolerance) {
    if (areaNormal({from, to, apex}).dot(areaNormal({to, from, otherApex})) >= 0) {
        return false;
    }
    const Hinged hinged(from, to, {apex, otherApex});
    const double depth = hinged.apexes[hinged.narrowerAt(0)].y() * hinged.shareOfTip();
    // What is shallower is a sliver, or no fold at all.
    return hinged.opening < 0.25 && hinged.opening * depth < 1.25 * tolerance &&
           (depth > tolerance / 2 || apex == otherApex);
}

bool trimFolds(Fabric& fabric, double tolerance, std::size_t& trimsLeft) {
    const std::size_t mark = fabric.mark();
    for (bool hasTrimmed = true; std::exchange(hasTrimmed, false);) {
        for (u32 hub = 0; hub < fabric.pointCount(); ++hub) {
            for (; trimsLeft > 0 && trimFoldAt(fabric, hub, tolerance); --trimsLeft) {
                hasTrimmed = true;
            }
        }
    }
    return fabric.mark() != mark;
}

} // namespace psy::csg
