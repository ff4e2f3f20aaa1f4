#pragma once

#include "core/animation/new_clip.h"
#include "core/animation/serializer.h"
#include "core/level/own_clips.h"
#include "core/level/settle.h"
#include "tests/support/fixtures.h"

/// A red arm along +X. Its shoulder is at the origin, its elbow at 200, and it ends at 400.
namespace psy::test::arm {

inline plb::Skeleton skeleton() {
    return {"arm", 2, {.id = 0, .name = "shoulder", .children = {{.id = 1, .name = "elbow", .position = {200, 0, 0}}}}};
}

/// A part that follows one joint. Its shape "swell" lifts it by 150.
inline Geometry limb(float from, float to, u16 joint) {
    Geometry box = boxGeometry({Vec3(from, -30, -30), Vec3(to, 30, 30)});
    box.influences.assign(box.positions.size(), {{joint, joint}});
    const std::vector<Vec3> still(box.positions.size(), Vec3::Zero());
    box.morphs.push_back({"swell", joint == 0 ? std::vector(still.size(), Vec3(0, 150, 0)) : still, still});
    return box;
}

inline NodeId add(Level& level, const plb::MeshBody& mesh, NodeId parent = rootNode) {
    const Level before = level;
    const NodeId id = level.add(parent, {mesh});
    settle(before, level);
    return id;
}

inline plb::MeshBody mesh(const Vec3& position = Vec3::Zero()) {
    Geometry geometry = limb(0, 200, 0);
    append(geometry, limb(200, 400, 1));
    return {.name = "arm",
            .position = position,
            .skeletons = {skeleton()},
            .fragments = packFragments(geometry, {.colour = {1, 0, 0, 1}})};
}

/// In one second, `joint` turns a quarter about Z and moves by `shift`. The clip has tracks from `root` down.
inline QByteArray turn(int root, int joint, const Vec3& shift = Vec3::Zero(), const plb::Skeleton& bones = skeleton()) {
    const Rig rig(std::span(&bones, 1));
    return writeJan(newJan(rig, root, 31, [&](int frame) {
        RigPose pose = rig.bindPose();
        const float share = static_cast<float>(frame) / 30;
        pose[joint].rotation = Eigen::AngleAxisf(share * pi / 2, Vec3::UnitZ());
        pose[joint].translation += share * shift;
        return pose;
    }));
}

inline void giveClips(Level& level) {
    const Eve events{.nameLists = {"Creak\tSnap"}, .channels = {{{6, 0}, {24, 0}}}};
    const std::array swelling{ShapeCurve{"swell", std::vector(60, 1.0F)}};
    plb::Skeleton other = skeleton();
    other.root.name = "hip";
    level.components.set(OwnClips{{{"Anims/arm/Bend.jan", {.jan = turn(0, 1), .eve = writeEve(events)}},
                                   {"Anims/arm/Raise.jan", {.jan = turn(0, 0)}},
                                   {"Anims/arm/Flex.jan", {.jan = turn(1, 1)}},
                                   {"Anims/arm/Leave.jan", {.jan = turn(0, 0, {50'000, 0, 0})}},
                                   {"Anims/arm/Swell.pba", {.pba = writePba(newPba(swelling))}},
                                   {"Anims/arm/Broken.jan", {.jan = turn(0, 0).left(40)}},
                                   {"Anims/leg/Kick.jan", {.jan = turn(0, 1, Vec3::Zero(), other)}}}});
}

} // namespace psy::test::arm
