#pragma once

#include <QByteArray>
#include <QString>
#include <algorithm>

namespace psy {

/// Stands for a space that Assimp would take for the end of a name, or for the end of a texture's options.
inline constexpr char keptSpace = '\x1F';

/// The bytes of a model or material file, rewritten where Assimp would misread them. Throws the cause where it would
/// crash on them.
QByteArray preparedForAssimp(const QString& path, QByteArray bytes);

/// A name that Assimp read from such bytes: UTF-8, or else Latin-1.
QString modelText(QByteArrayView bytes);

/// Calls `visit` with each line, trimmed, whatever ends it.
template <class Visit>
void forEachLine(QByteArrayView text, Visit&& visit) {
    for (const char* start = text.begin(); start < text.end();) {
        const char* end = std::find_if(start, text.end(), [](char c) { return c == '\n' || c == '\r'; });
        visit(QByteArrayView(start, end).trimmed());
        start = end + 1;
    }
}

} // namespace psy
