#pragma once

#include "core/logic/mover_edits.h"
#include "editor/shell/property_form.h"

/// Rows of the inspector for members of a mover.
namespace psy {

/// Whether a mover has the row.
using MoverTest = std::function<bool(const Mover&)>;
MoverTest ofMoverKinds(std::initializer_list<Mover::Kind> kinds);
/// A door or spinner with its one stop. All others list their stops.
bool hasPlainWay(const Mover& mover);

/// `part` gives a reference to a member of the mover, or of one of its stops.
template <class Shown>
PropertyForm::Property<Shown> moverProperty(const MoverTest& applies, auto part) {
    return {[=](const Level&, const Node& node) -> std::optional<Shown> {
                const Mover* stored = node.mesh() ? node.components.find<Mover>() : nullptr;
                if (!stored) {
                    return {};
                }
                Mover mover = withinLimits(*stored);
                return applies(mover) ? std::optional(static_cast<Shown>(part(mover))) : std::nullopt;
            },
            [=](Level& level, NodeId id, const Shown& value) {
                changeMover(level, id, [&](Mover& mover) {
                    part(mover) = static_cast<std::remove_reference_t<decltype(part(mover))>>(value);
                });
            }};
}

/// One component of a stop's offset, along an axis of the world.
PropertyForm::Number stopOffsetNumber(const MoverTest& applies, int stop, int axis);

} // namespace psy
