#include "core/author/place_edits.h"
#include "core/author/shape_edits.h"
#include "core/level/settle.h"
#include "core/lighting/bake_settings.h"
#include "core/lighting/distance_fog.h"
#include "core/mod/mod_settings.h"
#include "core/project/level_file.h"
#include "editor/features/lighting/bake_keeper.h"
#include "tests/editor/logic/player.h"

#include <QLabel>
#include <QTemporaryDir>
#include <QToolButton>

namespace psy::test {

class AtmosphereTest : public QObject {
    Q_OBJECT

    /// The sun stands straight above a white floor, part of which has a roof.
    static Level roofedYard() {
        Level level;
        addShape(level, rootNode, {.min = {-800, -50, -800}, .max = {800, 0, 800}}, {});
        addShape(level, rootNode, {.min = {-400, 500, 250}, .max = {400, 520, 800}}, {});
        addEntity(level, rootNode, playerStartClass, Affine::Identity());
        level.components.set(
            Lighting{.enabled = true, .sunHeightDegrees = 90, .skyStrength = 0.1F, .bounce = 0, .texelsPerMetre = 4});
        settle(Level(), level);
        return level;
    }
    static void waitForLight(Driver& ui) {
        QTRY_VERIFY(ui.document().state<BakeKeeper>().state() == BakeKeeper::State::UpToDate);
        ui.waitUntilDrawn();
    }
    /// Level, along -Z and over the floor.
    static void lookAtHorizon(Driver& ui) {
        ui.views().rig().jumpTo({.pivot = {0, 200, 0}, .yawRadians = 0, .pitchRadians = 0, .halfHeight = 400});
        ui.views().cameraMoved();
    }
    const Vec3 m_inSky{300, 2500, -5000};

private Q_SLOTS:
    void aPresetLightsTheLevelAndItsSkyAndIsOneUndoStep() {
        Driver ui(roofedYard());
        lookAtHorizon(ui);
        const QColor backdrop = ui.colourAt(m_inSky);
        ui.widget<QToolButton>("light.preset.0").click();
        waitForLight(ui);
        const QColor day = ui.colourAt(m_inSky);
        QVERIFY(day.blue() > 150 && day.blue() > day.red() + 40);
        QVERIFY(ui.widget<QLabel>("bakeState").text().contains("Lightmaps: "));
        ui.trigger("light.preset.2");
        QVERIFY(ui.colourAt(m_inSky).blue() < day.blue() * 0.6);
        ui.trigger("edit.undo");
        QCOMPARE(ui.colourAt(m_inSky), day);
        ui.trigger("show.atmosphere");
        QCOMPARE(ui.colourAt(m_inSky), backdrop);
    }

    void fogShowsInALitViewInPerspective() {
        Level level = roofedYard();
        level.components.set(DistanceFog{true, {1, 0, 0}, 0, 3000});
        Driver ui(level);
        lookAtHorizon(ui);
        const Vec3 point(130, 0, -670);
        const QColor fogged = ui.colourAt(point);
        ui.trigger("show.atmosphere");
        const float clear = static_cast<float>(ui.colourAt(point).green());
        const float share = (ui.views().camera().eye().z() - point.z()) / 3000;
        PSY_COMPARE_NEAR(Vec3(fogged.red(), fogged.green(), 0),
                         Vec3(clear * (1 - share) + 255 * share, clear * (1 - share), 0), 8);
    }

    void theChosenSkysModelStaysAroundTheEye() {
        const QTemporaryDir folder;
        Level sky;
        addShape(sky, rootNode, {.min = Vec3::Constant(-40), .max = Vec3::Constant(40)},
                 {.flags = plb::material_flag::doubleSided, .colour = {0, 1, 0, 1}});
        saveLevelFile(sky, folder.filePath("green.plb"));
        Level level = roofedYard();
        level.components.set(ModSettings{.sky = "green.plb"});
        saveLevelFile(level, folder.filePath("level.plb"));
        Driver ui;
        QVERIFY(ui.open(folder.filePath("level.plb")));
        lookAtHorizon(ui);
        QTRY_COMPARE(ui.colourAt(m_inSky), QColor(0, 255, 0));
        QVERIFY(ui.colourAt({130, 0, -670}).red() > 100);
    }

    void theTexelViewHasASquareForEachTexel() {
        Driver ui(roofedYard());
        ui.trigger("view.mode.texels");
        waitForLight(ui);
        lookAtHorizon(ui);
        int changes = 0;
        bool wasWarm = false;
        // Its colour changes at every eighth texel, which is 200 units or a little less.
        for (int x = -500; x <= 500; x += 50) {
            const QColor colour = ui.colourAt(Vec3(x, 0, -230));
            changes +=
                std::exchange(wasWarm, colour.red() > colour.blue()) != (colour.red() > colour.blue()) && x > -500;
        }
        QVERIFY2(changes >= 4 && changes <= 7, qPrintable(QString::number(changes)));
    }

    void theFigureDarkensUnderARoof() {
        Driver ui(roofedYard());
        ui.trigger("light.bake");
        waitForLight(ui);
        WindowPlayer player(ui);
        player.start();
        const auto figure = [&] { return ui.views().content().shownOverlays().at("playtest.2.raz").front(); };
        QTRY_VERIFY((player.wait(0.02F), !figure().shaded));
        const auto brightest = [&] {
            return std::ranges::max(figure().mesh->triangles, {}, [](const auto& vertex) { return vertex.colour.r; })
                .colour.r;
        };
        QVERIFY(brightest() > 230);
        QVERIFY(player.runTo({0, 0, 520}));
        // Only a part of the sky's tenth is left.
        QVERIFY(brightest() < 250 * std::pow(0.1F, 1 / 2.2F));
    }
};

PSY_TEST_SUITE(AtmosphereTest)

} // namespace psy::test

#include "atmosphere_test.moc"
