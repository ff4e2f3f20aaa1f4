#pragma once

#include <QString>

/// A level script that was changed by hand in the mod's folder is never overwritten, so exports cannot update it.
namespace psy {

struct MovedScript {
    QString path;
    /// It is now the level's own script, and the class that the generated one derives from. If not, it was only put
    /// aside: the level has a script of its own already, or this one would not run there.
    bool runs = false;
};

/// Moves ExportedMod::editedScript beside the level, after which exports write the script again. It loses no byte, and
/// replaces no file. Throws an Error, also if the level is untitled.
MovedScript moveEditedScript(const QString& editedScript, const QString& levelPath);

} // namespace psy
