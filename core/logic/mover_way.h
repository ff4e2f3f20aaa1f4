#pragma once

#include "core/logic/mover.h"

namespace psy {

/// The true way from one stop to the next, in the `moverFrame`, with no timing.
class WayLeg {
public:
    WayLeg(MoverStop from, MoverStop to);

    /// Makes it a curve with these directions at its ends, each of unit length or none.
    void bend(const Vec3& leaving, const Vec3& arriving);
    /// With a radian of turn as a metre.
    float length() const;
    /// The change from end to end, in the same measure.
    Vec4 chord() const;
    /// Where it is after a share of the length, from 0 to 1.
    MoverStop at(double share) const;

private:
    Vec3 curveAt(float parameter) const;

    MoverStop m_from, m_to;
    Vec3 m_leaving = Vec3::Zero(), m_arriving = Vec3::Zero();
    /// Along the curve, at even steps of its parameter. None if it is straight.
    std::vector<float> m_distances;
};

/// Whether some stop lies elsewhere than where it began, or is turned.
bool shifts(const Mover& mover);
bool turns(const Mover& mover);
/// Whether the second leg goes nearly the opposite way.
bool turnsBack(const WayLeg& first, const WayLeg& second);

/// In order, with the leg that closes a loop. None if it goes nowhere. The mover must be `withinLimits`.
std::vector<WayLeg> wayOf(const Mover& mover);
float lengthOf(std::span<const WayLeg> way);
/// Where it is after a share of the whole way's length, from 0 to 1.
MoverStop placeAlong(std::span<const WayLeg> way, float share);

} // namespace psy
