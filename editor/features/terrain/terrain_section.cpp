#include "editor/features/terrain/terrain_section.h"

#include "core/author/terrain/editing/terrain_edits.h"
#include "core/base/tr.h"
#include "core/mesh/terrain/sculpting.h"
#include "editor/shell/inspector.h"

namespace psy {
namespace {

PropertyForm::Number groundNumber(const std::function<float(const HeightField&)>& get,
                                  const std::function<void(HeightField&, float)>& set) {
    const auto setEach = [set](Edit& edit, const NodeIds& ids, const std::function<float(NodeId)>& valueFor) {
        for (const NodeId id : ids) {
            HeightField ground = terrainIn(edit.level, id).ground;
            set(ground, valueFor(id));
            setGround(edit.level, id, ground, edit.progress);
        }
    };
    return {[get](const Level&, const Node& node) {
                const Terrain* terrain = terrainOf(node);
                return terrain ? std::optional(get(terrain->ground)) : std::nullopt;
            },
            setEach};
}

PropertyForm::Number groundSize(int axis) {
    return groundNumber([=](const HeightField& ground) { return ground.size()[axis]; },
                        [=](HeightField& ground, float length) {
                            Vec2 size = ground.size();
                            size[axis] = length;
                            ground.setSize(size);
                        });
}

PropertyForm::Number groundPoints(int axis) {
    return groundNumber([=](const HeightField& ground) { return static_cast<float>(ground.points()[axis]); },
                        [=](HeightField& ground, float count) {
                            GridPoint points = ground.points();
                            points[axis] = qRound(std::clamp<float>(count, 0, HeightField::maxPoints));
                            ground = ground.resampled(points);
                        });
}

float reliefOf(const HeightField& ground) {
    const auto [low, high] = ground.heightRange(ground.allPoints());
    return high - low;
}

} // namespace

void installTerrainSection(Workspace& workspace) {
    PropertyForm& form = workspace.inspector().addSection(Tr::tr("Terrain"), 20);
    form.addNumbers(Tr::tr("Extent"), {groundSize(0), groundNumber(reliefOf, setRelief), groundSize(1)}, 10);
    form.addNumbers(Tr::tr("Points"), {groundPoints(0), groundPoints(1)}, 0.5);
    form.addChoice(
        Tr::tr("Sides of cuts"), {Tr::tr("First texture"), Tr::tr("Second texture"), Tr::tr("Third texture")},
        [](const Level&, const Node& node) {
            const Terrain* terrain = terrainOf(node);
            return terrain ? std::optional(static_cast<int>(terrain->sideLayer)) : std::nullopt;
        },
        [](Level& level, NodeId id, int layer) {
            Terrain terrain = terrainIn(level, id);
            terrain.sideLayer = layer;
            level.edit(id).components.set(std::move(terrain));
        });
}

} // namespace psy
