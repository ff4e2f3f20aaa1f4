#include "core/octree/evidence.h"

#include "core/base/progress.h"
#include "core/octree/tree_sample.h"

namespace psy {
namespace {

constexpr std::size_t mostTreesExamined = 256;
constexpr std::size_t mostDistinctWords = 4096;

void addCosts(SlotCosts& total, const SlotCosts& more) {
    for (int slot = 0; slot < 8; ++slot) {
        for (int octant = 0; octant < 8; ++octant) {
            total[slot][octant] += more[slot][octant];
        }
    }
}

void countWord(std::map<u32, std::int64_t>& counts, u32 word, std::int64_t count) {
    if (count > 0 && (counts.size() < mostDistinctWords || counts.contains(word))) {
        counts[word] += count;
    }
}

void countNoNavigationWords(Evidence& evidence, const plb::Collision& collision,
                            const std::vector<plb::NavMesh>& navigation) {
    u32 runWord = 0;
    std::int64_t runLength = 0;
    for (u32 index = 0; index < collision.polygons.size(); ++index) {
        const u32 word = collision.polygons[index].navigation;
        const u32 navMesh = word & 0xFF;
        if (navMesh < navigation.size() && word >> 8 < navigation[navMesh].polygons.size() &&
            navigation[navMesh].polygons[word >> 8].collisionPolygon() == index) {
            continue;
        }
        if (word != runWord) {
            countWord(evidence.noNavigationWords, std::exchange(runWord, word), std::exchange(runLength, 0));
        }
        ++runLength;
    }
    countWord(evidence.noNavigationWords, runWord, runLength);
}

void examineTree(Evidence& evidence, const plb::Collision& collision) {
    ++evidence.examined;
    const std::vector<LeafLayout> layouts = fittingLeafLayouts(collision.octree);
    if (layouts.empty()) {
        ++evidence.unreadable;
        return;
    }
    for (const LeafLayout layout : layouts) {
        ++evidence.leafFits[static_cast<int>(layout)];
    }
    const TreeSample sample(collision, layouts.front());
    const std::array fits{sample.fit(CubeForm::Corner), sample.fit(CubeForm::Centre), sample.fit(CubeForm::CentreHalf)};
    const auto rank = [](const TreeSample::Fit& fit) { return std::tuple(fit.sound, fit.credible, -fit.faults); };
    const auto best = std::max({rank(fits[0]), rank(fits[1]), rank(fits[2])});
    for (std::size_t form = 0; form < fits.size(); ++form) {
        if (fits[form].credible && rank(fits[form]) == best) {
            ++(fits[form].sound ? evidence.cubes[form].sound : evidence.cubes[form].damaged);
            addCosts(evidence.cubes[form].refuted, fits[form].refuted);
        }
    }
}

/// Whether three trees or more all agree on one leaf layout, one cube and one slot order.
bool leavesNoDoubt(const Evidence& evidence) {
    const auto unanimous = [&](const Evidence::ForCube& cube) { return cube.sound == evidence.examined; };
    const auto cube = std::find_if(evidence.cubes.begin(), evidence.cubes.end(), unanimous);
    return evidence.examined >= 3 &&
           std::count(evidence.leafFits.begin(), evidence.leafFits.end(), evidence.examined) == 1 &&
           std::count_if(evidence.cubes.begin(), evidence.cubes.end(), unanimous) == 1 &&
           matchSlots(cube->refuted).orderCount == 1;
}

void examineLargest(Evidence& evidence, const Collisions& largestFirst) {
    for (const plb::Collision* collision : largestFirst) {
        examineTree(evidence, *collision);
        if (evidence.examined == mostTreesExamined || leavesNoDoubt(evidence)) {
            return;
        }
    }
}

void countWords(Evidence& evidence, const plb::Collision& collision, const std::vector<plb::NavMesh>& navigation) {
    ++evidence.trees;
    countWord(evidence.tags, collision.octree.tag, 1);
    countNoNavigationWords(evidence, collision, navigation);
    if (const auto root = rootPlaceOf(collision.octree)) {
        ++evidence.roots[static_cast<int>(*root)];
    }
}

Evidence evidenceOf(const Collisions& largestFirst, const std::vector<plb::NavMesh>& navigation) {
    Evidence evidence;
    constexpr std::size_t batch = 256;
    std::vector<Evidence> counted((largestFirst.size() + batch - 1) / batch);
    parallelFor(1 + counted.size(), [&](std::size_t part) {
        if (part == 0) {
            examineLargest(evidence, largestFirst);
            return;
        }
        for (std::size_t index = (part - 1) * batch; index < std::min(part * batch, largestFirst.size()); ++index) {
            countWords(counted[part - 1], *largestFirst[index], navigation);
        }
    });
    for (const Evidence& words : counted) {
        evidence.add(words);
    }
    return evidence;
}

void gatherCollisions(const std::vector<plb::Mesh>& meshes, Collisions& found) {
    for (const plb::Mesh& mesh : meshes) {
        if (mesh.collision) {
            found.push_back(mesh.collision->identity());
        }
        gatherCollisions(mesh.children, found);
    }
}

void gatherCollisions(const plb::Domain& domain, Collisions& found) {
    gatherCollisions(domain.meshes, found);
    for (const plb::Domain& child : domain.children) {
        gatherCollisions(child, found);
    }
}

} // namespace

void Evidence::add(const plb::Scene& scene) {
    Collisions found;
    gatherCollisions(scene.root, found);
    add(found, *scene.navigation);
}

void Evidence::add(const Collisions& collisions, const std::vector<plb::NavMesh>& navigation) {
    add(evidenceOf(largestTreesFirst(collisions), navigation));
}

void Evidence::add(const Evidence& other) {
    trees += other.trees;
    examined += other.examined;
    unreadable += other.unreadable;
    std::transform(leafFits.begin(), leafFits.end(), other.leafFits.begin(), leafFits.begin(), std::plus());
    std::transform(roots.begin(), roots.end(), other.roots.begin(), roots.begin(), std::plus());
    for (std::size_t form = 0; form < cubes.size(); ++form) {
        cubes[form].sound += other.cubes[form].sound;
        cubes[form].damaged += other.cubes[form].damaged;
        addCosts(cubes[form].refuted, other.cubes[form].refuted);
    }
    for (const auto& [word, count] : other.tags) {
        countWord(tags, word, count);
    }
    for (const auto& [word, count] : other.noNavigationWords) {
        countWord(noNavigationWords, word, count);
    }
}

Collisions largestTreesFirst(Collisions collisions) {
    std::erase_if(collisions, [](const plb::Collision* collision) { return collision->polygons.empty(); });
    std::stable_sort(collisions.begin(), collisions.end(), [](const plb::Collision* a, const plb::Collision* b) {
        return a->octree.primitives.size() > b->octree.primitives.size();
    });
    return collisions;
}

} // namespace psy
