#include "tests/support/system.h"

#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/base/windows_api.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

namespace psy::test {
namespace {

QString linuxPath(const QString& word) {
#ifdef Q_OS_WIN
    if (word.mid(1, 2) == ":/") {
        const auto convert = reinterpret_cast<char* (*)(const wchar_t*)>(
            reinterpret_cast<void*>(GetProcAddress(GetModuleHandleW(L"kernel32"), "wine_get_unix_file_name")));
        char* converted = convert(word.toStdWString().c_str());
        const QString path = QString::fromUtf8(converted);
        HeapFree(GetProcessHeap(), 0, converted);
        return path;
    }
#endif
    return word;
}

} // namespace

void setVariable(const char* name, const QString& value) {
#ifdef Q_OS_WIN
    _wputenv_s(QString(name).toStdWString().c_str(), value.toStdWString().c_str());
#else
    qputenv(name, QFile::encodeName(value));
#endif
}

bool isUnderWine() {
    return runsWindowsPrograms() && qEnvironmentVariableIsSet("WINECONFIGDIR");
}

bool isOutsideWine(const QString& program) {
    return isUnderWine() && program.startsWith('/');
}

// Wine starts such a program, but gives no pipes to it and no way to wait for it.
Run runOutsideWine(const QString& program, const QStringList& arguments) {
    const QTemporaryDir folder;
    QString script = "cd \"$(dirname \"$0\")\"\n";
    for (const QString& word : QStringList{program} + arguments) {
        script += '\'' + linuxPath(word).replace('\'', R"('\'')") + "' ";
    }
    writeFile(folder.filePath("run.sh"), (script + ">output 2>errors\necho $? >new\nmv new status\n").toUtf8());
    QProcess::startDetached("Z:/bin/sh", {linuxPath(folder.filePath("run.sh"))});
    for (const QDeadlineTimer deadline(240'000); !QFile::exists(folder.filePath("status")); QThread::msleep(10)) {
        if (deadline.hasExpired()) {
            return {-1, {}, program + " did not finish."};
        }
    }
    return {readFile(folder.filePath("status")).trimmed().toInt(), readFile(folder.filePath("output")),
            readFile(folder.filePath("errors"))};
}

} // namespace psy::test
