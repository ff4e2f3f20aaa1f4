#include "core/exchange/model/text_models.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/exchange/model/model.h"

#include <QFileInfo>
#include <QStringDecoder>
#include <QXmlStreamReader>

namespace psy {
namespace {

template <class Visit>
void forEachLine(QByteArrayView text, Visit&& visit) {
    for (const char* start = text.begin(); start < text.end();) {
        const char* end = std::find_if(start, text.end(), [](char c) { return c == '\n' || c == '\r'; });
        visit(QByteArrayView(start, end).trimmed());
        start = end + 1;
    }
}

/// The numbers after the "v" of a vertex, or 0 for another line.
int vertexNumbers(QByteArrayView line) {
    const auto isBlank = [](char c) { return c == ' ' || c == '\t'; };
    int numbers = 0;
    if (line.size() > 1 && line[0] == 'v' && isBlank(line[1])) {
        for (qsizetype at = 2; at < line.size() && line[at] != '#'; ++at) {
            numbers += isBlank(line[at - 1]) && !isBlank(line[at]) ? 1 : 0;
        }
    }
    return numbers;
}

/// With plain line ends and no indents. Assimp gives colours to the wrong vertices unless all have one, and
/// counts a comment's words as numbers.
QByteArray plainObj(const QByteArray& bytes) {

    bool hasColours = false;
    forEachLine(bytes, [&](QByteArrayView line) { hasColours = hasColours || vertexNumbers(line) >= 6; });
    QByteArray plain;
    plain.reserve(bytes.size() + 1);
    forEachLine(bytes, [&](QByteArrayView line) {
        if (const qsizetype comment = line.startsWith('v') || line.startsWith('f') ? line.indexOf('#') : -1;
            comment > 0) {
            line.truncate(comment);
        }
        plain.append(line).append(hasColours && vertexNumbers(line) == 3 ? " 1 1 1\n" : "\n");
    });
    return plain;
}

/// Assimp follows nodes by recursion.
void checkColladaDepth(const QByteArray& bytes) {
    if (bytes.count("<node") < limits::nesting) {
        return;
    }
    int depth = 0;
    for (QXmlStreamReader xml(bytes); !xml.atEnd(); xml.readNext()) {
        if (xml.name() == u"node") {
            checkModelDepth(depth += xml.isStartElement() ? 1 : -1);
        }
    }
}

/// Assimp never finishes a PLY whose header has no end, and makes up the elements that one lacks.
void checkPlyIsWhole(const QByteArray& bytes) {
    constexpr QByteArrayView marker("end_header");
    const qsizetype end = bytes.indexOf(marker);
    const QByteArrayView header(bytes.constData(), std::max<qsizetype>(end, 0));
    double elements = 0;
    forEachLine(header, [&](QByteArrayView line) {
        elements += line.startsWith("element") ? line.toByteArray().simplified().split(' ').back().toDouble() : 0;
    });
    // Each element takes a line of text, or at least three bytes.
    qsizetype room = (bytes.size() - header.size()) / 3;
    if (end >= 0 && header.contains("format ascii")) {
        room = 0;
        forEachLine(QByteArrayView(bytes).sliced(end + marker.size()),
                    [&](QByteArrayView line) { room += line.isEmpty() ? 0 : 1; });
    }
    if (end < 0 || elements > static_cast<double>(room)) {
        throw Error(Tr::tr("It is cut short, or is not a PLY. Export it again."));
    }
}

} // namespace

QByteArray preparedForAssimp(const QString& path, QByteArray bytes) {
    const QString extension = QFileInfo(path).suffix().toLower();
    if (const auto encoding = QStringConverter::encodingForData(bytes); encoding && extension != "bin") {
        bytes = QString(QStringDecoder(*encoding)(bytes)).toUtf8();
    }
    if (extension == "dae") {
        checkColladaDepth(bytes);
    } else if (extension == "ply") {
        checkPlyIsWhole(bytes);
    }
    return extension == "obj" || extension == "mtl" ? plainObj(bytes) : bytes;
}

} // namespace psy
