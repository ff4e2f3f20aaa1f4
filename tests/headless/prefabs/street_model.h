#pragma once

#include "core/base/fields.h"

#include <map>

namespace psy::test {

/// What a level of lamps and streets should hold, worked out with no nodes. A lamp is a prefab of boxes. A street is a
/// prefab of lamps, its posts, and perhaps of an entity. Parts and posts are known by numbers.
struct StreetModel {
    struct Part {
        Vec3 position;
        float height, red;
    };
    /// A post and a part. The post of a lamp that stands alone is 0.
    using Address = std::pair<int, int>;
    using Reds = std::map<Address, float>;
    using Variables = std::map<QString, int>;
    struct Copy {
        bool isStreet;
        Affine place;
        Reds reds;
        Variables variables;
    };
    /// How far a colour goes.
    enum Reach { Everywhere, ThisPostOfEveryStreet, ThisCopy };

    std::map<int, Part> parts;
    std::map<int, Vec3> posts;
    Reds streetReds;
    Variables variables;
    std::map<NodeId, Copy> copies;

    Reach reachOf(NodeId copy, const Address& at) const {
        return copies.at(copy).reds.contains(at) ? ThisCopy
               : streetReds.contains(at)         ? ThisPostOfEveryStreet
                                                 : Everywhere;
    }
    float& red(NodeId copy, const Address& at, Reach reach) {
        return reach == ThisCopy     ? copies.at(copy).reds[at]
               : reach == Everywhere ? parts.at(at.second).red
                                     : streetReds[at];
    }
    float red(NodeId copy, const Address& at) { return red(copy, at, reachOf(copy, at)); }

    std::map<int, Vec3> postsOf(NodeId copy) const {
        return copies.at(copy).isStreet ? posts : std::map<int, Vec3>{{0, Vec3::Zero()}};
    }
    Box3 boxOf(NodeId copy, const Address& at) const {
        const Part& part = parts.at(at.second);
        const Vec3 base = postsOf(copy).at(at.first) + part.position;
        return transformedBox(copies.at(copy).place, {base - Vec3(10, 0, 10), base + Vec3(10, part.height, 10)});
    }
};

} // namespace psy::test
