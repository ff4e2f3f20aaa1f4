#pragma once

#include <QObject>
#include <QTest>
#include <functional>
#include <memory>

namespace psy::test {

bool registerSuite(const char* sourceFile, std::function<std::unique_ptr<QObject>()> make);

/// Runs the suite that the first argument names, with settings in a scratch folder. The rest go to Qt Test.
int runSuite(QStringList arguments);

} // namespace psy::test

/// Ends a NAME_test.cpp, before its `#include "NAME_test.moc"`.
#define PSY_TEST_SUITE(Class)                                                                                          \
    static const bool registered##Class = psy::test::registerSuite(__FILE__, [] { return std::make_unique<Class>(); });
