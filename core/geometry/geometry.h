#pragma once

#include "core/plb/records.h"

#include <span>

namespace psy {

/// The two joints that move a vertex, by joint id. The weights sum to 1.
struct Influence {
    std::array<u16, 2> joints{};
    std::array<float, 2> weights{1, 0};
};

struct Morph {
    QString name;
    /// One of each for every vertex. Both are differences from the base shape.
    std::vector<Vec3> offsets, normals;
};

/// Triangles of one material in working form: floats, a plain list, and no limit on size.
/// Each attribute is empty or has one value for every position.
struct Geometry {
    std::vector<Vec3> positions;
    std::vector<Vec3> normals;
    std::vector<plb::Bgra> colours;
    std::vector<std::vector<Vec2>> uvSets;
    std::vector<std::array<u32, 3>> basis;
    std::vector<Influence> influences;
    std::vector<Morph> morphs;
    /// Three to a triangle, clockwise.
    std::vector<u32> indices;

    std::size_t triangleCount() const { return indices.size() / 3; }
    Triangle triangle(std::size_t face) const {
        return {positions[indices[3 * face]], positions[indices[3 * face + 1]], positions[indices[3 * face + 2]]};
    }
};

inline constexpr plb::Bgra neutralColour{127, 127, 127, 255};

/// Keeps the fragment's vertex order, and its faces as forEachTriangle numbers them.
Geometry unpackFragment(const plb::Fragment& fragment);

/// Makes as many fragments as the format's limits and the precision of UVs need, leaving out unused vertices. UVs far
/// from 0 lose whole repeats. Sets the Skinned flag and clears Strip. Missing normals are worked out from the faces.
std::vector<Shared<plb::Fragment>> packFragments(const Geometry& geometry, const plb::Material& material, u8 lod = 0);

/// As packFragments, with all that `source` has besides its geometry: material, level of detail, flags and the data of
/// its bones. UVs no further out than the source's stay as they are, so its tiling, offset and wrapping still hold.
std::vector<Shared<plb::Fragment>> repackLike(const Geometry& geometry, const plb::Fragment& source);
std::vector<Shared<plb::Fragment>> repackLike(const Geometry& geometry, const plb::Fragment& source,
                                              const plb::Material& material);

struct ShiftedFragment {
    Shared<plb::Fragment> fragment;
    /// The whole repeats that were taken from its first UV set.
    Vec2 uvShift;
};
/// As repackLike, for UVs that were worked out afresh: they get full precision whatever the source's had.
std::vector<ShiftedFragment> repackWithNewUvs(const Geometry& geometry, const plb::Fragment& source);

/// Gives a skin what `source` holds for each bone besides its id. Does nothing and returns false if it lacks one.
bool copyBoneData(plb::Skin& skin, const plb::Skin& source);

/// Replaces only a fragment's UVs, with no shift. The geometry has the fragment's vertices, in their order.
void packUvs(const Geometry& geometry, plb::Fragment& fragment);

/// The given vertices with all their attributes, and no triangles.
Geometry pickVertices(const Geometry& geometry, std::span<const u32> vertices);
/// The given faces and the vertices that they use.
Geometry pickFaces(const Geometry& geometry, std::span<const u32> faces);
/// Adds the vertices and triangles of `more`. An attribute that only one side has gets neutral values on the other.
void append(Geometry& geometry, const Geometry& more);
/// Adds a vertex that lies `share` of the way from one to another, and returns its index.
u32 appendBetween(Geometry& geometry, u32 from, u32 to, float share);
/// Area-weighted normals over the faces that share each vertex.
std::vector<Vec3> smoothNormals(const Geometry& geometry);

} // namespace psy
