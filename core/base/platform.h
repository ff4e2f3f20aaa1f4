#pragma once

#include <QSettings>
#include <QString>

/// All that differs between operating systems.
namespace psy {

/// Call once the application object exists: names the application, and keeps "1.5" a number in every locale.
void setUpProcess();

/// Where settings, logs and autosaves live: $PSYEDIT_HOME, or the user's application data folder.
QString userFolder();
/// The settings that both programs share.
QSettings userSettings();

/// Folders in which Steam or GOG may have been installed, or may have put the game. They need not exist.
QStringList steamFolders();
QStringList gogFolders();

} // namespace psy
