#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/mesh/editing/bevel_cap.h"
#include "core/mesh/editing/patchers.h"

#include <map>
#include <unordered_map>

namespace psy {
namespace {

/// Each corner at a bevelled vertex gives way to a run of points, and each bevelled edge to a strip between two
/// profiles. What these leave open round the vertex is capped. All is worked out for a width of 1, then scaled.
class Beveller {
public:
    /// With no edges, it cuts off the vertices.
    Beveller(MeshPatch& patch, std::vector<EdgeName> edges, const std::vector<VertexId>& vertices, int segments)
        : m_patch(patch), m_topology(patch.topology()), m_mesh(patch.before()), m_edges(std::move(edges)),
          m_segments(segments) {
        for (const VertexId vertex : vertices) {
            for (const u32 corner : m_topology.cornersAt(vertex)) {
                if (!m_runs.contains(corner) && (m_edges.empty() || isBevelled(corner))) {
                    planFan(m_topology.fanAt(corner));
                }
            }
        }
    }

    void build(float width) {
        FaceIndices faces;
        for (const auto& [corner, run] : m_runs) {
            faces.push_back(m_topology.faceOf(corner));
        }
        faces = sortedSet(std::move(faces));
        for (const u32 index : faces) {
            width = safeTravel(movingOutline(index), width);
            m_patch.remove(index);
        }
        m_width = width;
        for (const u32 index : faces) {
            m_patch.replace(m_patch.part(index, outlineAfter(index)));
        }
        for (const EdgeName edge : m_edges) {
            addStrip(edge);
        }
        for (const Gap& gap : m_gaps) {
            addCap(gap);
        }
    }

private:
    /// Places in m_points.
    using Run = std::vector<u32>;
    struct Point {
        VertexId origin;
        Vec3 step;
        /// It is made when first used.
        VertexId vertex = plb::noIndex;
    };
    struct Gap {
        Run rim;
        std::vector<u32> fan;
    };

    bool isBevelled(u32 side) const { return isAmong(m_edges, m_topology.edgeOf(side)); }
    Vec3 normalAt(u32 corner) const { return unitNormal(m_mesh, m_topology.faceOf(corner)); }
    static float angleBetween(const Vec3& a, const Vec3& b) { return std::atan2(a.cross(b).norm(), a.dot(b)); }
    u32 addPoint(VertexId origin, const Vec3& step) {
        m_points.push_back({origin, step});
        return static_cast<u32>(m_points.size() - 1);
    }

    /// How far along a corner's plain edge it is to one unit from its bevelled one. Nothing if that is not on it.
    std::optional<float> slideAt(u32 corner) const {
        const u32 before = m_topology.previous(corner);
        if (isBevelled(corner) == isBevelled(before)) {
            return {};
        }
        const Vec3 out = directionOf(m_topology, corner), back = -directionOf(m_topology, before);
        const float rise =
            isBevelled(corner) ? back.dot(inwardOf(m_topology, corner)) : out.dot(inwardOf(m_topology, before));
        return rise > (out.dot(back) > 0 ? 0.02F : 0.3F) ? std::optional(1 / rise) : std::nullopt;
    }

    /// The point on the plain edge between two corners, one of which may be noIndex.
    u32 pointOnEdge(u32 leaving, u32 arriving) {
        float sum = 0, count = 0;
        for (const u32 corner : {leaving, arriving}) {
            if (const auto slide = corner == plb::noIndex ? std::nullopt : slideAt(corner)) {
                sum += *slide;
                ++count;
            }
        }
        const bool leaves = leaving != plb::noIndex;
        const Vec3 direction =
            leaves ? directionOf(m_topology, leaving) : Vec3(-directionOf(m_topology, m_topology.previous(arriving)));
        return addPoint(m_topology.vertexOf(leaves ? leaving : arriving), direction * (count > 0 ? sum / count : 1));
    }

    /// With both ends. Two that have the same ends are one.
    Run profile(u32 from, u32 to, const Vec3& corner, float turn) {
        if (const auto twin = m_arcs.find({to, from}); twin != m_arcs.end()) {
            return {twin->second.rbegin(), twin->second.rend()};
        }
        Run run{from};
        for (const Vec3& step : arcBetween(m_points[from].step, corner, m_points[to].step, turn, m_segments)) {
            run.push_back(from == to ? from : addPoint(m_points[from].origin, step));
        }
        run.push_back(to);
        return m_arcs[{from, to}] = run;
    }

