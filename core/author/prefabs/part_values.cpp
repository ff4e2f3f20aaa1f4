#include "core/author/prefabs/part_values.h"

#include "core/author/mesh_source.h"
#include "core/author/prefabs/overrides.h"
#include "core/author/prefabs/part_looks.h"
#include "core/level/collision_edits.h"

namespace psy {
namespace {

template <class Record>
auto placeFields(Record& record) {
    if constexpr (requires { record.scale; }) {
        return std::tie(record.position, record.rotation, record.scale);
    } else if constexpr (requires { record.rotation; }) {
        return std::tie(record.position, record.rotation);
    } else if constexpr (requires { record.direction; }) {
        return std::tie(record.position, record.direction);
    } else {
        return std::tie();
    }
}

template <class Record>
auto settingFields(Record& record) {
    if constexpr (requires { record.lodCount; }) {
        return std::tie(record.flags, record.scriptClass, record.lodCount, record.lodDistances);
    } else if constexpr (requires { record.scriptClass; }) {
        return std::tie(record.flags, record.scriptClass);
    } else if constexpr (requires { record.extent; }) {
        return std::tie(record.unknownC, record.unknownD, record.extent.min(), record.extent.max());
    } else if constexpr (requires { record.coneAngles; }) {
        return std::tie(record.type, record.flags, record.unknown, record.coneAngles, record.texture, record.projection,
                        record.entryCounts, record.planeCounts, record.directionalUnknown, record.planeData);
    } else {
        return std::tie();
    }
}

bool areFieldsEqual(const Node& a, const Node& b, const auto& fieldsOf) {
    return std::visit([&]<class Record>(const Record& record) { return fieldsOf(record) == fieldsOf(*b.as<Record>()); },
                      a.record);
}

void copyFields(Node& to, const Node& from, const auto& fieldsOf) {
    std::visit([&]<class Record>(Record& record) { fieldsOf(record) = fieldsOf(*from.as<Record>()); }, to.record);
}

std::optional<Vec3> planeNormalOf(const Node& node) {
    const auto* trigger = node.as<plb::Trigger>();
    return trigger && trigger->plane ? std::optional(trigger->plane->normal) : std::nullopt;
}

const std::vector<const ComponentType*>& geometryTypes() {
    static const auto types = [] {
        const QStringList keys{"source", "shape", "shapePath", "shapeUvs", "uvMappings", "terrain"};
        std::vector<const ComponentType*> found;
        std::ranges::copy_if(componentTypes(), std::back_inserter(found),
                             [&](const ComponentType* type) { return keys.contains(type->key); });
        return found;
    }();
    return types;
}

bool collidesAlike(const plb::Collision* a, const plb::Collision* b) {
    const auto isSame = [](const plb::Polygon& x, const plb::Polygon& y) {
        return x.vertices == y.vertices && x.surface == y.surface;
    };
    return a == b || (a && b && a->vertices == b->vertices && std::ranges::equal(a->polygons, b->polygons, isSame));
}

NodeIds collisionPartsOf(const Level& level, NodeId mesh) {
    NodeIds parts;
    std::ranges::copy_if(*level[mesh].children, std::back_inserter(parts),
                         [&](NodeId child) { return isCollisionPart(level[child]); });
    return parts;
}

} // namespace

bool hasSamePlace(const Node& a, const Node& b) {
    return a.remainder == b.remainder && areFieldsEqual(a, b, [](auto& record) { return placeFields(record); });
}

void copyPlace(Node& to, const Node& from) {
    to.remainder = from.remainder;
    copyFields(to, from, [](auto& record) { return placeFields(record); });
}

bool hasSameSettings(const Node& a, const Node& b) {
    return planeNormalOf(a) == planeNormalOf(b) &&
           areFieldsEqual(a, b, [](auto& record) { return settingFields(record); });
}

void copySettings(Node& to, const Node& from) {
    copyFields(to, from, [](auto& record) { return settingFields(record); });
    if (auto* trigger = to.as<plb::Trigger>()) {
        trigger->plane = from.as<plb::Trigger>()->plane;
    }
}

bool isOfGeometry(const ComponentType& type) {
    return std::ranges::count(geometryTypes(), &type) > 0;
}

bool sharesGeometry(const Node& a, const Node& b) {
    return a.mesh()->fragments == b.mesh()->fragments && a.collision() == b.collision() &&
           std::ranges::all_of(geometryTypes(), [&](const ComponentType* type) {
               const ComponentType::Value *first = a.components.find(*type), *second = b.components.find(*type);
               return first && second ? *first == *second : first == second;
           });
}

bool hasSameShape(const Node& a, const Node& b) {
    if (!a.components.has<MeshSource>() && !b.components.has<MeshSource>()) {
        const auto isSame = [](const auto& x, const auto& y) {
            return x == y ||
                   (x->indices == y->indices &&
                    std::ranges::equal(x->vertices, y->vertices, {}, &plb::Vertex::position, &plb::Vertex::position));
        };
        return std::ranges::equal(a.mesh()->fragments, b.mesh()->fragments, isSame);
    }
    const MeshSource first = sourceOf(a), second = sourceOf(b);
    return *first.mesh.positions == *second.mesh.positions && first.deformers == second.deformers &&
           first.mesh.triangles->size() == second.mesh.triangles->size();
}

bool hasSameGeometry(const Node& a, const Node& b) {
    if (sharesGeometry(a, b)) {
        return true;
    }
    const bool isDrawnAlike = isModified(a) || isModified(b) ||
                              (collidesAlike(a.collision(), b.collision()) &&
                               drawnHash(a.mesh()->fragments) == drawnHash(b.mesh()->fragments));
    return isDrawnAlike && hasSameShape(a, b) && looksAlike(a, b);
}

void copyGeometry(Node& to, const Node& from) {
    plb::MeshBody& mesh = *to.mesh();
    mesh.fragments = from.mesh()->fragments;
    mesh.collision = from.mesh()->collision;
    mesh.skeletons = from.mesh()->skeletons;
    mesh.affectors = from.mesh()->affectors;
    for (const ComponentType* type : geometryTypes()) {
        const ComponentType::Value* value = from.components.find(*type);
        value ? to.components.set(*type, *value) : to.components.remove(*type);
    }
}

void copyCollisionParts(Level& level, NodeId to, const Level& source, NodeId from) {
    const NodeIds old = collisionPartsOf(level, to), wanted = collisionPartsOf(source, from);
    if (std::ranges::equal(old, wanted,
                           [&](NodeId a, NodeId b) { return level[a].collision() == source[b].collision(); })) {
        return;
    }
    level.erase(old);
    for (const NodeId part : wanted) {
        level.add(to, source[part]);
    }
}

bool isCarriedAlone(const ComponentType& type, bool isTop) {
    const bool isOwnToTop = &type == &componentType<PrefabCopy>() || &type == &componentType<PrefabPart>() ||
                            type.key == QLatin1StringView("scattered");
    return !(isTop && isOwnToTop) && !isOfGeometry(type) && &type != &lampComponent() &&
           &type != &componentType<Overrides>();
}

bool isSameValue(const ComponentType& type, const ComponentType::Value* a, const ComponentType::Value* b) {
    return a && b ? *a == *b || type.equal(*a, *b) : a == b;
}

} // namespace psy
