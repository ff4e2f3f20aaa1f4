#include "editor/features/cutscenes/scene_figures.h"

#include "editor/features/cutscenes/shot_view.h"

namespace psy {
namespace {

BlockFigure figureOfBlock(const Staging& staging, const Track& track, const Block& block, bool isSelected) {
    BlockFigure figure{block, isSelected};
    for (int key = 0; key < std::ssize(block.keys); ++key) {
        figure.keys.push_back(keyInWorld(staging, block, key));
    }
    if (block.kind == BlockKind::Turn) {
        figure.keys.front().position = staging.actorAt(track.actor, block.end()).position;
    }
    if (takesKeys(block) && block.kind != BlockKind::FixedShot) {
        const int wanted = block.kind == BlockKind::Orbit ? static_cast<int>(std::abs(block.degrees) / 6)
                                                          : 16 * static_cast<int>(block.keys.size());
        const int steps = std::clamp(wanted, 16, isSelected ? 600 : 120);
        const double first = block.shareAt(block.start);
        const double last = block.shareAt(block.end());
        for (int step = 0; step <= steps; ++step) {
            figure.path.push_back(staging.along(block, std::lerp(first, last, 1.0 * step / steps)).position);
        }
    }
    return figure;
}

} // namespace

std::vector<BlockFigure> blockFigures(OpenCutscene& open) {
    constexpr std::size_t mostFigures = 16;
    struct Candidate {
        bool isOther;
        double secondsAway;
        const Track* track;
        const Block* block;
    };
    const BlockIds selected = open.selectedParts().blocksConcerned();
    std::vector<Candidate> candidates;
    for (const Track& track : open.scene().tracks) {
        for (const Block& block : track.blocks) {
            const bool isOther = !std::ranges::binary_search(selected, block.id);
            if (!block.keys.empty() && (!isOther || (track.isOn && block.kind != BlockKind::Turn))) {
                const double away = std::max({block.start - open.seconds(), open.seconds() - block.end(), 0.0});
                candidates.push_back({isOther, away, &track, &block});
            }
        }
    }
    const auto last = candidates.begin() + static_cast<std::ptrdiff_t>(std::min(candidates.size(), mostFigures));
    std::ranges::partial_sort(candidates, last, {}, [](const Candidate& each) {
        return std::tuple(each.isOther, each.secondsAway, each.block->id);
    });
    std::vector<BlockFigure> figures;
    for (const Candidate& each : std::span(candidates.begin(), last)) {
        figures.push_back(figureOfBlock(open.staging(), *each.track, *each.block, !each.isOther));
    }
    return figures;
}

bool isAtTheEye(const Camera& camera, const Vec3& point) {
    constexpr float nearest = 40;
    return camera.perspective > 0 && (point - camera.eye()).norm() < nearest;
}

std::vector<std::vector<Vec2>> projectPath(const Camera& camera, std::span<const Vec3> path) {
    std::vector<std::vector<Vec2>> runs;
    bool goesOn = false;
    for (std::size_t at = 1; at < path.size(); ++at) {
        const bool isClear = !isAtTheEye(camera, path[at - 1]) && !isAtTheEye(camera, path[at]);
        const auto ends = isClear ? camera.projectSegment(path[at - 1], path[at]) : std::nullopt;
        if (ends && !(goesOn && (runs.back().back() - ends->front()).isZero(0.5F))) {
            runs.push_back({ends->front()});
        }
        if (ends) {
            runs.back().push_back(ends->back());
        }
        goesOn = ends.has_value();
    }
    return runs;
}

FrustumFigure::FrustumFigure(const Camera& view, const Stance& camera, float lengthPixels) : apex(camera.position) {
    const Mat3 axes = camera.pose().linear();
    const float tangent = std::tan(toRadians(camera.fieldOfView) / 2);
    const float depth = lengthPixels * view.unitsPerPixel(apex) / std::hypot(1.0F, tangent * shotAspect);
    centre = apex - axes.col(2) * depth;
    up = axes.col(1) * depth * tangent;
    right = axes.col(0) * depth * tangent * shotAspect;
}

void FrustumFigure::sketch(Sketch& sketch, const QColor& colour, const QColor& fill) const {
    if (isAtTheEye(sketch.camera(), apex) || !sketch.camera().project(apex)) {
        return;
    }
    const std::array<Vec3, 4> corners{centre + right + up, centre - right + up, centre - right - up,
                                      centre + right - up};
    sketch.polygon(corners, fill, colour);
    for (const Vec3& corner : corners) {
        sketch.line(apex, corner, colour, 1.2F);
    }
    sketch.polygon(std::array<Vec3, 3>{centre + up - right / 3, centre + up + right / 3, crest()},
                   withAlpha(colour, 120));
}

} // namespace psy
