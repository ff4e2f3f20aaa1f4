#pragma once

#include "core/base/fields.h"

#include <QJsonObject>
#include <QStringList>
#include <functional>
#include <memory>
#include <span>
#include <variant>

/// What only the editor knows of a node or a level. A component is a struct with defaults, `operator==`, a
/// `static constexpr const char* key`, and `fields` (core/base/fields.h). One source file of the core registers it with
/// PSY_COMPONENT (core/level/component_type.h). It may also have:
///
///     static constexpr const char* title        the inspector shows it, under this title
///     static constexpr bool staysOutOfModels    glTF export leaves it out
///     static constexpr bool isViewState         the same, and a save that changes only this makes no new backup
///     void follow(const BakedTransform&)        a transform is being baked into its mesh
///     bool fits(const plb::MeshBody&) const     false once its mesh has changed without it; it is then not saved
///     NodeIds actedOn(NodeId owner) const       the nodes that the game moves, hides or removes because of it
///     Box3 bounds() const                       the room that a node takes which draws nothing, in its own space
///     void gain(const T& other)                 of a level: nodes of the other's level are being grafted into it
namespace psy {

namespace plb {
struct MeshBody;
}

struct BakedTransform {
    const Affine& change;
    const plb::MeshBody& before;
    const plb::MeshBody& after;
};

using NodeMap = std::function<NodeId(NodeId)>;

/// A member that the inspector shows. Enums are ints.
struct ShownField {
    using Value = std::variant<bool, int, float, QString, Vec3, NodeRef, std::vector<NodeRef>>;
    FieldHint hint;
    Value value;
};

/// All that can be done with a component of one type without knowing that type. Values never change once made.
class ComponentType {
public:
    using Value = std::shared_ptr<const void>;

    virtual ~ComponentType() = default;
    virtual Value defaults() const = 0;
    virtual bool equal(const Value& a, const Value& b) const = 0;
    /// The memory that it does not share with `other`.
    virtual std::size_t bytes(const Value& value, const Value& other) const = 0;
    /// Paths are stored relative to `folder`, unless that is empty.
    virtual QJsonValue write(const Value& value, const QString& folder) const = 0;
    /// Throws an Error if a member has the wrong type. One that is missing keeps its default.
    virtual Value read(const QJsonValue& json, const QString& folder) const = 0;
    virtual bool fits(const Value& value, const plb::MeshBody& mesh) const = 0;
    virtual NodeIds actedOn(const Value& value, NodeId owner) const = 0;
    virtual Box3 bounds(const Value& value) const = 0;
    /// These three give the same value back if they change nothing.
    virtual Value remapped(const Value& value, const NodeMap& map) const = 0;
    virtual Value following(const Value& value, const BakedTransform& baked) const = 0;
    virtual Value gaining(const Value& value, const Value& other) const = 0;
    virtual std::vector<ShownField> shownFields(const Value& value) const = 0;
    virtual Value withField(const Value& value, std::size_t index, const ShownField::Value& field) const = 0;

    QLatin1StringView key;
    const char* title = nullptr;
    bool staysOutOfModels = false;
    bool isViewState = false;
};

/// Defined by PSY_COMPONENT, so a component that was not registered fails to link.
template <class T>
const ComponentType& componentType();
/// In the order of their keys.
std::span<const ComponentType* const> componentTypes();

/// At most one component of each type. Copies share the values.
class Components {
public:
    /// Null if there is none. Good until this component is next set or removed.
    template <class T>
    const T* find() const {
        const ComponentType::Value* value = find(componentType<T>());
        return value ? static_cast<const T*>(value->get()) : nullptr;
    }
    /// The defaults if there is none.
    template <class T>
    T get() const {
        const T* found = find<T>();
        return found ? *found : T();
    }
    template <class T>
    bool has() const {
        return find<T>() != nullptr;
    }
    template <class T>
    void set(T component) {
        set(componentType<T>(), std::make_shared<const T>(std::move(component)));
    }
    template <class T>
    void remove() {
        remove(componentType<T>());
    }

    const ComponentType::Value* find(const ComponentType& type) const;
    void set(const ComponentType& type, ComponentType::Value value);
    void remove(const ComponentType& type);
    void removeAll(bool ComponentType::*flag);
    void removeUnfitting(const plb::MeshBody& mesh);

    bool isEmpty() const { return m_entries.empty(); }
    bool operator==(const Components& other) const;
    /// The memory of the values that `other` does not share.
    std::size_t bytes(const Components& other = {}) const;

    /// Passes each NodeRef that is set through `map`.
    void remap(const NodeMap& map);
    NodeIds references() const;
    NodeIds actedOn(NodeId owner) const;
    Box3 bounds() const;
    void follow(const BakedTransform& baked);
    void gain(const Components& other);

    /// Paths are stored relative to `folder`, unless that is empty.
    QJsonObject toJson(const QString& folder = {}) const;
    /// `problems` gains a sentence for each component that is unknown or damaged, and so is left out.
    static Components fromJson(const QJsonObject& json, const QString& folder, QStringList& problems);

private:
    struct Entry {
        const ComponentType* type;
        ComponentType::Value value;
    };
    /// In the order of their keys.
    std::vector<Entry> m_entries;
};

} // namespace psy
