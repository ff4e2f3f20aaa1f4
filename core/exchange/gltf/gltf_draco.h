#pragma once

#include "core/exchange/gltf/gltf_file.h"

#include <memory>

namespace draco {
class Mesh;
}

namespace psy::gltf {

inline constexpr QLatin1StringView dracoExtension("KHR_draco_mesh_compression");

/// The triangles and attributes of a primitive that is compressed with Draco.
class DracoMesh {
public:
    /// `extension` is the primitive's. Throws if its data is damaged.
    DracoMesh(const File& file, const QJsonObject& extension);

    std::size_t vertexCount() const;
    std::vector<u32> indices() const;
    bool has(const QString& attribute) const { return m_ids.contains(attribute); }
    /// Writes up to `width` numbers for each of `count` vertices from `first` on, `width` apart.
    void read(const QString& attribute, bool normalised, std::size_t first, std::size_t count, int width,
              float* out) const;

private:
    std::shared_ptr<draco::Mesh> m_mesh;
    QJsonObject m_ids;
};

} // namespace psy::gltf
