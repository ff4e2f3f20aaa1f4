#include "app/cli/information.h"
#include "core/animation/clip.h"
#include "core/animation/serializer.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/install/package.h"

#include <QJsonArray>

namespace psy::cli {
namespace {

void addFact(Information& information, const char* key, const QString& label, const QJsonValue& value) {
    information.json.insert(key, value);
    information.lines.append(Tr::tr("%1: %2").arg(label, value.toVariant().toString()));
}

/// Each row is an object with a `name`, and `detail` says the rest of it in words.
template <class Rows>
void addRows(Information& information, const char* key, const QString& label, const Rows& rows, auto&& describe) {
    QJsonArray list;
    information.lines.append(Tr::tr("%1: %2").arg(label).arg(rows.size()));
    for (const auto& row : rows) {
        const auto [entry, detail] = describe(row);
        list.append(entry);
        information.lines.append(QString("  %1 (%2)").arg(entry["name"].toString(), detail));
    }
    information.json.insert(key, list);
}

void describeJan(const QByteArray& bytes, Information& information) {
    const JanHeader header = readJanStart(bytes).header;
    const Clip clip({.jan = bytes});
    addFact(information, "version", Tr::tr("Version"), static_cast<int>(header.version));
    addFact(information, "frames", Tr::tr("Frames"), qRound64(clip.seconds() * clipFramesPerSecond));
    information.json.insert("root_motion", header.hasRootMotion());
    information.lines.append(header.hasRootMotion() ? Tr::tr("Moves its entity: yes") : Tr::tr("Moves its entity: no"));
    addRows(information, "joints", Tr::tr("Joints"), clip.tracks(), [](const Clip::Track& track) {
        const qint64 keys = std::ssize(track.keys[0]) + std::ssize(track.keys[1]) + std::ssize(track.keys[2]);
        return std::pair(QJsonObject{{"name", track.name}, {"parent", track.parent}, {"keys", keys}},
                         Tr::tr("keys: %1").arg(keys));
    });
}

void describePba(const QByteArray& bytes, Information& information) {
    const Pba pba = readPba(bytes);
    addFact(information, "version", Tr::tr("Version"), static_cast<int>(pba.version));
    addRows(information, "shapes", Tr::tr("Blend shapes"), pba.channels, [](const Pba::Channel& channel) {
        const qint64 frames = std::ssize(channel.weights);
        return std::pair(QJsonObject{{"name", channel.name.text}, {"frames", frames}},
                         Tr::tr("frames: %1").arg(frames));
    });
}

void describeEve(const QByteArray& bytes, Information& information) {
    const Eve eve = readEve(bytes);
    addFact(information, "version", Tr::tr("Version"), static_cast<int>(eve.version));
    addRows(information, "events", Tr::tr("Events"), eventsOf(eve), [](const Clip::Event& event) {
        const qint64 frame = qRound64(event.seconds * clipFramesPerSecond);
        return std::pair(QJsonObject{{"name", event.name}, {"frame", frame}, {"channel", event.channel}},
                         Tr::tr("frame %1").arg(frame));
    });
}

void describeApf(const QByteArray& bytes, Information& information) {
    addRows(information, "animations", Tr::tr("Animations"), readApf(bytes).stubs, [](const Apf::Stub& stub) {
        const qint64 joints = stub.header.jointCount;
        return std::pair(QJsonObject{{"name", stub.path.text},
                                     {"root", stub.rootJoint.text},
                                     {"joints", joints},
                                     {"frames", stub.header.length}},
                         Tr::tr("joints: %1, frames: %2").arg(joints).arg(stub.header.length));
    });
}

} // namespace

Information describeAnimationFile(const QString& path) {
    const QByteArray bytes = readFile(path, maxAnimationBytes);
    constexpr std::array describers{describeJan, describePba, describeEve, describeApf};
    Information information;
    addFact(information, "format", Tr::tr("Format"), path.right(3).toUpper());
    namingFile(path, [&] { describers[static_cast<int>(*animationFormatOf(path))](bytes, information); });
    return information;
}

Information describePackage(const QString& path) {
    const Package package(path);
    Information information;
    addFact(information, "format", Tr::tr("Format"), "PKG");
    addRows(information, "files", Tr::tr("Files"), package.files(), [](const FilePart& file) {
        return std::pair(QJsonObject{{"name", file.innerPath}, {"offset", file.offset}, {"bytes", file.size}},
                         Tr::tr("bytes: %1").arg(file.size));
    });
    return information;
}

} // namespace psy::cli
