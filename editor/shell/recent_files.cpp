#include "editor/shell/recent_files.h"

#include "core/base/platform.h"
#include "core/base/thread_pool.h"
#include "core/base/tr.h"
#include "core/project/level_file.h"
#include "editor/shell/file_controller.h"

#include <QDir>
#include <QMenu>

namespace psy {
namespace {

void listFirst(QSettings& settings, const char* key, const QString& path, bool listed, qsizetype most) {
    QStringList paths = settings.value(key).toStringList();
    paths.removeAll(path);
    if (listed) {
        paths.prepend(path);
    }
    settings.setValue(key, paths.mid(0, most));
}

} // namespace

QStringList recentFiles() {
    return userSettings().value("files/recent").toStringList();
}

void rememberRecentFile(const QString& path) {
    // Every QSettings has the change at once. Only writing it to the disk is left to the pool.
    const std::shared_ptr<QSettings> settings(new QSettings(userSettings()));
    settings->moveToThread(nullptr);
    listFirst(*settings, "files/recent", path, true, 10);
    listFirst(*settings, "files/withSideFile", path, QFileInfo::exists(sideFilePath(path)), 200);
    startOnPool([settings] { settings->sync(); });
}

bool hadSideFile(const QString& path) {
    return userSettings().value("files/withSideFile").toStringList().contains(path);
}

void listRecentFilesIn(QMenu& menu, FileController& files) {
    QObject::connect(&menu, &QMenu::aboutToShow, &files, [&menu, &files] {
        menu.clear();
        for (const QString& path : recentFiles()) {
            menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"), &files,
                           [&files, path] { files.open(path); });
        }
        if (menu.isEmpty()) {
            menu.addAction(Tr::tr("No recent files"))->setEnabled(false);
        }
    });
}

} // namespace psy
