#include "core/lighting/bake_scene.h"

#include "core/geometry/fragments.h"
#include "core/lighting/sampling.h"

#include <QVarLengthArray>
#include <cmath>

namespace psy {

BakeScene::BakeScene(const BakeInputs& from, const LightmapLayout& layout, const Progress& progress)
    : inputs(from), colours(from, progress.silent()) {
    const auto addCasters = [&](bool cutOuts) {
        for (u32 index = 0; index < inputs.surfaces.size(); ++index) {
            if (inputs.surfaces[index].casts && inputs.surfaces[index].isCutOut == cutOuts) {
                const bool isLaidOut = index < layout.surfaces.size() && layout.surfaces[index].isLightmapped();
                addSurface(index, isLaidOut ? &layout.surfaces[index] : nullptr);
            }
        }
    };
    addCasters(false);
    progress.report(0.2F);
    m_solidCount = static_cast<u32>(m_faces.size());
    m_solids.emplace(m_positions, m_indices, RayScene::Use::ManyRays);
    m_twins = std::vector<std::atomic<Twin>>(m_solidCount);
    addCasters(true);
    if (m_faces.size() > m_solidCount) {
        m_cutOuts.emplace(m_positions, std::span(m_indices).subspan(std::size_t{3} * m_solidCount),
                          RayScene::Use::ManyRays);
    }
}

void BakeScene::addSurface(u32 index, const LightmapLayout::Surface* laidOut) {
    const BakeInputs::Surface& surface = inputs.surfaces[index];
    const auto first = static_cast<u32>(m_positions.size());
    const float side = surface.world.linear().determinant() < 0 ? -1 : 1;
    const auto addFace = [&](u32 a, u32 b, u32 c, u32 inLayout = plb::noIndex) {
        const Vec3 normal = frontNormal({m_positions[first + a], m_positions[first + b], m_positions[first + c]});
        if (std::isnormal(normal.squaredNorm())) {
            m_indices.insert(m_indices.end(), {first + a, first + b, first + c});
            m_faces.push_back({(normal * side).normalized(), normal.norm(), index, inLayout});
        }
    };
    if (!laidOut) {
        for (std::size_t vertex = 0; vertex < surface.fragment->vertices.size(); ++vertex) {
            m_positions.push_back(surface.world * surface.fragment->vertices[vertex].position);
            if (inputs.hasLightmaps) {
                m_uvs.push_back(textureUvAt(*surface.fragment, vertex));
            }
        }
        forEachTriangle(*surface.fragment, addFace);
        return;
    }
    const Geometry& geometry = laidOut->geometry;
    for (std::size_t vertex = 0; vertex < geometry.positions.size(); ++vertex) {
        m_positions.push_back(surface.world * geometry.positions[vertex]);
        m_uvs.push_back(geometry.uvSets.empty() ? Vec2::Zero() : geometry.uvSets[0][vertex]);
    }
    for (u32 face = 0; face < geometry.triangleCount(); ++face) {
        const u32* corners = &geometry.indices[std::size_t{3} * face];
        addFace(corners[0], corners[1], corners[2], face);
    }
}

Triangle BakeScene::cornersOf(std::size_t face) const {
    return {m_positions[m_indices[3 * face]], m_positions[m_indices[3 * face + 1]],
            m_positions[m_indices[3 * face + 2]]};
}

Vec2 BakeScene::uvAt(u32 face, const Vec2& weights) const {
    const u32* corners = &m_indices[std::size_t{3} * face];
    return m_uvs.empty() ? Vec2::Zero() : blendOf(m_uvs[corners[0]], m_uvs[corners[1]], m_uvs[corners[2]], weights);
}

Radiance BakeScene::colourAt(u32 face, const Vec2& weights) const {
    return colours.at(m_faces[face].surface, uvAt(face, weights));
}

bool BakeScene::hasTwin(u32 face) const {
    Twin twin = m_twins[face].load(std::memory_order_relaxed);
    if (twin == Twin::Unknown) {
        const Triangle corners = cornersOf(face);
        const Vec3 centre = (corners[0] + corners[1] + corners[2]) / 3;
        const Vec3 behind = liftedOff(centre, -m_faces[face].normal);
        const auto hit = m_solids->nearest({behind, centre - behind}, 0, 2);
        twin = hit && hit->face != face ? Twin::Some : Twin::None;
        m_twins[face].store(twin, std::memory_order_relaxed);
    }
    return twin == Twin::Some;
}

std::optional<BakeScene::Hit> BakeScene::nearestCutOut(const Ray& ray, float to) const {
    return m_cutOuts->nearestWhere(ray, to, [this](const Hit& hit) {
        const u32 face = hit.face + m_solidCount;
        return !colours.isClearAt(m_faces[face].surface, uvAt(face, hit.weights));
    });
}

std::optional<BakeScene::Hit> BakeScene::nearest(const Ray& ray, float to) const {
    auto hit = m_solids->nearestOfEither(ray, to);
    if (hit && m_faces[hit->face].normal.dot(ray.direction()) > 0 && hasTwin(hit->face)) {
        hit = m_solids->nearest(ray, 0, to);
    }
    if (auto cutOut = m_cutOuts ? nearestCutOut(ray, hit ? hit->distance : to) : std::nullopt) {
        cutOut->face += m_solidCount;
        return cutOut;
    }
    return hit;
}

bool BakeScene::leavesSolid(const Ray& ray) const {
    constexpr qsizetype mostFaces = 64;
    QVarLengthArray<u32, mostFaces> met;
    const auto tooMany = m_solids->nearestWhere(ray, endless, [&](const Hit& hit) {
        if (met.size() < mostFaces && !met.contains(hit.face)) {
            met.push_back(hit.face);
        }
        return met.size() == mostFaces;
    });
    const auto isBack = [&](u32 face) { return m_faces[face].normal.dot(ray.direction()) > 0; };
    return !tooMany && 2 * std::ranges::count_if(met, isBack) > met.size();
}

bool BakeScene::isShadowed(const Ray& ray, float to) const {
    return m_solids->isBlocked(ray, to) || (m_cutOuts && nearestCutOut(ray, to));
}

} // namespace psy
