#pragma once

#include "core/level/level.h"
#include "render/fragment_edges.h"
#include "render/gl.h"
#include "render/shown_poses.h"

#include <QSet>
#include <unordered_map>

namespace psy {

/// Sends each fragment and texture to the GPU the first time that it is drawn.
class GpuCache {
public:
    /// The vertex attributes of resources/shaders/level.vert.
    enum Attribute { Position, Normal, Colour, FirstUv, BoneSlots = 7, SecondBoneShare };
    static constexpr u32 maxUvSets = 4;
    /// Where a program finds the bones of the fragment that is drawn.
    static constexpr GLuint boneBinding = 0;

    struct EdgeEntry {
        EdgeEntry(Gl& gl, const Shared<plb::Fragment>& fragment, const std::vector<DrawnEdge>& edges);
        Shared<plb::Fragment> source;
        GpuMesh mesh;
        const char* indexOffset;
        std::size_t count;
        Box3 bounds;
    };

    explicit GpuCache(Gl& gl);
    ~GpuCache();

    /// Draws with the program and state that are set, and returns the number of triangles. `pose` may be null.
    std::size_t draw(const Shared<plb::Fragment>& fragment, const FragmentPose* pose);
    /// Its `drawnEdges`. They last until `keepOnly`.
    const EdgeEntry& edgesOf(const Shared<plb::Fragment>& fragment, const Node* mesh);
    /// Draws the first of them with the program and state that are set.
    void drawEdges(const EdgeEntry& edges, std::size_t count, const FragmentPose* pose);
    /// Binds a frame to the active unit.
    void bind(const std::shared_ptr<const Texture>& texture, std::size_t frame, bool repeat);

    /// Whether enough has been sent since `keepOnly` for another call to be worth its time.
    bool hasGrown() const;
    /// Frees all but the given fragments and textures.
    void keepOnly(const QSet<const void*>& identities);

private:
    struct FragmentEntry {
        FragmentEntry(Gl& gl, const Shared<plb::Fragment>& fragment, const std::vector<u16>& indices);
        Shared<plb::Fragment> source;
        GpuMesh mesh;
        const char* indexOffset;
        GLsizei indexCount;
    };
    struct TextureEntry {
        std::shared_ptr<const Texture> source;
        std::vector<GLuint> frames;
    };

    void drawPosed(const GpuMesh& mesh, GLenum mode, std::size_t indexCount, const char* indexOffset,
                   const FragmentPose* pose);
    void paceSoftwareDriver(std::size_t triangles);

    Gl& m_gl;
    bool m_software;
    /// Filled again for each posed fragment.
    GLuint m_bones = 0, m_shapedVertices = 0;
    GLsync m_fence = nullptr;
    std::size_t m_trianglesSinceFence = 0;
    std::unordered_map<const void*, FragmentEntry> m_fragments;
    std::unordered_map<const void*, EdgeEntry> m_edges;
    std::unordered_map<const void*, TextureEntry> m_textures;
    std::size_t m_bytesSinceSweep = 0;
};

} // namespace psy
