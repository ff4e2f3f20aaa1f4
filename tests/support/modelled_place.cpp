#include "tests/support/modelled_place.h"

#include "core/author/cutting/cutters.h"
#include "core/author/editing/element_edits.h"
#include "core/author/mesh_draft.h"
#include "core/author/mesh_faces.h"
#include "core/author/painting/scatter.h"
#include "core/author/painting/vertex_paint.h"
#include "core/author/shape_edits.h"
#include "core/author/terrain/editing/terrain_edits.h"
#include "core/level/settle.h"
#include "core/mesh/terrain/sculpting.h"
#include "core/project/new_level.h"

namespace psy::test {

Level modelledPlace() {
    Level level = newLevel();
    const plb::Material material = checkMaterial(level);
    const auto edit = [&](const std::function<void()>& change) {
        const Level before = level;
        change();
        settle(before, level);
    };
    const auto add = [&](const Shape& shape, const Vec3& place) {
        return addShape(level, rootNode, shape, material, composeTransform(place, {0, 0.4F, 0}, Vec3::Ones()));
    };

    edit([&] {
        HeightField ground({41, 41}, {2000, 2000});
        const Dab hill{.radius = 800, .falloff = 1};
        for (int dab = 0; dab < 12; ++dab) {
            raiseGround(ground, hill);
        }
        roughenGround(ground, hill);
        paintLayer(ground, HeightField(ground), hill, 1);
        addTerrain(level, rootNode, {0, 0, -2200}, ground, {material, material, material});
        Shape bore{.kind = ShapeKind::Sweep, .isOpenSpace = true};
        bore.path.points = {{-900, 30, 0}, {0, 30, 150}, {900, 30, 0}};
        makeCutter(level, add(bore, {0, 0, -2200}));
    });
    edit([&] {
        const NodeId wall = add({.min = {-400, 0, -20}, .max = {400, 300, 20}}, Vec3::Zero());
        makeCutter(level, add({.kind = ShapeKind::Arch, .isOpenSpace = true}, Vec3::Zero()), wall);
    });
    NodeId rock = noNode;
    edit([&] {
        rock = add({.kind = ShapeKind::Sphere, .sides = 8}, {600, 0, 500});
        MeshDraft draft(level[rock]);
        draft.deformers = {{Deformer::Kind::Twist, 40}, {Deformer::Kind::Roughen, 10}};
        draft.store(level.edit(rock));
    });
    edit([&] {
        const NodeId block = add({}, {-600, 0, 500});
        const MeshSelection edges = selectAll(topologyOf(MeshFaces(level[block])), ElementType::Edge);
        editElements(level, {block, edges}, mesh_op::Bevel{30, 3});
        PaintStroke(level, block, {.colour = Vec3(0.9F, 0.5F, 0.2F)})
            .apply(level, std::array{Dab{.centre = {-600, 200, 500}, .radius = 200, .falloff = 1}});
    });
    edit([&] {
        ScatterStroke(level, {rock}, {})
            .add(level, std::array{Dab{.centre = {0, 0, 1500}, .radius = 400}}, [](const Vec3& point, const Dab& dab) {
                return GroundSpot{point, dab.normal};
            });
    });
    return level;
}

} // namespace psy::test
