#pragma once

#include "core/animation/keys.h"
#include "core/plb/layout.h"

/// The one description of each format, in the terms of core/plb/layout.h.
namespace psy::animation_layout {

using plb::layout::countedArray;
using plb::layout::list;

/// A number that version 201 stores in fewer bytes than version 200.
template <class Stored, class Io, class Value>
void narrowField(Io& io, const char* label, Value& value) {
    const Stored stored = io.derived(label, static_cast<Stored>(value));
    if constexpr (!std::is_const_v<Value>) {
        value = stored;
    } else if (stored != value) {
        io.fail(Tr::tr("'%1' cannot be %2").arg(label).arg(value));
    }
}

template <class Io>
void janHeader(Io& io, auto& header) {
    io.record("header", [&] {
        io.field("tag", header.tag);
        if (header.tag != JanHeader::usualTag && header.tag != JanHeader::otherTag) {
            io.fail(Tr::tr("this is no %1, which starts with \"%2\"").arg("JAN", "XAJP"));
        }
        io.field("version", header.version);
        if (header.version == JanHeader::newVersion) {
            narrowField<u16>(io, "flags", header.flags);
            io.field("length", header.length);
            io.field("mode", header.mode);
            narrowField<u8>(io, "jointCount", header.jointCount);
            for (auto& total : header.totals) {
                narrowField<u8>(io, "total", total);
            }
            io.field("unused", header.unused);
        } else if (header.version == JanHeader::oldVersion) {
            io.field("unknown", header.droppedBytes);
            io.field("jointCount", header.jointCount);
            io.field("totals", header.totals);
            io.field("unknown", header.droppedWords);
            io.field("constants", header.constants);
            io.field("flags", header.flags);
        } else {
            io.fail(Tr::tr("the layout of version %1 is not public; 200 and 201 can be read").arg(header.version));
        }
    });
}

template <class Io>
void janChannel(Io& io, auto& channel, FrameSize frames) {
    io.field("type", channel.type);
    io.field("keyCount", channel.keyCount);
    const std::optional<std::size_t> size = storedKeysSize(channel, frames);
    if (!size) {
        io.fail(Tr::tr("a channel has the unknown type %1").arg(channel.type));
    }
    io.array("keys", channel.keys, *size);
    if (!std::ranges::all_of(readKeys(channel, frames), [](const JanKey& key) { return key.value.allFinite(); })) {
        io.fail(Tr::tr("a key is no number, or no rotation"));
    }
}

template <class Io>
void janTrack(Io& io, auto& track, FrameSize frames, u32& trackCount) {
    if (++trackCount > maxClipJoints) {
        io.fail(Tr::tr("a clip can move at most %1 joints").arg(maxClipJoints));
    }
    io.template text<u32>("name", track.name);
    io.call(track.name);
    io.records("channel", track.channels, io.derived("channels", static_cast<u16>(track.channels.size())),
               [&](auto& channel) { janChannel(io, channel, frames); });
    io.records("track", track.children, io.derived("children", static_cast<u16>(track.children.size())),
               [&](auto& child) { janTrack(io, child, frames, trackCount); });
}

inline bool haveSameTracks(const JanTrack& a, const JanTrack& b) {
    return a.name.text == b.name.text && std::ranges::equal(a.children, b.children, haveSameTracks);
}

template <class Io>
void jan(Io& io, auto& file) {
    janHeader(io, file.header);
    u32 tracks = 0;
    io.record("root", [&] { janTrack(io, file.root, frameSizeOf(file.header), tracks); });
    if (tracks != file.header.jointCount) {
        io.fail(Tr::tr("it has %1 tracks, and its header says %2").arg(tracks).arg(file.header.jointCount));
    }
    if (file.header.version == JanHeader::oldVersion && io.trailing(file.constantRoot)) {
        tracks = 0;
        io.record("constants", [&] { janTrack(io, *file.constantRoot, FrameSize::None, tracks); });
        if (!haveSameTracks(file.root, *file.constantRoot)) {
            io.fail(Tr::tr("its second tree of tracks differs from its first"));
        }
    }
    io.end();
}

template <class Io>
void sideFileVersion(Io& io, auto& version) {
    io.field("version", version);
    if (version != 100 && version != 101) {
        io.fail(Tr::tr("version %1 is unknown; 100 and 101 can be read").arg(version));
    }
}

template <class Io>
void pba(Io& io, auto& file) {
    io.tag("ABPE");
    sideFileVersion(io, file.version);
    u32 count = 0;
    if (io.trailing(file.declaredCount)) {
        io.field("count", *file.declaredCount);
        count = *file.declaredCount;
    }
    io.recordsUntil("channel", file.channels, {}, std::min<u32>(count, maxClipFrames), [&](auto& channel) {
        io.template text<u8>("name", channel.name);
        io.call(channel.name);
        countedArray(io, "weights", channel.weights);
    });
    io.rest("trailingBytes", file.trailingBytes);
}

template <class Io>
void eve(Io& io, auto& file) {
    io.tag("EVEP");
    sideFileVersion(io, file.version);
    if (const u32 objects = io.derived("objects", u32{1}); objects != 1) {
        io.fail(Tr::tr("'%1' cannot be %2").arg("objects").arg(objects));
    }
    list(io, "names", file.nameLists, [&](auto& names) { io.template text<u16>("text", names); });
    list(io, "channel", file.channels, [&](auto& keys) { countedArray(io, "keys", keys); });
    io.end();
}

template <class Io>
void apfStub(Io& io, auto& stub) {
    io.tag("BTSA");
    io.template text<u16>("path", stub.path);
    io.call(stub.path);
    io.field("offset", stub.offset);
    io.field("size", stub.size);
    io.template text<u16>("rootJoint", stub.rootJoint);
    janHeader(io, stub.header);
    if (stub.header.hasRootMotion()) {
        io.record("rootMotion", [&] { janChannel(io, stub.rootMotion, FrameSize::Short); });
    }
    io.recordsUntil("chunk", stub.chunks, "_dne", plb::noIndex, [&](auto& chunk) {
        io.field("tag", chunk.tag);
        if (chunk.tag != Apf::Chunk::eveTag && chunk.tag != Apf::Chunk::pbaTag) {
            io.fail(Tr::tr("\"%1\" was expected").arg("_dne"));
        }
        countedArray(io, "bytes", chunk.bytes);
    });
    io.tag("_dne");
}

template <class Io>
void apf(Io& io, auto& file) {
    io.tag("KAPA");
    list(io, "stub", file.stubs, [&](auto& stub) { apfStub(io, stub); });
    io.end();
}

} // namespace psy::animation_layout
