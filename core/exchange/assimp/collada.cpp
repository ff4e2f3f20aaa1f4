#include "core/exchange/assimp/collada.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/exchange/model/model.h"
#include "core/geometry/holes.h"
#include "core/mesh/triangulation.h"

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace psy {
namespace {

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

QStringList wordsOf(const QString& text) {
    return text.simplified().split(' ', Qt::SkipEmptyParts);
}

class ColladaRewriter {
public:
    ColladaRewriter(const QByteArray& bytes, QByteArray& plain) : m_in(bytes), m_out(&plain) {
        m_in.setNamespaceProcessing(false);
    }

    /// Returns false if the file is not well-formed.
    bool rewrite() {
        while (!m_in.atEnd()) {
            m_in.readNext();
            if (m_in.isStartElement()) {
                start(m_in.qualifiedName().toString());
            } else if (m_in.isEndElement()) {
                end();
            } else if (m_in.isCharacters()) {
                m_out.writeCharacters(m_in.text().toString());
            }
        }
        return !m_in.hasError();
    }

private:
    struct Source {
        QString text;
        std::vector<float> numbers;
        qsizetype stride = 3;
    };

    QString attribute(QStringView name) const { return m_in.attributes().value(name.toString()).toString(); }

    void start(const QString& name) {
        if (name == "polygons") {
            rewritePolygons();
            return;
        }
        m_out.writeStartElement(name);
        m_out.writeAttributes(m_in.attributes());
        if (name == "float_array" || name == "wrap_s" || name == "wrap_t" || name == "visibility") {
            m_out.writeCharacters(takeText(name, m_in.readElementText(QXmlStreamReader::SkipChildElements)));
            m_out.writeEndElement();
        } else if (name == "node") {
            m_hidden.push_back(false);
        } else if (name == "source" && m_in.attributes().hasAttribute("id")) {
            m_source = '#' + attribute(u"id");
        } else if (name == "accessor") {
            m_sources[m_source].stride = std::max(attribute(u"stride").toInt(), 3);
        } else if (name == "input" && attribute(u"semantic") == "POSITION") {
            m_positions = attribute(u"source");
        } else if (name == "newparam") {
            m_sampler = attribute(u"sid");
        } else if (name == "texture") {
            writeWraps(m_wraps.value(attribute(u"texture")));
        }
        m_inMorph = m_inMorph || name == "morph";
    }

    void end() {
        const QStringView name = m_in.qualifiedName();
        if (name == u"node" && m_hidden.takeLast()) {
            m_out.writeEmptyElement("node");
            m_out.writeAttribute("name", QString::fromLatin1(hiddenMarker));
        } else if (name == u"mesh") {
            m_sources.clear();
        } else if (name == u"effect") {
            m_wraps.clear();
        }
        m_inMorph = m_inMorph && name != u"morph";
        m_out.writeEndElement();
    }

    /// Notes an element's text, and returns what to write in its place.
    QString takeText(const QString& name, const QString& text) {
        if (name == "visibility") {
            if (!m_hidden.isEmpty()) {
                m_hidden.last() = text.trimmed() != "true" && text.toFloat() == 0;
            }
        } else if (name != "float_array") {
            m_wraps[m_sampler][name == "wrap_s" ? 0 : 1] = text.trimmed();
        } else if (m_inMorph) {
            // Assimp turns a weight of 0 into 1.
            QStringList weights = wordsOf(text);
            std::replace_if(
                weights.begin(), weights.end(), [](const QString& weight) { return weight.toFloat() == 0; }, "1e-20");
            return weights.join(' ');
        } else {
            m_sources[m_source].text = text;
        }
        return text;
    }

    /// Assimp reads only Maya's way of saying them.
    void writeWraps(const std::array<QString, 2>& wraps) {
        m_out.writeStartElement("extra");
        m_out.writeStartElement("technique");
        m_out.writeAttribute("profile", "MAYA");
        for (int axis = 0; axis < 2; ++axis) {
            if (wraps[axis] == "MIRROR") {
                m_out.writeTextElement(axis == 0 ? "mirrorU" : "mirrorV", "true");
            } else if (wraps[axis] == "CLAMP" || wraps[axis] == "BORDER") {
                m_out.writeTextElement(axis == 0 ? "wrapU" : "wrapV", "false");
            }
        }
        m_out.writeEndElement();
        m_out.writeEndElement();
    }

    Vec3 positionAt(const QString& index) {
        Source& source = m_sources[m_positions];
        for (const QString& word : wordsOf(std::exchange(source.text, {}))) {
            source.numbers.push_back(word.toFloat());
        }
        const qsizetype at = qsizetype{index.toInt()} * source.stride;
        if (at < 0 || at + 3 > std::ssize(source.numbers) || !Vec3(&source.numbers[at]).allFinite()) {
            throw Error(Tr::tr("It is damaged: a face names a vertex that does not exist."));
        }
        return Vec3(&source.numbers[at]);
    }

    /// The triangles of a <ph>. Each corner is `width` indices, of which one is its position's.
    QStringList readHoledPolygon(qsizetype width, qsizetype positionOffset) {
        std::vector<std::vector<Vec3>> loops;
        std::vector<Vec3> points;
        QStringList corners;
        while (m_in.readNextStartElement()) {
            const QStringList indices = wordsOf(m_in.readElementText());
            loops.emplace_back();
            for (qsizetype at = 0; at + width <= indices.size(); at += width) {
                loops.back().push_back(points.emplace_back(positionAt(indices[at + positionOffset])));
                corners.append(indices.mid(at, width).join(' '));
            }
        }
        const std::vector<u32> ring = outlineAroundHoles(loops);
        std::vector<Vec3> outline(ring.size());
        std::ranges::transform(ring, outline.begin(), [&](u32 corner) { return points[corner]; });
        QStringList triangles;
        for (const auto& [a, b, c] : triangulate(outline)) {
            triangles.append(corners[ring[a]] + ' ' + corners[ring[b]] + ' ' + corners[ring[c]]);
        }
        return triangles;
    }

    void rewritePolygons() {
        const QString material = attribute(u"material");
        std::vector<QXmlStreamAttributes> inputs;
        QStringList polygons;
        qsizetype width = 1;
        qsizetype positionOffset = 0;
        while (m_in.readNextStartElement()) {
            if (m_in.qualifiedName() == u"p") {
                polygons.append(m_in.readElementText());
            } else if (m_in.qualifiedName() == u"ph") {
                polygons += readHoledPolygon(width, positionOffset);
            } else {
                if (m_in.qualifiedName() == u"input") {
                    const qsizetype offset = attribute(u"offset").toUShort();
                    width = std::max(width, offset + 1);
                    positionOffset = attribute(u"semantic") == "VERTEX" ? offset : positionOffset;
                    inputs.push_back(m_in.attributes());
                }
                m_in.skipCurrentElement();
            }
        }
        m_out.writeStartElement("polygons");
        m_out.writeAttribute("count", QString::number(polygons.size()));
        m_out.writeAttribute("material", material);
        for (const QXmlStreamAttributes& input : inputs) {
            m_out.writeEmptyElement("input");
            m_out.writeAttributes(input);
        }
        for (const QString& polygon : polygons) {
            m_out.writeTextElement("p", polygon);
        }
        m_out.writeEndElement();
    }

    QXmlStreamReader m_in;
    QXmlStreamWriter m_out;
    QHash<QString, Source> m_sources;
    QHash<QString, std::array<QString, 2>> m_wraps;
    QString m_source, m_positions, m_sampler;
    /// For each open node.
    QList<bool> m_hidden;
    bool m_inMorph = false;
};

} // namespace

int firstColladaUvSet(const QByteArray& bytes) {
    static const QRegularExpression setNumber(R"(\sset\s*=\s*.(\d+))");
    std::optional<int> first;
    for (qsizetype at = bytes.indexOf("<input"); at >= 0; at = bytes.indexOf("<input", at + 1)) {
        const QString tag = QString(bytes.mid(at, 1000)).section('>', 0, 0);
        if (tag.contains("TEXCOORD")) {
            const int set = setNumber.match(tag).captured(1).toInt();
            first = std::min(first.value_or(set), set);
        }
    }
    return first.value_or(0);
}

QByteArray plainCollada(const QByteArray& bytes) {
    checkColladaDepth(bytes);
    const auto has = [&](const char* text) { return bytes.contains(text); };
    if (std::ranges::none_of(std::array{"<ph>", "<wrap_", "<visibility>", "<morph"}, has)) {
        return bytes;
    }
    QByteArray plain;
    return ColladaRewriter(bytes, plain).rewrite() ? plain : bytes;
}

} // namespace psy
