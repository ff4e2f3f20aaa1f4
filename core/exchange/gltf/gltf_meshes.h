#pragma once

#include "core/exchange/gltf/gltf_materials.h"
#include "core/exchange/gltf/gltf_streams.h"

namespace psy::gltf {

/// Gathers the meshes that nodes ask for, each once, and then encodes them on all cores.
/// Each `add` returns the index that the mesh will have. What it is given must outlive this.
class MeshWriter {
public:
    /// The fragments must have triangles, and the same blend shapes.
    int add(const QString& name, std::vector<const plb::Fragment*> fragments, QHash<u16, u16> jointSlots = {});
    /// It must have a polygon for which isExportable holds.
    int add(const QString& name, const plb::Collision& collision);
    int add(const QString& name, const Box3& triggerExtent);

    void write(Writer& writer, MaterialWriter& materials, const Progress& progress);

private:
    struct Entry {
        QString name;
        std::vector<const plb::Fragment*> fragments;
        QHash<u16, u16> jointSlots;
        const plb::Collision* collision = nullptr;
        std::optional<Box3> box;
        /// One for each fragment, surface or box.
        std::vector<Primitive> primitives;
        std::vector<u32> surfaces;
    };

    int addOnce(std::vector<const void*> key, Entry entry);
    static void encode(Entry& entry, const Progress& progress);

    std::vector<Entry> m_entries;
    std::map<std::vector<const void*>, int> m_known;
};

bool isExportable(const plb::Collision& collision, const plb::Polygon& polygon);
QStringList shapeNames(const plb::Fragment& fragment);

} // namespace psy::gltf
