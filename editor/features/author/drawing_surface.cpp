#include "editor/features/author/drawing_surface.h"

#include "editor/tools/constraints.h"
#include "render/overlay.h"

namespace psy {
namespace {

/// The cosine above which two directions count as one.
constexpr float sameDirection = 0.99999F;

Mat3 frameOnSurface(const Vec3& normal) {
    const Vec3 up = normal.cwiseAbs().maxCoeff() > sameDirection ? Vec3(normal.array().round()) : normal;
    const Vec3 right = std::abs(up.y()) == 1 ? Vec3::UnitX() : Vec3::UnitY().cross(up).normalized();
    return (Mat3() << right, up, right.cross(up)).finished();
}

/// Straight up from the ground, and level from a wall.
Vec3 squaredUp(const Vec3& normal) {
    if (std::abs(normal.y()) > 0.5F) {
        return {0, std::copysign(1.0F, normal.y()), 0};
    }
    const Vec3 level = Vec3(normal.x(), 0, normal.z()).normalized();
    // One triangle of a bumpy wall says only roughly where that wall faces.
    const bool isRough = level.dot(normal) < sameDirection && level.cwiseAbs().maxCoeff() > 0.95F;
    return isRough ? Vec3(level.array().round()) : level;
}

RayFilter withoutPreview(const Document& document) {
    return {[&document](NodeId id) { return document.committed().find(id) == nullptr; }};
}

/// Spreads out from the start, so that it stays on that surface where the mesh has others above or below.
SurfaceSurvey surveyHeights(const Picker& picker, const DrawingSpot& start, const Box3& base) {
    using Cell = Eigen::Array2i;
    constexpr int cells = 8;
    const Vec3 out = start.frame.col(1);
    const Vec3 cellSize = base.sizes().cwiseMax(1) / cells;
    const float spacing = std::max(cellSize.x(), cellSize.z());
    const float reach = 2 * spacing;
    const Vec3 first = (start.point - base.min()).cwiseQuotient(cellSize).array().round();
    std::vector<std::pair<Cell, float>> found{{Cell(static_cast<int>(first.x()), static_cast<int>(first.z())), 0.0F}};
    SurfaceSurvey survey;
    float steepest = 0;
    for (std::size_t next = 0; next < found.size(); ++next) {
        const auto [from, height] = found[next];
        for (const Cell& step : {Cell(1, 0), Cell(-1, 0), Cell(0, 1), Cell(0, -1)}) {
            const Cell cell = from + step;
            if ((cell < 0).any() || (cell > cells).any() ||
                std::ranges::any_of(found, [&](const auto& known) { return (known.first == cell).all(); })) {
                continue;
            }
            const Vec3 above(base.min().x() + cellSize.x() * cell.x(), start.point.y() + height + reach,
                             base.min().z() + cellSize.z() * cell.y());
            const auto hit =
                picker.surface({start.frame * above, -out},
                               {.skip = [&](NodeId id) { return id != start.node; }, .ignoresSection = true});
            if (hit && hit->distance < 2 * reach) {
                found.emplace_back(cell, height + reach - hit->distance);
                survey.lowest = std::min(survey.lowest, found.back().second);
                survey.highest = std::max(survey.highest, found.back().second);
                steepest = std::max(steepest, hit->normal.cross(out).norm());
            }
        }
    }
    // Steps and ledges are not uneven ground. The margin is for what lies between the places that were looked at.
    const float margin = std::ceil(spacing * steepest / 2) + 1;
    return steepest < 0.005F ? SurfaceSurvey()
                             : SurfaceSurvey{std::floor(survey.lowest) - margin, std::ceil(survey.highest) + margin};
}

/// How far a ray goes until it is out of the first solid, and of those that stand against its back.
std::optional<float> distanceThrough(const ToolContext& context, const Ray& ray) {
    constexpr int mostFaces = 8;
    RayFilter filter = withoutPreview(context.document);
    filter.backs = filter.ignoresSection = true;
    std::optional<float> through;
    float gone = 0;
    for (int face = 0; face < mostFaces; ++face) {
        const auto hit = context.picker.surface({ray.pointAt(gone), ray.direction()}, filter);
        const bool leaves = hit && frontNormal(hit->corners).dot(ray.direction()) > 0;
        if (!hit || (!leaves && through)) {
            break;
        }
        through = leaves ? std::optional(gone + hit->distance) : std::nullopt;
        gone += hit->distance + 0.05F;
    }
    return through;
}

} // namespace

float drawingStep(const ToolOptions& options, const Pointer& pointer) {
    return options.snaps(pointer) ? options.gridStep : 1;
}

std::optional<DrawingSpot> drawingSpotAt(const ToolContext& context, const Pointer& pointer, bool tiltsWithSlopes) {
    auto hit = context.picker.surface(pointer.ray(), withoutPreview(context.document));
    hit = hit ? hit : Picker::onGrid(pointer.camera, pointer.pixel, context.picker.section());
    if (!hit) {
        return {};
    }
    const Mat3 frame = frameOnSurface(tiltsWithSlopes ? hit->normal : squaredUp(hit->normal));
    const Vec3 point = frame.transpose() * hit->point, normal = frame.transpose() * hit->normal;
    const float step = drawingStep(context.options, pointer);
    DrawingSpot spot{frame,
                     {roundedTo(point.x(), step), frame.col(1).dot(hit->corners[0]), roundedTo(point.z(), step)},
                     hit->node,
                     normal.y() < sameDirection};
    if (spot.isOnSlope) {
        spot.point.y() = std::round(spot.point.y() - normal.dot(spot.point - point) / normal.y());
    }
    return spot;
}

std::optional<Vec3> drawnPointAt(const ToolContext& context, const Pointer& pointer, const DrawingSpot& start) {
    if (const auto hit = context.picker.surface(pointer.ray(), withoutPreview(context.document))) {
        const float facing = hit->normal.dot(start.frame.col(1));
        if (facing > 0.3F && (start.isOnSlope || (hit->node == start.node && facing < sameDirection))) {
            return start.frame.transpose() * hit->point;
        }
    }
    const auto onPlane = positionOnPlane(pointer, start.inWorld(), start.frame.col(1));
    if (!onPlane) {
        return {};
    }
    return Vec3(start.frame.col(0).dot(*onPlane), start.point.y(), start.frame.col(2).dot(*onPlane));
}

SurfaceSurvey surveySurface(const ToolContext& context, const DrawingSpot& start, const Box3& base) {
    if (start.node == noNode) {
        return {};
    }
    SurfaceSurvey survey = surveyHeights(context.picker, start, base);
    const Vec3 from(base.center().x(), start.point.y() + survey.highest - 0.05F, base.center().z());
    if (const auto through = distanceThrough(context, {start.frame * from, -start.frame.col(1)})) {
        // The far side of an uneven wall is taken to be as uneven as the near one.
        survey.farSide = std::round((*through + 0.05F) * 100) / 100 - survey.lowest;
    }
    return survey;
}

void sketchSpot(Sketch& sketch, const DrawingSpot& spot) {
    const Vec3 at = spot.inWorld();
    for (const int axis : {0, 2}) {
        const Vec3 arm = spot.frame.col(axis) * 22 * sketch.camera().unitsPerPixel(at);
        sketch.line(at - arm, at + arm, toColour(hoverColour));
    }
    sketch.dot(at, toColour(hoverColour));
}

void sketchReadout(Sketch& sketch, const Pointer& pointer, const QString& text, const QColor& colour) {
    if (sketch.isActiveView() && !text.isEmpty()) {
        sketch.label(Vec2(pointer.pixel + Vec2(18, 18)), text, colour);
    }
}

} // namespace psy
