#include "tests/core/logic/cutscenes/scene_level.h"
#include "tests/editor/logic/player.h"

namespace psy::test {

class PlayedCutsceneWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theViewIsTheCutscenesCameraUntilEnterSkipsIt() {
        SceneLevel made;
        const Stance shot{{300, 400, 500}, 60, -20, 15, 30};
        made.add(made.block(BlockKind::FixedShot, 0, 20, {shot}));
        made.add(made.withText(made.block(BlockKind::Line, 0.5F, 2), "Where am I?"), theRaz);
        made.add(made.block(BlockKind::Place, 10, 1, {{{700, 0, 0}}}), theRaz);
        made.atStart({made.plays()});
        Driver ui(made.level);
        const Camera editing = ui.views().camera();
        WindowPlayer player(ui);
        player.start();
        player.wait(1);
        const Camera seen = ui.views().camera();
        PSY_COMPARE_NEAR(seen.eye(), shot.position, 0.05);
        QVERIFY(degreesBetween(Affine(seen.axes()), shot.pose()) < 0.01F);
        QVERIFY(std::abs(seen.halfViewTangent - 0.26795F) < 1e-4F);
        QCOMPARE(player.tool().hud().messages, {"Where am I?"});

        player.tap(Qt::Key_Return);
        QVERIFY(player.waitUntil([&] { return player.tool().hud().showing == Playtest::Showing::Game; }, 1));
        PSY_COMPARE_NEAR(player.feet(), Vec3(700, 0, 0), 0.1);
        QVERIFY(ui.views().camera().rollRadians == 0 && ui.views().camera().halfViewTangent == editing.halfViewTangent);
        QVERIFY(player.runTo({700, 0, 300}));

        player.tap(Qt::Key_R);
        QVERIFY(player.waitUntil([&] { return ui.views().camera().rollRadians != 0; }));
        ui.key(Qt::Key_Escape);
        ui.views().rig().finishAnimation();
        QVERIFY(ui.views().camera().rollRadians == 0 && ui.views().camera().halfViewTangent == editing.halfViewTangent);
        PSY_COMPARE_NEAR(ui.views().camera().eye(), editing.eye(), 0.05);
    }

    void theGlideBackEndsAtThePlayersCameraWithNoJump() {
        SceneLevel made;
        made.add(made.block(BlockKind::FixedShot, 0, 0.5F, {{{300, 400, -900}, 170}}));
        made.add(newBlock(BlockKind::GameCamera, 0.5F));
        made.atStart({made.plays()});
        Driver ui(made.level);
        WindowPlayer player(ui);
        player.start();
        player.wait(2.48F);
        const Vec3 nearly = ui.views().camera().eye();
        QVERIFY(player.playtest().screen().camera.has_value());
        player.wait(0.5F);
        QVERIFY(!player.playtest().screen().camera);
        PSY_COMPARE_NEAR(ui.views().camera().eye(), nearly, 1);
    }
};

PSY_TEST_SUITE(PlayedCutsceneWindowTest)

} // namespace psy::test

#include "played_cutscene_window_test.moc"
