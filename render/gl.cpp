#include "render/gl.h"

#include "core/base/error.h"
#include "core/base/files.h"

namespace psy {

std::unique_ptr<QOpenGLShaderProgram> linkProgram(const QString& name, const QByteArray& defines,
                                                  const QString& geometryName) {
    auto program = std::make_unique<QOpenGLShaderProgram>();
    const auto add = [&](QOpenGLShader::ShaderType stage, const QString& file) {
        return program->addShaderFromSourceCode(stage, "#version 330 core\n" + defines + readFile(":/shaders/" + file));
    };
    if (!add(QOpenGLShader::Vertex, name + ".vert") || !add(QOpenGLShader::Fragment, name + ".frag") ||
        (!geometryName.isEmpty() && !add(QOpenGLShader::Geometry, geometryName + ".geom")) || !program->link()) {
        throw Error(Tr::tr("The graphics driver refused a shader: %1").arg(program->log()));
    }
    return program;
}

bool isSoftwareGl(Gl& gl) {
    const QByteArrayView name(reinterpret_cast<const char*>(gl.glGetString(GL_RENDERER)));
    return name.contains("llvmpipe") || name.contains("softpipe") || name.contains("Basic Render");
}

void setEnabled(Gl& gl, GLenum capability, bool on) {
    if (on) {
        gl.glEnable(capability);
    } else {
        gl.glDisable(capability);
    }
}

void setBlending(Gl& gl, GLenum destinationFactor) {
    gl.glBlendFuncSeparate(GL_SRC_ALPHA, destinationFactor, GL_ZERO, GL_ONE);
}

void resetDrawState(Gl& gl) {
    for (const GLenum capability :
         {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_POLYGON_OFFSET_FILL, GL_POLYGON_OFFSET_LINE, GL_CLIP_DISTANCE0}) {
        gl.glDisable(capability);
    }
    gl.glDepthMask(GL_TRUE);
    gl.glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

GpuMesh::GpuMesh(Gl& gl, std::size_t bytes) : m_gl(gl) {
    gl.glGenVertexArrays(1, &m_array);
    gl.glGenBuffers(1, &m_buffer);
    bind();
    gl.glBindBuffer(GL_ARRAY_BUFFER, m_buffer);
    gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, m_buffer);
    gl.glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, GL_STATIC_DRAW);
}

GpuMesh::~GpuMesh() {
    m_gl.glDeleteVertexArrays(1, &m_array);
    m_gl.glDeleteBuffers(1, &m_buffer);
}

std::size_t GpuMesh::append(const void* data, std::size_t bytes) {
    m_gl.glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(m_used), static_cast<GLsizeiptr>(bytes), data);
    return std::exchange(m_used, m_used + bytes);
}

RenderTarget::RenderTarget(Gl& gl, QSize size, int samples) : m_gl(gl), m_size(size), m_samples(samples) {
    gl.glGenFramebuffers(1, &m_framebuffer);
    gl.glGenRenderbuffers(2, m_buffers.data());
    bind();
    for (const bool depth : {false, true}) {
        const GLuint buffer = m_buffers[depth ? 1 : 0];
        gl.glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        gl.glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, depth ? GL_DEPTH_COMPONENT32F : GL_RGBA8,
                                            size.width(), size.height());
        gl.glFramebufferRenderbuffer(GL_FRAMEBUFFER, depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                                     GL_RENDERBUFFER, buffer);
    }
}

RenderTarget::~RenderTarget() {
    m_gl.glDeleteFramebuffers(1, &m_framebuffer);
    m_gl.glDeleteRenderbuffers(2, m_buffers.data());
}

void RenderTarget::bind() const {
    m_gl.glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    m_gl.glViewport(0, 0, m_size.width(), m_size.height());
}

void RenderTarget::copyTo(GLuint framebuffer, QPoint at, GLbitfield buffers) const {
    m_gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, m_framebuffer);
    m_gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    m_gl.glBlitFramebuffer(0, 0, m_size.width(), m_size.height(), at.x(), at.y(), at.x() + m_size.width(),
                           at.y() + m_size.height(), buffers, GL_NEAREST);
    m_gl.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    m_gl.glViewport(at.x(), at.y(), m_size.width(), m_size.height());
}

} // namespace psy
