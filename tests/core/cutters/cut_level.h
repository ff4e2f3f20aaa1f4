#pragma once

#include "core/author/cutting/cutters.h"
#include "core/author/shape_edits.h"
#include "core/level/settle.h"
#include "core/level/transform_edits.h"
#include "tests/support/edited_level.h"
#include "tests/support/fixtures.h"
#include "tests/support/solids.h"

namespace psy::test {

/// A wall that stands across the X axis.
struct CutLevel : EditedLevel {
    static constexpr double wallVolume = 50.0 * 400 * 1000, doorwayVolume = 50.0 * 250 * 200;
    static Box3 doorwayAt(float z) { return {Vec3(-50, 0, z - 100), Vec3(50, 250, z + 100)}; }

    CutLevel() : wall(addBox({Vec3(-25, 0, -500), Vec3(25, 400, 500)})) {}

    NodeId addCutter(const Box3& box, NodeId drawnOn = noNode) {
        NodeId id = noNode;
        edit([&] {
            id = addShape(level, rootNode, {.min = box.min(), .max = box.max()}, {});
            makeCutter(level, id, drawnOn);
        });
        return id;
    }
    void move(NodeId id, const Vec3& by) {
        edit([&] { transformNodes(level, std::array{id}, Affine(Eigen::Translation3f(by))); });
    }
    void changeCutter(NodeId id, const std::function<void(Cutter&)>& change) {
        Cutter cutter = level[id].components.get<Cutter>();
        change(cutter);
        edit([&] { level.edit(id).components.set(cutter); });
    }
    const Fragments& fragments(NodeId id) const { return level[id].mesh()->fragments; }

    /// Empty if what a mesh draws and what it collides with are both closed, and of this volume.
    QString faultOf(NodeId id, double volume) const {
        if (!level[id].collision()) {
            return "no collision";
        }
        for (const Geometry& geometry : {joinedGeometry(fragments(id)), collisionGeometry(level[id])}) {
            if (openEdgeCount(geometry) > 0 || !(std::abs(volumeOf(geometry) - volume) <= 1e-4 * volume)) {
                return QString("%1 open edges and a volume of %2, not %3")
                    .arg(openEdgeCount(geometry))
                    .arg(volumeOf(geometry))
                    .arg(volume);
            }
        }
        return {};
    }

    NodeId wall;
};

} // namespace psy::test
