#include "render/section_cuts.h"

#include "render/billboard.h"
#include "render/cross_section.h"

#include <numeric>
#include <set>

namespace psy {
namespace {

bool straddles(const Box3& bounds, int axis, float position) {
    return bounds.min()[axis] <= position && position < bounds.max()[axis];
}

Rgba cutColourAlong(int axis) {
    const float light = std::array{0.72F, 1.0F, 0.85F}[axis];
    const auto lit = [&](u8 channel) { return static_cast<u8>(channel * light); };
    return {lit(cutFaceColour.r), lit(cutFaceColour.g), lit(cutFaceColour.b), 255};
}

} // namespace

void SectionCuts::setSection(const Section& section) {
    m_section = section;
    m_cuts.clear();
    m_batches.clear();
    if (!section.cuts()) {
        m_bounds = {};
        return;
    }
    NodeIds all(m_scene.nodes().size());
    std::iota(all.begin(), all.end(), NodeId{});
    follow(all);
}

bool SectionCuts::follow(const NodeIds& changed) {
    if (!m_section.cuts()) {
        return false;
    }
    std::set<NodeId> stale;
    for (const NodeId id : changed) {
        if (OverlayMesh cut = cutThrough(m_scene[id]); !cut.lines.empty()) {
            m_cuts[id] = std::move(cut);
        } else if (m_cuts.erase(id) == 0) {
            continue;
        }
        stale.insert(id - id % batchSize);
    }
    for (const NodeId first : stale) {
        makeBatch(first);
    }
    return !stale.empty();
}

bool SectionCuts::setPosed(QSet<NodeId> posed) {
    const QSet<NodeId> differing = (posed - m_posed) + (m_posed - posed);
    m_posed = std::move(posed);
    return follow({differing.begin(), differing.end()});
}

OverlayMesh SectionCuts::cutThrough(const Placed& placed) {
    // So that the section does not clip its own cuts.
    constexpr float inset = 0.01F;
    OverlayMesh cut;
    if (!placed.shown || !placed.node->mesh() || !m_section.mayKeep(placed.bounds) ||
        m_posed.contains(placed.node->id)) {
        return cut;
    }
    const Box3 kept = m_section.kept();
    for (int side = 0; side < Section::sideCount; ++side) {
        const float position = side % 2 == 1 ? kept.max()[side / 2] - inset : kept.min()[side / 2] + inset;
        if (straddles(placed.bounds, side / 2, position)) {
            addCut(placed, side, position, cut);
        }
    }
    return cut;
}

void SectionCuts::addCut(const Placed& placed, int side, float position, OverlayMesh& cut) {
    const int axis = side / 2;
    const auto inWorld = [&](const Vec2& point) {
        Vec3 place = Vec3::Constant(position);
        place[(axis + 1) % 3] = point.x();
        place[(axis + 2) % 3] = point.y();
        return place;
    };
    const bool isMirrored = placed.world.linear().determinant() < 0;
    const Fragments& fragments = placed.node->mesh()->fragments;
    std::vector<CutSegment> segments;
    std::vector<Vec3> places;
    for (const auto& fragment : fragments) {
        if (!fragment->isNearestLod() || isBillboard(*fragment) || fragment->material.has(plb::material_flag::decal) ||
            (fragments.size() > 1 && !straddles(transformedBox(placed.world, m_bounds.of(fragment)), axis, position))) {
            continue;
        }
        places.clear();
        for (const plb::Vertex& vertex : fragment->vertices) {
            places.push_back(placed.world * vertex.position);
        }
        forEachTriangle(*fragment, [&](u16 a, u16 b, u16 c) {
            const bool isAbove = places[a][axis] > position;
            if (isAbove == (places[b][axis] > position) && isAbove == (places[c][axis] > position)) {
                return;
            }
            const Triangle corners{places[a], places[isMirrored ? c : b], places[isMirrored ? b : c]};
            if (const auto segment = cutAcross(corners, axis, position)) {
                segments.push_back(*segment);
                cut.addLine(inWorld((*segment)[0]), inWorld((*segment)[1]), cutLineColour);
            }
        });
    }
    const bool isHigh = side % 2 == 1;
    for (const auto& [a, b, c] : solidWithin(segments)) {
        cut.addTriangle({inWorld(a), inWorld(isHigh ? c : b), inWorld(isHigh ? b : c)}, cutColourAlong(axis));
    }
}

void SectionCuts::makeBatch(NodeId first) {
    constexpr std::size_t mostWideLineEnds = 4000;
    OverlayMesh faces, lines;
    Box3 bounds;
    for (auto cut = m_cuts.lower_bound(first); cut != m_cuts.lower_bound(first + batchSize); ++cut) {
        faces.triangles.insert(faces.triangles.end(), cut->second.triangles.begin(), cut->second.triangles.end());
        lines.lines.insert(lines.lines.end(), cut->second.lines.begin(), cut->second.lines.end());
        bounds.extend(m_scene[cut->first].bounds);
    }
    if (bounds.isEmpty()) {
        m_batches.erase(first);
        return;
    }
    const float width = lines.lines.size() > mostWideLineEnds ? 1 : 1.6F;
    m_batches[first] = {
        OverlayItem{
            .mesh = std::move(faces), .depth = OverlayItem::Depth::Solid, .hideBackFaces = true, .bounds = bounds},
        OverlayItem{.mesh = std::move(lines), .lineWidth = width, .bounds = bounds}};
}

Overlay SectionCuts::overlay() const {
    Overlay all;
    for (const std::size_t part : {0, 1}) {
        for (const auto& [first, items] : m_batches) {
            all.push_back(items[part]);
        }
    }
    return all;
}

NodeIds SectionCuts::meshesAt(const Ray& ray) const {
    const auto span = m_section.spanOf(ray);
    NodeIds found;
    if (!span) {
        return found;
    }
    const float entry = (*span)[0];
    for (const auto& [id, cut] : m_cuts) {
        const auto& vertices = cut.triangles;
        const std::size_t count = raySpanInBox(ray, m_scene[id].bounds) ? vertices.size() : 0;
        for (std::size_t at = 0; at < count; at += 3) {
            const Triangle corners{vertices[at].position, vertices[at + 1].position, vertices[at + 2].position};
            const auto distance =
                frontNormal(corners).dot(ray.direction()) < 0 ? rayDistanceToTriangle(ray, corners) : std::nullopt;
            if (distance && std::abs(*distance - entry) < 0.5F + 1e-5F * entry) {
                found.push_back(id);
                break;
            }
        }
    }
    std::ranges::stable_sort(found, {}, [&](NodeId id) { return m_scene[id].bounds.volume(); });
    return found;
}

} // namespace psy
