#include "editor/features/collision/overlay_meshes.h"
#include "editor/features/collision/palette.h"
#include "tests/support/suite.h"

#include <QTest>

namespace psy::test {

/// Colours are compared in CIELAB, where a distance of 2 or so can just be seen.
class ColourBlindnessTest : public QObject {
    Q_OBJECT

    /// In linear RGB: full sight, then Machado, Oliveira and Fernandes's (2009) protanopia, deuteranopia and
    /// tritanopia.
    const std::array<Mat3, 4> m_sights{
        Mat3::Identity(), Mat3{{0.152F, 1.053F, -0.205F}, {0.115F, 0.786F, 0.099F}, {-0.004F, -0.048F, 1.052F}},
        Mat3{{0.367F, 0.861F, -0.228F}, {0.280F, 0.673F, 0.047F}, {-0.012F, 0.043F, 0.969F}},
        Mat3{{1.256F, -0.077F, -0.179F}, {-0.078F, 0.931F, 0.148F}, {0.005F, 0.691F, 0.304F}}};

    static Vec3 seen(Rgba colour, const Mat3& sight) {
        const Vec3 linear = (Vec3(colour.r, colour.g, colour.b) / 255).unaryExpr([](float value) {
            return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
        });
        const Mat3 toXyzOfWhite{{0.4339F, 0.3762F, 0.1899F}, {0.2126F, 0.7152F, 0.0722F}, {0.0177F, 0.1095F, 0.8728F}};
        const Vec3 xyz = toXyzOfWhite * (sight * linear).cwiseMax(0).cwiseMin(1);
        const Vec3 f = xyz.unaryExpr(
            [](float value) { return value > 0.008856F ? std::cbrt(value) : 7.787F * value + 16.0F / 116; });
        return {116 * f.y() - 16, 500 * (f.x() - f.y()), 200 * (f.y() - f.z())};
    }

    float leastDistance(Rgba a, Rgba b) const {
        float least = 1000;
        for (const Mat3& sight : m_sights) {
            least = std::min(least, (seen(a, sight) - seen(b, sight)).norm());
        }
        return least;
    }

    static float lengthIn(const OverlayMesh& mesh, Rgba colour) {
        float length = 0;
        for (std::size_t at = 0; at < mesh.lines.size(); at += 2) {
            length +=
                mesh.lines[at].colour == colour ? (mesh.lines[at + 1].position - mesh.lines[at].position).norm() : 0;
        }
        return length;
    }

private Q_SLOTS:
    void theSimulationConfusesRedAndGreen() {
        const Rgba red{200, 90, 40, 255}, green{110, 140, 30, 255};
        QVERIFY((seen(red, m_sights[0]) - seen(green, m_sights[0])).norm() > 50);
        QVERIFY(leastDistance(red, green) < 10);
    }

    void theRampsGetLighterAtEachStep() {
        for (const Mat3& sight : m_sights) {
            for (const auto ramp : {std::span<const Rgba>(palette::depths), std::span<const Rgba>(palette::heat)}) {
                for (std::size_t step = 1; step < ramp.size(); ++step) {
                    QVERIFY(seen(ramp[step], sight).x() > seen(ramp[step - 1], sight).x() + 3);
                }
            }
        }
    }

    void noDepthLooksLikeTheCubeTheBoundsOrAFault() {
        for (int depth = 0; depth <= OctreeView::maxDepth; ++depth) {
            for (const Rgba other : {palette::cube, palette::bounds, palette::fault}) {
                QVERIFY2(leastDistance(palette::depthColour(depth), other) > 20, qPrintable(QString::number(depth)));
            }
        }
    }

    void whatIsShownTogetherStaysApart() {
        using namespace palette;
        for (const auto& together : std::vector<std::vector<Rgba>>{{cube, bounds, fault, litCell},
                                                                   {walkable, steep, wall, overhang, fault},
                                                                   {front, back, fault},
                                                                   {litCell, tested, touched, fault}}) {
            for (std::size_t second = 1; second < together.size(); ++second) {
                for (std::size_t first = 0; first < second; ++first) {
                    QVERIFY2(leastDistance(together[first], together[second]) > 18,
                             qPrintable(QString("%1 and %2 of %3").arg(first).arg(second).arg(together.size())));
                }
            }
        }
    }

    void theCubeHasBracketsAndTheBoundsDashes() {
        const Box3 box(Vec3::Zero(), Vec3::Constant(100));
        const OverlayMesh mesh = cubeMesh({box.min(), 100}, box, 3);
        // Of twelve edges: 14 at each end; and three dashes with two gaps.
        QCOMPARE(qRound(lengthIn(mesh, palette::cube)), 12 * 28);
        QCOMPARE(qRound(lengthIn(mesh, palette::bounds)), 12 * 60);
    }
};

PSY_TEST_SUITE(ColourBlindnessTest)

} // namespace psy::test

#include "colour_blindness_test.moc"
