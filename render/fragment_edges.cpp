#include "render/fragment_edges.h"

#include "core/author/mesh_source.h"
#include "core/author/shape_record.h"
#include "core/geometry/fragments.h"

#include <bit>
#include <limits>
#include <numeric>

namespace psy {
namespace {

constexpr u32 noEdge = ~0U;

struct EdgeUse {
    DrawnEdge ends;
    /// The third corners of the first two triangles on it.
    std::array<u16, 2> opposite;
    u32 triangles;
    u32 nextInBucket;
};

std::size_t placeHash(const Vec3& place) {
    return qHashMulti(0, place.x(), place.y(), place.z());
}

/// For each vertex, the first that is at its place.
std::vector<u16> firstAtEachPlace(const plb::Fragment& fragment) {
    const std::size_t count = std::min<std::size_t>(fragment.vertices.size(), 1 << 16);
    std::vector<u32> table(std::bit_ceil(2 * count + 1), noEdge);
    std::vector<u16> first(count);
    for (u32 vertex = 0; vertex < count; ++vertex) {
        const Vec3& place = fragment.vertices[vertex].position;
        first[vertex] = static_cast<u16>(vertex);
        if (!place.allFinite()) {
            continue;
        }
        std::size_t slot = placeHash(place) & (table.size() - 1);
        while (table[slot] != noEdge && fragment.vertices[table[slot]].position != place) {
            slot = (slot + 1) & (table.size() - 1);
        }
        table[slot] = std::min(table[slot], vertex);
        first[vertex] = static_cast<u16>(table[slot]);
    }
    return first;
}

std::vector<EdgeUse> edgeUses(const plb::Fragment& fragment) {
    const std::vector<u16> first = firstAtEachPlace(fragment);
    std::vector<u32> buckets(std::bit_ceil(fragment.indices.size() + 1), noEdge);
    std::vector<EdgeUse> uses;
    uses.reserve(fragment.indices.size() * 2 / 3);
    const auto add = [&](u16 from, u16 to, u16 opposite) {
        const u32 low = std::min(from, to), high = std::max(from, to);
        u32& bucket = buckets[(low * 40'503U + high * 7U) & (buckets.size() - 1)];
        u32 at = bucket;
        while (at != noEdge && uses[at].ends != DrawnEdge{to, from} && uses[at].ends != DrawnEdge{from, to}) {
            at = uses[at].nextInBucket;
        }
        if (at == noEdge) {
            uses.push_back({{from, to}, {opposite, opposite}, 1, std::exchange(bucket, static_cast<u32>(uses.size()))});
        } else if (++uses[at].triangles == 2) {
            uses[at].opposite[1] = opposite;
        }
    };
    forEachTriangle(fragment, [&](u16 a, u16 b, u16 c) {
        if (first[a] != first[b] && first[b] != first[c] && first[a] != first[c]) {
            add(first[a], first[b], first[c]);
            add(first[b], first[c], first[a]);
            add(first[c], first[a], first[b]);
        }
    });
    return uses;
}

enum class Fold { Flat, Diagonal, Gentle, Sharp };

Fold foldAt(const plb::Fragment& fragment, const EdgeUse& use) {
    constexpr float gentleCosine = 0.85F;
    if (use.triangles != 2) {
        return Fold::Sharp;
    }
    const Vec3& from = fragment.vertices[use.ends[0]].position;
    const Vec3 along = fragment.vertices[use.ends[1]].position - from;
    const Vec3 left = fragment.vertices[use.opposite[0]].position - from;
    const Vec3 right = fragment.vertices[use.opposite[1]].position - from;
    const Vec3 leftNormal = along.cross(left), rightNormal = right.cross(along);
    const float leftArea = leftNormal.norm(), rightArea = rightNormal.norm();
    const float agreement = leftNormal.dot(rightNormal);
    // By distance from the larger one's plane, since a sliver's own normal is only noise.
    const float rounding = 2e-6F * (from.norm() + along.norm());
    if (agreement >= 0 && std::abs(leftNormal.dot(right)) <= rounding * std::max(leftArea, rightArea)) {
        return Fold::Flat;
    }
    if (!(agreement > gentleCosine * leftArea * rightArea)) {
        return Fold::Sharp;
    }
    const float longestOther = std::max(
        {left.squaredNorm(), right.squaredNorm(), (left - along).squaredNorm(), (right - along).squaredNorm()});
    return along.squaredNorm() > 1.0001F * longestOther ? Fold::Diagonal : Fold::Gentle;
}

/// For the sides of the source's triangles, by the places of their ends: whether they are sides of faces too.
QHash<std::size_t, bool> sourceSides(const Node* mesh) {
    // Each fragment reads all of it.
    constexpr std::size_t mostCornersRead = 400'000;
    const MeshSource* source = mesh && mesh->mesh() ? mesh->components.find<MeshSource>() : nullptr;
    QHash<std::size_t, bool> sides;
    if (!source || source->mesh.corners->size() * mesh->mesh()->fragments.size() > mostCornersRead) {
        return sides;
    }
    const PolyMesh& faces = source->mesh;
    for (const Face& face : *faces.faces) {
        const auto corners = faces.cornersOf(face);
        for (const CornerTriple& triangle : faces.trianglesOf(face)) {
            for (int side = 0; side < 3; ++side) {
                const u32 from = triangle[side], to = triangle[(side + 1) % 3];
                bool& isOfFace =
                    sides[placeHash(faces.positionOf(corners[from])) + placeHash(faces.positionOf(corners[to]))];
                isOfFace = isOfFace || (from + 1) % face.cornerCount == to;
            }
        }
    }
    return sides;
}

void appendSpread(const std::vector<DrawnEdge>& more, std::vector<DrawnEdge>& edges) {
    // Steps of the golden ratio leave the most even gaps, and reach each once if they share no factor with the count.
    std::size_t step = more.size() * 618 / 1000 + 1;
    while (!more.empty() && std::gcd(step, more.size()) != 1) {
        ++step;
    }
    for (std::size_t index = 0; index < more.size(); ++index) {
        edges.push_back(more[index * step % more.size()]);
    }
}

} // namespace

std::vector<DrawnEdge> drawnEdges(const plb::Fragment& fragment, const Node* mesh) {
    const QHash<std::size_t, bool> sides = sourceSides(mesh);
    // A shape's flat sides are made in pieces, which the designer never drew.
    const bool isShape = !sides.isEmpty() && shapeOf(*mesh).has_value();
    std::vector<DrawnEdge> sharp, gentle;
    for (const EdgeUse& use : edgeUses(fragment)) {
        const Fold fold = foldAt(fragment, use);
        const auto hashOf = [&](int end) { return placeHash(fragment.vertices[use.ends[end]].position); };
        const bool isFolded = fold >= Fold::Gentle;
        const bool asksSource = !sides.isEmpty() && use.triangles == 2 && !(isShape && fold == Fold::Flat);
        if (asksSource ? sides.value(hashOf(0) + hashOf(1), isFolded) : isFolded) {
            (fold == Fold::Sharp ? sharp : gentle).push_back(use.ends);
        }
    }
    std::vector<DrawnEdge> edges;
    edges.reserve(sharp.size() + gentle.size());
    appendSpread(sharp, edges);
    appendSpread(gentle, edges);
    return edges;
}

float edgeSpacing(std::size_t count, const Box3& bounds, const Camera& camera) {
    constexpr std::size_t few = 100;
    if (count <= few) {
        return std::numeric_limits<float>::infinity();
    }
    const float across = bounds.sizes().norm();
    return across / camera.unitsPerPixel(bounds.center() - camera.forward() * across / 4) /
           std::sqrt(static_cast<float>(count));
}

} // namespace psy
