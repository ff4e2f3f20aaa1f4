#include "core/mesh/cutting/mending.h"

#include "core/mesh/cutting/flaws.h"
#include "core/mesh/cutting/unfolding.h"

#include <algorithm>

namespace psy::csg {
namespace {

class Mender {
public:
    Mender(Fabric& fabric, VertexId firstSpare, double tolerance)
        : m_fabric(fabric), m_firstSpare(firstSpare), m_tolerance(tolerance), m_hair(hairOf(tolerance)),
          m_finder(m_hair), m_triesLeft(20 * std::ptrdiff_t{fabric.pointCount()} + 20'000) {}

    /// Each mend leaves fewer flaws, so this ends.
    void mendAll(const Progress& progress) {
        for (const Means means : {Means::OneStep, Means::SeveralSteps, Means::NewPoints}) {
            for (bool hasMended = true; std::exchange(hasMended, false);) {
                for (u32 hub = 0; hub < m_fabric.pointCount(); ++hub) {
                    const auto mends = [&](const Flaw& flaw) {
                        progress.report(0);
                        return mend(flaw, means);
                    };
                    hasMended = std::ranges::any_of(flawsAt(std::array{hub}), mends) || hasMended;
                }
            }
        }
    }

private:
    using Step = Fabric::Step;
    enum class Means { OneStep, SeveralSteps, NewPoints };

    Vec3d at(u32 point) const { return m_fabric[point].cast<double>(); }

    std::vector<Flaw> flawsAt(std::span<const u32> hubs) {
        std::vector<Flaw> flaws;
        for (const u32 hub : hubs) {
            m_finder.find(hub, m_fabric.neighboursOf(hub), m_fabric, flaws);
        }
        return flaws;
    }

    Triangle3d cornersOf(const Fabric::Piece& piece) const {
        return {at(piece.corners[0]), at(piece.corners[1]), at(piece.corners[2])};
    }

    double widthOf(const Fabric::Piece& piece) const {
        const auto [a, b, c] = cornersOf(piece);
        return areaNormal({a, b, c}).norm() / std::max({(b - a).norm(), (c - b).norm(), (a - c).norm()});
    }

    /// Of unit length, or zero for a piece too thin to have one to speak of.
    Vec3d normalOf(const Fabric::Piece& piece) const {
        return widthOf(piece) > m_hair / 8 ? areaNormal(cornersOf(piece)).normalized() : Vec3d::Zero();
    }

    /// Whether it turns nothing over, takes nothing out of its plane, and makes no far thinner sliver than was there.
    bool keepsShape(const Step& step) const {
        double thinnest = m_hair;
        for (const Fabric::Piece& piece : step.going) {
            thinnest = std::min(thinnest, widthOf(piece));
        }
        return std::ranges::all_of(step.coming, [&](const Fabric::Heir& heir) {
            const Vec3d normal = normalOf(heir.was);
            return widthOf(heir.piece) >= thinnest / 8 && normal.dot(normalOf(heir.piece)) >= 0 &&
                   std::ranges::all_of(heir.piece.corners, [&](u32 corner) {
                       return std::abs(normal.dot(at(corner) - at(heir.was.corners[0]))) <= 2 * m_tolerance;
                   });
        });
    }

    /// The gentlest come first.
    std::vector<Step> stepsFor(const Flaw& flaw, bool mayAddPoints) {
        std::vector<Step> steps;
        if (m_triesLeft <= 0) {
            return steps;
        }
        const auto offer = [&](std::optional<Step> step) {
            if (step && !step->going.empty() && keepsShape(*step)) {
                steps.push_back(std::move(*step));
            }
        };
        const CornerTriple points{flaw.point, flaw.hub, flaw.end};
        const auto offerWelds = [&](bool ofSpares) {
            for (const u32 going : points) {
                if ((m_fabric.vertexAt(going) >= m_firstSpare) != ofSpares) {
                    continue;
                }
                for (const u32 staying : m_fabric.neighboursOf(going)) {
                    if ((at(going) - at(staying)).norm() < (ofSpares ? 25 : 2) * m_tolerance) {
                        offer(m_fabric.weld(going, staying));
                    }
                }
            }
        };
        offerWelds(true);
        offer(m_fabric.split(flaw.hub, flaw.end, flaw.point));
        for (const Fabric::Piece& piece : m_fabric.around(flaw.hub)) {
            const auto [next, previous] = piece.after(flaw.hub);
            if (next == flaw.end || next == flaw.point) {
                offer(m_fabric.split(flaw.hub, next, previous));
            }
        }
        offerWelds(false);
        if (mayAddPoints) {
            // A needle in a narrow strip needs a point on the far side of the strip.
            for (const u32 end : m_fabric.neighboursOf(flaw.hub)) {
                const Vec3d edge = at(end) - at(flaw.hub);
                const double share = (at(flaw.point) - at(flaw.hub)).dot(edge) / edge.squaredNorm();
                const Vec3d place = at(flaw.hub) + edge * share;
                if (const double gap = (place - at(flaw.point)).norm();
                    share > 0 && share < 1 && gap > m_tolerance && gap < 100 * m_tolerance) {
                    offer(m_fabric.split(flaw.hub, end, m_fabric.addPoint(place.cast<float>())));
                }
            }
            const Vec3d along = (at(flaw.end) - at(flaw.hub)).normalized();
            const Vec3d off = along.cross(at(flaw.point) - at(flaw.hub)).cross(along);
            const Vec3d away = off.squaredNorm() > 0 ? off.normalized() : Vec3d(along.unitOrthogonal());
            const Vec3d aside = along.cross(away);
            for (const u32 going : points) {
                for (const Vec3d& way : {away, aside, Vec3d(-aside), Vec3d(-away)}) {
                    const Vec3d step = way * (going == flaw.point ? 1 : -1.9) * m_tolerance;
                    offer(m_fabric.weld(going, m_fabric.addPoint((at(going) + step).cast<float>())));
                }
            }
        }
        return steps;
    }

    /// The points whose edges a step may change.
    static std::vector<u32> hubsOf(const Step& step) {
        std::vector<u32> hubs;
        for (const Fabric::Piece& piece : step.going) {
            hubs.insert(hubs.end(), piece.corners.begin(), piece.corners.end());
        }
        for (const Fabric::Heir& heir : step.coming) {
            hubs.insert(hubs.end(), heir.piece.corners.begin(), heir.piece.corners.end());
        }
        std::ranges::sort(hubs);
        hubs.erase(std::unique(hubs.begin(), hubs.end()), hubs.end());
        return hubs;
    }

    /// Returns how many flaws fewer there are.
    std::ptrdiff_t take(const Step& step) {
        --m_triesLeft;
        const std::vector<u32> hubs = hubsOf(step);
        const std::ptrdiff_t before = std::ssize(flawsAt(hubs));
        m_fabric.take(step);
        return before - std::ssize(flawsAt(hubs));
    }

    /// Takes the step that gains most, if any gains, and returns the gain.
    std::ptrdiff_t takeBest(std::span<const Step> steps) {
        const Step* best = nullptr;
        std::ptrdiff_t most = 0;
        for (const Step& step : steps) {
            const std::size_t mark = m_fabric.mark();
            if (const std::ptrdiff_t gain = take(step); gain > most) {
                most = gain;
                best = &step;
            }
            m_fabric.goBackTo(mark);
        }
        if (best) {
            m_fabric.take(*best);
        }
        return most;
    }

    /// Takes a step that gains nothing itself, if what it makes way for does.
    bool gainsLater(const Step& step, bool mayAddPoints) {
        constexpr std::size_t mostFollowed = 8;
        const std::size_t mark = m_fabric.mark();
        const std::vector<u32> hubs = hubsOf(step);
        std::ptrdiff_t total = take(step);
        for (std::ptrdiff_t gain = 1; gain > 0 && total <= 0; total += gain) {
            const std::vector<Flaw> left = flawsAt(hubs);
            gain = 0;
            for (std::size_t index = 0; gain == 0 && index < std::min(left.size(), mostFollowed); ++index) {
                gain = takeBest(stepsFor(left[index], mayAddPoints));
            }
        }
        if (total <= 0) {
            m_fabric.goBackTo(mark);
        }
        return total > 0;
    }

    bool mend(const Flaw& flaw, Means means) {
        const bool mayAddPoints = means == Means::NewPoints;
        const std::vector<Step> steps = stepsFor(flaw, mayAddPoints);
        return takeBest(steps) > 0 || (means != Means::OneStep && std::ranges::any_of(steps, [&](const Step& step) {
                                           return gainsLater(step, mayAddPoints);
                                       }));
    }

    Fabric& m_fabric;
    VertexId m_firstSpare;
    double m_tolerance, m_hair;
    FlawFinder m_finder;
    /// Keeps the time in proportion for a surface that is crumpled all over.
    std::ptrdiff_t m_triesLeft;
};

} // namespace

PolyMesh mended(PolyMesh mesh, const FaceTest& isLoose, VertexId firstSpare, double tolerance,
                const Progress& progress) {
    if (!needsMending(mesh, isLoose, tolerance)) {
        return mesh;
    }
    Fabric fabric(mesh, isLoose);
    Mender mender(fabric, firstSpare, tolerance);
    // Either may leave a little work for the other.
    constexpr int mostRounds = 4;
    std::size_t trimsLeft = 256 + fabric.pointCount();
    for (int round = 0; round < mostRounds && (trimFolds(fabric, tolerance, trimsLeft) || round == 0); ++round) {
        mender.mendAll(progress);
    }
    return fabric.mark() == 0 ? mesh : fabric.finish();
}

} // namespace psy::csg
