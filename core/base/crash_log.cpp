#include "core/base/crash_log.h"

#include "core/base/console.h"
#include "core/base/crash_hooks.h"
#include "core/base/platform.h"
#include "core/base/tr.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QSysInfo>
#include <QThread>
#include <array>
#include <atomic>
#include <exception>

namespace psy {
namespace {

/// All is worked out beforehand, since the heap cannot be trusted in a crash.
struct CrashRecord {
    crash_hooks::Path path;
    QByteArray heading;
    QByteArray farewell;
};
std::atomic<const CrashRecord*> crashRecord = nullptr;

std::array<char, 8192> lastMessages;
std::atomic<std::size_t> messageBytes = 0;

void logUncaughtException() {
    try {
        if (std::current_exception()) {
            throw;
        }
    } catch (const std::exception& error) {
        writeCrashLog("uncaught exception: ", error.what());
    } catch (...) {
        writeCrashLog("uncaught exception");
    }
    std::abort();
}

} // namespace

void watchForCrashes(const QString& details) {
    const QDateTime now = QDateTime::currentDateTime();
    const QString path = QDir(userFolder())
                             .absoluteFilePath(QString("crash-%1-%2.txt")
                                                   .arg(now.toString("yyyyMMdd-HHmmss"))
                                                   .arg(QCoreApplication::applicationPid()));
    QDir().mkpath(userFolder());
    const QStringList heading{"PsyEdit " + QCoreApplication::applicationVersion() + ", Qt " + qVersion(),
                              "System: " + QSysInfo::prettyProductName() + ", " + QSysInfo::kernelVersion(),
                              "Started: " + now.toString(Qt::ISODate), "Command: " + programArguments().join(' '),
                              details};
    const QString farewell = Tr::tr("PsyEdit has crashed. Please send %1 with a bug report.");
    // It outlives static objects, whose end may crash too.
    delete crashRecord.exchange(new CrashRecord{crash_hooks::pathOf(path), heading.join('\n').trimmed().toUtf8(),
                                                farewell.arg(QDir::toNativeSeparators(path)).toUtf8() + '\n'});
    std::set_terminate(logUncaughtException);
    crash_hooks::install(writeCrashLog);
    prepareThreadForCrashes();
}

void prepareThreadForCrashes() {
    if (crashRecord) {
        crash_hooks::reserveStack();
    }
}

void rememberForCrashLog(QByteArrayView line) {
    std::size_t at = messageBytes.fetch_add(line.size());
    for (const char byte : line) {
        lastMessages[at++ % lastMessages.size()] = byte;
    }
}

void writeCrashLog(const char* cause, const char* detail) {
    static std::atomic_flag begun;
    static std::atomic<bool> isWritten = false;
    const CrashRecord* record = crashRecord;
    if (!record) {
        return;
    }
    if (begun.test_and_set()) {
        // Workers tend to crash together, and the second must not end the process under the first.
        for (int wait = 0; wait < 200 && !isWritten; ++wait) {
            QThread::msleep(10);
        }
        return;
    }
    const crash_hooks::File file(record->path);
    for (const QByteArrayView piece :
         std::array<QByteArrayView, 5>{record->heading, "\nCause: ", cause, detail, "\n\nLast messages:\n"}) {
        file.write(piece);
    }
    const std::size_t bytes = messageBytes;
    const QByteArrayView ring(lastMessages.data(), lastMessages.size());
    file.write(bytes < lastMessages.size() ? "" : ring.sliced(bytes % lastMessages.size()));
    file.write(ring.first(bytes % lastMessages.size()));
    file.write("\nStack:\n");
    file.writeStack();
    crash_hooks::printError(record->farewell);
    isWritten = true;
}

std::optional<QString> takeNewCrashLog() {
    constexpr QLatin1StringView toldKey("lastCrashLog");
    const QFileInfoList logs = QDir(userFolder()).entryInfoList({"crash-*.txt"}, QDir::Files, QDir::Time);
    QSettings settings = userSettings();
    const QDateTime told = settings.value(toldKey).toDateTime();
    if (logs.isEmpty() || (told.isValid() && logs.front().lastModified() <= told)) {
        return {};
    }
    settings.setValue(toldKey, logs.front().lastModified().toUTC().toString(Qt::ISODateWithMs));
    return logs.front().absoluteFilePath();
}

} // namespace psy
