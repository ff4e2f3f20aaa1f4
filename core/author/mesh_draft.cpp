#include "core/author/mesh_draft.h"

#include "core/geometry/fragments.h"
#include "core/geometry/ray_scene.h"
#include "core/level/collision_edits.h"

#include <map>
#include <numeric>

namespace psy {
namespace {

/// Tells whether a triangle of other geometry lies on the faces and looks the same way.
class FaceCover {
public:
    explicit FaceCover(const FaceSet& faces) : m_faces(faces), m_triangles(faces.triangles()), m_near(faces.bounds()) {
        m_near = {m_near.min().array() - gap, m_near.max().array() + gap};
    }

    bool isNear(const Box3& box) const { return m_near.intersects(box); }

    bool covers(const Triangle& corners) {
        const Vec3 centre = (corners[0] + corners[1] + corners[2]) / 3;
        if (!m_near.contains(centre)) {
            return false;
        }
        if (m_faces.contains(corners)) {
            return true;
        }
        const Vec3 normal = frontNormal(corners).normalized();
        return std::all_of(corners.begin(), corners.end(), [&](const Vec3& corner) {
            const auto hit = scene().nearest({0.8F * corner + 0.2F * centre + gap * normal, -normal}, 0, 2 * gap);
            return hit && frontNormal(m_triangles[hit->face]).normalized().dot(normal) > 0.99F;
        });
    }

private:
    static constexpr float gap = 0.5F;

    const RayScene& scene() {
        if (!m_scene) {
            std::vector<u32> indices(3 * m_triangles.size());
            std::iota(indices.begin(), indices.end(), 0);
            m_scene.emplace(std::span(m_triangles.front().data(), indices.size()), indices, RayScene::Use::FewRays);
        }
        return *m_scene;
    }

    const FaceSet& m_faces;
    std::vector<Triangle> m_triangles;
    Box3 m_near;
    std::optional<RayScene> m_scene;
};

void chooseFaces(DraftPart& part, const std::function<bool(const Triangle&)>& isChosen) {
    for (u32 face = 0; face < part.geometry.triangleCount(); ++face) {
        (isChosen(part.geometry.triangle(face)) ? part.chosen : part.others).push_back(face);
    }
}

} // namespace

DraftParts takeChosen(DraftParts& parts) {
    DraftParts taken;
    for (DraftPart& part : parts) {
        if (part.chosen.empty()) {
            continue;
        }
        taken.push_back({pickFaces(part.geometry, part.chosen), {}, {}, part.source, part.mapping, part.surface, true});
        part.geometry = pickFaces(part.geometry, part.others);
        part.changed = true;
        if (part.others.empty()) {
            part.source.reset();
        }
        part.chosen.clear();
        part.others.clear();
    }
    return taken;
}

DraftParts draftFragments(const Node& mesh, const FaceSet& faces) {
    FaceCover cover(faces);
    const std::vector<UvMapping> mappings = uvMappings(mesh);
    DraftParts parts;
    for (const auto& fragment : mesh.mesh()->fragments) {
        DraftPart part{.source = fragment, .mapping = mappings[parts.size()]};
        if (cover.isNear(boundsOf(fragment->vertices))) {
            part.geometry = unpackFragment(*fragment);
            chooseFaces(part, [&](const Triangle& corners) {
                return fragment->isNearestLod() ? faces.contains(corners) : cover.covers(corners);
            });
        }
        parts.push_back(std::move(part));
    }
    return parts;
}

void storeFragments(Node& mesh, const DraftParts& parts) {
    Fragments fragments;
    std::vector<UvMapping> mappings;
    for (const DraftPart& part : parts) {
        if (!part.changed) {
            fragments.push_back(*part.source);
        } else if (part.source) {
            for (auto& packed : packFragments(part.geometry, (*part.source)->material, (*part.source)->lod)) {
                packed.edit().modelFlags = (*part.source)->modelFlags;
                fragments.push_back(std::move(packed));
            }
        }
        mappings.resize(fragments.size(), part.mapping);
    }
    mesh.mesh()->fragments = std::move(fragments);
    storeUvMappings(mesh, mappings);
}

DraftParts draftCollision(const Level& level, NodeId mesh, const FaceSet& faces) {
    CollisionSoup soup = collisionSoup(level, mesh);
    Geometry all{.positions = std::move(soup.vertices)};
    std::map<u32, std::vector<u32>> facesBySurface;
    for (const auto& [corners, surface] : soup.faces) {
        facesBySurface[surface].push_back(static_cast<u32>(all.triangleCount()));
        all.indices.insert(all.indices.end(), corners.begin(), corners.end());
    }
    FaceCover cover(faces);
    DraftParts parts;
    for (const auto& [surface, own] : facesBySurface) {
        parts.push_back({.geometry = pickFaces(all, own), .surface = surface});
        chooseFaces(parts.back(), [&](const Triangle& corners) { return cover.covers(corners); });
    }
    return parts;
}

void storeCollision(Level& level, NodeId mesh, const DraftParts& parts, const Progress& progress) {
    if (std::none_of(parts.begin(), parts.end(), [](const DraftPart& part) { return part.changed; })) {
        return;
    }
    const auto soupOf = [&](const Node&) {
        CollisionSoup soup;
        for (const DraftPart& part : parts) {
            const auto first = static_cast<u32>(soup.vertices.size());
            const std::vector<u32>& indices = part.geometry.indices;
            soup.vertices.insert(soup.vertices.end(), part.geometry.positions.begin(), part.geometry.positions.end());
            for (std::size_t at = 0; at < indices.size(); at += 3) {
                soup.faces.push_back(
                    {{first + indices[at], first + indices[at + 1], first + indices[at + 2]}, part.surface});
            }
        }
        return soup;
    };
    setCollision(level, std::array{mesh}, soupOf, progress);
}

} // namespace psy
