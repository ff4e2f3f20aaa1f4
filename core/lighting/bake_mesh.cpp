#include "core/lighting/bake_mesh.h"

#include "core/geometry/fragments.h"

#include <meshoptimizer.h>

#include <cmath>

namespace psy {
namespace {

/// The game has to draw them, and a whole retail level has about as many.
constexpr std::size_t addedFaceBudget = 100'000;

/// The corner at which the longest edge starts.
int longestEdge(const Triangle& corners) {
    int longest = 0;
    Vec3((corners[1] - corners[0]).squaredNorm(), (corners[2] - corners[1]).squaredNorm(),
         (corners[0] - corners[2]).squaredNorm())
        .maxCoeff(&longest);
    return longest;
}

/// Halves faces across their longest edges, which keeps them well shaped (Rivara's method).
class FaceDivider {
public:
    explicit FaceDivider(LightMesh& mesh) : m_mesh(mesh), m_points(mesh.positions.size()) {
        const std::size_t count = mesh.positions.size();
        m_pointCount = static_cast<u32>(
            meshopt_generateVertexRemap(m_points.data(), nullptr, count, mesh.positions.data(), count, sizeof(Vec3)));
    }

    void divide(std::span<const u32> faces) {
        m_cuts.clear();
        m_middles.clear();
        m_touched.assign(m_pointCount, 0);
        for (const u32 face : faces) {
            cutLongestEdge(m_mesh.faces[face]);
        }
        for (bool spreading = true; spreading;) {
            spreading = false;
            for (const LightMesh::Face& face : m_mesh.faces) {
                spreading = (cutEdgeOf(face) >= 0 && cutLongestEdge(face)) || spreading;
            }
        }
        for (std::size_t index = 0; index < m_mesh.faces.size(); ++index) {
            for (int edge = cutEdgeOf(m_mesh.faces[index]); edge >= 0; edge = cutEdgeOf(m_mesh.faces[index])) {
                const int longest = longestEdge(m_mesh.triangle(m_mesh.faces[index]));
                halve(index, isCut(m_mesh.faces[index], longest) ? longest : edge);
            }
        }
    }

private:
    static quint64 pairKey(u32 a, u32 b) { return quint64{std::min(a, b)} << 32 | std::max(a, b); }
    std::array<u32, 2> endsOf(const LightMesh::Face& face, int edge) const {
        return {m_points[face.vertices[edge]], m_points[face.vertices[(edge + 1) % 3]]};
    }
    bool isCut(const LightMesh::Face& face, int edge) const {
        const auto [a, b] = endsOf(face, edge);
        return m_touched[a] && m_touched[b] && m_cuts.contains(pairKey(a, b));
    }
    int cutEdgeOf(const LightMesh::Face& face) const {
        return isCut(face, 0) ? 0 : isCut(face, 1) ? 1 : isCut(face, 2) ? 2 : -1;
    }

    bool cutLongestEdge(const LightMesh::Face& face) {
        const int edge = longestEdge(m_mesh.triangle(face));
        if (isCut(face, edge)) {
            return false;
        }
        const auto [a, b] = endsOf(face, edge);
        m_cuts.insert(pairKey(a, b), m_pointCount++);
        m_touched.push_back(0);
        m_touched[a] = m_touched[b] = 1;
        return true;
    }

    void halve(std::size_t index, int edge) {
        LightMesh::Face half = m_mesh.faces[index];
        const u32 a = half.vertices[edge];
        const u32 b = half.vertices[(edge + 1) % 3];
        u32& middle = m_middles[pairKey(a, b)];
        if (middle == 0) {
            middle = static_cast<u32>(m_points.size());
            m_points.push_back(m_cuts.value(pairKey(m_points[a], m_points[b])));
            m_mesh.positions.push_back(Vec3((m_mesh.positions[a] + m_mesh.positions[b]) / 2));
            m_mesh.normals.push_back((m_mesh.normals[a] + m_mesh.normals[b]).normalized());
            m_mesh.midpoints.push_back({a, b, half.surface});
        }
        m_mesh.faces[index].vertices[edge] = middle;
        half.vertices[(edge + 1) % 3] = middle;
        m_mesh.faces.push_back(half);
    }

