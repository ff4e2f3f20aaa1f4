#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/lighting/bake_settings.h"
#include "tests/editor/driver.h"

#include <QDir>

namespace psy::test {

class ReleasedAutosaveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void workThatTheFirstReleaseAutosavedIsRecovered() {
        QVERIFY(QDir(userFolder()).mkpath("autosave/old"));
        copyFolder(dataPath("released/autosave"), userFolder() + "/autosave/old");
        Driver driver;
        driver.answerNextQuestion("Recover");
        driver.workspace().files().offerRecovery([](bool) {});
        driver.settle();
        QVERIFY(driver.document().isModified() && driver.document().path().endsWith("project/level.plb"));
        QVERIFY(driver.level()[nodeNamed(driver.level(), "room")].locked && driver.level().textures->at(0).image);
        QCOMPARE(driver.level().components.get<Lighting>().detail, 120);
        QCOMPARE(bytesOf(driver.level()), readFile(dataPath("released/autosave/autosave.plb")));
    }
};

PSY_TEST_SUITE(ReleasedAutosaveTest)

} // namespace psy::test

#include "released_autosave_test.moc"
