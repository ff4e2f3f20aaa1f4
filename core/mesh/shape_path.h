#pragma once

#include "core/base/fields.h"

namespace psy {

/// What an outline or a sweep has besides the parameters of other shapes. It is a component of its own, which models
/// do without, as it may be long.
struct ShapePath {
    static constexpr const char* key = "shapePath";
    static constexpr bool staysOutOfModels = true;
    static constexpr std::size_t maxPoints = 256;
    static constexpr int maxSides = 32;

    enum class Profile { Tunnel, Road, Pipe };

    /// In the mesh's own space: the corners of an outline's top, or what a sweep goes through. That is the middle of a
    /// tunnel's floor, of a road's surface or of a pipe.
    std::vector<Vec3> points;
    Profile profile = Profile::Tunnel;
    /// Of the space inside a tunnel or pipe, or above a road.
    float width = 300, height = 300;
    bool isSmooth = true;
    bool isLoop = false;

    void fields(auto&& field) {
        field("points", points);
        field("profile", profile);
        field("width", width);
        field("height", height);
        field("smooth", isSmooth);
        field("loop", isLoop);
    }
    bool operator==(const ShapePath&) const = default;
};

} // namespace psy
