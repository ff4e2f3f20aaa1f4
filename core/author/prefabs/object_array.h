#pragma once

#include "core/author/prefabs/prefab.h"

namespace psy {

/// Makes a group an array: it lays out its items, which are copies of one prefab, in a row, a ring or a spiral, or
/// along a path. Its numbers are in its own frame, and enums are saved by their number.
struct ObjectArray {
    static constexpr const char* key = "array";
    static constexpr bool staysOutOfModels = true;
    static constexpr int maxCount = 10'000;
    static constexpr float farthest = 1e6F, leastSpacing = 1;

    /// How an item on a path turns. Its X goes along the path.
    enum class Heading { Fixed, Level, Sloping };

    int count = 4;
    /// From each item to the next.
    Vec3 step = Vec3::Zero();
    float turnDegrees = 0;
    /// The turn is about the upright line through this point.
    Vec3 pivot = Vec3::Zero();

    /// If it has one, the step and the turn do not count.
    std::vector<Vec3> path;
    bool isSmooth = true, isLoop = false;
    /// Whether the count follows from the spacing, and not the other way round.
    bool isSpaced = true;
    float spacing = 200;
    Heading heading = Heading::Level;

    /// Where each item stands in its slot.
    SavedAffine item;
    /// One for each slot. One that is gone, unlinked or no longer in the group leaves a gap.
    std::vector<NodeRef> items;
    /// Whether the items' prefab was made for it.
    bool hasOwnPrefab = false;
    /// As a copy's.
    SavedAffine baked;

    bool hasPath() const { return path.size() > 1; }
    void follow(const BakedTransform& transform) { baked = Affine(transform.change * baked.value()); }
    void fields(auto&& field) {
        field("count", count);
        field("step", step);
        field("turnDegrees", turnDegrees);
        field("pivot", pivot);
        field("path", path);
        field("smooth", isSmooth);
        field("loop", isLoop);
        field("spaced", isSpaced);
        field("spacing", spacing);
        field("heading", heading);
        field("item", item);
        field("items", items);
        field("ownPrefab", hasOwnPrefab);
        field("baked", baked);
    }
    bool operator==(const ObjectArray&) const = default;
};

/// Null unless the node is an array.
const ObjectArray* arrayOf(const Node* node);
/// With every number finite and in range. The count may be one more than an array can have.
ObjectArray withinLimits(ObjectArray array);
/// The same, with the count that its spacing gives or the spacing that its count gives.
ObjectArray measured(ObjectArray array);
/// Where each item goes, for an array that is `measured`.
std::vector<Affine> slotsOf(const ObjectArray& array);

} // namespace psy
