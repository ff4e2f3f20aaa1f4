#include "core/logic/mover_way.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace psy {
namespace {

constexpr int curveSteps = 128;

void bendWay(std::vector<WayLeg>& legs, bool isClosed) {
    const auto count = std::ssize(legs);
    const auto heading = [&](std::ptrdiff_t leg) {
        return Vec3(legs[(leg + count) % count].chord().head<3>().normalized());
    };
    const auto through = [&](std::ptrdiff_t stop) {
        const bool reverses = turnsBack(legs[(stop + count - 1) % count], legs[stop % count]);
        return reverses ? Vec3::Zero().eval() : Vec3((heading(stop - 1) + heading(stop)).normalized());
    };
    // An open end mirrors the direction at the leg's other end, which makes the leg an arc.
    const auto mirrored = [](const Vec3& direction, const Vec3& about) {
        return Vec3(2 * direction.dot(about) * about - direction);
    };
    for (std::ptrdiff_t leg = 0; leg < count; ++leg) {
        legs[leg].bend(isClosed || leg > 0 ? through(leg) : mirrored(through(leg + 1), heading(leg)),
                       isClosed || leg + 1 < count ? through(leg + 1) : mirrored(through(leg), heading(leg)));
    }
}

} // namespace

WayLeg::WayLeg(MoverStop from, MoverStop to) : m_from(std::move(from)), m_to(std::move(to)) {}

void WayLeg::bend(const Vec3& leaving, const Vec3& arriving) {
    const float straight = (m_to.offset - m_from.offset).norm();
    if (straight < 1e-3F) {
        return;
    }
    m_leaving = leaving * straight;
    m_arriving = arriving * straight;
    m_distances = {0};
    Vec3 last = m_from.offset;
    for (int step = 1; step <= curveSteps; ++step) {
        const Vec3 point = curveAt(static_cast<float>(step) / curveSteps);
        m_distances.push_back(m_distances.back() + (point - last).norm());
        last = point;
    }
}

float WayLeg::length() const {
    return m_distances.empty() ? chord().norm() : std::hypot(m_distances.back(), chord().w());
}

Vec4 WayLeg::chord() const {
    const Vec3 shift = m_to.offset - m_from.offset;
    return {shift.x(), shift.y(), shift.z(), toRadians(m_to.turnDegrees - m_from.turnDegrees) * unitsPerMetre};
}

MoverStop WayLeg::at(double share) const {
    if (share <= 0 || share >= 1) {
        return share <= 0 ? m_from : m_to;
    }
    const auto part = static_cast<float>(share);
    MoverStop stop{m_from.offset + part * (m_to.offset - m_from.offset),
                   std::lerp(m_from.turnDegrees, m_to.turnDegrees, part)};
    if (!m_distances.empty()) {
        const float distance = part * m_distances.back();
        const auto after = std::lower_bound(m_distances.begin() + 1, m_distances.end() - 1, distance);
        const float within = (distance - after[-1]) / std::max(*after - after[-1], 1e-9F);
        stop.offset = curveAt((static_cast<float>(after - m_distances.begin() - 1) + within) / curveSteps);
    }
    return stop;
}

Vec3 WayLeg::curveAt(float parameter) const {
    const float rest = 1 - parameter;
    return m_from.offset + parameter * parameter * (3 - 2 * parameter) * (m_to.offset - m_from.offset) +
           parameter * rest * (rest * m_leaving - parameter * m_arriving);
}

bool shifts(const Mover& mover) {
    return std::ranges::any_of(mover.stops, [](const MoverStop& stop) { return !stop.offset.isZero(1e-3F); });
}

bool turns(const Mover& mover) {
    return std::ranges::any_of(mover.stops, [](const MoverStop& stop) { return std::abs(stop.turnDegrees) > 1e-3F; });
}

bool turnsBack(const WayLeg& first, const WayLeg& second) {
    return first.chord().normalized().dot(second.chord().normalized()) < -0.95F;
}

std::vector<WayLeg> wayOf(const Mover& mover) {
    std::vector<WayLeg> legs;
    if (!shifts(mover) && !turns(mover)) {
        return legs;
    }
    for (int number = 0; number < std::ssize(mover.stops); ++number) {
        legs.emplace_back(mover.stop(number), mover.stop(number + 1));
    }
    const bool isClosed = mover.repeat == Mover::Repeat::Loop && shifts(mover);
    if (isClosed) {
        // What has turned most of the way round finishes the turn, and does not unwind.
        const float wholeTurns = std::nearbyint(mover.stops.back().turnDegrees / 360);
        legs.emplace_back(mover.stops.back(), MoverStop{.turnDegrees = 360 * wholeTurns});
    }
    if (mover.isCurved && mover.stops.size() > 1) {
        bendWay(legs, isClosed);
    }
    return legs;
}

float lengthOf(std::span<const WayLeg> way) {
    return std::accumulate(way.begin(), way.end(), 0.0F,
                           [](float sum, const WayLeg& leg) { return sum + leg.length(); });
}

MoverStop placeAlong(std::span<const WayLeg> way, float share) {
    float left = share * lengthOf(way);
    for (const WayLeg& leg : way) {
        if (left < leg.length()) {
            return leg.at(left / leg.length());
        }
        left -= leg.length();
    }
    return way.empty() ? MoverStop() : way.back().at(1);
}

} // namespace psy
