#pragma once

#include "core/logic/play/playtest.h"
#include "editor/features/playtest/script_fault.h"
#include "editor/tools/sketch.h"

namespace psy {

/// All that is drawn over the view in a playtest.
struct Hud {
    Playtest::Status status = Playtest::Status::Playing;
    Playtest::Showing showing = Playtest::Showing::Game;
    QStringList messages;
    Vec4 fade = Vec4::Zero();
    QString music;
    float health = 0, fullHealth = 0;
    int deaths = 0;
    /// The top of the enemy in reach.
    std::optional<Vec3> enemy;
    QString nextLevel;
    ScriptFault fault;

    bool operator==(const Hud&) const = default;
};

void sketchHud(Sketch& sketch, const Hud& hud);

} // namespace psy
