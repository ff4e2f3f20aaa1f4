#include "core/level/queries.h"
#include "core/project/new_level.h"
#include "editor/features/game/content_overlays.h"
#include "tests/editor/animation/arm.h"
#include "tests/editor/cutscenes/director.h"
#include "tests/editor/logic/player.h"

#include <QTemporaryDir>

namespace psy::test {

/// Makes an intro with the pointer and keys: a fly-through, an actor that walks, plays a clip and speaks, and a fade.
/// Then it undoes and redoes it all, saves, reopens and plays it.
class IntroTest : public QObject {
    Q_OBJECT

    static constexpr int cameraTrack = 0, actorTrack = 1, fadeTrack = 2;
    static inline const Vec3 home{-600, 30, -400}, goal{400, 30, -400};

    /// By the second.
    std::map<int, Camera> m_views;

    void flyThrough(Driver& driver, Director& director) {
        for (const int second : {0, 3, 6}) {
            director.scrubTo(second);
            driver.drag({300, 150}, {390, 145}, {}, Qt::MiddleButton);
            m_views[second] = driver.views().camera();
            driver.key(Qt::Key_I, Qt::ShiftModifier);
        }
        director.add(cameraTrack, 6.3, "Back to the Game's Camera");
        director.hand.drag(director.at(cameraTrack, 7.3), director.at(cameraTrack, 7.02));
    }

    static void directTheActor(Driver& driver, Director& director) {
        director.hand.hover(director.at(actorTrack, 1));
        driver.key(Qt::Key_A);
        driver.drag(director.grip(SceneGrip::Part::Position, 1), driver.pixelOf(goal));
        director.type("Lasts", "3");
        director.add(actorTrack, 4.5, "Play Clip");
        director.type("Animation", "Anims/arm/Raise.jan");
        director.add(actorTrack, 6, "Spoken Line");
        driver.type("Welcome, Raz");
        driver.key(Qt::Key_Return);
    }

private Q_SLOTS:
    void aFlyThroughWithAnActor() {
        Level level = newLevel();
        const NodeId actor = arm::add(level, arm::mesh(home));
        arm::giveClips(level);
        Driver driver(level);
        const QByteArray bytesAtFirst = bytesOf(driver.level());
        driver.click(driver.pixelOf(home + Vec3(100, 30, 0)));
        driver.trigger("add.cutscene");
        Director director(driver);
        director.click("cutsceneStart", "Play When the Level Starts");
        directTheActor(driver, director);
        flyThrough(driver, director);
        director.hand.doubleClick(director.at(fadeTrack, 0));
        QCOMPARE(director.blocks(cameraTrack).size(), 2U);
        QCOMPARE(director.blocks(cameraTrack).back().start, 6.0F);
        QCOMPARE(director.open().playhead().duration(), 8.0);

        // Scrubbing through the camera shows it all, and is no edit.
        const Level made = driver.level();
        const Camera editing = driver.views().camera();
        driver.key(Qt::Key_0);
        for (const auto& [second, view] : m_views) {
            director.scrubTo(second);
            PSY_COMPARE_NEAR(driver.views().camera().eye(), view.eye(), 0.5);
            QVERIFY(driver.views().camera().axes().isApprox(view.axes(), 1e-3F));
        }
        director.scrubTo(2.5);
        PSY_COMPARE_NEAR(driver.views().scene()[actor].world.translation(), (home + goal) / 2, 30);
        director.scrubTo(5.5);
        const Vec3 arrived = driver.views().scene()[actor].world.translation();
        PSY_COMPARE_NEAR(arrived, goal, 40);
        PSY_COMPARE_NEAR(placedJoints(driver.views().content().source, actor).at(1).position, arrived + Vec3(0, 200, 0),
                         1);
        const auto middle = [&] {
            driver.waitUntilDrawn();
            const QImage picture = driver.workspace().viewport().grab().toImage();
            return picture.pixelColor(picture.rect().center());
        };
        QVERIFY(middle().lightness() > 30);
        director.scrubTo(0);
        QCOMPARE(middle(), QColor(Qt::black));
        driver.key(Qt::Key_0);
        QVERIFY(driver.views().camera() == editing);
        QVERIFY(driver.level().isSameAs(made));

        const NodeId id = director.open().id();
        const std::size_t steps = driver.document().history().position();
        for (std::size_t step = 0; step < steps; ++step) {
            driver.key(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(cutscenesOf(driver.level()).empty());
        QCOMPARE(bytesOf(driver.level()), bytesAtFirst);
        PSY_COMPARE_NEAR(driver.views().scene()[actor].world.translation(), home, 0);
        for (std::size_t step = 0; step < steps; ++step) {
            driver.key(Qt::Key_Y, Qt::ControlModifier);
        }

        const QTemporaryDir folder;
        QVERIFY(driver.saveTo(folder.filePath("INTR.plb")));
        driver.reset({});
        QVERIFY(driver.open(folder.filePath("INTR.plb")));
        QVERIFY(driver.level()[id].components.get<Cutscene>() == made[id].components.get<Cutscene>());

        WindowPlayer player(driver);
        player.start();
        QVERIFY(player.waitUntil([&] { return player.playtest().screen().camera.has_value(); }));
        player.wait(3);
        // It flies about 10 units in a frame there.
        PSY_COMPARE_NEAR(driver.views().camera().eye(), m_views[3].eye(), 60);
        player.wait(3.5F);
        PSY_COMPARE_NEAR(player.thing(actor)->pose.translation(), arrived, 1);
        QVERIFY(player.playtest().screen().messages.join(' ').contains("Welcome, Raz"));
        QVERIFY(player.waitUntil([&] { return player.playtest().screen().showing == Playtest::Showing::Game; }, 2));
        QVERIFY(player.runTo({0, 0, 300}));
    }
};

PSY_TEST_SUITE(IntroTest)

} // namespace psy::test

#include "intro_test.moc"
