#include "core/install/game_conventions.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/platform.h"

#include <spdlog/spdlog.h>

#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>

namespace psy {
namespace {

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

QString memoryPath(const Game& game) {
    return QDir(userFolder()).filePath("installs/" + digestOf(game.folder().toUtf8()).toHex() + ".conventions");
}

/// Changes with any pack, and with the program that drew the conclusions.
QByteArray installStamp(const Game& game) {
    QByteArray listing;
    QDataStream stream(&listing, QIODevice::WriteOnly);
    stream << PSYEDIT_VERSION;
    for (const QString& path : game.packPaths()) {
        const QFileInfo file(path);
        stream << file.fileName() << file.size() << file.isReadable() << file.lastModified().toMSecsSinceEpoch();
    }
    return listing;
}

void forEachRemembered(auto& learned, auto&& visit) {
    auto& conventions = learned.conventions;
    visit(conventions.leaf, conventions.cube, conventions.root, conventions.tag, conventions.noNavigation,
          conventions.countByteTied, conventions.singleCellOnly, learned.undecided, learned.noLeafLayoutFits);
    for (auto& octant : conventions.slotOctants) {
        visit(octant);
    }
}

/// The file is the answer and then a digest of it and the stamp, so one that is stale or damaged is never read.
std::optional<GameConventions> recall(const Game& game, const QByteArray& stamp) {
    constexpr int digestBytes = 16;
    QFile file(memoryPath(game));
    const QByteArray stored = file.open(QIODevice::ReadOnly) ? file.read(4096) : QByteArray();
    const QByteArray answer = stored.left(stored.size() - digestBytes);
    if (digestOf(answer + stamp) != stored.right(digestBytes)) {
        return {};
    }
    GameConventions learned;
    QDataStream stream(answer);
    forEachRemembered(learned, [&](auto&... values) { (stream >> ... >> values); });
    return learned;
}

void remember(const Game& game, const QByteArray& stamp, const GameConventions& learned) {
    QByteArray answer;
    QDataStream stream(&answer, QIODevice::WriteOnly);
    forEachRemembered(learned, [&](const auto&... values) { (stream << ... << values); });
    try {
        writeFileAndFolders(memoryPath(game), answer + digestOf(answer + stamp));
    } catch (const Error& error) { // It only means learning them again.
        spdlog::debug("{}", error.what());
    }
}

} // namespace

GameConventions::GameConventions(const Findings& findings)
    : conventions(installConventions(findings)), noLeafLayoutFits(findings.noLeafLayoutFits) {
    for (const Answer& answer : answersOf(findings, conventions)) {
        if (!answer.decided) {
            undecided.append(answer.id);
        }
    }
}

GameConventions learnConventions(const Game& game, const Progress& progress) {
    const QByteArray stamp = installStamp(game);
    if (std::optional<GameConventions> known = recall(game, stamp)) {
        return *known;
    }
    const auto packs = game.packs(progress.part(0, 0.1F));
    std::vector<Evidence> evidence(packs.size());
    parallelFor(
        packs.size(),
        [&](std::size_t index) {
            for (const PackScene& scene : packs[index]->allScenes()) {
                if (scene.scene) {
                    evidence[index].add(*scene.scene);
                }
            }
        },
        progress.part(0.1F, 1));
    Evidence pooled;
    for (const Evidence& ofPack : evidence) {
        pooled.add(ofPack);
    }
    GameConventions learned{Findings(pooled)};
    remember(game, stamp, learned);
    return learned;
}

Conventions buildConventions(const Game* game, Notes& notes, const Progress& progress) {
    if (!game) {
        notes.append(Tr::tr("Octree conventions: %1. They are the defaults, which are guesses: give the game's folder "
                            "to learn them from it.")
                         .arg(describeConventions({})));
        return {};
    }
    const GameConventions learned = learnConventions(*game, progress);
    if (learned.noLeafLayoutFits) {
        throw Error(game->folder(),
                    Tr::tr("No known leaf layout fits this install's octrees, so collision built for it would not "
                           "work. Please send the report of Help > Verify Game Files, or of \"psyedit-cli "
                           "verify-game\", with a bug report."));
    }
    notes.append(Tr::tr("Octree conventions: %1. They were learned from %2.")
                     .arg(describeConventions(learned.conventions), QDir::toNativeSeparators(game->folder())));
    if (!learned.undecided.isEmpty()) {
        notes.append(Tr::tr("The install leaves these undecided: %1.").arg(learned.undecided.join(", ")));
    }
    if (learned.conventions.singleCellOnly) {
        notes.append(Tr::tr("Collision is written in the single-cell form, which fits every cube and slot order."));
    }
    return learned.conventions;
}

Conventions editingConventions(const Game* game, const Progress& progress) {
    Conventions conventions = game ? learnConventions(*game, progress).conventions : Conventions();
    conventions.singleCellOnly = false;
    return conventions;
}

QString describeConventions(const Conventions& conventions) {
    return Tr::tr("leaf %1, cube %2, slots %3, root %4, tag %5, no-navigation word %6")
        .arg(conventionName(conventions.leaf), conventionName(conventions.cube),
             conventionName(conventions.slotOctants), conventionName(conventions.root), hexWord(conventions.tag),
             hexWord(conventions.noNavigation));
}

} // namespace psy
