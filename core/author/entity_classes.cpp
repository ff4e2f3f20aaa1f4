#include "core/author/entity_classes.h"

#include "core/author/edit_vars.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/install/game.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace psy {

QString EntityClass::label() const {
    //: The code of this translation's language, which picks the labels in entity_classes.json.
    return labels.value(Tr::tr("en"), name.section('.', -1)).toString();
}

QString categoryLabel(EntityClass::Category category) {
    const std::array labels{Tr::tr("Starts and checkpoints"), Tr::tr("Pickups"), Tr::tr("Props"),
                            Tr::tr("Travel and hazards"),     Tr::tr("Enemies"), Tr::tr("Surroundings"),
                            Tr::tr("Found in the game")};
    return labels[static_cast<int>(category)];
}

EntityClasses EntityClasses::builtIn() {
    static const QStringList categories{"places", "pickups", "props", "travel", "enemies", "surroundings"};
    EntityClasses classes;
    const QJsonArray entries = QJsonDocument::fromJson(readFile(":/entity_classes.json")).array();
    for (const auto& value : entries) {
        const QJsonObject entry = value.toObject();
        EntityClass& added = classes.classNamed(entry["name"].toString());
        added.category = static_cast<EntityClass::Category>(categories.indexOf(entry["category"].toString()));
        added.labels = entry["label"].toObject().toVariantMap();
        added.needsLine = entry["needsLine"].toBool();
        for (const QString& name : entry["variables"].toObject().keys()) {
            added.variables.insert(name, entry["variables"][name].toString());
        }
    }
    return classes;
}

const EntityClass* EntityClasses::find(const QString& name) const {
    const auto found = m_indexByLowerName.find(name.toLower());
    return found == m_indexByLowerName.end() ? nullptr : &m_classes[*found];
}

EntityClass& EntityClasses::classNamed(const QString& name) {
    if (!find(name)) {
        m_indexByLowerName.insert(name.toLower(), m_classes.size());
        m_classes.push_back({name});
    }
    return m_classes[m_indexByLowerName.value(name.toLower())];
}

void EntityClasses::learn(const QString& name, const QString& editVars) {
    if (name.isEmpty()) {
        return;
    }
    EntityClass& known = classNamed(name);
    ++known.uses;
    const EditVars vars(editVars);
    for (const EditVars::Variable& variable : vars.variables()) {
        if (!known.variables.contains(variable.name)) {
            known.variables.insert(variable.name, variable.value);
        }
    }
}

void EntityClasses::learnFrom(const plb::Mesh& mesh) {
    learn(mesh.scriptClass.text, mesh.editVars.text);
    for (const plb::Mesh& child : mesh.children) {
        learnFrom(child);
    }
}

void EntityClasses::learnFrom(const plb::Domain& domain) {
    for (const plb::Entity& entity : domain.entities) {
        learn(entity.scriptClass.text, entity.editVars ? entity.editVars->text : QString());
    }
    for (const plb::Mesh& mesh : domain.meshes) {
        learnFrom(mesh);
    }
    for (const plb::Domain& child : domain.children) {
        learnFrom(child);
    }
}

void EntityClasses::learnFrom(const Game& game, const Progress& progress) {
    const auto packs = game.packs(progress.part(0, 0.2F));
    for (std::size_t index = 0; index < packs.size(); ++index) {
        progress.part(0.2F, 1).report(static_cast<float>(index) / static_cast<float>(packs.size()));
        try {
            for (const PackScene& scene : packs[index]->levelScenes()) {
                if (scene.scene) {
                    learnFrom(scene.scene->root);
                }
            }
        } catch (const Error&) {
            // verify-game reports packs that cannot be read.
        }
    }
}

} // namespace psy
