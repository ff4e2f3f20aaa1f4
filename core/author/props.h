#pragma once

#include "core/collision/collision_world.h"
#include "core/install/game.h"

/// Entities that show a model.
namespace psy {

/// The sceneKey of the model that an entity's meshName names, which the game is assumed to show there. Empty if there
/// is none.
QString propModelKey(const Node& node);

/// The same, or else that of the model which its class is known to have.
QString shownModelKey(const Node& node);

/// By sceneKey. Nothing for a model that was looked for in vain.
using PropModels = QHash<QString, std::optional<Level>>;

/// Finds them as the level at `levelPath` would. One that is missing or cannot be read gets a note.
PropModels loadPropModels(const QSet<QString>& keys, const QString& levelPath, const Game* game, Notes& notes,
                          const Progress& progress = {});

/// Whether an entity's variables make its model solid.
bool propCollides(const Node& node);

/// The level's collision with that of each prop that collides and whose model is among `models`.
CollisionWorld worldWithProps(const Level& level, const PropModels& models);

} // namespace psy
