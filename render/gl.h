#pragma once

#include "core/base/math.h"

#include <QOpenGLFunctions_3_3_Core>

#include <QOpenGLShaderProgram>
#include <memory>

namespace psy {

/// Only what 3.3 core has, so that the compiler catches anything newer.
using Gl = QOpenGLFunctions_3_3_Core;

/// Links resources/shaders/NAME.vert and NAME.frag, each after `defines`. A geometry stage is optional.
std::unique_ptr<QOpenGLShaderProgram> linkProgram(const QString& name, const QByteArray& defines = {},
                                                  const QString& geometryName = {});

/// Whether the CPU does the drawing, so that smooth edges and filtering are dear.
bool isSoftwareGl(Gl& gl);

void setEnabled(Gl& gl, GLenum capability, bool on);
/// Blends colour and leaves the alpha at 1, since a window system would show the desktop through anything less.
void setBlending(Gl& gl, GLenum destinationFactor);
/// The state that each pass starts from and leaves behind.
void resetDrawState(Gl& gl);

/// An offset into the bound buffer, in the form that GL takes it.
inline const char* bufferOffset(std::size_t bytes) {
    return reinterpret_cast<const char*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

/// A buffer with the vertex array that describes it. Its context must be current for as long as it is used.
class GpuMesh {
public:
    /// Leaves both bound, with room for `bytes`.
    GpuMesh(Gl& gl, std::size_t bytes);
    ~GpuMesh();
    GpuMesh(const GpuMesh&) = delete;
    GpuMesh& operator=(const GpuMesh&) = delete;

    /// Copies values in after those before, and returns their offset.
    template <class T>
    std::size_t append(const std::vector<T>& values) {
        return append(values.data(), values.size() * sizeof(T));
    }
    void bind() const { m_gl.glBindVertexArray(m_array); }
    GLuint buffer() const { return m_buffer; }

private:
    std::size_t append(const void* data, std::size_t bytes);

    Gl& m_gl;
    GLuint m_array = 0;
    GLuint m_buffer = 0;
    std::size_t m_used = 0;
};

/// A framebuffer with colour and floating-point depth.
class RenderTarget {
public:
    RenderTarget(Gl& gl, QSize size, int samples);
    ~RenderTarget();
    RenderTarget(const RenderTarget&) = delete;
    RenderTarget& operator=(const RenderTarget&) = delete;

    bool matches(QSize size, int samples) const { return size == m_size && samples == m_samples; }
    void bind() const;
    /// Leaves `framebuffer` bound.
    void copyTo(GLuint framebuffer, QPoint at, GLbitfield buffers) const;
    GLuint handle() const { return m_framebuffer; }

private:
    Gl& m_gl;
    QSize m_size;
    int m_samples;
    GLuint m_framebuffer = 0;
    std::array<GLuint, 2> m_buffers{};
};

} // namespace psy
