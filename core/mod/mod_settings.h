#pragma once

#include <QString>

namespace psy {

/// What a level's mod and script say. A component of the level.
struct ModSettings {
    static constexpr const char* key = "mod";

    /// Any text. Empty means the file's name.
    QString name;
    QString author;
    QString description;
    /// Each of these three is left out of the script when it is empty.
    QString sky = "Levels/SkyBox/CU_SkyBox.plb";
    QString music;
    QString ambience;
    bool allPowers = false;

    void fields(auto&& field) {
        field("name", name);
        field("author", author);
        field("description", description);
        field("sky", sky);
        field("music", music);
        field("ambience", ambience);
        field("allPowers", allPowers);
    }
    bool operator==(const ModSettings&) const = default;
};

} // namespace psy
