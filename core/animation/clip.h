#pragma once

#include "core/animation/clip_files.h"
#include "core/animation/keys.h"
#include "core/animation/rig.h"

#include <QHash>

namespace psy {

/// Which joints of a rig a clip moves: one for each of its tracks, from `firstJoint` on.
struct ClipBinding {
    int firstJoint = 0;
    /// The shapes match, but some joint below the first has another name than its track.
    bool namesDiffer = false;
};

/// Whether a clip of this root and size could fit, which is known from the start of its file.
bool mayFit(const Rig& rig, const QString& rootName, u32 jointCount);

/// An animation, ready to be played on any thread.
class Clip {
public:
    struct Track {
        QString name;
        /// As in Rig::Joint.
        int parent = -1;
        /// Translation, rotation and scale, with rising frames. Where there are none, the joint stays as it is bound.
        std::array<std::vector<JanKey>, 3> keys;
    };
    struct Event {
        float seconds = 0;
        QString name;
        int channel = 0;
    };

    /// Throws if a file cannot be read. The caller names it.
    explicit Clip(const ClipFiles& files);

    /// The JAN's length, or with no JAN the PBA's.
    float seconds() const { return m_frames / clipFramesPerSecond; }
    /// Depth first. None for speech, which has only a PBA.
    const std::vector<Track>& tracks() const { return m_tracks; }
    /// One for each name.
    const std::vector<Pba::Channel>& shapes() const { return m_shapes; }
    /// In the order of time.
    const std::vector<Event>& events() const { return m_events; }

    /// Nothing if no part of the rig has the clip's root and shape. A clip with no tracks fits any rig.
    std::optional<ClipBinding> bindTo(const Rig& rig) const;

    /// Sets what the clip has keys for, so start from the rig's bind pose, or from another clip's to lay this over it.
    void applyTo(RigPose& pose, const ClipBinding& binding, float seconds, bool loop) const;
    /// From 0 to 1. A name that the clip does not have, letter case included, gives nothing.
    std::optional<float> shapeWeight(const QString& name, float seconds, bool loop) const;

private:
    void addTrack(const JanTrack& track, FrameSize frames, int parent);

    std::vector<Track> m_tracks;
    std::vector<Pba::Channel> m_shapes;
    QHash<QString, std::size_t> m_shapeIndices;
    std::vector<Event> m_events;
    float m_frames = 0, m_shapeFrames = 0;
};

/// In the order of time.
std::vector<Clip::Event> eventsOf(const Eve& eve);

/// The highest frame of any key.
u32 lastKeyFrame(const Jan& jan);

} // namespace psy
