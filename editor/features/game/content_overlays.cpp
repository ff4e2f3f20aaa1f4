#include "editor/features/game/content_overlays.h"

#include "core/animation/rig.h"
#include "core/level/queries.h"
#include "render/mesh_pose.h"

namespace psy {
namespace {

OverlayMesh meshOfShownNodes(const PlacedScene& scene, auto&& add) {
    OverlayMesh mesh;
    for (const Placed& placed : scene.nodes()) {
        if (placed.shown) {
            add(mesh, placed);
        }
    }
    return mesh;
}

void placeJoints(const Placed& placed, const Affine& above, const MeshPose* pose, std::vector<PlacedJoint>& joints) {
    if (!placed.shown || !placed.node->mesh() || placed.node->mesh()->skeletons.empty()) {
        return;
    }
    const Rig rig(placed.node->mesh()->skeletons);
    const std::vector<Affine> bound = rig.worlds(rig.bindPose());
    const Affine world = above * placed.world;
    const std::size_t first = joints.size();
    for (std::size_t index = 0; index < bound.size(); ++index) {
        const Rig::Joint& joint = rig.joints()[index];
        const Vec3 resting = bound[index].translation();
        const Vec3 position = world * (pose ? Vec3(pose->skinOf(joint.id) * resting) : resting);
        joints.push_back({joint.name, position, joint.parent < 0 ? position : joints[first + joint.parent].position});
    }
}

/// A navigation polygon has the shape of its collision polygon.
std::optional<Triangle> navigationTriangle(const PlacedScene& scene, const NodeIds& meshes,
                                           const plb::NavPolygon& polygon) {
    if (polygon.collisionMesh() >= meshes.size()) {
        return {};
    }
    const Placed& placed = scene[meshes[polygon.collisionMesh()]];
    const plb::Collision& collision = *placed.node->collision();
    if (!placed.shown || polygon.collisionPolygon() >= collision.polygons.size() ||
        !collision.hasValidIndices(collision.polygons[polygon.collisionPolygon()])) {
        return {};
    }
    Triangle corners = collision.triangle(collision.polygons[polygon.collisionPolygon()]);
    for (Vec3& corner : corners) {
        corner = placed.world * corner;
    }
    return corners;
}

Vec3 polygonMiddle(const Triangle& corners) {
    return (corners[0] + corners[1] + corners[2]) / 3;
}

} // namespace

OverlayMesh domainBoundsMesh(const PlacedScene& scene) {
    return meshOfShownNodes(scene, [](OverlayMesh& mesh, const Placed& placed) {
        if (const auto* domain = placed.node->as<plb::DomainBody>()) {
            mesh.addBoxEdges(domain->bounds, {240, 240, 250, 255});
        }
    });
}

OverlayMesh meshBoundsMesh(const PlacedScene& scene) {
    return meshOfShownNodes(scene, [](OverlayMesh& mesh, const Placed& placed) {
        if (placed.node->mesh()) {
            mesh.addBoxEdges(placed.node->mesh()->bounds, {110, 190, 255, 255}, placed.world);
        }
    });
}

OverlayMesh fragmentBoundsMesh(const PlacedScene& scene) {
    return meshOfShownNodes(scene, [](OverlayMesh& mesh, const Placed& placed) {
        if (placed.node->mesh()) {
            for (const auto& fragment : placed.node->mesh()->fragments) {
                mesh.addBoxEdges(fragment->bounds, {255, 130, 200, 255}, placed.world);
            }
        }
    });
}

std::vector<PlacedJoint> placedJoints(const DrawSource& source, NodeId id) {
    std::vector<PlacedJoint> joints;
    const Placed& placed = source.scene()[id];
    placeJoints(placed, Affine::Identity(), source.poseOf(id), joints);
    if (const PlacedScene* model = source.modelOf(id)) {
        const MeshPoses poses = source.poses().models.value(id);
        for (const Placed& part : model->nodes()) {
            placeJoints(part, placed.world, part.node ? poses.value(part.node->id).get() : nullptr, joints);
        }
    }
    return joints;
}

OverlayMesh skeletonMesh(const DrawSource& source) {
    constexpr Rgba boneColour{255, 240, 200, 255};
    return meshOfShownNodes(source.scene(), [&](OverlayMesh& mesh, const Placed& placed) {
        for (const PlacedJoint& joint : placedJoints(source, placed.node->id)) {
            mesh.addPoint(joint.position, boneColour);
            mesh.addLine(joint.parentPosition, joint.position, boneColour);
        }
    });
}

OverlayMesh navigationMesh(const PlacedScene& scene) {
    constexpr std::array<Rgba, 3> colours{{{40, 170, 255, 110}, {255, 120, 220, 110}, {255, 200, 60, 110}}};
    const std::vector<plb::NavMesh>& navigation = *scene.level().scene.navigation;
    const NodeIds meshes = navigation.empty() ? NodeIds() : collisionMeshes(scene.level());
    OverlayMesh mesh;
    for (std::size_t number = 0; number < navigation.size(); ++number) {
        const std::vector<plb::NavPolygon>& polygons = navigation[number].polygons;
        const Rgba fill = colours[number % colours.size()];
        for (const plb::NavPolygon& polygon : polygons) {
            const std::optional<Triangle> corners = navigationTriangle(scene, meshes, polygon);
            if (!corners) {
                continue;
            }
            mesh.addTriangle(*corners, fill);
            for (int side = 0; side < 3; ++side) {
                mesh.addLine((*corners)[side], (*corners)[(side + 1) % 3], {fill.r, fill.g, fill.b, 255});
                const auto neighbour = static_cast<u32>(polygon.neighbours[side]);
                if (const auto other = neighbour < polygons.size()
                                           ? navigationTriangle(scene, meshes, polygons[neighbour])
                                           : std::nullopt) {
                    mesh.addLine(polygonMiddle(*corners), polygonMiddle(*other), {255, 255, 255, 120});
                }
            }
        }
    }
    return mesh;
}

VisibilityCells::VisibilityCells(const Level& level)
    : m_visibility(level.scene.hasVisibility() ? level.scene.visibility : Shared<plb::Visibility>()),
      m_view(m_visibility->octree, level.conventions) {}

std::optional<u32> VisibilityCells::leafAt(const Vec3& point) const {
    const OctreeView::Cell* cell = m_view.leafAt(point);
    return cell ? std::optional(cell->index()) : std::nullopt;
}

std::vector<u32> VisibilityCells::seenFrom(u32 leaf) const {
    const u32 count = m_visibility->octree.leafCount;
    const std::size_t rowWords = (std::size_t{count} + 31) / 32;
    std::vector<u32> seen;
    for (u32 other = 0; other < count && (leaf + std::size_t{1}) * rowWords <= m_visibility->seen.size(); ++other) {
        if ((m_visibility->seen[leaf * rowWords + other / 32] >> other % 32 & 1) != 0) {
            seen.push_back(other);
        }
    }
    return seen;
}

OverlayMesh VisibilityCells::mesh(std::optional<u32> viewerLeaf) const {
    const std::vector<u32> seen = viewerLeaf ? seenFrom(*viewerLeaf) : std::vector<u32>();
    OverlayMesh mesh;
    for (const OctreeView::Cell& cell : m_view.cells()) {
        if (cell.kind != OctreeView::Kind::Leaf) {
            continue;
        }
        // Drawn a little small, so that neighbours do not share their edges.
        const Box3 box = Cube{cell.cube.corner + Vec3::Constant(0.01F * cell.cube.edge), 0.98F * cell.cube.edge}.box();
        if (cell.index() == viewerLeaf) {
            mesh.addBoxEdges(box, selectionColour);
        } else if (std::ranges::binary_search(seen, cell.index())) {
            mesh.addBoxEdges(box, {70, 215, 255, 255});
            mesh.addBoxFaces(box, {70, 215, 255, 14});
        } else {
            mesh.addBoxEdges(box, {170, 170, 185, static_cast<u8>(viewerLeaf ? 70 : 200)});
        }
    }
    return mesh;
}

} // namespace psy
