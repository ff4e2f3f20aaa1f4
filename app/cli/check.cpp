#include "core/check/check.h"

#include "app/cli/command.h"
#include "core/install/game_conventions.h"
#include "core/install/resources.h"
#include "core/level/queries.h"
#include "core/level/scene_conversion.h"
#include "core/mod/level_surroundings.h"
#include "core/project/open_level.h"

#include <QJsonArray>

namespace psy::cli {
namespace {

struct CheckReport {
    /// `scene` is empty for the level itself. Any other scene needs no start or floor, so only its errors count.
    void add(const Level& level, const Surroundings& surroundings, const QString& scene = {}) {
        for (const Problem& problem : checkLevel(level, {}, surroundings)) {
            if (scene.isEmpty() || problem.severity() == Severity::Error) {
                add(scene, problem.severity(), problemLine(level, problem), problemJson(level, problem));
            }
        }
    }

    void addUnreadable(const QString& scene, Severity severity, const QString& reason) {
        const bool isError = severity == Severity::Error;
        add(scene, severity,
            (isError ? Tr::tr("error: %1 [unreadable]") : Tr::tr("warning: %1 [unreadable]")).arg(reason),
            {{"id", "unreadable"}, {"severity", isError ? "error" : "warning"}, {"node", ""}, {"message", reason}});
    }

    void add(const QString& scene, Severity severity, const QString& line, QJsonObject json) {
        ++(severity == Severity::Error ? errors : warnings);
        if (!scene.isEmpty()) {
            json.insert("scene", scene);
        }
        lines.append(scene.isEmpty() ? line : scene + ": " + line);
        problems.append(json);
    }

    int errors = 0;
    int warnings = 0;
    QStringList lines;
    QJsonArray problems;
};

void checkPack(const QString& path, const Game* game, CheckReport& report, Notes& notes) {
    const Resources resources(path, game);
    const Pack& pack = *resources.pack();
    if (pack.index().tail.size > 0 || !pack.index().problem.isEmpty()) {
        report.add(openLevel(path, game, notes), surroundingsOf(path, resources.game()));
    }
    const Conventions fallback = editingConventions(resources.game());
    for (const PackScene& scene : pack.allScenes()) {
        if (!scene.scene) {
            report.addUnreadable(scene.name, scene.isSkipped() ? Severity::Warning : Severity::Error, scene.problem);
        } else if (scene.kind != PackScene::Kind::Level) {
            Level level = levelFromScene(*scene.scene);
            level.conventions = levelConventions(level, fallback);
            report.add(level, {}, scene.name);
        }
    }
    for (const PackTexture& texture : pack.index().textures) {
        if (!texture.problem.isEmpty()) {
            report.addUnreadable(texture.name, Severity::Warning, texture.problem);
        }
    }
}

void noteForeignConventions(const Level& level, const Game& game, Notes& notes) {
    Conventions wanted = editingConventions(&game);
    wanted.countByteTied = level.conventions.countByteTied;
    if (level.conventions != wanted) {
        notes.append(Tr::tr("The octrees were read as %1. This install needs %2, so give it the game build, from "
                            "\"convert --build\" or \"export-mod\".")
                         .arg(describeConventions(level.conventions), describeConventions(wanted)));
    }
}

Status check(const QStringList& arguments, const QCommandLineParser& options) {
    const std::optional<Game> game = gameFrom(options);
    const Game* install = game ? &*game : nullptr;
    CheckReport report;
    Notes notes;
    if (isPackPath(arguments[0])) {
        checkPack(arguments[0], install, report, notes);
    } else {
        const Level level = openLevel(arguments[0], install, notes);
        report.add(level, surroundingsOf(arguments[0], install));
        if (game) {
            noteForeignConventions(level, *game, notes);
        }
    }
    printAside(notes);
    if (options.isSet("json")) {
        printJson({{"errors", report.errors}, {"warnings", report.warnings}, {"problems", report.problems}});
    } else {
        print(report.lines << Tr::tr("Errors: %1. Warnings: %2.").arg(report.errors).arg(report.warnings));
    }
    return report.errors > 0 ? Status::FoundErrors : Status::Done;
}

} // namespace

Command checkCommand() {
    return {"check",
            Tr::tr("Finds what would go wrong in the game, in a PLB, a pack or a model."),
            {"FILE"},
            {jsonOption(), gameOption()},
            check};
}

} // namespace psy::cli
