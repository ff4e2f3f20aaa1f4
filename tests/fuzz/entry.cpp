#include "core/base/files.h"
#include "tests/fuzz/targets.h"

#include <cstdint>

/// libFuzzer's entry points. PSYEDIT_FUZZ names the target, and the folder PSYEDIT_CORPUS gets its seeds.
namespace {

const psy::test::FuzzTarget& chosenTarget() {
    static const auto& target = psy::test::fuzzTargets().at(qEnvironmentVariable("PSYEDIT_FUZZ"));
    return target;
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    if (const QString corpus = qEnvironmentVariable("PSYEDIT_CORPUS"); !corpus.isEmpty()) {
        int number = 0;
        for (const QByteArray& seed : chosenTarget().seeds()) {
            psy::writeFileAndFolders(corpus + "/seed" + QString::number(number++), seed);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    psy::test::runFuzzTarget(
        chosenTarget(), QByteArray::fromRawData(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
