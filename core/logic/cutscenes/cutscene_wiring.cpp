#include "core/logic/cutscenes/cutscene_wiring.h"

#include "core/author/place_edits.h"
#include "core/base/error.h"
#include "core/level/node_names.h"
#include "core/level/structure_edits.h"
#include "core/logic/rule_handle.h"

namespace psy {

bool playsCutscene(const Rule& rule, NodeId scene) {
    return rule.isOn && std::ranges::any_of(rule.actions, [&](const Action& action) {
               return action.verb == Verb::PlayCutscene && std::ranges::count(action.targets, NodeRef{scene}) > 0;
           });
}

std::vector<RulePlace> rulesPlaying(const Level& level, NodeId scene) {
    std::vector<RulePlace> places;
    forEachRule(level, [&](RulePlace place, const Rule& rule) {
        if (playsCutscene(rule, scene)) {
            places.push_back(place);
        }
    });
    return places;
}

void playWhen(Level& level, NodeId scene, Event event, const NodeIds& subjects) {
    const Rule rule{.event = event,
                    .subjects = refsTo(subjects),
                    .once = event != Event::LevelStarts,
                    .actions = {newAction(Verb::PlayCutscene, {scene})}};
    changeRules(level, scene, [&](std::vector<Rule>& list) {
        if (std::ranges::count(list, rule) == 0) {
            list.push_back(rule);
        }
    });
}

NodeId playWhenNear(Level& level, NodeId scene, const Vec3& point) {
    if (!level.find(scene)) {
        throw Error(Tr::tr("It has been deleted meanwhile."));
    }
    const NodeId trigger = addTrigger(level, scene, {point + Vec3(-200, 0, -200), point + Vec3(200, 300, 200)});
    renameNode(level, trigger, freeName(level, scriptName(level[scene].name()) + "_trigger"));
    playWhen(level, scene, Event::Enters, {trigger});
    return trigger;
}

} // namespace psy
