#include "core/exchange/import.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/exchange/assimp/assimp_reader.h"
#include "core/exchange/gltf/gltf_reader.h"
#include "core/exchange/link/baseline.h"
#include "core/exchange/link/reimport.h"

#include <QFileInfo>

namespace psy {
namespace {

Model readModel(const QString& path, QByteArray bytes, float unitsPerFileMetre, Report& report,
                const Progress& progress) {
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension == "blend") {
        throw Error(Tr::tr("Blender's own files cannot be read. In Blender, choose File > Export > glTF 2.0."));
    }
    if (!modelExtensions().contains(extension)) {
        throw Error(Tr::tr("This kind of file cannot be imported. Use one of: %1.").arg(modelExtensions().join(", ")));
    }
    if (bytes.isEmpty()) {
        throw Error(Tr::tr("The file is empty."));
    }
    if (extension == "glb" || extension == "gltf") {
        return readGltfModel(path, bytes, unitsPerFileMetre, report);
    }
    return readAssimpModel(path, std::move(bytes), unitsPerFileMetre, report, progress);
}

} // namespace

QStringList modelExtensions() {
    return {"glb", "gltf", "fbx", "obj", "dae", "stl", "ply"};
}

Level importModel(const QString& path, const ImportOptions& options, Notes& notes, const Progress& progress) {
    const ImportLink link{{realPath(path)}, options.scale, fileStamp(path)};
    QByteArray bytes = readFile(path);
    return namingFile(path, [&] {
        if (!(options.scale >= 1e-6F && options.scale <= 1e6F)) {
            throw Error(Tr::tr("The scale must be between 0.000001 and 1000000."));
        }
        Report report;
        Model model = readModel(path, std::move(bytes), unitsPerMetre * options.scale, report, progress.part(0, 0.3F));
        Assembly assembly = assembleLevel(std::move(model), options, report, progress.part(0.3F, 1));
        if (options.octrees) {
            linkToFile(assembly, link);
        }
        notes += report.notes();
        return std::move(assembly.level);
    });
}

void reimport(Level& level, const ImportLink& link, Notes& notes, const Progress& progress) {
    Level fresh = importModel(link.file.path, {link.scale, level.conventions}, notes, progress.part(0, 0.8F));
    ImportLink renewed = fresh.components.get<ImportLinks>().files.back();
    renewed.id = link.id;
    Report report;
    takeChanges(level, std::move(fresh), link, report, progress.part(0.8F, 1));
    auto links = level.components.get<ImportLinks>();
    links.add(renewed);
    level.components.set(links);
    notes += report.notes();
}

} // namespace psy
