#include "core/mod/mod_contents.h"

#include "core/author/edit_vars.h"
#include "core/author/place_edits.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/install/resources.h"
#include "core/level/queries.h"
#include "core/level/scene_conversion.h"
#include "core/level/texture_edits.h"
#include "core/lighting/lightmap_form.h"
#include "core/mod/level_script.h"
#include "core/mod/mod_clips.h"
#include "core/mod/mod_logic.h"
#include "core/mod/mod_names.h"
#include "core/mod/mod_paths.h"
#include "core/mod/sound_banks.h"
#include "core/plb/serializer.h"
#include "core/project/open_level.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <deque>

namespace psy {
namespace {

enum class SceneUse { Reference, Model, Sky };

/// Passes the scenes that a level refers to, and those that its scripts' variables name, through `map`.
void mapScenePaths(Level& level, const std::function<QString(const QString&, SceneUse)>& map) {
    for (const NodeId id : nodesUnder(level, std::array{rootNode})) {
        if (level[id].kind() == NodeKind::Domain) {
            for (plb::String& reference : level.edit(id).as<plb::DomainBody>()->references) {
                reference.text = map(reference.text, SceneUse::Reference);
            }
        } else if (const std::optional<Script> script = scriptOf(level[id])) {
            const EditVars before(script->editVars);
            EditVars after = before;
            for (const EditVars::Variable& variable : before.variables()) {
                const QString path = textOfLuaString(variable.value).value_or(QString());
                if (path.endsWith(".plb", Qt::CaseInsensitive) && before.find(variable.name) == &variable) {
                    if (const QString mapped = map(path, SceneUse::Model); mapped != path) {
                        after.set(variable.name, luaString(mapped));
                    }
                }
            }
            if (after.source() != before.source()) {
                setEditVars(level, id, after.source());
            }
        }
    }
}

QByteArray modDescription(const QString& levelName, const ModSettings& settings) {
    const QString owner = settings.author.trimmed().isEmpty() ? QString() : identifierFrom(settings.author) + '.';
    const QString description =
        settings.description.isEmpty() ? Tr::tr("Load it with %1").arg(loadCommand(levelName)) : settings.description;
    return QJsonDocument(QJsonObject{{"id", ("local.psyedit." + owner + levelName).toLower()},
                                     {"name", settings.name},
                                     {"description", description},
                                     {"author", settings.author},
                                     {"version", "1.0.0"},
                                     {"dependencies", QJsonArray()}})
        .toJson();
}

class ModBuilder {
public:
    ModBuilder(const ModRecipe& recipe, Notes& notes)
        : m_recipe(recipe), m_game(recipe.game), m_levelName(recipe.place.record.levelName),
          m_resources(recipe.levelPath, &recipe.game), m_notes(notes) {}

    ModFiles build(const Progress& progress) {
        const ModSettings& settings = m_recipe.settings;
        LevelScript script{m_levelName, settings};
        script.text(); // Refuses a setting before the long work.
        ModLogic logic(m_recipe.level, m_levelName, m_recipe.levelPath, &m_game, m_notes);
        ModClips clips(m_recipe, m_files, m_notes);
        logic.bindClips(clips);
        const QString levelFile = mod_layout::levelFile(m_levelName);
        refuseSource(m_recipe.levelPath, levelFile);
        m_pathsInMod = {{sceneKey(levelFile), {}}, {{}, {}}};
        Level built = m_recipe.build(m_recipe.level, m_recipe.conventions, m_notes, progress.part(0, 0.8F));
        includeNeedsOf(built, progress.silent());
        const Stage stage = logic.stage(built, progress.part(0.8F, 0.85F));
        addScene(stage.scene, levelFile);
        addModels(stage.models, progress.part(0.85F, 1));
        script.settings.sky = pathInMod(settings.sky, SceneUse::Sky);
        for (; !m_pending.empty(); m_pending.pop_front()) {
            m_pending.front()(progress.silent());
        }
        script.soundBanks = m_banks;
        script.build = modFileHash(m_files[levelFile]);
        const auto scripts = logic.scripts(script, stage);
        for (const auto& [path, made] : scripts.asKeyValueRange()) {
            m_files.insert(path, made.text);
        }
        m_files.insert("mod.json", modDescription(m_levelName, settings));
        return std::move(m_files);
    }

private:
    /// Sees to it that the game will find the scene, and returns the path at which it will.
    QString pathInMod(const QString& path, SceneUse use) {
        const QString key = sceneKey(path);
        if (!m_pathsInMod.contains(key)) {
            m_pathsInMod.insert(key, include(path, use));
        }
        return m_pathsInMod[key].isEmpty() ? path : m_pathsInMod[key];
    }

