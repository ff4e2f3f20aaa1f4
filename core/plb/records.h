#pragma once

#include "core/base/math.h"
#include "core/base/shared.h"

#include <QByteArray>
#include <QString>
#include <vector>

/// The records of a PLB, as docs/formats.md describes them. A default record is a plain new one.
namespace psy::plb {

inline constexpr u32 oldestVersion = 317;
inline constexpr u32 newestVersion = 319;
inline constexpr u32 noIndex = 0xFFFFFFFF;
/// What we write to one fragment or collision. The game may read indices as signed.
inline constexpr u32 maxVertices = 32768;

inline Box3 zeroBox() {
    return {Vec3::Zero(), Vec3::Zero()};
}

/// A file has no way to say "empty".
inline Box3 storedBox(const Box3& box) {
    return box.isEmpty() ? zeroBox() : box;
}

/// Latin-1 text. `ending` is what was stored after it: normally one NUL.
struct String {
    String() = default;
    String(QString value) : text(std::move(value)) {}
    String(const char* value) : text(QString::fromUtf8(value)) {}
    bool operator==(const String&) const = default;

    QString text;
    QByteArray ending = QByteArrayLiteral("\0");
};

/// The word that stood for "true" in the file. Whether it is true is derived from the data that it announces.
struct TrueWord {
    u32 word = 1;
};

struct TextureRef {
    String path;
    u8 unknown = 0;
    u8 repeat = 1;
};

namespace material_flag {
inline constexpr u32 alpha = 1U << 0, incandescent = 1U << 1, skinned = 1U << 2, bump = 1U << 3, doubleSided = 1U << 4,
                     lightmap = 1U << 5, vertexColours = 1U << 6, billboard = 1U << 7, additive = 1U << 9,
                     binaryAlpha = 1U << 10, decal = 1U << 11, transparent = 1U << 12, edgeAlpha = 1U << 13,
                     inverseEdgeAlpha = 1U << 14, vertexAlpha = 1U << 15, distortion = 1U << 16, specular = 1U << 17,
                     fresnel = 1U << 21, glareOnly = 1U << 22, perPixelLighting = 1U << 23, strip = 1U << 24,
                     cancelsTransparency = 1U << 28, selfIlluminated = 1U << 29, detail = 1U << 30,
                     selfIlluminated2 = 1U << 31;
/// Flags that say how the geometry is stored, not how it looks.
inline constexpr u32 structural = skinned | strip;
} // namespace material_flag

namespace blend_flag {
inline constexpr u8 hasShapes = 1, sparse = 2;
}

/// The fields of a fragment that say how it looks. The flags decide which of them are stored.
struct Material {
    u32 flags = 0;
    u32 unused = 0;
    std::array<float, 4> colour{1, 1, 1, 1};
    std::vector<u32> textures;
    u32 lightmap = noIndex;
    u32 secondLightmap = noIndex;
    String switchLight;
    u32 bumpTexture = noIndex;
    u32 glossTexture = noIndex;
    std::array<float, 4> specular{};
    u32 reflectionTexture = noIndex;
    std::array<float, 3> unknown{};
    u32 detailTexture = noIndex;
    std::array<float, 2> detailFactor{};
    float glare = 0;
    std::array<float, 2> uvScrollVelocity{};
    u32 unused2 = 0;

