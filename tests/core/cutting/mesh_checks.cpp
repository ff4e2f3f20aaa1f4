#include "tests/core/cutting/mesh_checks.h"

#include "core/mesh/face_queries.h"

#include <algorithm>
#include <map>

namespace psy::test::cuts {
namespace {

Exact exactNormal(const Triangle& corners) {
    const Exact first = corners[0].cast<double>();
    return (corners[2].cast<double>() - first).cross(corners[1].cast<double>() - first);
}

double widthOf(const Triangle& corners) {
    const auto& [a, b, c] = corners;
    return exactNormal(corners).norm() / std::max({(a - b).norm(), (b - c).norm(), (c - a).norm()});
}

QString arrayFlawOf(const PolyMesh& mesh) {
    std::map<std::pair<u32, u32>, VertexId> vertexOfWedge;
    FaceId nextId = 0;
    for (const Face& face : *mesh.faces) {
        if (face.id < std::exchange(nextId, face.idAfter()) || nextId > mesh.nextFaceId) {
            return "ids out of order";
        }
        const Geometry& wedges = *mesh.wedges[face.slot];
        std::map<EdgeId, int> edges;
        for (u32 at = 0; at < face.cornerCount; ++at) {
            const Corner& corner = mesh.cornersOf(face)[at];
            if (corner.wedge >= wedges.normals.size() ||
                vertexOfWedge.try_emplace({face.slot, corner.wedge}, corner.vertex).first->second != corner.vertex) {
                return "a wedge that is missing or is at two vertices";
            }
            ++edges[{at, (at + 1) % face.cornerCount}];
        }
        for (const CornerTriple& triple : mesh.trianglesOf(face)) {
            for (u32 at = 0; at < 3; ++at) {
                ++edges[{triple[(at + 1) % 3], triple[at]}];
            }
        }
        if (std::ranges::any_of(edges, [&](auto edge) {
                return !edges.contains({edge.first.second, edge.first.first});
            })) {
            return "a face whose triangles do not fill it";
        }
    }
    return {};
}

/// The triangles that run along an edge.
struct Along {
    int count = 0;
    Exact normal = Exact::Zero();
};

/// A vertex that lies on a crease and is joined to one of its ends.
QString junctionOf(const PolyMesh& mesh, const std::map<EdgeId, Along>& edges, float nearest) {
    for (const auto& [edge, own] : edges) {
        if (own.normal.dot(edges.at({edge.second, edge.first}).normal) > 0.999) {
            continue;
        }
        const Exact from = (*mesh.positions)[edge.first].cast<double>();
        const Exact along = (*mesh.positions)[edge.second].cast<double>() - from;
        for (auto other = edges.lower_bound({edge.first, 0}); other != edges.end() && other->first.first == edge.first;
             ++other) {
            const Exact step = (*mesh.positions)[other->first.second].cast<double>() - from;
            if (other->first != edge && step.dot(along) > 0 && step.norm() <= along.norm() &&
                step.cross(along).norm() < nearest * along.norm()) {
                return placeText("a T-junction", (*mesh.positions)[other->first.second]);
            }
        }
    }
    return {};
}

} // namespace

std::vector<Triangle> allTrianglesOf(const PolyMesh& mesh) {
    return placesOf(mesh, trianglesIn(mesh, anySlot));
}

std::vector<std::pair<double, int>> passagesOf(std::span<const Triangle> triangles, const Exact& from,
                                               const Exact& way) {
    std::vector<std::pair<double, int>> passages;
    for (const Triangle& corners : triangles) {
        const Exact a = corners[0].cast<double>() - from, b = corners[1].cast<double>() - from;
        const Exact c = corners[2].cast<double>() - from;
        const Exact turns(a.cross(b).dot(way), b.cross(c).dot(way), c.cross(a).dot(way));
        if (turns.minCoeff() > 0 || turns.maxCoeff() < 0) {
            passages.emplace_back(a.cross(b).dot(c) / turns.sum(), turns.sum() > 0 ? 1 : -1);
        }
    }
    std::ranges::sort(passages);
    return passages;
}

int depthAt(std::span<const Triangle> triangles, const Exact& point) {
    int depth = 0;
    for (const auto& [where, direction] : passagesOf(triangles, point, {0.31, 0.57, 0.76})) {
        depth += where < 0 ? direction : 0;
    }
    return depth;
}

QString placeText(const char* what, const Vec3& point) {
    return QString("%1 at %2 %3 %4")
        .arg(what)
        .arg(point.x(), 0, 'f', 3)
        .arg(point.y(), 0, 'f', 3)
        .arg(point.z(), 0, 'f', 3);
}

double volumeInside(const PolyMesh& mesh) {
    const std::vector<Triangle> triangles = allTrianglesOf(mesh);
    double sum = 0;
    for (const Triangle& corners : triangles) {
        sum += exactNormal(corners).dot(corners[0].cast<double>() - triangles[0][0].cast<double>());
    }
    return sum / 6;
}

double areaOfMesh(const PolyMesh& mesh) {
    double sum = 0;
    for (const Triangle& corners : allTrianglesOf(mesh)) {
        sum += exactNormal(corners).norm();
    }
    return sum / 2;
}

QString sliverOf(const PolyMesh& mesh, float thinnest) {
    for (const Triangle& corners : allTrianglesOf(mesh)) {
        if (!(widthOf(corners) >= thinnest)) {
            return placeText("a sliver", corners[0]);
        }
    }
    return {};
}

QString flawOf(const PolyMesh& mesh, float thinnest) {
    std::map<EdgeId, Along> edges;
    for (const auto& [face, number] : trianglesIn(mesh, anySlot)) {
        const auto corners = mesh.triangleCorners(mesh[face], number);
        for (int at = 0; at < 3; ++at) {
            Along& along = edges[{corners[at].vertex, corners[(at + 1) % 3].vertex}];
            along = {along.count + 1, exactNormal(mesh.triangle(mesh[face], number)).normalized()};
        }
    }
    for (const auto& [edge, own] : edges) {
        if (const auto opposite = edges.find({edge.second, edge.first});
            opposite == edges.end() || opposite->second.count != own.count) {
            return placeText("a crack", (*mesh.positions)[edge.first]);
        }
    }
    const std::vector<Triangle> triangles = allTrianglesOf(mesh);
    std::vector<Box3> boxes(triangles.size());
    std::ranges::transform(triangles, boxes.begin(), [](const Triangle& corners) {
        return Box3(corners[0]).extend(corners[1]).extend(corners[2]);
    });
    for (const Triangle& corners : triangles) {
        const auto& [a, b, c] = corners;
        const Exact normal = exactNormal(corners);

        // Any wedge is thin near its edges, so a skin is what is thin at all three corners and in the middle.
        const Exact middle = (a.cast<double>() + b.cast<double>() + c.cast<double>()) / 3;
        const auto isThinAt = [&](const Vec3& corner) {
            const Exact point = corner.cast<double>() * 0.83 + middle * 0.17;
            const Box3 around(point.cast<float>().array() - 1, point.cast<float>().array() + 1);
            std::vector<Triangle> close;
            for (std::size_t at = 0; at < triangles.size(); ++at) {
                if (boxes[at].intersects(around)) {
                    close.push_back(triangles[at]);
                }
            }
            return std::ranges::any_of(passagesOf(close, point, normal.normalized()), [&](const auto& passage) {
                return passage.second > 0 && std::abs(passage.first) < thinnest;
            });
        };
        if (widthOf(corners) > 1 && isThinAt(middle.cast<float>()) && std::ranges::all_of(corners, isThinAt)) {
            return placeText("a skin", middle.cast<float>());
        }
    }
    return sliverOf(mesh, thinnest) + arrayFlawOf(mesh) + junctionOf(mesh, edges, thinnest);
}

} // namespace psy::test::cuts
