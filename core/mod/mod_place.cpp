#include "core/mod/mod_place.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/mod/mod_loader.h"
#include "core/mod/mod_names.h"
#include "core/mod/mod_paths.h"
#include "core/project/level_file.h"
#include "core/project/open_level.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace psy {
namespace {

QString numberedName(const QString& stem, int number) {
    return number == 1 ? stem : stem + '_' + QString::number(number);
}

bool isNumberedFrom(const QString& name, const QString& stem, Qt::CaseSensitivity cases) {
    static const QRegularExpression suffix(R"(\A(_\d+)?\z)");
    return name.startsWith(stem, cases) && name.sliced(stem.size()).contains(suffix);
}

bool isVacant(const QString& folder) {
    return !QFileInfo::exists(folder) ||
           (QFileInfo(folder).isDir() && QDir(folder).isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden));
}

bool holdsIdentity(const QString& levelPath, const Identity& identity) {
    if (!isPlbPath(levelPath) || !QFileInfo::exists(levelPath)) {
        return false;
    }
    try {
        Notes unused;
        return readLevelFile(levelPath, unused).components.get<Identity>() == identity;
    } catch (const Error&) { // It may be the level, and then its mod must stay.
        return true;
    }
}

/// How sure it is that a level made a mod.
enum class Claim { None, Moved, MovedUnchanged, InPlace };

class ModPlacer {
public:
    ModPlacer(const Game& game, const ModMaker& maker)
        : m_game(game), m_maker(maker), m_stem(identifierFrom(maker.name)) {
        if (QFileInfo(maker.levelPath).isFile()) {
            viewFile(maker.levelPath,
                     [&](QByteArrayView bytes, const ByteSink&) { m_sourceHash = modFileHash(bytes); });
        }
    }

    ModPlace place(bool replace) {
        const QString plain = folderNumbered(1);
        const std::optional<ModRecord> atPlain = readModRecord(plain);
        m_place.folder = replace && atPlain ? plain : ownFolder();
        const bool isNew = m_place.folder.isEmpty();
        if (isNew) {
            if (!atPlain && !isVacant(plain)) {
                throw Error(plain, Tr::tr("This mod folder was not made by PsyEdit, so it is left alone. Give the "
                                          "level another name, or move the folder away."));
            }
            takeFreeFolder();
        } else {
            takeOver(readModRecord(m_place.folder).value());
        }
        m_place.record.stem = m_stem;
        m_place.record.sourceHash = m_sourceHash;
        m_place.record.identity = m_maker.identity;
        m_place.record.isBare = m_maker.isBare;
        chooseLevelName(isNew);
        return m_place;
    }

private:
    QString folderNumbered(int number) const {
        return pathUnder(m_game.folder(), "ModResource/" + safeRelativePath(numberedName(m_stem, number)));
    }

    QString sourceOf(const QString& folder) const { return lastSourceOf(m_game, QFileInfo(folder).fileName()); }

    Claim claimTo(const QString& folder, const ModRecord& record) const {
        if (const auto& title = record.titleInVersion1) {
            // No level had an identity in those days.
            const auto composed = [](const QString& text) { return text.normalized(QString::NormalizationForm_C); };
            const bool isNamesake = title->isEmpty() || composed(*title) == composed(m_maker.name);
            return m_maker.isBare && isNamesake ? Claim::Moved : Claim::None;
        }
        const QString source = sourceOf(folder);
        const bool inPlace = isSameFile(source, m_maker.levelPath);
        const bool unchanged = !m_sourceHash.isEmpty() && record.sourceHash == m_sourceHash;
        // While the level that made it is still there, this one is a copy.
        const bool isMaker =
            !record.identity.id.isEmpty() && record.identity == m_maker.identity
                ? inPlace || !holdsIdentity(source, m_maker.identity)
                : m_maker.isBare && record.isBare && (inPlace || (unchanged && !QFileInfo::exists(source)));
        if (!isMaker) {
            return Claim::None;
        }
        return inPlace ? Claim::InPlace : (unchanged ? Claim::MovedUnchanged : Claim::Moved);
    }

