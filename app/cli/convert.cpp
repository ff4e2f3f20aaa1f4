#include "app/cli/added_clips.h"
#include "app/cli/command.h"
#include "app/cli/light_option.h"
#include "core/exchange/gltf_export.h"
#include "core/exchange/import.h"
#include "core/exchange/lit_export.h"
#include "core/install/game_conventions.h"
#include "core/level/own_clips.h"
#include "core/level/report.h"
#include "core/logic/own_script.h"
#include "core/mod/game_build.h"
#include "core/project/level_file.h"
#include "core/project/open_level.h"

#include <cmath>

namespace psy::cli {
namespace {

float scaleFrom(const QCommandLineParser& options) {
    const float scale = options.value("scale").toFloat();
    if (!std::isnormal(scale) || scale < 0) {
        throw Error(Tr::tr("--scale needs a number above 0 with a point and no comma, such as 0.5, not \"%1\".")
                        .arg(options.value("scale")));
    }
    return scale;
}

void requireSensibleOptions(const QCommandLineParser& options, const QString& in, const QString& out, bool toGltf) {
    if (!toGltf && !out.endsWith(".plb", Qt::CaseInsensitive)) {
        throw Error(out, Tr::tr("The output's name must end in .plb, .glb or .gltf."));
    }
    if (options.isSet("build") && options.isSet("keep-transforms")) {
        throw Error(Tr::tr("--build and --keep-transforms contradict each other."));
    }
    if (options.isSet("scale") && !isModelPath(in)) {
        throw Error(Tr::tr("--scale applies only to a model that is imported."));
    }
    if (bakes(lightChoiceFrom(options)) && !isModelPath(in) && !options.isSet("build") &&
        QFileInfo(in) == QFileInfo(out)) {
        throw Error(out, Tr::tr("The baked level would replace the one that you edit. Choose another name."));
    }
    if (isModelPath(in) && QFileInfo::exists(in) && QFileInfo(in) == QFileInfo(out)) {
        throw Error(out, Tr::tr("The output would replace the model that it is made from."));
    }
}

Status convert(const QStringList& arguments, const QCommandLineParser& options) {
    const QString& in = arguments[0];
    const QString& out = arguments[1];
    const bool toGltf = out.endsWith(".glb", Qt::CaseInsensitive) || out.endsWith(".gltf", Qt::CaseInsensitive);
    requireSensibleOptions(options, in, out, toGltf);
    const bool isModel = isModelPath(in);
    const LightChoice light = lightChoiceFrom(options);
    const bool build =
        options.isSet("build") || ((isModel || bakes(light)) && !toGltf && !options.isSet("keep-transforms"));
    const std::optional<Game> game = gameFrom(options);
    const Game* install = game ? &*game : nullptr;

    Notes notes;
    const Conventions conventions = build || (isModel && !toGltf) ? buildConventions(install, notes) : Conventions();
    const ClipOptions clips{install, toGltf ? QString() : clipFolderOf(out)};
    Level level =
        isModel
            ? importModel(in,
                          {.scale = scaleFrom(options), .conventions = conventions, .octrees = !build, .clips = clips},
                          notes)
            : openLevel(in, install, notes);
    for (const QString& path : options.values("anim")) {
        addClipsFrom(path, level, in, clips, notes);
    }
    level = withLight(std::move(level), light);
    if (build || bakes(light)) {
        bakeWithNotes(level, notes);
    }
    if (build) {
        notes += logicLeftOutOfPlb(level);
        level = buildForGame(std::move(level), conventions, notes);
    }
    if (toGltf && bakes(light)) {
        exportLitGltf(level, out, notes);
    } else if (toGltf) {
        exportGltf(level, out, notes);
    } else {
        saveLevelFile(level, out,
                      {.sideFile = !build && !bakes(light),
                       .backup = build && QFileInfo(in) == QFileInfo(out),
                       .clips = isModel || build ? ClipInTheWay::BecomesBackup : ClipInTheWay::Stays});
        Report written;
        for (const OwnClip& clip : ownClips(level).list) {
            if (clip.isHeld()) {
                written.add(Tr::tr("Wrote the clips %1."), clip.path);
            }
        }
        notes += written.notes();
    }
    if (const QString problem = build || bakes(light) || toGltf || isModel ? QString() : copyOwnScript(in, out);
        !problem.isEmpty()) {
        notes.append(problem);
    }
    print(notes << Tr::tr("Wrote %1.").arg(QDir::toNativeSeparators(out)));
    return Status::Done;
}

} // namespace

Command convertCommand() {
    return {"convert",
            Tr::tr("Converts a model, a PLB or a pack's level to PLB or glTF, going by the extensions."),
            {"IN", "OUT"},
            {gameOption(),
             lightOption(),
             {"scale", Tr::tr("Multiplies a model's size. Without it, a metre becomes 100 units."), "N", "1"},
             {"anim",
              Tr::tr("Adds a clip: a JAN or PBA on disk or in the game, or those of a glTF or FBX. May be repeated."),
              "PATH"},
             {"keep-transforms", Tr::tr("Keeps a model's transforms and collision as they are, with no game build.")},
             {"build", Tr::tr("Makes the game build of a PLB, which is otherwise written unchanged.")}},
            convert};
}

} // namespace psy::cli
