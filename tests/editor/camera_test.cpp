#include "core/base/error.h"
#include "editor/tools/arithmetic.h"
#include "render/grid.h"
#include "tests/editor/driver.h"

namespace psy::test {

class CameraTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itProjectsAsAPinholeDoes() {
        Camera camera{.yawRadians = 0, .pitchRadians = 0, .size = {1000, 500}};
        camera.setDistance(800);
        const float focalPixels = 250 / std::tan(toRadians(26));
        const Vec3 point(100, 50, -200);
        const Vec2 expected(500 + focalPixels * 100 / 1000, 250 - focalPixels * 50 / 1000);
        QVERIFY((*camera.project(point) - expected).norm() < 0.01F);
        PSY_COMPARE_NEAR(camera.unproject(expected, point), point, 0.01F);
        QVERIFY(camera.ray(expected).distance(point) < 0.01F);
        const Eigen::Vector3d clip = (camera.viewProjection() * point.cast<double>().homogeneous()).hnormalized();
        QVERIFY(std::abs(clip.x() - (expected.x() / 500 - 1)) < 1e-5);
        QVERIFY(!camera.project({0, 0, 900}));
    }

    void itLooksThroughARolledLens() {
        for (const Vec3& angles : {Vec3(0.4F, 2, 0.7F), Vec3(-pi / 2, 1, 0), Vec3(3, 0, -2)}) {
            const Mat3 turn(Eigen::AngleAxisf(angles.y(), Vec3::UnitY()) *
                            Eigen::AngleAxisf(angles.x(), Vec3::UnitX()) *
                            Eigen::AngleAxisf(angles.z(), Vec3::UnitZ()));
            const Vec3 eye(300, 50, -20);
            Camera camera{.size = {1000, 500}};
            camera.lookThrough(eye, turn, pi / 2);
            QVERIFY((*camera.project(eye + turn * Vec3(100, 50, -500)) - Vec2(550, 225)).norm() < 0.01F);
        }
    }

    void changingTheProjectionKeepsThePivotsDepthStill() {
        CameraRig rig;
        const Vec3 point = rig.shown().unproject({40, 700}, rig.shown().pivot);
        for (const float goal : {0.0F, 1.0F}) {
            rig.toggleProjection();
            int frames = 0;
            for (; rig.isAnimating(); ++frames) {
                rig.advance(0.016F);
                QVERIFY((*rig.shown().project(point) - Vec2(40, 700)).norm() < 0.1F);
            }
            QVERIFY(frames > 5);
            QCOMPARE(rig.shown().perspective, goal);
        }
    }

    void itTurnsByTheShortestWay() {
        CameraRig rig;
        rig.jumpTo({.yawRadians = toRadians(350 + 720), .pitchRadians = 0});
        rig.lookFrom(2, true);
        while (rig.isAnimating()) {
            rig.advance(0.016F);
            QVERIFY(rig.shown().forward().dot(-Vec3::UnitZ()) > std::cos(toRadians(10.1F)));
        }
        QCOMPARE(gridAxis(rig.shown()), 2);
    }

    void theCornerPicksEachAxisAndTheProjection() {
        Driver driver(sampleLevel("platform"));
        for (int side = 0; side < 6; ++side) {
            driver.views().frameOpeningView();
            driver.click(viewManipulatorPosition(driver.views().camera(),
                                                 {ViewManipulatorPart::Kind::Axis, side / 2, side % 2 == 1}));
            PSY_COMPARE_NEAR(driver.views().camera().forward(), Vec3::Unit(side / 2) * (side % 2 == 1 ? -1 : 1), 1e-6F);
            QCOMPARE(driver.views().camera().perspective, 0.0F);
        }
        driver.click(viewManipulatorPosition(driver.views().camera(), {ViewManipulatorPart::Kind::Projection}));
        QCOMPARE(driver.views().camera().perspective, 1.0F);
        const Vec2 ball = viewManipulatorPosition(driver.views().camera(), {});
        driver.drag(ball, ball + Vec2(-50, 0));
        QVERIFY(driver.views().camera().forward().x() < -0.1F);
    }

    void navigationHoldsWhatIsUnderThePointer() {
        Driver driver(sampleLevel("platform"));
        const Vec3 point(800, 0, 700);
        for (int projection = 0; projection < 2; ++projection) {
            Vec2 pixel = driver.pixelOf(point);
            const float scale = driver.views().camera().unitsPerPixel(point);
            driver.workspace().viewport().input().wheel(3, pixel);
            QVERIFY(driver.views().camera().unitsPerPixel(point) < 0.7F * scale);
            QVERIFY((driver.pixelOf(point) - pixel).norm() < 0.2F);
            driver.drag(pixel, pixel + Vec2(60, 20), {}, Qt::MiddleButton);
            QVERIFY((driver.pixelOf(point) - pixel).norm() < 0.2F);
            driver.drag(pixel, pixel + Vec2(-30, 25), Qt::ShiftModifier, Qt::MiddleButton);
            QVERIFY((driver.pixelOf(point) - pixel - Vec2(-30, 25)).norm() < 0.2F);
            driver.trigger("view.projection");
        }
    }

#ifdef Q_OS_LINUX
    void flyingGoesByTheKeysPlace() {
        constexpr quint32 placeOfW = 25;
        Driver driver(sampleLevel("platform"));
        const Camera before = driver.views().camera();
        driver.press({300, 300}, {}, Qt::RightButton);
        QKeyEvent azerty(QEvent::KeyPress, Qt::Key_Z, {}, placeOfW, 0, 0, "z");
        QCoreApplication::sendEvent(&driver.workspace().viewport(), &azerty);
        driver.workspace().viewport().input().advance(0.1F);
        PSY_COMPARE_NEAR((driver.views().camera().eye() - before.eye()).normalized(), before.forward(), 1e-3F);
    }
#endif

    void numbersTakeArithmeticAndEitherDecimalMark() {
        for (const auto& [text, value] : {std::pair("1,5", 1.5),
                                          {" 1.5 ", 1.5},
                                          {"2*(3+1,5)", 9},
                                          {"-2^2", -4},
                                          {"1e3/4", 250},
                                          {"1 000", 1000},
                                          {"−45°", -45},
                                          {"0,125", 0.125}}) {
            QCOMPARE(evaluateArithmetic(QString::fromUtf8(text)), value);
        }
        for (const char* text : {"1,000", "1/0", "abc", "2*", "(1", "1.2.3", "1 2"}) {
            QVERIFY_THROWS_EXCEPTION(Error, evaluateArithmetic(text));
        }
        QCOMPARE(formatNumber(-0.0001), "0");
        QCOMPARE(formatNumber(100.50), "100.5");
        QCOMPARE(formatNumber(1200, 0), "1200");
    }
};

PSY_TEST_SUITE(CameraTest)

} // namespace psy::test

#include "camera_test.moc"
