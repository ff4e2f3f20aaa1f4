#include "core/author/world_textures.h"

#include "core/author/shape_record.h"
#include "core/geometry/fragments.h"
#include "core/level/component_type.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/mesh/matching.h"

#include <algorithm>

namespace psy {

PSY_COMPONENT(TextureLock);

namespace {

/// The way from which each face is laid, in the world. It is zero for a face with no area.
std::vector<Vec3> layingDirections(const PolyMesh& mesh, const Affine& world, bool isShape) {
    const Mat3 turn = world.linear().inverse().transpose();
    std::vector<Vec3> normals;
    normals.reserve(mesh.faceCount());
    for (const Face& face : *mesh.faces) {
        normals.push_back((turn * mesh.normalOf(face)).normalized());
    }
    if (isShape) {
        return normals;
    }
    std::vector<EdgeId> edges;
    std::vector<u32> owners;
    for (u32 index = 0; index < mesh.faceCount(); ++index) {
        for (u32 corner = 0; corner < mesh[index].cornerCount; ++corner) {
            edges.push_back(mesh.edge(mesh[index], corner));
            owners.push_back(index);
        }
    }
    std::vector<Vec3> directions = normals;
    const std::vector<u32> opposites = oppositeEdges(edges);
    for (std::size_t at = 0; at < edges.size(); ++at) {
        const Vec3& normal = normals[owners[at]];
        const float cosine = opposites[at] == plb::noIndex ? 0 : normal.dot(normals[owners[opposites[at]]]);
        if (cosine > 0.9F && cosine < 0.99999F) {
            int axis = 0;
            normal.cwiseAbs().maxCoeff(&axis);
            directions[owners[at]] = Vec3::Unit(axis) * std::copysign(1.0F, normal[axis]);
        }
    }
    return directions;
}

/// In the mesh's space. It has lost the whole repeats that lie between the world's origin and `centre`, so that faces
/// which look different ways can share a fragment however far out they are.
TextureFrame frameInWorld(const Vec3& direction, const Affine& world, const Vec3& centre, const Vec2& tiling) {
    const TextureFrame laid = worldFrame(direction);
    TextureFrame frame = laid.after(world);
    const Eigen::Vector3d origin = world.translation().cast<double>();
    const Eigen::Array2d offset(laid.u.cast<double>().dot(origin), laid.v.cast<double>().dot(origin));
    const Eigen::Array2d repeats = tiling.cast<double>();
    const Eigen::Array2d atCentre = offset + frame.change(centre).cast<double>().array();
    frame.offset = (offset - (atCentre * repeats).round() / repeats).cast<float>();
    return frame;
}

bool looksTheSame(const TextureFrame& a, const TextureFrame& b, const Box3& bounds, const Vec2& tiling) {
    const Eigen::Array2f shift = (a.uvAt(bounds.center()) - b.uvAt(bounds.center())).cwiseProduct(tiling);
    const float drift = ((a.u - b.u).norm() + (a.v - b.v).norm()) * bounds.diagonal().norm();
    return a.laying == b.laying &&
           (shift - shift.round()).abs().maxCoeff() + drift * tiling.cwiseAbs().maxCoeff() < 2e-4F;
}

bool saysUnlocked(const Node& node) {
    return node.mesh() && !node.components.get<TextureLock>().isOn;
}

/// The unlocked meshes that are new, have changed, or lie somewhere else, each with its place in the world.
std::vector<std::pair<NodeId, Affine>> meshesToLay(const Level& before, const Level& level) {
    std::map<NodeId, Affine> found;
    NodeIds moved;
    for (const NodeId id : level.changedSince(before)) {
        const Node *was = before.find(id), *now = level.find(id);
        if (!now) {
            continue;
        }
        if (!was || was->parent != now->parent || localTransform(*was).matrix() != localTransform(*now).matrix()) {
            moved.push_back(id);
        } else if (saysUnlocked(*now) && (!saysUnlocked(*was) || was->mesh()->fragments != now->mesh()->fragments ||
                                          was->components.find<MeshSource>() != now->components.find<MeshSource>())) {
            found.emplace(id, worldTransform(level, id));
        }
    }
    const auto take = [&](const Node& node, const Affine& world) {
        if (saysUnlocked(node)) {
            found.emplace(node.id, world);
        }
    };
    for (const NodeId top : topmost(level, moved)) {
        forEachPlaced(level, take, top);
    }
    std::erase_if(found, [&](const auto& each) { return movesInGame(level, each.first); });
    return {found.begin(), found.end()};
}

std::optional<Node> laidInWorld(const Node& node, const Affine& world) {
    if (!currentSource(node)) {
        return {};
    }
    MeshDraft draft(node);
    const auto* shape = node.components.find<Shape>();
    if (!layInWorld(draft, plainlyFramed(draft.mesh()), world, shape != nullptr)) {
        return {};
    }
    Node laid = node;
    draft.store(laid);
    recordShape(laid, shape ? std::optional(*shape) : std::nullopt);
    return laid;
}

void keepTexturesInWorld(const Level& before, Level& level) {
    // What is settled as a new level, such as a model for the game, has not been edited.
    if (before.lineage != level.lineage) {
        return;
    }
    const auto meshes = meshesToLay(before, level);
    std::vector<std::optional<Node>> laid(meshes.size());
    parallelFor(laid.size(),
                [&](std::size_t at) { laid[at] = laidInWorld(level[meshes[at].first], meshes[at].second); });
    for (std::size_t at = 0; at < laid.size(); ++at) {
        if (laid[at]) {
            level.edit(meshes[at].first) = std::move(*laid[at]);
        }
    }
}

const bool registeredTextureFitting = registerFitting(keepTexturesInWorld);

} // namespace

bool movesInGame(const Level& level, NodeId id) {
    for (; id != noNode; id = level[id].parent) {
        if (std::ranges::count(level[id].components.actedOn(id), id) > 0) {
            return true;
        }
    }
    return false;
}

FaceIndices plainlyFramed(const PolyMesh& mesh) {
    FaceIndices faces;
    for (u32 index = 0; index < mesh.faceCount(); ++index) {
        if (mesh[index].frame && !mesh[index].frame->isByHand()) {
            faces.push_back(index);
        }
    }
    return faces;
}

void unlockNewMesh(Level& level, NodeId mesh, MeshDraft& draft) {
    layInWorld(draft, plainlyFramed(draft.mesh()), worldTransform(level, mesh), true);
    level.edit(mesh).components.set(TextureLock{false});
}

bool layInWorld(MeshDraft& draft, const FaceIndices& faces, const Affine& world, bool isShape) {
    if (faces.empty() || !world.matrix().allFinite()) {
        return false;
    }
    PolyMesh& mesh = draft.mesh();
    const std::vector<Vec3> directions = layingDirections(mesh, world, isShape);
    const Box3 bounds = boundsOf(*mesh.positions);
    std::vector<std::pair<u32, TextureFrame>> laid;
    bool isChanged = false;
    for (const u32 index : faces) {
        if (directions[index].squaredNorm() > 0.5F) {
            const Vec2& tiling = draft.slots[mesh[index].slot].mapping.tiling;
            const TextureFrame frame = frameInWorld(directions[index], world, bounds.center(), tiling);
            isChanged = isChanged || !mesh[index].frame || !looksTheSame(*mesh[index].frame, frame, bounds, tiling);
            laid.emplace_back(index, frame);
        }
    }
    // All or none, so that faces in one plane never differ by whole repeats, which would show once they are turned.
    for (const auto& [index, frame] : laid) {
        if (isChanged && mesh[index].frame != frame) {
            mesh.faces.edit()[index].frame = frame;
            MeshDraft::Slot& slot = draft.slots[mesh[index].slot];
            slot.hasNewFaces = slot.hasNewUvs = true;
        }
    }
    return isChanged;
}

} // namespace psy
