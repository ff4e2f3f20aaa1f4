#include "tests/support/models.h"

#include "core/level/collision_edits.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/level/texture_edits.h"
#include "core/texture/texture.h"

namespace psy::test {

int ForeignGltf::addMesh(const Geometry& geometry, const QJsonObject& material, const QJsonObject& moreAttributes) {
    QJsonObject primitive = addPrimitive(m_writer, gltf::primitiveOf(geometry), m_writer.add("materials", material));
    QJsonObject attributes = primitive["attributes"].toObject();
    for (const QString& name : moreAttributes.keys()) {
        attributes[name] = moreAttributes[name];
    }
    primitive["attributes"] = attributes;
    QJsonArray shapes;
    for (const Morph& morph : geometry.morphs) {
        shapes.append(morph.name);
    }
    return m_writer.add("meshes",
                        {{"primitives", QJsonArray{primitive}}, {"extras", QJsonObject{{"targetNames", shapes}}}});
}

int ForeignGltf::addNode(const QString& name, QJsonObject json) {
    json["name"] = name;
    return m_writer.add("nodes", json);
}

int ForeignGltf::addNode(const QString& name, const Geometry& geometry, QJsonObject json) {
    json["mesh"] = addMesh(geometry);
    return addNode(name, json);
}

QString ForeignGltf::save(const QString& path, const QString& generator) const {
    gltf::Writer(m_writer).save(path, {{"asset", QJsonObject{{"version", "2.0"}, {"generator", generator}}}});
    return path;
}

Level wallOfMaterials(int count, int textureSide) {
    Level level;
    for (int number = 0; number < count; ++number) {
        const auto shade = [&](int factor) { return static_cast<u8>(40 + number * factor % 180); };
        plb::Material material;
        if (number % 10 == 9 || number % 7 == 0) {
            material.colour = {float(shade(31)) / 255, 0.8F, float(shade(57)) / 255, 1};
        }
        if (number % 10 != 9) {
            // Quarters of different colours, so that any flip or shift shows.
            Image image{textureSide, textureSide, {}};
            for (int pixel = 0; pixel < textureSide * textureSide; ++pixel) {
                const bool right = 2 * (pixel % textureSide) >= textureSide;
                const bool low = 2 * (pixel / textureSide) >= textureSide;
                image.pixels.push_back({right ? shade(13) : u8{240}, low ? shade(29) : u8{16}, shade(47), 255});
            }
            material.textures = {addNewTexture(level, QString("tile%1").arg(number), makeTexture(image))};
        }
        const Geometry quad{.positions = {{0, 0, 0}, {0, 100, 0}, {100, 100, 0}, {100, 0, 0}},
                            .uvSets = {{{0, 1}, {0, 0}, {1, 0}, {1, 1}}},
                            .indices = {0, 1, 2, 0, 2, 3}};
        plb::MeshBody mesh;
        mesh.name = QString("quad%1").arg(number);
        const int row = number / 11;
        mesh.position = 100 * Vec3(float(number % 11), float(row), 0);
        mesh.fragments = packFragments(quad, material);
        level.add(rootNode, {mesh});
    }
    generateCollision(level, nodesOfKind(level, NodeKind::Mesh));
    settle(Level(), level);
    return level;
}

} // namespace psy::test
