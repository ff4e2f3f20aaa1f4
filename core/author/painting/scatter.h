#pragma once

#include "core/geometry/dab.h"
#include "core/level/level.h"

#include <random>

/// Strewing copies of objects over the ground with a brush.
namespace psy {

/// Marks a copy that the brush made, so that the brush keeps its distance from it and can take it away.
struct Scattered {
    static constexpr const char* key = "scattered";
    static constexpr bool staysOutOfModels = true;
    NodeRef original;

    void fields(auto&& field) { field("original", original); }
    bool operator==(const Scattered&) const = default;
};

struct ScatterOptions {
    /// The least room between two copies, beyond their own widths. It may be negative.
    float gap = 20;
    /// A copy is up to this share larger or smaller.
    float sizeVariation = 0.25F;
    /// From 0, upright, to 1, at right angles to the ground.
    float lean = 0;
    float steepestDegrees = 40;
};

struct GroundSpot {
    Vec3 point, normal;
};
/// The ground at a point of a dab's plane, straight along its normal, if there is any.
using GroundFinder = std::function<std::optional<GroundSpot>(const Vec3& point, const Dab& dab)>;

/// The meshes and entities among some nodes that can be scattered.
NodeIds scatterable(const Level& level, std::span<const NodeId> ids);

/// One stroke of the brush. Each level that it gets is the one that it began with, as this stroke has left it.
class ScatterStroke {
public:
    static constexpr std::size_t mostCopies = 5000;

    /// The originals must be `scatterable`.
    ScatterStroke(const Level& level, const NodeIds& originals, const ScatterOptions& options);

    /// Each copy stands on the ground with the middle of its base, turned at random. They go into a domain of their
    /// own. There must be an original.
    void add(Level& level, std::span<const Dab> dabs, const GroundFinder& groundAt);
    /// Takes away the copies of the originals that stand under the dabs, or with no originals any copies.
    void remove(Level& level, std::span<const Dab> dabs);

private:
    struct Footprint {
        NodeId node;
        Vec3 foot;
        float radius;
    };

    static Footprint footprintOf(const Level& level, NodeId id);
    /// From 0 up to 1, and the same on every system.
    float chance() { return static_cast<float>(m_random() >> 8) / (1 << 24); }
    NodeId holderIn(Level& level);
    bool isOfOriginals(const Node& copy) const;

    ScatterOptions m_options;
    std::vector<Footprint> m_originals, m_copies;
    NodeId m_holder = noNode;
    std::size_t m_added = 0;
    std::mt19937 m_random;
};

} // namespace psy
