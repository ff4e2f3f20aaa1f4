#pragma once

#include "core/geometry/geometry.h"
#include "core/mesh/texture_frame.h"
#include "core/mesh/triangulation.h"

#include <set>

namespace psy {

/// No id is ever given to a second vertex or face of a mesh.
using VertexId = u32;
using FaceId = u32;
/// In rising order.
using FaceIds = std::vector<FaceId>;
/// An edge is named by its ends, as a face runs along it, so it lasts as long as they do.
using EdgeId = std::pair<VertexId, VertexId>;

/// Places in PolyMesh::faces, in rising order. Unlike ids, they are good only until faces are split or removed.
using FaceIndices = std::vector<u32>;
/// What an edit returns: the slots that must be drawn anew.
using Slots = std::set<u32>;

struct Corner {
    VertexId vertex;
    /// Among the wedges of its face's slot. Only corners at one vertex share a wedge.
    u32 wedge;
};

/// A clockwise polygon with no holes. It need be neither flat nor convex.
struct Face {
    static constexpr u32 maxCorners = 1024;

    FaceId id = 0;
    /// Stands for a material.
    u32 slot = 0;
    /// The surface word of its collision, which holds the ground type.
    u32 surface = 0;
    /// Gives the first UV set. Without one, the corners' wedges do.
    std::optional<TextureFrame> frame;
    u32 firstCorner = 0, cornerCount = 0, firstTriangle = 0;

    u32 triangleCount() const { return cornerCount - 2; }
    /// The ids after a face's own are kept for its triangles, so that one can be selected before it is split off.
    FaceId triangleId(u32 triangle) const { return cornerCount == 3 ? id : id + 1 + triangle; }
    FaceId idAfter() const { return triangleId(triangleCount() - 1) + 1; }
};

/// Polygons that share their vertices, in full precision. Copies share each array until it is edited.
struct PolyMesh {
    /// By VertexId. A vertex that no face uses any more keeps its place.
    Shared<std::vector<Vec3>> positions;
    /// In the order of their ids.
    Shared<std::vector<Face>> faces;
    /// Those of each face in turn. A face keeps its triangles for as long as they cover it.
    Shared<std::vector<Corner>> corners;
    Shared<std::vector<CornerTriple>> triangles;
    /// For each slot, what its corners hold: normals, UVs, colours and so on. Each vertex of the Geometry is one wedge.
    /// It has no indices, and its positions are not used.
    std::vector<Shared<Geometry>> wedges;
    FaceId nextFaceId = 0;

    const Face& operator[](u32 index) const { return (*faces)[index]; }
    u32 faceCount() const { return static_cast<u32>(faces->size()); }
    Slots allSlots() const;
    std::span<const Corner> cornersOf(const Face& face) const {
        return {corners->data() + face.firstCorner, face.cornerCount};
    }
    std::span<const CornerTriple> trianglesOf(const Face& face) const {
        return {triangles->data() + face.firstTriangle, face.triangleCount()};
    }
    const Vec3& positionOf(const Corner& corner) const { return (*positions)[corner.vertex]; }
    EdgeId edge(const Face& face, u32 corner) const {
        return {cornersOf(face)[corner].vertex, cornersOf(face)[(corner + 1) % face.cornerCount].vertex};
    }
    std::array<Corner, 3> triangleCorners(const Face& face, u32 triangle) const {
        const auto [a, b, c] = trianglesOf(face)[triangle];
        return {cornersOf(face)[a], cornersOf(face)[b], cornersOf(face)[c]};
    }
    Triangle triangle(const Face& face, u32 triangle) const {
        const auto [a, b, c] = triangleCorners(face, triangle);
        return {positionOf(a), positionOf(b), positionOf(c)};
    }
    std::vector<Vec3> outline(const Face& face) const;
    /// Twice its area long.
    Vec3 normalOf(const Face& face) const;
    /// What gives one triangle its first UV set. Nothing if it has no UVs, or has its own and no area.
    std::optional<TextureFrame> frameOf(const Face& face, u32 triangle) const;

    VertexId addVertex(const Vec3& position);
    /// Returns the number of the first.
    u32 addWedges(u32 slot, const Geometry& added);
    /// Its id must be above those that are there. It is triangulated unless its triangles are given.
    void addFace(Face face, std::span<const Corner> itsCorners, std::span<const CornerTriple> itsTriangles = {});
    /// A start for building it again: the same vertices, wedges and ids to come.
    PolyMesh withoutFaces() const { return {positions, {}, {}, {}, wedges, nextFaceId}; }

    /// The memory of the arrays that `other` does not share.
    std::size_t bytesNotIn(const PolyMesh& other) const;
    /// Compares identity, not content.
    bool operator==(const PolyMesh&) const = default;
};

} // namespace psy
