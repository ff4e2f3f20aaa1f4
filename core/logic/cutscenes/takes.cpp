#include "core/logic/cutscenes/takes.h"

#include "core/base/error.h"
#include "core/logic/block_kinds.h"
#include "core/logic/cutscenes/key_curve.h"

#include <cmath>
#include <set>

namespace psy {
namespace {

/// Times at which something may jump or change its way. There is a sample at each, so that nothing brief is missed.
using Breaks = std::set<float>;

void addBreaks(Breaks& breaks, const Block& block) {
    breaks.insert({block.start, static_cast<float>(block.end())});
    for (const BlockKey& key : block.keys) {
        breaks.insert(static_cast<float>(std::clamp<double>(block.timeOf(key.at), block.start, block.end())));
    }
}

/// Every block that moves an actor is among its turns.
Breaks breaksOf(const Blocking& blocking, const Blocking::Part& part) {
    Breaks breaks = part.carrier == noNode ? Breaks() : breaksOf(blocking, blocking.parts().at(part.carrier));
    for (const Blocking::Turning& turn : part.turns) {
        addBreaks(breaks, turn.block);
    }
    for (const Blocking::Run& run : part.runs) {
        breaks.insert(static_cast<float>(run.time));
    }
    return breaks;
}

class TakeSampler {
public:
    using Sample = Take::Sample;
    /// The second argument is `approaching`.
    using Truth = std::function<Sample(double, bool)>;

    /// `reach` is how far away the game's camera may be. If it `carriesCamera`, its errors add to the camera's own.
    TakeSampler(Truth truth, std::size_t& room, float reach, bool carriesCamera = false)
        : m_truth(std::move(truth)), m_room(room), m_reach(reach), m_carriesCamera(carriesCamera) {}

    std::vector<Sample> sample(float start, float end, const Breaks& breaks) {
        add(at(start, false));
        for (auto next = breaks.upper_bound(start); next != breaks.end() && *next < end; ++next) {
            goTo(*next);
            if (const Sample after = at(*next, false); errorOf(m_samples.back(), after) > 0.1F) {
                add(after);
            }
        }
        goTo(end);
        return std::move(m_samples);
    }

private:
    /// Rounded, so that the script is short.
    Sample at(float seconds, bool approaching) const {
        const auto round = [](float& value, double steps) {
            value = static_cast<float>(std::round(value * steps) / steps);
        };
        Sample sample = m_truth(seconds, approaching);
        Stance& stance = sample.stance;
        const float lastYaw = m_samples.empty() ? 0 : m_samples.back().stance.yaw;
        stance.yaw = lastYaw + shortestTurn(double{stance.yaw} - lastYaw);
        std::ranges::for_each(stance.position, [&](float& coordinate) { round(coordinate, 100); });
        for (float* angle : {&stance.yaw, &stance.pitch, &stance.roll, &stance.fieldOfView, &stance.shake}) {
            round(*angle, 1000);
        }
        round(sample.gameShare, 1e6);
        sample.seconds = seconds;
        return sample;
    }

    void add(const Sample& sample) {
        if (m_room == 0) {
            throw Error(Tr::tr("The level's cutscenes need more than %L1 samples of their cameras and actors. Make "
                               "them shorter or calmer.")
                            .arg(Take::mostSamples));
        }
        --m_room;
        m_samples.push_back(sample);
    }

    /// 1 is as much as is allowed. That leaves room for what lies between the probes, and for a script's numbers.
    float errorOf(const Sample& made, const Sample& truth) const {
        const StanceChange off = made.stance - truth.stance;
        const float share = std::abs(made.gameShare - truth.gameShare);
        // Far from the origin, numbers are too coarse for more.
        const float units = std::max(m_carriesCamera ? 0.3F : 0.5F, truth.stance.position.norm() * 1e-6F);
        const float degrees = off.segment<3>(3).norm() + 1.5F * std::abs(off[7]) + 180 * share;
        const float farOff = m_reach * (m_carriesCamera ? toRadians(std::abs(off[3])) : share);
        return std::max({(off.head<3>().norm() + farOff) / units, degrees / 0.1F, std::abs(off[6]) / 0.1F});
    }

    bool isStraightTo(float seconds) const {
        constexpr double probesPerSecond = 30;
        const Sample& from = m_samples.back();
        const Sample to = at(seconds, true);
        const StanceChange change = to.stance - from.stance;
        const double length = double{seconds} - from.seconds;
        const int steps = 7 + static_cast<int>(length * probesPerSecond);
        for (int step = 0; step < steps; ++step) {
            // From the middle on, where a bend shows soonest.
            const float share = (static_cast<float>((step + steps / 2) % steps) + 0.5F) / static_cast<float>(steps);
            const Sample made{0, from.stance + StanceChange(change * share),
                              std::lerp(from.gameShare, to.gameShare, share)};
            if (errorOf(made, m_truth(from.seconds + length * share, false)) > 1) {
                return false;
            }
        }
        return true;
    }

