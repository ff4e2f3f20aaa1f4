#include "render/level_pass.h"

#include "core/lighting/light_values.h"
#include "core/texture/texture.h"
#include "render/fog_uniforms.h"
#include "render/mesh_pose.h"
#include "render/section_uniforms.h"

#include <QColor>
#include <cmath>

namespace psy {
namespace {

/// What a variant of the shader does. Each costs much in software, so a fragment gets only what it needs.
enum Feature : u32 {
    NoFeature = 0,
    Layer0 = 1 << 0,
    Layer1 = 1 << 1,
    Layer2 = 1 << 2,
    Lightmap = 1 << 3,
    VertexColour = 1 << 4,
    VertexAlpha = 1 << 5,
    Shade = 1 << 6,
    CutOut = 1 << 7,
    ShowNormals = 1 << 8,
    Untextured = 1 << 9,
    EdgeFade = 1 << 10,
    CentreFade = 1 << 11,
    Blended = 1 << 12,
    Fogged = 1 << 13,
    Sectioned = 1 << 14,
    Skinned = 1 << 15,
    Texels = 1 << 16
};
constexpr std::array featureNames{"LAYER0",  "LAYER1",  "LAYER2",       "LIGHTMAP",   "VERTEX_COLOUR", "VERTEX_ALPHA",
                                  "SHADE",   "CUT_OUT", "SHOW_NORMALS", "UNTEXTURED", "EDGE_FADE",     "CENTRE_FADE",
                                  "BLENDED", "FOG",     "SECTION",      "SKIN",       "TEXELS"};
constexpr int maxLayers = 3;
constexpr float xRayOpacity = 0.3F;
constexpr Rgba edgeOnFaceColour{16, 18, 24, 190};
constexpr Rgba bareEdgeColour{205, 212, 225, 255};
constexpr Rgba xRayEdgeColour{225, 232, 245, 150};

const LevelTexture* textureAt(const DrawItem& item, u32 index) {
    return index < item.textures->size() && (*item.textures)[index].image && (*item.fragment)->uvSets > 0
               ? &(*item.textures)[index]
               : nullptr;
}

bool hasLightmap(const DrawItem& item) {
    const plb::Material& material = (*item.fragment)->material;
    return material.has(plb::material_flag::lightmap) && textureAt(item, material.lightmap);
}

bool showsMaterials(ViewMode mode) {
    return mode == ViewMode::Lit || mode == ViewMode::LitEdges || mode == ViewMode::TextureOnly ||
           mode == ViewMode::LightingOnly;
}

/// Nothing if the view has no edges.
std::optional<Rgba> edgeColourOf(const ViewOptions& options, const Camera& camera) {
    if (options.mode == ViewMode::Triangles) {
        return {};
    }
    if (options.seesThrough()) {
        return options.mode == ViewMode::Wireframe ? bareEdgeColour : xRayEdgeColour;
    }
    const bool hasEdges = options.mode == ViewMode::SolidEdges || options.mode == ViewMode::LitEdges ||
                          (options.orthographicEdges && camera.perspective == 0);
    return hasEdges ? std::optional(edgeOnFaceColour) : std::nullopt;
}

/// Whether it lies on the same triangles as another.
bool isPaint(const DrawItem& item) {
    return item.look.decal && item.look.usesVertexAlpha;
}

/// What every pass needs, since it decides where the item is drawn.
u32 shapeFeatures(const DrawItem& item) {
    return (item.isCut ? Sectioned : NoFeature) | (item.pose && !item.pose->bones.empty() ? Skinned : NoFeature);
}

u32 featuresOf(const DrawItem& item, const ViewOptions& options) {
    if (options.mode == ViewMode::TexelDensity && hasLightmap(item)) {
        return Shade | Lightmap | Texels;
    }
    if (!showsMaterials(options.mode)) {
        return options.mode == ViewMode::Normals ? ShowNormals
                                                 : (options.mode == ViewMode::Triangles ? NoFeature : Shade);
    }
    const plb::Fragment& fragment = **item.fragment;
    const plb::Material& material = fragment.material;
    u32 features = 0;
    const auto want = [&](Feature feature, bool wanted) { features |= wanted ? feature : 0U; };
    for (std::size_t layer = 0; layer < std::min<std::size_t>(material.textures.size(), maxLayers); ++layer) {
        want(Feature(Layer0 << layer), textureAt(item, material.textures[layer]) != nullptr);
    }
    want(Blended, item.look.blend != MaterialLook::Blend::Opaque);
    want(Fogged, options.fog.has_value());
    want(CutOut, item.look.cutOut);
    want(VertexAlpha, fragment.colours && item.look.usesVertexAlpha);
    want(EdgeFade, material.has(plb::material_flag::edgeAlpha));
    want(CentreFade, material.has(plb::material_flag::inverseEdgeAlpha));
    want(Untextured, options.mode == ViewMode::LightingOnly);
    if (options.mode != ViewMode::TextureOnly) {
        want(Lightmap, hasLightmap(item));
        want(VertexColour, fragment.colours.has_value());
        want(Shade, options.shadeUnlit && !item.look.selfLit && (features & Lightmap) == 0 &&
                        (!fragment.colours || item.awaitsLight));
    }
    return features;
}

std::array<float, 4> colourOf(const DrawItem& item, ViewMode mode) {
    std::array<float, 4> colour = (*item.fragment)->material.colour;
    if (mode == ViewMode::ByFragment) {
        const auto& first = (*item.fragment)->vertices;
        const QColor hue = QColor::fromHsv(
            static_cast<int>(qHashMulti(0, item.owner, first.size(), (*item.fragment)->bounds.center().sum()) % 360),
            140, 245);
        return {hue.redF(), hue.greenF(), hue.blueF(), 1};
    }
    if (!showsMaterials(mode)) {
        return {0.72F, 0.76F, 0.82F, 1};
    }
    colour[3] *= item.look.effectOnly ? 0.15F : 1;
    return mode == ViewMode::LightingOnly ? std::array{0.75F, 0.75F, 0.75F, colour[3]} : colour;
}

} // namespace

struct LevelPass::View {
    const Camera& camera;
    ViewOptions options;
    double seconds = 0;
    Eigen::Matrix4d clip = camera.viewProjection();
    Mat3 normalTurn = options.mode == ViewMode::Normals ? Mat3(Mat3::Identity()) : Mat3(camera.axes().transpose());
};

const LevelPass::Program& LevelPass::use(u32 features) {
    Program& program = m_programs[features];
    if (!program.linked) {
        QByteArray defines = "#define LIGHTMAP_FACTOR " + QByteArray::number(lightmapFactor, 'f') + '\n';
        for (std::size_t bit = 0; bit < featureNames.size(); ++bit) {
            defines += QByteArray("#define ") + featureNames[bit] + ((features >> bit & 1) != 0 ? " 1\n" : " 0\n");
        }
        auto linked = linkProgram("level", defines);
        const auto at = [&](const char* name) { return linked->uniformLocation(name); };
        program = {nullptr,           at("clip"),      at("normalTurn"), at("materialColour"),
                   at("uvTransform"), at("depthBias"), at("section")};
        linked->bind();
        for (int unit = 0; unit <= maxLayers; ++unit) {
            linked->setUniformValue(("image" + QByteArray::number(unit)).constData(), unit);
        }
        if ((features & Skinned) != 0) {
            const GLuint id = linked->programId();
            m_gl.glUniformBlockBinding(id, m_gl.glGetUniformBlockIndex(id, "Bones"), GpuCache::boneBinding);
        }
        program.linked = std::move(linked);
    }
    m_gl.glUseProgram(program.linked->programId());
    setSectionClipping(m_gl, (features & Sectioned) != 0);
    return program;
}

void LevelPass::bindMaterial(const DrawItem& item, const Program& program, u32 features, const View& view) {
    const plb::Material& material = (*item.fragment)->material;
    for (int unit = 0; unit <= maxLayers; ++unit) {
        if ((features & Layer0 << unit) != 0) {
            const LevelTexture& texture =
                *textureAt(item, unit == maxLayers ? material.lightmap : material.textures[unit]);
            const double frame = item.animated ? std::fmod(std::abs(view.seconds * texture.image->framesPerSecond),
                                                           texture.image->frames.size())
                                               : 0;
            m_gl.glActiveTexture(GL_TEXTURE0 + unit);
            m_cache.bind(texture.image, std::isfinite(frame) ? static_cast<std::size_t>(frame) : 0,
                         texture.ref.repeat != 0);
        }
    }
    if ((features & Lightmap) != 0) {
        program.linked->setUniformValue("lightmapSet",
                                        static_cast<int>(std::min<std::size_t>(material.textures.size(), maxLayers)));
    }
    if (const auto& fog = view.options.fog) {
        // Light that is added fades away, since what lies behind it has the fog's colour already.
        const bool isAdded = item.look.blend == MaterialLook::Blend::Additive;
        setFog(*program.linked, isAdded ? Fog{Vec3::Zero(), fog->start, fog->end} : *fog, view.camera);
    }
    const bool blended = (features & Blended) != 0;
    setEnabled(m_gl, GL_BLEND, blended || view.options.xRay);
    if (view.options.xRay && !blended) {
        m_gl.glBlendColor(0, 0, 0, xRayOpacity);
        m_gl.glBlendFuncSeparate(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA, GL_ZERO, GL_ONE);
    } else {
        setBlending(m_gl, item.look.blend == MaterialLook::Blend::Additive ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
    }
    m_gl.glDepthMask(blended || view.options.seesThrough() ? GL_FALSE : GL_TRUE);
    setEnabled(m_gl, GL_CULL_FACE,
               !material.has(plb::material_flag::doubleSided) && view.options.mode != ViewMode::Triangles);
    setEnabled(m_gl, GL_POLYGON_OFFSET_FILL, item.look.decal);
    m_gl.glUniform2fv(program.depthBias, 1, (view.camera.depthBias() * (item.look.decal ? 1 : 0)).eval().data());
}

void LevelPass::setPlacement(const DrawItem& item, const Program& program, const View& view) {
    const Mat4 clip = (view.clip * item.world.matrix().cast<double>()).cast<float>();
    m_gl.glUniformMatrix4fv(program.clip, 1, GL_FALSE, clip.data());
    if (program.normalTurn >= 0) {
        const Mat3 normalTurn = view.normalTurn * item.world.linear().inverse().transpose();
        m_gl.glUniformMatrix3fv(program.normalTurn, 1, GL_FALSE, normalTurn.data());
    }
    if (item.isCut) {
        setSectionPlanes(m_gl, program.section, view.options.section, item.world);
    }
    m_gl.glFrontFace(item.world.linear().determinant() < 0 ? GL_CCW : GL_CW);
}

std::size_t LevelPass::draw(std::vector<const DrawItem*> items, const Camera& camera, const ViewOptions& options,
                            double seconds) {
    const View view{camera, options, seconds};
    const auto order = [&](const DrawItem* item) {
        const auto& textures = (*item->fragment)->material.textures;
        const bool solid = item->look.blend == MaterialLook::Blend::Opaque;
        if (options.xRay) {
            // From large to small, so that what is in a room is not drowned by its walls.
            const float size = transformedBox(item->world, item->mesh->extent).sizes().norm();
            return std::tuple(false, false, 0U, std::isfinite(size) ? -size : 0.0F);
        }
        // Paint has no nearer and farther, so it keeps the order of the file.
        return std::tuple(!solid && !item->look.decal, item->look.decal, solid && !textures.empty() ? textures[0] : 0,
                          isPaint(*item) ? -std::numeric_limits<float>::infinity()
                          : solid        ? item->depth
                                         : -item->depth);
    };
    std::stable_sort(items.begin(), items.end(),
                     [&](const DrawItem* a, const DrawItem* b) { return order(a) < order(b); });

    setEnabled(m_gl, GL_DEPTH_TEST, !options.seesThrough());
    m_gl.glDepthFunc(GL_GEQUAL);
    const std::size_t triangles = options.mode == ViewMode::Wireframe ? 0 : drawFaces(items, view);
    if (const auto colour = edgeColourOf(options, camera)) {
        drawEdges(items, view, *colour);
    }
    setSectionClipping(m_gl, false);
    resetDrawState(m_gl);
    return triangles;
}

std::size_t LevelPass::drawFaces(const std::vector<const DrawItem*>& items, const View& view) {
    const ViewOptions& options = view.options;
    m_gl.glPolygonOffset(1, 1);
    m_gl.glPolygonMode(GL_FRONT_AND_BACK, options.mode == ViewMode::Triangles ? GL_LINE : GL_FILL);
    std::size_t triangles = 0;
    const DrawItem* last = nullptr;
    const Program* program = nullptr;
    u32 lastFeatures = 0;
    for (const DrawItem* item : items) {
        const plb::Fragment& fragment = **item->fragment;
        const u32 features = featuresOf(*item, options) | shapeFeatures(*item);
        const bool newProgram = !last || features != lastFeatures;
        if (newProgram) {
            program = &use(features);
        }
        if (newProgram || last->textures != item->textures || (*last->fragment)->material != fragment.material) {
            bindMaterial(*item, *program, features, view);
        }
        if (newProgram || last->world.matrix() != item->world.matrix()) {
            setPlacement(*item, *program, view);
        }
        const auto scrolled = [&](int axis) {
            return item->animated
                       ? static_cast<float>(std::fmod(fragment.material.uvScrollVelocity[axis] * view.seconds, 1))
                       : 0;
        };
        m_gl.glUniform3f(program->uvTransform, scrolled(0), scrolled(1), fragment.uvScale / 32767);
        std::array<float, 4> colour = colourOf(*item, options.mode);
        colour[3] *= options.xRay ? xRayOpacity : 1;
        m_gl.glUniform4fv(program->colour, 1, colour.data());
        triangles += m_cache.draw(*item->fragment, item->pose);
        last = item;
        lastFeatures = features;
    }
    return triangles;
}

void LevelPass::drawEdges(const std::vector<const DrawItem*>& items, const View& view, Rgba colour) {
    // Edges that crowd would only fill the picture, and at great cost. They fade, and are then thinned out.
    constexpr float fadingPixels = 14, thinningPixels = 4;
    m_gl.glEnable(GL_BLEND);
    setBlending(m_gl, GL_ONE_MINUS_SRC_ALPHA);
    m_gl.glDepthMask(GL_TRUE);
    const Vec2 bias = view.camera.depthBias() * 10;
    for (const u32 shape : std::array<u32, 4>{0, Sectioned, Skinned, Sectioned | Skinned}) {
        const Program* program = nullptr;
        for (const DrawItem* item : items) {
            if (shapeFeatures(*item) != shape || isPaint(*item)) {
                continue;
            }
            if (!program) {
                program = &use(Blended | shape);
                m_gl.glUniform2fv(program->depthBias, 1, bias.data());
            }
            const GpuCache::EdgeEntry& edges = m_cache.edgesOf(*item->fragment, item->mesh);
            const float spacing = edgeSpacing(edges.count, transformedBox(item->world, edges.bounds), view.camera);
            const double share = spacing < thinningPixels ? spacing / thinningPixels : 1;
            const float strength = spacing < fadingPixels ? std::max(spacing, thinningPixels) / fadingPixels : 1;
            setPlacement(*item, *program, view);
            m_gl.glUniform4f(program->colour, colour.r / 255.0F, colour.g / 255.0F, colour.b / 255.0F,
                             colour.a / 255.0F * strength);
            m_cache.drawEdges(edges, static_cast<std::size_t>(std::ceil(share * static_cast<double>(edges.count))),
                              item->pose);
        }
    }
}

void LevelPass::markEdges(const std::vector<DrawItem>& items, const Camera& camera, const Section& section,
                          Rgba colour) {
    std::vector<const DrawItem*> marked(items.size());
    std::ranges::transform(items, marked.begin(), [](const DrawItem& item) { return &item; });
    drawEdges(marked, {camera, {.section = section}}, colour);
    setSectionClipping(m_gl, false);
    resetDrawState(m_gl);
}

void LevelPass::drawSilhouettes(const std::vector<DrawItem>& items, const Camera& camera, const Section& section) {
    const View view{camera, {.section = section}};
    const Program* program = nullptr;
    u32 shape = 0;
    for (const DrawItem& item : items) {
        if (std::exchange(shape, shapeFeatures(item)) != shapeFeatures(item) || !program) {
            program = &use(shape);
            m_gl.glUniform4f(program->colour, 1, 1, 1, 1);
            m_gl.glUniform2f(program->depthBias, 0, 0);
        }
        setPlacement(item, *program, view);
        m_cache.draw(*item.fragment, item.pose);
    }
    setSectionClipping(m_gl, false);
}

} // namespace psy
