#pragma once

#include "core/base/field_walk.h"
#include "core/level/components.h"

/// Include this only where a component is registered.
namespace psy {

/// Works everything out from the component's list of fields.
template <class T>
class ComponentTypeOf final : public ComponentType {
public:
    ComponentTypeOf() {
        key = QLatin1StringView(T::key);
        if constexpr (requires { T::title; }) {
            title = T::title;
        }
        if constexpr (requires { T::isViewState; }) {
            staysOutOfModels = isViewState = T::isViewState;
        }
        if constexpr (requires { T::staysOutOfModels; }) {
            staysOutOfModels = T::staysOutOfModels;
        }
    }

    Value defaults() const override { return std::make_shared<const T>(); }
    bool equal(const Value& a, const Value& b) const override { return of(a) == of(b); }

    std::size_t bytes(const Value& value, const Value& other) const override {
        return sizeof(T) + fields::bytesNotIn(of(value), of(other));
    }

    QJsonValue write(const Value& value, const QString& folder) const override {
        return fields::toJson(of(value), folder);
    }
    Value read(const QJsonValue& json, const QString& folder) const override {
        auto component = std::make_shared<T>();
        fields::fromJson(json, *component, folder);
        return component;
    }

    Value remapped(const Value& value, const NodeMap& map) const override {
        bool changes = false;
        forEachReference(of(value), [&](const NodeRef& ref) { changes = map(ref.id) != ref.id || changes; });
        return !changes ? value : changed(value, [&](T& component) {
            forEachReference(component, [&](NodeRef& ref) { ref.id = map(ref.id); });
        });
    }

    bool fits(const Value& value, const plb::MeshBody& mesh) const override {
        if constexpr (requires { of(value).fits(mesh); }) {
            return of(value).fits(mesh);
        }
        return true;
    }

    NodeIds actedOn(const Value& value, NodeId owner) const override {
        if constexpr (requires { of(value).actedOn(owner); }) {
            return of(value).actedOn(owner);
        }
        return {};
    }

    Box3 bounds(const Value& value) const override {
        if constexpr (requires { of(value).bounds(); }) {
            return of(value).bounds();
        }
        return {};
    }

    Value following(const Value& value, const BakedTransform& baked) const override {
        if constexpr (requires(T& component) { component.follow(baked); }) {
            return changed(value, [&](T& component) { component.follow(baked); });
        }
        return value;
    }

    Value gaining(const Value& value, const Value& other) const override {
        if constexpr (requires(T& component) { component.gain(component); }) {
            return changed(value, [&](T& component) { component.gain(of(other)); });
        }
        return value;
    }

    std::vector<ShownField> shownFields(const Value& value) const override {
        std::vector<ShownField> shown;
        forEachShown(of(value), [&]<class Member>(const Member& member, const FieldHint& hint) {
            shown.push_back({hint, static_cast<ShownAs<Member>>(member)});
        });
        return shown;
    }

    Value withField(const Value& value, std::size_t index, const ShownField::Value& field) const override {
        return changed(value, [&](T& component) {
            std::size_t at = 0;
            forEachShown(component, [&]<class Member>(Member& member, const FieldHint&) {
                if (at++ == index) {
                    member = static_cast<Member>(std::get<ShownAs<Member>>(field));
                }
            });
        });
    }

private:
    template <class Member>
    using ShownAs = std::conditional_t<std::is_enum_v<Member>, int, Member>;

    static const T& of(const Value& value) { return *static_cast<const T*>(value.get()); }

    static Value changed(const Value& value, const auto& change) {
        T component = of(value);
        change(component);
        return component == of(value) ? value : std::make_shared<const T>(std::move(component));
    }

    static void forEachReference(auto& component, const auto& visit) {
        fields::forEachLeaf(component, [&]<class Leaf>(Leaf& leaf) {
            if constexpr (std::is_same_v<const Leaf, const NodeRef>) {
                if (leaf.id != noNode) {
                    visit(leaf);
                }
            }
        });
    }

    static void forEachShown(auto& component, const auto& visit) {
        fields::forEach(component, [&]<class Member>(QLatin1StringView, Member& member, const FieldHint& hint) {
            if constexpr (isAlternative<ShownAs<Member>>(static_cast<ShownField::Value*>(nullptr))) {
                if (hint.label) {
                    visit(member, hint);
                }
            }
        });
    }

    template <class Member, class... Types>
    static constexpr bool isAlternative(std::variant<Types...>* /*value*/) {
        return (std::is_same_v<Member, Types> || ...);
    }
};

template <class T>
const ComponentType& componentType() {
    static const ComponentTypeOf<T> type;
    return type;
}

bool registerComponent(const ComponentType& type);

} // namespace psy

/// Stands in namespace psy, in one source file.
#define PSY_COMPONENT(Type)                                                                                            \
    template const ComponentType& componentType<Type>();                                                               \
    static const bool registered##Type = registerComponent(componentType<Type>())
