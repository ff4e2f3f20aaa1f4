#include "core/base/leave_process.h"
#include "editor/shell/theme.h"
#include "render/renderer.h"
#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char** argv) {
    psy::requestOpenGl();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); // The system's own cannot be driven.
    const QApplication application(argc, argv);
    psy::applyTheme();
    return psy::leaveProcess(psy::test::runSuite(QCoreApplication::arguments()));
}
