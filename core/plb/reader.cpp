#include "core/plb/layout.h"
#include "core/plb/record_reader.h"

namespace psy::plb {

std::pair<Scene, qsizetype> readPrefix(QByteArrayView bytes, const ByteSink& doneWith) {
    Reader reader(bytes);
    Scene scene;
    layout::scene(reader, scene);
    reader.fillBulkRecords(doneWith);
    return {std::move(scene), reader.offset()};
}

Scene read(QByteArrayView bytes, const ByteSink& doneWith) {
    auto [scene, size] = readPrefix(bytes, doneWith);
    scene.trailingBytes = bytes.sliced(size).toByteArray();
    return std::move(scene);
}

std::optional<u32> peekVersion(QByteArrayView bytes) {
    return bytes.size() >= 8 && bytes.startsWith("CYSP") ? std::optional(qFromLittleEndian<u32>(bytes.data() + 4))
                                                         : std::nullopt;
}

Inspection inspect(QByteArrayView bytes) {
    return inspectRecords(bytes, sceneFormat, [](Reader& reader) {
        Scene scene;
        layout::scene(reader, scene);
        std::vector<u8> trailing;
        reader.rest("trailingBytes", trailing);
    });
}

Inspection inspectRecords(QByteArrayView bytes, const RecordFormat& format,
                          const std::function<void(Reader&)>& describe) {
    Inspection inspection;
    Reader reader(bytes, format, &inspection.fields);
    try {
        describe(reader);
    } catch (const Error& error) {
        inspection.error = error.message();
    }
    inspection.bytesRead = reader.offset();
    for (Field& field : inspection.fields) {
        if (field.size < 0) {
            field.size = inspection.bytesRead - field.offset;
        }
    }
    return inspection;
}

} // namespace psy::plb
