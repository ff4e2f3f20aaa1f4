#include "core/install/verify.h"

#include "core/base/error.h"
#include "core/install/verify_animations.h"
#include "core/install/verify_findings.h"
#include "core/level/scene_conversion.h"
#include "core/plb/serializer.h"

namespace psy {
namespace {

/// Why the scene does not come back as the same bytes, or nothing if it does.
std::optional<QString> roundTripFault(const Level& level, const QByteArray& original) {
    try {
        return rewritingFault(plb::write(sceneFromLevel(level)), original);
    } catch (const Error& error) {
        return error.message();
    }
}

void verifyScene(const PackScene& scene, const QString& item, GameReport& report) {
    GameReport::PackRow& row = report.packs.front();
    ++row.scenes;
    if (!scene.scene) {
        (scene.isSkipped() ? report.skipped : report.failures)
            .push_back({row.name, item, scene.offset, withoutNames(scene.problem)});
        return;
    }
    report.evidence.add(*scene.scene);
    report.fields.add(*scene.scene);
    const Level level = levelFromScene(*scene.scene);
    SceneCounts counts;
    counts.add(level);
    report.counts.add(counts);
    if (scene.kind == PackScene::Kind::Level) {
        row.level = counts;
    }
    if (const std::optional<QString> fault = roundTripFault(level, scene.bytes)) {
        report.failures.push_back({row.name, item, scene.offset, withoutNames(*fault)});
    } else {
        ++row.identical;
    }
}

void verifyContents(const Pack& pack, GameReport& report, const Progress& progress) {
    const PackIndex& index = pack.index();
    GameReport::PackRow& row = report.packs.front();
    row.isDiscRelease = index.isDiscRelease;
    for (const PackTexture& texture : index.textures) {
        if (!texture.problem.isEmpty()) {
            report.failures.push_back(
                {row.name, QString("texture %1").arg(row.textures), texture.offset, withoutNames(texture.problem)});
        }
        ++row.textures;
    }
    if (!index.problem.isEmpty()) {
        report.failures.push_back({row.name, "pack", 0, withoutNames(index.problem)});
    }
    const std::array items{"level", "referenced scene %1", "model %1"};
    std::array<int, 3> numbers{};
    qsizetype end = index.tail.offset;
    for (const PackScene& scene : pack.allScenes()) {
        progress.report(0);
        const auto kind = static_cast<std::size_t>(scene.kind);
        verifyScene(scene, QString(items[kind]).replace("%1", QString::number(numbers[kind]++)), report);
        end = std::max(end, scene.offset + scene.bytes.size());
    }
    if (const qsizetype left = index.tail.offset + index.tail.size - end; left > 0) {
        report.failures.push_back({row.name, "pack", end, Tr::tr("%1 bytes follow the last scene").arg(left)});
    }
}

GameReport verifyPack(const QString& path, const Progress& progress) {
    GameReport report;
    const QString name = QFileInfo(path).fileName();
    report.packs.push_back({name});
    try {
        verifyContents(Pack(path), report, progress);
    } catch (const Error& error) {
        report.failures.push_back({name, "pack", 0, withoutPath(error, path)});
    }
    return report;
}

} // namespace

GameReport verifyGame(const Game& game, const Progress& progress) {
    std::vector<GameReport> parts(game.packPaths().size());
    parallelFor(
        parts.size(),
        [&](std::size_t index) {
            parts[index] = verifyPack(game.packPaths()[static_cast<qsizetype>(index)], progress.silent());
        },
        progress.part(0, 0.8F));
    GameReport whole;
    for (const GameReport& part : parts) {
        whole.packs.push_back(part.packs.front());
        whole.failures.insert(whole.failures.end(), part.failures.begin(), part.failures.end());
        whole.skipped.insert(whole.skipped.end(), part.skipped.begin(), part.skipped.end());
        whole.counts.add(part.counts);
        whole.evidence.add(part.evidence);
        whole.fields.add(part.fields);
    }
    if (parts.empty()) {
        whole.failures.push_back({"PCLevelPackFiles", "folder", 0, Tr::tr("it holds no packs")});
    }
    verifyAnimations(game, whole, progress.part(0.8F, 1));
    return whole;
}

} // namespace psy
