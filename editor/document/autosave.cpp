#include "editor/document/autosave.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/install/game_conventions.h"
#include "core/install/resources.h"
#include "core/level/queries.h"
#include "core/level/texture_edits.h"
#include "core/project/level_file.h"

#include <QUuid>

namespace psy {
namespace {

constexpr QLatin1StringView autosaveName("autosave");

QDir autosaveRoot() {
    return QDir(userFolder()).filePath("autosave");
}

QString levelFileIn(const QString& folder) {
    return folder + '/' + autosaveName + ".plb";
}

QString originFileIn(const QString& folder) {
    return folder + "/origin.ini";
}

} // namespace

Level Recovery::open(const Game* game, Notes& notes, const Progress& progress) const {
    Notes unfound;
    Level level = readLevelFile(levelFileIn(folder), notes);
    Resources(levelFileIn(folder), game).findTextures(level, unfound, progress);
    Resources(file.source, game).findTextures(level, notes, progress);
    for (LevelTexture& texture : level.textures.edit()) {
        // What had never been saved still takes its folder from the level's name.
        if (texture.image && texture.ref.path.text == ownTexturePath(autosaveName, texture.ref.path.text)) {
            texture.origin = LevelTexture::Origin::New;
        }
    }
    level.conventions = levelConventions(level, editingConventions(game, progress));
    return level;
}

void Recovery::discard() const {
    QDir(folder).removeRecursively();
}

std::vector<Recovery> findRecoveries() {
    std::vector<Recovery> found;
    for (const QFileInfo& entry : autosaveRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        auto lock = std::make_shared<QLockFile>(entry.filePath() + ".lock");
        lock->setStaleLockTime(0);
        if (!lock->tryLock()) {
            continue;
        }
        const QSettings origin(originFileIn(entry.filePath()), QSettings::IniFormat);
        const QFileInfo level(levelFileIn(entry.filePath()));
        const Recovery recovery{
            entry.filePath(),
            {origin.value("path").toString(), origin.value("source").toString(), origin.value("stamp").toString()},
            level.lastModified(),
            lock};
        if (level.exists()) {
            found.push_back(recovery);
        } else {
            recovery.discard();
        }
    }
    return found;
}

Autosave::Autosave(Document& document)
    : m_document(document), m_folder(autosaveRoot().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces))),
      m_lock(m_folder + ".lock") {
    m_lock.setStaleLockTime(0);
    m_timer.setSingleShot(true);
    connect(&m_job, &BackgroundJob::failed, this, &Autosave::failed);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::writeNow);
    connect(&document, &Document::fileChanged, this, &Autosave::followDocument);
}

Autosave::~Autosave() {
    m_job.stop();
}

void Autosave::followDocument() {
    if (!m_document.isModified()) {
        forget();
    } else if (!m_timer.isActive()) {
        m_timer.start(delay);
    }
}

void Autosave::writeNow() {
    if (isWriting()) {
        m_timer.start(std::chrono::seconds(1));
        return;
    }
    m_timer.stop();
    QDir().mkpath(autosaveRoot().path());
    if (!m_lock.isLocked()) {
        m_lock.tryLock();
    }
    m_job.start(
        [level = m_document.levelToSave(), folder = m_folder, file = m_document.file(),
         writer = m_writer](const Progress& progress) {
            QDir().mkpath(folder);
            QSettings origin(originFileIn(folder), QSettings::IniFormat);
            origin.setValue("path", file.path);
            origin.setValue("source", file.source);
            origin.setValue("stamp", file.stamp);
            origin.sync();
            saveLevelFile(level, levelFileIn(folder), {.writer = writer, .clips = {}}, progress);
        },
        [this] {
            dropRecovered();
            Q_EMIT written();
        });
}

void Autosave::takeOver(const Recovery& recovery) {
    m_recovered = recovery;
    writeNow();
}

void Autosave::dropRecovered() {
    if (const auto recovery = std::exchange(m_recovered, std::nullopt)) {
        recovery->discard();
    }
}

void Autosave::forget() {
    dropRecovered();
    m_timer.stop();
    // As a run of the job it comes after any write that is under way, for which a save then need not wait.
    if (m_lock.isLocked()) {
        m_job.start([folder = m_folder](const Progress&) { QDir(folder).removeRecursively(); },
                    [this] { m_lock.unlock(); });
    }
}

void Autosave::discard() {
    dropRecovered();
    m_timer.stop();
    m_job.stop();
    QDir(m_folder).removeRecursively();
    m_lock.unlock();
}

} // namespace psy
