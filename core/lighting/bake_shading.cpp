#include "core/lighting/bake_mesh.h"

#include <meshoptimizer.h>

#include <cmath>
#include <numeric>

namespace psy {
namespace {

/// Vertices with one position, normal and way, which must get one colour, and the face corners that they make.
struct ShadingPoints {
    explicit ShadingPoints(const LightMesh& mesh) : ofVertex(mesh.positions.size()) {
        struct Key {
            Vec3 position, normal;
            u32 way = 0;
        };
        std::vector<Key> keys;
        keys.reserve(ofVertex.size());
        for (std::size_t vertex = 0; vertex < ofVertex.size(); ++vertex) {
            keys.push_back({mesh.positions[vertex], mesh.normals[vertex]});
        }
        for (const LightMesh::Face& face : mesh.faces) {
            for (const u32 vertex : face.vertices) {
                keys[vertex].way = mesh.wayOf(face);
            }
        }
        count = meshopt_generateVertexRemap(ofVertex.data(), nullptr, keys.size(), keys.data(), keys.size(),
                                            sizeof(keys[0]));
        std::vector<u32> usable;
        ends.resize(count + 1);
        for (u32 face = 0; face < mesh.faces.size(); ++face) {
            if (std::isnormal(frontNormal(mesh.triangle(mesh.faces[face])).squaredNorm())) {
                usable.push_back(face);
                for (const u32 vertex : mesh.faces[face].vertices) {
                    ++ends[ofVertex[vertex] + 1];
                }
            }
        }
        std::partial_sum(ends.begin(), ends.end(), ends.begin());
        corners.resize(ends.back());
        for (const u32 face : usable) {
            for (u32 corner = 0; corner < 3; ++corner) {
                corners[ends[ofVertex[mesh.faces[face].vertices[corner]]]++] = 3 * face + corner;
            }
        }
    }

    /// Each is 3 × face + corner.
    std::span<const u32> cornersOf(std::size_t point) const {
        return {corners.data() + (point == 0 ? 0 : ends[point - 1]), corners.data() + ends[point]};
    }

    std::size_t count;
    std::vector<u32> ofVertex, ends, corners;
};

struct PointLight {
    Radiance direct = Radiance::Zero();
    Radiance soft = Radiance::Zero();
    /// False inside a solid, where a black vertex would darken the faces that reach out of it.
    bool exposed = false;
    /// The share of its rays that get clear of what is right in front of it.
    float openness = 0;
};

/// Gathers light at a few origins on the faces around a point, with a share of the directions from each.
class LightGatherer {
public:
    LightGatherer(const LightMesh& mesh, const LightTracer& tracer, BakeQuality quality, std::size_t pointCount)
        : m_mesh(mesh), m_tracer(tracer), m_reach(0.8F * mesh.inputs.detail) {
        const bool isDraft = quality == BakeQuality::Draft;
        const std::size_t rayBudget = isDraft ? 400'000 : 4'000'000;
        const auto rays =
            static_cast<int>(std::clamp<std::size_t>(rayBudget / (pointCount + 1), isDraft ? 6 : 36, 128));
        m_origins = std::clamp(rays / 4, isDraft ? 2 : 6, 16);
        m_directions = hemisphereDirections(rays / m_origins * m_origins);
    }

    PointLight gather(std::span<const u32> corners) const {
        PointLight sum;
        if (corners.empty()) {
            return sum;
        }
        const std::span<const Affine> places = m_mesh.placesOf(m_mesh.faces[corners.front() / 3]);
        if (places.size() == 1) {
            return gatherAround(corners, places.front());
        }
        // Inside a wall or hard against one it is not seen, so its light there hardly counts.
        float total = 0;
        for (const Affine& place : places) {
            if (const PointLight light = gatherAround(corners, place); light.exposed) {
                const bool isAtRest = &place == &places.front();
                const float weight = (isAtRest ? 3.0F : 1.0F) * (light.openness * light.openness + 1e-3F);
                sum = {sum.direct + light.direct * weight, sum.soft + light.soft * weight, true};
                total += weight;
            }
        }
        return sum.exposed ? PointLight{sum.direct / total, sum.soft / total, true} : sum;
    }

private:
    PointLight gatherAround(std::span<const u32> corners, const Affine& place) const {
        PointLight sum;
        int exposedCount = 0;
        for (int sample = 0; sample < m_origins; ++sample) {
            const PointLight light = gatherAt(corners[sample * corners.size() / m_origins], sample, place);
            if (light.exposed) {
                sum = {sum.direct + light.direct, sum.soft + light.soft, true, sum.openness + light.openness};
                ++exposedCount;
            }
        }
        return {sum.direct / std::max(exposedCount, 1), sum.soft / std::max(exposedCount, 1), sum.exposed,
                sum.openness / m_origins};
    }

