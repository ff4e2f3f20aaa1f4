#pragma once

#include "core/author/place_edits.h"
#include "core/base/progress.h"
#include "core/logic/script/logic_plan.h"

#include <QMap>
#include <QSet>

namespace psy {

/// A level taken apart as its logic needs it.
struct Stage {
    /// With the plan's names, an entity for each actor and checkpoint, and nothing that starts absent.
    Level scene;
    /// By path in the mod: each actor, settled, in the space of its `moverFrame`, with all of the level's textures.
    QMap<QString, Level> models;
    /// The class and variables of each of the plan's things.
    QHash<NodeId, Script> scripts;
    /// The actors that Raz collides with.
    QSet<NodeId> solidActors;
};

/// `level` is the one that was planned, with no editor-only node, or its game build. `modelFolder` ends in a slash.
Stage stageLogic(const Level& level, const LogicPlan& plan, const QString& modelFolder, Notes& notes,
                 const Progress& progress = {});

} // namespace psy
