#include "core/exchange/import.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/exchange/assimp/assimp_reader.h"
#include "core/exchange/gltf/gltf_reader.h"
#include "core/exchange/link/baseline.h"
#include "core/exchange/link/reimport.h"
#include "core/exchange/model/clip_making.h"
#include "core/exchange/model/joint_matching.h"
#include "core/exchange/model/recognition.h"
#include "core/logic/script/clip_uses.h"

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
        followImportedClips(assembly.level);
        if (options.octrees) {
            linkToFile(assembly, link);
        }
        notes += report.notes();
        return std::move(assembly.level);
    });
}

void reimport(Level& level, const ImportLink& link, Notes& notes, const Progress& progress, const Game* game) {
    Level fresh = importModel(link.file.path, {.scale = link.scale, .conventions = level.conventions, .clips = {game}},
                              notes, progress.part(0, 0.8F));
    ImportLink renewed = fresh.components.get<ImportLinks>().files.back();
    renewed.id = link.id;
    addOwnClips(level, ownClips(fresh));
    Report report;
    takeChanges(level, std::move(fresh), link, report, progress.part(0.8F, 1));
    auto links = level.components.get<ImportLinks>();
    links.add(renewed);
    level.components.set(links);
    notes += report.notes();
}

OwnClips importClips(const QString& path, const Level& rigged, NodeId top, const ClipOptions& options, Notes& notes,
                     const Progress& progress) {
    QByteArray bytes = readFile(path);
    return namingFile(path, [&] {
        Report report, unheard;
        Model model = readModel(path, std::move(bytes), unitsPerMetre, report, progress.part(0, 0.3F));
        if (model.clips.empty()) {
            throw Error((QStringList{Tr::tr("It has no clips. Export it with its animations, as glTF or FBX.")} +
                         report.notes())
                            .join(' '));
        }
        recogniseOurExport(model, unheard);
        unposeAnimatedShapes(model);
        OwnClips clips =
            makeClips(model, matchTargets(model, rigged, top, report), options, report, progress.part(0.3F, 1));
        if (clips.list.empty()) {
            const QString cause =
                Tr::tr("None of its clips moves a joint or a blend shape of '%1'. They are matched by name.");
            throw Error((QStringList{cause.arg(rigged[top].name())} + report.notes()).join(' '));
        }
        notes += report.notes();
        return clips;
    });
}

} // namespace psy
