#pragma once

#include "core/base/fields.h"

namespace psy {

/// Where the editor's cameras stood when a level was saved: that of the main view, and then the other three.
struct SavedView {
    static constexpr const char* key = "view";
    static constexpr bool isViewState = true;

    struct Pose {
        Vec3 pivot = Vec3::Zero();
        float yawRadians = 0, pitchRadians = 0;
        float halfHeight = 1000;
        bool perspective = true;

        void fields(auto&& field) {
            field("pivot", pivot);
            field("yaw", yawRadians);
            field("pitch", pitchRadians);
            field("halfHeight", halfHeight);
            field("perspective", perspective);
        }
        bool operator==(const Pose&) const = default;
    };

    std::vector<Pose> cameras;

    void fields(auto&& field) { field("cameras", cameras); }
    bool operator==(const SavedView&) const = default;
};

} // namespace psy
