#pragma once

#include "core/base/fields.h"

namespace psy {

/// How the editor showed a level when it was saved. Cameras and modes are the main view's, and then the other three's.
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

    /// What is cut away.
    struct Cut {
        std::optional<float> height;
        /// Two opposite corners, or none.
        std::vector<Vec3> box;

        void fields(auto&& field) {
            field("height", height);
            field("box", box);
        }
        bool operator==(const Cut&) const = default;
    };

    std::vector<Pose> cameras;
    std::vector<int> modes;
    Cut section;

    void fields(auto&& field) {
        field("cameras", cameras);
        field("modes", modes);
        field("section", section);
    }
    bool operator==(const SavedView&) const = default;
};

/// The views that a designer has named. Unlike a SavedView they are work, so changing them is an edit.
struct Bookmarks {
    static constexpr const char* key = "bookmarks";
    static constexpr bool staysOutOfModels = true;

    struct Bookmark {
        QString name;
        /// Which of the four views it was made in.
        int view = 0;
        SavedView::Pose camera;
        SavedView::Cut section;

        void fields(auto&& field) {
            field("name", name);
            field("view", view);
            field("camera", camera);
            field("section", section);
        }
        bool operator==(const Bookmark&) const = default;
    };

    std::vector<Bookmark> list;

    void fields(auto&& field) { field("list", list); }
    bool operator==(const Bookmarks&) const = default;
};

} // namespace psy
