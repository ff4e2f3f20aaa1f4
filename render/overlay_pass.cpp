#include "render/overlay_pass.h"

#include "render/fog_uniforms.h"
#include "render/section_uniforms.h"

#include <QSet>

namespace psy {

OverlayPass::Entry::Entry(Gl& gl, const Shared<OverlayMesh>& overlay)
    : source(overlay), mesh(gl, sizeof(OverlayMesh::Vertex) *
                                    (overlay->triangles.size() + overlay->lines.size() + overlay->points.size())) {
    mesh.append(overlay->triangles);
    mesh.append(overlay->lines);
    mesh.append(overlay->points);
    gl.glEnableVertexAttribArray(0);
    gl.glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(OverlayMesh::Vertex), nullptr);
    gl.glEnableVertexAttribArray(1);
    gl.glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(OverlayMesh::Vertex), bufferOffset(sizeof(Vec3)));
}

OverlayPass::OverlayPass(Gl& gl) : m_gl(gl) {}

QOpenGLShaderProgram& OverlayPass::use(Style style, bool isFogged, bool isCut) {
    auto& program = m_programs[{style, isFogged, isCut}];
    if (!program) {
        const std::array<QByteArray, 7> defines{"",
                                                "#define SHADED\n",
                                                "",
                                                "#define ROUND\n",
                                                "#define SHADED\n#define OUTLINED\n",
                                                "#define SHADED\n#define STRIPED\n",
                                                "#define TILED\n"};
        program = linkProgram("overlay",
                              defines[static_cast<int>(style)] + (isFogged ? "#define FOG\n" : "") +
                                  (isCut ? "#define SECTION\n" : ""),
                              style == Style::WideLine ? "wide_line" : "");
    }
    m_gl.glUseProgram(program->programId());
    return *program;
}

void OverlayPass::drawParts(const OverlayItem& item, const Camera& camera, float pixelRatio, float opacity,
                            const ViewOptions& options) {
    const std::optional<Fog>& fog = options.fog;
    const bool isCut = options.section.cuts() && !item.ignoresSection && !item.inClipSpace;
    setSectionClipping(m_gl, isCut);
    setEnabled(m_gl, GL_CLIP_DISTANCE0 + (isCut ? Section::sideCount : 0), item.clipPlane.has_value());
    const Mat4 clip = item.inClipSpace
                          ? Mat4::Identity().eval()
                          : (camera.viewProjection() * item.world.matrix().cast<double>()).cast<float>().eval();
    const Vec4 plane = item.clipPlane ? (item.world.matrix().transpose() * *item.clipPlane).eval() : Vec4::UnitW();
    GLint first = 0;
    const auto drawPart = [&](GLenum primitive, const std::vector<OverlayMesh::Vertex>& vertices, Style style) {
        if (vertices.empty()) {
            return;
        }
        QOpenGLShaderProgram& program = use(style, fog.has_value(), isCut);
        if (fog) {
            setFog(program, *fog, camera);
        }
        const auto at = [&](const char* name) { return program.uniformLocation(name); };
        const bool filled = primitive == GL_TRIANGLES && !item.wireframe;
        // A line has no slope for GL to offset it by, so it needs more room.
        const float tenths = item.depth == OverlayItem::Depth::Behind ? -12 : (filled ? 2 : 12);
        const Vec2 bias = camera.depthBias() * (tenths + 10 * item.nearerPixels);
        m_gl.glUniformMatrix4fv(at("clip"), 1, GL_FALSE, clip.data());
        m_gl.glUniform4fv(at("clipPlane"), 1, plane.data());
        if (isCut) {
            setSectionPlanes(m_gl, at("section"), options.section, item.world);
        }
        m_gl.glUniform1i(at("lightensDark"), primitive == GL_LINES && options.seesThrough() ? 1 : 0);
        m_gl.glUniform2fv(at("depthBias"), 1, bias.data());
        m_gl.glUniform1f(at("opacity"), opacity * item.opacity);
        const Rgba back = primitive == GL_TRIANGLES ? item.backColour.value_or(Rgba{}) : Rgba{};
        m_gl.glUniform4f(at("backColour"), back.r / 255.0F, back.g / 255.0F, back.b / 255.0F, back.a / 255.0F);
        if (style == Style::Shaded || style == Style::Outlined || style == Style::Striped) {
            const Mat3 turn = camera.axes().transpose() * item.world.linear();
            m_gl.glUniformMatrix3fv(at("viewTurn"), 1, GL_FALSE, turn.data());
        } else if (style == Style::Tiled) {
            const auto& [corner, edge, fill] = *item.tiling;
            m_gl.glUniform4f(at("rootCell"), corner.x(), corner.y(), corner.z(), edge);
            m_gl.glUniform1f(at("fill"), fill);
            m_gl.glUniform1f(at("sideWidth"), item.lineWidth * pixelRatio);
        } else if (style == Style::WideLine) {
            m_gl.glUniform2f(at("halfWidth"), item.lineWidth / camera.size.x(), item.lineWidth / camera.size.y());
        }
        m_gl.glPolygonMode(GL_FRONT_AND_BACK, primitive == GL_TRIANGLES && item.wireframe ? GL_LINE : GL_FILL);
        setEnabled(m_gl, GL_CULL_FACE, primitive == GL_TRIANGLES && item.hideBackFaces);
        m_gl.glDrawArrays(primitive, first, static_cast<GLsizei>(vertices.size()));
        first += static_cast<GLint>(vertices.size());
    };
    m_gl.glPointSize(8 * pixelRatio);
    const Style shading = item.striped ? Style::Striped : (item.outlined ? Style::Outlined : Style::Shaded);
    const Style filling = item.shaded && !item.wireframe ? shading : Style::Plain;
    drawPart(GL_TRIANGLES, item.mesh->triangles, item.tiling ? Style::Tiled : filling);
    drawPart(GL_LINES, item.mesh->lines, item.lineWidth > 1 ? Style::WideLine : Style::Plain);
    drawPart(GL_POINTS, item.mesh->points, Style::Round);
    setSectionClipping(m_gl, false);
    m_gl.glDisable(GL_CLIP_DISTANCE0 + Section::sideCount);
}

