#include "core/animation/new_clip.h"

#include "core/animation/keys.h"
#include "core/base/error.h"

#include <algorithm>

namespace psy {
namespace {

/// Keeps the first and last key of each run of equal values, so a joint at rest costs two keys.
void appendKey(std::vector<JanKey>& keys, const JanKey& key) {
    if (keys.size() >= 2 && keys.back().value == key.value && keys[keys.size() - 2].value == key.value) {
        keys.back() = key;
    } else {
        keys.push_back(key);
    }
}

using JointKeys = std::array<std::vector<JanKey>, 3>;

void appendPose(JointKeys& keys, u32 frame, const JointPose& pose) {
    Vec4 rotation = pose.rotation.normalized().coeffs();
    // The game may not look for the shorter arc itself.
    if (!keys[1].empty() && rotation.dot(keys[1].back().value) < 0) {
        rotation = -rotation;
    }
    const auto padded = [](const Vec3& value) { return Vec4(value.x(), value.y(), value.z(), 0); };
    appendKey(keys[0], {frame, padded(pose.translation)});
    appendKey(keys[1], {frame, rotation});
    appendKey(keys[2], {frame, padded(pose.scale)});
}

JanTrack newTrack(const Rig& rig, int joint, const JointKeys* keys, const JanConventions& conventions) {
    JanTrack track{rig.joints()[joint].name};
    for (const u8 kind : conventions.channelOrder) {
        const u16 type = kind == JanChannel::Rotation ? conventions.rotationType : kind;
        track.channels.push_back(channelOfKeys(static_cast<JanChannel::Type>(type), (*keys)[kind]));
    }
    for (int child = joint + 1; child < rig.joints()[joint].end; child = rig.joints()[child].end) {
        track.children.push_back(newTrack(rig, child, keys + (child - joint), conventions));
    }
    return track;
}

} // namespace

Jan newJan(const Rig& rig, int root, int frameCount, const std::function<RigPose(int frame)>& poseAt,
           const JanConventions& conventions) {
    const auto jointCount = static_cast<u32>(rig.joints()[root].end - root);
    if (jointCount > maxClipJoints) {
        throw Error(
            Tr::tr("The skeleton has %1 joints, and a clip can move at most %2.").arg(jointCount).arg(maxClipJoints));
    }
    if (frameCount > maxClipFrames) {
        throw Error(Tr::tr("The clip has %1 frames, and can have at most %2, which is 36 minutes.")
                        .arg(frameCount)
                        .arg(maxClipFrames));
    }
    const int lastFrame = std::max(frameCount - 1, 1);
    std::vector<JointKeys> keys(jointCount);
    RigPose pose = rig.bindPose();
    for (int frame = 0; frame <= lastFrame; ++frame) {
        if (frame < frameCount) {
            pose = poseAt(frame);
        }
        for (u32 index = 0; index < jointCount; ++index) {
            const JointPose& joint = pose[root + index];
            if (!joint.translation.allFinite() || !joint.scale.allFinite() || !std::isnormal(joint.rotation.norm())) {
                throw Error(Tr::tr("The joint '%1' has no usable place in frame %2.")
                                .arg(rig.joints()[root + index].name, QString::number(frame)));
            }
            appendPose(keys[index], frame, joint);
        }
    }
    // Every track has three channels with keys, so the totals are right whatever their order and whatever counts.
    return {{.tag = conventions.tag,
             .flags = conventions.flags,
             .jointCount = jointCount,
             .totals = {jointCount, jointCount, jointCount},
             .length = static_cast<u16>(lastFrame + conventions.lengthPastLastFrame),
             .mode = conventions.mode},
            newTrack(rig, root, keys.data(), conventions)};
}

Pba newPba(std::span<const ShapeCurve> curves) {
    Pba pba{.declaredCount = static_cast<u32>(curves.size())};
    for (const ShapeCurve& curve : curves) {
        std::vector<u8>& stored = pba.channels.emplace_back(Pba::Channel{curve.name}).weights;
        for (const float weight : curve.weights) {
            stored.push_back(static_cast<u8>(std::lround(std::min(std::max(0.0F, weight), 1.0F) * 255)));
        }
        // With one sample, the game does not divide by 255.
        stored.resize(std::max<std::size_t>(stored.size(), 2), stored.empty() ? u8{0} : u8{stored.back()});
    }
    return pba;
}

} // namespace psy
