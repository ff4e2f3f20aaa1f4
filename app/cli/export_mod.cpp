#include "app/cli/command.h"
#include "app/cli/light_option.h"
#include "core/mod/edited_script.h"
#include "core/mod/level_script.h"
#include "core/mod/mod_export.h"
#include "core/mod/mod_loader.h"
#include "core/project/open_level.h"

namespace psy::cli {
namespace {

Status exportAsMod(const QStringList& arguments, const QCommandLineParser& options) {
    const LightChoice light = lightChoiceFrom(options);
    const std::optional<Game> game = gameFrom(options);
    if (!game) {
        throw Error(Tr::tr("A mod is written into the game's folder. Give it with --game DIR."));
    }
    Notes notes;
    const Level level = withLight(openLevel(arguments[0], &*game, notes), light);
    print(missingSetup(*game));
    print(notes);
    try {
        const auto rival = options.isSet("replace") ? ModOptions::Rival::Replace : ModOptions::Rival::KeepBoth;
        const ModOptions modOptions{arguments[0], options.value("name"), options.isSet("force"), rival};
        ExportedMod mod = exportMod(level, *game, modOptions);
        if (!mod.editedScript.isEmpty() && options.isSet("move-script")) {
            const MovedScript moved = moveEditedScript(mod.editedScript, arguments[0]);
            print((moved.runs ? Tr::tr("Moved your level script to %1, where it goes on running.")
                              : Tr::tr("Put your level script aside as %1. It no longer runs: copy what you need into "
                                       "the level's own script."))
                      .arg(QDir::toNativeSeparators(moved.path)));
            mod = exportMod(level, *game, modOptions);
        }
        print(Tr::tr("Wrote the mod to %1 and turned it on. In the game, load it with %2.")
                  .arg(QDir::toNativeSeparators(mod.folder), loadCommand(mod.levelName)));
        print(mod.notes);
        if (!mod.editedScript.isEmpty()) {
            print(Tr::tr("While that script is kept, the level's settings and rules may not reach the game. "
                         "--move-script moves it beside the level."));
        }
        if (mod.keptRival) {
            print(Tr::tr("--replace puts this level in the place of the other."));
        }
        print(mod.conventions);
    } catch (const ModRefused& refusal) {
        printAside({Error(arguments[0], refusal.message()).message(), Tr::tr("--force exports it all the same.")});
        return Status::FoundErrors;
    }
    return Status::Done;
}

} // namespace

Command exportModCommand() {
    return {
        "export-mod",
        Tr::tr("Writes a level into the game's folder as an Astralathe mod, and turns it on."),
        {"FILE"},
        {gameOption(),
         lightOption(),
         {"name", Tr::tr("The level's name. Without it: the one in the level's settings, else the file's."), "NAME"},
         {"force", Tr::tr("Exports in spite of the errors that \"check\" finds.")},
         {"replace", Tr::tr("Replaces a mod of that name that another level made. Without it, both are kept.")},
         {"move-script", Tr::tr("Moves a level script that you have changed in the mod's folder beside the level.")}},
        exportAsMod};
}

} // namespace psy::cli
