#pragma once

#include "core/exchange/gltf/gltf_streams.h"
#include "core/level/level.h"

namespace psy::test {

/// A glTF as another program would write it, with none of our extras. Geometry is given in the game's units.
class ForeignGltf {
public:
    /// Each returns the index of the new entry. A node is at the top unless another lists it among its children.
    int addMesh(const Geometry& geometry, const QJsonObject& material = {}, const QJsonObject& moreAttributes = {});
    int addNode(const QString& name, QJsonObject json = {});
    int addNode(const QString& name, const Geometry& geometry, QJsonObject json = {});

    gltf::Writer& writer() { return m_writer; }
    /// Returns the path.
    QString save(const QString& path, const QString& generator = "test") const;

private:
    gltf::Writer m_writer;
};

/// A wall of quads that face +Z, 100 wide and 11 to a row. Each is a mesh with a material of its own: mostly a small
/// texture, some of them tinted, and every tenth a plain colour.
Level wallOfMaterials(int count, int textureSide = 32);

} // namespace psy::test
