#include "core/base/leave_process.h"
#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return psy::leaveProcess(psy::test::runSuite(QCoreApplication::arguments()));
}
