#pragma once

#include "core/install/game.h"

#include <QString>
#include <functional>

namespace psy {

/// What lies outside a level that its rules and entities name. A check whose function is empty is left out.
struct Surroundings {
    /// Beside which the designer's script lies. Empty for an untitled level.
    QString levelPath;
    /// Whether an exit can load the level of that name.
    std::function<bool(const QString&)> hasLevel;
    /// Asked only about classes that are not in the catalogue.
    std::function<bool(const QString&)> hasClass;
    /// For its clips and models.
    std::optional<Game> game;
};

} // namespace psy