    PointLight gatherAt(u32 corner, int sample, const Affine& place) const {
        constexpr float clearance = 50;
        const LightMesh::Face& face = m_mesh.faces[corner / 3];
        Triangle triangle = m_mesh.triangle(face);
        for (Vec3& point : triangle) {
            point = place * point;
        }
        const Vec3 flat = frontNormal(triangle).normalized();
        const Vec3 stored = place.linear() * m_mesh.normals[face.vertices[corner % 3]];
        const Vec3 normal = stored.dot(flat) > 0.1F ? stored : flat;
        const Vec3& position = triangle[corner % 3];
        const Vec2 spread = Vec2(0.25F, 0.1F) + evenPoint(sample).cwiseProduct(Vec2(0.7F, 0.8F));
        const Vec3 across =
            (1 - spread.y()) * triangle[(corner + 1) % 3] + spread.y() * triangle[(corner + 2) % 3] - position;
        const Vec3 origin = liftedOff(position + across * (spread.x() * std::min(0.9F, m_reach / across.norm())), flat);

        const Mat3 frame = frameAbout(normal);
        PointLight light;
        int rays = 0, backs = 0;
        for (std::size_t index = sample; index < m_directions.size(); index += m_origins, ++rays) {
            Vec3 direction = frame * m_directions[index];
            direction -= 2 * std::min(0.0F, direction.dot(flat)) * flat;
            const LightTracer::Seen seen = m_tracer.gather({origin, direction}, normal, static_cast<u32>(index), 0);
            light.soft += seen.light;
            light.openness += seen.distance > clearance ? 1 : 0;
            backs += seen.what == LightTracer::Seen::What::Back ? 1 : 0;
            light.exposed = light.exposed || seen.what == LightTracer::Seen::What::Sky;
        }
        light.soft /= static_cast<float>(rays);
        light.openness /= static_cast<float>(rays);
        light.exposed = light.exposed || 3 * backs < rays;
        if (light.exposed) {
            light.direct = m_tracer.direct(origin, normal, sample + 1);
        }
        return light;
    }

    const LightMesh& m_mesh;
    const LightTracer& m_tracer;
    float m_reach;
    int m_origins;
    std::vector<Vec3> m_directions;
};

/// Gives buried points the light of their exposed neighbours, and evens out the noise in soft light.
std::vector<PointLight> blendedWithNeighbours(const std::vector<PointLight>& lights, const LightMesh& mesh,
                                              const ShadingPoints& points, float detail, const Progress& progress) {
    std::vector<PointLight> blended = lights;
    const auto blend = [&](std::size_t point) {
        const PointLight& own = lights[point];
        float total = own.exposed ? 3 : 0;
        PointLight sum{own.direct * total, own.soft * total};
        for (const u32 corner : points.cornersOf(point)) {
            const auto& vertices = mesh.faces[corner / 3].vertices;
            const u32 here = vertices[corner % 3];
            for (const u32 there : {vertices[(corner + 1) % 3], vertices[(corner + 2) % 3]}) {
                const PointLight& other = lights[points.ofVertex[there]];
                if (other.exposed && (!own.exposed || mesh.normals[here].dot(mesh.normals[there]) > 0.9F)) {
                    const float distanceSquared = (mesh.positions[there] - mesh.positions[here]).squaredNorm();
                    const float weight = 1 / (1 + distanceSquared / (detail * detail));
                    sum = {sum.direct + other.direct * weight, sum.soft + other.soft * weight};
                    total += weight;
                }
            }
        }
        if (total > 0) {
            blended[point] = {own.exposed ? own.direct : Radiance(sum.direct / total), sum.soft / total, true};
        }
    };
    parallelForMany(lights.size(), blend, progress);
    return blended;
}

} // namespace

std::vector<Radiance> lightVertices(const LightMesh& mesh, const LightTracer& tracer, BakeQuality quality,
                                    const Progress& progress) {
    const ShadingPoints points(mesh);
    const LightGatherer gatherer(mesh, tracer, quality, points.count);
    std::vector<PointLight> lights(points.count);
    parallelForMany(
        lights.size(), [&](std::size_t point) { lights[point] = gatherer.gather(points.cornersOf(point)); }, progress);
    for (int pass = 0; pass < 2; ++pass) {
        lights = blendedWithNeighbours(lights, mesh, points, mesh.inputs.detail, progress.silent());
    }
    std::vector<Radiance> result;
    result.reserve(points.ofVertex.size());
    for (const u32 point : points.ofVertex) {
        result.emplace_back(lights[point].direct + lights[point].soft);
    }
    return result;
}

} // namespace psy
