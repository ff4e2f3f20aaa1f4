#pragma once

#include "core/level/level.h"

namespace psy {

enum class Severity { Error, Warning };

/// Errors come first.
enum class ProblemKind {
    OutsideCube,
    OutsideBounds,
    MissingFromCells,
    PlaneFactor,
    InsideOut,
    IndexOutOfRange,
    NotFinite,
    LimitExceeded,
    LogicRefused,
    NoCollision,
    NoStart,
    StartWithoutFloor,
    StartInSolid,
    IncompleteRule,
    IncompleteCutscene,
    EndlessLoop,
    UnknownLevel,
    UnknownFunction,
    FlagNeverSet,
    MissingClip,
    UnfittingClip,
    NoBox,
    NoModel,
    UnknownClass,
    SingleCell,
    CubeLength,
    ZeroArea,
    MissingTexture,
    DuplicateEntityName,
    MeshBounds,
    DomainBounds,
    TooManyVertices,
    BadScale
};

struct Problem {
    /// Such as "collision-outside-cube". Scripts rely on these, so they never change.
    QString id() const;
    Severity severity() const { return kind < ProblemKind::NoCollision ? Severity::Error : Severity::Warning; }

    ProblemKind kind;
    /// The root, for a problem of the whole level.
    NodeId node = rootNode;
    /// A sentence, which does not name the node.
    QString message;
    /// What `fixProblems` would do, for a button. Empty if it can do nothing.
    QString fix;
    /// Where to look, in the world. It may be empty.
    Box3 place;
    /// The polygons of the node's collision that are at fault.
    Shared<std::vector<u32>> polygons;
};

std::size_t countOf(std::span<const Problem> problems, Severity severity);

/// Such as "error: root > mesh 'ground': … [collision-outside-cube]".
QString problemLine(const Level& level, const Problem& problem);
/// With the keys id, severity, node, message, and where there is one, fix and position.
QJsonObject problemJson(const Level& level, const Problem& problem);

} // namespace psy
