#include "core/mesh/terrain/sculpting.h"

#include "core/geometry/segment.h"
#include "core/mesh/deformer_field.h"

#include <cmath>

namespace psy {
namespace {

Vec2 levelOffset(const GroundDab& dab, const Vec3& from, const Vec3& to) {
    return {(to.x() - from.x()) * dab.scale.x(), (to.z() - from.z()) * dab.scale.z()};
}

/// A brush that would fit between the points is widened until it reaches one.
Dab widenedDab(const HeightField& field, const GroundDab& dab) {
    Dab widened = dab.dab;
    widened.radius =
        std::max(widened.radius, field.spacing().cwiseProduct(Vec2(dab.scale.x(), dab.scale.z())).norm() * 0.7F);
    return widened;
}

GridBox pointsAround(const HeightField& field, const GroundDab& dab, const Vec3& centre) {
    const Vec3 reach = dab.scale.cwiseInverse() * widenedDab(field, dab).radius;
    const auto pointAt = [&](const Vec3& position) {
        const Vec2 place = field.gridPlaceOf(position);
        return place.allFinite() ? field.clamped(place.cwiseMax(0).cwiseMin(HeightField::maxPoints).cast<int>())
                                 : GridPoint(0, 0);
    };
    return {pointAt(centre - reach), field.clamped(pointAt(centre + reach) + GridPoint::Ones())};
}

/// Calls `visit(point, weight)`.
void forEachUnder(const HeightField& field, const GroundDab& dab, const auto& visit) {
    const Dab widened = widenedDab(field, dab);
    forEachIn(pointsAround(field, dab, widened.centre), [&](const GridPoint& at) {
        if (const float weight = widened.weightAt(levelOffset(dab, widened.centre, field.positionOf(at)).norm());
            weight > 0) {
            visit(at, weight);
        }
    });
}

float riseOf(const GroundDab& dab) {
    return riseInRadii * dab.dab.radius * dab.dab.strength / dab.scale.y();
}

} // namespace

GroundDab::GroundDab(const Dab& inWorld, const Affine& world) : dab(inWorld), scale(world.linear().colwise().norm()) {
    dab.centre = world.inverse() * inWorld.centre;
}

void raiseGround(HeightField& field, const GroundDab& dab, float direction) {
    forEachUnder(field, dab, [&](const GridPoint& at, float weight) {
        field.setHeight(at, field[at].height + direction * weight * riseOf(dab));
    });
}

void smoothGround(HeightField& field, const GroundDab& dab) {
    const HeightField before = field;
    const auto meanAround = [&](const GridPoint& at, int stride) {
        double sum = 0;
        forEachIn({GridPoint(-1, -1), GridPoint(1, 1)},
                  [&](const GridPoint& step) { sum += before[before.clamped(at + stride * step)].height; });
        return sum / 9;
    };
    // A wide brush also looks further afield, or on a fine grid it would hardly seem to work.
    const auto stride =
        static_cast<int>(std::clamp(dab.dab.radius / dab.scale.x() / field.spacing().x() / 5, 1.0F, 64.0F));
    forEachUnder(before, dab, [&](const GridPoint& at, float weight) {
        const auto mean = static_cast<float>((meanAround(at, 1) + meanAround(at, stride)) / 2);
        field.setHeight(at, std::lerp(before[at].height, mean, weight * dab.dab.strength));
    });
}

void flattenGround(HeightField& field, const GroundDab& dab, float height) {
    forEachUnder(field, dab, [&](const GridPoint& at, float weight) {
        field.setHeight(at, std::lerp(field[at].height, height, weight * dab.dab.strength));
    });
}

void roughenGround(HeightField& field, const GroundDab& dab) {
    forEachUnder(field, dab, [&](const GridPoint& at, float weight) {
        const Vec2 place = levelOffset(dab, Vec3::Zero(), field.positionOf(at)) * 2 / dab.dab.radius;
        const Eigen::Vector3d point(place.x(), place.y(), 0);
        const auto bump = static_cast<float>(0.4 * bumpAt(point, 0).x() + 0.15 * bumpAt(2.3 * point, 1).x());
        field.setHeight(at, field[at].height + bump * weight * riseOf(dab));
    });
}

void rampGround(HeightField& field, const Vec3& from, const GroundDab& to) {
    const Dab end = widenedDab(field, to);
    const Vec2 way = levelOffset(to, from, end.centre);
    if (way.isZero(0)) {
        return;
    }
    forEachIn(pointsAround(field, to, from).merged(pointsAround(field, to, end.centre)), [&](const GridPoint& at) {
        const Vec2 offset = levelOffset(to, from, field.positionOf(at));
        const float share = shareAlongSegment(offset, way);
        if (const float weight = end.weightAt((offset - share * way).norm()); weight > 0) {
            field.setHeight(at, std::lerp(field[at].height, std::lerp(from.y(), end.centre.y(), share), weight));
        }
    });
}

void setHoles(HeightField& field, const GroundDab& dab, bool isHole) {
    const Vec3 halfCell(field.spacing().x() / 2, 0, field.spacing().y() / 2);
    forEachIn(pointsAround(field, dab, dab.dab.centre), [&](const GridPoint& at) {
        const Vec3 middle = field.positionOf(at) + halfCell;
        const Vec3 apart = (middle - dab.dab.centre).cwiseAbs();
        if (levelOffset(dab, dab.dab.centre, middle).norm() < dab.dab.radius ||
            (apart.x() <= halfCell.x() && apart.z() <= halfCell.z())) {
            GroundPoint point = field[at];
            point.isHole = isHole;
            field.set(at, point);
        }
    });
}

void paintLayer(HeightField& field, const HeightField& start, const GroundDab& dab, int layer) {
    forEachUnder(field, dab, [&](const GridPoint& at, float weight) {
        GroundPoint point = field[at];
        // It covers the layers below it, which stay as they are, and those above it make way.
        for (int cover = std::max(layer - 1, 0); cover < std::ssize(point.covers); ++cover) {
            point.covers[cover] =
                dab.dab.painted(point.covers[cover], start[at].covers[cover], cover == layer - 1 ? 255 : 0, weight);
        }
        field.set(at, point);
    });
}

void paintGroundColour(HeightField& field, const HeightField& start, const GroundDab& dab,
                       const std::function<plb::Bgra(plb::Bgra)>& target) {
    forEachUnder(field, dab, [&](const GridPoint& at, float weight) {
        GroundPoint point = field[at];
        point.colour = dab.dab.painted(point.colour, start[at].colour, target(start[at].colour), weight);
        field.set(at, point);
    });
}

void setRelief(HeightField& field, float relief) {
    const std::array range = field.heightRange(field.allPoints());
    if (const float factor = std::max(relief, 1.0F) / (range[1] - range[0]); std::isfinite(factor)) {
        forEachIn(field.allPoints(),
                  [&](const GridPoint& at) { field.setHeight(at, range[0] + (field[at].height - range[0]) * factor); });
    }
}

} // namespace psy
