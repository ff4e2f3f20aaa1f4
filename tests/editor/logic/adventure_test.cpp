#include "core/check/check.h"
#include "core/level/queries.h"
#include "tests/editor/logic/mover_driver.h"
#include "tests/editor/logic/player.h"
#include "tests/editor/logic/rules_driver.h"

#include <QTemporaryDir>

namespace psy::test {

/// Builds a level from nothing with the pointer and keys, saves and reopens it, and plays it from start to exit:
/// over a plate and through its door, up a lift to a checkpoint, across a pit, and past an ambush.
class AdventureTest : public QObject {
    Q_OBJECT

    static constexpr float ledge = 420;

    static void drawBox(Driver& driver, const Vec3& from, const Vec3& to, float height) {
        driver.key(Qt::Key_B);
        driver.draw(from, to, height);
    }

    static void place(Driver& driver, const QString& search, const Vec3& point) {
        driver.key(Qt::Key_A, Qt::ShiftModifier);
        driver.type(search);
        driver.key(Qt::Key_Return);
        driver.click(driver.pixelOf(point));
    }

    static void buildPlateAndDoor(Driver& driver) {
        drawBox(driver, {-200, 0, -500}, {200, 0, -550}, 300);
        MoverDriver(driver).make("Sliding Door");
        drawBox(driver, {-600, 0, 0}, {-400, 0, -200}, 10);
        driver.trigger("add.trigger");
        driver.draw({-550, 10, -50}, {-450, 10, -150}, 100);
        driver.key(Qt::Key_Q);
        RulesDriver rules(driver);
        rules.addRule();
        rules.addAction(Verb::Start);
        rules.pickTargets({{0, 150, -500}});
        rules.addAction(Verb::Message);
        rules.type("Text", "It's open");
    }

    static void build(Driver& driver) {
        driver.key(Qt::Key_N, Qt::ControlModifier);
        driver.settle();
        drawBox(driver, {-200, 0, -1100}, {400, 0, -1450}, ledge);
        place(driver, "checkpoint", {0, ledge, -1300});
        place(driver, "kill", {650, 0, -1250});
        drawBox(driver, {-150, 0, -800}, {150, 0, -1100}, 20);
        MoverDriver lift(driver);
        lift.make("Lift");
        lift.click("mover.startWhenSteppedOn");
        buildPlateAndDoor(driver);
        drawBox(driver, {750, 0, 0}, {1450, 0, -1450}, ledge);
        place(driver, "ambush", {1100, ledge, -500});
        place(driver, "exit", {1100, ledge, -100});
        driver.key(Qt::Key_Q);
    }

    static void passTheDoor(WindowPlayer& raz) {
        QVERIFY(!raz.runTo({0, 0, -700}, 3));
        PSY_COMPARE_NEAR(raz.feet(), Vec3(0, 0, -500 + raz::radius), 25);
        QVERIFY(raz.runTo({-500, 0, -100}));
        QCOMPARE(raz.playtest().screen().messages, QStringList{"It's open"});
        QVERIFY(raz.runTo({0, 0, -400}));
        QVERIFY(raz.runTo({0, 0, -700}));
    }

    static void rideAndFall(WindowPlayer& raz) {
        QVERIFY(raz.runTo({0, 0, -950}));
        QVERIFY(raz.waitUntil([&] { return raz.feet().y() > ledge - 1; }));
        QVERIFY(raz.runTo({0, 0, -1300}));
        raz.runTo({550, 0, -1300});
        QVERIFY(raz.waitUntil([&] { return raz.playtest().status() == Playtest::Status::Dying; }));
        QVERIFY(raz.waitUntil([&] { return raz.playtest().status() == Playtest::Status::Playing; }));
        PSY_COMPARE_NEAR(raz.feet(), Vec3(0, ledge + 8, -1300), 10);
    }

    static void crossAndFight(WindowPlayer& raz) {
        const auto enemies = [&] {
            return std::ranges::count(raz.playtest().things(), true, &Playtest::Thing::isEnemy);
        };
        QVERIFY(raz.runTo({330, 0, -1300}));
        raz.tap(Qt::Key_Space);
        QVERIFY(raz.runTo({1100, 0, -1300}));
        QCOMPARE(enemies(), 0);
        QVERIFY(raz.runTo({1100, 0, -500}));
        QCOMPARE(enemies(), 3);
        for (const float x : {850.0F, 1100.0F, 1350.0F}) {
            QVERIFY(raz.runTo({x, 0, -850}));
            raz.tap(Qt::Key_F);
        }
        raz.wait(0.2F);
        QCOMPARE(enemies(), 0);
        QVERIFY(raz.playtest().screen().messages.contains("All clear!"));
    }

private Q_SLOTS:
    void aLevelIsBuiltAndPlayedThrough() {
        const QTemporaryDir folder;
        Driver driver;
        build(driver);
        QVERIFY(driver.saveTo(folder.filePath("mine.plb")));
        driver.reset({});
        QVERIFY(driver.open(folder.filePath("mine.plb")));
        for (const Problem& problem : checkLevel(driver.level())) {
            QFAIL(qPrintable(problemLine(driver.level(), problem)));
        }

        WindowPlayer raz(driver);
        raz.start();
        for (const auto part : {passTheDoor, rideAndFall, crossAndFight}) {
            part(raz);
            if (QTest::currentTestFailed()) {
                return;
            }
        }
        QVERIFY(raz.runTo({1100, 0, -400}));
        raz.runTo({1100, 0, -50});
        QVERIFY(raz.waitUntil([&] { return raz.playtest().status() == Playtest::Status::Left; }));
        QCOMPARE(raz.playtest().nextLevel(), "CASA");
        QCOMPARE(raz.playtest().screen().deaths, 1);
        raz.tap(Qt::Key_Escape);
        QVERIFY(!driver.document().isModified());
    }
};

PSY_TEST_SUITE(AdventureTest)

} // namespace psy::test

#include "adventure_test.moc"