    LightMesh& m_mesh;
    /// For each vertex, a number that it shares with all others in the same place.
    std::vector<u32> m_points;
    u32 m_pointCount;
    /// The edges to cut in this round, between points and between vertices, and what lies halfway along each.
    QHash<quint64, u32> m_cuts, m_middles;
    /// Whether a point ends a cut edge, which spares most look-ups.
    std::vector<u8> m_touched;
};

/// How badly a face needs dividing: its longest edge if the light inside it departs from what its corners would show,
/// else 0. Corners are probed a little inside, where neighbouring surfaces do not get in the way.
float divisionNeed(const Triangle& corners, const LightTracer& tracer, float detail, float spacing, bool moves) {
    const int edge = longestEdge(corners);
    const float longest = (corners[(edge + 1) % 3] - corners[edge]).norm();
    const float doubleArea = frontNormal(corners).norm();
    if (longest < 1.4F * detail || doubleArea < 0.05F * detail * longest) {
        return 0;
    }
    // A sharp shadow would travel with a mover, so it gets an even, coarse mesh.
    if (moves) {
        return longest > 4 * detail ? longest : 0;
    }
    const Vec3 normal = frontNormal(corners) / doubleArea;
    const Mat3 frame = frameAbout(normal);
    // Soft light changes slowly, so it stops asking for more faces sooner than shadows do.
    const bool seeksSoftLight = longest > 3 * detail;
    const auto probe = [&](const Vec3& position) {
        const Vec3 origin = liftedOff(position, normal);
        const float brightness = std::sqrt(tracer.direct(origin, normal).maxCoeff() + 0.1F);
        return Vec2(brightness / 0.04F, seeksSoftLight ? tracer.enclosure(origin, frame) / 0.15F : 0);
    };
    const Vec3 centre = (corners[0] + corners[1] + corners[2]) / 3;
    Triangle inner, values;
    for (int corner = 0; corner < 3; ++corner) {
        inner[corner] = corners[corner] + (centre - corners[corner]) * (2 / longest);
        values[corner] << probe(inner[corner]), 0;
    }
    const float probes = std::max(doubleArea / 2 / spacing / spacing, std::min(longest / spacing, 256.0F));
    for (u32 index = 1; index <= probes + 1; ++index) {
        const Vec2 expected = pointInTriangle(values, evenPoint(index)).head<2>();
        if ((probe(pointInTriangle(inner, evenPoint(index))) - expected).cwiseAbs().maxCoeff() > 1) {
            return longest;
        }
    }
    return 0;
}

} // namespace

LightMesh::LightMesh(const BakeInputs& from, const LightmapLayout& laidOut) : inputs(from), layout(laidOut) {
    for (u32 index = 0; index < inputs.surfaces.size(); ++index) {
        const BakeInputs::Surface& surface = inputs.surfaces[index];
        const auto first = firstVertices.emplace_back(static_cast<u32>(positions.size()));
        if (!takes(index)) {
            continue;
        }
        const Mat3 normalTurn = surface.world.linear().inverse().transpose();
        const bool mirrored = surface.world.linear().determinant() < 0;
        for (const plb::Vertex& vertex : surface.fragment->vertices) {
            // Adding 0 turns -0 into 0, since welding compares bytes.
            positions.emplace_back((surface.world * vertex.position).array() + 0.0F);
            normals.emplace_back((normalTurn * unpackVector(vertex.packedNormal)).normalized().array() + 0.0F);
        }
        forEachTriangle(*surface.fragment, [&](u32 a, u32 b, u32 c) {
            Face& face =
                faces.emplace_back(Face{{first + a, first + (mirrored ? c : b), first + (mirrored ? b : c)}, index});
            face.fine = !std::isnormal(frontNormal(triangle(face)).squaredNorm());
        });
    }
}

void divideForLight(LightMesh& mesh, const LightTracer& tracer, float detail, const Progress& progress) {
    constexpr int maxRounds = 40;
    constexpr double probeBudget = 200'000;
    double area = 0;
    for (const LightMesh::Face& face : mesh.faces) {
        area += face.fine ? 0 : frontNormal(mesh.triangle(face)).norm() / 2;
    }
    const auto spacing = static_cast<float>(std::max<double>(detail, std::sqrt(area / probeBudget)));
    const std::size_t faceLimit = mesh.faces.size() + addedFaceBudget;
    FaceDivider divider(mesh);
    for (int round = 0; round < maxRounds && mesh.faces.size() + addedFaceBudget / 50 < faceLimit; ++round) {
        std::vector<float> needs(mesh.faces.size());
        const auto judge = [&](std::size_t index) {
            if (LightMesh::Face& face = mesh.faces[index]; !face.fine) {
                needs[index] = divisionNeed(mesh.triangle(face), tracer, detail, spacing, mesh.wayOf(face) != 0);
                face.fine = needs[index] == 0;
            }
        };
        parallelForMany(needs.size(), judge, progress.part(round / (round + 8.0F), (round + 1) / (round + 9.0F)));
        std::vector<u32> coarse;
        for (u32 index = 0; index < needs.size(); ++index) {
            if (needs[index] > 0) {
                coarse.push_back(index);
            }
        }
        if (coarse.empty()) {
            return;
        }
        // A cut takes some neighbours with it, and what is left of the budget goes to the largest faces.
        const std::size_t affordable = (faceLimit - mesh.faces.size()) / 2;
        if (coarse.size() > affordable) {
            std::stable_sort(coarse.begin(), coarse.end(), [&](u32 a, u32 b) { return needs[a] > needs[b]; });
            coarse.resize(affordable);
            round = std::max(round, maxRounds - 2);
        }
        divider.divide(coarse);
    }
}

} // namespace psy
