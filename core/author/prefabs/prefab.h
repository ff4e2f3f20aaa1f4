#pragma once

#include "core/level/level.h"

/// A prefab is nothing but its copies. Each is real nodes, and settling carries an edit of one to the others.
namespace psy {

/// How many nodes one edit may add through copies or an array.
inline constexpr std::size_t mostCopiedNodes = 200'000;

/// A transform as a member of a component.
struct SavedAffine {
    SavedAffine(const Affine& value = Affine::Identity());
    /// The identity, if the numbers are no transform that can be undone.
    Affine value() const;

    void fields(auto&& field) {
        field("x", x);
        field("y", y);
        field("z", z);
        field("move", move);
    }
    bool operator==(const SavedAffine&) const = default;

    Vec3 x, y, z, move;
};

/// Whether two transforms differ by no more than rounding does at `reach` from the origin.
bool isNearlyEqual(const Affine& a, const Affine& b, float reach = 0);

/// Makes a mesh or a domain, with all that is under it, a copy. Its name and its place are its own.
struct PrefabCopy {
    static constexpr const char* key = "prefabCopy";
    static constexpr bool staysOutOfModels = true;

    /// The same for all copies, in any level.
    QString prefab;
    QString name;
    /// Whether a material, light or variable that is changed in it becomes an override.
    bool keepsChanges = false;
    /// The mirror or shear that has been baked into its contents.
    SavedAffine baked;

    void follow(const BakedTransform& transform) { baked = Affine(transform.change * baked.value()); }
    void fields(auto&& field) {
        field("prefab", prefab);
        field("name", name);
        field("keepsChanges", keepsChanges);
        field("baked", baked);
    }
    bool operator==(const PrefabCopy&) const = default;
};

/// Of each node under a copy: what it is known by in all copies of the nearest prefab above it.
struct PrefabPart {
    static constexpr const char* key = "prefabPart";
    static constexpr bool staysOutOfModels = true;

    qint64 id = 0;

    void fields(auto&& field) { field("id", id); }
    bool operator==(const PrefabPart&) const = default;
};

/// Marks the Helper that gives a domain what it lacks, a place, so that it can be a copy or an array.
struct DomainOrigin {
    static constexpr const char* key = "domainOrigin";
    static constexpr bool staysOutOfModels = true;

    void fields(auto&& /*field*/) {}
    bool operator==(const DomainOrigin&) const = default;
};

/// False for null.
bool isPrefabCopy(const Node* node);
/// The node must be a copy.
const PrefabCopy& prefabOf(const Node& copy);
/// Whether a node is a copy of the same prefab in both levels.
bool staysCopy(const Level& before, const Level& level, NodeId id);

/// The nearest copy at or above a node, and the nearest above it, or noNode.
NodeId copyAt(const Level& level, NodeId id);
NodeId copyAbove(const Level& level, NodeId id);
/// The copies at or above a node, the nearest first.
NodeIds copiesAround(const Level& level, NodeId id);
/// In the order of their ids.
NodeIds copiesOf(const Level& level, const QString& prefab);

/// noNode if it has none, as no mesh has.
NodeId originOf(const Level& level, NodeId domain);
/// Where a mesh stands in its parent, or a domain in the world.
Affine frameOf(const Level& level, NodeId group);
/// Where a part stands in its parent. In a domain, that is from the copy's origin.
Affine placeInCopy(const Level& level, NodeId id, NodeId copy);

} // namespace psy
