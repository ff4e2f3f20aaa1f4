#pragma once

#include <QStringList>

class QMenu;

namespace psy {

class FileController;

/// The newest first.
QStringList recentFiles();
void rememberRecentFile(const QString& path);
/// Whether the level had a side file when it was last remembered, so that its loss can be noticed.
bool hadSideFile(const QString& path);

/// Lists the recent files whenever it is shown.
void listRecentFilesIn(QMenu& menu, FileController& files);

} // namespace psy
