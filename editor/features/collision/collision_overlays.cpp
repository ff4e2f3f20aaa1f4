#include "editor/features/collision/collision_overlays.h"

#include "core/level/queries.h"
#include "core/octree/coverage.h"
#include "editor/features/collision/palette.h"

namespace psy {
namespace {

/// Fewer polygons than this are built at once, so that a small edit does not flicker.
constexpr std::size_t polygonsBuiltAtOnce = 20'000;
constexpr float smallestCellPixels = 16;
constexpr float smallestOutlinedPolygonPixels = 5;
/// The lines of a tree that is smaller than this in the view fade, so that many small trees do not fill it.
constexpr float unfadedCubePixels = 200;
constexpr std::size_t mostWideBoxes = 40;

} // namespace

struct CollisionOverlays::Frame {
    /// How large a unit at the nearest part of a box is in the view that shows it largest. 0 if none shows it.
    float pixelsPerUnit(const Box3& box) const {
        float most = 0;
        for (const auto& [camera, frustum] : views) {
            if (frustum.mayTouch(box)) {
                const Vec3 eye = camera.eye();
                const float distance = std::max(box.exteriorDistance(eye), 0.02F * box.sizes().maxCoeff());
                most = std::max(most, 1 / camera.unitsPerPixel(eye + camera.forward() * distance));
            }
        }
        return most;
    }

    std::vector<std::pair<Camera, Frustum>> views;
    Overlay solids, faults, lines, boxes;
    Orders orders;
    std::size_t orderedPolygons = 0;
    Summary summary;
};

CollisionOverlays::CollisionOverlays(Document& document)
    : m_views(document.state<Views>()), m_state(document.state<CollisionState>()) {
    connect(&m_state, &CollisionState::displayChanged, this, &CollisionOverlays::refresh);
    connect(&m_views, &Views::nodesChanged, this, &CollisionOverlays::schedule);
    connect(&m_views, &Views::cameraChanged, this, &CollisionOverlays::schedule);
    connect(&document, &Document::currentChanged, this, &CollisionOverlays::refresh);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (m_state.display().selectedOnly) {
            schedule();
        }
    });
}

void CollisionOverlays::schedule() {
    if (m_state.display().showsAnything() && !m_views.content().player && !std::exchange(m_isScheduled, true)) {
        QMetaObject::invokeMethod(this, &CollisionOverlays::refresh, Qt::QueuedConnection);
    }
}

