#include "core/octree/conventions.h"

namespace psy {
namespace {

/// Where a number lies in a leaf word: its low bits, then its high bits.
struct BitField {
    int lowShift, lowBits, highShift, highBits;

    u32 read(u32 word) const {
        return (word >> lowShift & ((1U << lowBits) - 1)) | (word >> highShift & ((1U << highBits) - 1)) << lowBits;
    }
    u32 write(u32 value) const {
        return (value & ((1U << lowBits) - 1)) << lowShift | (value >> lowBits & ((1U << highBits) - 1)) << highShift;
    }
};

struct LeafFields {
    BitField first, count;
};

/// In the order of LeafLayout.
constexpr std::array<LeafFields, 5> leafFields{{{{0, 19, 0, 0}, {19, 13, 0, 0}},
                                                {{13, 19, 0, 0}, {0, 13, 0, 0}},
                                                {{0, 19, 0, 0}, {24, 8, 19, 5}},
                                                {{0, 16, 21, 3}, {24, 8, 16, 5}},
                                                {{0, 16, 29, 3}, {16, 13, 0, 0}}}};

} // namespace

LeafRange decodeLeaf(u32 word, LeafLayout layout) {
    const LeafFields& fields = leafFields[static_cast<int>(layout)];
    return {fields.first.read(word), fields.count.read(word)};
}

u32 encodeLeaf(LeafRange range, LeafLayout layout) {
    const LeafFields& fields = leafFields[static_cast<int>(layout)];
    return fields.first.write(range.first) | fields.count.write(range.count);
}

Cube cubeOf(const plb::Octree& octree, CubeForm form) {
    const float edge = form == CubeForm::CentreHalf ? 2 * octree.length : octree.length;
    return {octree.position - Vec3::Constant(form == CubeForm::Corner ? 0 : edge / 2), edge};
}

void storeCube(plb::Octree& octree, const Cube& cube, CubeForm form) {
    octree.position = form == CubeForm::Corner ? cube.corner : cube.centre();
    octree.length = form == CubeForm::CentreHalf ? cube.edge / 2 : cube.edge;
}

} // namespace psy