    /// `first` and `last` are the points on its edges, where those are plain.
    Run runAt(u32 corner, u32 first, u32 last) {
        const VertexId vertex = m_topology.vertexOf(corner);
        const u32 before = m_topology.previous(corner);
        if (first == plb::noIndex && last == plb::noIndex) {
            return {addPoint(vertex, mitreOf(inwardOf(m_topology, before), inwardOf(m_topology, corner)))};
        }
        if (slideAt(corner)) {
            return {std::min(first, last)};
        }
        return {first == plb::noIndex ? addPoint(vertex, inwardOf(m_topology, before)) : first,
                last == plb::noIndex ? addPoint(vertex, inwardOf(m_topology, corner)) : last};
    }

    void planFan(const std::vector<u32>& fan) {
        const std::size_t count = fan.size();
        const bool isClosed = m_topology.opposite(fan.back()) != plb::noIndex;
        if (!isClosed && !(m_topology.isOpen(fan.back()) && m_topology.isOpen(m_topology.previous(fan.front())))) {
            throw Error(Tr::tr(
                "A bevel cannot end where more than two faces share an edge, or where faces look opposite ways."));
        }
        const auto after = [&](std::size_t at) {
            return at + 1 < count || isClosed ? fan[(at + 1) % count] : plb::noIndex;
        };
        Run onEdges{plb::noIndex};
        for (std::size_t at = 0; at < count; ++at) {
            onEdges.push_back(isBevelled(fan[at]) ? plb::noIndex : pointOnEdge(fan[at], after(at)));
        }
        onEdges.front() = isClosed ? onEdges.back() : pointOnEdge(plb::noIndex, fan.front());
        Run corners;
        for (std::size_t at = 0; at < count; ++at) {
            Run run = runAt(fan[at], onEdges[at], onEdges[at + 1]);
            corners.insert(corners.end(), run.begin(), run.end());
            if (m_edges.empty() && count == (isClosed ? 2 : 1)) {
                run =
                    profile(run[0], run[1], Vec3::Zero(), angleBetween(-m_points[run[0]].step, m_points[run[1]].step));
            }
            m_runs[fan[at]] = std::move(run);
        }
        const bool hasGap = sortedSet(std::move(corners)).size() > 2;
        const auto bevelled = std::count_if(fan.begin(), fan.end(), [&](u32 corner) { return isBevelled(corner); });
        for (std::size_t at = 0; at < count; ++at) {
            if (!isBevelled(fan[at])) {
                continue;
            }
            const u32 from = m_runs[fan[at]].back(), to = m_runs[after(at)].front();
            const Vec3 along = directionOf(m_topology, fan[at]);
            const float inset = hasGap && bevelled > 1 ? along.dot(m_points[from].step + m_points[to].step) / 2 : 0;
            const Run& arc = m_profiles[fan[at]] =
                profile(from, to, along * inset, angleBetween(normalAt(fan[at]), normalAt(after(at))));
            // An edge that ends squarely on one face takes its bite out of that.
            if (isClosed && count == 3 && bevelled == 1 && !hasGap) {
                m_runs[fan[(at + 2) % 3]].assign(arc.rbegin(), arc.rend());
            }
        }
        if (hasGap || isClosed) {
            addGap(fan);
        }
    }

    void addGap(const std::vector<u32>& fan) {
        Run rim;
        for (const u32 corner : fan) {
            rim.insert(rim.end(), m_runs[corner].begin(), m_runs[corner].end());
            if (isBevelled(corner)) {
                rim.insert(rim.end(), m_profiles[corner].begin(), m_profiles[corner].end());
            }
        }
        // Where runs and profiles go back along each other, nothing is open.
        CornerLoop walk(rim.size());
        std::transform(rim.rbegin(), rim.rend(), walk.begin(), [](u32 point) { return NewCorner{point, {}}; });
        for (const CornerLoop& loop : simpleLoops(std::move(walk))) {
            Gap& gap = m_gaps.emplace_back(Gap{{}, fan});
            for (const NewCorner& corner : loop) {
                gap.rim.push_back(corner.vertex);
            }
        }
    }

    std::vector<MovingPoint> movingOutline(u32 face) const {
        std::vector<MovingPoint> polygon;
        for (const NewCorner& corner : keptCorners(m_topology, face)) {
            const Vec3& start = m_topology.position(corner.vertex);
            if (const auto run = m_runs.find(corner.mix.corners[0]); run != m_runs.end()) {
                for (const u32 point : run->second) {
                    polygon.push_back({start, m_points[point].step});
                }
            } else {
                polygon.push_back({start, Vec3::Zero()});
            }
        }
        return polygon;
    }

    CornerLoop loopThrough(u32 face, const Run& run) {
        CornerLoop loop;
        for (const u32 number : run) {
            Point& point = m_points[number];
            if (point.vertex == plb::noIndex) {
                point.vertex = m_patch.addVertex(m_topology.position(point.origin) + m_width * point.step);
            }
            loop.push_back(m_patch.cornerIn(face, point.vertex));
        }
        return loop;
    }

