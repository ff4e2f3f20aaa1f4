#include "core/animation/serializer.h"

#include "core/animation/layout.h"
#include "core/plb/record_reader.h"
#include "core/plb/record_writer.h"

namespace psy {
namespace {

template <class File>
constexpr plb::RecordFormat formatOf{std::is_same_v<File, Jan>   ? "JAN"
                                     : std::is_same_v<File, Pba> ? "PBA"
                                     : std::is_same_v<File, Eve> ? "EVE"
                                                                 : "APF",
                                     maxClipJoints};

template <class File>
void describeAnimation(auto& io, File& file) {
    using Plain = std::remove_const_t<File>;
    if constexpr (std::is_same_v<Plain, Jan>) {
        animation_layout::jan(io, file);
    } else if constexpr (std::is_same_v<Plain, Pba>) {
        animation_layout::pba(io, file);
    } else if constexpr (std::is_same_v<Plain, Eve>) {
        animation_layout::eve(io, file);
    } else {
        animation_layout::apf(io, file);
    }
}

template <class File>
File readAnimation(QByteArrayView bytes) {
    plb::Reader reader(bytes, formatOf<File>);
    File file;
    describeAnimation(reader, file);
    return file;
}

template <class File>
QByteArray writeAnimation(const File& file) {
    return plb::writeRecords(formatOf<File>, [&](plb::Writer& writer) { describeAnimation(writer, file); });
}

/// Calls `use` with an empty file of that format.
auto withEmptyFile(AnimationFormat format, auto&& use) {
    switch (format) {
    case AnimationFormat::Jan:
        return use(Jan());
    case AnimationFormat::Pba:
        return use(Pba());
    case AnimationFormat::Eve:
        return use(Eve());
    default:
        return use(Apf());
    }
}

} // namespace

Jan readJan(QByteArrayView bytes) {
    return readAnimation<Jan>(bytes);
}

Pba readPba(QByteArrayView bytes) {
    return readAnimation<Pba>(bytes);
}

Eve readEve(QByteArrayView bytes) {
    return readAnimation<Eve>(bytes);
}

Apf readApf(QByteArrayView bytes) {
    return readAnimation<Apf>(bytes);
}

QByteArray writeJan(const Jan& jan) {
    return writeAnimation(jan);
}

QByteArray writePba(const Pba& pba) {
    return writeAnimation(pba);
}

QByteArray writeEve(const Eve& eve) {
    return writeAnimation(eve);
}

QByteArray writeApf(const Apf& apf) {
    return writeAnimation(apf);
}

JanStart readJanStart(QByteArrayView bytes) {
    plb::Reader reader(bytes, formatOf<Jan>);
    JanStart start;
    animation_layout::janHeader(reader, start.header);
    reader.text<u32>("name", start.rootName);
    return start;
}

std::optional<AnimationFormat> animationFormatOf(const QString& path) {
    const qsizetype index = QStringList{".jan", ".pba", ".eve", ".apf"}.indexOf(path.right(4).toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<AnimationFormat>(index));
}

QByteArray rewriteAnimation(AnimationFormat format, QByteArrayView bytes) {
    return withEmptyFile(format, [&]<class File>(const File&) { return writeAnimation(readAnimation<File>(bytes)); });
}

plb::Inspection inspectAnimation(AnimationFormat format, QByteArrayView bytes) {
    return withEmptyFile(format, [&]<class File>(File file) {
        return plb::inspectRecords(bytes, formatOf<File>,
                                   [&](plb::Reader& reader) { describeAnimation(reader, file); });
    });
}

} // namespace psy
