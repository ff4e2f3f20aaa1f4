#include "core/exchange/gltf/gltf_meshes.h"

namespace psy::gltf {
namespace {

Geometry cornerBox(const Box3& box) {
    Geometry geometry;
    for (int corner = 0; corner < 8; ++corner) {
        geometry.positions.push_back(box.corner(static_cast<Box3::CornerType>(corner)));
    }
    geometry.indices = {0, 1, 2, 1, 3, 2, 4, 6, 5, 5, 6, 7, 0, 4, 1, 1, 4, 5,
                        2, 3, 6, 3, 7, 6, 0, 2, 4, 2, 6, 4, 1, 5, 3, 3, 5, 7};
    return geometry;
}

} // namespace

bool isExportable(const plb::Collision& collision, const plb::Polygon& polygon) {
    const auto [a, b, c] = polygon.vertices;
    return collision.hasValidIndices(polygon) && a != b && b != c && a != c;
}

QStringList shapeNames(const plb::Fragment& fragment) {
    QStringList names;
    for (const plb::BlendShape& shape : fragment.blendShapes) {
        names.append(shape.name.text);
    }
    return names;
}

int MeshWriter::addOnce(std::vector<const void*> key, Entry entry) {
    const int next = static_cast<int>(m_entries.size());
    const int index = key.empty() ? next : m_known.emplace(std::move(key), next).first->second;
    if (index == next) {
        m_entries.push_back(std::move(entry));
    }
    return index;
}

int MeshWriter::add(const QString& name, std::vector<const plb::Fragment*> fragments, QHash<u16, u16> jointSlots) {
    std::vector<const void*> key(fragments.begin(), jointSlots.isEmpty() ? fragments.end() : fragments.begin());
    return addOnce(std::move(key), {name, std::move(fragments), std::move(jointSlots)});
}

int MeshWriter::add(const QString& name, const plb::Collision& collision) {
    return addOnce({&collision}, {.name = name, .collision = &collision});
}

int MeshWriter::add(const QString& name, const Box3& triggerExtent) {
    return addOnce({}, {.name = name, .box = triggerExtent});
}

void MeshWriter::encode(Entry& entry, const Progress& progress) {
    entry.primitives.resize(entry.fragments.size());
    parallelFor(
        entry.fragments.size(),
        [&](std::size_t index) {
            entry.primitives[index] = primitiveOf(unpackFragment(*entry.fragments[index]), entry.jointSlots);
        },
        progress);
    if (entry.box) {
        entry.primitives.push_back(primitiveOf(cornerBox(*entry.box)));
    }
    if (!entry.collision) {
        return;
    }
    Geometry all{.positions = entry.collision->vertices};
    all.indices.reserve(3 * entry.collision->polygons.size());
    std::map<u32, std::vector<u32>> facesBySurface;
    for (const plb::Polygon& polygon : entry.collision->polygons) {
        if (isExportable(*entry.collision, polygon)) {
            facesBySurface[polygon.surface].push_back(static_cast<u32>(all.triangleCount()));
            std::ranges::copy(polygon.vertices, std::back_inserter(all.indices));
        }
    }
    for (const auto& [surface, faces] : facesBySurface) {
        entry.surfaces.push_back(surface);
        entry.primitives.push_back(primitiveOf(pickFaces(all, faces)));
    }
}

void MeshWriter::write(Writer& writer, MaterialWriter& materials, const Progress& progress) {
    parallelFor(
        m_entries.size(), [&](std::size_t index) { encode(m_entries[index], progress.silent()); }, progress);
    for (Entry& entry : m_entries) {
        QJsonArray primitives;
        for (std::size_t index = 0; index < entry.primitives.size(); ++index) {
            Primitive& primitive = entry.primitives[index];
            const int material = entry.box         ? materials.trigger()
                                 : entry.collision ? materials.collision(entry.surfaces[index])
                                                   : materials.drawn(*entry.fragments[index], primitive.white);
            primitives.append(addPrimitive(writer, std::move(primitive), material));
        }
        QJsonObject mesh;
        mesh.insert(QLatin1StringView("name"), entry.name);
        mesh.insert(QLatin1StringView("primitives"), primitives);
        if (!entry.fragments.empty() && !entry.fragments[0]->blendShapes.empty()) {
            mesh["extras"] = QJsonObject{{"targetNames", QJsonArray::fromStringList(shapeNames(*entry.fragments[0]))}};
        }
        writer.add(QStringLiteral("meshes"), mesh);
    }
}

} // namespace psy::gltf
