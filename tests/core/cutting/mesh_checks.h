#pragma once

#include "core/mesh/poly_mesh.h"

/// Measures of a polygon mesh that use nothing of the code that cuts.
namespace psy::test::cuts {

using Exact = Eigen::Vector3d;

std::vector<Triangle> allTrianglesOf(const PolyMesh& mesh);
/// Where a line goes through triangles, in order, with 1 for going in and -1 for coming out.
std::vector<std::pair<double, int>> passagesOf(std::span<const Triangle> triangles, const Exact& from,
                                               const Exact& way);
/// How many shells a point is in.
int depthAt(std::span<const Triangle> triangles, const Exact& point);

double volumeInside(const PolyMesh& mesh);
double areaOfMesh(const PolyMesh& mesh);

QString placeText(const char* what, const Vec3& point);
QString sliverOf(const PolyMesh& mesh, float thinnest);
/// Names a crack, a sliver, a T-junction, a paper-thin skin or a fault in the arrays. Empty if there is none.
QString flawOf(const PolyMesh& mesh, float thinnest = 0.01F);

} // namespace psy::test::cuts
