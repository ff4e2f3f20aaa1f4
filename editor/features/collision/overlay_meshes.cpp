#include "editor/features/collision/overlay_meshes.h"

#include "core/octree/coverage.h"
#include "editor/features/collision/palette.h"

namespace psy {
namespace {

Rgba slopeColour(float normalY) {
    constexpr float wallNormalY = 0.17F;
    if (normalY >= wallNormalY) {
        return normalY >= walkableNormalY ? palette::walkable : palette::steep;
    }
    return normalY > -wallNormalY ? palette::wall : palette::overhang;
}

} // namespace

void addFan(OverlayMesh& mesh, const ConvexCorners& corners, Rgba colour) {
    for (qsizetype at = 2; at < corners.size(); ++at) {
        mesh.addTriangle({corners[0], corners[at - 1], corners[at]}, colour);
    }
}

ConvexCorners cutAtBox(ConvexCorners corners, const Box3& box, OverlayMesh* outside) {
    for (int side = 0; side < 6; ++side) {
        const int axis = side / 2;
        const auto beyond = [&](const Vec3& point) {
            return side % 2 == 0 ? box.min()[axis] - point[axis] : point[axis] - box.max()[axis];
        };
        if (std::ranges::none_of(corners, [&](const Vec3& corner) { return beyond(corner) > 0; })) {
            continue;
        }
        std::array<ConvexCorners, 2> parts;
        for (qsizetype at = 0; at < corners.size(); ++at) {
            const Vec3& from = corners[at];
            const Vec3& to = corners[(at + 1) % corners.size()];
            parts[beyond(from) > 0 ? 1 : 0].append(from);
            if ((beyond(from) > 0) != (beyond(to) > 0)) {
                const Vec3 crossing = from + (to - from) * (beyond(from) / (beyond(from) - beyond(to)));
                parts[0].append(crossing);
                parts[1].append(crossing);
            }
        }
        if (outside) {
            addFan(*outside, parts[1], palette::fault);
        }
        corners = parts[0];
    }
    return corners;
}

SurfaceMeshes surfaceMeshes(const plb::Collision& collision, const SurfaceLook& look) {
    using Colouring = CollisionDisplay::Colouring;
    OverlayMesh inside;
    OverlayMesh outside;
    OverlayMesh normals;
    u32 materials = 0;
    const Box3 reach = look.cube ? reachOf(collision, *look.cube) : Box3();
    const Mat3 normalTurn = look.linear.inverse().transpose();
    inside.triangles.reserve(look.colouring ? 3 * collision.polygons.size() : 0);
    for (std::size_t polygon = 0; polygon < collision.polygons.size(); ++polygon) {
        const auto corners = usableTriangle(collision, polygon);
        if (!corners) {
            continue;
        }
        const Vec3 normal = frontNormal(*corners);
        const u32 material = groundMaterialOf(collision.polygons[polygon].surface);
        materials |= 1U << material;
        Rgba colour = look.colouring == Colouring::Material ? palette::materials[material] : palette::front;
        if (look.colouring == Colouring::Slope) {
            colour = slopeColour((normalTurn * normal).normalized().y());
        }
        if (look.cube && !std::ranges::all_of(*corners, [&](const Vec3& corner) { return reach.contains(corner); })) {
            const ConvexCorners rest = cutAtBox(ConvexCorners(corners->begin(), corners->end()), reach, &outside);
            addFan(inside, look.colouring ? rest : ConvexCorners(), colour);
        } else if (look.colouring) {
            inside.addTriangle(*corners, colour);
        }
        if (look.normals) {
            const float length = std::min(0.35F * std::sqrt(normal.norm()), raz::height);
            normals.lines.push_back({middleOf(*corners), palette::normal});
            normals.lines.push_back(
                {middleOf(*corners) + normal.normalized() * length, palette::faded(palette::normal, 60)});
        }
    }
    return {std::move(inside), std::move(outside), std::move(normals), materials};
}

OverlayMesh cubeMesh(const Cube& cube, const std::optional<Box3>& bounds, int dashesAlongBounds) {
    constexpr float bracketShare = 0.14F;
    OverlayMesh mesh;
    for (const auto& [from, to] : boxEdges(cube.box(), Affine::Identity())) {
        const Vec3 arm = (to - from) * bracketShare;
        mesh.addLine(from + arm, to - arm, palette::faded(palette::cube, 45));
        mesh.addLine(from, from + arm, palette::cube);
        mesh.addLine(to - arm, to, palette::cube);
    }
    if (!bounds || !bounds->sizes().allFinite() || !(bounds->sizes().maxCoeff() > 0)) {
        return mesh;
    }
    for (const auto& [from, to] : boxEdges(*bounds, Affine::Identity())) {
        const float share = std::min((to - from).norm() / bounds->sizes().maxCoeff(), 1.0F);
        const int dashes = std::max(static_cast<int>(share * static_cast<float>(dashesAlongBounds)), 1);
        const Vec3 step = (to - from) / (2 * dashes - 1);
        for (int dash = 0; dash < dashes; ++dash) {
            mesh.addLine(from + step * (2 * dash), from + step * (2 * dash + 1), palette::bounds);
        }
    }
    return mesh;
}

void addPolygons(OverlayMesh& mesh, const plb::Collision& collision, std::span<const u32> polygons, Rgba colour,
                 const Affine& world) {
    constexpr std::size_t mostOutlined = 5000;
    for (const u32 polygon : polygons) {
        if (const auto local = usableTriangle(collision, polygon)) {
            const Triangle corners{world * (*local)[0], world * (*local)[1], world * (*local)[2]};
            mesh.addTriangle(corners, palette::faded(colour, 150));
            for (int edge = 0; edge < 3 && polygons.size() <= mostOutlined; ++edge) {
                mesh.addLine(corners[edge], corners[(edge + 1) % 3], colour);
            }
        }
    }
}

} // namespace psy
