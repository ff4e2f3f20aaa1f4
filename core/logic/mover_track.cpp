#include "core/logic/mover_track.h"

#include "core/logic/easing.h"
#include "core/logic/mover_way.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace psy {
namespace {

using TrackSample = MoverTrack::Sample;

/// A leg's part of a run, which is the legs from one rest to the next.
struct LegTiming {
    Mover::Easing easing = Mover::Easing::None;
    /// Shares of the run's time.
    double start = 0, end = 1;
    double seconds = 0;

    /// The share of the leg's length after a share of its time.
    double shareAt(double time) const {
        const double first = easedShare(easing, start);
        const double whole = easedShare(easing, end) - first;
        return whole > 0 && time < 1 ? (easedShare(easing, std::lerp(start, end, time)) - first) / whole : time;
    }
};

std::vector<LegTiming> timeLegs(const Mover& mover, const std::vector<WayLeg>& way, const std::vector<float>& pauses) {
    constexpr double shortestLegSeconds = 0.001;
    const std::size_t count = way.size();
    const auto restsAt = [&](std::size_t stop) {
        return (stop == 0 && mover.repeat != Mover::Repeat::Loop) || pauses[stop] > 0 ||
               turnsBack(way[(stop + count - 1) % count], way[stop]);
    };
    const auto legLength = [&](std::size_t leg) { return std::max<double>(way[leg % count].length(), 1e-6); };
    double total = 0;
    std::optional<std::size_t> firstRest;
    for (std::size_t leg = 0; leg < count; ++leg) {
        total += legLength(leg);
        firstRest = !firstRest && restsAt(leg) ? std::optional(leg) : firstRest;
    }
    const Mover::Easing easing = firstRest ? mover.easing : Mover::Easing::None;
    std::vector<LegTiming> timings(count);
    // In a loop, a run may go on through stop 0.
    const std::size_t end = firstRest.value_or(0) + count;
    for (std::size_t leg = firstRest.value_or(0); leg < end;) {
        std::size_t runEnd = leg;
        double runLength = 0;
        do {
            runLength += legLength(runEnd++);
        } while (runEnd < end && !restsAt(runEnd % count));
        for (double done = 0; leg < runEnd; done += legLength(leg++)) {
            const double from = easedTime(easing, done / runLength);
            const double to = easedTime(easing, (done + legLength(leg)) / runLength);
            timings[leg % count] = {easing, from, to,
                                    std::max((to - from) * mover.seconds * runLength / total, shortestLegSeconds)};
        }
    }
    return timings;
}

Affine poseBetween(const TrackSample& from, const TrackSample& to, float share) {
    const Vec3 degrees = from.rotationDegrees + share * (to.rotationDegrees - from.rotationDegrees);
    return composeTransform(from.position + share * (to.position - from.position), degrees * toRadians(1),
                            Vec3::Ones());
}

/// Takes each step as far as the error allows. Times are shares of the leg's.
struct LegSampler {
    const Mover& mover;
    const Affine& frame;
    const WayLeg& way;
    const LegTiming& timing;

    MoverStop stopAt(double time) const { return way.at(timing.shareAt(time)); }

    TrackSample sampleAt(double time, const Vec3& nearDegrees) const {
        const Affine pose = frame * mover.motionTo(stopAt(time));
        return {static_cast<float>(time * timing.seconds), pose.translation(),
                eulerFromRotation(pose.linear(), nearDegrees * toRadians(1)) * toDegrees(1)};
    }

    bool reaches(const TrackSample& from, double fromTime, double toTime) const {
        // Beyond this the nearest angles may not be those that the turn leads to.
        constexpr float widestStepDegrees = 80;
        constexpr int probes = 8;
        constexpr float margin = 0.9F;
        if (std::abs(stopAt(toTime).turnDegrees - stopAt(fromTime).turnDegrees) > widestStepDegrees) {
            return false;
        }
        const TrackSample to = sampleAt(toTime, from.rotationDegrees);
        for (int probe = 1; probe < probes; ++probe) {
            const float share = static_cast<float>(probe) / probes;
            const Affine straight = poseBetween(from, to, share);
            const Affine exact = frame * mover.motionTo(stopAt(std::lerp(fromTime, toTime, double{share})));
            // The hinge too, since a mesh's origin may lie far from what it draws.
            const float distance = std::max((straight.translation() - exact.translation()).norm(),
                                            (straight * mover.hinge - exact * mover.hinge).norm());
            if (distance > margin * MoverTrack::errorUnits ||
                Quat(straight.linear()).angularDistance(Quat(exact.linear())) >
                    margin * toRadians(MoverTrack::errorDegrees)) {
                return false;
            }
        }
        return true;
    }

