#pragma once

#include "core/base/progress.h"
#include "core/check/problem.h"
#include "core/check/surroundings.h"

#include <unordered_map>

namespace psy {

/// Runs every validator, and remembers what it found in geometry, so that the next run redoes only what changed.
/// For one thread at a time.
class Checker {
public:
    /// Errors first. Trees are read in the level's conventions, and textures count as missing by their origin.
    std::vector<Problem> check(const Level& level, const Progress& progress = {},
                               const Surroundings& surroundings = {});

    /// How many meshes' geometry the last run had to examine.
    std::size_t examinedCount() const { return m_examinedCount; }

private:
    /// All that the problems of a mesh's geometry depend on.
    struct Inputs {
        Fragments fragments;
        std::optional<Shared<plb::Collision>> collision;
        /// What the collision should lie on: a part's is its parent's.
        Fragments drawn;
        Conventions conventions;
        bool operator==(const Inputs&) const = default;
    };
    struct Examined {
        Inputs inputs;
        /// With their places in the mesh's own space.
        std::vector<Problem> problems;
    };

    void examineChangedMeshes(const Level& level, const Progress& progress);

    std::unordered_map<NodeId, Examined> m_meshes;
    std::size_t m_examinedCount = 0;
};

std::vector<Problem> checkLevel(const Level& level, const Progress& progress = {},
                                const Surroundings& surroundings = {});

/// Applies the fix of each problem that has one. They must have been found in this level. Follow it with `settle`.
void fixProblems(Level& level, std::span<const Problem> problems, const Progress& progress = {});

} // namespace psy
