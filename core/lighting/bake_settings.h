#pragma once

#include "core/base/math.h"

/// What the light bake is told. Colours are sRGB, as in a colour picker.
namespace psy {

/// A component of the level.
struct Lighting {
    static constexpr const char* key = "lighting";
    static constexpr float minDetail = 10, maxDetail = 2000, maxStrength = 20;

    /// Whether the game build bakes.
    bool enabled = false;
    /// Where the sun stands: about Y from +Z towards +X, and above the horizon.
    float sunTurnDegrees = -30;
    float sunHeightDegrees = 48;
    Vec3 sunColour{1, 0.95F, 0.85F};
    float sunStrength = 1.2F;
    Vec3 skyColour{0.75F, 0.84F, 1};
    float skyStrength = 0.5F;
    float bounce = 1;
    /// Faces are divided until their edges are about this long where the light changes.
    float detail = 40;

    void fields(auto&& field) {
        field("enabled", enabled);
        field("sunTurnDegrees", sunTurnDegrees);
        field("sunHeightDegrees", sunHeightDegrees);
        field("sunColour", sunColour);
        field("sunStrength", sunStrength);
        field("skyColour", skyColour);
        field("skyStrength", skyStrength);
        field("bounce", bounce);
        field("detail", detail);
    }
    bool operator==(const Lighting&) const = default;
};

/// A component of a light, whose record has no known field for either.
struct LampSettings {
    static constexpr const char* key = "lamp";

    float strength = 3;
    /// Where its light has faded to nothing.
    float range = 800;

    void fields(auto&& field) {
        field("strength", strength);
        field("range", range);
    }
    bool operator==(const LampSettings&) const = default;
};

/// A component of a mesh.
struct MeshLighting {
    static constexpr const char* key = "light";
    enum class Bake {
        /// If it is static and has no lightmap or vertex colours of its own.
        Automatic,
        ReplaceColours,
        MultiplyColours,
        Never
    };

    Bake bake = Bake::Automatic;
    bool castsShadows = true;

    void fields(auto&& field) {
        field("bake", bake);
        field("castsShadows", castsShadows);
    }
    bool operator==(const MeshLighting&) const = default;
};

} // namespace psy
