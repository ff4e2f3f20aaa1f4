#include "core/mesh/editing/knife_path.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/mesh/editing/face_geometry.h"

#include <map>
#include <queue>

namespace psy {
namespace {

/// The place in a face that a point stands for, if it is over the face or at its border.
std::optional<SurfacePoint> placeInFace(const Topology& topology, u32 index, const Vec3& point, float slack) {
    const PolyMesh& mesh = topology.mesh();
    const Face& face = mesh[index];
    for (const Corner& corner : mesh.cornersOf(face)) {
        if ((mesh.positionOf(corner) - point).norm() <= slack) {
            return SurfacePoint{.position = mesh.positionOf(corner), .vertex = corner.vertex};
        }
    }
    for (u32 side = face.firstCorner; side < face.firstCorner + face.cornerCount; ++side) {
        const auto [from, to] = topology.ends(topology.edgeOf(side));
        const Vec3 along = topology.position(to) - topology.position(from);
        const float share = along.dot(point - topology.position(from)) / along.squaredNorm();
        if (const Vec3 nearest = topology.position(from) + share * along;
            share > 0 && share < 1 && (nearest - point).norm() <= slack) {
            return SurfacePoint{.position = nearest, .edge = topology.edgeOf(side), .share = share};
        }
    }
    const auto [triangle, weights] = locateInFace(mesh, index, point);
    const auto [a, b, c] = mesh.triangle(face, triangle);
    if (weights.minCoeff() < -1e-5F || weights.maxCoeff() >= 1) {
        return {};
    }
    return SurfacePoint{.position = a + weights[1] * (b - a) + weights[2] * (c - a), .face = index};
}

std::vector<SurfacePoint> placesOnMesh(const Topology& topology, std::span<const mesh_op::KnifePoint> points) {
    const PolyMesh& mesh = topology.mesh();
    std::vector<SurfacePoint> places(points.size());
    std::vector<float> gaps(points.size(), std::numeric_limits<float>::infinity());
    Box3 around;
    for (const mesh_op::KnifePoint& point : points) {
        around.extend(point.position);
    }
    for (u32 index = 0; index < mesh.faceCount(); ++index) {
        Box3 bounds;
        for (const Corner& corner : mesh.cornersOf(mesh[index])) {
            bounds.extend(mesh.positionOf(corner));
        }
        const float reach = 0.02F * bounds.sizes().maxCoeff();
        if (!(bounds.squaredExteriorDistance(around) <= reach * reach) || !topology.hasFace(index)) {
            continue;
        }
        for (std::size_t at = 0; at < points.size(); ++at) {
            const Vec3& point = points[at].position;
            const float slack = slackIn(bounds);
            const auto place =
                bounds.exteriorDistance(point) <= reach ? placeInFace(topology, index, point, slack) : std::nullopt;
            if (!place) {
                continue;
            }
            // A vertex wins over an edge that is as near, and an edge over a face.
            const float gap = (place->position - point).norm() - slack * (place->vertex != plb::noIndex ? 2
                                                                          : place->edge != plb::noIndex ? 1
                                                                                                        : 0);
            if (gap < gaps[at] && gap <= reach) {
                gaps[at] = gap;
                places[at] = *place;
            }
        }
    }
    if (std::any_of(gaps.begin(), gaps.end(), [](float gap) { return std::isinf(gap); })) {
        throw Error(Tr::tr("Each point of the knife must be on the mesh."));
    }
    return places;
}

FaceIndices facesAtPlace(const Topology& topology, const SurfacePoint& place) {
    if (place.face != plb::noIndex) {
        return {place.face};
    }
    return place.edge != plb::noIndex ? topology.facesAlong(place.edge) : topology.facesAt(place.vertex);
}

/// The shortest way between two places along the line in which a plane through them meets the mesh.
class SectionWalk {
public:
    SectionWalk(const Topology& topology, const SurfacePoint& from, const SurfacePoint& to, const Vec3& view)
        : m_topology(topology), m_ends{from, to}, m_endFaces{facesAtPlace(topology, from), facesAtPlace(topology, to)},
          m_slack(slackIn(Box3(from.position).extend(to.position))) {
        const Vec3 along = (to.position - from.position).normalized();
        FaceIndices shared;
        std::set_intersection(m_endFaces[0].begin(), m_endFaces[0].end(), m_endFaces[1].begin(), m_endFaces[1].end(),
                              std::back_inserter(shared));
        const Vec3 first = facing(m_endFaces[0]);
        for (const Vec3& sight :
             {facing(shared), view.normalized(), Vec3(first + facing(m_endFaces[1])), first, along.unitOrthogonal()}) {
            if (along.cross(sight).norm() > 0.01F) {
                m_normal = along.cross(sight).normalized();
                break;
            }
        }
    }

