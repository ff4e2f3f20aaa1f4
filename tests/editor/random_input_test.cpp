#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/logic/cutscenes/cutscene_wiring.h"
#include "core/logic/cutscenes/new_blocks.h"
#include "core/logic/pieces.h"
#include "core/plb/serializer.h"
#include "core/project/new_level.h"
#include "editor/features/cutscenes/cutscene_panel.h"
#include "tests/editor/cutscenes/timeline_hand.h"
#include "tests/editor/driver.h"
#include "tests/support/modelled_place.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>
#include <random>

namespace psy::test {

/// Seeded nonsense at the real window. `./dev fuzz` runs it for longer, under the sanitizers.
class RandomInputTest : public QObject {
    Q_OBJECT

    std::mt19937 m_random;

    template <class List>
    auto anyOf(const List& list) {
        return list[m_random() % list.size()];
    }
    Vec2 anyPixel(const QWidget& widget) {
        return {m_random() % std::max(widget.width(), 1), m_random() % std::max(widget.height(), 1)};
    }

    static Level levelOfPieces() {
        Level level = newLevel();
        float turn = 0;
        for (const Piece& piece : pieces()) {
            piece.add(level, rootNode,
                      Eigen::AngleAxisf(turn += 0.5F, Vec3::UnitY()) * Affine(Eigen::Translation3f(0, 0, -500)));
        }
        settle(Level(), level);
        return level;
    }

    static Level levelOfCutscenes() {
        Level level = levelOfPieces();
        const NodeId id = addCutscene(level, rootNode, Vec3::Zero(), nodesOfKind(level, NodeKind::Entity));
        const std::vector<Track> tracks = level[id].components.get<Cutscene>().tracks;
        for (int track = 0; track < std::ssize(tracks); ++track) {
            double time = -2;
            for (const BlockChoice choice : blockChoices(tracks[track])) {
                addNewBlock(level, id, track, choice, time += 2, {{{300, 400, 900}, 20, -20}, {-200, 0, 100}});
            }
        }
        playWhen(level, id, Event::LevelStarts);
        return level;
    }

