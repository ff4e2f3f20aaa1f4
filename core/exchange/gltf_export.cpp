#include "core/exchange/gltf_export.h"

#include "core/author/cutting/finished_level.h"
#include "core/base/tr.h"
#include "core/exchange/gltf/gltf_nodes.h"
#include "core/level/texture_edits.h"

namespace psy {

void exportGltf(const Level& level, const QString& path, Notes& notes, const Progress& progress, GltfShading shading) {
    Level exported = withoutCutters(level);
    removeUnusedTextures(exported);
    Report report;
    gltf::Writer writer;
    gltf::MaterialWriter materials(exported, writer, report, progress.part(0, 0.4F));
    gltf::MeshWriter meshes;
    gltf::ClipWriter clips(exported, report, progress.silent());
    QJsonObject root = gltf::writeNodes(exported, writer, meshes, clips, report);
    meshes.write(writer, materials, progress.part(0.4F, 0.8F));
    clips.write(writer, progress.part(0.8F, 0.9F));
    if (shading == GltfShading::None) {
        writer.extendAll("materials", "KHR_materials_unlit", root);
    }
    writer.save(path, root);
    if (!level.referenced->empty()) {
        report.add(Tr::tr("The scenes that the level refers to were exported by name only."));
    }
    notes += report.notes();
}

} // namespace psy
