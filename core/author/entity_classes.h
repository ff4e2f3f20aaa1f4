#pragma once

#include "core/base/progress.h"
#include "core/plb/records.h"

#include <QHash>
#include <QMap>

namespace psy {

class Game;

struct EntityClass {
    /// In the order in which a palette shows them. Found is for the classes that only the user's packs have.
    enum class Category { Places, Pickups, Props, Travel, Enemies, Surroundings, Found };

    QString name;
    Category category = Category::Found;
    /// By language code.
    QVariantMap labels;
    /// The known variables, each with a Lua value to start from.
    QMap<QString, QString> variables;
    /// It follows a line in entity data, whose layout is not known, so only a copy of one from the game can work.
    bool needsLine = false;
    /// How many of them the packs have.
    int uses = 0;

    /// In the user's language, or else the last part of the name.
    QString label() const;
};

QString categoryLabel(EntityClass::Category category);

class EntityClasses {
public:
    /// Those of resources/entity_classes.json.
    static EntityClasses builtIn();

    const std::vector<EntityClass>& all() const { return m_classes; }
    /// Class names ignore case. Null if it is not known.
    const EntityClass* find(const QString& name) const;

    /// Adds the classes and variables that are used in a domain and under it.
    void learnFrom(const plb::Domain& domain);
    /// The same for each level of an install. One that cannot be read adds nothing.
    void learnFrom(const Game& game, const Progress& progress = {});

private:
    EntityClass& classNamed(const QString& name);
    void learnFrom(const plb::Mesh& mesh);
    void learn(const QString& name, const QString& editVars);

    std::vector<EntityClass> m_classes;
    QHash<QString, std::size_t> m_indexByLowerName;
};

} // namespace psy