    bool has(u32 flag) const { return (flags & flag) != 0; }
    bool operator==(const Material&) const = default;
};

/// Calls `visit` with each texture index of a material that is not noIndex.
template <class MaterialType, class Visit>
void forEachTextureIndex(MaterialType& material, Visit&& visit) {
    const auto visitSet = [&](auto& index) {
        if (index != noIndex) {
            visit(index);
        }
    };
    for (auto& index : material.textures) {
        visitSet(index);
    }
    for (auto* index : {&material.lightmap, &material.secondLightmap, &material.bumpTexture, &material.glossTexture,
                        &material.reflectionTexture, &material.detailTexture}) {
        visitSet(*index);
    }
}

struct Vertex {
    Vec3 position;
    u32 packedNormal;
};

/// A vertex colour. 127 is neutral.
struct Bgra {
    u8 b, g, r, a;
    bool operator==(const Bgra&) const = default;
};

struct SkinWeight {
    u32 boneSlots;
    std::array<float, 2> weights;
};

struct Skin {
    u16 unknown = 0;
    u16 influences = 2;
    std::vector<u16> jointIds;
    std::vector<std::array<u8, 32>> boneUnknowns;
    std::vector<Box3> boneBounds;
    std::vector<SkinWeight> weights;
};

struct ShapeDelta {
    u32 packedOffset;
    u32 packedNormal;
};

#pragma pack(push, 2)
struct SparseShapeDelta {
    u16 vertex;
    u32 packedOffset;
    u32 packedNormal;
};
#pragma pack(pop)

/// Only one of the two lists is in use.
struct BlendShape {
    String name;
    float scale = 1;
    std::vector<ShapeDelta> deltas;
    std::vector<SparseShapeDelta> sparseDeltas;
};

struct Fragment {
    Box3 bounds = zeroBox();
    u32 modelFlags = 0;
    Material material;
    /// A mask of levels of detail. 0 is drawn at every distance.
    u8 lod = 0;
    u8 blendFlags = 0;
    std::vector<Vertex> vertices;
    std::optional<std::vector<Bgra>> colours;
    u32 uvSets = 0;
    float uvScale = 1;
    /// `uvSets` pairs for each vertex in turn.
    std::vector<std::array<i16, 2>> uvs;
    std::optional<std::vector<std::array<u32, 3>>> basis;
    u32 degenerate = 0;
    std::vector<u16> indices;
    Skin skin;
    std::vector<BlendShape> blendShapes;
    TrueWord hasColours, hasBasis;

    bool isNearestLod() const { return lod == 0 || (lod & 1) != 0; }
};

struct Polygon {
    u32 surface;
    std::array<u16, 3> vertices;
    u16 padding;
    float factor;
    /// The navigation mesh in the low byte and its polygon above, or the no-navigation word.
    u32 navigation;
};

struct OctreeNode {
    static constexpr u32 empty = 0x7FFFFF;
    static constexpr u32 leafFlag = 0x400000;

    u32 child(int slot) const { return bytes[3 * slot] | bytes[3 * slot + 1] << 8 | bytes[3 * slot + 2] << 16; }
    void setChild(int slot, u32 entry) {
        for (int byte = 0; byte < 3; ++byte) {
            bytes[3 * slot + byte] = static_cast<u8>(entry >> 8 * byte);
        }
    }

    std::array<u8, 24> bytes;
};

struct Octree {
    static constexpr u32 maxNodes = 0x3FFFFF;
    static constexpr u32 maxPrimitives = 0x7FFFF;
    static constexpr u32 maxLeafSize = 0x1FFF;

    u32 tag = 0;
    Vec3 position = Vec3::Zero();
    float length = 0;
    u32 leafCount = 0;
    std::vector<OctreeNode> nodes;
    std::vector<u32> leaves;
    std::vector<u32> primitives;
};

struct Collision {
    std::vector<Polygon> polygons;
    std::vector<Vec3> vertices;
    Octree octree;
    Box3 bounds = zeroBox();

    bool hasValidIndices(const Polygon& polygon) const {
        return std::max({polygon.vertices[0], polygon.vertices[1], polygon.vertices[2]}) < vertices.size();
    }
    /// The polygon's indices must be valid.
    Triangle triangle(const Polygon& polygon) const {
        return {vertices[polygon.vertices[0]], vertices[polygon.vertices[1]], vertices[polygon.vertices[2]]};
    }
};

struct Trigger {
    /// The name that marks a plane trigger, whose own name follows.
    static constexpr QLatin1StringView planeMarker{"PLANE"};
    struct Plane {
        String marker{QString(planeMarker)};
        Vec3 normal = Vec3::UnitY();
    };

    String name;
    std::optional<Plane> plane;
    Vec3 position = Vec3::Zero();
    Vec3 rotation = Vec3::Zero();
    Vec3 unknownC = Vec3::Ones();
    Vec3 unknownD = Vec3::Zero();
    Box3 extent = zeroBox();
};

struct Light {
    static constexpr u32 point = 2, directional = 3, spot = 4, projected = 5;
    static constexpr u32 hasPlanesFlag = 0x200;

