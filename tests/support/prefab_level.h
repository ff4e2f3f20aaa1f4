#pragma once

#include "core/author/material_edits.h"
#include "core/author/place_edits.h"
#include "core/author/prefabs/prefab_edits.h"
#include "core/author/shape_edits.h"
#include "core/level/copy_edits.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/level/transform_edits.h"
#include "tests/support/edited_level.h"
#include "tests/support/fixtures.h"

namespace psy::test {

inline Affine moveBy(const Vec3& by) {
    return Affine(Eigen::Translation3f(by));
}

inline void paintRed(Level& level, const LookTarget& target, float red) {
    editLooks(level, target, [red](Look& look) { look.material.colour[0] = red; });
}

inline float redOf(const Level& level, const LookTarget& target) {
    return lookOf(level, target)->material.colour[0];
}

inline void setHeight(Level& level, NodeId id, float height) {
    Shape shape = shapeOf(level[id]).value();
    shape.max.y() = height;
    setShape(level, id, shape);
}

/// Three lamp posts, 1,000 apart along X.
struct PrefabLevel : EditedLevel {
    /// Where each part is among a lamp's children.
    enum Part { Pole, Head, Light };

    PrefabLevel() {
        const NodeIds parts{addBox({Vec3(-10, 0, -10), Vec3(10, 300, 10)}),
                            addBox({Vec3(10, 280, -20), Vec3(90, 300, 20)})};
        edit([&] {
            const NodeId light = addLight(level, rootNode, plb::Light::point, {50, 260, 0});
            lamps = {makePrefab(level, std::array{parts[0], parts[1], light}, Vec3(0, 0, 0))};
        });
        lamps.push_back(duplicate(lamps[0], {1000, 0, 0}));
        lamps.push_back(duplicate(lamps[0], {2000, 0, 0}));
    }

    NodeId duplicate(NodeId id, const Vec3& by) {
        edit([&] {
            id = duplicateNodes(level, std::array{id}).back();
            transformNodes(level, std::array{id}, moveBy(by));
        });
        return id;
    }
    Notes transform(NodeId id, const Affine& change) {
        return edit([&] { transformNodes(level, std::array{id}, change); });
    }

    NodeId child(NodeId parent, std::size_t number) const { return level[parent].children->at(number); }
    NodeId part(std::size_t lamp, std::size_t number) const { return child(lamps[lamp], number); }
    Box3 boundsOf(NodeId id) const { return worldBounds(level, std::array{id}); }
    Vec3 positionOf(NodeId id) const { return worldTransform(level, id).translation(); }

    NodeIds lamps;
};

} // namespace psy::test