    /// Returns another path for the scene, if it needs one.
    QString include(const QString& path, SceneUse use) {
        if (const auto file = m_resources.findOwnScene(path)) {
            // All mods overlay one tree of files, in which two rocks cannot have one path.
            const bool isTaken = m_recipe.place.otherScenes.contains(sceneKey(path));
            const QString target = (isTaken ? "Levels/" + m_levelName + '/' : QString()) + safeRelativePath(path);
            refuseSource(*file, target);
            m_pending.emplace_back([this, file, target](const Progress& progress) {
                const Level prop = openLevel(*file, &m_game, m_notes, progress);
                Level built = buildForGame(prop, m_recipe.conventions, m_notes, progress);
                includeNeedsOf(built, progress);
                addScene(std::move(built), target);
            });
            return isTaken ? target : QString();
        }
        if (use == SceneUse::Sky || m_resources.gameHasScene(path)) {
            return {};
        }
        if (const auto packed =
                use == SceneUse::Reference ? m_resources.findInPackOf(m_recipe.level, path) : std::nullopt) {
            // It also takes the place of the scene in the game's own level, so not a byte may differ.
            m_files.insert(safeRelativePath(path), packed->bytes);
            m_pending.emplace_back([this, scene = packed->scene](const Progress&) {
                if (scene) {
                    Level level = levelFromScene(*scene);
                    includeWhatIsNamedBy(level);
                }
            });
        } else {
            m_notes.append(
                Tr::tr("The scene '%1' is neither beside the level nor among the game's models, so the mod lacks it.")
                    .arg(path));
        }
        return {};
    }

    void includeWhatIsNamedBy(Level& level) {
        mapScenePaths(level, [this](const QString& path, SceneUse use) { return pathInMod(path, use); });
        m_banks += banksOfEntities(level, &m_game);
    }

    /// A game build must never take the place of the file that it was made from.
    void refuseSource(const QString& source, const QString& relativePath) const {
        if (isSameFile(source, pathUnder(m_recipe.place.folder, relativePath))) {
            throw Error(source, Tr::tr("The export would replace this file with its game build. Keep your own files "
                                       "outside the mod's folder, or give the level another name."));
        }
    }

    /// Puts the scenes and textures that it uses in the mod, and makes it name them there.
    void includeNeedsOf(Level& built, const Progress& progress) {
        includeWhatIsNamedBy(built);
        removeUnusedTextures(built);
        const QSet<u32> lightmaps = lightmapsOf(built);
        const Level inGame = withGameTextures(built);
        for (std::size_t index = 0; index < built.textures->size(); ++index) {
            progress.report(0);
            LevelTexture& texture = built.textures.edit()[index];
            const LevelTexture& original = (*inGame.textures)[index];
            if (!texture.image || texture.origin == LevelTexture::Origin::Game) {
                continue;
            }
            const QByteArray dds = writeDds(texture.image->frames.front());
            if (original.origin != LevelTexture::Origin::Game || writeDds(original.image->frames.front()) != dds) {
                const bool isSheet =
                    isLightmapSheet(texture.image->frames.front()) && lightmaps.contains(static_cast<u32>(index));
                texture.ref.path = addTextureFile(texture.ref.path.text,
                                                  isSheet ? dds : writeDds(textureFromImageFile(dds).frames.front()));
            }
        }
    }

    void addScene(Level built, const QString& relativePath) {
        removeUnusedTextures(built);
        m_files.insert(relativePath, plb::write(sceneFromLevel(built)));
    }

    /// They have their light already, and their textures' paths in the mod.
    void addModels(const QMap<QString, Level>& models, const Progress& progress) {
        float done = 0;
        for (const auto& [path, model] : models.asKeyValueRange()) {
            progress.report(done++ / static_cast<float>(models.size()));
            addScene(buildForGame(model, m_recipe.conventions, m_notes, progress.silent()), path);
        }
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
    QString addTextureFile(const QString& storedPath, const QByteArray& safe) {
        const QString wanted = ownTexturePath(m_levelName, storedPath);
        QString path = wanted;
        for (int number = 2; m_files.value(mod_layout::textureFile(path), safe) != safe; ++number) {
            path = wanted.chopped(4) + '_' + QString::number(number) + ".dds";
        }
        m_files.insert(mod_layout::textureFile(path), safe);
        return path;
    }

    const ModRecipe& m_recipe;
    const Game& m_game;
    QString m_levelName;
    Resources m_resources;
    Notes& m_notes;
    ModFiles m_files;
    /// By sceneKey, each scene that has been met, with its new path if it got one.
    QHash<QString, QString> m_pathsInMod;
    /// The scenes that have yet to be added, each of which may name more.
    std::deque<std::function<void(const Progress&)>> m_pending;
    QStringList m_banks;
};

} // namespace

ModFiles buildModFiles(const ModRecipe& recipe, Notes& notes, const Progress& progress) {
    return ModBuilder(recipe, notes).build(progress);
}

} // namespace psy
