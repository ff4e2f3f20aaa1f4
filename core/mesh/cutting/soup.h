#pragma once

#include "core/mesh/cutting/box_tree.h"
#include "core/mesh/cutting/cutting.h"

namespace psy::csg {

enum class Operation {
    /// An operand that faces inwards is turned the right way out.
    Subtract,
    /// What an operand holds inside out counts for nothing.
    SubtractAsWound,
    Unite
};

enum class Role : u8 {
    /// Of a closed shell that is cut. Such shells may overlap, and each is cut as if it were alone.
    Stock,
    /// It has no inside.
    Surface,
    /// Of a cutter or of a solid that is joined. Tools act as their union.
    Tool
};

/// One triangle of a face. Those of a face follow each other.
struct Facet {
    CornerTriple corners;
    u32 part, face, number;
    Role role;
    /// The others cannot be changed, and serve only to tell inside from outside.
    bool isActive;
    /// Whether its part crosses itself.
    bool isOfTangle;
    /// How many times it counts: -1 if its part is inside out, 0 if it has a corner twice or another stands for it.
    int weight;
    /// Of unit length, even if it has no area.
    Vec3d normal;

    bool has(u32 vertex) const { return corners[0] == vertex || corners[1] == vertex || corners[2] == vertex; }
    bool isCollapsed() const {
        return corners[0] == corners[1] || corners[1] == corners[2] || corners[2] == corners[0];
    }
};

/// The mesh, which is the first, or an operand.
struct Part {
    const PolyMesh* mesh;
    std::span<const u32> slots;
    /// Of its facets, whose boxes overlap if they are within reach of each other.
    BoxTree tree;

    u32 slotFor(u32 own) const { return own < slots.size() ? slots[own] : own; }
};

/// The triangles that take part in an operation. Of a mesh that is cut, those are the ones at or above a cutter.
struct Soup {
    Soup(const PolyMesh& mesh, std::span<const Operand> operands, Operation operation, const Progress& progress);

    Triangle3d triangle(u32 facet) const {
        const auto [a, b, c] = facets[facet].corners;
        return {positions[a].cast<double>(), positions[b].cast<double>(), positions[c].cast<double>()};
    }
    Box3 boxOf(u32 facet) const;
    const Face& faceOf(const Facet& facet) const { return (*parts[facet.part].mesh)[facet.face]; }
    /// In the result.
    u32 slotOf(const Facet& facet) const { return parts[facet.part].slotFor(faceOf(facet).slot); }
    /// Whether what is left of it looks the other way.
    bool isFlipped(const Facet& facet) const { return facet.role == Role::Tool && isUnion == (facet.weight < 0); }
    /// The way that what is left of it looks.
    Vec3d facing(const Facet& facet) const { return isFlipped(facet) ? -facet.normal : facet.normal; }
    /// Tidying moves nothing as far as this.
    float reach() const { return 4 * tolerance; }

    bool isUnion;
    /// What lies nearer together than this was meant to touch.
    float tolerance = 0;
    std::vector<Part> parts;
    BoxTree partTree;
    /// Those of each part in turn. No two of a part are in one place.
    std::vector<Vec3> positions;
    /// The mesh's ids for the first of those.
    std::vector<VertexId> meshVertices;
    std::vector<Facet> facets;
    /// For each side of each facet, that of the only other facet along it, or none.
    std::vector<u32> twins;
};

} // namespace psy::csg
