#pragma once

#include "core/plb/records.h"

namespace psy {

enum class LeafLayout { IndexLow, CountLow, CountByte, CountByteSwapped, Halves };
enum class CubeForm { Corner, Centre, CentreHalf };
enum class RootPlace { First, Last };

/// What the format leaves open about an octree. The defaults are guesses: see docs/formats.md.
struct Conventions {
    LeafLayout leaf = LeafLayout::IndexLow;
    CubeForm cube = CubeForm::Corner;
    /// The octant (x = 1, y = 2, z = 4 for the upper half) that each child slot holds.
    std::array<u8, 8> slotOctants{0, 1, 2, 3, 4, 5, 6, 7};
    RootPlace root = RootPlace::First;
    u32 tag = 0;
    u32 noNavigation = 0xFFFFFFFF;
    /// The two count-byte layouts both fit, so trees must stay small enough to read the same in either.
    bool countByteTied = false;
    /// The cube or the slots are open, so trees must be single-cell, in a cube that fits every form.
    bool singleCellOnly = false;

    bool operator==(const Conventions&) const = default;
};

struct LeafRange {
    u32 first;
    u32 count;
    bool operator==(const LeafRange&) const = default;
};

LeafRange decodeLeaf(u32 word, LeafLayout layout);
u32 encodeLeaf(LeafRange range, LeafLayout layout);

/// The SSECube: the root cell of an octree.
struct Cube {
    Vec3 corner = Vec3::Zero();
    float edge = 0;

    Box3 box() const { return {corner, corner + Vec3::Constant(edge)}; }
    Vec3 centre() const { return corner + Vec3::Constant(edge / 2); }
    Cube child(int octant) const {
        return {corner + Vec3(octant & 1, octant >> 1 & 1, octant >> 2) * (edge / 2), edge / 2};
    }
    bool operator==(const Cube&) const = default;
};

Cube cubeOf(const plb::Octree& octree, CubeForm form);
void storeCube(plb::Octree& octree, const Cube& cube, CubeForm form);

} // namespace psy
