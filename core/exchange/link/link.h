#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"

/// Staying linked to imported files. The level and each imported node remember how they came in, as settings, which
/// tells a change in the file from a change in the editor.
namespace psy {

/// A setting of the level, one for each imported file.
struct ImportLink {
    static constexpr const char* key = "link";

    QString file;
    float scale = 1;
    /// fileStamp when it was last imported.
    QString stamp;
    /// Its key in the level's settings, which its nodes name.
    QString id;
    /// The keys of all that the file then held, a line each. What is not among them is new, and not deleted.
    QString objects;

    void fields(auto&& field) {
        field("file", file);
        field("scale", scale);
        field("stamp", stamp);
        field("objects", objects);
    }
};

/// The links that some node still has.
std::vector<ImportLink> importLinks(const Level& level);
bool hasChangedOnDisk(const ImportLink& link);

/// Imports `link.file` again, and takes what has changed in it into the link's nodes. Entities, transforms, materials
/// and collision settings that were made in the editor stay. Call `settle` afterwards.
void reimport(Level& level, const ImportLink& link, Notes& notes, const Progress& progress = {});

/// Its nodes stay as they are.
void removeLink(Level& level, const QString& id);

} // namespace psy