    CornerLoop outlineAfter(u32 face) {
        CornerLoop loop;
        for (const NewCorner& corner : keptCorners(m_topology, face)) {
            const auto run = m_runs.find(corner.mix.corners[0]);
            const CornerLoop own = run == m_runs.end() ? CornerLoop{corner} : loopThrough(face, run->second);
            loop.insert(loop.end(), own.begin(), own.end());
        }
        return loop;
    }

    /// What new faces at these corners start from. They look like the first's face.
    NewFace sheetAt(std::span<const u32> corners) const {
        NewFace sheet =
            m_patch.sheet(m_topology.faceOf(corners[0]), m_topology.position(m_topology.vertexOf(corners[0])));
        const auto isSmooth = [&](u32 corner) { return isShadedSmooth(m_mesh, m_topology.faceOf(corner)); };
        if (m_segments > 1 || std::any_of(corners.begin(), corners.end(), isSmooth)) {
            sheet.normals = NewFace::Normals::Smooth;
        }
        sheet.isSelected = true;
        return sheet;
    }

    void addStrip(EdgeName edge) {
        const u32 back = m_topology.opposite(edge);
        const Run &near = m_profiles.at(edge), &far = m_profiles.at(back);
        NewFace face = sheetAt(std::array{edge, back});
        for (int step = 0; step < m_segments; ++step) {
            const int facing = m_segments - step;
            face = m_patch.folded(face,
                                  loopThrough(face.model, {far[facing], near[step], near[step + 1], far[facing - 1]}));
            m_patch.add(face);
        }
    }

    void addCap(const Gap& gap) {
        const NewFace sheet = sheetAt(gap.fan);
        const auto addFace = [&](const Run& run) { m_patch.add(m_patch.folded(sheet, loopThrough(sheet.model, run))); };
        if (m_segments == 1) {
            addFace(gap.rim);
            return;
        }
        const VertexId origin = m_topology.vertexOf(gap.fan.front());
        std::vector<Vec3> rim;
        for (const u32 point : gap.rim) {
            rim.push_back(m_points[point].step);
        }
        std::vector<Ray> tangents;
        for (const u32 corner : m_edges.empty() ? std::vector<u32>() : gap.fan) {
            tangents.emplace_back(m_points[m_runs.at(corner).front()].step, normalAt(corner));
        }
        const BevelCap cap(rim, tangents);
        const int rings = m_edges.empty() ? m_segments - 1 : m_segments / 2;
        const u32 middle = addPoint(origin, cap.towards(rim.front(), 0));
        Run outer = gap.rim;
        for (int ring = rings - 1; ring >= 0; --ring) {
            Run inner;
            for (const Vec3& onRim : rim) {
                const float share = static_cast<float>(ring) / static_cast<float>(rings);
                inner.push_back(ring == 0 ? middle : addPoint(origin, cap.towards(onRim, share)));
            }
            for (std::size_t at = 0; at < rim.size(); ++at) {
                const std::size_t next = (at + 1) % rim.size();
                addFace({outer[at], outer[next], inner[next], inner[at]});
            }
            outer = std::move(inner);
        }
    }

    MeshPatch& m_patch;
    const Topology& m_topology;
    const PolyMesh& m_mesh;
    std::vector<EdgeName> m_edges;
    int m_segments;
    float m_width = 0;
    std::vector<Point> m_points;
    /// By corner: what it gives way to, and the profile at this end of its side.
    std::unordered_map<u32, Run> m_runs, m_profiles;
    std::map<std::pair<u32, u32>, Run> m_arcs;
    std::vector<Gap> m_gaps;
};

} // namespace

void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Bevel& bevel) {
    const Topology& topology = patch.topology();
    if (!(bevel.width > 0)) {
        throw Error(Tr::tr("A bevel needs a width above 0."));
    }
    MeshSelection edges{ElementType::Edge};
    if (selection.type != ElementType::Vertex) {
        edges = converted(topology, selection, ElementType::Edge);
        const auto normalAt = [&](u32 side) { return unitNormal(patch.before(), topology.faceOf(side)); };
        std::erase_if(edges.ids, [&](EdgeName edge) {
            const u32 back = topology.opposite(edge);
            return back == plb::noIndex ||
                   (selection.type == ElementType::Face && normalAt(edge).dot(normalAt(back)) > 0.9999F);
        });
    }
    const std::vector<VertexId> vertices =
        converted(topology, selection.type == ElementType::Vertex ? selection : edges, ElementType::Vertex).ids;
    if (vertices.empty()) {
        throw Error(Tr::tr("Select vertices to bevel, or edges at which two faces meet."));
    }
    const int segments = std::clamp(bevel.segments, 1, mesh_op::Bevel::maxSegments);
    checkTriangleCount(0, 2 * edges.ids.size() * segments);
    Beveller(patch, edges.ids, vertices, segments).build(bevel.width);
}

} // namespace psy
