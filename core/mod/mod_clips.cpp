#include "core/mod/mod_clips.h"

#include "core/author/edit_vars.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/logic/lua/lexer.h"
#include "core/mod/mod_paths.h"

namespace psy {

ModClips::ModClips(const ModRecipe& recipe, ModFiles& files, Notes& notes)
    : m_recipe(recipe), m_files(files), m_notes(notes),
      m_finder(ownClips(recipe.level), recipe.levelPath, &recipe.game), m_installed({}, &recipe.game) {
    for (const OwnClip& clip : ownClips(recipe.level).list) {
        m_newPaths.reserve(clip.path);
    }
    for (const OwnClip& clip : ownClips(recipe.level).list) {
        pathInMod(clip.path);
    }
}

QString ModClips::pathInMod(const QString& path) {
    const QString key = clipKey(path);
    if (!m_paths.contains(key)) {
        std::optional<FoundClip> found;
        try {
            found = m_finder.find(path);
        } catch (const Error& error) {
            m_notes.append(Tr::tr("The mod lacks a clip that cannot be read. %1").arg(error.message()));
        }
        m_paths.insert(key, found && found->origin == ClipOrigin::Own ? include(*found) : QString());
    }
    return m_paths[key].isEmpty() ? path : m_paths[key];
}

bool ModClips::isTaken(const FoundClip& found) {
    const auto located = m_installed.locate(found.path);
    const auto hasAnother = [&](const QString& mod) {
        const std::optional<QString> file =
            isSameFile(mod, m_recipe.place.folder) ? std::nullopt : findIgnoringCase(mod, found.path);
        return file && clipHash(readClipFiles(*file)) != clipHash(found.files);
    };
    const Package* package = m_recipe.game.package();
    return (located && located->origin == ClipOrigin::Game) || (package && package->find(found.path)) ||
           std::ranges::any_of(m_recipe.game.modFolders(), hasAnother);
}

/// Returns another path for the clip, if it needs one.
QString ModClips::include(const FoundClip& found) {
    const bool isPlain = found.path == safeRelativePath(found.path) &&
                         found.path.startsWith("anims/", Qt::CaseInsensitive) &&
                         std::ranges::all_of(found.path, [](QChar letter) { return letter.unicode() < 0x7F; });
    FoundClip placed = found;
    const QString wanted =
        clipFolder(m_recipe.place.record.levelName) + clipFileName(clipName(found.path)) + found.path.right(4);
    while ((placed.path == found.path && !isPlain) || isTaken(placed)) {
        placed.path = m_newPaths.claim(wanted);
    }
    m_newPaths.reserve(placed.path);
    for (const auto& [extension, bytes] :
         {std::pair("jan", found.files.jan), {"pba", found.files.pba}, {"eve", found.files.eve}}) {
        const QString path = placed.path.chopped(3) + extension;
        // One that the user keeps in the mod's folder must not become ours to remove.
        const bool isUsers = !m_recipe.place.record.files.contains(path.toLower()) &&
                             contentIfAny(pathUnder(m_recipe.place.folder, path)) == bytes;
        if (!bytes.isEmpty() && !isUsers) {
            m_files.insert(path, bytes);
        }
    }
    if (placed.path == found.path) {
        return {};
    }
    m_notes.append(
        Tr::tr("In the mod, the clip '%1' is '%2', which nothing else in the game uses.").arg(found.path, placed.path));
    return placed.path;
}

QByteArray ModClips::withPathsInMod(const QByteArray& script) {
    const std::string_view text(script.constData(), script.size());
    std::optional<std::vector<Resources::Located>> own;
    QByteArray result;
    const char* copied = text.data();
    for (const lua4::Token& token : lua4::tokensOf(text)) {
        if (token.kind != lua4::Token::Kind::String) {
            continue;
        }
        const QString named = QString::fromLatin1(lua4::stringValue(token)).replace('\\', '/');
        if (named.endsWith(".jan", Qt::CaseInsensitive) || named.endsWith(".pba", Qt::CaseInsensitive)) {
            if (const QString path = pathInMod(named); path != named) {
                result += QByteArrayView(copied, token.text.data()).toByteArray() + luaString(path).toLatin1();
                copied = token.text.data() + token.text.size();
            }
        } else if (named.startsWith("anims/", Qt::CaseInsensitive)) {
            if (!own) {
                own = Resources(m_recipe.levelPath, nullptr).list("anims", ".jan");
            }
            for (const Resources::Located& clip : *own) {
                if (clip.origin == ClipOrigin::Own && clip.path.startsWith(named, Qt::CaseInsensitive)) {
                    pathInMod(clip.path);
                }
            }
        }
    }
    return result.append(QByteArrayView(copied, text.data() + text.size()));
}

} // namespace psy
