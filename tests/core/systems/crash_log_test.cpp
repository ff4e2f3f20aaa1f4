#include "core/base/crash_log.h"
#include "core/base/files.h"
#include "core/base/thread_pool.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QDir>
#include <QTemporaryDir>

namespace psy::test {

class CrashLogTest : public QObject {
    Q_OBJECT

    static int descend(const volatile int& depth) {
        const volatile int deeper = depth + 1;
        return deeper < 0 ? 0 : descend(deeper) + deeper;
    }
    static void crash(const QString& how) noexcept {
        if (how == "memory") {
            volatile quintptr address = 16;
            *reinterpret_cast<volatile int*>(address) = 1; // NOLINT(performance-no-int-to-ptr)
        } else if (how == "stack") {
            const volatile int top = 0;
            descend(top);
        } else if (how == "exception") {
            readFile("nothing here");
        }
        std::abort();
    }

private Q_SLOTS:
    void aCrashLeavesALog_data() {
        QTest::addColumn<QString>("how");
        QTest::addColumn<bool>("onPool");
        QTest::addColumn<QString>("cause");
        QTest::newRow("memory") << "memory" << false << "bad memory access";
        QTest::newRow("worker") << "memory" << true << "bad memory access";
        QTest::newRow("stack") << "stack" << true << "(bad memory access|stack overflow)";
        QTest::newRow("exception") << "exception" << false << "uncaught exception: nothing here";
        QTest::newRow("abort") << "abort" << false << "abort";
    }
    void aCrashLeavesALog() {
        QFETCH(QString, how);
        QFETCH(bool, onPool);
        QFETCH(QString, cause);
        if (how == "stack" && isUnderWine()) {
            QSKIP("Wine sets no stack aside for the handler.");
        }
        // The run that is started below comes this way.
        if (const QString home = qEnvironmentVariable("PSYEDIT_CRASH_IN"); !home.isEmpty()) {
            setVariable("PSYEDIT_HOME", home);
            watchForCrashes("Graphics: none");
            for (int number = 0; number < 2000; ++number) {
                rememberForCrashLog("message " + QByteArray::number(number) + '\n');
            }
            onPool ? startOnPool([&] { crash(how); }).wait() : crash(how);
        }

        const QTemporaryDir folder;
        const QString home = folder.filePath("Дмитрий 木");
        setVariable("PSYEDIT_CRASH_IN", home);
        const Run run = runProgram(QCoreApplication::applicationFilePath(),
                                   {"crash_log_test", QString("aCrashLeavesALog:") + QTest::currentDataTag()});
        setVariable("PSYEDIT_CRASH_IN", "");
        QCOMPARE(run.status, -1);

        setVariable("PSYEDIT_HOME", home);
        const QString path = takeNewCrashLog().value_or("");
        QVERIFY2(!path.isEmpty() && run.errors.contains(QDir::toNativeSeparators(path)), qPrintable(run.errors));
        QVERIFY(!takeNewCrashLog());
        const QString log = readFile(path);
        QVERIFY(log.startsWith("PsyEdit " PSYEDIT_VERSION));
        QVERIFY2(log.contains(QRegularExpression("\nGraphics: none\nCause: " + cause)), qPrintable(log.left(600)));
        QVERIFY(log.contains("message 1500\nmessage 1501\n") && !log.contains("message 1000\n"));
        const QString stack = log.section("message 1999\n\nStack:\n", 1);
        QVERIFY2(stack.count(QRegularExpression(R"(core-tests(\.exe|\()\+0x)")) >= 3, qPrintable(stack));
    }
};

PSY_TEST_SUITE(CrashLogTest)

} // namespace psy::test

#include "crash_log_test.moc"
