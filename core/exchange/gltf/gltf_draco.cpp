#include "core/exchange/gltf/gltf_draco.h"

#include "core/base/error.h"

#include <draco/compression/decode.h>

namespace psy::gltf {
namespace {

[[noreturn]] void throwBadDraco() {
    throw Error(Tr::tr("It is damaged: a mesh that is compressed with Draco cannot be unpacked. Export it again."));
}

} // namespace

DracoMesh::DracoMesh(const File& file, const QJsonObject& extension) : m_ids(extension[u"attributes"].toObject()) {
    const QByteArrayView bytes = file.viewBytes(extension[u"bufferView"]);
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) {
        throwBadDraco();
    }
    m_mesh = std::move(decoded).value();
}

std::size_t DracoMesh::vertexCount() const {
    return m_mesh->num_points();
}

std::vector<u32> DracoMesh::indices() const {
    std::vector<u32> list;
    list.reserve(3 * std::size_t{m_mesh->num_faces()});
    for (draco::FaceIndex face(0); face < m_mesh->num_faces(); ++face) {
        for (const draco::PointIndex& corner : m_mesh->face(face)) {
            list.push_back(corner.value());
        }
    }
    return list;
}

void DracoMesh::read(const QString& attribute, bool normalised, std::size_t first, std::size_t count, int width,
                     float* out) const {
    const int id = m_mesh->GetAttributeIdByUniqueId(m_ids[attribute].toInt(-1));
    if (id < 0) {
        throwBadDraco();
    }
    draco::PointAttribute& values = *m_mesh->attribute(id);
    values.set_normalized(normalised);
    const auto shared = static_cast<std::int8_t>(std::min<int>(width, values.num_components()));
    for (std::size_t vertex = first; vertex < first + count; ++vertex, out += width) {
        const draco::AttributeValueIndex at = values.mapped_index(draco::PointIndex(static_cast<u32>(vertex)));
        if (at.value() >= values.size() || !values.ConvertValue(at, shared, out)) {
            throwBadDraco();
        }
    }
}

} // namespace psy::gltf
