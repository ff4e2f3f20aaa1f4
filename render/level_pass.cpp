#include "render/level_pass.h"

#include "core/texture/texture.h"
#include "render/fog_uniforms.h"

#include <QColor>
#include <cmath>

namespace psy {
namespace {

/// What a variant of the shader does. Each costs much in software, so a fragment gets only what it needs.
enum Feature : u32 {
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
    Fogged = 1 << 13
};
constexpr std::array featureNames{"LAYER0",       "LAYER1",      "LAYER2",  "LIGHTMAP",     "VERTEX_COLOUR",
                                  "VERTEX_ALPHA", "SHADE",       "CUT_OUT", "SHOW_NORMALS", "UNTEXTURED",
                                  "EDGE_FADE",    "CENTRE_FADE", "BLENDED", "FOG"};
constexpr int maxLayers = 3;

const LevelTexture* textureAt(const DrawItem& item, u32 index) {
    return index < item.textures->size() && (*item.textures)[index].image && (*item.fragment)->uvSets > 0
               ? &(*item.textures)[index]
               : nullptr;
}

bool showsMaterials(ViewMode mode) {
    return mode == ViewMode::Lit || mode == ViewMode::TextureOnly || mode == ViewMode::LightingOnly;
}

u32 featuresOf(const DrawItem& item, const ViewOptions& options) {
    if (!showsMaterials(options.mode)) {
        return options.mode == ViewMode::Normals ? ShowNormals
                                                 : (options.mode == ViewMode::ByFragment ? Shade : Feature{});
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
        want(Lightmap, material.has(plb::material_flag::lightmap) && textureAt(item, material.lightmap));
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
    Eigen::Matrix4d clip;
    Mat3 normalTurn;
    const Camera& camera;
    ViewMode mode;
    double seconds;
    std::optional<Fog> fog;
};

const LevelPass::Program& LevelPass::use(u32 features) {
    Program& program = m_programs[features];
    if (!program.linked) {
        QByteArray defines;
        for (std::size_t bit = 0; bit < featureNames.size(); ++bit) {
            defines += QByteArray("#define ") + featureNames[bit] + ((features >> bit & 1) != 0 ? " 1\n" : " 0\n");
        }
        auto linked = linkProgram("level", defines);
        const auto at = [&](const char* name) { return linked->uniformLocation(name); };
        program = {nullptr, at("clip"), at("normalTurn"), at("materialColour"), at("uvTransform"), at("depthBias")};
        linked->bind();
        for (int unit = 0; unit <= maxLayers; ++unit) {
            linked->setUniformValue(("image" + QByteArray::number(unit)).constData(), unit);
        }
        program.linked = std::move(linked);
    }
    m_gl.glUseProgram(program.linked->programId());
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
    if (view.fog) {
        // Light that is added fades away, since what lies behind it has the fog's colour already.
        const bool isAdded = item.look.blend == MaterialLook::Blend::Additive;
        setFog(*program.linked, isAdded ? Fog{Vec3::Zero(), view.fog->start, view.fog->end} : *view.fog, view.camera);
    }
    const bool blended = (features & Blended) != 0;
    setEnabled(m_gl, GL_BLEND, blended);
    setBlending(m_gl, item.look.blend == MaterialLook::Blend::Additive ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
    m_gl.glDepthMask(blended ? GL_FALSE : GL_TRUE);
    setEnabled(m_gl, GL_CULL_FACE, !material.has(plb::material_flag::doubleSided) && view.mode != ViewMode::Wireframe);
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
    m_gl.glFrontFace(item.world.linear().determinant() < 0 ? GL_CCW : GL_CW);
}

std::size_t LevelPass::draw(std::vector<const DrawItem*> items, const Camera& camera, const ViewOptions& options,
                            double seconds) {
    const View view{camera.viewProjection(),
                    options.mode == ViewMode::Normals ? Mat3::Identity() : camera.axes().transpose().eval(),
                    camera,
                    options.mode,
                    seconds,
                    options.fog};
    const auto order = [](const DrawItem* item) {
        const auto& textures = (*item->fragment)->material.textures;
        const bool solid = item->look.blend == MaterialLook::Blend::Opaque;
        // Paint that lies on the same triangles has no nearer and farther, so it keeps the order of the file.
        const bool isPaint = item->look.decal && item->look.usesVertexAlpha;
        return std::tuple(!solid && !item->look.decal, item->look.decal, solid && !textures.empty() ? textures[0] : 0,
                          isPaint ? -std::numeric_limits<float>::infinity()
                          : solid ? item->depth
                                  : -item->depth);
    };
    std::stable_sort(items.begin(), items.end(),
                     [&](const DrawItem* a, const DrawItem* b) { return order(a) < order(b); });

    m_gl.glEnable(GL_DEPTH_TEST);
    m_gl.glDepthFunc(GL_GEQUAL);
    m_gl.glPolygonOffset(1, 1);
    m_gl.glPolygonMode(GL_FRONT_AND_BACK, options.mode == ViewMode::Wireframe ? GL_LINE : GL_FILL);
    std::size_t triangles = 0;
    const DrawItem* last = nullptr;
    const Program* program = nullptr;
    u32 lastFeatures = 0;
    for (const DrawItem* item : items) {
        const plb::Fragment& fragment = **item->fragment;
        const u32 features = featuresOf(*item, options);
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
            return item->animated ? static_cast<float>(std::fmod(fragment.material.uvScrollVelocity[axis] * seconds, 1))
                                  : 0;
        };
        m_gl.glUniform3f(program->uvTransform, scrolled(0), scrolled(1), fragment.uvScale / 32767);
        m_gl.glUniform4fv(program->colour, 1, colourOf(*item, options.mode).data());
        triangles += m_cache.draw(*item->fragment);
        last = item;
        lastFeatures = features;
    }
    resetDrawState(m_gl);
    return triangles;
}

void LevelPass::drawSilhouettes(const std::vector<DrawItem>& items, const Camera& camera) {
    const View view{camera.viewProjection(), Mat3::Identity(), camera, ViewMode::Lit, 0};
    const Program& program = use(0);
    m_gl.glUniform4f(program.colour, 1, 1, 1, 1);
    m_gl.glUniform2f(program.depthBias, 0, 0);
    for (const DrawItem& item : items) {
        setPlacement(item, program, view);
        m_cache.draw(*item.fragment);
    }
}

} // namespace psy
