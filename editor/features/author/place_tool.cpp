#include "editor/features/author/place_tool.h"

#include "core/author/class_caveats.h"
#include "core/author/entity_edits.h"
#include "core/author/place_edits.h"
#include "core/author/prefabs/prefab.h"
#include "core/base/tr.h"
#include "core/level/groups.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/logic/pieces.h"
#include "core/project/library.h"
#include "editor/document/selection_edits.h"
#include "editor/tools/open_group.h"
#include "render/overlay.h"

#include <QFileInfo>

namespace psy {
namespace {

std::optional<SurfaceHit> landingAt(const ToolContext& context, const Pointer& pointer) {
    auto hit = context.picker.surfaceOrGrid(pointer.camera, pointer.pixel);
    if (hit) {
        hit->point = pointOnSurface(*hit, context.options.snaps(pointer) ? context.options.gridStep : 1);
    }
    return hit;
}

/// The quarter turn about Y that brings +Z nearest to the camera's side. It is the same all over the view.
Mat3 turnTowards(const Camera& camera) {
    Vec3 back = -camera.forward();
    if (std::hypot(back.x(), back.z()) < 1e-3F) {
        back = -camera.axes().col(1); // From straight above, the bottom of the view is the near side.
    }
    const int axis = std::abs(back.x()) > std::abs(back.z()) ? 0 : 2;
    const Vec3 ahead = Vec3::Unit(axis) * (back[axis] < 0 ? -1.0F : 1.0F);
    Mat3 turn;
    turn << Vec3::UnitY().cross(ahead), Vec3::UnitY(), ahead;
    return turn;
}

Affine placeOn(const SurfaceHit& hit, const Placeable& thing, const Camera& camera) {
    Affine place(thing.facesCamera ? turnTowards(camera) : Mat3(Mat3::Identity()));
    if (thing.facesOutOfWalls && std::abs(hit.normal.y()) < 0.3F) {
        const Vec3 ahead = Vec3(hit.normal.x(), 0, hit.normal.z()).normalized();
        place.linear() << Vec3::UnitY().cross(ahead), Vec3::UnitY(), ahead;
    }
    place.translation() = hit.point + hit.normal * thing.lift;
    return place;
}

/// `near`, or the nearest domain above it that no rule shows, hides, spawns or removes.
NodeId clearOfActors(const Level& level, NodeId near) {
    QSet<NodeId> actedOn;
    level.forEach([&](const Node& node) {
        for (const NodeId id : node.components.actedOn(node.id)) {
            actedOn.insert(id);
        }
    });
    while (domainOf(level, near) != rootNode && actedOn.contains(domainOf(level, near))) {
        near = level[domainOf(level, near)].parent;
    }
    return near;
}

} // namespace

Vec3 pointOnSurface(const SurfaceHit& hit, float step) {
    int axis = 0;
    if (hit.normal.cwiseAbs().maxCoeff(&axis) < 0.99999F) {
        return hit.point;
    }
    Vec3 point = hit.point.unaryExpr([&](float value) { return roundedTo(value, step); });
    point[axis] = hit.node == noNode ? 0 : hit.corners[0][axis];
    return point;
}

Placeable placeablePoint(const QString& label, float lift,
                         const std::function<NodeId(Level&, NodeId near, const Vec3& position)>& add) {
    return {label, lift, [add](Level& level, NodeId near, const Affine& place) {
                return NodeIds{add(level, near, place.translation())};
            }};
}

Placeable placeableEntity(const QString& scriptClass, const EntityClass* known) {
    constexpr float pickupLift = 60;
    using Shape = EntityClass::Shape;
    Placeable thing{scriptClass, 0, [=](Level& level, NodeId near, const Affine& place) {
                        return NodeIds{placeEntity(level, near, scriptClass, place)};
                    }};
    if (known) {
        thing.label = known->label();
        const bool stands = known->shape == Shape::Beast || known->shape == Shape::Case || known->shape == Shape::Web;
        thing.lift = known->category == EntityClass::Category::Pickups && !stands ? pickupLift : 0;
        thing.joinsActors = known->category == EntityClass::Category::Enemies;
        if (const Caveat caveat = caveatOf(*known); caveat.cannotWork()) {
            thing.warning = caveat.reason + '\n' + caveat.advice;
        }
    }
    return thing;
}

Placeable placeablePiece(const Piece& piece) {
    return {.label = piece.label, .add = piece.add, .facesCamera = true};
}

Placeable placeablePrefab(const QString& label, const Level& source) {
    const NodeId copy = source[rootNode].children->front();
    const Affine toOrigin(Eigen::Translation3f(-frameOf(source, copy).translation()));
    return {.label = label,
            .add = [source](Level& level, NodeId near,
                            const Affine& place) { return NodeIds{placeFromLibrary(level, near, source, place)}; },
            .facesCamera = true,
            .facesOutOfWalls = true,
            .outline = {{plb::storedBox(contentsBox(source, copy, Affine::Identity())), toOrigin}}};
}

Placeable placeableProp(const QString& modelPath) {
    return {QFileInfo(QString(modelPath).replace('\\', '/')).completeBaseName(), 0,
            [=](Level& level, NodeId near, const Affine& place) {
                return NodeIds{addProp(level, near, modelPath, place)};
            }};
}

Placeable placeableLight(u32 type) {
    const bool isSpot = type == plb::Light::spot;
    return placeablePoint(
        isSpot ? Tr::tr("Spot light") : Tr::tr("Point light"), isSpot ? 350.0F : 150.0F,
        [=](Level& level, NodeId near, const Vec3& position) { return addLight(level, near, type, position); });
}

void placeAt(const ToolContext& context, const Placeable& thing, const Pointer& pointer) {
    if (const auto hit = landingAt(context, pointer)) {
        const Affine place = placeOn(*hit, thing, pointer.camera);
        const auto add = [thing, place](Edit& edit) {
            const NodeId near = placeForNewNodes(edit);
            edit.selection = thing.add(edit.level, thing.joinsActors ? near : clearOfActors(edit.level, near), place);
        };
        context.document.edit(Tr::tr("Add %1").arg(thing.label), intoOpenGroup(context.document, add));
    }
}

Placeable withOutline(Placeable thing) {
    Level alone;
    thing.add(alone, rootNode, Affine::Identity());
    settleForView(Level(), alone);
    forEachPlaced(alone, [&](const Node& node, const Affine& world) {
        if (const Box3 box = classOf(node) ? classOf(node)->bounds() : localBounds(node); !box.isEmpty()) {
            thing.outline.emplace_back(box, world);
        }
    });
    return thing;
}

bool PlaceTool::hover(const Pointer& pointer) {
    m_hovered = landingAt(m_context, pointer);
    if (m_hovered) {
        m_place = placeOn(*m_hovered, *m_thing, pointer.camera);
    }
    return m_hovered.has_value();
}

void PlaceTool::release(const Pointer& pointer) {
    placeAt(m_context, *m_thing, pointer);
}

void PlaceTool::sketch(Sketch& sketch) const {
    if (m_hovered) {
        const Vec3 at = m_place.translation();
        for (const auto& [box, world] : m_thing->outline) {
            sketch.box(box, m_place * world, toColour(hoverColour), 1.2F);
        }
        sketch.line(m_hovered->point, at, toColour(hoverColour), 1.5F, Qt::DashLine);
        sketch.dot(m_hovered->point, toColour(hoverColour), 3);
        sketch.dot(at, toColour(selectionColour), 5);
        sketch.label(at, m_thing->label);
        if (const auto pixel = sketch.camera().project(at); pixel && !m_thing->warning.isEmpty()) {
            sketch.label(Vec2(*pixel + Vec2(16, 16)), m_thing->warning, warningColour);
        }
    }
}

QString PlaceTool::hint() const {
    return Tr::tr("Click a surface: place %1 · Ctrl: turn snapping on or off").arg(m_thing->label);
}

} // namespace psy
