#include "editor/features/library/library_shelf.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/platform.h"
#include "core/base/tr.h"
#include "core/level/groups.h"
#include "editor/features/game/thumbnails.h"
#include "editor/shell/workspace.h"

#include <QDir>
#include <QElapsedTimer>
#include <QFileSystemWatcher>
#include <QPainter>

namespace psy {
namespace {

struct DrawnFile {
    std::size_t number;
    QImage thumbnail;
    QString failure;
};

/// Dark wood would be lost against the panel.
QImage onPlate(const Level& level) {
    constexpr int side = 2 * LibraryShelf::thumbnailSide, margin = 4;
    QImage plate(side, side, QImage::Format_ARGB32_Premultiplied);
    plate.fill(0);
    QPainter painter(&plate);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(132, 143, 160));
    painter.drawRoundedRect(plate.rect(), 8, 8);
    painter.drawImage(margin, margin,
                      sceneThumbnail(level, side - 2 * margin, contentsBox(level, rootNode, Affine::Identity())));
    painter.end();
    return plate;
}

/// That of a user's file is kept on the disk, or every start would import all the models again.
DrawnFile drawLibraryFile(std::size_t number, const LibraryFile& file, const Game* game, const Progress& progress) {
    const QDir kept(userFolder() + "/thumbnails");
    const QString keptPath = kept.filePath(hashText(hashOf(file.path.toUtf8())) + ".png");
    if (const QImage old(keptPath); !old.isNull() && old.text("stamp") == file.stamp) {
        return {number, old};
    }
    try {
        Notes ignored;
        QImage thumbnail = onPlate(readLibraryFile(file.path, game, ignored, progress));
        if (!file.isStarter && kept.mkpath(".")) {
            thumbnail.setText("stamp", file.stamp);
            thumbnail.save(keptPath);
        }
        return {number, thumbnail};
    } catch (const Error& error) {
        return {number, {}, error.message()};
    }
}

} // namespace

LibraryShelf::LibraryShelf(Workspace& workspace) : QObject(&workspace), m_workspace(workspace) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &LibraryShelf::refresh);
}

void LibraryShelf::refresh() {
    m_job.start(
        [folder = libraryFolder(), isDefault = libraryFolder() == defaultLibraryFolder()](const Progress& progress) {
            if (isDefault) {
                QDir().mkpath(folder); // Only a folder that exists can be watched.
            }
            return listLibrary(folder, progress);
        },
        [this](const LibraryListing& listing) { adopt(listing); });
}

void LibraryShelf::adopt(const LibraryListing& listing) {
    constexpr qsizetype mostWatched = 500;
    QHash<QString, Entry> known;
    for (const Entry& entry : std::exchange(m_entries, {})) {
        known.insert(entry.file.path + '\n' + entry.file.stamp, entry);
    }
    QStringList watched = listing.folders;
    for (const LibraryFile& file : listing.files) {
        m_entries.push_back(known.value(file.path + '\n' + file.stamp, {file}));
        if (!file.isStarter && watched.size() < mostWatched) {
            watched.append(file.path);
        }
    }
    m_isComplete = listing.isComplete;
    if (m_watcher) {
        m_watcher->deleteLater();
    }
    m_watcher = new QFileSystemWatcher(this);
    if (!watched.isEmpty()) {
        m_watcher->addPaths(watched);
    }
    for (const auto signal : {&QFileSystemWatcher::directoryChanged, &QFileSystemWatcher::fileChanged}) {
        connect(m_watcher, signal, &m_pause, qOverload<>(&QTimer::start));
    }
    drawSomeThumbnails();
    Q_EMIT changed();
}

void LibraryShelf::drawSomeThumbnails() {
    std::vector<std::pair<std::size_t, LibraryFile>> waiting;
    // The starters are quick, and so come first.
    for (const bool isStarter : {true, false}) {
        for (std::size_t number = 0; number < m_entries.size(); ++number) {
            if (!m_entries[number].isRead && m_entries[number].file.isStarter == isStarter) {
                waiting.emplace_back(number, m_entries[number].file);
            }
        }
    }
    if (waiting.empty()) {
        return;
    }
    const auto draw = [waiting, game = m_workspace.game()](const Progress& progress) {
        constexpr qint64 roundMilliseconds = 300;
        QElapsedTimer timer;
        timer.start();
        std::vector<DrawnFile> drawn;
        for (auto next = waiting.begin(); next != waiting.end() && timer.elapsed() < roundMilliseconds; ++next) {
            drawn.push_back(drawLibraryFile(next->first, next->second, gameOrNull(game), progress.silent()));
        }
        return drawn;
    };
    m_job.start(draw, [this](const std::vector<DrawnFile>& drawn) {
        for (const DrawnFile& each : drawn) {
            Entry& entry = m_entries[each.number];
            entry.isRead = true;
            entry.thumbnail = each.thumbnail.isNull() ? QIcon() : QIcon(QPixmap::fromImage(each.thumbnail));
            entry.failure = each.failure;
        }
        drawSomeThumbnails();
        Q_EMIT changed();
    });
}

void LibraryShelf::read(const QString& path, const std::function<void(const Level&)>& then) {
    m_workspace.document().tasks().run(
        Tr::tr("Read from the Library"),
        [path, game = m_workspace.game()](const Progress& progress) {
            Notes notes;
            Level level = readLibraryFile(path, gameOrNull(game), notes, progress);
            return std::pair(std::move(level), notes);
        },
        [this, then](const std::pair<Level, Notes>& result) {
            if (!result.second.isEmpty()) {
                m_workspace.notify(result.second);
            }
            then(result.first);
        });
}

} // namespace psy
