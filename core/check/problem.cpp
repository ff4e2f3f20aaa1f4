#include "core/check/problem.h"

#include "core/base/tr.h"
#include "core/level/queries.h"

#include <QJsonArray>

namespace psy {

QString Problem::id() const {
    // In the order of ProblemKind.
    static constexpr std::array ids{"collision-outside-cube",
                                    "collision-outside-bounds",
                                    "polygons-missing-from-cells",
                                    "plane-factor",
                                    "collision-inside-out",
                                    "index-out-of-range",
                                    "not-finite",
                                    "limit-exceeded",
                                    "logic-cannot-be-built",
                                    "no-collision",
                                    "no-player-start",
                                    "start-without-floor",
                                    "start-inside-solid",
                                    "incomplete-rule",
                                    "incomplete-cutscene",
                                    "endless-loop",
                                    "unknown-level",
                                    "unknown-function",
                                    "flag-never-set",
                                    "missing-clip",
                                    "unfitting-clip",
                                    "entity-without-box",
                                    "entity-without-model",
                                    "unknown-class",
                                    "single-cell-tree",
                                    "cube-length",
                                    "zero-area-polygons",
                                    "missing-texture",
                                    "duplicate-entity-name",
                                    "mesh-bounds",
                                    "domain-bounds",
                                    "too-many-vertices",
                                    "bad-scale"};
    static_assert(ids.size() == static_cast<int>(ProblemKind::BadScale) + 1);
    return ids[static_cast<int>(kind)];
}

std::size_t countOf(std::span<const Problem> problems, Severity severity) {
    return std::count_if(problems.begin(), problems.end(),
                         [&](const Problem& problem) { return problem.severity() == severity; });
}

QString problemLine(const Level& level, const Problem& problem) {
    return (problem.severity() == Severity::Error ? Tr::tr("error: %1: %2 [%3]") : Tr::tr("warning: %1: %2 [%3]"))
        .arg(nodePath(level, problem.node), problem.message, problem.id());
}

QJsonObject problemJson(const Level& level, const Problem& problem) {
    QJsonObject json{{"id", problem.id()},
                     {"severity", problem.severity() == Severity::Error ? "error" : "warning"},
                     {"node", nodePath(level, problem.node)},
                     {"message", problem.message}};
    if (!problem.fix.isEmpty()) {
        json["fix"] = problem.fix;
    }
    if (const Vec3 centre = problem.place.center(); !problem.place.isEmpty() && centre.allFinite()) {
        json["position"] = QJsonArray{centre.x(), centre.y(), centre.z()};
    }
    return json;
}

} // namespace psy
