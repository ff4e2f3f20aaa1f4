#include "core/base/error.h"
#include "core/geometry/fragments.h"
#include "core/geometry/geometry.h"
#include "core/geometry/partition.h"
#include "core/geometry/shape_deltas.h"
#include "core/geometry/uv_range.h"

#include <QSet>
#include <cmath>
#include <numeric>

namespace psy {
namespace {

/// A skin names its bones in one byte.
constexpr qsizetype maxBones = 256;
constexpr std::size_t maxBlendShapes = 255;

void packSkin(const Geometry& geometry, plb::Fragment& fragment) {
    plb::Skin& skin = fragment.skin;
    const auto slotOf = [&](u16 joint) {
        const auto found = std::find(skin.jointIds.begin(), skin.jointIds.end(), joint);
        const auto slot = static_cast<u32>(found - skin.jointIds.begin());
        if (found == skin.jointIds.end()) {
            skin.jointIds.push_back(joint);
        }
        return slot;
    };
    skin.influences = 1;
    for (const Influence& influence : geometry.influences) {
        const bool blended = influence.weights[1] != 0;
        const u32 first = slotOf(influence.joints[0]);
        skin.weights.push_back({first << 16 | (blended ? slotOf(influence.joints[1]) : first) << 8, influence.weights});
        skin.influences = blended ? 2 : skin.influences;
    }
    skin.boneUnknowns.resize(skin.jointIds.size());
    skin.boneBounds.assign(skin.jointIds.size(), fragment.bounds);
    fragment.material.flags |= plb::material_flag::skinned;
}

plb::BlendShape packMorph(const Morph& morph) {
    plb::BlendShape shape{morph.name, 0, {}, {}};
    for (const Vec3& offset : morph.offsets) {
        shape.scale = std::max(shape.scale, offset.cwiseAbs().maxCoeff());
    }
    shape.scale = shape.scale > 0 ? shape.scale : 1;
    for (std::size_t vertex = 0; vertex < morph.offsets.size(); ++vertex) {
        shape.deltas.push_back({packVector(morph.offsets[vertex] / shape.scale),
                                morph.normals.empty() ? 0 : packVector(morph.normals[vertex])});
    }
    return shape;
}

plb::Fragment packOne(const Geometry& geometry, const plb::Material& material, u8 lod) {
    plb::Fragment fragment;
    fragment.material = material;
    fragment.material.flags &= ~plb::material_flag::structural;
    fragment.lod = lod;
    fragment.vertices.reserve(geometry.positions.size());
    for (std::size_t vertex = 0; vertex < geometry.positions.size(); ++vertex) {
        fragment.vertices.push_back({geometry.positions[vertex], packVector(geometry.normals[vertex])});
    }
    fragment.bounds = plb::storedBox(boundsOf(geometry.positions));
    fragment.indices.assign(geometry.indices.begin(), geometry.indices.end());
    if (!geometry.colours.empty()) {
        fragment.colours = geometry.colours;
    }
    if (!geometry.basis.empty()) {
        fragment.basis = geometry.basis;
    }
    packUvs(geometry, fragment);
    if (!geometry.influences.empty()) {
        packSkin(geometry, fragment);
    }
    for (const Morph& morph : geometry.morphs) {
        fragment.blendFlags = plb::blend_flag::hasShapes;
        fragment.blendShapes.push_back(packMorph(morph));
    }
    return fragment;
}

bool hasTooManyBones(const Geometry& geometry) {
    QSet<u16> joints;
    for (const Influence& influence : geometry.influences) {
        joints << influence.joints[0] << influence.joints[influence.weights[1] != 0 ? 1 : 0];
    }
    return joints.size() > maxBones;
}

Morph unpackShape(const plb::BlendShape& shape, std::size_t vertexCount) {
    const std::vector<Vec3> still(vertexCount, Vec3::Zero());
    Morph morph{shape.name.text, still, still};
    forEachShapeDelta(shape, vertexCount, [&](std::size_t vertex, const Vec3& offset, const Vec3& normal) {
        morph.offsets[vertex] = offset;
        morph.normals[vertex] = normal;
    });
    return morph;
}

/// UVs within `keptReach` stay where they are.
std::vector<ShiftedFragment> packPieces(const Geometry& geometry, const plb::Material& material, u8 lod,
                                        float keptReach) {
    if (geometry.indices.empty()) {
        return {};
    }
    if (geometry.morphs.size() > maxBlendShapes) {
        throw Error(Tr::tr("A mesh can have at most %1 blend shapes.").arg(maxBlendShapes));
    }
    if (geometry.normals.empty()) {
        Geometry shaded = geometry;
        shaded.normals = smoothNormals(geometry);
        return packPieces(shaded, material, lod, keptReach);
    }
    // All sets share one scale, and a lightmap of 1,024 must stay within a quarter of a texel.
    const float reach = std::max(keptReach, material.has(plb::material_flag::lightmap) ? nearUvReach : preciseUvReach);
    std::vector<ShiftedFragment> pieces;
    const auto add = [&](Geometry piece) {
        const Vec2 shift = shiftUvsTowardsZero(piece, keptReach);
        pieces.push_back({packOne(piece, material, lod), shift});
    };
    auto groups = partitionFaces(geometry.positions, geometry.indices, plb::maxVertices);
    for (std::size_t group = 0; group < groups.size(); ++group) {
        Geometry piece = pickFaces(geometry, groups[group]);
        if (hasTooManyBones(piece)) {
            for (auto& half : halveFaces(geometry.positions, geometry.indices, groups[group])) {
                groups.push_back(std::move(half));
            }
        } else if (uvsFit(piece, reach)) {
            add(std::move(piece));
        } else {
            for (const std::vector<u32>& faces : partitionByUvs(piece, reach)) {
                add(pickFaces(piece, faces));
            }
        }
    }
    return pieces;
}

std::vector<ShiftedFragment> likeSource(std::vector<ShiftedFragment> pieces, const plb::Fragment& source) {
    namespace flag = plb::blend_flag;
    for (ShiftedFragment& piece : pieces) {
        plb::Fragment& fragment = piece.fragment.edit();
        // In either word, the lowest bit announces blend shapes.
        fragment.modelFlags = source.modelFlags & (fragment.blendShapes.empty() ? ~u32{flag::hasShapes} : ~0U);
        fragment.blendFlags |= source.blendFlags & ~(flag::hasShapes | flag::sparse);
        copyBoneData(fragment.skin, source.skin);
    }
    return pieces;
}

std::vector<Shared<plb::Fragment>> withoutShifts(std::vector<ShiftedFragment> pieces) {
    std::vector<Shared<plb::Fragment>> fragments;
    fragments.reserve(pieces.size());
    for (ShiftedFragment& piece : pieces) {
        fragments.push_back(std::move(piece.fragment));
    }
    return fragments;
}

} // namespace

bool copyBoneData(plb::Skin& skin, const plb::Skin& source) {
    std::vector<std::size_t> places;
    for (const u16 id : skin.jointIds) {
        places.push_back(std::find(source.jointIds.begin(), source.jointIds.end(), id) - source.jointIds.begin());
        if (places.back() == source.jointIds.size()) {
            return false;
        }
    }
    for (std::size_t slot = 0; slot < places.size(); ++slot) {
        skin.unknown = source.unknown;
        skin.boneUnknowns[slot] = source.boneUnknowns[places[slot]];
        skin.boneBounds[slot] = source.boneBounds[places[slot]];
    }
    return true;
}

void packUvs(const Geometry& geometry, plb::Fragment& fragment) {
    fragment.uvSets = static_cast<u32>(geometry.uvSets.size());
    fragment.uvScale = 1;
    fragment.uvs.clear();
    for (const auto& set : geometry.uvSets) {
        for (const Vec2& uv : set) {
            if (std::isfinite(uv.sum())) {
                fragment.uvScale = std::max(fragment.uvScale, uv.cwiseAbs().maxCoeff());
            }
        }
    }
    const auto stored = [factor = 32767 / fragment.uvScale](float value) {
        return std::isfinite(value)
                   ? static_cast<i16>(std::clamp(value * factor + std::copysign(0.5F, value), -32767.0F, 32767.0F))
                   : i16{0};
    };
    fragment.uvs.reserve(geometry.positions.size() * fragment.uvSets);
    for (std::size_t vertex = 0; vertex < geometry.positions.size(); ++vertex) {
        for (const auto& set : geometry.uvSets) {
            fragment.uvs.push_back({stored(set[vertex].x()), stored(set[vertex].y())});
        }
    }
}

Geometry unpackFragment(const plb::Fragment& fragment) {
    Geometry geometry;
    const std::size_t count = fragment.vertices.size();
    if (count == 0) {
        return geometry;
    }
    geometry.positions.reserve(count);
    geometry.normals.reserve(count);
    for (const plb::Vertex& vertex : fragment.vertices) {
        geometry.positions.push_back(vertex.position);
        geometry.normals.push_back(unpackVector(vertex.packedNormal));
    }
    geometry.colours = fragment.colours.value_or(std::vector<plb::Bgra>());
    geometry.basis = fragment.basis.value_or(std::vector<std::array<u32, 3>>());
    geometry.uvSets.assign(fragment.uvSets, std::vector<Vec2>(count));
    for (u32 set = 0; set < fragment.uvSets; ++set) {
        for (std::size_t vertex = 0; vertex < count; ++vertex) {
            geometry.uvSets[set][vertex] = uvAt(fragment, vertex, set);
        }
    }
    const auto jointAt = [&ids = fragment.skin.jointIds](u32 slot) { return slot < ids.size() ? ids[slot] : u16{0}; };
    for (const plb::SkinWeight& weight : fragment.skin.weights) {
        geometry.influences.push_back(
            {{jointAt(weight.boneSlots >> 16 & 0xFF), jointAt(weight.boneSlots >> 8 & 0xFF)}, weight.weights});
    }
    for (const plb::BlendShape& shape : fragment.blendShapes) {
        geometry.morphs.push_back(unpackShape(shape, count));
    }
    geometry.indices.reserve(fragment.indices.size());
    forEachTriangle(fragment, [&](u32 a, u32 b, u32 c) { geometry.indices.insert(geometry.indices.end(), {a, b, c}); });
    return geometry;
}

std::vector<Shared<plb::Fragment>> packFragments(const Geometry& geometry, const plb::Material& material, u8 lod) {
    return withoutShifts(packPieces(geometry, material, lod, nearUvReach));
}

std::vector<Shared<plb::Fragment>> repackLike(const Geometry& geometry, const plb::Fragment& source) {
    return repackLike(geometry, source, source.material);
}

std::vector<Shared<plb::Fragment>> repackLike(const Geometry& geometry, const plb::Fragment& source,
                                              const plb::Material& material) {
    // A stored -32768 lies a step beyond the scale.
    const float keptReach = std::max(nearUvReach, std::abs(source.uvScale) * 1.0001F);
    return withoutShifts(likeSource(packPieces(geometry, material, source.lod, keptReach), source));
}

std::vector<ShiftedFragment> repackWithNewUvs(const Geometry& geometry, const plb::Fragment& source) {
    return likeSource(packPieces(geometry, source.material, source.lod, nearUvReach), source);
}

} // namespace psy
