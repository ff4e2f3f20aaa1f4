#include "core/logic/cutscenes/cutscene_wiring.h"
#include "core/logic/cutscenes/new_blocks.h"
#include "core/project/new_level.h"
#include "editor/features/cutscenes/shot_view.h"
#include "tests/editor/cutscenes/director.h"
#include "tests/editor/logic/player.h"

#include <QComboBox>
#include <QDockWidget>

namespace psy::test {

class CutsceneEditingTest : public QObject {
    Q_OBJECT

    using Part = SceneGrip::Part;
    static constexpr int cameraTrack = 0, crateTrack = 1, fadeTrack = 2, soundTrack = 3, actionTrack = 4;

    std::unique_ptr<Driver> m_driver;
    std::unique_ptr<Director> m_director;
    NodeId m_crate = noNode, m_scene = noNode;

    /// A move from 1 to 3 seconds, which goes along X and looks along -Z.
    u32 addMove() {
        m_driver->document().edit("Move", [id = m_scene](Edit& edit) {
            setCameraKey(edit.level, id, 1, {{-800, 300, 400}});
            setCameraKey(edit.level, id, 3, {{800, 300, 400}});
        });
        return m_director->blocks(cameraTrack).back().id;
    }
    Stance cameraAt(double time) { return m_director->open().staging().cameraAt(time); }
    std::vector<std::pair<float, float>> spans(int track) {
        std::vector<std::pair<float, float>> all;
        for (const Block& block : m_director->blocks(track)) {
            all.emplace_back(std::round(block.start * 100) / 100, std::round(block.end() * 100) / 100);
        }
        std::ranges::sort(all);
        return all;
    }
    using Spans = std::vector<std::pair<float, float>>;

private Q_SLOTS:
    void initTestCase() { m_driver = std::make_unique<Driver>(); }
    void cleanupTestCase() {
        m_director.reset();
        m_driver.reset();
    }
    void init() {
        Level level = newLevel();
        m_crate = addMesh(level, "crate", boxGeometry({Vec3(-500, 0, -500), Vec3(-300, 200, -300)}));
        m_scene = addCutscene(level, rootNode, {1200, 0, 1200}, {m_crate});
        m_driver->reset(level);
        m_driver->workspace().showPanel("cutscenes");
        m_driver->settle();
        m_director = std::make_unique<Director>(*m_driver);
    }

    void blocksMoveResizeSplitAndCopy() {
        Director& director = *m_director;
        TimelineHand& hand = director.hand;
        hand.hover(director.at(cameraTrack, 1));
        m_driver->key(Qt::Key_A);
        QCOMPARE(spans(cameraTrack), (Spans{{1, 3}}));
        hand.drag(hand.at(0, 2), hand.at(0, 3));
        hand.drag(hand.at(0, 3.97), hand.at(0, 4.97));
        hand.drag(hand.at(0, 2.03), hand.at(0, 1.03));
        QCOMPARE(spans(cameraTrack), (Spans{{1, 5}}));
        QCOMPARE(m_driver->document().history().position(), 4U);
        director.scrubTo(4);
        m_driver->key(Qt::Key_S);
        m_driver->key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(spans(cameraTrack), (Spans{{1, 4}, {4, 5}, {5, 6}}));
        hand.drag(hand.at(0, 5.5), hand.at(0, 7.5), Qt::ShiftModifier);
        m_driver->key(Qt::Key_X, Qt::ControlModifier);
        hand.hover(hand.at(0, 9));
        m_driver->key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(spans(cameraTrack), (Spans{{1, 4}, {4, 5}, {5, 6}, {9, 10}}));

        hand.press(hand.at(0, 9.5));
        hand.hover(hand.at(0, 8));
        QCOMPARE(spans(cameraTrack).back().first, 7.5F);
        m_driver->key(Qt::Key_Escape);
        hand.release(hand.at(0, 8));
        QCOMPARE(spans(cameraTrack).back().first, 9.0F);

        m_driver->key(Qt::Key_A, Qt::ControlModifier);
        m_driver->key(Qt::Key_Delete);
        m_driver->key(Qt::Key_Delete);
        QVERIFY(m_driver->level().find(m_scene) && director.blocks(cameraTrack).empty());
        m_driver->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(director.panel().canvas().selection().size(), 4U);
    }

