#include "core/mod/mod_export.h"

#include "core/check/check.h"
#include "core/install/game_conventions.h"
#include "core/mod/level_surroundings.h"
#include "core/mod/mod_contents.h"
#include "core/mod/mod_loader.h"
#include "core/mod/mod_names.h"
#include "core/mod/mod_paths.h"

namespace psy {
namespace {

void requireNoErrors(const Level& level, const Surroundings& surroundings, Notes& notes, const Progress& progress) {
    constexpr int mostListed = 12;
    const std::vector<Problem> problems = checkLevel(level, progress, surroundings);
    const std::size_t errors = countOf(problems, Severity::Error);
    const std::size_t relevant = errors > 0 ? errors : problems.size();
    QStringList lines;
    for (const Problem& problem : std::span(problems).first(std::min<std::size_t>(relevant, mostListed))) {
        lines.append(problemLine(level, problem));
    }
    if (relevant > mostListed) {
        lines.append(Tr::tr("… and %1 more.").arg(relevant - mostListed));
    }
    if (errors > 0) {
        throw ModRefused(
            Tr::tr("The level has errors that would show in the game. Fix them first:\n%1").arg(lines.join('\n')));
    }
    notes.append(lines);
}

QString rivalMessage(const ModPlace& place) {
    const QString name = QFileInfo(place.rivalFolder).fileName();
    return place.rivalSource.isEmpty() ? Tr::tr("There is a mod named %1 already, which another level made.").arg(name)
                                       : Tr::tr("There is a mod named %1 already, which was made from %2.")
                                             .arg(name, QDir::toNativeSeparators(place.rivalSource));
}

/// An F3 script of ours that loaded this mod's level goes on loading it, also under a new name.
void followWithF3(const Game& game, const ModRecord& before) {
    if (const auto loaded = f3Level(game); loaded && before.files.contains(mod_layout::levelFile(*loaded).toLower())) {
        setF3Level(game, before.levelName);
    }
}

} // namespace

ExportedMod exportMod(const Level& level, const Game& game, const ModOptions& options, const Progress& progress) {
    auto settings = level.components.get<ModSettings>();
    settings.name = modName(options.name.trimmed().isEmpty() ? settings.name : options.name, options.levelPath);

    ExportedMod mod;
    const Conventions conventions = buildConventions(&game, mod.conventions, progress.part(0, 0.1F));
    const ModPlace place = placeMod(game, ModMaker(settings.name, level, options.levelPath, options.spareIdentity),
                                    options.rival == ModOptions::Rival::Replace);
    if (!place.rivalFolder.isEmpty() && options.rival == ModOptions::Rival::Ask) {
        throw ModHasRival(rivalMessage(place));
    }
    mod.notes = place.notes;
    if (!options.insist) {
        requireNoErrors(level, surroundingsOf(options.levelPath, &game), mod.notes, progress.part(0.1F, 0.3F));
    }
    const ModFiles files = buildModFiles({level, settings, options.levelPath, game, place, conventions, options.build},
                                         mod.notes, progress.part(0.3F, 0.9F));

    progress.report(0.9F);
    const QString folderName = QFileInfo(place.folder).fileName();
    const QString script = mod_layout::scriptFile(place.record.levelName);
    if (writeModFolder(place.folder, place.record, files, mod.notes).contains(script)) {
        mod.editedScript = pathUnder(place.folder, script);
    }
    rememberSource(game, folderName, options.levelPath);
    turnModOn(game, folderName);
    followWithF3(game, place.record);
    mod.levelName = place.record.levelName;
    mod.folder = place.folder;
    mod.keptRival = !place.rivalFolder.isEmpty();
    return mod;
}

} // namespace psy
