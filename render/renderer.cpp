#include "render/renderer.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "render/grid.h"
#include "render/sky_pass.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLVersionFunctionsFactory>

namespace psy {
namespace {

/// With its solids as faint as the level's surfaces are in an X-ray.
Overlay seenThrough(Overlay overlay) {
    for (OverlayItem& item : overlay) {
        if (item.depth == OverlayItem::Depth::Solid) {
            item.depth = OverlayItem::Depth::Tested;
            item.opacity *= 0.5F;
        }
    }
    return overlay;
}

} // namespace

Renderer::Renderer(const ViewContent& content)
    : m_content(&content), m_gl(*QOpenGLVersionFunctionsFactory::get<Gl>()), m_software(isSoftwareGl(m_gl)),
      m_cache(m_gl), m_levelPass(m_gl, m_cache), m_overlayPass(m_gl), m_outlinePass(m_gl, m_levelPass) {}

void Renderer::nodesChanged(const NodeIds& ids) {
    const bool leftOutAlready = std::all_of(ids.begin(), ids.end(), [&](NodeId id) { return m_moving.contains(id); });
    if (!leftOutAlready) {
        m_moving = {ids.begin(), ids.end()};
    }
    for (auto& [view, layers] : m_views) {
        layers.stillIsValid = layers.stillIsValid && leftOutAlready;
        layers.livelyIsValid = layers.livelyIsValid && ids.empty();
    }
    m_shouldSweep = m_shouldSweep || m_cache.hasGrown();
}

void Renderer::overlaysChanged() {
    for (auto& [view, layers] : m_views) {
        layers.livelyIsValid = false;
    }
}

void Renderer::setContent(const ViewContent& content) {
    m_content = &content;
    for (auto& [view, layers] : m_views) {
        layers.stillIsValid = false;
    }
    m_moving.clear();
    m_shouldSweep = true;
}

bool Renderer::isAnimating() const {
    return std::any_of(m_views.begin(), m_views.end(), [](const auto& view) { return view.second.animating; });
}

/// With depth from 0 to 1, reversed floats keep their precision at any distance. Without the extension they still work.
void Renderer::setReversedDepth(bool on) {
    QOpenGLContext& context = *QOpenGLContext::currentContext();
    if (context.hasExtension("GL_ARB_clip_control")) {
        constexpr GLenum minusOneToOne = 0x935E, zeroToOne = 0x935F;
        using ClipControl = void(QOPENGLF_APIENTRYP)(GLenum, GLenum);
        reinterpret_cast<ClipControl>(context.getProcAddress("glClipControl"))(GL_LOWER_LEFT,
                                                                               on ? zeroToOne : minusOneToOne);
    }
}

void Renderer::drawLevel(Layers& layers, float pixelRatio) {
    const std::vector<DrawItem> items =
        layers.options.level ? m_content->collect(layers.camera) : std::vector<DrawItem>();
    const auto canBeStill = [](const DrawItem& item) {
        return item.look.blend == MaterialLook::Blend::Opaque && !item.animated && !item.isGoverned;
    };
    constexpr std::size_t manyFragments = 32;
    std::vector<const DrawItem*> ofLargeMovers;
    for (const DrawItem& item : items) {
        if (m_moving.contains(item.owner) && canBeStill(item)) {
            const plb::MeshBody* mesh = m_content->source.scene()[item.owner].node->mesh();
            if (mesh && mesh->fragments.size() >= manyFragments) {
                ofLargeMovers.push_back(&item);
            }
        }
    }
    layers.stillIsValid = !layers.steady.follow(ofLargeMovers) && layers.stillIsValid;
    std::vector<const DrawItem*> still;
    std::vector<const DrawItem*> lively;
    layers.animating = false;
    for (const DrawItem& item : items) {
        const bool isStill = canBeStill(item) && (!m_moving.contains(item.owner) || layers.steady.contains(item));
        (isStill ? still : lively).push_back(&item);
        layers.animating = layers.animating || item.animated;
    }
    if (!layers.stillIsValid) {
        layers.still->bind();
        const Vec3 backdrop = layers.options.fog ? layers.options.fog->colour : Vec3(0.17F, 0.185F, 0.215F);
        m_gl.glClearColor(backdrop.x(), backdrop.y(), backdrop.z(), 1);
        m_gl.glClearDepth(0);
        m_gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        if (const Sky* sky = m_content->skyThrough(layers.camera, layers.options)) {
            drawSky(*sky, layers.camera, layers.options.fog, m_levelPass, m_overlayPass);
            m_gl.glClear(GL_DEPTH_BUFFER_BIT);
        }
        m_counters.triangles += m_levelPass.draw(std::move(still), layers.camera, layers.options, m_content->seconds);
        ++m_counters.fullFrames;
    }
    layers.still->copyTo(layers.lively->handle(), {}, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    m_counters.triangles += m_levelPass.draw(std::move(lively), layers.camera, layers.options, m_content->seconds);
    if (layers.options.grid) {
        m_overlayPass.draw({gridOverlay(layers.camera)}, layers.camera, pixelRatio);
    }
    for (const auto& [name, overlay] : m_content->shownOverlays()) {
        if (layers.options.isShot && !name.startsWith(ViewContent::standInsOverlay)) {
            continue;
        }
        if (layers.options.xRay ||
            (layers.options.seesThrough() && name == QLatin1StringView(ViewContent::cutsOverlay))) {
            m_overlayPass.draw(seenThrough(overlay), layers.camera, pixelRatio, layers.options);
        } else {
            m_overlayPass.draw(overlay, layers.camera, pixelRatio, layers.options);
        }
    }
    m_overlayPass.keepOnly(m_content->shownOverlays());
    layers.stillIsValid = layers.livelyIsValid = true;
}

void Renderer::drawOutlines(const Layers& layers, GLuint framebuffer, const QRect& area) {
    const Camera& camera = layers.camera;
    const ViewOptions& options = layers.options;
    // An outline draws its objects once more. Past this many indices, boxes stand in for it.
    const std::size_t affordable = m_software ? 450'000 : 15'000'000;
    const PlacedScene& scene = m_content->source.scene();
    Box3 bounds;
    OverlayMesh boxes;
    const auto outlined = [&](const NodeIds& ids, Rgba colour) {
        std::vector<DrawItem> items = m_content->source.collect(camera, options, &ids);
        std::size_t indices = 0;
        for (const DrawItem& item : items) {
            indices += (*item.fragment)->indices.size();
        }
        if (indices > affordable) {
            items.clear();
            for (const NodeId id : ids) {
                if (scene[id].shown && !scene[id].node->extent.isEmpty()) {
                    boxes.addBoxEdges(scene[id].node->extent, colour, scene[id].world);
                }
            }
        }
        for (const DrawItem& item : items) {
            const Box3 own = scene[item.owner].drawnBounds();
            bounds.extend(scene[item.owner].node->mesh() && !item.pose ? own : m_content->source.boundsOf(item));
        }
        if (options.seesThrough()) {
            m_levelPass.markEdges(items, camera, options.section, colour);
        }
        return items;
    };
    const std::vector<DrawItem> hovered = outlined(m_content->hovered, hoverColour);
    const std::vector<DrawItem> selected = outlined(m_content->selected, selectionColour);
    if (!boxes.lines.empty()) {
        m_overlayPass.draw({{.mesh = std::move(boxes), .depth = OverlayItem::Depth::OnTop}}, camera, 1, options);
    }
    m_outlinePass.draw(selected, hovered, bounds, camera, options.section, framebuffer, area);
}

void Renderer::draw(std::size_t view, const Camera& camera, GLuint framebuffer, const QRect& area) {
    if (std::exchange(m_shouldSweep, false)) {
        m_cache.keepOnly(m_content->source.identities(m_content->player));
    }
    resetDrawState(m_gl);
    Layers& layers = m_views[view];
    const ViewOptions options = m_content->optionsThrough(camera, view);
    const int samples = options.smoothEdges ? 4 : 0;
    if (!layers.still || !layers.still->matches(area.size(), samples)) {
        layers.still = std::make_unique<RenderTarget>(m_gl, area.size(), samples);
        layers.lively = std::make_unique<RenderTarget>(m_gl, area.size(), samples);
        layers.stillIsValid = false;
    }
    layers.stillIsValid = layers.stillIsValid && layers.camera == camera && layers.options == options;
    layers.camera = camera;
    layers.options = options;
    setReversedDepth(true);
    if (!layers.stillIsValid || !layers.livelyIsValid) {
        drawLevel(layers, area.height() / camera.size.y());
    }
    layers.lively->copyTo(framebuffer, area.topLeft(), GL_COLOR_BUFFER_BIT);
    if (!m_content->player) {
        drawOutlines(layers, framebuffer, area);
    }
    setReversedDepth(false);

    m_gl.glBindVertexArray(0);
    ++m_counters.frames;
}

void requestOpenGl() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
}

QString requireOpenGl() {
    QOpenGLContext context;
    QOffscreenSurface surface;
    if (QGuiApplication::platformName() != "offscreen" && context.create()) {
        surface.create();
        if (context.makeCurrent(&surface) && QOpenGLVersionFunctionsFactory::get<Gl>(&context)) {
            QStringList names;
            for (const GLenum name : {GL_VENDOR, GL_RENDERER, GL_VERSION}) {
                names.append(reinterpret_cast<const char*>(context.functions()->glGetString(name)));
            }
            return names.join(", ");
        }
    }
    throw Error(
        Tr::tr("PsyEdit needs OpenGL 3.3, which this display does not offer. Update the graphics driver, or use "
               "psyedit-cli, which needs no display."));
}

} // namespace psy
