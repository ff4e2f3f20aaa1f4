#pragma once

#include "core/base/files.h"
#include "core/plb/records.h"

#include <QByteArrayView>
namespace psy::plb {

/// Reads a whole file; what follows the scene is kept as trailing bytes. Throws an Error with the offset and record.
/// `doneWith` is told now and then how much of the start is no longer needed.
Scene read(QByteArrayView bytes, const ByteSink& doneWith = {});

/// Reads the scene at the start of `bytes`, as in a pack, and gives the number of bytes that it took.
std::pair<Scene, qsizetype> readPrefix(QByteArrayView bytes, const ByteSink& doneWith = {});

/// The version in the header, for telling scenes that the game refuses from damaged ones.
std::optional<u32> peekVersion(QByteArrayView bytes);

/// Throws if a record cannot be stored as it is, such as a name outside Latin-1.
QByteArray write(const Scene& scene);
/// The same bytes, a piece at a time.
void write(const Scene& scene, const ByteSink& sink);
qsizetype storedSize(const Scene& scene);

/// A record, list or field of a file. Its own fields follow it, one deeper.
struct Field {
    const char* label;
    /// The position in its list, or -1.
    int index;
    int depth;
    qsizetype offset;
    qsizetype size;
    /// A record's name, a field's value, or the length of an array.
    QString value;
};

struct Inspection {
    std::vector<Field> fields;
    /// Why reading stopped, if it did.
    QString error;
    qsizetype bytesRead = 0;
};

/// Lists every field in file order, as far as the file can be read.
Inspection inspect(QByteArrayView bytes);

} // namespace psy::plb
