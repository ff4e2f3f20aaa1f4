#include "core/base/files.h"
#include "editor/shell/crash_notice.h"
#include "editor/shell/log.h"
#include "tests/editor/driver.h"
#include "tests/support/system.h"

#include <spdlog/spdlog.h>

#include <QDir>
#include <QMessageBox>
#include <QTemporaryDir>

namespace psy::test {

class LogFilesTest : public QObject {
    Q_OBJECT

    QString at(const QString& name) const { return m_folder.filePath("Дмитрий 木/" + name); }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase() {
        setVariable("PSYEDIT_HOME", at(""));
        const QtMessageHandler ofTests = qInstallMessageHandler(nullptr);
        startLogging();
        qInstallMessageHandler(ofTests);
    }

    void theLogIsWrittenUnderAnyUserNameAndBesideAnotherEditor() {
        spdlog::info("première");
        QFile other(at("psyedit.log"));
        QVERIFY(other.open(QIODevice::Append) && other.write("other\n") > 0);
        other.close();
        spdlog::info("last");
        QVERIFY(QString(readFile(at("psyedit.log"))).contains(QRegularExpression(R"(première\s+other\n.*last\s+$)")));
    }

    void threeOldLogsAreKept() {
        for (const char letter : {'a', 'b', 'c', 'd', 'e'}) {
            spdlog::info("{}", std::string(600'000, letter));
        }
        QByteArray letters;
        for (const QFileInfo& log : QDir(at("")).entryInfoList({"*.log"})) {
            letters += log.fileName().toUtf8() + ' ' + readFile(log.filePath()).trimmed().back() + ' ';
        }
        QCOMPARE(letters, "psyedit.1.log d psyedit.2.log c psyedit.3.log b psyedit.log e ");
    }

    void theNextStartSaysOnceWhereTheCrashLogIs() {
        writeFile(at("crash-20260101-120000-7.txt"), "Cause: abort");
        Driver driver;
        int starts = 0;
        tellOfLastCrash(driver.workspace(), [&] { ++starts; });
        auto& box = driver.widget<QMessageBox>();
        QVERIFY(box.text().endsWith(QDir::toNativeSeparators(at("crash-20260101-120000-7.txt"))));
        QCOMPARE(starts, 0);
        box.close();
        QTRY_COMPARE(starts, 1);
        tellOfLastCrash(driver.workspace(), [&] { ++starts; });
        QCOMPARE(starts, 2);
    }

    void theEditorPrintsItsVersionAndItsComplaints() {
        const QString program = QCoreApplication::applicationDirPath() + "/psyedit";
        const Run version = runProgram(program, {"--version"});
        QCOMPARE(std::pair(version.status, version.output), std::pair(0, QString("PsyEdit " PSYEDIT_VERSION "\n")));
        const Run wrong = runProgram(program, {"--木"});
        QVERIFY2(wrong.status == 2 && wrong.errors.contains("木"), qPrintable(wrong.errors));
    }
};

PSY_TEST_SUITE(LogFilesTest)

} // namespace psy::test

#include "log_files_test.moc"