    void walk(std::vector<KnifeStroke>& strokes) const {
        struct Arrival {
            float distance;
            KnifeStroke stroke;
            Name last;
        };
        using Entry = std::pair<float, Name>;
        std::map<Name, Arrival> arrivals{{start, {0, {0, m_ends[0], m_ends[0]}, start}}};
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        for (open.emplace(0, start); !open.empty() && open.top().second != goal;) {
            const auto [distance, name] = open.top();
            open.pop();
            const SurfacePoint here = arrivals.at(name).stroke.to;
            for (const u32 face : facesAtPlace(m_topology, here)) {
                for (const auto& [other, there] : neighboursIn(face, name)) {
                    const float further = distance + (there.position - here.position).norm();
                    if (const auto known = arrivals.find(other);
                        known == arrivals.end() || further < known->second.distance) {
                        arrivals.insert_or_assign(other, Arrival{further, {face, here, there}, name});
                        open.emplace(further, other);
                    }
                }
            }
        }
        if (open.empty()) {
            throw Error(Tr::tr("The knife finds no way over the faces from one of its points to the next."));
        }
        const auto first = std::ssize(strokes);
        for (Name name = goal; name != start; name = arrivals.at(name).last) {
            strokes.push_back(arrivals.at(name).stroke);
        }
        std::reverse(strokes.begin() + first, strokes.end());
    }

private:
    /// A vertex and noIndex, or noIndex and an edge.
    using Name = std::pair<u32, u32>;
    using Stop = std::pair<Name, SurfacePoint>;
    static constexpr Name start{0, 0}, goal{0, 1};

    Vec3 facing(const FaceIndices& faces) const {
        Vec3 sum = Vec3::Zero();
        for (const u32 face : faces) {
            sum += unitNormal(m_topology.mesh(), face);
        }
        return sum.normalized();
    }

    float heightOf(VertexId vertex) const {
        const float height = m_normal.dot(m_topology.position(vertex) - m_ends[0].position);
        return std::abs(height) <= m_slack ? 0 : height;
    }

    std::vector<Stop> stopsIn(u32 index) const {
        const Face& face = m_topology.mesh()[index];
        std::vector<Stop> stops;
        for (u32 side = face.firstCorner; side < face.firstCorner + face.cornerCount; ++side) {
            const VertexId vertex = m_topology.vertexOf(side);
            const EdgeName edge = m_topology.edgeOf(side);
            const auto [from, to] = m_topology.ends(edge);
            if (heightOf(vertex) == 0 && vertex != m_ends[0].vertex && vertex != m_ends[1].vertex) {
                stops.push_back({{vertex, plb::noIndex}, {.position = m_topology.position(vertex), .vertex = vertex}});
            } else if (heightOf(from) * heightOf(to) < 0 && edge != m_ends[0].edge && edge != m_ends[1].edge) {
                const float share = heightOf(from) / (heightOf(from) - heightOf(to));
                const Vec3 position =
                    m_topology.position(from) + share * (m_topology.position(to) - m_topology.position(from));
                stops.push_back({{plb::noIndex, edge}, {.position = position, .edge = edge, .share = share}});
            }
        }
        for (std::size_t end = 0; end < 2; ++end) {
            if (isAmong(m_endFaces[end], index)) {
                stops.emplace_back(end == 0 ? start : goal, m_ends[end]);
            }
        }
        return stops;
    }

    /// The stops on either side of one, if the face lies between.
    std::vector<Stop> neighboursIn(u32 face, const Name& name) const {
        const Vec3 along = m_normal.cross(unitNormal(m_topology.mesh(), face));
        std::vector<Stop> stops = along.norm() > 1e-3F ? stopsIn(face) : std::vector<Stop>(), neighbours;
        const auto distanceOf = [&](const Stop& stop) { return along.dot(stop.second.position - m_ends[0].position); };
        std::stable_sort(stops.begin(), stops.end(),
                         [&](const Stop& a, const Stop& b) { return distanceOf(a) < distanceOf(b); });
        for (std::size_t at = 1; at < stops.size(); ++at) {
            const Stop &a = stops[at - 1], &b = stops[at];
            const Vec3 middle = (a.second.position + b.second.position) / 2;
            if ((a.first == name || b.first == name) &&
                locateInFace(m_topology.mesh(), face, middle).weights.minCoeff() > -1e-3F) {
                neighbours.push_back(a.first == name ? b : a);
            }
        }
        return neighbours;
    }

    const Topology& m_topology;
    std::array<SurfacePoint, 2> m_ends;
    std::array<FaceIndices, 2> m_endFaces;
    float m_slack;
    Vec3 m_normal = Vec3::Zero();
};

} // namespace

float slackIn(const Box3& bounds) {
    return 1e-4F * bounds.sizes().norm() + 5e-7F * bounds.center().norm();
}

std::vector<KnifeStroke> knifeStrokes(const Topology& topology, const mesh_op::Knife& knife) {
    if (std::ssize(knife.points) > mesh_op::Knife::maxPoints) {
        throw Error(Tr::tr("One cut of the knife can have at most %1 points.").arg(mesh_op::Knife::maxPoints));
    }
    const std::vector<SurfacePoint> places = placesOnMesh(topology, knife.points);
    std::vector<KnifeStroke> strokes;
    for (std::size_t at = 1; at < places.size(); ++at) {
        if (places[at - 1].position != places[at].position) {
            SectionWalk(topology, places[at - 1], places[at], knife.points[at].view).walk(strokes);
        }
    }
    return strokes;
}

std::vector<Segment> knifeLines(const Topology& topology, const mesh_op::Knife& knife) {
    std::vector<Segment> lines;
    try {
        for (const KnifeStroke& stroke : knifeStrokes(topology, knife)) {
            lines.push_back({stroke.from.position, stroke.to.position});
        }
    } catch (const Error&) {
        return {};
    }
    return lines;
}

} // namespace psy
