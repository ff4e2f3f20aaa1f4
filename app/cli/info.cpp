#include "app/cli/command.h"
#include "app/cli/information.h"
#include "core/animation/serializer.h"
#include "core/exchange/import.h"
#include "core/install/scene_counts.h"
#include "core/level/scene_conversion.h"
#include "core/project/level_file.h"
#include "core/project/open_level.h"

#include <QJsonArray>

namespace psy::cli {
namespace {

void describeLevel(const Level& level, Information& information) {
    SceneCounts counts;
    counts.add(level);
    information.json = counts.toJson();
    information.json.insert("version", static_cast<int>(level.scene.version));
    information.json.insert("visibility", level.scene.hasVisibility());
    information.lines.append(Tr::tr("Version: %1").arg(level.scene.version));
    SceneCounts::forEach([&](const char*, const QString& label, qint64 SceneCounts::*count) {
        information.lines.append(Tr::tr("%1: %2").arg(label).arg(counts.*count));
    });
    information.lines.append(level.scene.hasVisibility() ? Tr::tr("Visibility tree: yes")
                                                         : Tr::tr("Visibility tree: no"));
}

QJsonObject listEntry(const QString& name, const QString& problem, Information& information) {
    information.lines.append("  " + (problem.isEmpty() ? name : Tr::tr("%1 cannot be read: %2").arg(name, problem)));
    return problem.isEmpty() ? QJsonObject{{"name", name}} : QJsonObject{{"name", name}, {"problem", problem}};
}

/// Returns why the pack or its level cannot be read, if so.
QString describePack(const Pack& pack, Information& information) {
    const std::vector<PackScene> scenes = pack.allScenes();
    const PackScene* level = !scenes.empty() && scenes[0].kind == PackScene::Kind::Level ? scenes.data() : nullptr;
    if (level && level->scene) {
        describeLevel(levelFromScene(*level->scene), information);
    } else {
        information.json = SceneCounts().toJson();
        information.json.insert("version", QJsonValue::Null);
    }
    QJsonArray sceneList;
    information.lines.append(Tr::tr("Scenes in the pack: %1").arg(scenes.size()));
    for (const PackScene& scene : scenes) {
        QJsonObject entry = listEntry(scene.name, scene.problem, information);
        entry.insert("kind", std::array{"level", "referenced", "model"}[static_cast<int>(scene.kind)]);
        entry.insert("bytes", scene.bytes.size());
        sceneList.append(entry);
    }
    QJsonArray textureList;
    information.lines.append(Tr::tr("Textures in the pack: %1").arg(pack.index().textures.size()));
    for (const PackTexture& texture : pack.index().textures) {
        QJsonObject entry = listEntry(texture.name, texture.problem, information);
        if (texture.problem.isEmpty()) {
            const Texture::Frame& frame = texture.shape.frames.front();
            information.lines.back() += QString(" (%1 × %2)").arg(frame.width).arg(frame.height);
            entry.insert("width", frame.width);
            entry.insert("height", frame.height);
            entry.insert("frames", static_cast<int>(texture.shape.frames.size()));
        }
        if (texture.language != PackTexture::everyLanguage) {
            entry.insert("language", texture.language);
        }
        textureList.append(entry);
    }
    information.json.insert("pack", QJsonObject{{"scenes", sceneList}, {"textures", textureList}});
    return level ? level->problem : pack.index().problem;
}

Status info(const QStringList& arguments, const QCommandLineParser& options) {
    const QString& path = arguments[0];
    Information information;
    Notes notes;
    QString problem;
    if (isPackPath(path)) {
        problem = describePack(Pack(path), information);
    } else if (isPackagePath(path)) {
        information = describePackage(path);
    } else if (animationFormatOf(path)) {
        information = describeAnimationFile(path);
    } else {
        describeLevel(isModelPath(path) ? importModel(path, {}, notes) : readLevelFile(path, notes), information);
    }
    printAside(notes);
    if (options.isSet("json")) {
        printJson(information.json);
    } else {
        print(information.lines);
    }
    if (!problem.isEmpty()) {
        throw Error(path, problem);
    }
    return Status::Done;
}

} // namespace

Command infoCommand() {
    return {"info",
            Tr::tr("Counts what a PLB, a pack, a model, an animation file or the package holds."),
            {"FILE"},
            {jsonOption()},
            info};
}

} // namespace psy::cli
