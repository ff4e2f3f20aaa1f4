#include "render/gpu_cache.h"

#include "core/texture/texture.h"
#include "render/draw_list.h"
#include "render/mesh_pose.h"

namespace psy {
namespace {

std::size_t placeBytes(const plb::Fragment& fragment) {
    return fragment.vertices.size() * sizeof(plb::Vertex) + fragment.skin.weights.size() * sizeof(BoneShares);
}

std::size_t vertexBytes(const plb::Fragment& fragment) {
    return placeBytes(fragment) + 4 * ((fragment.colours ? fragment.vertices.size() : 0) + fragment.uvs.size());
}

/// Has the bound vertex array read positions and normals from the start of a buffer.
void readVerticesFrom(Gl& gl, GLuint buffer) {
    gl.glBindBuffer(GL_ARRAY_BUFFER, buffer);
    gl.glVertexAttribPointer(GpuCache::Position, 3, GL_FLOAT, GL_FALSE, sizeof(plb::Vertex), nullptr);
    gl.glVertexAttribIPointer(GpuCache::Normal, 1, GL_INT, sizeof(plb::Vertex), bufferOffset(sizeof(Vec3)));
}

/// Begins a new mesh with what says where its vertices are.
void appendPlaces(Gl& gl, GpuMesh& mesh, const plb::Fragment& fragment) {
    mesh.append(fragment.vertices);
    gl.glEnableVertexAttribArray(GpuCache::Position);
    gl.glEnableVertexAttribArray(GpuCache::Normal);
    readVerticesFrom(gl, mesh.buffer());
    if (const std::vector<BoneShares> shares = boneSharesOf(fragment); !shares.empty()) {
        const std::size_t offset = mesh.append(shares);
        gl.glEnableVertexAttribArray(GpuCache::BoneSlots);
        gl.glVertexAttribIPointer(GpuCache::BoneSlots, 2, GL_UNSIGNED_SHORT, sizeof(BoneShares), bufferOffset(offset));
        gl.glEnableVertexAttribArray(GpuCache::SecondBoneShare);
        gl.glVertexAttribPointer(GpuCache::SecondBoneShare, 1, GL_FLOAT, GL_FALSE, sizeof(BoneShares),
                                 bufferOffset(offset + offsetof(BoneShares, ofSecond)));
    }
}

} // namespace

GpuCache::FragmentEntry::FragmentEntry(Gl& gl, const Shared<plb::Fragment>& fragment, const std::vector<u16>& indices)
    : source(fragment), mesh(gl, vertexBytes(*fragment) + 2 * indices.size()),
      indexCount(static_cast<GLsizei>(indices.size())) {
    const auto describe = [&](GLuint attribute, GLint size, GLenum type, bool normalised, std::size_t stride,
                              const char* offset) {
        gl.glEnableVertexAttribArray(attribute);
        gl.glVertexAttribPointer(attribute, size, type, normalised ? GL_TRUE : GL_FALSE, static_cast<GLsizei>(stride),
                                 offset);
    };
    appendPlaces(gl, mesh, *fragment);
    if (fragment->colours) {
        describe(Colour, GL_BGRA, GL_UNSIGNED_BYTE, true, 4, bufferOffset(mesh.append(*fragment->colours)));
    }
    const std::size_t uvOffset = mesh.append(fragment->uvs);
    // A fragment with too few sets uses its last for the rest.
    for (u32 set = 0; set < maxUvSets && fragment->uvSets > 0; ++set) {
        describe(FirstUv + set, 2, GL_SHORT, false, 4 * fragment->uvSets,
                 bufferOffset(uvOffset + 4 * std::min(set, fragment->uvSets - 1)));
    }
    indexOffset = bufferOffset(mesh.append(indices));
}

GpuCache::EdgeEntry::EdgeEntry(Gl& gl, const Shared<plb::Fragment>& fragment, const std::vector<DrawnEdge>& edges)
    : source(fragment), mesh(gl, placeBytes(*fragment) + sizeof(DrawnEdge) * edges.size()), count(edges.size()),
      bounds(boundsOf(fragment->vertices)) {
    appendPlaces(gl, mesh, *fragment);
    indexOffset = bufferOffset(mesh.append(edges));
}

GpuCache::GpuCache(Gl& gl) : m_gl(gl), m_software(isSoftwareGl(gl)) {
    gl.glGenBuffers(1, &m_bones);
    gl.glGenBuffers(1, &m_shapedVertices);
}

GpuCache::~GpuCache() {
    keepOnly({});
    m_gl.glDeleteBuffers(1, &m_bones);
    m_gl.glDeleteBuffers(1, &m_shapedVertices);
    m_gl.glDeleteSync(m_fence);
}

void GpuCache::drawPosed(const GpuMesh& mesh, GLenum mode, std::size_t indexCount, const char* indexOffset,
                         const FragmentPose* pose) {
    mesh.bind();
    if (pose && !pose->bones.empty()) {
        constexpr GLsizeiptr boneBytes = sizeof(FragmentPose::Bone);
        m_gl.glBindBuffer(GL_UNIFORM_BUFFER, m_bones);
        // New storage each time, so that this need not wait for the draw before.
        m_gl.glBufferData(GL_UNIFORM_BUFFER, boneBytes * GLsizeiptr{FragmentPose::maxBones}, nullptr, GL_STREAM_DRAW);
        m_gl.glBufferSubData(GL_UNIFORM_BUFFER, 0, boneBytes * std::ssize(pose->bones), pose->bones.data());
        m_gl.glBindBufferBase(GL_UNIFORM_BUFFER, boneBinding, m_bones);
    }
    const bool isShaped = pose && !pose->shaped.empty();
    if (isShaped) {
        readVerticesFrom(m_gl, m_shapedVertices);
        m_gl.glBufferData(GL_ARRAY_BUFFER, GLsizeiptr{sizeof(plb::Vertex)} * std::ssize(pose->shaped),
                          pose->shaped.data(), GL_STREAM_DRAW);
    }
    m_gl.glDrawElements(mode, static_cast<GLsizei>(indexCount), GL_UNSIGNED_SHORT, indexOffset);
    if (isShaped) {
        readVerticesFrom(m_gl, mesh.buffer());
    }
}

std::size_t GpuCache::draw(const Shared<plb::Fragment>& fragment, const FragmentPose* pose) {
    auto entry = m_fragments.find(fragment.identity());
    if (entry == m_fragments.end()) {
        const std::vector<u16> indices = drawnIndices(*fragment);
        entry = m_fragments.try_emplace(fragment.identity(), m_gl, fragment, indices).first;
        m_bytesSinceSweep += vertexBytes(*fragment) + 2 * indices.size();
    }
    drawPosed(entry->second.mesh, GL_TRIANGLES, entry->second.indexCount, entry->second.indexOffset, pose);
    const std::size_t triangles = entry->second.indexCount / 3;
    paceSoftwareDriver(triangles);
    return triangles;
}

const GpuCache::EdgeEntry& GpuCache::edgesOf(const Shared<plb::Fragment>& fragment, const Node* mesh) {
    auto entry = m_edges.find(fragment.identity());
    if (entry == m_edges.end()) {
        entry = m_edges.try_emplace(fragment.identity(), m_gl, fragment, drawnEdges(*fragment, mesh)).first;
        m_bytesSinceSweep += placeBytes(*fragment) + sizeof(DrawnEdge) * entry->second.count;
    }
    return entry->second;
}

void GpuCache::drawEdges(const EdgeEntry& edges, std::size_t count, const FragmentPose* pose) {
    drawPosed(edges.mesh, GL_LINES, 2 * count, edges.indexOffset, pose);
    paceSoftwareDriver(count);
}

/// A software driver keeps some 200 bytes for each triangle that it has yet to fill, so it is not let far behind.
void GpuCache::paceSoftwareDriver(std::size_t triangles) {
    constexpr std::size_t batchTriangles = 40'000;
    constexpr GLuint64 patienceNanoseconds = 1'000'000'000;
    m_trianglesSinceFence += triangles;
    if (m_software && m_trianglesSinceFence > batchTriangles) {
        m_trianglesSinceFence = 0;
        if (GLsync earlier = std::exchange(m_fence, m_gl.glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0))) {
            m_gl.glClientWaitSync(earlier, 0, patienceNanoseconds);
            m_gl.glDeleteSync(earlier);
        }
    }
}

