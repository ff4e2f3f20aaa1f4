#include "editor/features/collision/collision_overlays.h"

#include "core/octree/coverage.h"
#include "editor/features/collision/palette.h"

namespace psy {

void CollisionOverlays::draw(const CollisionDisplay& display) {
    const bool hadPicture =
        std::ranges::any_of(m_made, [](const auto& made) { return made.second.look.colouring.has_value(); });
    Frame frame{display};
    bool needsBuild = false;
    if (display.showsAnything()) {
        const bool hasFreshBuild = m_trees.isAsBuilt() && m_trees.isUpToDate();
        forEachSolid(m_views.scene(), [&](const Solid& solid) {
            if (!solid.isReferenced() && !isShown(solid.node.id)) {
                return;
            }
            const auto* settings = solid.node.components.find<OctreeSettings>();
            const bool hasChosenCube = settings && settings->cubeEdge > 0 && !solid.isReferenced();
            needsBuild = needsBuild || hasChosenCube;
            if (hasChosenCube && hasFreshBuild && m_trees.originOf(solid.node.id)) {
                const Placed& built = m_trees.scene()[solid.node.id];
                addSolid(frame, {solid.key, *built.node, built.world, m_trees.level().conventions}, true);
            } else {
                addSolid(frame, solid, !m_trees.isAsBuilt() || hasChosenCube || solid.isReferenced());
            }
        });
    }
    m_trees.use(this, needsBuild);
    std::erase_if(m_made, [&](const auto& made) { return made.second.lastUse != m_round; });
    if (fulfilOrders(hadPicture)) {
        return;
    }
    m_summary = frame.summary;
    if (display.showsThinLines() && !display.showsTiles()) {
        frame.lines.insert(frame.lines.begin(), m_veil);
    }
    m_views.setOverlay("collision.1.solids", std::move(frame.solids));
    m_views.setOverlay("collision.2.lines", std::move(frame.lines));
    m_views.setOverlay("collision.3.faults", std::move(frame.faults));
}

void CollisionOverlays::addSolid(Frame& frame, const Solid& solid, bool isBounded) {
    const CollisionDisplay& display = frame.display;
    const Shared<plb::Collision>& collision = solid.collision();
    SurfaceLook look;
    if (isBounded && !reachOf(*collision, solid.conventions.cube).contains(solid.node.extent)) {
        look.cube = solid.conventions.cube;
    }
    if (display.collision) {
        look.colouring = display.colouring;
        look.normals = display.normals;
        look.linear =
            display.colouring == CollisionDisplay::Colouring::Slope ? Mat3(solid.world.linear()) : look.linear;
    } else if (!look.cube) {
        return;
    }
    Made& made = m_made[solid.key];
    made.lastUse = m_round;
    if (!isInView(transformedBox(solid.world, solid.node.extent))) {
        return;
    }
    if (made.source != collision || made.look != look) {
        order(collision->polygons.size(), [this, key = solid.key, collision, look] {
            return [this, key, made = Made{collision, look, surfaceMeshes(*collision, look)}] { m_made[key] = made; };
        });
    }
    addItems(frame, made.meshes, solid);
}

bool CollisionOverlays::arePolygonsDistinct(const Solid& solid) const {
    constexpr float smallestPixels = 5;
    const Box3 box = transformedBox(solid.world, solid.node.extent);
    const float size = box.sizes().maxCoeff() / std::sqrt(static_cast<float>(solid.collision()->polygons.size()) / 2);
    return std::ranges::any_of(cameras(), [&](const Camera& camera) {
        const Vec3 eye = camera.eye();
        const float distance = std::max(box.exteriorDistance(eye), 0.02F * box.sizes().maxCoeff());
        return size >= smallestPixels * camera.unitsPerPixel(eye + camera.forward() * distance);
    });
}

void CollisionOverlays::addItems(Frame& frame, const SurfaceMeshes& meshes, const Solid& solid) const {
    using Depth = OverlayItem::Depth;
    const CollisionDisplay& display = frame.display;
    const auto add = [&](Overlay& overlay, const Shared<OverlayMesh>& mesh, Depth depth) -> OverlayItem& {
        return overlay.emplace_back(
            OverlayItem{.mesh = mesh, .world = solid.world, .depth = depth, .bounds = solid.node.extent});
    };
    if (!meshes.outside->triangles.empty()) {
        OverlayItem& item = add(frame.faults, meshes.outside, Depth::Solid);
        item.shaded = item.striped = true;
        frame.summary.hasOutside = true;
    }
    if (!display.collision || meshes.inside->triangles.empty()) {
        return;
    }
    const bool showsFacing = display.colouring == CollisionDisplay::Colouring::Facing;
    const bool isDetailed = arePolygonsDistinct(solid);
    OverlayItem& item = display.wireframe ? add(frame.lines, meshes.inside, Depth::Tested)
                                          : add(frame.solids, meshes.inside, Depth::Solid);
    item.wireframe = display.wireframe;
    item.shaded = true;
    item.outlined = isDetailed;
    item.hideBackFaces = !display.wireframe && !showsFacing;
    item.backColour = showsFacing ? std::optional(palette::back) : std::nullopt;
    if (display.normals && isDetailed) {
        add(frame.lines, meshes.normals, Depth::Tested);
    }
    frame.summary.materials |= meshes.materials;
}

} // namespace psy