void CollisionOverlays::refresh() {
    m_isScheduled = false;
    ++m_round;
    // A level in the background shows nothing, and so lets go of all.
    const CollisionDisplay display = m_views.document().isCurrent() ? m_state.display() : CollisionDisplay();
    if (!display.showsAnything()) {
        m_job.cancel();
    }
    const Level& level = m_views.scene().level();
    Frame frame;
    for (const Views::Pane& pane : m_views.panes()) {
        frame.views.emplace_back(pane.rig.shown(), Frustum(pane.rig.shown()));
    }
    const NodeIds selection =
        display.selectedOnly ? nodesUnder(level, m_views.document().shownSelection().nodes) : NodeIds();
    const QSet<NodeId> selected(selection.begin(), selection.end());
    for (const Placed& placed :
         display.showsAnything() ? std::span(m_views.scene().nodes()) : std::span<const Placed>()) {
        if (placed.shown && hasPolygons(placed.node) && (!display.selectedOnly || selected.contains(placed.node->id))) {
            addMesh(frame, placed.node->id, *placed.node, placed.world, level.conventions);
        }
    }
    const bool withReferenced = display.showsAnything() && !display.selectedOnly && !m_views.scene().isIsolating();
    for (quint64 index = 0; withReferenced && index < level.referenced->size(); ++index) {
        const Level& scene = (*level.referenced)[index];
        forEachPlaced(scene, [&](const Node& node, const Affine& world) {
            if (hasPolygons(&node)) {
                addMesh(frame, (index + 1) << 32 | node.id, node, world, scene.conventions);
            }
        });
    }
    std::erase_if(m_built, [&](const auto& entry) { return entry.second.lastUse != m_round; });

    const bool isSmall = frame.orderedPolygons <= polygonsBuiltAtOnce;
    if (!frame.orders.empty() && (isSmall || !m_job.isRunning())) {
        const auto build = [orders = std::move(frame.orders)](const Progress& progress) {
            Orders built = orders;
            parallelFor(
                built.size(),
                [&](std::size_t index) {
                    auto& [surface, cells, lastUse] = built[index].second;
                    surface.result = surface.look ? surfaceMeshes(*surface.source, *surface.look) : SurfaceMeshes();
                    cells.result = cells.look ? cellsMesh(*cells.source, *cells.look) : CellsMesh();
                },
                progress);
            return built;
        };
        if (isSmall) {
            adopt(build({}));
            return;
        }
        m_job.start(build, [this](Orders orders) { adopt(std::move(orders)); });
    }
    for (OverlayItem& item : frame.boxes) {
        item.lineWidth = frame.boxes.size() <= mostWideBoxes ? 2 : 1;
        item.depth = frame.boxes.size() <= mostWideBoxes ? OverlayItem::Depth::XRay : OverlayItem::Depth::Tested;
    }
    m_summary = frame.summary;
    if (display.showsThinLines()) {
        frame.solids.push_back(m_veil);
    }
    frame.solids.insert(frame.solids.end(), frame.faults.begin(), frame.faults.end());
    m_views.setOverlay("collision.1.solids", std::move(frame.solids));
    m_views.setOverlay("collision.2.lines", std::move(frame.lines));
    m_views.setOverlay("collision.3.boxes", std::move(frame.boxes));
    m_views.resketch();
}

void CollisionOverlays::adopt(Orders&& orders) {
    for (auto& [key, order] : orders) {
        Built& built = m_built[key];
        built.surface = order.surface.look ? std::move(order.surface) : built.surface;
        built.cells = order.cells.look ? std::move(order.cells) : built.cells;
    }
    refresh();
}