    std::vector<TrackSample> samples(const Vec3& nearDegrees, int mostSteps) const {
        const double shortest = 1.0 / mostSteps;
        std::vector<TrackSample> found{sampleAt(0, nearDegrees)};
        for (double time = 0; time < 1;) {
            double good = reaches(found.back(), time, 1) ? 1 : time + shortest;
            for (double bad = 1; bad - good > (good - time) / 16;) {
                const double middle = (good + bad) / 2;
                (reaches(found.back(), time, middle) ? good : bad) = middle;
            }
            time = good > 1 - shortest / 16 ? 1 : good;
            found.push_back(sampleAt(time, found.back().rotationDegrees));
        }
        return found;
    }
};

Affine poseOnLeg(const MoverTrack::Leg& leg, double seconds) {
    const auto to = std::lower_bound(leg.samples.begin() + 1, leg.samples.end() - 1, seconds,
                                     [](const TrackSample& sample, double time) { return sample.seconds < time; });
    const TrackSample& from = to[-1];
    return poseBetween(
        from, *to, static_cast<float>(std::clamp((seconds - from.seconds) / (to->seconds - from.seconds), 0.0, 1.0)));
}

/// A leg, one way or the other, and the pause after it.
struct TrackPass {
    const MoverTrack::Leg* leg;
    bool isBackwards;
    float pauseSeconds;

    double seconds() const { return double{leg->samples.back().seconds} + pauseSeconds; }
};

std::vector<TrackPass> passesOf(const MoverTrack& track) {
    std::vector<TrackPass> passes;
    for (const MoverTrack::Leg& leg : track.legs) {
        const bool ends = track.repeat == Mover::Repeat::Once && &leg == &track.legs.back();
        passes.push_back({&leg, false, ends ? 0 : track.pauseSeconds[leg.endStop]});
    }
    if (track.repeat == Mover::Repeat::BackAndForth) {
        for (std::size_t leg = track.legs.size(); leg-- > 0;) {
            passes.push_back({&track.legs[leg], true, track.pauseSeconds[leg]});
        }
    }
    return passes;
}

} // namespace

MoverTrack moverTrack(const Mover& mover, const Affine& frame) {
    const Mover valid = withinLimits(mover);
    const bool isUsable = frame.matrix().allFinite() && frame.matrix().cwiseAbs().maxCoeff() < 1e12F;
    const Affine place = isUsable ? frame : Affine::Identity();
    MoverTrack track{.repeat = valid.repeat};
    for (int number = 0; number <= std::ssize(valid.stops); ++number) {
        track.pauseSeconds.push_back(valid.stop(number).pauseSeconds);
    }
    const std::vector<WayLeg> way = wayOf(valid);
    if (way.empty()) {
        return track;
    }
    const auto count = static_cast<int>(way.size());
    const bool loops = valid.repeat == Mover::Repeat::Loop;
    if (loops && !shifts(valid)) {
        // It jumps from its last stop to stop 0, so the two are one.
        track.pauseSeconds.front() = std::max(track.pauseSeconds.front(), track.pauseSeconds.back());
    }
    const std::vector<LegTiming> timings = timeLegs(valid, way, track.pauseSeconds);
    Vec3 degrees = Vec3::Zero();
    for (int leg = 0; leg < count; ++leg) {
        const LegSampler sampler{valid, place, way[leg], timings[leg]};
        track.legs.push_back(
            {sampler.samples(degrees, MoverTrack::mostSamples / count - 1), loops && leg + 1 == count ? 0 : leg + 1});
        degrees = track.legs.back().samples.back().rotationDegrees;
    }
    return track;
}

Affine poseAt(const MoverTrack& track, double seconds) {
    double left = seconds > 0 && std::isfinite(seconds) ? seconds : 0;
    if (track.repeat != Mover::Repeat::Once) {
        left = std::fmod(left, cycleSeconds(track));
    }
    const std::vector<TrackPass> passes = passesOf(track);
    auto pass = passes.begin();
    for (; pass + 1 != passes.end() && left > pass->seconds(); ++pass) {
        left -= pass->seconds();
    }
    return poseOnLeg(*pass->leg, pass->isBackwards ? pass->leg->samples.back().seconds - left : left);
}

double cycleSeconds(const MoverTrack& track) {
    const std::vector<TrackPass> passes = passesOf(track);
    return std::accumulate(passes.begin(), passes.end(), 0.0,
                           [](double sum, const TrackPass& pass) { return sum + pass.seconds(); });
}

} // namespace psy
