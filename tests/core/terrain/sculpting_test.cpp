#include "core/base/error.h"
#include "core/base/files.h"
#include "core/mesh/terrain/height_map.h"
#include "core/texture/grey_image.h"
#include "tests/core/terrain/grounds.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <random>

namespace psy::test {

/// On 21 × 21 points 50 apart, so that the point (10, 10) is at the origin.
class SculptingTest : public QObject {
    Q_OBJECT

    static float heightAt(const HeightField& ground, int column, int row) { return ground[{column, row}].height; }
    static QString refusalOf(const QString& path) {
        try {
            withHeightMap(HeightField(), path);
        } catch (const Error& error) {
            return error.message();
        }
        return {};
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void raisingFadesTowardsTheRim() {
        HeightField ground = groundOf(21, 21);
        raiseGround(ground, dabOn(0, 0, 200, 1, 0.5F));
        // 5% of 200 at half strength, times 3t² - 2t³ for t = 1, 3/4, 1/2, 1/4 and 0.
        const std::array expected{5.0F, 4.21875F, 2.5F, 0.78125F, 0.0F};
        for (int step = 0; step < 5; ++step) {
            QCOMPARE(heightAt(ground, 10 + step, 10), expected[step]);
            QCOMPARE(heightAt(ground, 10, 10 - step), expected[step]);
        }
        raiseGround(ground, dabOn(0, 0, 200, 1, 0.5F), -1);
        QVERIFY(ground == groundOf(21, 21));
    }

    void aBrushKeepsItsSizeInTheWorld() {
        HeightField ground = groundOf(21, 21);
        raiseGround(ground,
                    {Dab{{1000, 0, 0}, Vec3::UnitY(), 210}, composeTransform({1000, 0, 0}, Vec3::Zero(), {2, 3, 1})});
        QCOMPARE(heightAt(ground, 12, 10), 3.5F);
        QCOMPARE(heightAt(ground, 13, 10), 0.0F);
        QCOMPARE(heightAt(ground, 10, 14), 3.5F);
    }

    void smoothingSpreadsASpikeAndKeepsASlope() {
        HeightField ground = groundOf(21, 21, [](float x, float z) { return x + (x == 0 && z == 0 ? 90.0F : 0); });
        smoothGround(ground, dabOn(0, 0, 200));
        QCOMPARE(heightAt(ground, 10, 10), 10.0F);
        QCOMPARE(heightAt(ground, 11, 11), 60.0F);
        QCOMPARE(heightAt(ground, 12, 10), 100.0F);
    }

    void flatteningGoesPartOfTheWay() {
        HeightField ground = groundOf(21, 21, [](float x, float) { return x; });
        flattenGround(ground, dabOn(0, 0, 120, 0, 0.25F), 20);
        QCOMPARE(heightAt(ground, 12, 10), 80.0F);
        QCOMPARE(heightAt(ground, 9, 10), -32.5F);
        QCOMPARE(heightAt(ground, 13, 10), 150.0F);
    }

    void aRampIsEvenAlongItsWayAndLevelAcrossIt() {
        HeightField ground = groundOf(21, 21);
        rampGround(ground, {-200, 40, 0}, Dab{{200, 240, 0}, Vec3::UnitY(), 110});
        for (const int row : {8, 10, 12}) {
            QCOMPARE(heightAt(ground, 6, row), 40.0F);
            QCOMPARE(heightAt(ground, 11, row), 165.0F);
        }
        QCOMPARE(heightAt(ground, 15, 10), 240.0F);
        QCOMPARE(heightAt(ground, 11, 13), 0.0F);
    }

    void noiseGoesBothWaysAndStaysUnderTheBrush() {
        HeightField ground = groundOf(21, 21);
        roughenGround(ground, dabOn(0, 0, 400));
        const auto [low, high] = ground.heightRange(ground.allPoints());
        QVERIFY(low < -1 && low > -20 && high > 1 && high < 20);
        QCOMPARE(ground.heightRange({GridPoint(18, 0), GridPoint(20, 20)}), (std::array{0.0F, 0.0F}));
    }

    void paintKeepsItsSoftRimHoweverLongItIsHeld() {
        const HeightField start = groundOf(21, 21);
        HeightField ground = start;
        paintLayer(ground, start, dabOn(0, 0, 200, 1, 0.5F), 2);
        QCOMPARE(int{ground[GridPoint(10, 10)].covers[1]}, 128);
        for (int dab = 0; dab < 30; ++dab) {
            paintLayer(ground, start, dabOn(0, 0, 200, 1, 0.5F), 2);
        }
        QCOMPARE(int{ground[GridPoint(10, 10)].covers[1]}, 255);
        QCOMPARE(int{ground[GridPoint(13, 10)].covers[1]}, 40);
        paintLayer(ground, HeightField(ground), dabOn(0, 0, 60), 1);
        QCOMPARE(ground[GridPoint(10, 10)].covers, (std::array<u8, 2>{255, 0}));
        paintLayer(ground, HeightField(ground), dabOn(0, 0, 400), 0);
        QVERIFY(ground == start);
    }

    void resamplingKeepsAPlaneAndItsHoles() {
        HeightField ground = groundOf(21, 11, [](float x, float z) { return x / 2 - z; });
        setHoles(ground, dabOn(25, 25, 5), true);
        const HeightField finer = ground.resampled({41, 31});
        int holes = 0;
        forEachIn(finer.allPoints(), [&](const GridPoint& at) {
            const Vec3 position = finer.positionOf(at);
            QVERIFY(std::abs(position.y() - (position.x() / 2 - position.z())) < 1e-3F);
            holes += finer[at].isHole ? 1 : 0;
        });
        QCOMPARE(holes, 6);
        QCOMPARE(ground.resampled({9000, -3}).points(), GridPoint(513, 2));
    }

    void aRayMeetsWhatTestingEveryTriangleFinds() {
        const TerrainLevel hills(groundOf(40, 25, rollingHeight));
        const Geometry drawn = hills.drawn();
        std::mt19937 random(5);
        const auto any = [&](int reach) {
            return static_cast<float>(static_cast<int>(random() % (2 * reach)) - reach) + 0.3F;
        };
        for (int round = 0; round < 40; ++round) {
            const Vec3 eye{any(900), 300, any(500)};
            const Vec3 aim = round % 8 == 0 ? Vec3(eye - Vec3::UnitY()) : Vec3{any(900), -200, any(500)};
            const Ray ray(eye, (aim - eye).normalized());
            float nearest = 1e9F;
            for (std::size_t face = 0; face < drawn.triangleCount(); ++face) {
                nearest = std::min(nearest, rayDistanceToTriangle(ray, drawn.triangle(face)).value_or(1e9F));
            }
            QVERIFY(std::abs(hills.ground().distanceAlong(ray).value() - nearest) < 0.05F);
        }
        QVERIFY(!hills.ground().distanceAlong({Vec3(0, 300, 0), Vec3::UnitX()}));
    }

    void anExportedMapComesBackTheSame() {
        const HeightField hills = groundOf(33, 20, rollingHeight);
        const auto [low, high] = hills.heightRange(hills.allPoints());
        for (const QString name : {"é map.png", "map.RAW"}) {
            const QString path = m_folder.filePath(name);
            writeHeightMap(hills, path);
            const QByteArray written = readFile(path);
            // A PNG brings its grid and its range along.
            const HeightField back =
                withHeightMap(name.endsWith("png") ? HeightField({2, 2}, hills.size()) : hills, path);
            QCOMPARE(back.points(), hills.points());
            const float halfStep = (high - low) / 65535 * 0.51F;
            forEachIn(hills.allPoints(),
                      [&](const GridPoint& at) { QVERIFY(std::abs(back[at].height - hills[at].height) <= halfStep); });
            writeHeightMap(back, path);
            QCOMPARE(readFile(path), written);
        }
        // The checksum that ends every PNG.
        QVERIFY(readFile(m_folder.filePath("é map.png")).endsWith("IEND\xAE\x42\x60\x82"));
    }

    void otherProgramsMapsAreReadTheRightWayUp() {
        const HeightField flat({2, 2}, {600, 600});
        const auto heightsFrom = [&](const QString& name, const QByteArray& bytes) {
            writeFile(m_folder.filePath(name), bytes);
            const HeightField ground = withHeightMap(flat, m_folder.filePath(name));
            return QList{heightAt(ground, 0, 0), heightAt(ground, 1, 0), heightAt(ground, 0, 1),
                         heightAt(ground, 1, 1)};
        };
        const QList expected{0.0F, 100.0F, 20.0F, 40.0F};
        const auto grey = [](u8 value) { return Rgba{value, value, value, 255}; };
        QCOMPARE(heightsFrom("eight.png", encodePng({2, 2, {grey(0), grey(255), grey(51), grey(102)}})), expected);
        QCOMPARE(heightsFrom("eight.raw", QByteArray::fromHex("33 66 00 ff")), expected);
        QCOMPARE(heightsFrom("unity.raw", QByteArray::fromHex("3333 6666 0000 ffff")), expected);
        QVERIFY(std::abs(heightsFrom("little.r16", QByteArray::fromHex("0080 0000 0000 0000"))[2] - 50) < 0.01F);

        writeFile(m_folder.filePath("large.png"), encodeGreyPng({1025, 9, std::vector<u16>(std::size_t{1025} * 9, 7)}));
        QCOMPARE(withHeightMap(flat, m_folder.filePath("large.png")).points(), GridPoint(513, 5));
    }

    void aBadMapIsRefusedByName() {
        const QByteArray png = encodeGreyPng({8, 8, std::vector<u16>(64, 9)});
        const QList<std::tuple<QString, QByteArray, QString>> cases{
            {"odd.raw", QByteArray(77, 1), "77 bytes"},
            {"empty.raw", {}, "at least 2"},
            {"text.png", "not an image", "not a PNG"},
            {"short.png", png.chopped(20), "ends too soon"},
            {"line.png", encodeGreyPng({8, 1, std::vector<u16>(8)}), "at least 2"}};
        for (const auto& [name, bytes, cause] : cases) {
            writeFile(m_folder.filePath(name), bytes);
            const QString refusal = refusalOf(m_folder.filePath(name));
            QVERIFY2(refusal.contains(name) && refusal.contains(cause), qPrintable(name + refusal));
        }
    }
};

PSY_TEST_SUITE(SculptingTest)

} // namespace psy::test

#include "sculpting_test.moc"
