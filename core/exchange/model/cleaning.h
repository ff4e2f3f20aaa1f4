#pragma once

#include "core/geometry/geometry.h"
#include "core/level/report.h"

/// Turning geometry as files have it into geometry that the game can take.
namespace psy {

/// Keeps the two strongest of a vertex's weights.
class InfluencePicker {
public:
    void add(u16 joint, float weight);
    Influence influence() const;
    /// Whether a weight that would have shown was left out.
    bool lostWeight() const { return m_lost > 0.01F * m_best.weights[0]; }

private:
    Influence m_best{{}, {0, 0}};
    float m_lost = 0;
};

void setInfluences(Geometry& geometry, std::span<const InfluencePicker> vertices, const QString& name, Report& report);

/// Moves positions, normals and morphs, and keeps mirrored geometry right side out.
void transformGeometry(Geometry& geometry, const Affine& transform);

/// Moves the base shape into a pose. At its full weight, each blend shape still ends where it did.
void poseShapes(Geometry& geometry, std::span<const float> weights);

/// Drops triangles that repeat a corner or have one that is not a number. Throws if an index is out of range or the
/// geometry is too large to use.
void dropBadTriangles(Geometry& geometry, const QString& name, Report& report);

/// Gives the geometry unit normals that agree with its winding, and joins the vertices that a file repeats.
void shadeAndWeld(Geometry& geometry, const QString& name, Report& report);

} // namespace psy
