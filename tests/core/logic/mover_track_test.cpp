#include "core/logic/mover_track.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <random>

namespace psy::test {

class MoverTrackTest : public QObject {
    Q_OBJECT

    using Easing = Mover::Easing;
    using Repeat = Mover::Repeat;

    static MoverTrack trackOf(const Mover& mover) { return moverTrack(mover, Affine::Identity()); }
    static Vec3 placeAt(const MoverTrack& track, double seconds) { return poseAt(track, seconds).translation(); }
    static float secondsOf(const MoverTrack& track, int leg) { return track.legs[leg].samples.back().seconds; }
    static float speedAt(const MoverTrack& track, double seconds) {
        return (placeAt(track, seconds + 0.01) - placeAt(track, seconds - 0.01)).norm() / 0.02F;
    }

private Q_SLOTS:
    void legsShareTheTimeByLengthAndNeedTwoSamples() {
        const Affine frame = composeTransform({10, 20, 30}, {0, pi / 2, 0}, Vec3::Ones());
        const MoverTrack track =
            moverTrack({.stops = {{{100, 0, 0}}, {{100, 300, 0}}}, .seconds = 8, .easing = Easing::None}, frame);
        QCOMPARE(track.legs.size(), 2U);
        QCOMPARE(track.legs[0].samples.size(), 2U);
        QCOMPARE(track.legs[1].endStop, 2);
        QCOMPARE(secondsOf(track, 0), 2.F);
        QCOMPARE(secondsOf(track, 1), 6.F);
        PSY_COMPARE_NEAR(placeAt(track, 1), Vec3(10, 20, -20), 0.01);
        PSY_COMPARE_NEAR(placeAt(track, 5), Vec3(10, 170, -70), 0.01);
        PSY_COMPARE_NEAR(placeAt(track, 99), Vec3(10, 320, -70), 0.01);
        PSY_COMPARE_NEAR(track.legs[1].samples[1].rotationDegrees, Vec3(0, 90, 0), 0.01);
    }

    void easingFollowsItsCurve() {
        const auto after = [](Easing easing, double seconds) {
            return placeAt(trackOf({.stops = {{{1000, 0, 0}}}, .seconds = 3, .easing = easing}), seconds);
        };
        PSY_COMPARE_NEAR(after(Easing::In, 2), Vec3(500, 0, 0), 1);
        PSY_COMPARE_NEAR(after(Easing::Out, 1), Vec3(500, 0, 0), 1);
        PSY_COMPARE_NEAR(after(Easing::InAndOut, 1), Vec3(250, 0, 0), 1);
        QVERIFY(trackOf({.stops = {{{200, 0, 0}}}}).legs[0].samples.size() < 16);
    }

    void itBrakesOnlyWhereItRests() {
        Mover mover{.stops = {{{1000, 0, 0}}, {{1000, 0, 1000}}}, .seconds = 2};
        QVERIFY(speedAt(trackOf(mover), 0.98) > 1500);
        mover.stops[0].pauseSeconds = 1;
        QVERIFY(speedAt(trackOf(mover), 0.98) < 250);
        PSY_COMPARE_NEAR(placeAt(trackOf(mover), 1.9), Vec3(1000, 0, 0), 0.01);
        QCOMPARE(cycleSeconds(trackOf(mover)), 3.0);
        mover.stops = {{{1000, 0, 0}}, {{0, 0, 0}}};
        QVERIFY(speedAt(trackOf(mover), 0.98) < 250);
    }

    void backAndForthPausesAtEachStopBothWays() {
        const MoverTrack track = trackOf({.stops = {{{100, 0, 0}, 0, 0.5F}, {{200, 0, 0}, 0, 2}},
                                          .seconds = 2,
                                          .pauseSeconds = 3,
                                          .easing = Easing::None,
                                          .repeat = Repeat::BackAndForth});
        QCOMPARE(cycleSeconds(track), 10.0);
        for (const auto& [seconds, x] : std::map<double, float>{
                 {0.5, 50}, {1.4, 100}, {2, 150}, {4, 200}, {4.75, 175}, {5.9, 100}, {6.5, 50}, {9, 0}, {10.25, 25}}) {
            PSY_COMPARE_NEAR(placeAt(track, seconds), Vec3(x, 0, 0), 0.01);
        }
    }

    void aLoopClosesAndWithNoPauseKeepsItsSpeed() {
        const MoverTrack track =
            trackOf({.stops = {{{300, 0, 0}}, {{300, 0, 400}}}, .seconds = 12, .repeat = Repeat::Loop});
        QCOMPARE(track.legs.size(), 3U);
        QCOMPARE(track.legs[2].endStop, 0);
        PSY_COMPARE_NEAR(placeAt(track, 9.5), Vec3(150, 0, 200), 0.01);
        PSY_COMPARE_NEAR(placeAt(track, 13), Vec3(100, 0, 0), 0.01);
    }

