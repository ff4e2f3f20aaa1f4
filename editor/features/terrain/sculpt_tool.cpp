#include "editor/features/terrain/sculpt_tool.h"

#include "core/author/terrain/editing/terrain_edits.h"
#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/mesh/terrain/sculpting.h"
#include "core/octree/surface.h"
#include "editor/tools/arithmetic.h"

namespace psy {
namespace {

SculptChoice withModifiers(SculptChoice choice, const Pointer& pointer) {
    using enum SculptMode;
    if (pointer.shift()) {
        return {Smooth};
    }
    constexpr std::array opposites{Lower, Raise, Smooth, Flatten, Ramp, Noise, Fill, Hole, Paint};
    return pointer.control() ? SculptChoice{opposites[static_cast<int>(choice.mode)], 0} : choice;
}

/// `start` is the ground as the stroke found it, and `origin` the place on it where the stroke began.
void sculpt(HeightField& ground, const HeightField& start, const Vec3& origin, const SculptChoice& choice,
            const GroundDab& dab) {
    switch (choice.mode) {
    case SculptMode::Raise:
    case SculptMode::Lower:
        return raiseGround(ground, dab, choice.mode == SculptMode::Raise ? 1 : -1);
    case SculptMode::Smooth:
        return smoothGround(ground, dab);
    case SculptMode::Flatten:
        return flattenGround(ground, dab, origin.y());
    case SculptMode::Ramp:
        ground = start;
        return rampGround(ground, origin, dab);
    case SculptMode::Noise:
        return roughenGround(ground, dab);
    case SculptMode::Hole:
    case SculptMode::Fill:
        return setHoles(ground, dab, choice.mode == SculptMode::Hole);
    case SculptMode::Paint:
        return paintLayer(ground, start, dab, choice.layer);
    }
}

Stroke::Pace paceOf(SculptMode mode) {
    return mode == SculptMode::Ramp                               ? Stroke::Pace::EveryMove
           : mode == SculptMode::Hole || mode == SculptMode::Fill ? Stroke::Pace::Spaced
                                                                  : Stroke::Pace::SpacedAndHeld;
}

} // namespace

QString sculptCommandId(SculptMode mode) {
    constexpr std::array names{"raise", "lower", "smooth", "flatten", "ramp", "noise", "hole", "fill", "paint"};
    return QString("terrain.") + names[static_cast<int>(mode)];
}

QString sculptLabel(SculptMode mode) {
    return QStringList{Tr::tr("Raise Ground"),   Tr::tr("Lower Ground"), Tr::tr("Smooth Ground"),
                       Tr::tr("Flatten Ground"), Tr::tr("Make a Ramp"),  Tr::tr("Roughen Ground"),
                       Tr::tr("Make Holes"),     Tr::tr("Close Holes"),  Tr::tr("Paint Ground Texture")}
        .at(static_cast<int>(mode));
}

NodeId currentTerrain(const Document& document) {
    const Level& level = document.committed();
    if (!document.selection().empty() && terrainOf(level[document.selection().back()])) {
        return document.selection().back();
    }
    NodeId first = noNode;
    level.forEach([&](const Node& node) { first = first == noNode && terrainOf(node) ? node.id : first; });
    return first;
}

std::optional<BrushSpot> SculptTool::spotAt(const Pointer& pointer) const {
    const auto uncut = context().picker.section().spanOf(pointer.ray());
    if (!uncut) {
        return {};
    }
    const Ray ray(pointer.ray().pointAt((*uncut)[0]), pointer.ray().direction());
    std::optional<BrushSpot> found;
    float nearest = (*uncut)[1] - (*uncut)[0];
    const auto aimAt = [&](const Placed& placed) {
        const Terrain* terrain = placed.shown && !placed.locked && placed.node->components.has<Terrain>()
                                     ? terrainOf(aimedLevel()[placed.node->id])
                                     : nullptr;
        const auto distance = terrain ? terrain->ground.distanceAlong(rayInNode(placed, ray)) : std::nullopt;
        if (distance && *distance < nearest) {
            nearest = *distance;
            found = {placed.node->id, ray.pointAt(nearest), placed.world.linear().col(1).normalized()};
        }
    };
    if (strokeStart()) {
        aimAt(context().picker.scene()[strokeStart()->node]);
    } else {
        std::ranges::for_each(context().picker.scene().nodes(), aimAt);
    }
    return found;
}

Vec3 SculptTool::onSurface(const BrushSpot& spot, const Vec3& point) const {
    const Terrain* terrain = terrainOf(context().document.level()[spot.node]);
    if (!terrain) {
        return point;
    }
    const Affine& world = context().picker.scene()[spot.node].world;
    const Vec3 local = world.inverse() * point;
    return world * Vec3(local.x(), terrain->ground.groundAt(local).height, local.z());
}

std::optional<Stroke> SculptTool::beginStroke(const BrushSpot& spot, const Pointer& pointer) {
    const Document& document = context().document;
    const SculptChoice choice = withModifiers(*m_choice, pointer);
    m_strokeMode = choice.mode;
    const NodeId id = spot.node;
    const Affine world = worldTransform(document.committed(), id);
    const HeightField start = terrainIn(document.committed(), id).ground;
    Vec3 origin = world.inverse() * spot.point;
    origin.y() = start.groundAt(origin).height;
    const auto apply = [=](Level& level, std::span<const Dab> dabs) {
        HeightField ground = terrainIn(level, id).ground;
        for (const Dab& dab : dabs) {
            sculpt(ground, start, origin, choice, {dab, world});
        }
        setGround(level, id, ground);
    };
    const auto makeCurrent = [id, isCurrent = id == currentTerrain(document)](Edit& edit) {
        if (!isCurrent) {
            edit.selection = {id};
        }
    };
    return Stroke{sculptLabel(choice.mode), apply, paceOf(choice.mode), makeCurrent};
}

void SculptTool::sketch(Sketch& sketch) const {
    BrushTool::sketch(sketch);
    if (isRamping() && spot()) {
        const Vec3 way = spot()->point - strokeStart()->point;
        const float run = std::hypot(way.x(), way.z());
        const QString degrees = formatNumber(toDegrees(std::atan2(std::abs(way.y()), run)), 0);
        sketch.line(strokeStart()->point, spot()->point, Qt::white);
        sketch.dot(strokeStart()->point, Qt::white);
        if (sketch.isActiveView()) {
            sketch.label(spot()->point, run < walkableNormalY * way.norm()
                                            ? Tr::tr("%1°: too steep to walk up").arg(degrees)
                                            : degrees + u'°');
        }
    }
}

QString SculptTool::strokeHint() const {
    switch (m_choice->mode) {
    case SculptMode::Raise:
        return Tr::tr("Drag on a terrain: raise · Ctrl: lower · Shift: smooth");
    case SculptMode::Lower:
        return Tr::tr("Drag on a terrain: lower · Ctrl: raise · Shift: smooth");
    case SculptMode::Smooth:
        return Tr::tr("Drag on a terrain: smooth");
    case SculptMode::Flatten:
        return Tr::tr("Drag on a terrain: flatten to the height where you begin · Shift: smooth");
    case SculptMode::Ramp:
        return Tr::tr("Drag on a terrain from one end of the ramp to the other · Shift: smooth");
    case SculptMode::Noise:
        return Tr::tr("Drag on a terrain: add bumps · Shift: smooth");
    case SculptMode::Hole:
        return Tr::tr("Drag on a terrain: make holes · Ctrl: close them");
    case SculptMode::Fill:
        return Tr::tr("Drag on a terrain: close holes · Ctrl: make them");
    case SculptMode::Paint:
        break;
    }
    return Tr::tr("Drag on a terrain: paint the chosen texture · Ctrl: paint the first");
}

} // namespace psy
