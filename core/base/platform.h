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

/// Whether an .exe starts by itself here, without Wine or Proton.
bool runsWindowsPrograms();

/// Asks the system to start putting what has been written on the disk, so that the final flush has less to wait for.
void startWriteBack(int fileHandle);

/// Gives memory that is no longer in use back to the system.
void releaseFreeMemory();

/// Takes the start of a mapped file out of this process's memory. It can still be read.
void releaseMappedPages(QByteArrayView mapped);

/// The letter that a US keyboard has at a key's place, for the keys at W, A, S, D, Q and E, and otherwise 0.
char steeringLetterAt(quint32 nativeScanCode, quint32 nativeVirtualKey);

} // namespace psy