    /// Empty if there is none, or if the level could be either of two that were both moved and changed.
    QString ownFolder() const {
        QMap<Claim, QStringList> claimed;
        for (const QString& folder : m_game.modFolders()) {
            const QString name = QFileInfo(folder).fileName();
            const bool isPlain = name.compare(safeRelativePath(m_stem), Qt::CaseInsensitive) == 0;
            const auto record =
                isPlain || isNumberedFrom(name, m_stem, Qt::CaseInsensitive) ? readModRecord(folder) : std::nullopt;
            if (record &&
                (record->titleInVersion1 ? isPlain : record->stem.compare(m_stem, Qt::CaseInsensitive) == 0)) {
                claimed[claimTo(folder, *record)].append(folder);
            }
        }
        claimed.remove(Claim::None);
        return claimed.isEmpty() || (claimed.lastKey() == Claim::Moved && claimed.last().size() > 1)
                   ? QString()
                   : claimed.last().front();
    }

    void takeOver(const ModRecord& record) {
        m_place.record = record;
        m_place.record.titleInVersion1.reset();
        if (record.titleInVersion1 && claimTo(m_place.folder, record) != Claim::None) {
            m_place.notes.append(Tr::tr("The mod %1, which an earlier version of PsyEdit made from a level of this "
                                        "name, now belongs to this level.")
                                     .arg(record.stem));
        }
    }

    void takeFreeFolder() {
        while (!isVacant(folderNumbered(m_number))) {
            ++m_number;
        }
        m_place.folder = folderNumbered(m_number);
        if (m_number > 1) {
            m_place.rivalFolder = folderNumbered(1);
            m_place.rivalSource = sourceOf(m_place.rivalFolder);
            m_place.notes.append(Tr::tr("The mod %1 is another level's, so this one is %2.")
                                     .arg(QFileInfo(m_place.rivalFolder).fileName(), numberedName(m_stem, m_number)));
        }
        for (const QString& folder : m_game.modFolders()) {
            if (const auto record = readModRecord(folder); record && !record->titleInVersion1 &&
                                                           record->stem != m_stem &&
                                                           claimTo(folder, *record) != Claim::None) {
                m_place.notes.append(Tr::tr("This level's mod under its earlier name is still installed. Delete %1 if "
                                            "you no longer need it.")
                                         .arg(QDir::toNativeSeparators(folder)));
            }
        }
    }

    /// Returns, in lower case, the names of the other mods' levels and classes. A mod that is off, such as a backup,
    /// does not make one that exists change its names.
    QSet<QString> surveyOtherMods(bool isNew) {
        QSet<QString> names;
        for (const QString& folder : m_game.modFolders()) {
            if (isSameFile(folder, m_place.folder) || !(isNew || isModOn(m_game, QFileInfo(folder).fileName()))) {
                continue;
            }
            for (QDirIterator files(folder, {"*.plb", "*.lua"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = QDir(folder).relativeFilePath(files.next()).toLower();
                const QString name = files.fileInfo().completeBaseName().toLower();
                if (path.endsWith(".plb")) {
                    m_place.otherScenes.insert(sceneKey(path));
                }
                if (path.endsWith(".lua") || path == mod_layout::levelFile(name).toLower()) {
                    names.insert(name);
                }
            }
        }
        return names;
    }

    void chooseLevelName(bool isNew) {
        const QSet<QString> taken = surveyOtherMods(isNew);
        const auto isFree = [&](const QString& name) {
            return !taken.contains(name.toLower()) && isUsableLevelName(name, &m_game);
        };
        const QString base = plainLevelName(m_stem, &m_game);
        QString& name = m_place.record.levelName;
        if (isNumberedFrom(name, base, Qt::CaseSensitive) && isFree(name)) {
            return;
        }
        int number = m_number;
        while (!isFree(numberedName(base, number))) {
            ++number;
        }
        name = numberedName(base, number);
        if (number != m_number) {
            m_place.notes.append(Tr::tr("Another mod uses the name %1, so this level is loaded as %2.")
                                     .arg(numberedName(base, m_number), name));
        }
    }

    const Game& m_game;
    const ModMaker& m_maker;
    QString m_stem;
    QString m_sourceHash;
    int m_number = 1;
    ModPlace m_place;
};

} // namespace

ModMaker::ModMaker(QString name, const Level& level, QString levelPath, const Identity& spare)
    : name(std::move(name)), levelPath(std::move(levelPath)), identity(level.components.get<Identity>()),
      isBare(identity.id.isEmpty()) {
    if (isBare) {
        identity = spare;
    }
}

ModPlace placeMod(const Game& game, const ModMaker& maker, bool replace) {
    return ModPlacer(game, maker).place(replace);
}

} // namespace psy