    void keysAndPathsAreDraggedInTheView() {
        Director& director = *m_director;
        const u32 move = addMove();
        director.hand.click(director.hand.on(keyElement({move, 1})) - QPointF(2, 0));
        QCOMPARE(director.open().seconds(), 3.0);
        m_driver->drag(director.grip(Part::Position, 1), m_driver->pixelOf({800, 300, -600}));
        PSY_COMPARE_NEAR(cameraAt(3).position, Vec3(800, 300, -600), 0.01);

        const FrustumFigure frustum(m_driver->views().camera(), cameraAt(3));
        m_driver->drag(director.grip(Part::Lens), m_driver->pixelOf(frustum.centre + frustum.right / 2));
        QCOMPARE(cameraAt(3).fieldOfView, 27.0F); // Twice the angle whose tangent is half that of 26°.
        m_driver->press(director.grip(Part::Roll));
        m_driver->type("20");
        m_driver->key(Qt::Key_Return);
        m_driver->release({0, 0});
        QCOMPARE(cameraAt(3).roll, 20.0F);
        m_driver->drag(director.grip(Part::Aim), director.grip(Part::Aim) - Vec2(0, 30));
        QVERIFY(cameraAt(3).pitch > 5 && cameraAt(1).pitch == 0);

        m_driver->click(director.grip(Part::Insert));
        QCOMPARE(director.selected().keys.size(), 3U);
        m_driver->key(Qt::Key_Delete);
        QCOMPARE(director.blocks(cameraTrack).front().keys.size(), 2U);

        const Vec2 onPath = director.grip(Part::Path);
        m_driver->press(onPath, Qt::ShiftModifier);
        m_driver->hover(onPath - Vec2(0, 40), Qt::ShiftModifier);
        m_driver->type("250");
        m_driver->release(onPath - Vec2(0, 40), Qt::ShiftModifier);
        PSY_COMPARE_NEAR(cameraAt(1).position, Vec3(-800, 550, 400), 0.01);
        PSY_COMPARE_NEAR(cameraAt(3).position, Vec3(800, 550, -600), 0.01);

        director.scrubTo(1.5);
        const Vec3 wanted = cameraAt(1.5).position + Vec3(0, 0, 400);
        m_driver->drag(director.grip(Part::Position, SceneGrip::atPlayhead), m_driver->pixelOf(wanted));
        PSY_COMPARE_NEAR(cameraAt(1.5).position, wanted, 0.1);
    }

    void everyFieldOfEveryBlockHasARow() {
        Director& director = *m_director;
        RulesDriver& rows = director.rows;
        for (int number = 0; number < static_cast<int>(BlockKind::Action); ++number) {
            const BlockTraits& traits = blockKinds()[number];
            const int track = traits.track == TrackKind::Camera ? cameraTrack : crateTrack;
            if (traits.track == TrackKind::Fade) {
                director.hand.doubleClick(director.at(fadeTrack, 1));
            } else {
                director.add(track, 1, traits.label);
            }
            for (const BlockParameter& parameter : traits.parameters) {
                const Block before = director.selected();
                const QString label = parameter.hint.label;
                if (const auto* amount = std::get_if<float Block::*>(&parameter.member)) {
                    director.type(label, "0.75");
                    QCOMPARE(director.selected().**amount, 0.75F);
                } else if (const auto* flag = std::get_if<bool Block::*>(&parameter.member)) {
                    rows.shown(rows.inspector(), label).setFocus();
                    m_driver->key(Qt::Key_Space);
                    QCOMPARE(director.selected().**flag, !(before.**flag));
                } else if (std::holds_alternative<QString Block::*>(parameter.member)) {
                    director.type(label, "a b");
                    QCOMPARE(director.selected().text, "a b");
                } else if (std::holds_alternative<Who Block::*>(parameter.member)) {
                    rows.click(*rows.allShown(rows.inspector(), "pickWho").front());
                    m_driver->click(m_driver->pixelOf({900, 0, -900}));
                    QCOMPARE(m_driver->level()[director.selected().target.node.id].name(), "floor");
                } else if (std::holds_alternative<Mover::Easing Block::*>(parameter.member)) {
                    rows.choose(rows.inspector(), label, "Ends slowly");
                    QCOMPARE(director.selected().easing, Mover::Easing::Out);
                } else {
                    QCOMPARE(rows.allShown(rows.inspector(), label).size(), 1);
                }
            }
            m_driver->trigger("edit.delete");
        }
    }

