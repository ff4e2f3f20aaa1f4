#include "core/mesh/poly_mesh_bytes.h"

#include "core/base/error.h"

#include <meshoptimizer.h>

#include <QDataStream>
#include <algorithm>
#include <mutex>

namespace psy {
namespace {

struct StoredFace {
    u32 id, slot, surface, cornerCount;
    /// 0 with no frame, else one more than its Laying.
    u32 framing;
};

struct StoredFrame {
    Vec3 u, v;
    Vec2 offset;
};

void expectOfMesh(bool holds) {
    if (!holds) {
        throw Error(Tr::tr("The saved faces of a mesh are damaged."));
    }
}

/// Arrays are stored through meshoptimizer's vertex codec, which is lossless and safe with any input.
class ArrayWriter {
public:
    explicit ArrayWriter(QByteArray& bytes) : m_stream(&bytes, QIODevice::WriteOnly) {
        // Later releases of the library would write a form that earlier ones cannot read.
        static std::once_flag once;
        std::call_once(once, meshopt_encodeVertexVersion, 0);
        m_stream.setByteOrder(QDataStream::LittleEndian);
    }

    void number(std::size_t value) { m_stream << static_cast<u32>(value); }

    template <class T>
    void array(const std::vector<T>& values) {
        static_assert(sizeof(T) % 4 == 0);
        number(values.size());
        if (!values.empty()) {
            QByteArray coded(meshopt_encodeVertexBufferBound(values.size(), sizeof(T)), Qt::Uninitialized);
            coded.resize(meshopt_encodeVertexBuffer(reinterpret_cast<u8*>(coded.data()), coded.size(), values.data(),
                                                    values.size(), sizeof(T)));
            m_stream << coded;
        }
    }

private:
    QDataStream m_stream;
};

class ArrayReader {
public:
    explicit ArrayReader(const QByteArray& bytes) : m_stream(bytes) {
        m_stream.setByteOrder(QDataStream::LittleEndian);
    }

    u32 number() {
        u32 value = 0;
        m_stream >> value;
        expectOfMesh(m_stream.status() == QDataStream::Ok);
        return value;
    }

    template <class T>
    std::vector<T> array() {
        constexpr std::size_t bestRatio = 64;
        const std::size_t count = number();
        if (count == 0) {
            return {};
        }
        QByteArray coded;
        m_stream >> coded;
        expectOfMesh(count * sizeof(T) <= bestRatio * coded.size());
        std::vector<T> values(count);
        expectOfMesh(meshopt_decodeVertexBuffer(values.data(), count, sizeof(T),
                                                reinterpret_cast<const u8*>(coded.constData()), coded.size()) == 0);
        return values;
    }

