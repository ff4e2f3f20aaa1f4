#include "core/level/transform_edits.h"
#include "render/renderer.h"
#include "tests/editor/driver.h"

#include <QAction>

namespace psy::test {

/// CTest runs this once as it is, and once with the software renderer passed off as a graphics card.
class SmoothEdgesTest : public QObject {
    Q_OBJECT

    /// How many pixels down the slanted edge lie at each quarter of the way from the dark wall to the light square.
    static std::array<int, 5> coverageAlongTheEdge(Driver& driver) {
        driver.waitUntilDrawn();
        Viewport& viewport = driver.workspace().viewport();
        const QImage picture = viewport.grabFramebuffer();
        const auto pixel = [&](const Vec3& point) {
            const Vec2 at = driver.pixelOf(point) * viewport.devicePixelRatioF();
            return QPoint(static_cast<int>(at.x()), static_cast<int>(at.y()));
        };
        const double dark = picture.pixelColor(pixel({300, 0, 10})).green();
        const double light = picture.pixelColor(pixel({-300, 0, 10})).green();
        std::array<int, 5> counts{};
        const QRect band = QRect(pixel({-100, 150, 10}), pixel({100, -150, 10})).normalized();
        for (int y = band.top(); y <= band.bottom(); ++y) {
            for (int x = band.left(); x <= band.right(); ++x) {
                const double quarters = 4 * (picture.pixelColor(x, y).green() - dark) / (light - dark);
                if (std::abs(quarters - 2) < 2.1 && std::abs(quarters - std::round(quarters)) < 0.1) {
                    ++counts.at(std::lround(quarters));
                }
            }
        }
        return counts;
    }

    static NodeId addSquare(Level& level, const std::vector<Vec3>& corners, u8 grey) {
        Geometry square{.positions = corners, .indices = {0, 1, 2, 0, 2, 3}};
        square.colours.assign(4, {grey, grey, grey, 255});
        return addMesh(level, "square", square);
    }

    static bool isSmooth(const std::array<int, 5>& counts) { return std::ranges::min(counts) >= 5; }

private Q_SLOTS:
    void aGraphicsCardGetsFourSamples() {
        Level level;
        addSquare(level, {{-900, 600, 0}, {900, 600, 0}, {900, -600, 0}, {-900, -600, 0}}, 10);
        const NodeId front = addSquare(level, {{-600, 400, 10}, {-70, 400, 10}, {70, -400, 10}, {-600, -400, 10}}, 120);
        Driver driver(level);
        driver.waitUntilDrawn();
        const bool isCard = !driver.workspace().viewport().renderer()->isSoftware();
        QVERIFY(isCard || !qEnvironmentVariableIsSet("force_gl_renderer"));
        QCOMPARE(driver.workspace().actions().find("view.smoothEdges")->isChecked(), isCard);
        driver.trigger("show.grid");
        driver.views().rig().jumpTo({.yawRadians = 0, .pitchRadians = 0});
        driver.views().cameraMoved();
        if (!isCard) {
            driver.trigger("view.smoothEdges");
        }
        QVERIFY(isSmooth(coverageAlongTheEdge(driver)));

        // What has just moved is drawn over a copy of the rest, with the copy's samples and depths.
        const auto move = [&](const Vec3& by) {
            driver.document().edit("Move", [front, by](Edit& edit) {
                transformNodes(edit.level, std::array{front}, Affine(Eigen::Translation3f(by)));
            });
        };
        move({7, 0, 0});
        QVERIFY(isSmooth(coverageAlongTheEdge(driver)));
        move({0, 0, -20});
        driver.waitUntilDrawn();
        QCOMPARE(driver.colourAt({-300, 0, 0}), driver.colourAt({300, 0, 0}));
        driver.document().undo();

        driver.workspace().resize(driver.workspace().size() - QSize(61, 33));
        driver.settle();
        QVERIFY(isSmooth(coverageAlongTheEdge(driver)));

        driver.trigger("view.smoothEdges");
        const std::array<int, 5> hard = coverageAlongTheEdge(driver);
        QVERIFY(hard[0] > 100 && hard[4] > 100);
        QCOMPARE(hard[1] + hard[2] + hard[3], 0);
    }
};

PSY_TEST_SUITE(SmoothEdgesTest)

} // namespace psy::test

#include "smooth_edges_test.moc"
