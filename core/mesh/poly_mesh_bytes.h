#pragma once

#include "core/mesh/poly_mesh.h"

/// A polygon mesh as it is saved, to the last bit. docs/formats.md describes it.
namespace psy {

/// Every slot that has wedges must have normals.
QByteArray writePolyMesh(const PolyMesh& mesh);

/// Throws an Error unless every count and index is in range, so that whatever it returns is safe to edit.
PolyMesh readPolyMesh(const QByteArray& bytes);

} // namespace psy
