#pragma once

#include <QByteArray>

namespace psy {

/// The name of the child that marks a hidden node in what plainCollada gives.
inline constexpr QByteArrayView hiddenMarker("psyedit-hidden");

/// A Collada file in which what Assimp would refuse or pass over is said in a way that it reads: holes in polygons,
/// wrap modes, hidden nodes and shapes at a weight of 0. Throws if its nodes are nested too deep.
QByteArray plainCollada(const QByteArray& bytes);

/// The number of the file's first UV set, which is 1 in 3ds Max's. Assimp renumbers the sets but not their users.
int firstColladaUvSet(const QByteArray& bytes);

} // namespace psy
