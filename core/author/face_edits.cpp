#include "core/author/face_edits.h"

#include "core/author/mesh_draft.h"
#include "core/author/place_edits.h"
#include "core/base/error.h"
#include "core/level/queries.h"
#include "core/mesh/shape.h"
#include "core/octree/collision_builder.h"

#include <cmath>

namespace psy {
namespace {

/// How a face's UV changes over a step in its plane.
Vec2 uvChange(const Geometry& geometry, u32 face, const Vec3& step) {
    const Triangle corners = geometry.triangle(face);
    if (geometry.uvSets.empty() || !hasArea(corners)) {
        return Vec2::Zero();
    }
    const Vec3 first = corners[1] - corners[0];
    const Vec3 second = corners[2] - corners[0];
    const Vec3 normal = first.cross(second);
    const auto uv = [&](int corner) { return geometry.uvSets[0][geometry.indices[3 * face + corner]]; };
    return ((uv(1) - uv(0)) * step.cross(second).dot(normal) + (uv(2) - uv(0)) * first.cross(step).dot(normal)) /
           normal.squaredNorm();
}

void movePoints(DraftPart& part, const std::set<FaceSet::Point>& points, const Vec3& offset) {
    Geometry& geometry = part.geometry;
    std::vector<u8> moves;
    moves.reserve(geometry.positions.size());
    for (const Vec3& position : geometry.positions) {
        moves.push_back(points.contains(FaceSet::pointOf(position)) ? 1 : 0);
    }
    std::vector<Vec2> uvSteps(moves.size(), Vec2::Zero());
    std::vector<u8> bends(moves.size()), keepsUv(moves.size());
    for (u32 face = 0; face < geometry.triangleCount(); ++face) {
        const auto vertices = std::span(geometry.indices).subspan(3 * face, 3);
        const int moving = moves[vertices[0]] + moves[vertices[1]] + moves[vertices[2]];
        for (const u32 vertex : vertices) {
            if (moving == 1 || moving == 2) {
                bends[vertex] = 1;
                uvSteps[vertex] = uvChange(geometry, face, offset);
            }
        }
    }
    for (const u32 face : part.chosen) {
        for (int corner = 0; corner < 3; ++corner) {
            keepsUv[geometry.indices[3 * face + corner]] = 1;
        }
    }
    for (std::size_t vertex = 0; vertex < moves.size(); ++vertex) {
        if (moves[vertex]) {
            part.changed = true;
            geometry.positions[vertex] += offset;
            if (!keepsUv[vertex] && !geometry.uvSets.empty()) {
                geometry.uvSets[0][vertex] += uvSteps[vertex];
            }
        }
    }
    if (part.changed && part.source) {
        const std::vector<Vec3> normals = smoothNormals(geometry);
        for (std::size_t vertex = 0; vertex < bends.size(); ++vertex) {
            geometry.normals[vertex] = bends[vertex] ? normals[vertex] : geometry.normals[vertex];
        }
    }
}

/// The wall that one edge of a face sweeps, with a texture of the same size as the face's.
Geometry sweptWall(const Geometry& from, u32 face, u32 edge, const Vec3& offset) {
    const u32 a = from.indices[3 * face + edge];
    const u32 b = from.indices[3 * face + (edge + 1) % 3];
    Geometry wall = pickVertices(from, std::array{a, b, b, a});
    wall.positions[2] += offset;
    wall.positions[3] += offset;
    wall.indices = {0, 1, 2, 0, 2, 3};
    const Vec3 normal = frontNormal(wall.triangle(0)).normalized();
    std::fill(wall.normals.begin(), wall.normals.end(), normal);
    if (!wall.uvSets.empty()) {
        const float repeats = uvChange(from, face, (wall.positions[1] - wall.positions[0]).normalized()).norm();
        for (int corner = 0; corner < 4; ++corner) {
            wall.uvSets[0][corner] =
                worldUv(wall.positions[corner], normal) * (repeats > 0 ? repeats * unitsPerRepeat : 1);
        }
    }
    return wall;
}

void extrudeParts(DraftParts& parts, const Vec3& offset) {
    struct Origin {
        DraftPart* part;
        u32 face;
    };
    // Each level of detail has an outline of its own, which may run across several materials.
    std::map<u8, std::pair<std::vector<Triangle>, std::vector<Origin>>> layers;
    for (DraftPart& part : parts) {
        for (const u32 face : part.chosen) {
            auto& [triangles, origins] =
                layers[part.source && !(*part.source)->isNearestLod() ? (*part.source)->lod : 0];
            triangles.push_back(part.geometry.triangle(face));
            origins.push_back({&part, face});
        }
    }
    std::map<const DraftPart*, Geometry> walls;
    for (const auto& [lod, layer] : layers) {
        for (const u32 corner : outlineOf(layer.first)) {
            const Origin& origin = layer.second[corner / 3];
            append(walls[origin.part], sweptWall(origin.part->geometry, origin.face, corner % 3, offset));
        }
    }
    for (DraftPart& part : parts) {
        if (!part.chosen.empty()) {
            Geometry cap = pickFaces(part.geometry, part.chosen);
            for (Vec3& position : cap.positions) {
                position += offset;
            }
            part.geometry = pickFaces(part.geometry, part.others);
            append(part.geometry, cap);
            append(part.geometry, walls[&part]);
            part.changed = true;
        }
    }
}

/// Makes one change to what the mesh draws, and then to its collision.
void editDrafts(Level& level, const FaceEdit& edit, const std::function<void(DraftParts&)>& change) {
    if (const auto refusal = faceEditRefusal(level, edit.mesh)) {
        throw Error(*refusal);
    }
    if (edit.faces.empty()) {
        return;
    }
    DraftParts drawn = draftFragments(level[edit.mesh], edit.faces);
    change(drawn);
    storeFragments(level.edit(edit.mesh), drawn);
    level.edit(edit.mesh).components.remove<Shape>();
    if (!edit.drawnOnly) {
        DraftParts solid = draftCollision(level, edit.mesh, edit.faces);
        change(solid);
        storeCollision(level, edit.mesh, solid, edit.progress);
    }
}

} // namespace

std::optional<QString> faceEditRefusal(const Level& level, NodeId id) {
    const plb::MeshBody* mesh = level[id].mesh();
    const auto hasShapes = [](const auto& fragment) { return !fragment->blendShapes.empty(); };
    if (!mesh || isRigged(*mesh) || std::any_of(mesh->fragments.begin(), mesh->fragments.end(), hasShapes)) {
        return Tr::tr("The faces of '%1' cannot be edited: only those of a mesh with no skeleton or blend shapes can.")
            .arg(level[id].name());
    }
    return {};
}

void moveFaces(Level& level, const FaceEdit& edit, const Vec3& offset) {
    if (offset.isZero(0)) {
        return;
    }
    editDrafts(level, edit, [&](DraftParts& parts) {
        std::set<FaceSet::Point> points;
        std::vector<Triangle> moving = edit.faces.triangles();
        for (const DraftPart& part : parts) {
            for (const u32 face : part.chosen) {
                moving.push_back(part.geometry.triangle(face));
            }
        }
        for (const Triangle& corners : moving) {
            std::transform(corners.begin(), corners.end(), std::inserter(points, points.end()), FaceSet::pointOf);
        }
        for (DraftPart& part : parts) {
            movePoints(part, points, offset);
        }
    });
}

void extrudeFaces(Level& level, const FaceEdit& edit, const Vec3& offset) {
    if (!offset.isZero(0)) {
        editDrafts(level, edit, [&](DraftParts& parts) { extrudeParts(parts, offset); });
    }
}

void deleteFaces(Level& level, const FaceEdit& edit) {
    editDrafts(level, edit, takeChosen);
}

NodeId detachFaces(Level& level, const FaceEdit& edit) {
    std::vector<DraftParts> taken;
    editDrafts(level, edit, [&](DraftParts& parts) { taken.push_back(takeChosen(parts)); });
    taken.resize(2);
    plb::MeshBody body = *level[edit.mesh].mesh();
    body.name = freeName(level, body.name.text + "_part");
    body.flags &= plb::MeshBody::hasLodsFlag;
    body.scriptClass = body.editVars = {};
    body.collision.reset();
    const NodeId id = level.add(level[edit.mesh].parent, {body});
    storeFragments(level.edit(id), taken[0]);
    storeCollision(level, id, taken[1], edit.progress);
    return id;
}

} // namespace psy
