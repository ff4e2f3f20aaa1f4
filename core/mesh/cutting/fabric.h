#pragma once

#include "core/mesh/cutting/basics.h"
#include "core/mesh/poly_mesh.h"

#include <functional>

namespace psy::csg {

using FaceTest = std::function<bool(const Face&)>;

/// A mesh's triangles, while they are changed by the two steps that cannot open a surface: welding one point to
/// another, and splitting an edge at a point.
class Fabric {
public:
    struct Piece {
        CornerTriple corners;
        /// Its place among the mesh's faces.
        u32 face;

        bool has(u32 point) const { return corners[0] == point || corners[1] == point || corners[2] == point; }
        /// The two corners that follow one of its own.
        std::array<u32, 2> after(u32 point) const {
            const u32 at = corners[0] == point ? 0 : corners[1] == point ? 1 : 2;
            return {corners[nextSide(at)], corners[previousSide(at)]};
        }
        Piece with(u32 old, u32 point) const {
            Piece piece = *this;
            std::ranges::replace(piece.corners, old, point);
            return piece;
        }
        bool operator==(const Piece&) const = default;
    };
    /// A piece, and the one of which it takes the place.
    struct Heir {
        Piece piece, was;
    };
    struct Step {
        std::vector<Piece> going;
        std::vector<Heir> coming;
    };

    /// Whether vertices that are in one place are one point.
    enum class Points { ByPlace, ByVertex };

    /// Only the faces that are loose may change. The mesh must outlive it.
    Fabric(const PolyMesh& mesh, const FaceTest& isLoose, Points kind = Points::ByPlace);

    u32 pointCount() const { return static_cast<u32>(m_points.size()); }
    const Vec3& operator[](u32 point) const { return m_points[point].place; }
    /// None for a point that has been added.
    VertexId vertexAt(u32 point) const { return m_points[point].vertex; }
    /// The pieces that have it as a corner. None if no loose face had it.
    std::span<const Piece> around(u32 point) const { return m_points[point].pieces; }
    const Face& faceOf(const Piece& piece) const { return m_mesh[piece.face]; }
    bool isLoose(const Piece& piece) const { return m_isLoose[piece.face]; }
    /// In rising order.
    std::vector<u32> neighboursOf(u32 point) const;
    u32 addPoint(const Vec3& place);

    /// Nothing if that would change a face that is not loose.
    std::optional<Step> weld(u32 going, u32 staying) const;
    std::optional<Step> split(u32 from, u32 to, u32 point) const;
    /// Two loose pieces that come to lie back to back both go, unless `keepsAll`.
    void take(const Step& step, bool keepsAll = false);

    /// What has been done so far, to go back to.
    std::size_t mark() const { return m_journal.size(); }
    void goBackTo(std::size_t mark);

    /// Faces that have changed come last, with new ids. `onNewFace` gets the old face and the new of each.
    PolyMesh finish(const std::function<void(const Face&, const Face&)>& onNewFace = {}) const;

private:
    struct Point {
        Vec3 place;
        VertexId vertex = none;
        std::vector<Piece> pieces;
    };
    struct Change {
        Piece piece;
        bool wasAdded;
    };

    void put(const Piece& piece, bool adds);

    const PolyMesh& m_mesh;
    std::vector<bool> m_isLoose;
    /// By vertex.
    std::vector<u32> m_pointOf;
    std::vector<Point> m_points;
    std::vector<Change> m_journal;
};

} // namespace psy::csg