    void aKeyHasItsLensAndTheShotItsFrame() {
        Director& director = *m_director;
        director.hand.click(director.hand.on(keyElement({addMove(), 0})) + QPointF(2, 0));
        m_driver->settle();
        director.type("Field of view", "90");
        director.type("Heading", "180");
        m_driver->trigger("cutscene.look");
        const Camera& camera = m_driver->views().camera();
        const float frameHeight = std::min(camera.size.y(), camera.size.x() * 9 / 16);
        const Vec2 top = *camera.project({-800, 300 + 500, 400 + 500});
        QVERIFY((top - Vec2(camera.size.x() / 2, (camera.size.y() - frameHeight) / 2)).norm() < 0.5F);

        // Flying away and setting the key again keeps the lens.
        m_driver->drag({300, 150}, {340, 160}, Qt::ShiftModifier, Qt::MiddleButton);
        const Vec3 eye = camera.eye();
        QVERIFY((eye - cameraAt(1).position).norm() > 10);
        m_driver->key(Qt::Key_I, Qt::ShiftModifier);
        PSY_COMPARE_NEAR(cameraAt(1).position, eye, 0.1);
        QCOMPARE(cameraAt(1).fieldOfView, 90.0F);

        WindowPlayer player(*m_driver);
        player.start();
        QVERIFY(!m_driver->views().content().showsShot);
        player.tap(Qt::Key_Escape);
        m_driver->settle();
        PSY_COMPARE_NEAR(m_driver->views().camera().eye(), eye, 0.1);
        m_driver->widget<QDockWidget>("cutscenes").hide();
        QVERIFY(!m_driver->workspace().actions().find("cutscene.look")->isChecked());
        QCOMPARE(m_driver->views().camera().halfViewTangent, Camera().halfViewTangent);
    }

    void anActionHasItsCardAndShowsAsItIsScrubbed() {
        Director& director = *m_director;
        director.add(actionTrack, 2, "Hide something");
        director.rows.chooseTarget(director.rows.inspector(), "crate");
        QCOMPARE(director.selected().action.targets, refsTo({m_crate}));
        director.scrubTo(3);
        QVERIFY(!m_driver->views().scene()[m_crate].shown);
        m_driver->document().select({m_crate});
        QVERIFY(m_driver->views().scene()[m_crate].shown);

        director.hand.doubleClick(director.at(soundTrack, 4));
        m_driver->settle();
        director.type("Sound", "YouWin");
        director.hand.drag(director.at(soundTrack, 4), director.hand.at(actionTrack, 5));
        QCOMPARE(director.blocks(actionTrack).back().action.text, "YouWin");
        QCOMPARE(director.blocks(actionTrack).back().start, 5.0F);
    }

    void cutscenesAndTracksAreMadeFoundAndDeleted() {
        Director& director = *m_director;
        director.click("newCutscene");
        const NodeId second = director.open().id();
        director.click("cutsceneMore", "Re&name");
        m_driver->type("finale");
        m_driver->key(Qt::Key_Return);
        auto& choice = *director.panel().findChild<QComboBox*>("cutsceneChoice");
        QTRY_COMPARE(choice.currentText(), "finale");
        director.click("cutsceneStart", "Play When Raz Comes to the Middle of the View");
        QCOMPARE(rulesPlaying(m_driver->level(), second).size(), 1U);

        director.click("addTrack", "Pick an Actor in the View");
        m_driver->click(m_driver->pixelOf({-400, 200, -400}));
        director.click("addTrack", "Raz");
        QCOMPARE(director.open().scene().tracks[1].actor, Who{{m_crate}});
        director.hand.click({20, director.at(1, 0).y()});
        m_driver->key(Qt::Key_Delete);
        QVERIFY(director.open().scene().tracks[1].actor.isRaz);

        QTest::keyClick(&choice, Qt::Key_Up);
        QCOMPARE(director.open().id(), m_scene);
        director.click("cutsceneMore", "&Delete");
        QCOMPARE(cutscenesOf(m_driver->level()), NodeIds{second});
        QCOMPARE(director.open().id(), second);
    }
};

PSY_TEST_SUITE(CutsceneEditingTest)

} // namespace psy::test

#include "cutscene_editing_test.moc"
