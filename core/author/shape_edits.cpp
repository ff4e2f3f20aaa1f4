#include "core/author/shape_edits.h"

#include "core/author/cutter.h"
#include "core/author/mesh_draft.h"
#include "core/author/place_edits.h"
#include "core/author/shape_points.h"
#include "core/author/world_textures.h"
#include "core/base/error.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/level/structure_edits.h"
#include "core/mesh/kept_colours.h"
#include "core/mesh/reshaping.h"

namespace psy {
namespace {

/// Gives the wedges of a shape all that the fragment which they are packed like needs.
void completeWedges(Geometry& wedges, const plb::Fragment& model) {
    if (!wedges.uvSets.empty()) {
        wedges.uvSets.resize(std::max(model.uvSets, 1U), std::vector(wedges.uvSets[0]));
    }
    if (model.material.has(plb::material_flag::vertexColours)) {
        wedges.colours.resize(wedges.positions.size(), neutralColour);
    }
}

void storeShape(Level& level, NodeId id, MeshDraft& draft, const Shape& shape, bool isSolid) {
    for (u32 index = 0; index < draft.slots.size(); ++index) {
        MeshDraft::Slot& slot = draft.slots[index];
        slot.hasNewFaces = slot.hasNewUvs = true;
        completeWedges(draft.mesh().wedges[index].edit(), slot.model());
    }
    draft.forgetCollision();
    if (isSolid) {
        draft.deriveCollision(level, id);
    }
    draft.store(level.edit(id));
    recordShape(level.edit(id), shape);
}

QString meshNameOf(const Shape& shape) {
    static constexpr std::array profiles{"tunnel", "road", "pipe"};
    return shape.kind == ShapeKind::Sweep ? profiles[static_cast<int>(shape.path.profile)] : shapeName(shape.kind);
}

Shape acceptedShape(const Shape& shape) {
    if (const QString problem = shapeProblem(shape); !problem.isEmpty()) {
        throw Error(problem);
    }
    return validShape(shape);
}

/// A hollow shape that becomes a cutter is meant to cut the space that it encloses, and not a thin shell.
void openNewCutters(const Level& before, Level& level) {
    for (const NodeId id : level.changedSince(before)) {
        const Node *was = before.find(id), *node = level.find(id);
        if (!was || !node || was->components.has<Cutter>() == node->components.has<Cutter>()) {
            continue;
        }
        const bool cuts = node->components.has<Cutter>();
        if (auto shape = shapeOf(*node); shape && shape->isOpenSpace != cuts) {
            const ShapeKind kind = shape->kind;
            shape->isOpenSpace = cuts;
            if ((!cuts || kind == ShapeKind::Arch || kind == ShapeKind::Room || kind == ShapeKind::Sweep) &&
                shapeProblem(*shape).isEmpty()) {
                setShape(level, id, *shape);
            }
        }
    }
}

const bool registeredOpenCutterFitting = registerFitting(openNewCutters);

} // namespace

NodeId addShape(Level& level, NodeId near, Shape shape, const plb::Material& material, const Affine& frame) {
    shape = acceptedShape(shape);
    const Vec3 origin(shape.box().center().x(), shape.min.y(), shape.box().center().z());
    shape.min -= origin;
    shape.max -= origin;
    for (Vec3& point : shape.path.points) {
        point -= origin;
    }
    shape = acceptedShape(shape);
    // Whole repeats are left out, since stored UVs lose precision as they grow.
    shape.textureOrigin = origin.unaryExpr([](float value) { return std::fmod(value, 4 * unitsPerRepeat); });

    plb::MeshBody mesh;
    mesh.name = freeName(level, meshNameOf(shape));
    const NodeId id = addNode(level, domainOf(level, near), mesh, frame * Eigen::Translation3f(origin));
    MeshDraft draft(level[id]);
    draft.mesh() = shapeMesh(shape);
    draft.slots.push_back({{plb::Fragment{.material = material}}});
    unlockNewMesh(level, id, draft);
    storeShape(level, id, draft, shape, true);
    level.edit(id).extent = shape.box(); // A preview is drawn without being settled.
    return id;
}

void setShape(Level& level, NodeId id, const Shape& shape) {
    const Shape old = shapeOf(level[id]).value();
    const Shape valid = acceptedShape(shape);
    const Vec3 scale = worldTransform(level, id).linear().colwise().norm().cwiseMax(1e-6F);
    MeshDraft draft(level[id]);
    const CollisionSoup collision = draft.collision(level, id);
    const PolyMesh before = draft.mesh();
    draft.mesh() = reshaped(before, collision, old, valid, scale);
    keepColours(before, draft.mesh());
    storeShape(level, id, draft, valid, !collision.faces.empty());
}

bool resizeShape(Level& level, NodeId id, const Box3& newLocalBox) {
    const auto shape = shapeOf(level[id]);
    if (shape) {
        setShape(level, id, fittedToBox(*shape, newLocalBox));
    }
    return shape.has_value();
}

} // namespace psy
