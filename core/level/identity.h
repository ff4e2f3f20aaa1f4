#pragma once

#include <QString>

namespace psy {

/// Tells a level from every other, wherever its file is and whatever it is called. A copy of the file has the same.
/// A level has one from when it is made, or else from its first mod.
struct Identity {
    static constexpr const char* key = "identity";
    static constexpr bool staysOutOfModels = true;

    QString id;

    void fields(auto&& field) { field("id", id); }
    bool operator==(const Identity&) const = default;
};

Identity newIdentity();

} // namespace psy
