#include "core/exchange/gltf/gltf_primitives.h"

#include "core/base/error.h"
#include "core/exchange/gltf/gltf_draco.h"
#include "core/exchange/model/cleaning.h"
#include "core/exchange/model/colours.h"
#include "core/exchange/model/object_names.h"
#include "core/exchange/model/properties.h"

#include <numeric>

namespace psy::gltf {
namespace {

enum Mode { Triangles = 4, TriangleStrip, TriangleFan };

std::vector<u32> clockwiseTriangles(std::vector<u32> indices, int mode) {
    if (mode == Triangles) {
        indices.resize(indices.size() / 3 * 3);
        for (std::size_t at = 0; at < indices.size(); at += 3) {
            std::swap(indices[at + 1], indices[at + 2]);
        }
        return indices;
    }
    std::vector<u32> list;
    for (std::size_t at = 0; at + 2 < indices.size(); ++at) {
        const std::size_t swap = mode == TriangleStrip ? at % 2 : 0;
        list.insert(list.end(),
                    {indices[mode == TriangleFan ? 0 : at], indices[at + 2 - swap], indices[at + 1 + swap]});
    }
    return list;
}

bool mixesUpCornerColours(const File& file) {
    return QVersionNumber(3, 4).isPrefixOf(file.blender());
}

/// Reads only the range of vertices that a primitive uses, since many may share one long accessor.
class PrimitiveReader {
public:
    PrimitiveReader(const File& file, const QJsonObject& primitive, float scale)
        : m_file(file), m_primitive(primitive), m_attributes(primitive[u"attributes"].toObject()),
          m_material(file.entry(u"materials", primitive[u"material"])), m_scale(scale) {
        if (const QJsonValue packed = primitive[u"extensions"][dracoExtension]; packed.isObject()) {
            m_draco.emplace(file, packed.toObject());
        }
    }

    Geometry read(const QJsonObject& mesh, Report& report) {
        Geometry geometry;
        readIndices(geometry);
        geometry.positions = attribute<Vec3>(QStringLiteral("POSITION"));
        scale(geometry.positions);
        geometry.normals = attribute<Vec3>(QStringLiteral("NORMAL"));
        readUvs(geometry);
        readColours(geometry);
        if (!geometry.colours.empty() && m_material[u"extras"][property::record].isString() &&
            mixesUpCornerColours(m_file) &&
            std::ranges::count(geometry.colours, geometry.colours[0]) < std::ssize(geometry.colours)) {
            report.add(Tr::tr("Blender 3.4 exports colours that are stored on face corners in the wrong order. Check "
                              "%1, and if need be use another version."),
                       mesh[u"name"].toString());
        }
        readBasis(geometry);
        setInfluences(geometry, readWeights(), mesh[u"name"].toString(), report);
        for (const auto& target : m_primitive[u"targets"].toArray()) {
            const qsizetype number = std::ssize(geometry.morphs);
            Morph morph{shapeNameOf(mesh, number), values<Vec3>(target[u"POSITION"]), values<Vec3>(target[u"NORMAL"])};
            morph.offsets.resize(m_count, Vec3::Zero());
            morph.normals.resize(m_count, Vec3::Zero());
            scale(morph.offsets);
            geometry.morphs.push_back(std::move(morph));
            if (geometry.morphs.size() > 255) {
                break; // Packing refuses these already.
            }
        }
        return geometry;
    }

private:
    template <class Value>
    std::vector<Value> values(const QJsonValue& accessor, const Value& fill = Value::Zero()) const {
        return accessor.isUndefined() ? std::vector<Value>() : m_file.values(accessor, m_first, m_count, fill);
    }

    template <class Value>
    std::vector<Value> attribute(const QString& name, const Value& fill = Value::Zero()) const {
        if (!m_draco || !m_draco->has(name) || m_count == 0) {
            return values(m_attributes[name], fill);
        }
        std::vector<Value> result(m_count, fill);
        m_draco->read(name, m_file.entry(u"accessors", m_attributes[name]).value(u"normalized").toBool(), m_first,
                      m_count, Value::SizeAtCompileTime, result.front().data());
        return result;
    }

    void scale(std::vector<Vec3>& lengths) const {
        for (Vec3& value : lengths) {
            value *= m_scale;
        }
    }

