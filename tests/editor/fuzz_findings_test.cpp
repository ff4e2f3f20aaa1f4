#include "core/base/files.h"
#include "tests/fuzz/targets.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace psy::test {

class FuzzFindingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySeedIsAccepted() {
        for (const auto& [name, target] : fuzzTargets()) {
            for (const QByteArray& seed : target.seeds()) {
                QVERIFY2(runFuzzTarget(target, seed), qPrintable(name));
            }
        }
    }

    void theSideFileSeedsHoldEachKindOfSource() {
        const QByteArray seeds = fuzzTargets().at("side").seeds().join();
        for (const char* key :
             {"terrain", "cutter", "cutBy", "deformers", "shapePath", "source", "prefabCopy", "array", "overrides"}) {
            QVERIFY2(seeds.contains('"' + QByteArray(key) + "\":"), key);
        }
    }

    /// tests/data/fuzz/TARGET-WHAT are inputs that once crashed, hung or broke a promise of their target.
    void pastFindingsAreAcceptedOrRefused() {
        for (const QFileInfo& file : QDir(dataPath("fuzz")).entryInfoList(QDir::Files)) {
            QVERIFY_THROWS_NO_EXCEPTION(
                runFuzzTarget(fuzzTargets().at(file.fileName().section('-', 0, 0)), readFile(file.filePath())));
        }
    }
};

PSY_TEST_SUITE(FuzzFindingsTest)

} // namespace psy::test

#include "fuzz_findings_test.moc"
