#include "tests/support/suite.h"

#include "core/base/platform.h"
#include "tests/support/system.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <map>

namespace psy::test {
namespace {

auto& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> registered;
    return registered;
}

} // namespace

bool registerSuite(const char* sourceFile, std::function<std::unique_ptr<QObject>()> make) {
    return suites().emplace(QFileInfo(sourceFile).baseName(), std::move(make)).second;
}

int runSuite(QStringList arguments) {
    const auto suite = suites().find(arguments.value(1));
    if (suite == suites().end()) {
        qCritical("Name a suite, such as %s", qPrintable(suites().begin()->first));
        return 2;
    }
    const QTemporaryDir home;
    setVariable("PSYEDIT_HOME", home.path());
    userSettings().setValue("language", "en");
    setUpProcess();
    arguments.removeAt(1);
    return QTest::qExec(suite->second().get(), arguments);
}

} // namespace psy::test
