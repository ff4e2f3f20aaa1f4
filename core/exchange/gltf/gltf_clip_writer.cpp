#include "core/exchange/gltf/gltf_clip_writer.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/exchange/model/model.h"
#include "core/level/clip_fitting.h"
#include "core/level/own_clips.h"

#include <numeric>

namespace psy::gltf {
namespace {

enum KeyKind { Translations, Rotations, Scales };

/// Far enough from 0 to divide by.
Vec3 divisibleScale(const Vec3& scale) {
    return scale.unaryExpr([](float size) { return std::copysign(std::max(std::abs(size), 1e-4F), size); });
}

bool isUneven(const JanKey& key) {
    const Vec3 scale = key.value.head<3>();
    return scale.maxCoeff() - scale.minCoeff() > 1e-4F * scale.cwiseAbs().maxCoeff();
}

bool keysVary(const std::vector<JanKey>& keys) {
    return std::ranges::any_of(keys, [&](const JanKey& key) { return key.value != keys[0].value; });
}

std::vector<u32> everyFrameTo(u32 last) {
    std::vector<u32> frames(last + 1);
    std::iota(frames.begin(), frames.end(), 0);
    return frames;
}

std::vector<u32> framesOfKeys(const std::vector<JanKey>& keys, u32 last) {
    std::vector<u32> frames{0};
    for (const JanKey& key : keys) {
        if (key.frame > 0 && key.frame < last) {
            frames.push_back(key.frame);
        }
    }
    frames.push_back(last);
    return frames;
}

u32 lastFrameOf(const Clip& clip) {
    return static_cast<u32>(std::clamp<float>(std::round(clip.seconds() * clipFramesPerSecond), 1, maxClipFrames));
}

int addKeyNumbers(Writer& writer, std::span<const float> numbers, int width, bool withRange = false) {
    Stream stream = streamOf(numbers, Float, QLatin1StringView(width == 1 ? "SCALAR" : width == 3 ? "VEC3" : "VEC4"));
    stream.accessor["count"] = std::ssize(numbers) / qint64{width};
    stream.stride = Stream::matrices;
    if (withRange) {
        stream.accessor["min"] = QJsonArray{numbers.front()};
        stream.accessor["max"] = QJsonArray{numbers.back()};
    }
    return writer.addAccessor(std::move(stream));
}

} // namespace

struct ClipWriter::Channel {
    int node;
    const char* path;
    /// Of an element of its accessor.
    int width;
    std::vector<u32> frames;
    std::function<Vec4(const RigPose&)> valueIn;
    std::vector<float> values;
};

ClipWriter::ClipWriter(const Level& level, Report& report, const Progress& progress) : m_level(level) {
    const std::vector<OwnClip>& own = ownClips(level).list;
    if (own.empty()) {
        return;
    }
    const ClipFitter fitter(level);
    std::vector<std::optional<Placed>> placed(own.size());
    const auto place = [&](std::size_t index) {
        const QString name = clipName(own[index].path);
        try {
            Clip clip = own[index].clip();
            if (const auto fit = fitter.bestFor(clip, name)) {
                placed[index] = Placed{name, std::move(clip), fit->mesh, fit->binding};
            } else {
                report.add(Tr::tr("These clips fit none of the exported meshes, and were left out: %1."), name);
            }
        } catch (const Error& error) {
            reportLostClip(report, name, error.message());
        }
    };
    parallelFor(own.size(), place, progress);
    UniqueNames names;
    for (std::optional<Placed>& clip : placed) {
        if (!clip) {
            continue;
        }
        clip->name = names.claim(clip->name);
        const std::vector<Clip::Track>& tracks = clip->clip.tracks();
        for (int track = 0; track + 1 < std::ssize(tracks); ++track) {
            if (tracks[track + 1].parent == track && std::ranges::any_of(tracks[track].keys[Scales], isUneven)) {
                m_unevenJoints.emplace(clip->mesh, clip->binding.firstJoint + track);
            }
        }
        m_clips.push_back(std::move(*clip));
    }
}

std::vector<ClipWriter::Channel> ClipWriter::jointChannels(const Placed& placed) const {
    const std::vector<Clip::Track>& tracks = placed.clip.tracks();
    const u32 last = lastFrameOf(placed.clip);
    std::vector<Channel> channels;
    for (int track = 0; track < std::ssize(tracks); ++track) {
        const auto& keys = tracks[track].keys;
        const int joint = placed.binding.firstJoint + track;
        const int parent = track == 0 ? -1 : placed.binding.firstJoint + tracks[track].parent;
        const bool isUnscaled = needsUnscaler(placed.mesh, parent);
        const bool parentGrows = track > 0 && keysVary(tracks[tracks[track].parent].keys[Scales]);
        const auto framesOf = [&](KeyKind kind, bool dividesOrMultiplies) {
            return dividesOrMultiplies ? everyFrameTo(last) : framesOfKeys(keys[kind], last);
        };
        const auto parentScale = [parent](const RigPose& pose, bool counts) {
            return parent >= 0 && counts ? divisibleScale(pose[parent].scale) : Vec3(1, 1, 1);
        };
        const auto [node, unscaler] = m_jointNodes.at({placed.mesh, joint});
        channels.push_back({node, "translation", 3, framesOf(Translations, parentGrows && isUnscaled),
                            [=](const RigPose& pose) -> Vec4 {
                                const Vec3 units = pose[joint].translation.cwiseProduct(parentScale(pose, isUnscaled));
                                return (units / unitsPerMetre).homogeneous();
                            }});
        channels.push_back({node, "rotation", 4, framesOf(Rotations, false),
                            [=](const RigPose& pose) -> Vec4 { return pose[joint].rotation.coeffs(); }});
        const bool isParent = track + 1 < std::ssize(tracks) && tracks[track + 1].parent == track;
        const bool growsUnscaled = unscaler >= 0 && keysVary(keys[Scales]);
        channels.push_back({node, "scale", 3, framesOf(Scales, (parentGrows && !isUnscaled) || growsUnscaled),
                            [=](const RigPose& pose) -> Vec4 {
                                const Vec3 own = isParent ? divisibleScale(pose[joint].scale) : pose[joint].scale;
                                return own.cwiseQuotient(parentScale(pose, !isUnscaled)).homogeneous();
                            }});
        if (unscaler >= 0) {
            channels.push_back(
                {unscaler, "scale", 3, framesOf(Scales, growsUnscaled), [=](const RigPose& pose) -> Vec4 {
                     return divisibleScale(pose[joint].scale).cwiseInverse().homogeneous();
                 }});
        }
    }
    std::map<u32, std::vector<Channel*>> byFrame;
    for (Channel& channel : channels) {
        for (const u32 frame : channel.frames) {
            byFrame[frame].push_back(&channel);
        }
    }
    RigPose pose = Rig(m_level[placed.mesh].mesh()->skeletons).bindPose();
    for (const auto& [frame, wanting] : byFrame) {
        placed.clip.applyTo(pose, placed.binding, static_cast<float>(frame) / clipFramesPerSecond, false);
        for (Channel* channel : wanting) {
            std::vector<float>& values = channel->values;
            Vec4 value = channel->valueIn(pose);
            if (channel->width == 4 && !values.empty() && value.dot(Vec4(&values[values.size() - 4])) < 0) {
                value = -value;
            }
            values.insert(values.end(), value.begin(), value.begin() + channel->width);
        }
    }
    return channels;
}

void ClipWriter::addShapeChannels(const Placed& placed, std::vector<Channel>& channels) const {
    QHash<QString, const std::vector<u8>*> weights;
    std::size_t samples = 2;
    for (const Pba::Channel& shape : placed.clip.shapes()) {
        weights.insert(shape.name.text, &shape.weights);
        samples = std::clamp<std::size_t>(shape.weights.size(), samples, maxClipFrames);
    }
    const auto add = [&](const Node& mesh) {
        const auto parts = m_shapeNodes.find(mesh.id);
        if (parts == m_shapeNodes.end()) {
            return;
        }
        for (const auto& [node, names] : parts->second) {
            if (std::ranges::none_of(names, [&](const QString& name) { return weights.contains(name); })) {
                continue;
            }
            Channel& channel =
                channels.emplace_back(Channel{node, "weights", 1, everyFrameTo(static_cast<u32>(samples - 1))});
            channel.values.resize(samples * names.size());
            for (qsizetype shape = 0; shape < names.size(); ++shape) {
                const std::vector<u8>* stored = weights.value(names[shape]);
                for (std::size_t frame = 0; stored && frame < samples; ++frame) {
                    channel.values[frame * names.size() + shape] =
                        (*stored)[std::min(frame, stored->size() - 1)] / 255.0F;
                }
            }
        }
    };
    if (!weights.isEmpty()) {
        m_level.forEach(add, placed.mesh);
    }
}

void ClipWriter::write(Writer& writer, const Progress& progress) const {
    std::map<std::vector<u32>, int> knownTimes;
    qint64 bytes = 0;
    float done = 0;
    for (const Placed& placed : m_clips) {
        progress.report(done++ / static_cast<float>(m_clips.size()));
        std::vector<Channel> made = jointChannels(placed);
        addShapeChannels(placed, made);
        QJsonArray channels, samplers;
        for (const Channel& channel : made) {
            const auto [times, isNew] = knownTimes.try_emplace(channel.frames);
            if (isNew) {
                std::vector<float> seconds(channel.frames.size());
                std::ranges::transform(channel.frames, seconds.begin(),
                                       [](u32 frame) { return static_cast<float>(frame) / clipFramesPerSecond; });
                times->second = addKeyNumbers(writer, seconds, 1, true);
            }
            channels.append(QJsonObject{{"sampler", samplers.size()},
                                        {"target", QJsonObject{{"node", channel.node}, {"path", channel.path}}}});
            samplers.append(QJsonObject{{"input", times->second},
                                        {"output", addKeyNumbers(writer, channel.values, channel.width)}});
            bytes += static_cast<qint64>(std::span(channel.values).size_bytes());
        }
        if (bytes > limits::fileBytes) {
            throw Error(Tr::tr("The clips would take more than %1 MB. Export fewer.").arg(limits::fileBytes >> 20));
        }
        if (!made.empty()) {
            writer.add("animations", {{"name", placed.name}, {"channels", channels}, {"samplers", samplers}});
        }
    }
}

} // namespace psy::gltf
