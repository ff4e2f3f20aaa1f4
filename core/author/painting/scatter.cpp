#include "core/author/painting/scatter.h"

#include "core/author/place_edits.h"
#include "core/level/component_type.h"
#include "core/level/copy_edits.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "core/level/transform_edits.h"

namespace psy {

PSY_COMPONENT(Scattered);

NodeIds scatterable(const Level& level, std::span<const NodeId> ids) {
    NodeIds tops = topmost(level, ids);
    std::erase_if(tops, [&](NodeId id) { return !level[id].mesh() && level[id].kind() != NodeKind::Entity; });
    return tops;
}

ScatterStroke::ScatterStroke(const Level& level, const NodeIds& originals, const ScatterOptions& options)
    : m_options(options), m_random(level.idLimit()) {
    for (const NodeId id : originals) {
        m_originals.push_back(footprintOf(level, id));
    }
    level.forEach([&](const Node& node) {
        if (node.components.has<Scattered>()) {
            m_copies.push_back(footprintOf(level, node.id));
            if (isOfOriginals(node) && level[node.parent].kind() == NodeKind::Domain) {
                m_holder = node.parent;
            }
        }
    });
}

ScatterStroke::Footprint ScatterStroke::footprintOf(const Level& level, NodeId id) {
    constexpr float pointRadius = 40;
    const Box3 box = worldBounds(level, std::array{id});
    if (box.isEmpty() || box.sizes().isZero(0)) {
        return {id, worldTransform(level, id).translation(), pointRadius};
    }
    return {id, {box.center().x(), box.min().y(), box.center().z()}, (box.sizes().x() + box.sizes().z()) / 4};
}

bool ScatterStroke::isOfOriginals(const Node& copy) const {
    return std::ranges::count(m_originals, copy.components.get<Scattered>().original.id, &Footprint::node) > 0;
}

NodeId ScatterStroke::holderIn(Level& level) {
    if (m_holder == noNode) {
        const NodeId first = m_originals.front().node;
        plb::DomainBody domain;
        domain.name = freeName(level, level[first].name() + "_scatter");
        m_holder = level.add(domainOf(level, first), {domain});
    }
    return m_holder;
}

void ScatterStroke::add(Level& level, std::span<const Dab> dabs, const GroundFinder& groundAt) {
    constexpr float mostTriesInDab = 200;
    const auto room = [&](float radius, float other) { return std::max(radius + other + m_options.gap, 5.0F); };
    const float smallest = std::ranges::min(m_originals, {}, &Footprint::radius).radius;
    const float largest = std::ranges::max(m_originals, {}, &Footprint::radius).radius * (1 + m_options.sizeVariation);
    std::vector<Footprint> nearby;
    // By original: which footprint each new copy has, and what takes the original there.
    std::map<NodeId, std::vector<std::pair<std::size_t, Affine>>> wanted;
    for (const Dab& dab : dabs) {
        nearby.clear();
        std::ranges::copy_if(m_copies, std::back_inserter(nearby), [&](const Footprint& other) {
            return (other.foot - dab.centre).cross(dab.normal).norm() < dab.radius + room(largest, other.radius);
        });
        const Mat3 plane = rotationBetween(Vec3::UnitY(), dab.normal);
        const float across = dab.radius / room(smallest, smallest);
        const auto tries = static_cast<int>(
            std::min(dab.strength * dab.strength * (1 + 2 * across * across), mostTriesInDab) + chance());
        for (int attempt = 0; attempt < tries && m_added < mostCopies; ++attempt) {
            const Footprint& original = m_originals[m_random() % m_originals.size()];
            const float bearing = 2 * pi * chance(), distance = dab.radius * std::sqrt(chance());
            const float turn = 2 * pi * chance(), size = 1 + m_options.sizeVariation * (2 * chance() - 1);
            const Vec3 point = dab.centre + plane * rotationFromEuler({0, bearing, 0}).col(0) * distance;
            const auto ground = chance() < dab.weightAt(distance) ? groundAt(point, dab) : std::nullopt;
            const auto isInTheWay = [&](const Footprint& other) {
                return (other.foot - ground->point).norm() < room(original.radius * size, other.radius);
            };
            if (!ground || ground->normal.y() < std::cos(toRadians(m_options.steepestDegrees)) - 1e-4F ||
                std::ranges::any_of(nearby, isInTheWay)) {
                continue;
            }
            const Vec3 up = Vec3::UnitY() + m_options.lean * (ground->normal - Vec3::UnitY());
            const Mat3 linear = rotationBetween(Vec3::UnitY(), up) * rotationFromEuler({0, turn, 0}) * size;
            wanted[original.node].emplace_back(m_copies.size(), Eigen::Translation3f(ground->point) * Affine(linear) *
                                                                    Eigen::Translation3f(-original.foot));
            m_copies.push_back({noNode, ground->point, original.radius * size});
            nearby.push_back(m_copies.back());
            ++m_added;
        }
    }
    for (const auto& [original, places] : wanted) {
        const auto rounds = duplicateNodesRepeatedly(level, std::array{original}, static_cast<int>(places.size()));
        NodeIds made;
        for (std::size_t at = 0; at < places.size(); ++at) {
            const NodeId copy = rounds[at].back();
            transformNodes(level, std::array{copy}, places[at].second);
            level.edit(copy).components.set(Scattered{{original}});
            m_copies[places[at].first].node = copy;
            made.push_back(copy);
        }
        reparentNodes(level, withLinked(level, made), holderIn(level));
    }
}

void ScatterStroke::remove(Level& level, std::span<const Dab> dabs) {
    NodeIds doomed;
    for (const Footprint& copy : m_copies) {
        const auto covers = [&](const Dab& dab) { return (copy.foot - dab.centre).norm() < dab.radius; };
        if (level.find(copy.node) && std::ranges::any_of(dabs, covers) && !isLocked(level, copy.node) &&
            (m_originals.empty() || isOfOriginals(level[copy.node]))) {
            doomed.push_back(copy.node);
        }
    }
    if (!doomed.empty()) {
        removeNodes(level, withLinked(level, doomed));
    }
}

} // namespace psy
