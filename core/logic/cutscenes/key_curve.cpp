#include "core/logic/cutscenes/key_curve.h"

#include "core/logic/easing.h"

#include <cmath>

namespace psy {
namespace {

/// From one key to the next, as a cubic.
class KeySpan {
public:
    KeySpan(const Block& block, std::size_t first) : m_keys(block.keys), m_chord(chord(first)) {
        const bool bends = block.isCurved && length(first) > 0;
        m_leaving = bends ? StanceChange(slopeAt(first, first) * length(first)) : m_chord;
        m_arriving = bends ? StanceChange(slopeAt(first + 1, first) * length(first)) : m_chord;
    }

    StanceChange changeAt(float u) const {
        const float v = 1 - u;
        return m_chord * (u * u * (3 - 2 * u)) + m_leaving * (u * v * v) - m_arriving * (u * u * v);
    }
    StanceChange speedAt(float u) const {
        const float v = 1 - u;
        return m_chord * (6 * u * v) + m_leaving * (v * (1 - 3 * u)) + m_arriving * (u * (3 * u - 2));
    }
    bool travels() const { return std::hypot(m_chord.x(), m_chord.z()) > 0.01F; }

private:
    StanceChange chord(std::size_t span) const { return m_keys[span + 1].stance - m_keys[span].stance; }
    /// Keys at nearly one time make a jump.
    float length(std::size_t span) const {
        const float share = m_keys[span + 1].at - m_keys[span].at;
        return share > 1e-6F ? share : 0;
    }

    StanceChange slopeAt(std::size_t key, std::size_t ownSpan) const {
        if (key == 0 || key + 1 == m_keys.size() || length(key - 1) == 0 || length(key) == 0) {
            return m_chord / length(ownSpan);
        }
        const StanceChange before = chord(key - 1) / length(key - 1);
        const StanceChange after = chord(key) / length(key);
        StanceChange slope = (before * length(key) + after * length(key - 1)) / (length(key - 1) + length(key));
        const float fastest = 2 * std::min(before.head<3>().norm(), after.head<3>().norm());
        if (const float speed = slope.head<3>().norm(); speed > fastest) {
            slope.head<3>() *= fastest / speed;
        }
        for (Eigen::Index number = 3; number < slope.size(); ++number) {
            const float most = 2 * std::min(std::abs(before[number]), std::abs(after[number]));
            slope[number] = before[number] * after[number] > 0 ? std::clamp(slope[number], -most, most) : 0;
        }
        return slope;
    }

    const std::vector<BlockKey>& m_keys;
    StanceChange m_chord, m_leaving, m_arriving;
};

/// The key at which the span begins, and the share of that span. There must be two keys.
std::pair<std::size_t, float> keySpanAt(const std::vector<BlockKey>& keys, double share) {
    const auto next = std::upper_bound(keys.begin() + 1, keys.end() - 1, share,
                                       [](double wanted, const BlockKey& key) { return wanted < key.at; });
    const double from = std::prev(next)->at;
    const double done = share >= next->at ? 1 : share <= from ? 0 : (share - from) / (next->at - from);
    return {next - keys.begin() - 1, done};
}

float shareLeft(double done, double doneAtFirst) {
    return doneAtFirst < 1 - 1e-9 ? static_cast<float>((1 - done) / (1 - doneAtFirst)) : 0;
}

} // namespace

float shortestTurn(double degrees) {
    return static_cast<float>(degrees - 360 * std::floor(degrees / 360 + 0.5));
}

StanceChange operator-(const Stance& to, const Stance& from) {
    StanceChange change;
    change << to.position - from.position, shortestTurn(to.yaw - from.yaw), to.pitch - from.pitch, to.roll - from.roll,
        to.fieldOfView - from.fieldOfView, to.shake - from.shake;
    return change;
}

Stance operator+(Stance stance, const StanceChange& change) {
    stance.position += change.head<3>();
    stance.yaw += change[3];
    stance.pitch += change[4];
    stance.roll += change[5];
    stance.fieldOfView += change[6];
    stance.shake += change[7];
    return stance;
}

Stance outOfSpace(const Stance& space, Stance stance) {
    stance.position = space.position + Eigen::AngleAxisf(toRadians(space.yaw), Vec3::UnitY()) * stance.position;
    stance.yaw += space.yaw;
    return stance;
}

Stance intoSpace(const Stance& space, Stance stance) {
    stance.position = Eigen::AngleAxisf(toRadians(-space.yaw), Vec3::UnitY()) * (stance.position - space.position);
    stance.yaw = shortestTurn(stance.yaw - space.yaw);
    return stance;
}

Stance curveAt(const Block& block, double share) {
    if (block.keys.size() < 2) {
        return block.keys.empty() ? Stance() : block.keys.front().stance;
    }
    const auto [first, done] = keySpanAt(block.keys, share);
    return block.keys[first].stance + KeySpan(block, first).changeAt(done);
}

std::optional<float> curveHeading(const Block& block, double share) {
    if (block.keys.size() < 2) {
        return {};
    }
    const auto headingOn = [&](std::size_t first, float done) -> std::optional<float> {
        const KeySpan span(block, first);
        // At a rest it has no speed, and so no direction.
        const StanceChange speed = span.speedAt(std::clamp(done, 1e-3F, 1 - 1e-3F));
        return span.travels() ? std::optional(toDegrees(std::atan2(speed.x(), speed.z()))) : std::nullopt;
    };
    const auto [first, done] = keySpanAt(block.keys, share);
    std::optional<float> heading = headingOn(first, done);
    for (std::size_t earlier = first; !heading && earlier > 0; --earlier) {
        heading = headingOn(earlier - 1, 1);
    }
    for (std::size_t later = first + 1; !heading && later + 1 < block.keys.size(); ++later) {
        heading = headingOn(later, 0);
    }
    return heading;
}

float blendLeft(const Block& block, double time) {
    const auto doneAt = [&](double when) {
        return easedShare(Mover::Easing::InAndOut,
                          std::clamp((when - block.motionStart()) / block.blendSeconds, 0.0, 1.0));
    };
    return block.blendSeconds > 0 ? shareLeft(doneAt(time), doneAt(block.start)) : 0;
}

float motionLeft(const Block& block, double time) {
    return shareLeft(block.shareAt(time), block.shareAt(block.start));
}

} // namespace psy
