#pragma once

#include "core/animation/rig.h"
#include "core/exchange/model/model.h"

namespace psy {

/// A skeleton, or a mesh that has only blend shapes, and what in a model moves it.
struct ClipTarget {
    /// The model's node that a joint follows, and where that node is in the model's world while the joint is bound.
    /// The two need not have the same axes.
    struct Driver {
        /// With -1, the joint keeps its place in its parent.
        int node = -1;
        Affine bound = Affine::Identity();
    };

    QString name;
    /// One skeleton, or none.
    Rig rig;
    /// One for each joint.
    std::vector<Driver> drivers;
    /// From the skeleton's mesh to the model's world.
    Affine meshWorld = Affine::Identity();
    /// The model's nodes whose blend shapes are its own.
    std::vector<int> shapeNodes;
    /// Where it is not that model's own mesh: the shapes that it has.
    std::optional<QStringList> shapeNames;
};

} // namespace psy
