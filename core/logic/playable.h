#pragma once

#include "core/logic/rules.h"

#include <QHash>
#include <QMap>

namespace psy {

/// What the game would find in a level's mod, but with no bake and no rebuilt tree, and the way back to the editor.
struct Playable {
    struct Script {
        /// Lua 4 in Latin-1.
        QByteArray text;
        /// The designer's file that this is a copy of, line for line. Empty for one that PsyEdit wrote.
        QString source;
    };

    /// What LoadNewLevel takes.
    QString name;
    /// Its entities, triggers and collision. Each mesh that rules act on has left it for `models`.
    Level scene;
    /// By path in the mod, such as "Scripts/Hi/Hills.lua".
    QMap<QString, Script> scripts;
    /// By the sceneKey of a meshName, in their own space: those that the build made, and the props that were found.
    QHash<QString, Level> models;
    /// By the name of an entity or trigger in the game, also one that is spawned later: the node that it stands for.
    /// The entity of a mesh starts at that mesh's `moverFrame`.
    QHash<QString, NodeId> sources;
    /// The level script calls its own empty method `traceRule(number)` as each rule fires. Rule 1 is the first here.
    std::vector<RulePlace> rules;
    /// The length of the clip that a script names, if it can be found and read.
    std::function<std::optional<float>(const QString& path)> clipSeconds;
};

} // namespace psy
