#include "core/base/start_program.h"

#include "core/base/windows_api.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

#ifdef Q_OS_WIN
#include <shellapi.h>
#endif

namespace psy {

#ifdef Q_OS_WIN

// QProcess starts only programs, and hides the console in which a mod loader would say what went wrong.
bool startProgram(const QString& program, const QStringList& arguments, const QString& workingFolder) {
    static const QRegularExpression needsQuotes(R"([\s"]|^$)");
    static const QRegularExpression beforeQuote(R"((\\+)(?="|$))");
    QStringList quoted = arguments;
    for (QString& argument : quoted) {
        if (argument.contains(needsQuotes)) {
            argument = '"' + argument.replace(beforeQuote, R"(\1\1)").replace('"', R"(\")") + '"';
        }
    }
    const std::wstring file = (program.contains("://") ? program : QDir::toNativeSeparators(program)).toStdWString();
    const std::wstring parameters = quoted.join(' ').toStdWString();
    const std::wstring folder = QDir::toNativeSeparators(workingFolder).toStdWString();
    SHELLEXECUTEINFOW request{.cbSize = sizeof(SHELLEXECUTEINFOW),
                              .fMask = SEE_MASK_FLAG_NO_UI | SEE_MASK_NOASYNC,
                              .lpFile = file.c_str(),
                              .lpParameters = parameters.empty() ? nullptr : parameters.c_str(),
                              .lpDirectory = folder.c_str(),
                              .nShow = SW_SHOWNORMAL};
    return ShellExecuteExW(&request);
}

#else

bool startProgram(const QString& program, const QStringList& arguments, const QString& workingFolder) {
    return QProcess::startDetached(program, arguments, workingFolder);
}

#endif

} // namespace psy