void GpuCache::bind(const std::shared_ptr<const Texture>& texture, std::size_t frame, bool repeat) {
    TextureEntry& entry = m_textures[texture.get()];
    entry.source = texture;
    entry.frames.resize(texture->frames.size());
    GLuint& name = entry.frames[frame];
    const bool isNew = name == 0;
    if (isNew) {
        m_gl.glGenTextures(1, &name);
    }
    m_gl.glBindTexture(GL_TEXTURE_2D, name);
    if (isNew) {
        const Texture::Frame& stored = texture->frames[frame];
        for (int mip = 0; mip < stored.mipCount; ++mip) {
            const Image image = decodeFrame(stored, mip);
            m_gl.glTexImage2D(GL_TEXTURE_2D, mip, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                              image.pixels.data());
            m_gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, mip);
            m_bytesSinceSweep += 4 * image.pixels.size();
            if (image.pixels.size() == 1) {
                break;
            }
        }
        m_gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                             m_software ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    }
    for (const GLenum direction : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
        m_gl.glTexParameteri(GL_TEXTURE_2D, direction, repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    }
}

bool GpuCache::hasGrown() const {
    return m_bytesSinceSweep > std::size_t{16} << 20;
}

void GpuCache::keepOnly(const QSet<const void*>& identities) {
    std::erase_if(m_fragments, [&](const auto& entry) { return !identities.contains(entry.first); });
    std::erase_if(m_edges, [&](const auto& entry) { return !identities.contains(entry.first); });
    std::erase_if(m_textures, [&](const auto& entry) {
        const bool unused = !identities.contains(entry.first);
        if (unused) {
            m_gl.glDeleteTextures(static_cast<GLsizei>(entry.second.frames.size()), entry.second.frames.data());
        }
        return unused;
    });
    m_bytesSinceSweep = 0;
}

} // namespace psy
