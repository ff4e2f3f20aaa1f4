#include "editor/features/views/first_section.h"

#include "core/octree/coverage.h"

#include <cmath>

namespace psy {
namespace {

/// Of a room, and where none is found.
constexpr float leastHeadroom = 120, usualStorey = 300;

/// What the designer means, and the places at which to look for its ceilings.
struct Subject {
    Box3 bounds;
    std::vector<Vec3> columns;
};

Subject subjectOf(const Picker& picker, const Camera& camera, const Box3& selected) {
    const auto within = [](const Box3& bounds) {
        Subject subject{bounds, {bounds.center()}};
        for (const Vec3& share : {Vec3(1, 0, 1), Vec3(-1, 0, -1), Vec3(1, 0, -1), Vec3(-1, 0, 1)}) {
            subject.columns.emplace_back(bounds.center() + bounds.sizes().cwiseProduct(share) / 4);
        }
        return subject;
    };
    if (!selected.isEmpty()) {
        return within(selected);
    }
    const auto hit = picker.surface(camera.ray(camera.size / 2));
    if (!hit) {
        const Box3 playable = picker.scene().playableBounds();
        return within(playable.isEmpty() ? Box3(camera.pivot) : playable);
    }
    // A wall may be seen from inside or from outside.
    const Vec3 outwards(hit->normal.x(), 0, hit->normal.z());
    return {Box3(hit->point),
            {hit->point + 30 * outwards, hit->point - 120 * outwards, picker.scene()[hit->node].bounds.center()}};
}

/// The heights of the faces that look down on a floor with room to stand, in rising order.
std::vector<float> ceilingsAt(const Picker& picker, Vec3 column) {
    constexpr int mostFaces = 64;
    // So that no ray runs along a wall.
    column += Vec3(0.37F, 0, 0.23F);
    column.y() = picker.scene().reach().min().y() - 1;
    std::vector<float> ceilings;
    for (int face = 0; face < mostFaces; ++face) {
        const auto above = picker.surface({column, Vec3::UnitY()}, {.ignoresSection = true});
        if (!above) {
            break;
        }
        const float height = above->point.y();
        column.y() = height - 0.5F;
        const auto below = picker.surface({column, -Vec3::UnitY()}, {.backs = true, .ignoresSection = true});
        // With nothing below, the grid is the floor.
        if (below ? frontNormal(below->corners).y() > 0 && below->distance > leastHeadroom : height > leastHeadroom) {
            ceilings.push_back(height);
        }
        column.y() = height + 0.5F;
    }
    return ceilings;
}

float justUnder(float ceiling) {
    return std::round(ceiling - 10);
}

} // namespace

float firstCutHeight(const Picker& picker, const Camera& camera, const Box3& selected) {
    constexpr float thickestRoof = 400, tallestRoom = 2000;
    const auto [bounds, columns] = subjectOf(picker, camera, selected);
    const float top = bounds.max().y();
    for (const Vec3& column : columns) {
        const std::vector<float> ceilings = ceilingsAt(picker, column);
        const auto above = std::ranges::upper_bound(ceilings, top + 1);
        const std::optional<float> lower = above == ceilings.begin() ? std::nullopt : std::optional(*(above - 1));
        // Its own ceiling, then that of the room it is in, and then that of the room whose roof it is.
        if (lower && *lower > bounds.min().y() + 1) {
            return justUnder(*lower);
        }
        if (above != ceilings.end() && *above < top + tallestRoom) {
            return justUnder(*above);
        }
        if (lower && *lower > bounds.min().y() - thickestRoof) {
            return justUnder(*lower);
        }
    }
    return justUnder(bounds.sizes().y() > leastHeadroom ? top : top + usualStorey);
}

float nextCutHeight(const Picker& picker, const Camera& camera, const Box3& selected, float height, bool upwards) {
    std::vector<Vec3> columns = subjectOf(picker, camera, selected).columns;
    std::ranges::copy(subjectOf(picker, camera, {}).columns, std::back_inserter(columns));
    for (const Vec3& column : columns) {
        std::vector<float> ceilings = ceilingsAt(picker, column);
        std::erase_if(ceilings,
                      [&](float ceiling) { return (justUnder(ceiling) - height) * (upwards ? 1.0F : -1.0F) < 1; });
        if (!ceilings.empty()) {
            return justUnder(upwards ? ceilings.front() : ceilings.back());
        }
    }
    return height + (upwards ? usualStorey : -usualStorey);
}

Box3 firstSectionBox(const Picker& picker, const Camera& camera, const Box3& selected) {
    constexpr float margin = 20;
    Box3 bounds = selected;
    if (bounds.isEmpty()) {
        const auto hit = picker.surface(camera.ray(camera.size / 2));
        bounds = hit ? picker.scene()[hit->node].bounds : picker.scene().playableBounds();
    }
    if (bounds.isEmpty()) {
        bounds = Box3(camera.pivot);
    }
    bounds = grownBox(bounds, bounds.sizes().isZero() ? usualStorey : margin);
    return {Vec3(bounds.min().array().floor()), Vec3(bounds.max().array().ceil())};
}

} // namespace psy
