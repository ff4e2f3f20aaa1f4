#include "core/plb/layout.h"
#include "core/plb/record_writer.h"
#include "core/plb/serializer.h"

namespace psy::plb {

void write(const Scene& scene, const ByteSink& sink) {
    Writer writer(sink);
    layout::scene(writer, scene);
    writer.put(scene.trailingBytes.data(), scene.trailingBytes.size());
}

qsizetype storedSize(const Scene& scene) {
    qsizetype size = 0;
    write(scene, [&](QByteArrayView piece) { size += piece.size(); });
    return size;
}

QByteArray write(const Scene& scene) {
    QByteArray bytes;
    bytes.reserve(storedSize(scene));
    write(scene, [&](QByteArrayView piece) { bytes.append(piece); });
    return bytes;
}

QByteArray writeRecords(const RecordFormat& format, const std::function<void(Writer&)>& describe) {
    QByteArray bytes;
    const ByteSink sink = [&](QByteArrayView piece) { bytes.append(piece); };
    Writer writer(sink, format);
    describe(writer);
    return bytes;
}

} // namespace psy::plb