    void readIndices(Geometry& geometry) {
        const std::size_t vertexCount = m_draco ? m_draco->vertexCount() : m_file.countOf(m_attributes[u"POSITION"]);
        std::vector<u32> indices = m_draco ? m_draco->indices() : m_file.indices(m_primitive[u"indices"]);
        if (!m_draco && !m_primitive.contains(u"indices")) {
            indices.resize(vertexCount);
            std::iota(indices.begin(), indices.end(), 0);
        }
        if (!indices.empty()) {
            const auto [lowest, highest] = std::ranges::minmax(indices);
            if (highest >= vertexCount) {
                throw Error(Tr::tr("It is damaged: a face names a vertex that does not exist."));
            }
            m_first = lowest;
            m_count = highest - lowest + 1;
        }
        for (u32& index : indices) {
            index -= m_first;
        }
        geometry.indices =
            clockwiseTriangles(std::move(indices), m_draco ? Triangles : m_primitive[u"mode"].toInt(Triangles));
    }

    void readUvs(Geometry& geometry) const {
        constexpr int maxUvSets = 8;
        for (int set = 0; set < maxUvSets && m_attributes.contains("TEXCOORD_" + QString::number(set)); ++set) {
            geometry.uvSets.push_back(attribute<Vec2>("TEXCOORD_" + QString::number(set)));
        }
    }

    /// From 4.2 on, Blender puts paint that no material uses after a first set that is white.
    std::vector<Vec4> readPaint() const {
        const auto isWhite = [](const std::vector<Vec4>& colours) {
            return std::ranges::all_of(colours, [](const Vec4& colour) { return colour.isOnes(); });
        };
        std::vector<Vec4> paint = attribute<Vec4>(QStringLiteral("COLOR_0"), Vec4::Ones());
        for (int set = 1;
             !m_file.blender().isNull() && m_attributes.contains("COLOR_" + QString::number(set)) && isWhite(paint);
             ++set) {
            paint = attribute<Vec4>("COLOR_" + QString::number(set), Vec4::Ones());
        }
        return paint;
    }

    void readColours(Geometry& geometry) const {
        const bool isBright = m_material[u"name"].toString().contains(naming::brightTag);
        const auto white =
            static_cast<float>(m_material[u"extras"][property::white].toDouble(isBright ? 255 : neutralVertexLevel));
        for (Vec4 colour : readPaint()) {
            colour.head<3>() = colour.head<3>().unaryExpr(&srgbFromLinear);
            geometry.colours.push_back(vertexColour(colour, white));
        }
    }

    void readBasis(Geometry& geometry) const {
        for (std::size_t word = 0; word < basisAttributes.size(); ++word) {
            const auto bytes = attribute<Vec4>(QLatin1StringView(basisAttributes[word]));
            geometry.basis.resize(std::max(geometry.basis.size(), bytes.size()));
            for (std::size_t vertex = 0; vertex < bytes.size(); ++vertex) {
                const plb::Bgra stored = vertexColour(bytes[vertex], 255);
                geometry.basis[vertex][word] = stored.r | stored.g << 8 | stored.b << 16 | u32{stored.a} << 24;
            }
        }
    }

    std::vector<InfluencePicker> readWeights() const {
        std::vector<InfluencePicker> pickers;
        for (int set = 0; m_attributes.contains("JOINTS_" + QString::number(set)); ++set) {
            const auto joints = attribute<Vec4>("JOINTS_" + QString::number(set));
            const auto weights = attribute<Vec4>("WEIGHTS_" + QString::number(set));
            pickers.resize(m_count);
            for (std::size_t vertex = 0; vertex < weights.size(); ++vertex) {
                for (int slot = 0; slot < 4; ++slot) {
                    if (const float joint = joints[vertex][slot]; joint >= 0 && joint <= 0xFFFF) {
                        pickers[vertex].add(static_cast<u16>(joint), weights[vertex][slot]);
                    }
                }
            }
        }
        return pickers;
    }

    const File& m_file;
    const QJsonObject m_primitive;
    const QJsonObject m_attributes;
    const QJsonObject m_material;
    std::optional<DracoMesh> m_draco;
    float m_scale;
    u32 m_first = 0;
    std::size_t m_count = 0;
};

} // namespace

QString shapeNameOf(const QJsonObject& mesh, qsizetype shape) {
    return mesh[u"extras"][u"targetNames"][shape].toString(QString("shape%1").arg(shape + 1));
}

std::vector<ModelPart> readPrimitives(const File& file, const QJsonObject& mesh, float unitsPerFileMetre,
                                      Report& report) {
    std::vector<ModelPart> parts;
    for (const auto& value : mesh[u"primitives"].toArray()) {
        const QJsonObject primitive = value.toObject();
        if (const int mode = primitive[u"mode"].toInt(Triangles); mode < Triangles || mode > TriangleFan) {
            report.add(Tr::tr("The points and lines of %1 were left out."), mesh[u"name"].toString());
        } else {
            parts.push_back({primitive[u"material"].toInt(-1),
                             PrimitiveReader(file, primitive, unitsPerFileMetre).read(mesh, report)});
        }
    }
    return parts;
}

} // namespace psy::gltf
