#pragma once

#include "core/base/progress.h"
#include "core/plb/records.h"

#include <QHash>
#include <QMap>
#include <QVariant>

namespace psy {

class Game;
struct Node;

/// A variable whose meaning is known.
struct ClassVariable {
    /// A Destination stands for the six numbers that core/author/entity_edits.h sets together.
    enum class Type { Check, Number, Text, Choice, Level, Model, Sound, Destination };
    struct Choice {
        QString text;
        QVariantMap labels;
        /// What the entity then shows, if that differs.
        QString model;

        QString label() const;
        bool operator==(const Choice&) const = default;
    };

    QString name;
    Type type = Type::Text;
    QVariantMap labels;
    /// Lua values, or empty: what the class has while it is not set, and what a placed entity is given.
    QString byDefault, placed;
    std::vector<Choice> choices;
    /// Of a Text. 0 for any.
    int maxLength = 0;

    QString label() const;
    bool operator==(const ClassVariable&) const = default;
};

struct EntityClass {
    /// In the order in which a palette shows them. Found is for the classes that only the user's packs have.
    enum class Category { Places, Pickups, Props, Travel, Enemies, Surroundings, Found };
    /// Of the stand-in.
    enum class Shape { None, Figure, Beast, Flag, Card, Gem, Ball, Web, Case, Crate, Pad, Door, Ladder, Line, Water };

    QString name;
    Category category = Category::Found;
    /// By language code.
    QVariantMap labels;
    /// The name of a file in resources/icons.
    QString icon = "kind-entity";
    Shape shape = Shape::None;
    /// Width, height and depth. Only Raz's is known: the others are estimates.
    Vec3 size = Vec3::Zero();
    /// A player sees nothing of it.
    bool isUnseen = true;
    /// What it shows unless a variable says otherwise. Empty if that is not known.
    QString model;
    /// It does nothing without a trigger named after it, which starts at `boxSize`.
    bool needsBox = false;
    Vec3 boxSize = Vec3::Zero();
    /// The key of its Caveat, or empty.
    QString caveat;
    std::vector<ClassVariable> typed;
    /// The other variables that it is known to have, each with a Lua value as an example.
    QMap<QString, QString> variables;
    /// How many of them the packs have.
    int uses = 0;

    /// In the user's language, or else the last part of the name.
    QString label() const;
    /// Null unless it is among `typed`.
    const ClassVariable* findTyped(const QString& variable) const;
    /// Around the stand-in, which stands on the origin. Empty if there is none.
    Box3 bounds() const;
};

/// A box of that size, standing on the origin.
Box3 boxOnOrigin(const Vec3& size);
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

/// Among the built-in classes, whatever its case. Null if it is none of them.
const EntityClass* builtInClass(const QString& name);
/// The same for an entity. Null for any other node.
const EntityClass* classOf(const Node& node);

} // namespace psy
