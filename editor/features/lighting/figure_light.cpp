#include "editor/features/lighting/figure_light.h"

#include "core/collision/walker.h"
#include "editor/features/lighting/bake_keeper.h"

namespace psy {

bool FigureLight::follow() {
    if (m_document.state<BakeKeeper>().shownBake() && !std::exchange(m_hasStarted, true)) {
        m_tracing.start([level = m_document.committed()](
                            const Progress& progress) { return std::make_shared<const LightProbe>(level, progress); },
                        [this](const std::shared_ptr<const LightProbe>& probe) {
                            m_probe = probe;
                            m_hasNews = true;
                        });
    }
    return std::exchange(m_hasNews, false);
}

void FigureLight::stop() {
    m_tracing.cancel();
    m_probe = nullptr;
    m_hasStarted = m_hasNews = false;
}

Overlay FigureLight::lit(Overlay figure) const {
    // So that the player can find him in the dark.
    constexpr float dimmest = 0.12F;
    for (OverlayItem& item : figure) {
        if (!m_probe || !std::exchange(item.shaded, false)) {
            continue;
        }
        const Vec3 chest = item.world.translation() + Vec3::UnitY() * raz::height / 2;
        std::array<Radiance, 6> sides;
        for (int side = 0; side < 6; ++side) {
            sides[side] = m_probe->at(chest, item.world.linear().col(side / 2) * (side % 2 == 0 ? 1 : -1));
        }
        std::vector<OverlayMesh::Vertex>& vertices = item.mesh.edit().triangles;
        for (std::size_t at = 0; at + 2 < vertices.size(); at += 3) {
            const Vec3 normal =
                frontNormal({vertices[at].position, vertices[at + 1].position, vertices[at + 2].position}).normalized();
            Radiance light = Radiance::Zero();
            for (int axis = 0; axis < 3; ++axis) {
                light += sides[2 * axis + (normal[axis] < 0 ? 1 : 0)] * normal[axis] * normal[axis];
            }
            const Vec3 factor = displayedLight(light).cwiseMax(dimmest);
            for (OverlayMesh::Vertex& vertex : std::span(vertices).subspan(at, 3)) {
                Rgba& colour = vertex.colour;
                const Eigen::Vector3<u8> shown =
                    factor.cwiseProduct(Vec3(colour.r, colour.g, colour.b)).cwiseMin(255.0F).cast<u8>();
                colour = {shown.x(), shown.y(), shown.z(), colour.a};
            }
        }
    }
    return figure;
}

} // namespace psy
