#pragma once

#include "core/level/level.h"

namespace psy::test {

/// What `found` has lost or gained against `wanted`, a line each, within the format's precision. Triangles may be in
/// any order and fragment.
QString levelDifferences(const Level& wanted, const Level& found);

/// What a level keeps even without custom properties, a sorted line for each node that is not an empty mesh: its kind,
/// name and place, its triangles, collision and levels of detail, its class, or its light.
QStringList outlineOf(const Level& level);

/// The world positions of a mesh's vertices once each joint that `turns` names is turned about its own axes.
std::vector<Vec3> posedPoints(const Level& level, NodeId mesh, const QHash<QString, Mat3>& turns);
/// How far the worst of either's points is from the nearest of the other's.
float distanceBetween(const std::vector<Vec3>& some, const std::vector<Vec3>& others);

} // namespace psy::test