    bool atEnd() const { return m_stream.atEnd(); }

private:
    QDataStream m_stream;
};

void writeWedges(ArrayWriter& writer, const Geometry& wedges) {
    writer.array(wedges.normals);
    writer.array(wedges.colours);
    writer.array(wedges.basis);
    writer.array(wedges.influences);
    writer.number(wedges.uvSets.size());
    for (const auto& set : wedges.uvSets) {
        writer.array(set);
    }
    writer.number(wedges.morphs.size());
    for (const Morph& morph : wedges.morphs) {
        const std::u32string name = morph.name.toStdU32String();
        writer.array(std::vector(name.begin(), name.end()));
        writer.array(morph.offsets);
        writer.array(morph.normals);
    }
}

Geometry readWedges(ArrayReader& reader) {
    Geometry wedges{.normals = reader.array<Vec3>()};
    const std::size_t count = wedges.normals.size();
    wedges.positions.assign(count, Vec3::Zero());
    const auto read = [&]<class T>(std::vector<T>& values, bool mayBeEmpty) {
        values = reader.array<T>();
        expectOfMesh(values.size() == count || (mayBeEmpty && values.empty()));
    };
    read(wedges.colours, true);
    read(wedges.basis, true);
    read(wedges.influences, true);
    for (u32 left = reader.number(); left > 0; --left) {
        read(wedges.uvSets.emplace_back(), false);
    }
    for (u32 left = reader.number(); left > 0; --left) {
        const auto name = reader.array<char32_t>();
        Morph& morph = wedges.morphs.emplace_back(Morph{QString::fromUcs4(name.data(), std::ssize(name))});
        read(morph.offsets, false);
        read(morph.normals, true);
    }
    return wedges;
}

void checkFace(const PolyMesh& mesh, const Face& face) {
    expectOfMesh(face.slot < mesh.wedges.size() && face.cornerCount >= 3 && face.cornerCount <= Face::maxCorners &&
                 face.cornerCount <= mesh.corners->size() - face.firstCorner &&
                 face.triangleCount() <= mesh.triangles->size() - face.firstTriangle && face.id < mesh.nextFaceId &&
                 face.idAfter() <= mesh.nextFaceId);
    for (const Corner& corner : mesh.cornersOf(face)) {
        expectOfMesh(corner.vertex < mesh.positions->size() && corner.wedge < mesh.wedges[face.slot]->normals.size());
    }
    for (const auto& [a, b, c] : mesh.trianglesOf(face)) {
        expectOfMesh(std::max({a, b, c}) < face.cornerCount);
    }
}

} // namespace

QByteArray writePolyMesh(const PolyMesh& mesh) {
    QByteArray bytes;
    ArrayWriter writer(bytes);
    writer.number(mesh.nextFaceId);
    writer.array(*mesh.positions);
    writer.array(*mesh.corners);
    writer.array(*mesh.triangles);
    writer.number(mesh.wedges.size());
    for (const auto& wedges : mesh.wedges) {
        writeWedges(writer, *wedges);
    }
    std::vector<StoredFace> faces;
    std::vector<StoredFrame> frames;
    faces.reserve(mesh.faceCount());
    for (const Face& face : *mesh.faces) {
        faces.push_back({face.id, face.slot, face.surface, face.cornerCount,
                         face.frame ? 1 + static_cast<u32>(face.frame->laying) : 0U});
        if (face.frame) {
            frames.push_back({face.frame->u, face.frame->v, face.frame->offset});
        }
    }
    writer.array(faces);
    writer.array(frames);
    return bytes;
}

PolyMesh readPolyMesh(const QByteArray& bytes) {
    ArrayReader reader(bytes);
    PolyMesh mesh;
    mesh.nextFaceId = reader.number();
    // Half of the ids are left for edits to come.
    expectOfMesh(mesh.nextFaceId < 1U << 31);
    mesh.positions = reader.array<Vec3>();
    mesh.corners = reader.array<Corner>();
    mesh.triangles = reader.array<CornerTriple>();
    for (u32 left = reader.number(); left > 0; --left) {
        mesh.wedges.emplace_back(readWedges(reader));
    }
    const auto stored = reader.array<StoredFace>();
    const auto frames = reader.array<StoredFrame>();
    std::vector<Face>& faces = mesh.faces.edit();
    faces.reserve(stored.size());
    u32 corner = 0, triangle = 0, frame = 0;
    for (const auto& [id, slot, surface, cornerCount, framing] : stored) {
        expectOfMesh((faces.empty() || id >= faces.back().idAfter()) && (framing == 0 || frame < frames.size()) &&
                     framing <= 1 + static_cast<u32>(TextureFrame::Laying::Fitted));
        faces.push_back({id, slot, surface, {}, corner, cornerCount, triangle});
        if (framing != 0) {
            const auto& [u, v, offset] = frames[frame++];
            faces.back().frame = TextureFrame{u, v, offset, static_cast<TextureFrame::Laying>(framing - 1)};
        }
        checkFace(mesh, faces.back());
        corner += cornerCount;
        triangle += faces.back().triangleCount();
    }
    expectOfMesh(corner == mesh.corners->size() && triangle == mesh.triangles->size() && reader.atEnd());
    return mesh;
}

} // namespace psy
