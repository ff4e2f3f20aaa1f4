#pragma once

#include "core/octree/conventions.h"
#include "core/octree/evidence.h"

#include <QStringList>

/// Working out the format's open conventions from real trees. Each question is settled separately.
namespace psy {

/// The candidates that the evidence supports best. A question is decided when one is left.
struct Findings {
    explicit Findings(const Evidence& pooled);

    bool slotsAreDecided() const;

    Evidence evidence;
    /// Every candidate, where there is no evidence.
    std::vector<LeafLayout> leaves;
    std::vector<CubeForm> cubes;
    std::vector<RootPlace> roots;
    /// For each of `cubes`.
    std::vector<SlotMatching> slotOrders;
    /// Empty where there is no evidence.
    std::vector<u32> tags, noNavigationWords;
    /// Most trees fit none of the known leaf layouts, so a game build must not go ahead.
    bool noLeafLayoutFits = false;
};

/// The conventions to build in for an install. What is undecided stays at its default where the evidence allows, and
/// sets `countByteTied` or `singleCellOnly` so that the trees are right whatever the answer.
Conventions installConventions(const Findings& findings);

/// The conventions of one scene's trees, with the undecided ones from `fallback`.
Conventions sceneConventions(const Collisions& collisions, const std::vector<plb::NavMesh>& navigation,
                             const Conventions& fallback);

/// One question, for a report.
struct Answer {
    /// "leaf", "cube", "slots", "root", "tag" or "no_navigation".
    QString id;
    QString question;
    bool decided = false;
    /// What is used, and all that still fits. Neither is translated. An open slot is written "?".
    QString value;
    QStringList candidates;
    /// A sentence.
    QString evidence;
};
std::vector<Answer> answersOf(const Findings& findings, const Conventions& used);

/// The names that docs/formats.md uses, such as "count-low", "centre", "04261537" and "0x000000FF".
QString conventionName(LeafLayout layout);
QString conventionName(CubeForm form);
QString conventionName(RootPlace root);
QString conventionName(const SlotOrder& order);
QString hexWord(u32 word, int digits = 8);

} // namespace psy
