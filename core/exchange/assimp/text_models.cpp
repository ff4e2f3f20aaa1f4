#include "core/exchange/assimp/text_models.h"

#include "core/base/error.h"
#include "core/exchange/assimp/collada.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace psy {
namespace {

bool isBlank(char letter) {
    return letter == ' ' || letter == '\t';
}

/// The first word of a line, and the rest.
std::pair<QByteArray, QByteArray> statementOf(QByteArrayView line) {
    const char* gap = std::find_if(line.begin(), line.end(), isBlank);
    return {QByteArray(line.begin(), gap - line.begin()), QByteArrayView(gap, line.end()).trimmed().toByteArray()};
}

/// The numbers after the "v" of a vertex, or 0 for another line.
int vertexNumbers(QByteArrayView line) {
    int numbers = 0;
    if (line.size() > 1 && line[0] == 'v' && isBlank(line[1])) {
        for (qsizetype at = 2; at < line.size() && line[at] != '#'; ++at) {
            numbers += isBlank(line[at - 1]) && !isBlank(line[at]) ? 1 : 0;
        }
    }
    return numbers;
}

/// With plain line ends and no indents. Assimp gives colours to the wrong vertices unless all have one, and
/// counts a comment's words as numbers. It ends an object's name at a space.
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
        if (line.size() > 2 && line[0] == 'o' && isBlank(line[1])) {
            plain += "o " + statementOf(line).second.replace('\t', ' ').replace(' ', keptSpace) + '\n';
            return;
        }
        plain.append(line).append(hasColours && vertexNumbers(line) == 3 ? " 1 1 1\n" : "\n");
    });
    return plain;
}

/// Assimp skips a texture's options, and wrongly if they have fewer numbers than it expects. So they are handed over as
/// a part of the path. It knows the other keywords in only one letter case.
QByteArray plainMtl(const QByteArray& bytes) {
    QByteArray plain;
    forEachLine(bytes, [&](QByteArrayView line) {
        auto [keyword, rest] = statementOf(line);
        keyword = keyword.toLower();
        plain += (keyword == "tr" ? "Tr" : keyword) + ' ';
        plain += (keyword.startsWith("map_") ? keptSpace + rest : rest) + '\n';
    });
    return plain;
}

/// Assimp knows the keywords of a text STL only in lower case.
QByteArray plainStl(const QByteArray& bytes) {
    const QByteArray start = bytes.left(512);
    const bool isBinary = start.contains('\0');
    if (isBinary || !start.trimmed().toLower().startsWith("solid") ||
        (start.trimmed().startsWith("solid") && start.contains("facet normal") && start.contains("vertex"))) {
        return bytes;
    }
    QByteArray plain;
    forEachLine(bytes, [&](QByteArrayView line) {
        const QByteArray lower = line.toByteArray().toLower();
        plain += (lower.startsWith("solid") ? "solid" + line.sliced(5).toByteArray() : lower) + '\n';
    });
    return plain;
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
    if (const auto encoding = QStringConverter::encodingForData(bytes)) {
        bytes = QString(QStringDecoder(*encoding)(bytes)).toUtf8();
    }
    if (extension == "ply") {
        checkPlyIsWhole(bytes);
    }
    static const QHash<QString, QByteArray (*)(const QByteArray&)> rewriters{
        {"obj", plainObj}, {"mtl", plainMtl}, {"stl", plainStl}, {"dae", plainCollada}};
    return rewriters.contains(extension) ? rewriters[extension](bytes) : bytes;
}

QString modelText(QByteArrayView bytes) {
    return (bytes.isValidUtf8() ? QString::fromUtf8(bytes) : QString::fromLatin1(bytes)).replace(keptSpace, ' ');
}

} // namespace psy
