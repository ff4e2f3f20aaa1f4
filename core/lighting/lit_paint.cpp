#include "core/lighting/lit_paint.h"

#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/lighting/bake_inputs.h"

namespace psy {
namespace {

/// Takes away the colours, but not their alpha, and the lightmaps.
void removeOwnLighting(Level& level, NodeId id, const Box3& bounds) {
    const Dab allOver{.centre = bounds.center(), .normal = Vec3::Zero(), .radius = bounds.diagonal().norm() + 1};
    PaintStroke(level, id, {.colour = Vec3::Ones()}).apply(level, std::array{allOver});
    for (auto& fragment : level.edit(id).mesh()->fragments) {
        if (fragment->material.has(plb::material_flag::lightmap)) {
            plb::Material& material = fragment.edit().material;
            material.flags &= ~plb::material_flag::lightmap;
            material.lightmap = material.secondLightmap = plb::noIndex;
        }
    }
}

} // namespace

MeshesStroke::MeshesStroke(const Level& level, const NodeIds& meshes, const Paint& paint)
    : m_start(level), m_paint(paint) {
    for (const NodeId id : meshes) {
        m_meshes.push_back({id, transformedBox(worldTransform(level, id), level[id].extent)});
    }
}

/// Colours that are there to be seen, as they are while the level is not baked, are never taken away.
bool MeshesStroke::hasColoursReplaced(NodeId id) {
    using Bake = MeshLighting::Bake;
    const Bake asked = m_start[id].components.get<MeshLighting>().bake;
    if (hasOwnLighting(*m_start[id].mesh())) {
        return asked == Bake::ReplaceColours && m_start.components.get<Lighting>().enabled;
    }
    if (asked == Bake::Automatic && !m_rigidMeshes) {
        m_rigidMeshes = staticMeshes(m_start) + actorMeshes(m_start);
    }
    return asked == Bake::ReplaceColours || (asked == Bake::Automatic && m_rigidMeshes->contains(id));
}

void MeshesStroke::prepare(Mesh& mesh) {
    Level start = m_start;
    if (m_paint.colour && hasColoursReplaced(mesh.id)) {
        mesh.losesColours = hasOwnLighting(*start[mesh.id].mesh());
        if (mesh.losesColours) {
            removeOwnLighting(start, mesh.id, mesh.bounds);
        }
        auto settings = start[mesh.id].components.get<MeshLighting>();
        settings.bake = MeshLighting::Bake::MultiplyColours;
        start.edit(mesh.id).components.set(settings);
        mesh.primed = start[mesh.id];
    }
    mesh.stroke.emplace(start, mesh.id, m_paint);
}

void MeshesStroke::apply(Level& level, std::span<const Dab> dabs) {
    for (Mesh& mesh : m_meshes) {
        const auto reaches = [&](const Dab& dab) { return mesh.bounds.exteriorDistance(dab.centre) < dab.radius; };
        if (std::ranges::none_of(dabs, reaches)) {
            continue;
        }
        if (!mesh.stroke) {
            prepare(mesh);
        }
        if (mesh.isPainted || !mesh.primed) {
            mesh.isPainted = mesh.stroke->apply(level, dabs) || mesh.isPainted;
            continue;
        }
        Level tried = level;
        tried.edit(mesh.id) = *mesh.primed;
        if (mesh.stroke->apply(tried, dabs)) {
            level = std::move(tried);
            mesh.isPainted = true;
            if (mesh.losesColours) {
                m_notes.append(Tr::tr("The bake was replacing the colours of '%1'. They have made way for the paint, "
                                      "which it now lights.")
                                   .arg(level[mesh.id].name()));
            }
        }
    }
}

bool MeshesStroke::hasPainted() const {
    return std::ranges::any_of(m_meshes, &Mesh::isPainted);
}

} // namespace psy
