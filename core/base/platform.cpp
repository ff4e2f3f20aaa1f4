#include "core/base/platform.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QOperatingSystemVersion>
#include <QStandardPaths>
#include <QThread>
#include <QTranslator>
#include <clocale>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#include <sys/mman.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace psy {
namespace {

bool installTranslation(const QLocale& language, const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    return translator->load(name + '_' + language.name(), folder) && QCoreApplication::installTranslator(translator);
}

} // namespace

void setUpProcess() {
    QCoreApplication::setApplicationName("PsyEdit");
    QCoreApplication::setApplicationVersion(PSYEDIT_VERSION);
    std::setlocale(LC_NUMERIC, "C"); // Qt has just switched it, and Assimp reads numbers through it.
    std::setlocale(LC_COLLATE, "C"); // Lua orders strings through it.

#ifdef __GLIBC__
    // By default a worker's heap grows a page at a time, with a system call for each.
    mallopt(M_TOP_PAD, 16 << 20);
    mallopt(M_MMAP_THRESHOLD, 2 << 20);
    mallopt(M_ARENA_MAX, QThread::idealThreadCount()); // Each heap keeps some of what it frees.
#endif

    const QString chosen = userSettings().value("language").toString();
    const QLocale language = chosen.isEmpty() ? QLocale() : QLocale(chosen);
    // Qt's own strings are translated only along with ours, so that a window is in one language.
    if (installTranslation(language, "psyedit", ":/i18n")) {
        installTranslation(language, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

QString userFolder() {
    return qEnvironmentVariable("PSYEDIT_HOME", QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
}

QSettings userSettings() {
    return {QDir(userFolder()).filePath("settings.ini"), QSettings::IniFormat};
}

QStringList steamFolders() {
#ifdef Q_OS_WIN
    const QSettings steam(R"(HKEY_CURRENT_USER\Software\Valve\Steam)", QSettings::NativeFormat);
    // Steam writes the first when it runs, so a user who has never started it has only the installer's.
    const QSettings installed(R"(HKEY_LOCAL_MACHINE\SOFTWARE\Valve\Steam)", QSettings::Registry32Format);
    return {steam.value("SteamPath").toString(), installed.value("InstallPath").toString(),
            qEnvironmentVariable("ProgramFiles(x86)") + "/Steam"};
#else
    const QDir home = QDir::home();
    return {home.filePath(".steam/steam"), home.filePath(".local/share/Steam"),
            home.filePath(".var/app/com.valvesoftware.Steam/.local/share/Steam"),
            home.filePath("snap/steam/common/.local/share/Steam"), home.filePath("Library/Application Support/Steam")};
#endif
}

QStringList gogFolders() {
#ifdef Q_OS_WIN
    QSettings games(R"(HKEY_LOCAL_MACHINE\SOFTWARE\GOG.com\Games)", QSettings::Registry32Format);
    QStringList folders;
    for (const QString& game : games.childGroups()) {
        folders.append(games.value(game + "/path").toString());
    }
    return folders << "C:/GOG Games/Psychonauts"
                   << qEnvironmentVariable("ProgramFiles(x86)") + "/GOG Galaxy/Games/Psychonauts";
#else
    const QDir home = QDir::home();
    return {home.filePath("GOG Games/Psychonauts"), home.filePath("Games/Heroic/Psychonauts")};
#endif
}

bool runsWindowsPrograms() {
    return QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
}

void startWriteBack([[maybe_unused]] int fileHandle) {
#ifdef Q_OS_LINUX
    sync_file_range(fileHandle, 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
}

void releaseFreeMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void releaseMappedPages([[maybe_unused]] QByteArrayView mapped) {
#ifdef Q_OS_LINUX
    madvise(const_cast<char*>(mapped.data()), mapped.size(), MADV_DONTNEED);
#endif
}

char steeringLetterAt([[maybe_unused]] quint32 nativeScanCode, [[maybe_unused]] quint32 nativeVirtualKey) {
#if defined(Q_OS_MACOS)
    const QList<quint32> places{12, 13, 14, 0, 1, 2};
    const qsizetype place = places.indexOf(nativeVirtualKey);
#elif defined(Q_OS_WIN)
    const qsizetype place = QList<quint32>{16, 17, 18, 30, 31, 32}.indexOf(nativeScanCode);
#else
    const qsizetype place = QList<quint32>{24, 25, 26, 38, 39, 40}.indexOf(nativeScanCode);
#endif
    return place < 0 ? '\0' : "QWEASD"[place];
}

} // namespace psy
