#pragma once

#include "core/level/level.h"

#include <QMap>

namespace psy {

/// From 0 to 1, by the shape's name. The fragments of a mesh share their shapes by name.
using BlendWeights = QMap<QString, float>;

QStringList blendShapeNames(const plb::MeshBody& mesh);
/// Copies of the mesh's fragments with the shapes applied, for drawing only.
Fragments posedFragments(const plb::MeshBody& mesh, const BlendWeights& weights);

} // namespace psy
