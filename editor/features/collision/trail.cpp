#include "editor/features/collision/trail.h"

#include "editor/features/collision/palette.h"

namespace psy {

void Trail::clear() {
    m_mesh = {};
    m_airborneFrom = 0;
    show();
}

void Trail::jumpTo(const Vec3& feet) {
    m_end = feet;
    m_airborneFrom = m_mesh.lines.size();
}

void Trail::extend(const Walker& raz) {
    constexpr float spacing = 20;
    const Vec3 lift = 6 * Vec3::UnitY();
    const bool hasLanded = raz.ground() && m_airborneFrom < m_mesh.lines.size();
    if ((raz.feet() - m_end).norm() >= spacing || hasLanded) {
        m_mesh.addLine(std::exchange(m_end, raz.feet()) + lift, raz.feet() + lift,
                       raz.ground() ? trailOnGround : trailInAir);
        m_airborneFrom = raz.ground() ? m_mesh.lines.size() : m_airborneFrom;
    }
}

void Trail::markFall() {
    if (m_airborneFrom < m_mesh.lines.size()) {
        m_mesh.addPoint(Vec3(m_mesh.lines[m_airborneFrom].position), palette::fault);
    }
    for (; m_airborneFrom < m_mesh.lines.size(); ++m_airborneFrom) {
        m_mesh.lines[m_airborneFrom].colour = palette::fault;
    }
}

void Trail::show() const {
    m_views.setOverlay("collision.7.trail",
                       isEmpty() ? Overlay()
                                 : Overlay{{.mesh = m_mesh, .depth = OverlayItem::Depth::XRay, .lineWidth = 3}});
}

} // namespace psy
