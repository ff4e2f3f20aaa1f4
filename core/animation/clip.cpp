#include "core/animation/clip.h"

#include "core/animation/serializer.h"

#include <algorithm>

namespace psy {
namespace {

/// Maya writes a joint's ancestors before its name.
QStringView ownJointName(const QString& name) {
    return QStringView(name).sliced(name.lastIndexOf('|') + 1);
}

bool couldBeRoot(const Rig& rig, int joint, const QString& rootName, u32 jointCount, Qt::CaseSensitivity letterCase) {
    const Rig::Joint& candidate = rig.joints()[joint];
    return static_cast<u32>(candidate.end - joint) == jointCount &&
           ownJointName(candidate.name).compare(ownJointName(rootName), letterCase) == 0;
}

/// Open assumption: a key that is not later than all before it is passed over.
std::vector<JanKey> playableKeys(const JanChannel& channel, FrameSize frames) {
    std::vector<JanKey> rising;
    for (JanKey key : readKeys(channel, frames)) {
        if (kindOf(channel) == JanChannel::Rotation) {
            key.value = key.value.isZero(0) ? Vec4::UnitW() : Vec4(key.value.cast<double>().normalized().cast<float>());
        }
        if (rising.empty() || key.frame > rising.back().frame) {
            rising.push_back(key);
        }
    }
    return rising;
}

/// Open assumption: straight lines between keys, and the shorter arc. Outside the keys, the nearest holds.
Vec4 valueAt(const std::vector<JanKey>& keys, float frame, bool isRotation) {
    const auto after = std::ranges::upper_bound(keys, frame, {}, [](const JanKey& key) -> float { return key.frame; });
    if (after == keys.begin() || after == keys.end()) {
        return (after == keys.end() ? keys.back() : keys.front()).value;
    }
    const JanKey& before = after[-1];
    const float share = (frame - before.frame) / (after->frame - before.frame);
    if (isRotation) {
        return Quat(before.value).slerp(share, Quat(after->value)).normalized().coeffs();
    }
    return (1 - share) * before.value + share * after->value;
}

} // namespace

bool mayFit(const Rig& rig, const QString& rootName, u32 jointCount) {
    for (int joint = 0; joint < std::ssize(rig.joints()); ++joint) {
        if (couldBeRoot(rig, joint, rootName, jointCount, Qt::CaseInsensitive)) {
            return true;
        }
    }
    return false;
}

u32 lastKeyFrame(const Jan& jan) {
    u32 last = 0;
    forEachDepthFirst(jan.root, [&](const JanTrack& track) {
        for (const JanChannel& channel : track.channels) {
            for (const JanKey& key : readKeys(channel, frameSizeOf(jan.header))) {
                last = std::max(last, key.frame);
            }
        }
    });
    return last;
}

Clip::Clip(const ClipFiles& files) {
    if (!files.pba.isEmpty()) {
        for (Pba::Channel& channel : readPba(files.pba).channels) {
            m_shapeFrames = std::max<float>(m_shapeFrames, channel.weights.size());
            if (channel.weights.empty()) {
                continue;
            }
            const std::size_t index = m_shapeIndices.value(channel.name.text, m_shapes.size());
            m_shapeIndices.insert(channel.name.text, index);
            m_shapes.resize(m_shapeIndices.size());
            m_shapes[index] = std::move(channel);
        }
        m_frames = m_shapeFrames;
    }
    if (!files.eve.isEmpty()) {
        m_events = eventsOf(readEve(files.eve));
    }
    if (!files.jan.isEmpty() || files.pba.isEmpty()) {
        const Jan jan = readJan(files.jan);
        m_frames = jan.header.version == JanHeader::newVersion ? jan.header.length : lastKeyFrame(jan);
        addTrack(jan.root, frameSizeOf(jan.header), -1);
        if (jan.constantRoot) {
            auto track = m_tracks.begin();
            forEachDepthFirst(*jan.constantRoot, [&](const JanTrack& constants) {
                for (const JanChannel& channel : constants.channels) {
                    track->keys[kindOf(channel)] = playableKeys(channel, FrameSize::None);
                }
                ++track;
            });
        }
    }
}

void Clip::addTrack(const JanTrack& track, FrameSize frames, int parent) {
    const int index = static_cast<int>(m_tracks.size());
    m_tracks.push_back({track.name.text, parent});
    for (const JanChannel& channel : track.channels) {
        m_tracks[index].keys[kindOf(channel)] = playableKeys(channel, frames);
    }
    for (const JanTrack& child : track.children) {
        addTrack(child, frames, index);
    }
}

std::vector<Clip::Event> eventsOf(const Eve& eve) {
    std::vector<Clip::Event> events;
    for (std::size_t channel = 0; channel < std::min(eve.channels.size(), eve.nameLists.size()); ++channel) {
        const QStringList names = eve.nameLists[channel].text.split(eve.version == 100 ? ' ' : '\t');
        const std::vector<Eve::Key>& keys = eve.channels[channel];
        for (qsizetype key = 0; key < std::min<qsizetype>(names.size(), std::ssize(keys)); ++key) {
            events.push_back({keys[key].frame / clipFramesPerSecond, names[key], static_cast<int>(channel)});
        }
    }
    std::ranges::stable_sort(events, {}, &Clip::Event::seconds);
    return events;
}

// Open assumption: the root binds by its name, and the rest by their places.
std::optional<ClipBinding> Clip::bindTo(const Rig& rig) const {
    if (m_tracks.empty()) {
        return ClipBinding();
    }
    for (const Qt::CaseSensitivity letterCase : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (int first = 0; first < std::ssize(rig.joints()); ++first) {
            bool fits = couldBeRoot(rig, first, m_tracks[0].name, static_cast<u32>(m_tracks.size()), letterCase);
            bool namesDiffer = false;
            for (int track = 1; fits && track < std::ssize(m_tracks); ++track) {
                const Rig::Joint& joint = rig.joints()[first + track];
                fits = joint.parent == first + m_tracks[track].parent;
                namesDiffer |=
                    ownJointName(joint.name).compare(ownJointName(m_tracks[track].name), Qt::CaseInsensitive) != 0;
            }
            if (fits) {
                return ClipBinding{first, namesDiffer};
            }
        }
    }
    return {};
}

void Clip::applyTo(RigPose& pose, const ClipBinding& binding, float seconds, bool loop) const {
    float frame = std::max(0.0F, seconds) * clipFramesPerSecond;
    if (loop && m_frames > 0) {
        frame = std::fmod(frame, m_frames);
    }
    for (std::size_t index = 0; index < m_tracks.size(); ++index) {
        const auto& [translations, rotations, scales] = m_tracks[index].keys;
        JointPose& joint = pose[binding.firstJoint + index];
        if (!translations.empty()) {
            joint.translation = valueAt(translations, frame, false).head<3>();
        }
        if (!rotations.empty()) {
            joint.rotation = Quat(valueAt(rotations, frame, true));
        }
        if (!scales.empty()) {
            joint.scale = valueAt(scales, frame, false).head<3>();
        }
    }
}

std::optional<float> Clip::shapeWeight(const QString& name, float seconds, bool loop) const {
    const auto index = m_shapeIndices.find(name);
    if (index == m_shapeIndices.end()) {
        return {};
    }
    const float frame = std::min(std::max(0.0F, seconds) * clipFramesPerSecond, 1e9F);
    if (!loop && frame >= m_shapeFrames) {
        return 0;
    }
    const std::vector<u8>& weights = m_shapes[*index].weights;
    const auto weightOf = [&](std::size_t at) -> float {
        return weights[loop ? at % weights.size() : std::min(at, weights.size() - 1)];
    };
    const auto whole = static_cast<std::size_t>(frame);
    return std::lerp(weightOf(whole), weightOf(whole + 1), frame - whole) / 255;
}

} // namespace psy
