#include "core/check/check.h"

#include "core/author/cutting/finished_level.h"
#include "core/check/facing.h"
#include "core/check/validators.h"
#include "core/level/queries.h"
#include "core/octree/coverage.h"

#include <mutex>

namespace psy {
namespace {

/// A part is then not examined again when its mesh changes somewhere else.
Fragments drawnNearCollision(const Level& level, const Node& mesh) {
    const Fragments& drawn = drawnUnderCollision(level, mesh);
    if (&drawn == &mesh.mesh()->fragments) {
        return drawn;
    }
    Fragments close;
    std::ranges::copy_if(drawn, std::back_inserter(close), [reach = grownBox(mesh.extent, 1)](const auto& fragment) {
        return fragment->bounds.intersects(reach);
    });
    return close;
}

} // namespace

void Checker::examineChangedMeshes(const Level& level, const Progress& progress) {
    std::erase_if(m_meshes, [&](const auto& entry) { return !level.find(entry.first); });
    std::vector<std::pair<NodeId, Examined>> changed;
    level.forEach([&](const Node& node) {
        if (const plb::MeshBody* mesh = node.mesh()) {
            Inputs inputs{mesh->fragments, mesh->collision, drawnNearCollision(level, node), level.conventions};
            if (const auto known = m_meshes.find(node.id); known == m_meshes.end() || known->second.inputs != inputs) {
                changed.emplace_back(node.id, Examined{std::move(inputs)});
            }
        }
    });
    m_examinedCount = changed.size();
    std::mutex resultMutex;
    const auto examine = [&](std::size_t index) {
        auto& [id, examined] = changed[index];
        const Inputs& inputs = examined.inputs;
        checkFragments(inputs.fragments, examined.problems);
        if (inputs.collision) {
            checkCollision(**inputs.collision, inputs.drawn, inputs.conventions, examined.problems);
        }
        // Kept at once, so that a cancelled run has not worked in vain.
        const std::scoped_lock lock(resultMutex);
        m_meshes.insert_or_assign(id, std::move(examined));
    };
    parallelFor(changed.size(), examine, progress);
}

std::vector<Problem> Checker::check(const Level& edited, const Progress& progress, const Surroundings& surroundings) {
    const Level level = withoutCutters(edited);
    examineChangedMeshes(level, progress);
    Problems problems;
    forEachPlaced(level, [&](const Node& node, const Affine& world) {
        if (node.mesh()) {
            for (Problem problem : m_meshes.at(node.id).problems) {
                problem.node = node.id;
                problem.place = transformedBox(world, problem.place);
                problems.push_back(std::move(problem));
            }
        }
        if (node.kind() != NodeKind::Helper) {
            checkRecord(level, node, world, problems);
        }
    });
    checkWholeLevel(level, problems);
    checkLogic(level, surroundings, problems);
    checkClips(level, surroundings, problems);
    for (Problem& problem : problems) {
        problem.place = problem.place.sizes().allFinite() ? problem.place : Box3();
    }
    std::stable_sort(problems.begin(), problems.end(),
                     [](const Problem& a, const Problem& b) { return a.kind < b.kind; });
    return problems;
}

std::vector<Problem> checkLevel(const Level& level, const Progress& progress, const Surroundings& surroundings) {
    return Checker().check(level, progress, surroundings);
}

} // namespace psy
