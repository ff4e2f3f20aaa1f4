#pragma once

#include "core/animation/clip.h"
#include "core/level/level.h"
#include "core/level/own_clips.h"

#include <QSet>

namespace psy {

/// The names of the blend shapes of a mesh and of all under it.
QSet<QString> shapesUnder(const Level& level, NodeId top);

/// Finds the mesh that a clip is for, among those at and under `top`. Safe on any thread.
class ClipFitter {
public:
    struct Fit {
        NodeId mesh = noNode;
        ClipBinding binding;
    };

    explicit ClipFitter(const Level& level, NodeId top = rootNode);

    bool isEmpty() const { return m_meshes.empty(); }
    /// Among several, one whose joints have the clip's names, whose own name ends the clip's, and whose bones are as
    /// long as the clip has them. A clip with no joints needs a mesh that has one of its shapes.
    std::optional<Fit> bestFor(const Clip& clip, const QString& clipName = {}) const;

private:
    struct Mesh {
        NodeId id;
        QString fileName;
        Rig rig;
        QSet<QString> shapes;
    };

    std::vector<Mesh> m_meshes;
};

/// Those of `clips` that fit a mesh of the level, as clips that no import will change.
OwnClips clipsThatFit(const OwnClips& clips, const Level& level);

} // namespace psy
