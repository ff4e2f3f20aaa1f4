#include "core/install/game_conventions.h"

#include "core/base/error.h"
#include "core/install/remembered.h"

#include <QDataStream>
#include <QIODevice>

namespace psy {
namespace {

void forEachRemembered(auto& learned, auto&& visit) {
    auto& conventions = learned.conventions;
    visit(conventions.leaf, conventions.cube, conventions.root, conventions.tag, conventions.noNavigation,
          conventions.countByteTied, conventions.singleCellOnly, learned.undecided, learned.noLeafLayoutFits);
    for (auto& octant : conventions.slotOctants) {
        visit(octant);
    }
}

GameConventions conventionsOfPacks(const Game& game, const Progress& progress) {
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
    return GameConventions(Findings(pooled));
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
    QDataStream stored(rememberedAnswer(game, "conventions", game.packPaths(), [&] {
        const GameConventions learned = conventionsOfPacks(game, progress);
        QByteArray answer;
        QDataStream stream(&answer, QIODevice::WriteOnly);
        forEachRemembered(learned, [&](const auto&... values) { (stream << ... << values); });
        return answer;
    }));
    GameConventions learned;
    forEachRemembered(learned, [&](auto&... values) { (stored >> ... >> values); });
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