void CollisionOverlays::addMesh(Frame& frame, quint64 key, const Node& node, const Affine& world,
                                const Conventions& conventions) {
    const CollisionDisplay& display = m_state.display();
    const Shared<plb::Collision>& collision = *node.mesh()->collision;
    const Cube cube = cubeOf(collision->octree, conventions.cube);
    Built& built = m_built[key];
    built.lastUse = m_round;
    OverlayItem base{.world = world, .bounds = node.extent};
    if (const Box3 boxes = cube.box().merged(collision->bounds);
        boxes.sizes().allFinite() && (display.octree || display.cube)) {
        base.bounds.extend(boxes);
    }
    base.clipPlane = display.section ? std::optional(display.section->plane()) : std::nullopt;
    const float scale = world.linear().colwise().norm().maxCoeff();
    if (!world.matrix().allFinite() || !(frame.pixelsPerUnit(transformedBox(world, base.bounds)) > 0)) {
        return;
    }
    // Detail is where the polygons are, while a large cell can be in view without them.
    const float pixelsPerUnit = scale * frame.pixelsPerUnit(transformedBox(world, node.extent));

    Built order;
    SurfaceLook surface{.cube = conventions.cube};
    if (display.collision) {
        surface.colouring = display.colouring;
        surface.normals = display.normals;
        surface.linear =
            display.colouring == CollisionDisplay::Colouring::Slope ? Mat3(world.linear()) : surface.linear;
    }
    if (!built.surface.isFor(collision, surface)) {
        order.surface = {collision, surface};
    }
    const float polygonSize =
        node.extent.sizes().maxCoeff() / std::sqrt(static_cast<float>(collision->polygons.size()) / 2);
    addSurface(frame, built, base, pixelsPerUnit * polygonSize);

    if (display.octree) {
        const float cubePixels = pixelsPerUnit * cube.edge;
        const int visibleDepth =
            cubePixels > smallestCellPixels ? std::ilogb(std::min(cubePixels / smallestCellPixels, 1e9F)) : 0;
        const int deepest = built.cells.source == collision ? built.cells.result.depth : OctreeView::maxDepth;
        const int wantedDepth = std::min(display.maxDepth, deepest);
        const CellsLook cells{conventions, display.minDepth,
                              std::max(std::min(wantedDepth, visibleDepth), display.minDepth), display.heatMap};
        if (built.cells.look) {
            // A range that was built past the tree's end is the same picture.
            built.cells.look->maxDepth =
                std::max(std::min(built.cells.look->maxDepth, built.cells.result.depth), built.cells.look->minDepth);
            OverlayItem item = base;
            item.mesh = built.cells.result.mesh;
            item.shaded = built.cells.look->heatMap;
            item.opacity = item.shaded ? 1 : std::clamp(cubePixels / unfadedCubePixels, 0.15F, 1.0F);
            item.hideBackFaces = item.shaded && !display.section;
            item.depth = item.shaded ? OverlayItem::Depth::Solid : OverlayItem::Depth::Tested;
            (item.shaded ? frame.solids : frame.lines).push_back(std::move(item));
            frame.summary.depth = std::max(frame.summary.depth, built.cells.result.depth);
            frame.summary.hasBrokenCells |= built.cells.result.hasBrokenCells;
            frame.summary.isCoarsened |= cells.maxDepth < wantedDepth;
        }
        if (!built.cells.isFor(collision, cells)) {
            order.cells = {collision, cells};
        }
    } else {
        built.cells = {};
    }
    if (order.surface.look || order.cells.look) {
        frame.orderedPolygons += collision->polygons.size() + collision->octree.nodes.size();
        frame.orders.emplace_back(key, std::move(order));
    }
}

void CollisionOverlays::addSurface(Frame& frame, const Built& built, const OverlayItem& base, float polygonPixels) {
    using Depth = OverlayItem::Depth;
    const CollisionDisplay& display = m_state.display();
    const SurfaceMeshes& meshes = built.surface.result;
    const auto add = [&](Overlay& overlay, const Shared<OverlayMesh>& mesh, Depth depth) -> OverlayItem& {
        OverlayItem& item = overlay.emplace_back(base);
        item.mesh = mesh;
        item.depth = depth;
        return item;
    };
    const bool showsFacing = display.colouring == CollisionDisplay::Colouring::Facing;
    const bool isDetailed = polygonPixels >= smallestOutlinedPolygonPixels;
    for (const bool isOutside : {false, true}) {
        const Shared<OverlayMesh>& mesh = isOutside ? meshes.outside : meshes.inside;
        if (mesh->triangles.empty() || !(isOutside || display.collision)) {
            continue;
        }
        // Faults go over the veil.
        const bool isFilled = isOutside || !display.wireframe;
        OverlayItem& item = add(isOutside ? frame.faults : (isFilled ? frame.solids : frame.lines), mesh,
                                isFilled ? Depth::Solid : Depth::Tested);
        item.wireframe = !isFilled;
        item.shaded = true;
        item.outlined = isDetailed;
        item.hideBackFaces = isFilled && !showsFacing && !isOutside;
        item.backColour = showsFacing && !isOutside ? std::optional(palette::back) : std::nullopt;
        frame.summary.hasOutside |= isOutside;
    }
    if (display.collision && display.normals && isDetailed) {
        add(frame.lines, meshes.normals, Depth::Tested);
    }
    if (display.cube) {
        add(frame.boxes, meshes.boxes, Depth::Tested).clipPlane.reset();
    }
    frame.summary.materials |= meshes.materials;
}

} // namespace psy
