#pragma once

#include "core/author/entity_classes.h"
#include "core/level/level.h"

namespace psy {

/// What a designer should know before using one of the game's classes in a new level. All empty for most.
struct Caveat {
    /// A sentence each. There may be no advice.
    QString reason, advice;
    /// For a class that cannot work: that, and what to use, in a few words.
    QString brief;

    bool cannotWork() const { return !brief.isEmpty(); }
};

Caveat caveatOf(const EntityClass& known);
/// Empty also for an entity that has brought along from a level of the game what a new one would lack.
Caveat caveatOf(const Level& level, NodeId id);

} // namespace psy
