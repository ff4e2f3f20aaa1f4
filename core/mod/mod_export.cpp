#include "core/mod/mod_export.h"

#include "core/author/edit_vars.h"
#include "core/author/place_edits.h"
#include "core/base/files.h"
#include "core/check/check.h"
#include "core/install/game_conventions.h"
#include "core/install/resources.h"
#include "core/level/scene_conversion.h"
#include "core/level/texture_edits.h"
#include "core/mod/game_build.h"
#include "core/mod/mod_folder.h"
#include "core/mod/mod_text.h"
#include "core/plb/serializer.h"
#include "core/project/open_level.h"

namespace psy {
namespace {

void requireNoErrors(const Level& level, Notes& notes, const Progress& progress) {
    constexpr int mostListed = 12;
    const std::vector<Problem> problems = checkLevel(level, progress);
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

/// The scenes that a level refers to, and those that its scripts' variables name.
QStringList scenesNamedBy(const Level& level) {
    QStringList paths;
    level.forEach([&](const Node& node) {
        if (const auto* domain = node.as<plb::DomainBody>()) {
            for (const plb::String& reference : domain->references) {
                paths.append(reference.text);
            }
        } else if (const std::optional<Script> script = scriptOf(node)) {
            const EditVars variables(script->editVars);
            for (const EditVars::Variable& variable : variables.variables()) {
                const QString text = textOfLuaString(variable.value).value_or(QString());
                if (text.endsWith(".plb", Qt::CaseInsensitive)) {
                    paths.append(text);
                }
            }
        }
    });
    return paths;
}

/// Gathers the files of a mod in memory.
class ModBuilder {
public:
    ModBuilder(const Game& game, const ModLayout& layout, const QString& levelPath, Notes& notes)
        : m_game(game), m_layout(layout), m_folder(modFolderPath(game, layout.folder)), m_own(levelPath, &game),
          m_notes(notes) {}

    void add(const Level& level, const QString& sky, const Conventions& conventions, const Progress& progress) {
        addScene(level, m_layout.levelFile, conventions, progress);
        QSet<QString> seen{sceneKey(m_layout.levelFile), {}};
        for (QStringList pending = scenesNamedBy(level) << sky; !pending.isEmpty();) {
            const QString path = pending.takeLast();
            if (seen.contains(sceneKey(path))) {
                continue;
            }
            seen.insert(sceneKey(path));
            if (const auto file = m_own.findOwnScene(path)) {
                const Level prop = openLevel(*file, &m_game, m_notes, progress.silent());
                refuseSource(*file, safeRelativePath(path));
                addScene(prop, safeRelativePath(path), conventions, progress.silent());
                pending += scenesNamedBy(prop);
            } else if (path != sky && !m_own.gameHasScene(path)) {
                m_notes.append(
                    Tr::tr(
                        "The scene '%1' is neither beside the level nor among the game's models, so the mod lacks it.")
                        .arg(path));
            }
        }
    }

    /// A game build must never take the place of the file that it was made from.
    void refuseSource(const QString& source, const QString& relativePath) const {
        if (const auto target = findIgnoringCase(m_folder, relativePath);
            target && QFileInfo(*target) == QFileInfo(source)) {
            throw Error(source, Tr::tr("The export would replace this file with its game build. Keep your own files "
                                       "outside the mod's folder, or give the level another name."));
        }
    }

    const QString& folder() const { return m_folder; }
    ModFiles& files() { return m_files; }

private:
    void addScene(const Level& level, const QString& relativePath, const Conventions& conventions,
                  const Progress& progress) {
        Level built = buildForGame(level, conventions, m_notes, progress.part(0, 0.8F));
        removeUnusedTextures(built);
        const Level inGame = withGameTextures(built);
        plb::Scene scene = sceneFromLevel(built);
        for (std::size_t index = 0; index < scene.textures.size(); ++index) {
            progress.report(0.8F);
            const LevelTexture& texture = (*built.textures)[index];
            const LevelTexture& original = (*inGame.textures)[index];
            if (!texture.image || texture.origin == LevelTexture::Origin::Game) {
                continue;
            }
            const QByteArray dds = writeDds(texture.image->frames.front());
            if (original.origin != LevelTexture::Origin::Game || writeDds(original.image->frames.front()) != dds) {
                scene.textures[index].path = addTextureFile(texture.ref.path.text, dds);
            }
        }
        m_files.insert(relativePath, plb::write(scene));
    }

    /// What the game has at the paths of textures that were read from files, which may only be extracted copies.
    Level withGameTextures(const Level& level) const {
        Level names;
        for (const LevelTexture& texture : *level.textures) {
            names.textures.edit().push_back(
                {texture.origin == LevelTexture::Origin::File ? texture.ref : plb::TextureRef()});
        }
        findTextures(names, {}, &m_game);
        return names;
    }

    /// Returns the path for the PLB.
    QString addTextureFile(const QString& storedPath, const QByteArray& dds) {
        const QByteArray safe = writeDds(textureFromImageFile(dds).frames.front());
        const QString wanted = ownTexturePath(m_layout.levelName, storedPath);
        QString path = wanted;
        for (int number = 2; m_files.value(ModLayout::textureFile(path), safe) != safe; ++number) {
            path = wanted.chopped(4) + '_' + QString::number(number) + ".dds";
        }
        m_files.insert(ModLayout::textureFile(path), safe);
        return path;
    }

    const Game& m_game;
    const ModLayout& m_layout;
    QString m_folder;
    Resources m_own;
    Notes& m_notes;
    ModFiles m_files;
};

} // namespace

ExportedMod exportMod(const Level& level, const Game& game, const ModOptions& options, const Progress& progress) {
    auto settings = level.components.get<ModSettings>();
    settings.name = modName(options.name.trimmed().isEmpty() ? settings.name : options.name, options.levelPath);
    const ModLayout layout(settings.name);

    Notes notes;
    const Conventions conventions = buildConventions(&game, notes, progress.part(0, 0.1F));
    if (!options.insist) {
        requireNoErrors(level, notes, progress.part(0.1F, 0.3F));
    }
    ModBuilder builder(game, layout, options.levelPath, notes);
    builder.refuseSource(options.levelPath, layout.levelFile);
    builder.files().insert(layout.scriptFile, levelScript(layout.levelName, settings, level));
    builder.files().insert("mod.json", modDescription(layout.levelName, settings));
    builder.add(level, settings.sky, conventions, progress.part(0.3F, 0.9F));

    progress.report(0.9F);
    writeModFolder(builder.folder(), builder.files(), notes);
    turnModOn(game, layout.folder);
    if (!findIgnoringCase(game.folder(), modLauncherName)) {
        notes.append(
            Tr::tr("The game loads mods only through Astralathe, whose %1 is not in its folder.").arg(modLauncherName));
    }
    return {layout.levelName, builder.folder(), notes};
}

} // namespace psy
