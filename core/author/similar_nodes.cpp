#include "core/author/similar_nodes.h"

#include "core/author/cutter.h"
#include "core/author/shape_record.h"
#include "core/geometry/fragments.h"
#include "core/level/collision_edits.h"
#include "core/level/groups.h"
#include "core/level/holders.h"
#include "core/level/node_names.h"
#include "core/level/queries.h"

namespace psy {
namespace {

/// Two nodes are alike if they have one in common.
using Traits = std::vector<std::size_t>;

/// To a tenth of a unit.
std::size_t hashOfLengths(const Vec3& lengths, std::size_t seed) {
    const Vec3 tenths = (lengths * 10).array().round() + 0.0F;
    return qHashMulti(seed, tenths.x(), tenths.y(), tenths.z());
}

std::size_t hashOfFaces(const Level& level, const Node& node) {
    // A cutter draws nothing, and is told by its size.
    std::size_t hash = isCutter(&node) ? hashOfLengths(localBounds(node).sizes(), 0) : node.record.index();
    for (const auto& fragment : node.mesh() ? node.mesh()->fragments : Fragments()) {
        // A sum, since giving a face another image changes the order of the triangles.
        forEachTriangle(*fragment, [&](u16 a, u16 b, u16 c) {
            const auto at = [&](u16 index) -> Vec3 { return fragment->vertices[index].position; };
            hash += hashOfLengths(at(a) + at(b) + at(c), 1);
        });
    }
    for (const NodeId child : isGroup(node) ? *node.children : NodeIds()) {
        hash += qHash(hashOfFaces(level, level[child]), 1);
    }
    return hash;
}

Traits materialTraits(const plb::MeshBody& mesh) {
    Traits traits;
    for (const auto& fragment : mesh.fragments) {
        const plb::Material& material = fragment->material;
        traits.push_back(material.textures.empty() ? qHashRange(material.colour.begin(), material.colour.end(), 1)
                                                   : material.textures.front());
    }
    return traits;
}

Traits traitsOf(const Level& level, const Node& node, Likeness likeness) {
    if (!hasLikeness(node, likeness) || isCollisionPart(node) || isHolder(level, node.id)) {
        return {};
    }
    switch (likeness) {
    case Likeness::Mesh:
        return {hashOfFaces(level, node)};
    case Likeness::Shape:
        return {static_cast<std::size_t>(shapeOf(node)->kind)};
    case Likeness::Material:
        return materialTraits(*node.mesh());
    case Likeness::Class:
        return {qHash(scriptClassOf(node)->toLower())};
    case Likeness::Type:
        return {isGroup(node) ? qHash(QLatin1StringView(Group::key)) : node.record.index() * 2 + isCutter(&node)};
    case Likeness::Size: {
        const Vec3 scale = worldTransform(level, node.id).linear().colwise().norm();
        Vec3 size = isGroup(node) ? groupSize(level, node.id) : Vec3(localBounds(node).sizes().cwiseProduct(scale));
        size = size.array().isFinite().select(size, 0.0F);
        std::sort(size.data(), size.data() + 3);
        return {hashOfLengths(size, 0)};
    }
    case Likeness::Name:
        break;
    }
    return {qHash(nameStem(node.name()).toLower())};
}

} // namespace

bool hasLikeness(const Node& node, Likeness likeness) {
    const bool hasFragments = node.mesh() && !node.mesh()->fragments.empty();
    switch (likeness) {
    case Likeness::Mesh:
        return hasFragments || isGroup(node);
    case Likeness::Shape:
        return node.components.has<Shape>() && shapeOf(node);
    case Likeness::Material:
        return hasFragments;
    case Likeness::Class:
        return scriptClassOf(node) && !scriptClassOf(node)->isEmpty();
    case Likeness::Size:
        return isGroup(node) || !localBounds(node).isEmpty();
    case Likeness::Type:
    case Likeness::Name:
        break;
    }
    return node.id != rootNode;
}

NodeIds similarNodes(const Level& level, std::span<const NodeId> examples, Likeness likeness) {
    QSet<std::size_t> wanted;
    for (const NodeId id : examples) {
        for (const std::size_t trait : traitsOf(level, level[id], likeness)) {
            wanted.insert(trait);
        }
    }
    NodeIds found;
    level.forEach([&](const Node& node) {
        const Traits traits = traitsOf(level, node, likeness);
        if (std::ranges::any_of(traits, [&](std::size_t trait) { return wanted.contains(trait); })) {
            found.push_back(node.id);
        }
    });
    return found;
}

} // namespace psy