    /// Each step is about as long as it may be. A jump that no break announces is crossed in the shortest one.
    void goTo(float end) {
        constexpr float shortestStep = 1e-4F;
        float step = end - m_samples.back().seconds;
        do {
            const float from = m_samples.back().seconds;
            const float least = std::max(from + shortestStep, std::nextafter(from, end));
            float next = std::min(std::max(from + step, least), end);
            while (next > least && !isStraightTo(next)) {
                next = std::max(std::min(from + (next - from) * 0.7F, std::nextafter(next, from)), least);
            }
            step = (next - from) * 2;
            add(at(next, true));
        } while (m_samples.back().seconds < end);
    }

    Truth m_truth;
    std::size_t& m_room;
    float m_reach;
    bool m_carriesCamera;
    std::vector<Sample> m_samples;
};

Take takeOfShot(const Staging& staging, float start, float end, const Breaks& breaks, std::size_t& room) {
    const CameraMix first = staging.cameraMixAt(start);
    Take take{.shakeRate = first.shakeRate, .turnNear = first.turnNear};
    float reach = 0;
    if (first.gameShare > 0 || staging.cameraMixAt(end, true).gameShare > 0) {
        // Raz may well be elsewhere than he is taken to be.
        constexpr float leeway = 1000;
        take.anchor = first.anchor;
        for (const float time : {start, end}) {
            reach = std::max(reach, (staging.actorAt({.isRaz = true}, time) - first.anchor).head<3>().norm() + leeway);
        }
    }
    const auto truth = [&](double time, bool approaching) {
        const CameraMix mix = staging.cameraMixAt(time, approaching);
        return Take::Sample{0, mix.own, mix.gameShare};
    };
    take.samples = TakeSampler(truth, room, reach).sample(start, end, breaks);
    return take;
}

} // namespace

std::vector<Take> cameraTakes(const Staging& staging, std::size_t& room) {
    const Blocking& blocking = staging.blocking();
    const auto last = static_cast<float>(staging.seconds());
    // Each from its start. The game's camera has no block.
    std::map<float, const Block*> shots{{0.0F, nullptr}};
    for (const auto& [track, block] : blocksInOrder(staging.scene())) {
        if (traitsOf(block->kind).lane == Lane::Camera) {
            shots[block->start] = block;
        }
    }
    std::map<NodeId, Breaks> ofTargets;
    std::vector<Take> takes;
    for (auto shot = shots.begin(); shot != shots.end() && shot->first < last; ++shot) {
        const auto [start, block] = *shot;
        const float end = std::next(shot) == shots.end() ? last : std::next(shot)->first;
        Breaks breaks;
        if (block) {
            addBreaks(breaks, *block);
        }
        if (block && blocking.exists(block->target)) {
            const NodeId target = block->target.id();
            if (!ofTargets.contains(target)) {
                ofTargets[target] = breaksOf(blocking, blocking.parts().at(target));
            }
            breaks.insert(ofTargets[target].lower_bound(start), ofTargets[target].lower_bound(end));
        }
        takes.push_back(takeOfShot(staging, start, end, breaks, room));
    }
    return takes;
}

std::vector<Take> actorTakes(const Blocking& blocking, const Blocking::Part& part, std::size_t& room) {
    std::set<float> changes;
    for (const Blocking::Turning& turn : part.turns) {
        changes.insert({turn.block.start, static_cast<float>(turn.block.end())});
    }
    const Breaks breaks = breaksOf(blocking, part);
    const auto truth = [&](double time, bool approaching) {
        Stance stance = blocking.ownAt(part, time, approaching);
        return Take::Sample{0, {stance.position, stance.yaw, stance.pitch, stance.roll}};
    };
    std::vector<Take> takes;
    for (auto change = changes.begin(); change != changes.end() && std::next(change) != changes.end(); ++change) {
        const float start = *change;
        // An action teleports Raz by itself.
        const auto isUnderWay = [&](const Block* block) {
            return block && start < static_cast<float>(block->end()) && block->kind != BlockKind::Action;
        };
        const auto* turn = lastBegun(part.turns, start, false, [](const auto& each) { return each.block.start; });
        const bool places = isUnderWay(lastBegun(part.moves, start, false, &Block::start));
        if (places || isUnderWay(&turn->block)) {
            TakeSampler sampler(truth, room, chaseCameraBehind({}).position.norm(), part.who.isRaz);
            takes.push_back({sampler.sample(start, *std::next(change), breaks), {}, 0, places});
        }
    }
    return takes;
}

} // namespace psy