    void aCurveGoesThroughItsStopsWithNoCorner() {
        const MoverTrack track = trackOf({.stops = {{{500, 0, 500}}, {{0, 0, 1000}}, {{-500, 0, 500}}},
                                          .seconds = 4,
                                          .repeat = Repeat::Loop,
                                          .isCurved = true});
        PSY_COMPARE_NEAR(placeAt(track, 2), Vec3(0, 0, 1000), 0.1);
        for (int step = 1; step < 40; ++step) {
            QVERIFY(std::abs((placeAt(track, step / 10.0) - Vec3(0, 0, 500)).norm() - 490) < 15);
            QVERIFY(std::abs(speedAt(track, step / 10.0) - 770) < 20);
        }
    }

    void aSpinnerTurnsForEver() {
        const MoverTrack track = trackOf({.stops = {{.turnDegrees = 360}}, .seconds = 4, .repeat = Repeat::Loop});
        QCOMPARE(track.legs.size(), 1U);
        QCOMPARE(track.legs[0].endStop, 0);
        QVERIFY(track.legs[0].samples.size() <= 7);
        PSY_COMPARE_NEAR(track.legs[0].samples.back().rotationDegrees, Vec3(0, 360, 0), 0.01);
        PSY_COMPARE_NEAR(poseAt(track, 41) * Vec3::UnitX(), Vec3(0, 0, -1), 0.001);
    }

    void aTurnAboutAnyHingeHoldsTheError() {
        std::mt19937 random(14);
        const auto any = [&](float size) {
            return Vec3(Vec3::NullaryExpr([&] { return std::uniform_real_distribution(-size, size)(random); }));
        };
        for (int round = 0; round < 40; ++round) {
            // The first rounds pass through 90° of pitch, or just beside it.
            const Vec3 axis = (round < 8 ? Vec3(0.003F * round, 1, 0) : any(1)).normalized();
            const Vec3 hinge = any(300);
            const Affine frame = composeTransform(any(5000), any(round < 8 ? 0 : pi), Vec3::Ones());
            const MoverTrack track = moverTrack(
                {.stops = {{.turnDegrees = -400}}, .hinge = hinge, .axis = axis, .seconds = 4, .easing = Easing::None},
                frame);
            QVERIFY(track.legs[0].samples.size() < 120);
            for (int degrees = 0; degrees <= 400; ++degrees) {
                const Affine expected = frame * Eigen::Translation3f(hinge) *
                                        Eigen::AngleAxisf(toRadians(-degrees), axis) * Eigen::Translation3f(-hinge);
                const Affine pose = poseAt(track, degrees / 100.0);
                QVERIFY((pose.translation() - expected.translation()).norm() <= MoverTrack::errorUnits);
                QVERIFY(toDegrees(Quat(pose.linear()).angularDistance(Quat(expected.linear()))) <=
                        MoverTrack::errorDegrees);
            }
        }
    }

    void oneThatGoesNowhereHasNoLeg() {
        QVERIFY(trackOf({}).legs.empty());
        QVERIFY(trackOf({.stops = {{}, {}}, .repeat = Repeat::Loop}).legs.empty());
    }

    void anyValuesGiveAUsableTrack() {
        std::mt19937 random(41);
        constexpr float huge = std::numeric_limits<float>::infinity();
        const std::array values{0.F, 0.F, 1e-30F, 1.F, -90.F, 720.F, 1e9F, -3e38F, huge, std::nanf("")};
        const auto odd = [&] { return values[random() % values.size()]; };
        for (int round = 0; round < 60; ++round) {
            Mover mover{.hinge = {odd(), odd(), odd()},
                        .axis = {odd(), odd(), odd()},
                        .seconds = odd(),
                        .pauseSeconds = odd(),
                        .easing = static_cast<Easing>(static_cast<int>(random() % 6) - 1),
                        .repeat = static_cast<Repeat>(random() % 4),
                        .isCurved = random() % 2 == 0};
            mover.stops.resize(round == 0 ? 5000 : 1 + random() % 4);
            std::ranges::generate(mover.stops, [&] { return MoverStop{{odd(), odd(), odd()}, odd(), odd()}; });
            const MoverTrack track = moverTrack(mover, Affine(Eigen::Translation3f(odd(), 0, 0)));
            std::size_t count = 0;
            for (const MoverTrack::Leg& leg : track.legs) {
                QVERIFY(leg.samples.size() >= 2 && leg.endStop < std::ssize(track.pauseSeconds));
                float last = -1;
                for (const MoverTrack::Sample& sample : leg.samples) {
                    QVERIFY(sample.seconds > last && std::isfinite(sample.seconds));
                    last = sample.seconds;
                    QVERIFY(sample.position.allFinite() && sample.rotationDegrees.allFinite());
                }
                count += leg.samples.size();
            }
            QVERIFY(count <= MoverTrack::mostSamples);
            QVERIFY(track.legs.empty() || poseAt(track, odd()).matrix().allFinite());
        }
    }
};

PSY_TEST_SUITE(MoverTrackTest)

} // namespace psy::test

#include "mover_track_test.moc"
