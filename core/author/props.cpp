#include "core/author/props.h"

#include "core/author/edit_vars.h"
#include "core/author/entity_classes.h"
#include "core/base/error.h"
#include "core/install/game_conventions.h"
#include "core/install/resources.h"
#include "core/level/queries.h"

namespace psy {
namespace {

EditVars entityVariables(const Node& node) {
    const auto* entity = node.as<plb::Entity>();
    return EditVars(entity && entity->editVars ? entity->editVars->text : QString());
}

} // namespace

/// Assumed: a prop is solid, with its model's collision, only if one of these variables is 1.
bool propCollides(const Node& node) {
    const EditVars variables = entityVariables(node);
    return std::ranges::any_of(std::array{"startCollidee", "bCollidee"}, [&](const char* name) {
        const EditVars::Variable* variable = variables.find(name);
        return variable && isLuaOne(variable->value);
    });
}

QString propModelKey(const Node& node) {
    const auto path = node.kind() == NodeKind::Entity ? entityVariables(node).text("meshName") : std::nullopt;
    return path ? sceneKey(*path) : QString();
}

QString shownModelKey(const Node& node) {
    const EntityClass* known = classOf(node);
    if (QString named = propModelKey(node); !named.isEmpty() || !known || known->model.isEmpty()) {
        return named;
    }
    const EditVars variables = entityVariables(node);
    for (const ClassVariable& variable : known->typed) {
        for (const ClassVariable::Choice& choice : variable.choices) {
            if (!choice.model.isEmpty() && variables.text(variable.name) == choice.text) {
                return sceneKey(choice.model);
            }
        }
    }
    return sceneKey(known->model);
}

PropModels loadPropModels(const QSet<QString>& keys, const QString& levelPath, const Game* game, Notes& notes,
                          const Progress& progress) {
    Resources resources(levelPath, game);
    const Conventions fallback = editingConventions(resources.game(), progress.silent());
    PropModels models;
    for (const QString& key : keys) {
        progress.report(static_cast<float>(models.size()) / static_cast<float>(keys.size()));
        std::optional<Level>& model = models[key];
        try {
            model = resources.findScene(key, notes);
            if (model) {
                model->conventions = levelConventions(*model, fallback);
            } else {
                notes.append(Tr::tr("The model '%1' was not found.").arg(key));
            }
        } catch (const Error& error) {
            notes.append(error.message());
        }
    }
    return models;
}

CollisionWorld worldWithProps(const Level& level, const PropModels& models) {
    CollisionWorld world(level);
    forEachPlaced(level, [&](const Node& node, const Affine& place) {
        if (node.kind() == NodeKind::Entity && propCollides(node)) {
            if (const auto model = models.find(propModelKey(node)); model != models.end() && *model) {
                world.addScene(**model, place);
            }
        }
    });
    return world;
}

} // namespace psy
