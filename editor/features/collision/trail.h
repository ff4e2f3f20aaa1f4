#pragma once

#include "core/collision/walker.h"
#include "editor/tools/views.h"

namespace psy {

/// Where Raz went in the last walk or playtest. This is a state of the document.
class Trail {
public:
    explicit Trail(Document& document) : m_views(document.state<Views>()) {}

    bool isEmpty() const { return m_mesh.lines.empty(); }
    void clear();
    /// Goes on from there, with no line to it.
    void jumpTo(const Vec3& feet);
    void extend(const Walker& raz);
    /// Turns it red from where he last left the ground.
    void markFall();
    void show() const;

private:
    Views& m_views;
    OverlayMesh m_mesh;
    Vec3 m_end = Vec3::Zero();
    /// Where in the lines he last left the ground.
    std::size_t m_airborneFrom = 0;
};

inline constexpr Rgba trailOnGround{120, 255, 170, 255};
inline constexpr Rgba trailInAir{255, 226, 90, 255};

} // namespace psy
