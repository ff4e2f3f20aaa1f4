#pragma once

#include "core/logic/rules.h"

/// The usual ways to start a cutscene. Each is an ordinary rule that the cutscene's node keeps, and throws as
/// `changeRules` does.
namespace psy {

/// One that is off does not.
bool playsCutscene(const Rule& rule, NodeId scene);
/// The rules that are on and play it.
std::vector<RulePlace> rulesPlaying(const Level& level, NodeId scene);

/// Only once each time that the level is loaded. It is not added a second time.
void playWhen(Level& level, NodeId scene, Event event, const NodeIds& subjects = {});
/// Makes a trigger that stands on a point, and returns it.
NodeId playWhenNear(Level& level, NodeId scene, const Vec3& point);

} // namespace psy