    void useTheTimeline(Driver& driver) {
        driver.workspace().showPanel("cutscenes");
        TimelineCanvas& canvas = driver.document().state<CutscenePanel>(driver.workspace()).canvas();
        TimelineHand hand(canvas);
        const auto modifiers = anyOf(QList<Qt::KeyboardModifiers>{{}, {}, Qt::ShiftModifier, Qt::ControlModifier});
        const auto button = anyOf(QList{Qt::LeftButton, Qt::LeftButton, Qt::MiddleButton, Qt::RightButton});
        const auto anyKey = [&] {
            const QKeyCombination key = anyOf(QKeySequence::listFromString(
                "A; A; S; 0; Space; Shift+I; Del; Esc; Up; F; Ctrl+A; Ctrl+C; Ctrl+V; Ctrl+D; Ctrl+X; Ctrl+Z"))[0];
            driver.key(key.key(), key.keyboardModifiers());
        };
        QPointF point = toPoint(anyPixel(canvas));
        if (!canvas.isVisible()) {
            driver.workspace().actions().find("add.cutscene")->trigger();
        } else if (m_random() % 5 == 0) {
            hand.wheel(point, anyOf(QList{-3, 1}), modifiers);
            hand.doubleClick(point);
        } else {
            hand.press(point, modifiers, button);
            for (auto moves = m_random() % 3; moves > 0; --moves) {
                hand.hover(point = toPoint(anyPixel(canvas) * 1.2F), modifiers);
                m_random() % 6 == 0 ? anyKey() : void();
            }
            hand.release(point, modifiers, button);
        }
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget()); menu && !menu->isEmpty()) {
            QAction* entry = anyOf(menu->actions());
            menu->close();
            entry->trigger();
        } else {
            anyKey();
        }
    }

    void usePointer(Driver& driver) {
        const Viewport& viewport = driver.workspace().viewport();
        const auto modifiers =
            anyOf(QList<Qt::KeyboardModifiers>{{}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
        const auto button = anyOf(
            QList{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::MiddleButton, Qt::RightButton});
        // Half the presses are near the middle, where the handles of a framed selection are.
        const Vec2 from = m_random() % 2 == 0
                              ? anyPixel(viewport)
                              : Vec2(viewport.width(), viewport.height()) * 0.42F + anyPixel(viewport) * 0.16F;
        driver.press(from, modifiers, button);
        Vec2 to = from;
        for (auto moves = m_random() % 3; moves > 0; --moves) {
            driver.hover(to = anyPixel(viewport), modifiers);
            if (m_random() % 6 == 0) {
                driver.key(anyOf(QList<int>{Qt::Key_Escape, Qt::Key_0, Qt::Key_Minus, Qt::Key_7, Qt::Key_Return,
                                            Qt::Key_Delete, Qt::Key_W}));
            }
        }
        driver.release(to, modifiers, button);
    }

    void useAWidget(Driver& driver) {
        QList<QWidget*> widgets =
            anyOf(driver.workspace().findChildren<QDockWidget*>())->widget()->findChildren<QWidget*>();
        widgets.removeIf([](const QWidget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        if (widgets.isEmpty()) {
            return;
        }
        QWidget* widget = anyOf(widgets);
        if (auto* field = qobject_cast<QLineEdit*>(widget)) {
            field->setFocus(Qt::TabFocusReason);
            QTest::keyClicks(field, anyOf(QStringList{"0", "-1", "2,5", "90", "300", "1e-9", "1/0", "a'\"\\<b>", ""}));
            QTest::keyClick(field, Qt::Key_Return);
        } else if (auto* choice = qobject_cast<QComboBox*>(widget); choice && choice->count() > 0) {
            QTest::keyClick(choice, anyOf(QList{Qt::Key_Up, Qt::Key_Down}));
        } else {
            QTest::mouseClick(widget, Qt::LeftButton, {}, toPoint(anyPixel(*widget)).toPoint());
        }
    }

    static void checkUndo(Driver& driver, Document& document, const QByteArray& original) {
        driver.settle();
        QTRY_VERIFY_WITH_TIMEOUT(!document.isBusy(), 60'000);
        plb::read(bytesOf(document.committed()));
        document.goToStep(0);
        QCOMPARE(bytesOf(document.committed()), original);
    }

private Q_SLOTS:
    void theLevelStaysStorableAndUndoRestoresIt() {
        const int firstSeed = qEnvironmentVariableIntValue("PSYEDIT_FIRST_SEED");
        for (int seed = firstSeed; seed < firstSeed + std::max(qEnvironmentVariableIntValue("PSYEDIT_SEEDS"), 2);
             ++seed) {
            qInfo("Seed %d", seed);
            m_random.seed(seed);
            Driver driver(sampleLevel("every_field_319"));
            QHash<const Document*, QByteArray> originals{{&driver.document(), bytesOf(driver.level())}};
            const auto openAnother = [&] {
                const Level level = anyOf(QList{sampleLevel("every_field_319"), sampleLevel("platform"), newLevel(),
                                                levelOfPieces(), modelledPlace(), levelOfCutscenes()});
                originals.insert(&driver.documents().add(level), bytesOf(level));
            };
            openAnother();
            openAnother();
            // With every other seed no work is quick, so that input also comes while it runs.
            Tasks::moment = seed % 2 == 0 ? Tasks::moment : std::chrono::milliseconds();
            QTimer closer;
            connect(&closer, &QTimer::timeout, [] {
                if (QWidget* window = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                                        : QApplication::activeModalWidget()) {
                    window->close();
                }
            });
            closer.start(10);
            QList<QAction*> commands;
            for (const auto& [command, action] : driver.workspace().actions().entries()) {
                // These would leave the level or the test.
                if (command.menu != Menu::File && !command.id.startsWith("language")) {
                    commands.append(action);
                }
            }
            for (int step = 0; step < 250; ++step) {
                const auto choice = m_random() % 28;
                if (choice < 7) {
                    anyOf(commands)->trigger();
                } else if (choice < 14) {
                    usePointer(driver);
                } else if (choice < 18) {
                    useAWidget(driver);
                } else if (choice < 20) {
                    for (const char* id : {"edit.copy", "window.nextLevel", "edit.paste"}) {
                        driver.workspace().actions().find(id)->trigger();
                    }
                } else if (choice == 20 && step % 3 == 0 && !QApplication::activeModalWidget()) {
                    Document& closed = driver.documents().at(static_cast<int>(m_random() % 3));
                    checkUndo(driver, closed, originals[&closed]);
                    driver.documents().close(closed);
                    openAnother();
                } else if (choice >= 24 && !QApplication::activeModalWidget()) {
                    useTheTimeline(driver);
                } else {
                    driver.document().select({static_cast<NodeId>(m_random() % driver.level().idLimit())});
                    driver.workspace().actions().find("view.frameSelection")->trigger();
                }
                driver.settle();
            }
            for (int index = 0; index < 3; ++index) {
                Document& document = driver.documents().at(index);
                checkUndo(driver, document, originals[&document]);
            }
        }
    }
};

PSY_TEST_SUITE(RandomInputTest)

} // namespace psy::test

#include "random_input_test.moc"
