#include "core/mod/playtest_build.h"

#include "core/author/cutting/finished_level.h"
#include "core/author/props.h"
#include "core/base/error.h"
#include "core/install/clip_finder.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "core/mod/mod_logic.h"
#include "core/mod/mod_names.h"
#include "core/mod/sound_banks.h"

namespace psy {
namespace {

QHash<QString, Level> propsOf(const Level& level, const QString& levelPath, const Game* game, Notes& notes,
                              const Progress& progress) {
    QSet<QString> keys;
    level.forEach([&](const Node& node) { keys.insert(propModelKey(node)); });
    keys.remove({});
    QHash<QString, Level> found;
    if (!keys.isEmpty()) {
        const PropModels models = loadPropModels(keys, levelPath, game, notes, progress);
        for (const auto& [key, model] : models.asKeyValueRange()) {
            if (model) {
                found.insert(key, *model);
            }
        }
    }
    return found;
}

QHash<QString, NodeId> sourcesOf(const Level& level, const LogicPlan& plan) {
    QHash<QString, NodeId> sources;
    level.forEach([&](const Node& node) {
        const QString name = plan.names.value(node.id, node.name());
        if ((node.kind() == NodeKind::Trigger || scriptOf(node)) && !sources.contains(name)) {
            sources.insert(name, node.id);
        }
    });
    for (const LogicPlan::Thing& thing : plan.things) {
        sources.insert(plan.names.value(thing.node), thing.node);
    }
    for (const LogicPlan::Place& place : plan.places) {
        // A mesh or an entity would seem to go wherever its marker does.
        if (!place.marker.isEmpty() && !scriptClassOf(level[place.node])) {
            sources.insert(place.marker, place.node);
        }
    }
    return sources;
}

} // namespace

Playable buildForPlaytest(const Level& level, const QString& levelPath, const Game* game, Notes& notes,
                          const Progress& progress) {
    const auto settings = level.components.get<ModSettings>();
    Playable playable{plainLevelName(identifierFrom(modName(settings.name, levelPath)), game)};
    const ModLogic logic(level, playable.name, levelPath, game, notes);

    Level shown = withoutCutters(withoutHelpers(level));
    NodeIds hidden = nodesUnder(shown, std::array{rootNode});
    std::erase_if(hidden, [&](NodeId id) { return !shown[id].hidden; });
    setNodeFlag(shown, hidden, &Node::hidden, false);
    Stage stage = logic.stage(shown, progress.part(0, 0.5F));

    playable.scripts = logic.scripts({playable.name, settings, banksOfEntities(level, game), "playtest"}, stage);
    playable.models = propsOf(level, levelPath, game, notes, progress.part(0.5F, 1));
    for (const auto& [path, model] : stage.models.asKeyValueRange()) {
        playable.models.insert(sceneKey(path), model);
    }
    playable.scene = std::move(stage.scene);
    playable.sources = sourcesOf(level, logic.plan());
    std::ranges::transform(logic.plan().rules, std::back_inserter(playable.rules), &LogicPlan::PlannedRule::place);
    playable.clipSeconds = [finder =
                                std::make_shared<ClipFinder>(ownClips(level), levelPath, game)](const QString& path) {
        try {
            const std::optional<FoundClip> found = finder->find(path);
            return found ? std::optional(found->clip->seconds()) : std::nullopt;
        } catch (const Error&) {
            return std::optional<float>();
        }
    };
    return playable;
}

} // namespace psy