void OverlayPass::draw(const Overlay& overlay, const Camera& camera, float pixelRatio, const ViewOptions& options) {
    using Depth = OverlayItem::Depth;
    const Frustum frustum(camera);
    m_gl.glEnable(GL_BLEND);
    setBlending(m_gl, GL_ONE_MINUS_SRC_ALPHA);
    m_gl.glEnable(GL_POLYGON_OFFSET_FILL);
    m_gl.glEnable(GL_POLYGON_OFFSET_LINE);
    for (const OverlayItem& item : overlay) {
        if (!item.bounds.isEmpty() && !frustum.mayTouch(transformedBox(item.world, item.bounds))) {
            continue;
        }
        m_meshes.try_emplace(item.mesh.identity(), m_gl, item.mesh).first->second.mesh.bind();
        setEnabled(m_gl, GL_DEPTH_TEST, item.depth != Depth::OnTop);
        m_gl.glPolygonOffset(item.wireframe ? 2 : 1, 1);
        m_gl.glFrontFace(item.world.linear().determinant() < 0 ? GL_CCW : GL_CW);
        m_gl.glDepthMask(item.depth == Depth::Solid ? GL_TRUE : GL_FALSE);
        if (item.depth == Depth::XRay) {
            m_gl.glDepthFunc(GL_LESS);
            drawParts(item, camera, pixelRatio, 0.3F, options);
        }
        m_gl.glDepthFunc(item.depth == Depth::Concealed ? GL_LESS : GL_GEQUAL);
        drawParts(item, camera, pixelRatio, 1, options);
    }
    resetDrawState(m_gl);
}

void OverlayPass::keepOnly(const std::map<QString, Overlay>& overlays) {
    QSet<const OverlayMesh*> used;
    for (const auto& [name, overlay] : overlays) {
        for (const OverlayItem& item : overlay) {
            used.insert(item.mesh.identity());
        }
    }
    std::erase_if(m_meshes, [&](const auto& entry) { return !used.contains(entry.first); });
}

} // namespace psy
