#include "core/octree/inference.h"

#include "core/base/tr.h"
#include "core/octree/tree_sample.h"

#include <bit>

namespace psy {
namespace {

/// The candidates, numbered from 0, that share the highest rank.
template <class Candidate, class Rank>
std::vector<Candidate> bestCandidates(int count, const Rank& rank) {
    std::vector<Candidate> best;
    auto bestRank = rank(0);
    for (int index = 0; index < count; ++index) {
        const auto own = rank(index);
        if (own > bestRank) {
            best.clear();
            bestRank = own;
        }
        if (own == bestRank) {
            best.push_back(static_cast<Candidate>(index));
        }
    }
    return best;
}

std::vector<u32> commonestWords(const std::map<u32, std::int64_t>& counts) {
    std::int64_t most = 0;
    for (const auto& [word, count] : counts) {
        most = std::max(most, count);
    }
    std::vector<u32> words;
    for (const auto& [word, count] : counts) {
        if (count == most) {
            words.push_back(word);
        }
    }
    return words;
}

template <class T>
bool isCandidate(const std::vector<T>& candidates, T value) {
    return std::find(candidates.begin(), candidates.end(), value) != candidates.end();
}

template <class T>
T preferring(T fallback, const std::vector<T>& candidates) {
    return candidates.empty() || isCandidate(candidates, fallback) ? fallback : candidates.front();
}

const SlotCosts& refutedSlots(const Findings& findings, CubeForm form) {
    return findings.evidence.cubes[static_cast<int>(form)].refuted;
}

Conventions resolved(const Findings& findings, const Conventions& fallback) {
    Conventions chosen;
    chosen.leaf = preferring(fallback.leaf, findings.leaves);
    chosen.cube = preferring(fallback.cube, findings.cubes);
    chosen.slotOctants = nearestSlotOrder(refutedSlots(findings, chosen.cube), fallback.slotOctants);
    chosen.root = preferring(fallback.root, findings.roots);
    chosen.tag = preferring(fallback.tag, findings.tags);
    chosen.noNavigation = preferring(fallback.noNavigation, findings.noNavigationWords);
    chosen.countByteTied = isCandidate(findings.leaves, LeafLayout::CountByte) &&
                           isCandidate(findings.leaves, LeafLayout::CountByteSwapped) &&
                           (chosen.leaf == fallback.leaf ? fallback.countByteTied : true);
    return chosen;
}

/// Pooled counts cannot say that one open slot depends on another, so the orders that they allow are tried on the
/// trees.
SlotOrder provenSlotOrder(const Collisions& collisions, const Conventions& chosen, const SlotMatching& matching) {
    std::vector<TreeSample> samples;
    for (const plb::Collision* collision : largestTreesFirst(collisions)) {
        if (collision->octree.nodes.size() > 1 && samples.size() < 8) {
            samples.emplace_back(*collision, chosen.leaf);
        }
    }
    const auto isProven = [&](const SlotOrder& order) {
        return std::all_of(samples.begin(), samples.end(),
                           [&](const TreeSample& sample) { return sample.agreesWith(chosen.cube, order); });
    };
    SlotOrder order = chosen.slotOctants;
    for (int triesLeft = 600; triesLeft > 0;) {
        int slot = 0;
        if (std::all_of(order.begin(), order.end(),
                        [&](u8 octant) { return matching.possible[slot++] >> octant & 1; })) {
            if (isProven(order)) {
                return order;
            }
            --triesLeft;
        }
        std::next_permutation(order.begin(), order.end());
        triesLeft = order == chosen.slotOctants ? 0 : triesLeft;
    }
    return chosen.slotOctants;
}

template <class T, class Name>
Answer answerFor(const char* id, const QString& question, const std::vector<T>& candidates, T used, const Name& name) {
    Answer answer{id, question, candidates.size() == 1, name(used)};
    for (const T candidate : std::span(candidates).first(std::min<std::size_t>(candidates.size(), 8))) {
        answer.candidates.append(name(candidate));
    }
    return answer;
}

Answer slotsAnswer(const Findings& findings, const Conventions& used) {
    const SlotMatching matching = matchSlots(refutedSlots(findings, used.cube));
    Answer answer{"slots", Tr::tr("Child slots"), findings.slotsAreDecided(), conventionName(used.slotOctants)};
    for (const SlotMatching& orders : findings.slotOrders) {
        QString pattern;
        for (const u8 octants : orders.possible) {
            pattern += std::has_single_bit(octants) ? QString::number(std::countr_zero(octants)) : "?";
        }
        answer.candidates.append(pattern);
    }
    answer.candidates.removeDuplicates();
    answer.evidence = Tr::tr("Orders that put the polygons in their cells: %L1 of 40,320.").arg(matching.orderCount);
    return answer;
}

std::pair<std::int64_t, std::int64_t> shareOfWord(const std::map<u32, std::int64_t>& counts, u32 word) {
    std::int64_t total = 0;
    for (const auto& entry : counts) {
        total += entry.second;
    }
    return {counts.contains(word) ? counts.at(word) : 0, total};
}

} // namespace

Findings::Findings(const Evidence& pooled)
    : evidence(pooled), tags(commonestWords(pooled.tags)), noNavigationWords(commonestWords(pooled.noNavigationWords)),
      noLeafLayoutFits(2 * pooled.unreadable > pooled.examined) {
    leaves = bestCandidates<LeafLayout>(5, [&](int layout) { return noLeafLayoutFits ? 0 : pooled.leafFits[layout]; });
    roots = bestCandidates<RootPlace>(2, [&](int root) { return pooled.roots[root]; });
    cubes = bestCandidates<CubeForm>(3, [&](int form) {
        const Evidence::ForCube& cube = pooled.cubes[form];
        return std::tuple(cube.sound, cube.damaged, -matchSlots(cube.refuted).cost);
    });
    for (const CubeForm form : cubes) {
        slotOrders.push_back(matchSlots(refutedSlots(*this, form)));
    }
}

bool Findings::slotsAreDecided() const {
    return std::all_of(slotOrders.begin(), slotOrders.end(), [&](const SlotMatching& matching) {
        return matching.orderCount == 1 && matching.order == slotOrders.front().order;
    });
}

Conventions installConventions(const Findings& findings) {
    Conventions chosen = resolved(findings, {});
    // A single-cell tree has one node, so it also needs no answer about the root.
    chosen.singleCellOnly = findings.cubes.size() > 1 || !findings.slotsAreDecided() || findings.roots.size() > 1;
    return chosen;
}

Conventions sceneConventions(const Collisions& collisions, const std::vector<plb::NavMesh>& navigation,
                             const Conventions& fallback) {
    Evidence evidence;
    evidence.add(collisions, navigation);
    const Findings findings(evidence);
    Conventions chosen = resolved(findings, fallback);
    if (const SlotMatching matching = matchSlots(refutedSlots(findings, chosen.cube)); matching.orderCount > 1) {
        chosen.slotOctants = provenSlotOrder(collisions, chosen, matching);
    }
    return chosen;
}

std::vector<Answer> answersOf(const Findings& findings, const Conventions& used) {
    const Evidence& evidence = findings.evidence;
    const auto name = [](auto candidate) { return conventionName(candidate); };
    const auto word = [](u32 candidate) { return hexWord(candidate); };

    Answer leaf = answerFor("leaf", Tr::tr("Leaf word"), findings.leaves, used.leaf, name);
    leaf.evidence = Tr::tr("Trees whose leaves fit it: %L1 of %L2 examined.")
                        .arg(evidence.leafFits[static_cast<int>(used.leaf)])
                        .arg(evidence.examined);
    if (findings.noLeafLayoutFits) {
        leaf.candidates.clear();
        leaf.evidence = Tr::tr("Trees that no known layout fits: %L1 of %L2 examined.")
                            .arg(evidence.unreadable)
                            .arg(evidence.examined);
    }
    Answer cube = answerFor("cube", Tr::tr("Cube"), findings.cubes, used.cube, name);
    const Evidence::ForCube& support = evidence.cubes[static_cast<int>(used.cube)];
    cube.evidence = Tr::tr("Trees whose cells fit it: %L1 of %L2 examined.")
                        .arg(support.sound + support.damaged)
                        .arg(evidence.examined);
    Answer root = answerFor("root", Tr::tr("Root node"), findings.roots, used.root, name);
    root.evidence = Tr::tr("Trees with the root first: %L1; last: %L2.").arg(evidence.roots[0]).arg(evidence.roots[1]);
    Answer tag = answerFor("tag", Tr::tr("Octree tag"), findings.tags, used.tag, word);
    const auto [tagged, trees] = shareOfWord(evidence.tags, used.tag);
    tag.evidence = Tr::tr("Trees that have it: %L1 of %L2.").arg(tagged).arg(trees);
    Answer none =
        answerFor("no_navigation", Tr::tr("No-navigation word"), findings.noNavigationWords, used.noNavigation, word);
    const auto [marked, polygons] = shareOfWord(evidence.noNavigationWords, used.noNavigation);
    none.evidence = Tr::tr("Polygons without navigation that have it: %L1 of %L2.").arg(marked).arg(polygons);
    return {leaf, cube, slotsAnswer(findings, used), root, tag, none};
}

QString conventionName(LeafLayout layout) {
    return std::array{"index-low", "count-low", "count-byte", "count-byte-swapped", "halves"}[static_cast<int>(layout)];
}

QString conventionName(CubeForm form) {
    return std::array{"corner", "centre", "centre-half"}[static_cast<int>(form)];
}

QString conventionName(RootPlace root) {
    return root == RootPlace::First ? "first" : "last";
}

QString conventionName(const SlotOrder& order) {
    QString digits;
    for (const u8 octant : order) {
        digits += QString::number(octant);
    }
    return digits;
}

QString hexWord(u32 word, int digits) {
    return "0x" + QString::number(word, 16).toUpper().rightJustified(digits, '0');
}

} // namespace psy
