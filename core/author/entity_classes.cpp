#include "core/author/entity_classes.h"

#include "core/author/edit_vars.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/install/game.h"
#include "core/level/level.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace psy {

namespace {

QString inUsersLanguage(const QVariantMap& labels, const QString& fallback) {
    //: The code of this translation's language, which picks the labels in entity_classes.json.
    return labels.value(Tr::tr("en"), fallback).toString();
}

/// The enum's value that has the place of `word` among `words`, else its first.
template <class Enum>
Enum enumNamed(const QJsonValue& word, const char* words) {
    return static_cast<Enum>(std::max<qsizetype>(0, QString(words).split(' ').indexOf(word.toString())));
}

Vec3 sizeIn(const QJsonValue& json) {
    return Eigen::Vector3d(json[0].toDouble(), json[1].toDouble(), json[2].toDouble()).cast<float>();
}

ClassVariable classVariableIn(const QJsonValue& json) {
    ClassVariable variable{
        .name = json["name"].toString(),
        .type = enumNamed<ClassVariable::Type>(json["type"], "check number text choice level model sound destination"),
        .labels = json["label"].toObject().toVariantMap(),
        .byDefault = json["default"].toString(),
        .placed = json["placed"].toString(),
        .maxLength = json["maxLength"].toInt()};
    for (const QJsonValue choice : json["choices"].toArray()) {
        variable.choices.push_back(
            {choice["text"].toString(), choice["label"].toObject().toVariantMap(), choice["model"].toString()});
    }
    return variable;
}

EntityClass entityClassIn(const QJsonValue& json) {
    EntityClass known{
        .name = json["name"].toString(),
        .category =
            enumNamed<EntityClass::Category>(json["category"], "places pickups props travel enemies surroundings"),
        .labels = json["label"].toObject().toVariantMap(),
        .icon = "entity-" + json["icon"].toString(),
        .shape = enumNamed<EntityClass::Shape>(
            json["shape"], "none figure beast flag card gem ball web case crate pad door ladder line water"),
        .size = sizeIn(json["size"]),
        .isUnseen = json["unseen"].toBool(!json["shape"].isString()),
        .model = json["model"].toString(),
        .needsBox = json["box"].isArray(),
        .boxSize = sizeIn(json["box"]),
        .caveat = json["caveat"].toString()};
    for (const QJsonValue variable : json["variables"].toArray()) {
        if (variable["type"].isString()) {
            known.typed.push_back(classVariableIn(variable));
        } else {
            known.variables.insert(variable["name"].toString(), variable["example"].toString());
        }
    }
    return known;
}

} // namespace

QString ClassVariable::Choice::label() const {
    return inUsersLanguage(labels, text);
}

QString ClassVariable::label() const {
    return inUsersLanguage(labels, name);
}

QString EntityClass::label() const {
    return inUsersLanguage(labels, name.section('.', -1));
}

const ClassVariable* EntityClass::findTyped(const QString& variable) const {
    const auto found = std::ranges::find(typed, variable, &ClassVariable::name);
    return found == typed.end() ? nullptr : &*found;
}

Box3 EntityClass::bounds() const {
    return shape == Shape::None ? Box3() : boxOnOrigin(size);
}

Box3 boxOnOrigin(const Vec3& size) {
    return {Vec3(-size.x() / 2, 0, -size.z() / 2), Vec3(size.x() / 2, size.y(), size.z() / 2)};
}

const EntityClass* builtInClass(const QString& name) {
    static const EntityClasses classes = EntityClasses::builtIn();
    return classes.find(name);
}

const EntityClass* classOf(const Node& node) {
    const auto* entity = node.as<plb::Entity>();
    return entity ? builtInClass(entity->scriptClass.text) : nullptr;
}

QString categoryLabel(EntityClass::Category category) {
    const std::array labels{Tr::tr("Starts and checkpoints"), Tr::tr("Pickups"), Tr::tr("Props"),
                            Tr::tr("Travel and hazards"),     Tr::tr("Enemies"), Tr::tr("Surroundings"),
                            Tr::tr("Found in the game")};
    return labels[static_cast<int>(category)];
}

EntityClasses EntityClasses::builtIn() {
    EntityClasses classes;
    for (const QJsonValue entry : QJsonDocument::fromJson(readFile(":/entity_classes.json")).array()) {
        classes.classNamed(entry["name"].toString()) = entityClassIn(entry);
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
        if (!known.variables.contains(variable.name) && !known.findTyped(variable.name)) {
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
