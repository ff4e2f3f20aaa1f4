// The carrying of what a part holds.
#include "core/author/cutter.h"
#include "core/author/edit_vars.h"
#include "core/author/place_edits.h"
#include "core/author/prefabs/overrides.h"
#include "core/author/prefabs/part_carrier.h"
#include "core/author/prefabs/part_looks.h"
#include "core/author/prefabs/part_values.h"
#include "core/level/collision_edits.h"
#include "core/level/queries.h"

namespace psy {
namespace {

/// What a cutter chooses or spares outside its copy depends on where that copy stands, so each keeps its own.
Cutter withOwnSurroundings(Cutter cutter, const Level& level, NodeId part, NodeId copy) {
    const auto isInside = [&](const NodeRef& ref) { return level.find(ref.id) && isWithin(level, ref.id, copy); };
    const Cutter own = level[part].components.get<Cutter>();
    for (const auto list : {&Cutter::only, &Cutter::spares}) {
        std::erase_if(cutter.*list, std::not_fn(isInside));
        std::ranges::copy_if(own.*list, std::back_inserter(cutter.*list), std::not_fn(isInside));
    }
    const auto isReordered = [&](auto list) { return std::ranges::is_permutation(cutter.*list, own.*list); };
    if (isReordered(&Cutter::only) && isReordered(&Cutter::spares)) {
        cutter.only = own.only;
        cutter.spares = own.spares;
    }
    return cutter;
}

Vec3 worldScaleOf(const Level& level, NodeId id) {
    return worldTransform(level, id).linear().colwise().norm();
}

void putVariable(EditVars& variables, const QString& name, const std::optional<QString>& value) {
    const EditVars::Variable* old = variables.find(name);
    if (value && (!old || old->value != *value)) {
        variables.set(name, *value);
    } else if (!value && old) {
        variables.remove(name);
    }
}

std::optional<QString> valueOfVariable(const EditVars& variables, const QString& name) {
    const EditVars::Variable* found = variables.find(name);
    return found ? std::optional(found->value) : std::nullopt;
}

/// Of the variables that either node has or overrides.
QStringList variableNames(const Node& a, const Node& b) {
    QStringList names;
    for (const Node* node : {&a, &b}) {
        const EditVars variables(scriptOf(*node)->editVars);
        for (const EditVars::Variable& variable : variables.variables()) {
            names.append(variable.name);
        }
        for (const Override& each : node->components.get<Overrides>().list) {
            names.append(each.variable);
        }
    }
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

} // namespace

bool PartCarrier::carryToPart(const PartChange& change, NodeId part, bool isWatched) {
    using Aspect = PartChange::Aspect;
    if (change.aspect == Aspect::Geometry) {
        return carryGeometry(change, part, isWatched);
    }
    if (part == change.node) {
        return false;
    }
    bool replaces = false;
    switch (change.aspect) {
    case Aspect::Name:
        // A part that the same edit has renamed has the name that it should have.
        if (!isWatched) {
            m_unnamed.emplace_back(part, &change);
        }
        break;
    case Aspect::Order:
        carryOrder(change, part);
        break;
    case Aspect::Settings:
        return carrySettings(change, part);
    case Aspect::Look:
        return carryLook(change, part);
    case Aspect::Variables:
        return carryVariables(change, part);
    default:
        for (const ComponentType* type : change.type ? std::span(&change.type, 1) : componentTypes()) {
            replaces = carryComponent(change, part, *type) || replaces;
        }
    }
    return replaces;
}

bool PartCarrier::carrySettings(const PartChange& change, NodeId part) {
    const Node& source = m_source[change.node];
    const NodeId linked = counterpartOf(source.linkedMesh, change.copy);
    if (hasSameSettings(m_level[part], source) && m_level[part].linkedMesh == linked) {
        return false;
    }
    Node& node = m_level.edit(part);
    copySettings(node, source);
    node.linkedMesh = linked != source.linkedMesh ? linked : noNode;
    return true;
}

bool PartCarrier::carryGeometry(const PartChange& change, NodeId part, bool isWatched) {
    const Node& source = m_source[change.node];
    const bool isOwn = isOwnValue(m_level, part, m_copy, {});
    const bool keepsLook = isOwn || change.looks == noNode;
    if (part == change.node && (keepsLook || change.looks == part)) {
        return false;
    }
    const Node* wanted = &source;
    if (keepsLook || change.looks != change.node) {
        std::vector<const void*> look;
        for (const auto& fragment : isOwn ? m_level[part].mesh()->fragments : Fragments()) {
            look.push_back(fragment.identity());
        }
        const auto [entry, isNew] = m_repainted.try_emplace({change.node, look});
        if (isNew) {
            entry->second = withLooksOf(m_level, source, keepsLook ? m_level[part] : m_source[change.looks]);
        }
        wanted = &entry->second;
    }
    bool replaces = false;
    if (const Node& node = m_level[part]; !sharesGeometry(node, *wanted)) {
        // Repainting may pack the same faces in another way.
        replaces = isWatched && !(wanted == &source ? hasSameGeometry(node, source)
                                                    : hasSameShape(node, *wanted) && looksAlike(node, *wanted));
        copyGeometry(m_level.edit(part), *wanted);
        if (!m_level.scene.navigation->empty()) {
            forgetNavigation(m_level, part);
        }
    }
    copyCollisionParts(m_level, part, m_source, change.node);
    return replaces;
}

bool PartCarrier::carryLook(const PartChange& change, NodeId part) {
    const Node& source = m_source[change.node];
    if (isOwnValue(m_level, part, m_copy, {})) {
        return false;
    }
    setOverride(m_level, part, {}, overrideOf(source, {}));
    const bool replaces = source.kind() == NodeKind::Light && !looksAlike(m_level[part], source);
    if (replaces) {
        copyLightLook(m_level.edit(part), source);
    }
    return replaces;
}

bool PartCarrier::carryVariables(const PartChange& change, NodeId part) {
    const Node& source = m_source[change.node];
    if (!scriptOf(source) || !scriptOf(m_level[part])) {
        return false;
    }
    const EditVars given(scriptOf(source)->editVars), own(scriptOf(m_level[part])->editVars);
    const bool isAll = change.variable.isEmpty();
    EditVars result = isAll ? given : own;
    bool replaces = false;
    for (const QString& name : isAll ? variableNames(source, m_level[part]) : QStringList{change.variable}) {
        std::optional<QString> value = valueOfVariable(own, name);
        if (!isOwnValue(m_level, part, m_copy, name) && !isOwnValue(m_source, change.node, change.copy, name)) {
            // The game finds entities and triggers by name, so the name of a part is a reference too.
            const NodeId named = partNamed(change.copy, given.text(name).value_or(QString()));
            const NodeId same = counterpartOf(named, change.copy);
            replaces = replaces || (named == noNode && value != valueOfVariable(given, name));
            value = same != named ? luaString(m_level[same].name()) : valueOfVariable(given, name);
            setOverride(m_level, part, name, overrideOf(source, name));
        }
        putVariable(result, name, value);
    }
    setEditVars(m_level, part, result.source());
    return replaces;
}

bool PartCarrier::carryComponent(const PartChange& change, NodeId part, const ComponentType& type) {
    const ComponentType::Value* given = m_source[change.node].components.find(type);
    const ComponentType::Value* own = m_level[part].components.find(type);
    if ((!given && !own) || !isCarriedAlone(type, part == m_copy)) {
        return false;
    }
    if (!given) {
        m_level.edit(part).components.remove(type);
        return true;
    }
    ComponentType::Value value = type.remapped(*given, [&](NodeId id) { return counterpartOf(id, change.copy); });
    bool isScaled = false;
    if (&type == &componentType<Cutter>()) {
        value = std::make_shared<const Cutter>(
            withOwnSurroundings(*static_cast<const Cutter*>(value.get()), m_level, part, m_copy));
    } else if (m_level[part].mesh() && type.actedOn(value, part) == NodeIds{part}) {
        // A mover's way is measured in the world, so a larger copy needs a longer one.
        const Vec3 growth = worldScaleOf(m_level, part).cwiseQuotient(worldScaleOf(m_source, change.node));
        isScaled = growth.allFinite() && !growth.isOnes(1e-4F);
        const plb::MeshBody& mesh = *m_level[part].mesh();
        value = isScaled ? type.following(value, {Affine(Eigen::Scaling(growth)), mesh, mesh}) : value;
    }
    if (isSameValue(type, &value, own)) {
        return false;
    }
    m_level.edit(part).components.set(type, std::move(value));
    return !isScaled;
}

} // namespace psy