    u32 type = point;
    u32 flags = 0;
    String name;
    Vec3 colour = Vec3::Ones();
    Vec3 unknown = Vec3::Zero();
    Vec3 position = Vec3::Zero();
    Vec3 direction = -Vec3::UnitY();
    std::array<float, 2> coneAngles{};
    String texture;
    std::array<u8, 48> projection{};
    std::array<u16, 6> entryCounts{};
    std::array<u16, 6> planeCounts{};
    std::array<u8, 88> directionalUnknown{};
    std::array<std::vector<u8>, 6> planeData;

    bool hasDirection() const { return type == directional || type == spot; }
};

struct Joint {
    u16 id = 0;
    String name;
    Vec3 position = Vec3::Zero();
    /// Exactly (-1, -1, -1) means no rotation.
    Vec3 rotationDegrees = Vec3::Zero();
    u16 unknown = 0;
    std::vector<Joint> children;
};

struct Skeleton {
    String name;
    u32 jointCount = 0;
    Joint root;
};

struct Affector {
    u32 type = 0;
    std::array<u8, 28> unknown{};
};

/// A mesh without the records that are nodes of their own in a Level.
struct MeshBody {
    static constexpr u32 hasScriptFlag = 1, hasLodsFlag = 2;

    String name;
    Vec3 position = Vec3::Zero();
    Vec3 rotation = Vec3::Zero();
    Vec3 scale = Vec3::Ones();
    Box3 bounds = zeroBox();
    u32 flags = 0;
    String scriptClass;
    String editVars;
    u8 lodCount = 0;
    /// One fewer than `lodCount`.
    std::vector<float> lodDistances;
    std::vector<Skeleton> skeletons;
    std::vector<Shared<Fragment>> fragments;
    std::vector<Affector> affectors;
    std::optional<Shared<Collision>> collision;
    TrueWord hasCollision;
};

struct Mesh : MeshBody {
    std::vector<Trigger> triggers;
    std::vector<Light> lights;
    std::vector<Mesh> children;
};

struct EntityData {
    u32 tag = 0;
    std::vector<u8> bytes;
};

struct Entity {
    String name;
    String scriptClass;
    std::optional<String> editVars;
    Vec3 position = Vec3::Zero();
    Vec3 rotation = Vec3::Zero();
    Vec3 scale = Vec3::Ones();
    u32 flags = 0;
    u32 mesh = noIndex;
    u32 data = noIndex;
    TrueWord hasVars;
};

/// A domain without the records that are nodes of their own in a Level.
struct DomainBody {
    String name;
    Box3 bounds = zeroBox();
    std::vector<EntityData> entityData;
    std::vector<String> references;
};

struct Domain : DomainBody {
    std::vector<Mesh> meshes;
    std::vector<Entity> entities;
    std::vector<Domain> children;
};

struct NavPolygon {
    u32 flags;
    u32 collisionWord;
    std::array<i32, 3> neighbours;
    std::array<i32, 3> vectors;

    u32 collisionPolygon() const { return collisionWord & 0xFFFFFF; }
    u32 collisionMesh() const { return collisionWord >> 24; }
};

struct NavTable {
    u32 index = 0;
    std::vector<u8> bytes;
};

struct NavLink {
    u32 flags = 0;
    i32 polygon = 0;
    String name;
};

struct NavMesh {
    std::vector<NavPolygon> polygons;
    std::vector<Vec3> vectors;
    std::vector<Vec3> unknownA, unknownB;
    u32 tableSize = 0;
    std::vector<NavTable> tables;
    std::vector<NavLink> links;
};

struct Visibility {
    Octree octree;
    /// For each leaf, ceil(leafCount / 32) words with a bit for each leaf that can be seen from it.
    std::vector<u32> seen;
};

/// A scene without its textures and nodes.
struct SceneBody {
    static constexpr u32 hasVisibilityFlag = 1;

    u32 version = newestVersion;
    u32 flags = 0;
    Shared<std::vector<NavMesh>> navigation;
    /// Stored only with hasVisibilityFlag.
    Shared<Visibility> visibility;
    QByteArray trailingBytes;

    bool hasVisibility() const { return (flags & hasVisibilityFlag) != 0; }
    bool operator==(const SceneBody&) const = default;
};

struct Scene : SceneBody {
    std::vector<TextureRef> textures;
    Domain root;
};

} // namespace psy::plb
