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

} // namespace psy::plb
