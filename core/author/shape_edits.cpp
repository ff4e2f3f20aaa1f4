#include "core/author/shape_edits.h"

#include "core/author/mesh_draft.h"
#include "core/author/place_edits.h"
#include "core/author/world_textures.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "core/mesh/reshaping.h"

namespace psy {
namespace {

/// Gives the wedges of a shape all that the fragment which they are packed like needs.
void completeWedges(Geometry& wedges, const plb::Fragment& model) {
    if (!wedges.uvSets.empty()) {
        wedges.uvSets.resize(std::max(model.uvSets, 1U), std::vector(wedges.uvSets[0]));
    }
    if (model.material.has(plb::material_flag::vertexColours)) {
        wedges.colours.assign(wedges.positions.size(), neutralColour);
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

} // namespace

NodeId addShape(Level& level, NodeId near, Shape shape, const plb::Material& material, const Affine& frame) {
    shape = validShape(shape);
    const Vec3 origin(shape.box().center().x(), shape.min.y(), shape.box().center().z());
    shape.min -= origin;
    shape.max -= origin;
    // Whole repeats are left out, since stored UVs lose precision as they grow.
    shape.textureOrigin = origin.unaryExpr([](float value) { return std::fmod(value, 4 * unitsPerRepeat); });

    plb::MeshBody mesh;
    mesh.name = freeName(level, shapeName(shape.kind));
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
    const Shape valid = validShape(shape);
    const Vec3 scale = worldTransform(level, id).linear().colwise().norm().cwiseMax(1e-6F);
    MeshDraft draft(level[id]);
    const CollisionSoup collision = draft.collision(level, id);
    draft.mesh() = reshaped(draft.mesh(), collision, old, valid, scale);
    storeShape(level, id, draft, valid, !collision.faces.empty());
}

bool resizeShape(Level& level, NodeId id, const Box3& newLocalBox) {
    auto shape = shapeOf(level[id]);
    if (shape) {
        shape->min = newLocalBox.min();
        shape->max = newLocalBox.max();
        setShape(level, id, *shape);
    }
    return shape.has_value();
}

} // namespace psy
