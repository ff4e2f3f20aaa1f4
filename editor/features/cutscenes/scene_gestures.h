#pragma once

#include "editor/features/cutscenes/scene_figures.h"
#include "editor/tools/manipulator.h"

/// The drags of a cutscene's handles in the views.
namespace psy {

/// What a handle stands for.
struct SceneGrip {
    enum class Part {
        /// These five are of a key, or of the camera at the playhead.
        Position,
        Aim,
        Lens,
        Roll,
        Heading,
        /// Makes a key at `time`.
        Insert,
        /// All the block's keys.
        Path,
        /// Where an orbit or a sideways track ends.
        End
    };
    static constexpr int atPlayhead = -1;

    Part part;
    u32 block;
    int key;
    double time;
    /// In the world.
    Stance stance;
};

QString gripHint(const SceneGrip& grip);
std::unique_ptr<Gesture> dragGrip(const ToolContext& context, const SceneGrip& grip, const Pointer& press);
/// Puts in the key of an Insert grip and selects it.
KeyPlace insertAtGrip(Edit& edit, NodeId scene, const SceneGrip& grip);

} // namespace psy
