#include "core/level/components.h"

#include "core/base/tr.h"
#include "core/level/component_type.h"

namespace psy {
namespace {

/// Filled before `main`, and constant from then on.
std::vector<const ComponentType*>& registeredTypes() {
    static std::vector<const ComponentType*> types;
    return types;
}

} // namespace

bool registerComponent(const ComponentType& type) {
    auto& types = registeredTypes();
    types.insert(std::ranges::lower_bound(types, type.key, {}, &ComponentType::key), &type);
    return true;
}

std::span<const ComponentType* const> componentTypes() {
    return registeredTypes();
}

const ComponentType::Value* Components::find(const ComponentType& type) const {
    const auto found = std::ranges::find(m_entries, &type, &Entry::type);
    return found == m_entries.end() ? nullptr : &found->value;
}

void Components::set(const ComponentType& type, ComponentType::Value value) {
    const auto at = std::ranges::lower_bound(m_entries, type.key, {}, [](const Entry& held) { return held.type->key; });
    if (at != m_entries.end() && at->type == &type) {
        at->value = std::move(value);
    } else {
        m_entries.insert(at, {&type, std::move(value)});
    }
}

void Components::remove(const ComponentType& type) {
    std::erase_if(m_entries, [&](const Entry& entry) { return entry.type == &type; });
}

void Components::removeAll(bool ComponentType::*flag) {
    std::erase_if(m_entries, [&](const Entry& entry) { return entry.type->*flag; });
}

void Components::removeUnfitting(const plb::MeshBody& mesh) {
    std::erase_if(m_entries, [&](const Entry& entry) { return !entry.type->fits(entry.value, mesh); });
}

bool Components::operator==(const Components& other) const {
    return std::ranges::equal(m_entries, other.m_entries, [](const Entry& a, const Entry& b) {
        return a.type == b.type && (a.value == b.value || a.type->equal(a.value, b.value));
    });
}

std::size_t Components::bytes(const Components& other) const {
    std::size_t total = m_entries.size() * sizeof(Entry);
    for (const auto& [type, value] : m_entries) {
        const ComponentType::Value* shared = other.find(*type);
        total += shared && *shared == value ? 0 : type->bytes(value, shared ? *shared : type->defaults());
    }
    return total;
}

void Components::remap(const NodeMap& map) {
    for (auto& [type, value] : m_entries) {
        value = type->remapped(value, map);
    }
}

NodeIds Components::references() const {
    NodeIds ids;
    for (const auto& [type, value] : m_entries) {
        type->remapped(value, [&](NodeId id) { return ids.emplace_back(id); });
    }
    return ids;
}

NodeIds Components::actedOn(NodeId owner) const {
    NodeIds ids;
    for (const auto& [type, value] : m_entries) {
        std::ranges::copy(type->actedOn(value, owner), std::back_inserter(ids));
    }
    return ids;
}

Box3 Components::bounds() const {
    Box3 all;
    for (const auto& [type, value] : m_entries) {
        all.extend(type->bounds(value));
    }
    return all;
}

void Components::follow(const BakedTransform& baked) {
    for (auto& [type, value] : m_entries) {
        value = type->following(value, baked);
    }
}

void Components::gain(const Components& other) {
    for (const auto& [type, value] : other.m_entries) {
        const ComponentType::Value* own = find(*type);
        const ComponentType::Value before = own ? *own : type->defaults();
        if (ComponentType::Value after = type->gaining(before, value); after != before) {
            set(*type, std::move(after));
        }
    }
}

QJsonObject Components::toJson(const QString& folder) const {
    QJsonObject json;
    for (const auto& [type, value] : m_entries) {
        json.insert(type->key, type->write(value, folder));
    }
    return json;
}

Components Components::fromJson(const QJsonObject& json, const QString& folder, QStringList& problems) {
    Components components;
    const auto types = componentTypes();
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        const QString key = entry.key();
        const auto type = std::ranges::find_if(types, [&](const ComponentType* known) { return known->key == key; });
        if (type == types.end()) {
            problems.append(psy::Tr::tr("The setting '%1' is unknown to this version of PsyEdit.").arg(key));
            continue;
        }
        try {
            components.set(**type, (*type)->read(entry.value(), folder));
        } catch (const Error& error) {
            problems.append(psy::Tr::tr("The setting '%1' is damaged. %2").arg(key, error.message()));
        }
    }
    return components;
}

} // namespace psy
